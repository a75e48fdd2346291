//! The turning point, missed win and fatal move of a review.

use bukva_core::Job;
use bukva_core::chain::{Exit, Game, Outcome, Review};
use serde_json::json;

use super::{build_chain, build_chain_from_dictionary, parse_options, play_words};
use crate::reference::load_bundled_list;

fn review_game(game: &Game) -> Review {
    game.review(&parse_options(json!({}))).run()
}

#[test]
fn review_has_no_turning_point_if_win_is_regained() {
    // "ab" turns a win into a loss, "bc" does the same for the opponent, and then "cz" would win.
    let game = play_words(&build_chain("ab,az,bc,bz,cz"), json!({ "start": "a" }), &["ab", "bc"]);
    let review = review_game(&game.leave(Exit::Resigned).unwrap());
    assert_eq!((review.turning_point, review.missed_win.as_deref()), (None, Some("cz")));
    assert_eq!(review.moves[0].better.as_deref(), Some("az"));
}

#[test]
fn review_reports_fatal_move_in_undecided_position() {
    let game =
        play_words(&build_chain_from_dictionary(&load_bundled_list("ja-nouns")), json!({}), &["さる", "るすばん"]);
    let review = game.review(&parse_options(json!({ "budget": 0 }))).run();
    assert_eq!((review.moves[1].before, review.moves[1].after), (Outcome::Unknown, Outcome::Loss));
    assert_eq!((review.turning_point, review.fatal_move), (Some(2), Some(2)));
    let better_word = review.moves[1].better.as_ref().unwrap();
    assert!(!game.undo().unwrap().play(better_word).unwrap().is_over());
}

#[test]
fn forced_fatal_move_is_reported_but_is_not_turning_point() {
    let review = review_game(&play_words(&build_chain("すみ,みかん"), json!({}), &["すみ", "みかん"]));
    assert_eq!((review.turning_point, review.fatal_move, &review.moves[1].better), (None, Some(2), &None));
}
