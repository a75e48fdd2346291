//! The levels with probabilistic recall.

#[path = "../../../examples/ladder/player.rs"]
mod player;

use std::collections::HashSet;

use bukva_core::Job;
use bukva_core::app::chain::{
    Calibration, find_shortage, get_dictionary, get_next_level, get_rank_limit, get_vocabulary_size,
};
use bukva_core::app::words::DictionaryExt;
use bukva_core::chain::{ComputerOptions, Level, WordChain};
use bukva_core::words::Dictionary;
use serde_json::json;

use self::player::measure_win_rate;
use super::{build_chain, build_chain_from_dictionary, play_words};
use crate::reference::load_bundled_list;

#[test]
fn win_rates_on_russian_cities_are_within_calibrated_ranges() {
    assert_calibrated_win_rates("ru-cities");
}

#[test]
fn win_rates_on_english_cities_are_within_calibrated_ranges() {
    assert_calibrated_win_rates("en-cities");
}

fn assert_calibrated_win_rates(list_name: &str) {
    let cities = build_chain_from_dictionary(&load_bundled_list(list_name));
    let beginner_win_rate = measure_win_rate(&cities, 240, Level::Beginner, 200);
    let amateur_win_rate = measure_win_rate(&cities, 240, Level::Amateur, 200);
    assert!((0.84..0.96).contains(&beginner_win_rate), "{beginner_win_rate}");
    assert!((0.4..0.6).contains(&amateur_win_rate), "{amateur_win_rate}");
    assert!(measure_win_rate(&cities, 100, Level::Child, 100) > 0.8);
}

/// Every entry is a self-loop, so that a game exhausts the computer's vocabulary on that letter.
fn build_self_loop_chain(count: usize) -> WordChain {
    let encode_index =
        |index: usize| index.to_string().bytes().map(|digit| char::from(digit - b'0' + b'b')).collect::<String>();
    // Adjacent entries have different first letters, so that list order is used as the popularity rank.
    let words = (0..count).map(|index| format!("{0}{1}{0}", ["a", "z"][index % 2], encode_index(index)));
    build_chain_from_dictionary(&Dictionary::from_words(words).unwrap())
}

/// The indexes of the entries that `level` knows in the game with `seed`.
fn collect_recalled_entries(chain: &WordChain, level: Level, seed: u32) -> HashSet<usize> {
    let mut known_entries = HashSet::new();
    for start in ["a", "z"] {
        let mut game = play_words(chain, json!({ "level": level, "seed": seed, "start": start }), &[]);
        while let Ok(move_task) = game.computer_move(&ComputerOptions::default()) {
            game = move_task.run();
        }
        known_entries.extend(
            game.state().moves.iter().map(|game_move| get_dictionary(chain).find_index(&game_move.word).unwrap()),
        );
    }
    known_entries
}

#[test]
fn recall_rate_decreases_with_rank_and_sums_to_vocabulary_size() {
    let chain = build_self_loop_chain(1_000);
    let recall_samples: Vec<_> = (0..40).map(|seed| collect_recalled_entries(&chain, Level::Beginner, seed)).collect();
    let compute_recall_rate = |ranks: std::ops::Range<usize>| {
        recall_samples.iter().flatten().filter(|rank| ranks.contains(rank)).count() as f64 / (40 * ranks.len()) as f64
    };
    assert!((1_000.0 * compute_recall_rate(0..1_000) - 190.0).abs() < 5.0);
    assert!(compute_recall_rate(0..40) > 0.98);
    assert!((0.4..0.6).contains(&compute_recall_rate(140..190)));
    assert!((0.02..0.1).contains(&compute_recall_rate(350..500)));
    assert_eq!(compute_recall_rate(get_rank_limit(Level::Beginner, Calibration::Default).unwrap()..1_000), 0.0);
    assert_ne!(recall_samples[0], recall_samples[1]);
    assert_eq!(recall_samples[0], collect_recalled_entries(&chain, Level::Beginner, 0));
}

#[test]
fn friendly_level_knows_exactly_top_ranked_entries() {
    assert_eq!(collect_recalled_entries(&build_self_loop_chain(1_100), Level::Friendly, 1), (0..1_000).collect());
    assert_eq!(Level::default(), Level::Casual);
}

#[test]
fn list_within_vocabulary_size_is_fully_recalled() {
    assert_eq!(collect_recalled_entries(&build_self_loop_chain(40), Level::Child, 1).len(), 40);
    assert!(play_words(&build_chain("cat,tub"), json!({ "level": "child" }), &[]).state().provable);
}

#[test]
fn levels_are_sorted_by_vocabulary_size() {
    let level_sequence: Vec<_> = std::iter::successors(Some(Level::Child), |&level| get_next_level(level)).collect();
    assert_eq!(level_sequence, Level::LADDER);
    for calibration in [Calibration::Default, Calibration::EnglishCities] {
        assert!(
            level_sequence.is_sorted_by_key(|&level| get_vocabulary_size(level, calibration).unwrap_or(usize::MAX))
        );
    }
}

#[test]
fn lower_levels_answer_any_first_word_that_has_a_reply() {
    let dictionary = load_bundled_list("ja-nouns");
    let chain = build_chain_from_dictionary(&dictionary);
    let mut custom_vocabulary_loss_count = 0;
    for (seed, word) in ["さる", "りんご", "ねこ", "いぬ", "すし", "みず", "そら"].into_iter().enumerate()
    {
        let is_lost = |options| {
            play_words(&chain, options, &[word]).computer_move(&ComputerOptions::default()).unwrap().run().is_over()
        };
        for level in &Level::LADDER[..4] {
            assert!(!is_lost(json!({ "level": level, "seed": seed })), "{level:?} lost to {word}");
        }
        custom_vocabulary_loss_count +=
            usize::from(is_lost(json!({ "level": "child", "seed": seed, "vocabulary": 40 })));
    }
    assert!(custom_vocabulary_loss_count > 0);
}

#[test]
fn shortage_counts_the_moves_that_the_computer_goes_on_to_make() {
    let chain = build_self_loop_chain(1_000);
    for seed in 0..10 {
        let mut game = play_words(&chain, json!({ "level": "child", "seed": seed, "start": "a" }), &[]);
        let mut shortages = Vec::new();
        while let Ok(move_task) = game.computer_move(&ComputerOptions::default()) {
            game = move_task.run();
            shortages.push(find_shortage(&game).map(|shortage| (shortage.letter, shortage.move_count)));
        }
        let (earlier, latest) = shortages.split_at(shortages.len() - 4);
        assert_eq!(latest, [Some(('a', 2)), Some(('a', 1)), Some(('a', 0)), None]);
        assert!(earlier.iter().all(Option::is_none));
    }
}
