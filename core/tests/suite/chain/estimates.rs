//! Compares estimates with proven outcomes.

use bukva_core::Job;
use bukva_core::chain::{Exit, Outcome, Suggestion, WordChain};
use serde_json::{Value, json};

use super::{build_chain_from_dictionary, build_populous_chain, parse_options, play_words};
use crate::reference::load_bundled_list;

fn get_suggestions(chain: &WordChain, settings: Value) -> Vec<Suggestion> {
    chain.suggest(&parse_options(settings)).unwrap().run()
}

/// With `--nocapture` this prints the figures that the docs quote.
#[test]
fn estimates_mostly_agree_with_proofs() {
    // A confusion matrix, indexed by estimated win and then by proven win.
    let mut counts = [[0_u32; 2]; 2];
    for chain in [150, 200, 250, 300].map(build_populous_chain) {
        for letter in chain.rank().iter().map(|rank| rank.letter) {
            let solved_replies = get_suggestions(&chain, json!({ "after": letter, "perLetter": 1 }));
            for estimated_reply in
                get_suggestions(&chain, json!({ "after": letter, "perLetter": 1, "budget": 0, "estimate": true }))
            {
                let proven_outcome =
                    solved_replies.iter().find(|reply| reply.word == estimated_reply.word).unwrap().outcome;
                assert_eq!(estimated_reply.chance.is_some(), estimated_reply.outcome == Outcome::Unknown);
                if let Some(chance) = estimated_reply.chance.filter(|_| proven_outcome != Outcome::Unknown) {
                    counts[usize::from(chance > 50)][usize::from(proven_outcome == Outcome::Win)] += 1;
                }
            }
        }
    }
    let [[true_negatives, false_negatives], [false_positives, true_positives]] = counts;
    println!(
        "estimated to win: {true_positives} won, {false_positives} lost; to lose: {false_negatives} won, {true_negatives} lost"
    );
    assert!(
        true_positives > 30 && true_positives > 5 * false_positives && true_negatives > 10 * false_negatives,
        "{counts:?}"
    );
}

#[test]
fn suggest_estimates_undecided_moves_only_if_requested() {
    let nouns = build_chain_from_dictionary(&load_bundled_list("ja-nouns"));
    assert!(get_suggestions(&nouns, json!({ "after": "あ", "budget": 0 })).iter().all(|reply| reply.chance.is_none()));

    let settings = json!({ "after": "あ", "budget": 0, "perLetter": 1, "estimate": true });
    let replies = get_suggestions(&nouns, settings.clone());
    let chances: Vec<u8> = replies.iter().filter_map(|reply| reply.chance).collect();
    assert!(chances.len() > 5 && chances.is_sorted_by(|previous, next| previous >= next), "{chances:?}");
    assert!(chances.iter().all(|chance| (1..=99).contains(chance)) && chances.first() > chances.last());
    let mut sliced_task = nouns.suggest(&parse_options(settings)).unwrap();
    assert_eq!(std::iter::repeat_with(|| sliced_task.advance(50)).flatten().next().unwrap(), replies);
}

#[test]
fn review_estimates_undecided_positions() {
    let mut game = play_words(&build_populous_chain(300), json!({ "seed": 1 }), &[]);
    let mut mistake_count = 0;
    while let Ok(move_task) = game.computer_move(&parse_options(json!({}))) {
        game = move_task.run();
        let Ok(finished_game) = game.leave(Exit::Resigned) else { break };
        let review = finished_game.review(&parse_options(json!({ "budget": 0, "estimate": true }))).run();
        assert!(
            review
                .moves
                .iter()
                .all(|reviewed_move| reviewed_move.chance.is_some() == (reviewed_move.after == Outcome::Unknown))
        );
        if let Some(mistake) = review.estimated_slip {
            let state = finished_game.state();
            assert!(mistake.before > 50 && mistake.after < 50 && review.turning_point.is_none());
            assert_ne!(Some(state.moves[mistake.move_number - 1].player), state.winner);
            mistake_count += 1;
        }
        if review.moves.len() == 25 {
            break;
        }
    }
    assert!(mistake_count > 0);
}
