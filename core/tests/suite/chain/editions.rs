//! Games that were saved on an earlier edition of a list.

use bukva_core::chain::{Exit, Game, Rules, WordChain};
use bukva_core::words::Dictionary;
use serde_json::{Value, json};

use super::spelling::RUSSIAN_CITIES;
use super::{build_chain_from_dictionary, parse_options, play_words};

const FIRST_EDITION: &str = "#bukva-list 1\nword\nab\nbac\nad\nda\nea\nde";
const SECOND_EDITION: &str = "#bukva-list 1\n#edition\t2\nword\tformer\nab\nbac\nad\nda\nca\tea\nde\ncd\t-\nba\t-";

fn build_editions() -> [WordChain; 2] {
    [FIRST_EDITION, SECOND_EDITION].map(|list| build_chain_from_dictionary(&Dictionary::from_list(list).unwrap()))
}

fn summarize_game(game: &Game) -> Value {
    let state = game.state();
    let moves: Vec<_> = state.moves.iter().map(|game_move| (&game_move.word, game_move.player)).collect();
    json!([moves, state.letter, state.winner, state.players])
}

#[test]
fn game_with_an_exhausted_letter_is_restored_as_it_was() {
    let [first_edition, second_edition] = build_editions();
    for (options, words) in [
        (json!({}), &["ab", "bac"][..]),
        (json!({ "players": ["A", "B", "C"] }), &["ab", "bac"]),
        (json!({ "players": ["A", "B", "C"] }), &["ab", "bac", "ad"]),
        (json!({ "stepBack": true }), &["ab", "bac"]),
        (json!({}), &["ad", "de"]),
        (json!({ "stepBack": true }), &["ad", "de", "ea"]),
        (json!({ "stepBack": true }), &["ab", "bac", "ad"]),
    ] {
        let game = play_words(&first_edition, options, words);
        let restored_game = second_edition.restore_game(&game.save()).unwrap();
        assert_eq!(summarize_game(&restored_game), summarize_game(&game));
        let resaved_game = second_edition.restore_game(&restored_game.save()).unwrap();
        assert_eq!(summarize_game(&resaved_game), summarize_game(&game));
    }
}

#[test]
fn other_games_continue_on_the_latest_edition() {
    let [first_edition, second_edition] = build_editions();
    let game = second_edition.restore_game(&play_words(&first_edition, json!({}), &["ab"]).save()).unwrap();
    assert!(game.play("ba").is_ok());
    let game = second_edition.restore_game(&game.play("bac").unwrap().save()).unwrap();
    assert!(game.play("cd").is_ok());
}

/// Both releases had two names on е in Belarus, and listed Станьково as Станькава.
#[test]
fn released_game_stays_finished_although_villages_start_on_its_last_letter() {
    let words = ["Станькава", "Алёшкино Поле", "Елизово", "Осиновое Поле", "Ельск", "Красное"];
    let turns: Vec<_> = words.iter().map(|word| json!({ "word": word })).collect();
    let rules = Rules::default().with_countries(["BY"]);
    let save = json!({ "format": "bukva-chain", "version": 1, "rules": rules, "options": {}, "turns": turns });
    let state = RUSSIAN_CITIES.restore_game(&parse_options(save.clone())).unwrap().state();
    assert!(state.moves.iter().map(|game_move| &game_move.word).eq(words));
    assert_eq!((state.winner, state.players[0].out), (Some(1), Some(Exit::NoWords)));
    assert!(!state.moves[0].insisted);
    let mut latest_save = save;
    latest_save["edition"] = json!(2);
    let state = RUSSIAN_CITIES.restore_game(&parse_options(latest_save)).unwrap().state();
    assert_eq!((state.winner, state.moves[0].alias_of.as_deref()), (None, Some("Станьково")));
}
