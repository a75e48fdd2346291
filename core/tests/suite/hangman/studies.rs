use bukva_core::app::hangman::compute_loss_interval;
use bukva_core::app::words::DictionaryExt;
use bukva_core::hangman::{GameOptions, Host, Study, StudyOptions};
use serde_json::{Value, json};

use super::*;

fn index_short_nouns() -> Hangman {
    Hangman::new(&reference::load_list("ru-nouns.txt").filter_entries(|entry| entry.key().chars().count() <= 4))
        .unwrap()
}

#[test]
fn study_ranks_short_words_with_rare_repeated_letters_first() {
    let study = load_reference_index("ru-nouns.txt").hardest_words(&StudyOptions::default()).unwrap().run();
    let expected = &reference::load_expected_results()["hangman"]["ru-nouns.txt"]["greedyWordsByMisses"];
    assert_eq!(&json!(study.words_by_misses), expected);
    let retained_count: usize = study.words_by_misses[4..].iter().sum();
    assert_eq!(
        (study.stages[0].tried, study.stages[0].kept, study.stages[1].tried),
        (61_790, retained_count, retained_count)
    );
    assert_eq!(study.stages[1].kept, study.words.len());
    assert!(study.words.is_sorted_by_key(|row| (std::cmp::Reverse(row.losses), row.word.clone())));
    for word in ["цацка", "жижа", "шиш"] {
        assert!(study.words[..40].iter().any(|row| row.word == word && row.losses > 60), "{word}");
    }
}

#[test]
fn greedy_misses_in_english_match_the_reference() {
    let options = StudyOptions::default().with_miss_threshold(99);
    let study = load_reference_index("en-words.txt").hardest_words(&options).unwrap().run();
    assert_eq!(
        json!(study.words_by_misses),
        reference::load_expected_results()["hangman"]["en-words.txt"]["greedyWordsByMisses"]
    );
    assert!(study.words.is_empty());
}

#[test]
fn merged_study_is_independent_of_part_count() {
    let hangman = index_short_nouns();
    for exhaustive in [false, true] {
        let options = StudyOptions::default().with_exhaustive(exhaustive).with_screening_games(5).with_ranking_games(5);
        let full_study = hangman.hardest_words(&options).unwrap().run();
        assert_eq!(full_study.words.len() == hangman.dictionary().len(), exhaustive);
        for part_count in [2, 5] {
            let mut merged_study = Study::default();
            (0..part_count).rev().for_each(|part_index| {
                merged_study.merge(hangman.hardest_words_part(&options, part_index, part_count).unwrap().run())
            });
            assert_eq!(merged_study, full_study);
        }
    }
}

#[test]
fn loss_interval_matches_wilson_formula() {
    let row: bukva_core::hangman::WordLosses =
        serde_json::from_value(json!({ "word": "a", "games": 100, "losses": 80 })).unwrap();
    let (lower_bound, upper_bound) = compute_loss_interval(&row);
    assert!((lower_bound - 0.7112).abs() < 1e-4 && (upper_bound - 0.8666).abs() < 1e-4, "{lower_bound} {upper_bound}");
}

/// The library's tests compare the wasm build with the same file.
#[test]
fn seeded_results_match_recorded_values() {
    let hangman = index_short_nouns();
    let seed = 4_000_000_000;
    let build_guesser =
        |strategy| Guesser::new(strategy, 10).with_seed(seed).with_budget(10_000).with_breadth(2).with_rounds(100);
    let get_host_word = |host| {
        let options = GameOptions::default().with_host(host).with_seed(seed);
        json!(hangman.new_game(&options).unwrap().guess("а").unwrap().guess("о").unwrap().save())["word"].clone()
    };
    let options = StudyOptions::default().with_seed(seed);
    let equilibrium = hangman.equilibrium(3, &build_guesser(Strategy::Equilibrium)).unwrap().run();
    let results = json!({
        "guesses": STRATEGIES.map(|strategy| String::from_iter(hangman.play("жижа", &build_guesser(strategy)).unwrap().run().guesses)),
        "lost": ([Strategy::Proportional, Strategy::Equilibrium].map(|strategy| count_lost_games(&hangman, &build_guesser(strategy)))),
        "hardest": hangman.hardest_words(&options).unwrap().run().words[..3],
        "hostWord": equilibrium.host_words[0].word,
        "hostBillionths": (equilibrium.host_words[0].probability * 1e9).round() as u64,
        "hosts": ([Host::Easy, Host::Normal, Host::Hard, Host::Evil, Host::Equilibrium].map(get_host_word)),
    });
    let expected: Value = serde_json::from_str(&reference::read_text("tests/reference/hangman-seeded.json")).unwrap();
    assert!(results == expected, "{results}");
}
