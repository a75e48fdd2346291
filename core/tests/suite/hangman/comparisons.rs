use bukva_core::app::Command;
use bukva_core::app::hangman::{ReplayWord, compute_loss_rate};
use bukva_core::app::words::DictionaryExt;
use bukva_core::hangman::{HangmanError, WinRateOptions};

use super::*;

fn index_three_letter_nouns() -> Hangman {
    build_index(reference::load_list("ru-nouns.txt").words().filter(|word| word.chars().count() == 3).take(120))
}

fn build_win_rate_options(lives: &[u32]) -> WinRateOptions {
    WinRateOptions::default().with_lives(lives)
}

#[test]
fn win_rate_is_linear_in_lives_for_words_differing_in_one_letter() {
    let hangman = build_index(["ax", "bx", "cx", "dx", "longer"]);
    for strategy in STRATEGIES {
        let win_rates =
            hangman.win_rates(2, &Guesser::new(strategy, 10), &build_win_rate_options(&[1, 2, 3, 4])).unwrap().run();
        assert_eq!(win_rates.len(), 4);
        // `Spelling` may also guess the letters of "longer", so `expected` is only an upper bound for it.
        for (win_rate, expected) in win_rates.into_iter().zip([0.25, 0.5, 0.75, 1.0]) {
            assert!(win_rate < expected + 0.02, "{strategy:?}: {win_rate}");
            assert!(strategy == Strategy::Spelling || win_rate > expected - 0.02, "{strategy:?}: {win_rate}");
        }
    }
}

#[test]
fn spelling_win_rates_match_individual_games_on_sample() {
    let hangman = index_three_letter_nouns();
    let mut options = build_win_rate_options(&[12, 3, 8]);
    options.spelling_sample = 30;
    let win_rates = hangman.win_rates(3, &Guesser::new(Strategy::Spelling, 1), &options).unwrap().run();
    let sample: Vec<&str> = hangman.dictionary().words().step_by(4).collect();
    for (win_rate, lives) in win_rates.into_iter().zip([12, 3, 8]) {
        let guesser = Guesser::new(Strategy::Spelling, lives);
        let win_count = sample.iter().filter(|word| hangman.play(word, &guesser).unwrap().run().won).count();
        assert_eq!(win_rate, win_count as f64 / 30.0);
    }
}

#[test]
fn worst_word_loss_rate_matches_exact_probability() {
    // With one life "zz" is won only if z is guessed first, with probability 1/5. The other words have probability 2/5.
    let hangman = build_index(["ab", "ba", "zz"]);
    let worst_row = hangman.worst_word(2, &Guesser::new(Strategy::Proportional, 1)).unwrap().run().unwrap();
    assert_eq!((worst_row.word.as_str(), worst_row.games), ("zz", 2000));
    assert!((compute_loss_rate(&worst_row) - 0.8).abs() < 0.03, "{worst_row:?}");
}

#[test]
fn worst_word_distinguishes_close_loss_rates() {
    let words = reference::load_bundled_list("en-words").filter_entries(|entry| entry.key().chars().count() == 4);
    let hangman = Hangman::new(&words).unwrap();
    for seed in 0..2 {
        let guesser = Guesser::new(Strategy::Proportional, 6).with_seed(seed);
        let worst_row = hangman.worst_word(4, &guesser).unwrap().run().unwrap();
        // Summed over every order of guesses, buzz is won 4.6% of the time, jazz 5.1% and fuzz 6.2%.
        assert_eq!(worst_row.word, "buzz");
        assert!((1.0 - compute_loss_rate(&worst_row) - 0.046).abs() < 0.015, "{worst_row:?}");
    }
}

#[test]
fn worst_word_excludes_offensive_entries() {
    let list = "#bukva-list 1\nword\tflags\nab\nba\nzz\to\nzzz\to\n";
    let hangman = Hangman::new(&Dictionary::from_list(list).unwrap()).unwrap();
    let find_worst_word = |length| hangman.worst_word(length, &Guesser::new(Strategy::Greedy, 1)).unwrap().run();
    assert_eq!(find_worst_word(2).map(|row| (row.word, row.losses)), Some(("ab".into(), 0)));
    assert_eq!(find_worst_word(3), None);
}

#[test]
fn analyses_reject_invalid_length_lives_and_script() {
    let hangman = build_index(["ab"]);
    let guesser = Guesser::default();
    assert_eq!(hangman.worst_word(3, &guesser).err(), Some(HangmanError::NoSuchLength(3)));
    assert_eq!(
        hangman.win_rates(3, &guesser, &build_win_rate_options(&[1])).err(),
        Some(HangmanError::NoSuchLength(3))
    );
    let Err(HangmanError::OutOfRange(error)) = hangman.win_rates(2, &guesser, &build_win_rate_options(&[0])) else {
        panic!("expected `OutOfRange`")
    };
    assert_eq!((error.path, error.min, error.max, error.actual), ("lives", 1.0, 1000.0, 0.0));
    let start_replay = |word: &str| ReplayWord { word: word.into(), guesser }.start(&hangman).err();
    assert_eq!(start_replay("Cat-2"), None);
    assert_eq!(start_replay("caт"), Some(HangmanError::ForeignLetter('т').into()));
}

/// Compares a job run in one call with one run a step at a time. Each uses a new index, so no cache is shared.
fn assert_slice_independent<J: Job<Output: PartialEq + std::fmt::Debug>>(start_job: impl Fn(&Hangman) -> J) {
    let mut job = start_job(&index_three_letter_nouns());
    let mut fractions = Vec::new();
    let sliced_result = loop {
        match job.advance(1) {
            Some(result) => break result,
            None => fractions.push(job.progress().fraction()),
        }
    };
    assert_eq!(sliced_result, start_job(&index_three_letter_nouns()).run());
    assert!(fractions.len() > 1 && fractions.is_sorted());
}

#[test]
fn task_results_are_independent_of_slice_size() {
    let planner = Guesser::new(Strategy::Planner, 3);
    let proportional = Guesser::new(Strategy::Proportional, 3);
    let equilibrium = Guesser::new(Strategy::Equilibrium, 3).with_rounds(70);
    assert_slice_independent(|hangman| hangman.suggest(&hangman.position("___", "").unwrap(), &planner).unwrap());
    assert_slice_independent(|hangman| hangman.play("кот", &equilibrium).unwrap());
    assert_slice_independent(|hangman| hangman.equilibrium(3, &equilibrium).unwrap());
    assert_slice_independent(|hangman| hangman.equilibrium_within(3, 0.0, &equilibrium.with_budget(5000)).unwrap());
    assert_slice_independent(|hangman| hangman.optimum(3, &Guesser::new(Strategy::Optimal, 6)).unwrap());
    assert_slice_independent(|hangman| {
        hangman.optimum(3, &Guesser::new(Strategy::Optimal, 6).with_budget(300)).unwrap()
    });
    assert_slice_independent(|hangman| hangman.hardest_words(&Default::default()).unwrap());
    assert_slice_independent(|hangman| hangman.win_rates(3, &planner, &build_win_rate_options(&[2, 3])).unwrap());
    assert_slice_independent(|hangman| hangman.worst_word(3, &proportional).unwrap());
    assert_slice_independent(|hangman| {
        let game = hangman.new_game(&Default::default()).unwrap().guess("а").unwrap().guess("о").unwrap();
        game.review(&build_computer_options(Strategy::Spelling))
    });
}
