use bukva_core::app::words::DictionaryExt;
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::*;

#[test]
fn greedy_loss_count_matches_reference() {
    for (name, expected) in reference::load_expected_results()["hangman"].as_object().unwrap() {
        let hangman = load_reference_index(name);
        assert_eq!(count_lost_games(&hangman, &Guesser::new(Strategy::Greedy, 6)), expected["greedyLostWith6Lives"]);
        assert_eq!(count_lost_games(&hangman, &Guesser::default()), expected["greedyLostWith10Lives"]);
    }
}

#[test]
fn planner_wins_two_words_where_greedy_wins_one() {
    let hangman = build_index(["abc", "abd", "aef", "egh"]);
    assert_eq!(
        [Strategy::Greedy, Strategy::Planner].map(|strategy| count_lost_games(&hangman, &Guesser::new(strategy, 1))),
        [3, 2]
    );
}

#[test]
fn proportional_samples_letters_by_word_count() {
    // Weighting by occurrences instead would give `a` a probability of 5/9.
    let hangman = build_index(["aaa", "aab", "bcd"]);
    let position = hangman.position("___", "").unwrap();
    let suggest_with_seed =
        |seed| hangman.suggest(&position, &Guesser::new(Strategy::Proportional, 6).with_seed(seed)).unwrap().run();
    let letters: Vec<char> = (0..6000).filter_map(|seed| suggest_with_seed(seed).letter).collect();
    for (letter, expected) in [('a', 2000), ('b', 2000), ('c', 1000), ('d', 1000)] {
        assert!(
            letters.iter().filter(|&&sampled_letter| sampled_letter == letter).count().abs_diff(expected) < 120,
            "{letter}"
        );
    }
}

#[test]
fn equilibrium_of_three_symmetric_words_is_uniform() {
    let hangman = build_index(["ax", "bx", "cx"]);
    for (lives, value) in [(1, 1.0 / 3.0), (2, 2.0 / 3.0), (3, 1.0)] {
        let equilibrium = hangman.equilibrium(2, &Guesser::new(Strategy::Equilibrium, lives)).unwrap().run();
        assert!((value - 0.002..=value).contains(&equilibrium.guarantee), "{}", equilibrium.guarantee);
        assert!(equilibrium.host_words.iter().all(|word| (word.probability - 1.0 / 3.0).abs() < 0.02));
    }
}

#[test]
fn simulated_win_rates_match_guarantee_on_worst_words() {
    const GAME_COUNT: u32 = 1500;
    let hangman =
        Hangman::new(&reference::load_list("ru-nouns.txt").filter_entries(|entry| entry.key().chars().count() == 3))
            .unwrap();
    let mut guesser = Guesser::new(Strategy::Equilibrium, 10).with_rounds(600);
    let mut equilibrium = hangman.equilibrium(3, &guesser).unwrap().run();
    assert!(equilibrium.history.is_sorted_by_key(|checkpoint| checkpoint.guarantee));
    equilibrium.host_words.sort_by(|a, b| a.win_rate.total_cmp(&b.win_rate));
    assert_eq!(equilibrium.host_words[0].win_rate, equilibrium.guarantee);
    guesser.rounds = None;
    for host_word in &equilibrium.host_words[..3] {
        let win_count = (0..GAME_COUNT)
            .filter(|&seed| hangman.play(&host_word.word, &guesser.with_seed(seed)).unwrap().run().won)
            .count();
        assert!(
            (win_count as f64 / f64::from(GAME_COUNT) - host_word.win_rate).abs() < 0.04,
            "{host_word:?}: {win_count}"
        );
    }
}

#[test]
fn strategies_fall_back_to_spelling_without_candidates() {
    let hangman =
        Hangman::new(&reference::load_list("en-words.txt").filter_entries(|entry| entry.key() != "thinking")).unwrap();
    let position = hangman.position("_uackingl_", "e").unwrap();
    for strategy in STRATEGIES {
        let suggestion = hangman.suggest(&position, &Guesser::new(strategy, 6)).unwrap().run();
        assert_eq!((suggestion.candidate_count, suggestion.letter), (0, Some('y')));
        assert_eq!(suggestion.spelling.len(), 26 - 9);
        // Each of the two blanks hides one letter, and they are rarely equal, so the probabilities sum to almost 2.
        let expected_hits: f64 = suggestion.spelling.iter().map(|chance| chance.probability).sum();
        assert!((1.9..2.001).contains(&expected_hits), "{expected_hits}");
    }
    assert!(hangman.play("Thinking", &Guesser::new(Strategy::Spelling, 6)).unwrap().run().won);
}

#[test]
fn strategies_distinguish_long_phrases_by_suffix() {
    let phrases = ["bc", "bd", "cb", "db"].map(|suffix| format!("{}{suffix}", "to be or not ".repeat(15)));
    let hangman = build_index(&phrases);
    for strategy in STRATEGIES {
        assert!(phrases.iter().all(|phrase| hangman.play(phrase, &Guesser::new(strategy, 9)).unwrap().run().won));
    }
    assert_eq!(count_lost_games(&hangman, &Guesser::new(Strategy::Greedy, 1)), 2);
}

#[test]
fn sweep_result_is_independent_of_slice_size() {
    let words =
        reference::load_list("ru-nouns.txt").filter_entries(|entry| entry.key().chars().count() == 3).first(200);
    for strategy in STRATEGIES {
        let guesser = Guesser::new(strategy, 5).with_seed(3).with_breadth(3).with_rounds(50);
        let start_sweep = || Hangman::new(&words).unwrap().sweep_by_word(&guesser, &Scope::default()).unwrap();
        let mut job = start_sweep();
        let mut fractions = Vec::new();
        let sliced_result = loop {
            match job.advance(1) {
                Some(result) => break result,
                None => fractions.push(job.progress().fraction()),
            }
        };
        assert_eq!(sliced_result, start_sweep().run());
        assert!(!fractions.is_empty() && fractions.is_sorted());
    }
}

/// A sweep shares work between words and `play` does not, so they are independent implementations.
fn assert_sweep_matches_playouts(words: &[String], lives: u32) {
    let hangman = build_index(words);
    for strategy in STRATEGIES {
        let guesser = Guesser::new(strategy, lives).with_seed(7).with_breadth(2).with_rounds(40);
        let explicit_scope = Scope::default().with_words(words.to_vec());
        let count_losses_by_word = |scope: &Scope| {
            let rows = hangman.sweep_by_word(&guesser, scope).unwrap().run();
            rows.into_iter().map(|row| (row.word, row.losses)).collect::<BTreeMap<_, _>>()
        };
        let sweep_losses = count_losses_by_word(&Scope::default());
        assert_eq!(sweep_losses, count_losses_by_word(&explicit_scope), "{strategy:?}");
        // A sweep samples one reply per word, whereas `play` samples one per seed.
        for (word, losses) in sweep_losses.iter().filter(|_| strategy != Strategy::Equilibrium) {
            let playout = hangman.play(word, &guesser).unwrap().run();
            let guesses = String::from_iter(&playout.guesses);
            assert_eq!((playout.won, playout.won), (*losses == 0, render_pattern(word, &guesses) == *word));
            assert_eq!(playout.misses as usize, guesses.chars().filter(|&letter| !word.contains(letter)).count());
        }
    }
}

proptest! {
    #![proptest_config(reference::create_proptest_config(25))]

    #[test]
    fn full_breadth_planner_matches_brute_force(words in generate_word_lists("abcdefg", 2..4, 40), lives in 1..4_u32) {
        let groups = group_by_pattern(&words.iter().map(String::as_str).collect::<Vec<_>>(), "");
        let min_loss: usize = groups.iter().map(|group| compute_min_loss(group, "abcdefg", lives)).sum();
        let mut guesser = Guesser::new(Strategy::Planner, lives);
        prop_assert_eq!(count_lost_games(&build_index(&words), &guesser), min_loss as u64);
        guesser.breadth = Some(u32::MAX);
        let hangman = build_index(&words);
        prop_assert_eq!(words.iter().filter(|word| !hangman.play(word, &guesser).unwrap().run().won).count(), min_loss);
    }

    #[test]
    fn guarantee_is_bounded_by_best_response_to_uniform_host(words in generate_word_lists("abcdef", 2..3, 20), lives in 1..4_u32) {
        let equilibrium = build_index(&words).equilibrium(2, &Guesser::new(Strategy::Equilibrium, lives)).unwrap().run();
        let min_loss = compute_min_loss(&words.iter().map(String::as_str).collect::<Vec<_>>(), "abcdef", lives);
        prop_assert!(equilibrium.guarantee <= 1.0 - min_loss as f64 / words.len() as f64 + 1e-12);
        prop_assert!((equilibrium.host_words.iter().map(|word| word.probability).sum::<f64>() - 1.0).abs() < 1e-9);
    }

    #[test]
    fn sweeps_agree_with_single_games(words in generate_word_lists("abcdef", 2..5, 150), lives in 1..4_u32) {
        assert_sweep_matches_playouts(&words, lives);
    }
}

proptest! {
    #![proptest_config(reference::create_proptest_config(4))]

    #[test]
    fn sweeps_agree_with_single_games_in_kana(words in generate_word_lists(KANA, 3..4, 150)) {
        assert_sweep_matches_playouts(&words, 6);
    }

    #[test]
    fn sweeps_agree_with_single_games_on_long_words(words in generate_word_lists("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaabcd", 16..19, 100)) {
        assert_sweep_matches_playouts(&words, 1);
    }
}

#[test]
fn with_no_life_left_every_candidate_is_lost() {
    let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"]).unwrap()).unwrap();
    for strategy in [Strategy::Planner, Strategy::Optimal] {
        let suggest_after = |misses| {
            let position = hangman.position("___", misses).unwrap();
            let suggestion = hangman.suggest(&position, &Guesser::new(strategy, 2)).unwrap().run();
            (suggestion.letter, suggestion.losses)
        };
        assert_eq!(suggest_after("x"), (Some('e'), Some(2)));
        assert_eq!(suggest_after("xy"), (Some('a'), Some(4)));
        assert_eq!(suggest_after("xyz"), (Some('a'), Some(4)));
    }
    let position = hangman.position("___", "xy").unwrap();
    assert_eq!(hangman.prove(&position, None, &Guesser::new(Strategy::Optimal, 2)).unwrap().run(), None);
}
