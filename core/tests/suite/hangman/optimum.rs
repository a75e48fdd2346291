//! The optimum, the strategy `optimal`, proofs of single letters, and the value of the game.

use bukva_core::app::words::DictionaryExt;
use bukva_core::hangman::{GameOptions, HangmanError, Optimum};
use proptest::{prop_assert, prop_assert_eq, proptest};
use serde_json::json;

use super::*;

fn index_nouns(length: usize) -> Hangman {
    Hangman::new(&reference::load_list("ru-nouns.txt").filter_entries(|entry| entry.key().chars().count() == length))
        .unwrap()
}

fn compute_optimum(hangman: &Hangman, length: usize, guesser: &Guesser) -> Optimum {
    hangman.optimum(length, guesser).unwrap().run()
}

/// Uses a new index, so that the games do not read cached solutions.
fn collect_playout_losses(hangman: &Hangman, guesser: &Guesser) -> Vec<String> {
    let uncached_index = Hangman::new(hangman.dictionary()).unwrap();
    let is_lost = |word: &&str| !uncached_index.play(word, guesser).unwrap().run().won;
    let mut words: Vec<String> = hangman.dictionary().words().filter(is_lost).map(String::from).collect();
    words.sort();
    words
}

fn collect_sweep_losses(hangman: &Hangman, guesser: &Guesser) -> Vec<String> {
    let rows = hangman.sweep_by_word(guesser, &Scope::default()).unwrap().run();
    let mut words: Vec<String> = rows.into_iter().filter(|row| row.losses > 0).map(|row| row.word).collect();
    words.sort();
    words
}

/// The expected values come from an independent implementation.
#[test]
fn optimum_matches_independent_reference_values() {
    for (length, lives, expected_loss) in
        [(2, 6, 20), (3, 6, 330), (4, 6, 778), (8, 6, 9), (9, 6, 0), (2, 10, 0), (3, 10, 84)]
    {
        let result = compute_optimum(&index_nouns(length), length, &Guesser::new(Strategy::Optimal, lives));
        assert_eq!(
            (result.lost, result.lower_bound, result.optimal),
            (expected_loss, expected_loss, true),
            "{length} letters"
        );
    }
}

#[test]
fn optimum_bounds_are_valid_and_achieved_for_any_budget() {
    let hangman = index_nouns(3);
    let mut results = Vec::new();
    for budget in [0, 300, 3000, 10_000, 1_000_000] {
        let guesser = Guesser::new(Strategy::Optimal, 6).with_budget(budget);
        let bounds = compute_optimum(&hangman, 3, &guesser);
        assert!((bounds.lower_bound..=bounds.lost).contains(&330), "{bounds:?}");
        assert_eq!(bounds.optimal, bounds.lower_bound == bounds.lost);
        let lost_words = collect_playout_losses(&hangman, &guesser);
        assert_eq!(lost_words.len(), bounds.lost);
        assert_eq!(lost_words, collect_sweep_losses(&hangman, &guesser));
        let opening = hangman.suggest(&hangman.position("___", "").unwrap(), &guesser).unwrap().run();
        assert_eq!((opening.losses, opening.optimal), (Some(bounds.lost as u32), Some(bounds.optimal)));
        results.push(bounds);
    }
    assert_eq!(results[0].lost as u64, count_lost_games(&hangman, &Guesser::new(Strategy::Greedy, 6)));
    assert!(!results[3].optimal && results[3].lower_bound > 200 && results[3].lost < results[0].lost, "{results:?}");
    assert!(results[4].optimal);
}

#[test]
fn planner_is_optimal_on_three_letter_nouns() {
    assert_eq!(count_lost_games(&index_nouns(3), &Guesser::new(Strategy::Planner, 6)), 330);
}

#[test]
fn prove_returns_none_for_exhausted_budget_or_no_guess() {
    let hangman = index_nouns(4);
    let guesser = Guesser::new(Strategy::Optimal, 6).with_budget(1000);
    let prove_pattern = |pattern| hangman.prove(&hangman.position(pattern, "").unwrap(), None, &guesser).unwrap().run();
    assert_eq!(prove_pattern("____"), None);
    assert_eq!(prove_pattern("ъъ__"), None);
    assert_eq!(prove_pattern("жижа"), None);
    assert_eq!(prove_pattern("жиж_").map(|proof| (proof.letter, proof.losses)), Some(('а', 0)));
}

#[test]
fn game_proofs_use_remaining_lives_of_each_move() {
    let options = GameOptions::default().with_word("dx").with_lives(3);
    let game = build_index(["ax", "bx", "cx", "dx"]).new_game(&options).unwrap();
    let game = ["b", "zx", "q"].iter().fold(game, |game, guess| game.guess(guess).unwrap());
    let proofs = game.proofs(1000).run().into_iter().flatten().map(|proof| (proof.letter, proof.losses));
    assert_eq!(proofs.collect::<Vec<_>>(), [('b', 1), ('a', 1), ('a', 2)]);
}

#[test]
fn game_value_bounds_converge_to_minimum_tolerance() {
    let hangman = build_index(["ax", "bx", "cx", "dx", "ex", "fx", "gx"]);
    for lives in 1..=7 {
        let equilibrium =
            hangman.equilibrium_within(2, 0.0, &Guesser::new(Strategy::Equilibrium, lives)).unwrap().run();
        let bounds = equilibrium.guarantee..=equilibrium.upper_bound.unwrap();
        assert!(bounds.contains(&(f64::from(lives) / 7.0)) && bounds.end() - bounds.start() <= 1e-6, "{bounds:?}");
    }
    for tolerance in [-0.1, 1.5, f64::NAN] {
        let result = hangman.equilibrium_within(2, tolerance, &Guesser::default());
        assert!(matches!(result, Err(HangmanError::OutOfRange(error)) if error.path == "tolerance"));
    }
}

#[test]
fn bounded_equilibrium_matches_reference_and_simulated_win_rates() {
    const GAME_COUNT: u32 = 1500;
    let hangman = index_nouns(3);
    let guesser = Guesser::new(Strategy::Equilibrium, 6);
    let mut equilibrium = hangman.equilibrium_within(3, 0.025, &guesser).unwrap().run();
    let upper_bound = equilibrium.upper_bound.unwrap();
    // An independent implementation bounds the value between 0.271 and 0.282.
    assert!(equilibrium.guarantee < 0.282 && upper_bound > 0.271 && upper_bound - equilibrium.guarantee <= 0.025);
    assert!(equilibrium.history.is_sorted_by(|a, b| a.guarantee <= b.guarantee && a.upper_bound >= b.upper_bound));
    assert_eq!(
        equilibrium.history.last().map(|checkpoint| (checkpoint.guarantee, checkpoint.upper_bound)),
        Some((equilibrium.guarantee, Some(upper_bound)))
    );

    equilibrium.host_words.sort_by(|a, b| a.win_rate.total_cmp(&b.win_rate));
    assert_eq!(equilibrium.host_words[0].win_rate, equilibrium.guarantee);
    for word in equilibrium.host_words.iter().step_by(150) {
        let winning_seeds =
            (0..GAME_COUNT).filter(|&seed| hangman.play(&word.word, &guesser.with_seed(seed)).unwrap().run().won);
        assert!((winning_seeds.count() as f64 / f64::from(GAME_COUNT) - word.win_rate).abs() < 0.04, "{word:?}");
    }
    let explicit_scope = Scope::default().with_words(hangman.dictionary().words());
    let explicit_rows = hangman.sweep_by_word(&guesser, &explicit_scope).unwrap().run();
    assert_eq!(explicit_rows, hangman.sweep_by_word(&guesser, &Scope::default()).unwrap().run());
}

/// The library's tests compare the wasm SIMD build with the same file. The result of a search that exhausts its budget
/// depends on every intermediate score.
#[test]
fn budget_limited_searches_match_recorded_results() {
    let hangman = index_nouns(4);
    let build_guesser = |budget| Guesser::new(Strategy::Optimal, 6).with_budget(budget);
    let value = hangman.equilibrium_within(4, 0.0, &build_guesser(300_000)).unwrap().run();
    let to_billionths = |fraction: f64| (fraction * 1e9).round() as u64;
    let results = json!({
        "optimum": ([5000, 50_000].map(|budget| compute_optimum(&hangman, 4, &build_guesser(budget)))),
        "guaranteeBillionths": to_billionths(value.guarantee),
        "upperBoundBillionths": value.upper_bound.map(to_billionths),
        "hostWord": value.host_words[0].word,
    });
    let expected: serde_json::Value = reference::read_text("tests/reference/hangman-searches.json").parse().unwrap();
    assert!(results == expected, "{results}");
}

proptest! {
    #![proptest_config(reference::create_proptest_config(150))]

    #[test]
    fn optimal_strategy_matches_brute_force(words in generate_word_lists("abcdef", 3..4, 40), lives in 1..4_u32) {
        let groups = group_by_pattern(&words.iter().map(String::as_str).collect::<Vec<_>>(), "");
        let min_loss: usize = groups.iter().map(|group| compute_min_loss(group, "abcdef", lives)).sum();
        let hangman = build_index(&words);
        let guesser = Guesser::new(Strategy::Optimal, lives);
        let result = compute_optimum(&hangman, 3, &guesser);
        prop_assert_eq!((result.words, result.lost, result.optimal), (words.len(), min_loss, true));
        prop_assert_eq!(collect_playout_losses(&hangman, &guesser).len(), min_loss);
        prop_assert_eq!(collect_playout_losses(&hangman, &guesser), collect_sweep_losses(&hangman, &guesser));

        let limited_guesser = guesser.with_budget(words.len() as u64 / 4);
        let bounds = compute_optimum(&hangman, 3, &limited_guesser);
        prop_assert!((bounds.lower_bound..=bounds.lost).contains(&min_loss));
        prop_assert_eq!(collect_playout_losses(&hangman, &limited_guesser).len(), bounds.lost);
    }

    #[test]
    fn prove_accepts_exactly_the_brute_force_optimal_letters(words in generate_word_lists("abcde", 2..3, 20), lives in 1..4_u32) {
        let hangman = build_index(&words);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let min_loss = compute_min_loss(&words, "abcde", lives);
        let compute_loss_after = |letter: char| -> usize {
            let remaining_letters = "abcde".replace(letter, "");
            let compute_group_loss = |group: &Vec<&str>| compute_min_loss(group, &remaining_letters, lives - u32::from(!group[0].contains(letter)));
            group_by_pattern(&words, &letter.to_string()).iter().map(compute_group_loss).sum()
        };
        let position = hangman.position("__", "").unwrap();
        for letter in "abcdez".chars() {
            let guesser = Guesser::new(Strategy::Optimal, lives);
            let proof = hangman.prove(&position, Some(letter), &guesser).unwrap().run().unwrap();
            prop_assert_eq!((proof.losses as usize, compute_loss_after(proof.letter)), (min_loss, min_loss));
            prop_assert_eq!(proof.letter == letter, compute_loss_after(letter) == min_loss);
        }
    }
}

proptest! {
    #![proptest_config(reference::create_proptest_config(6))]

    #[test]
    fn optimal_matches_full_breadth_planner_on_large_alphabet(words in generate_word_lists(KANA, 2..3, 60)) {
        let hangman = build_index(&words);
        // This breadth includes every letter of every position, but the planner does not use the exact search's bounds.
        let planner = Guesser::new(Strategy::Planner, 3).with_breadth(hangman.letter_frequencies(None).len() as u32);
        prop_assert_eq!(collect_sweep_losses(&hangman, &Guesser::new(Strategy::Optimal, 3)), collect_sweep_losses(&hangman, &planner));
    }
}
