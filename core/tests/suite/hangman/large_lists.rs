use bukva_core::hangman::{GameOptions, HangmanError, Host};
use bukva_core::{Explain, Language};
use rand::{RngExt, SeedableRng};

use super::*;

fn generate_letters(generator: &mut rand_pcg::Pcg64, letter_count: usize) -> String {
    (0..letter_count).map(|_| generator.random_range('a'..='z')).collect()
}

fn is_word_won(hangman: &Hangman, word: &str) -> bool {
    hangman.play(word, &Guesser::default()).unwrap().run().won
}

#[test]
fn index_supports_3000_entries_of_maximum_length() {
    let mut generator = rand_pcg::Pcg64::seed_from_u64(1);
    let words: Vec<String> = (0..3000).map(|_| generate_letters(&mut generator, 200)).collect();
    let hangman = build_index(&words);
    assert_eq!(hangman.lengths()[0].words, 3000);
    assert!(is_word_won(&hangman, &words[0]) && is_word_won(&hangman, &words[2999]));
}

#[test]
fn index_supports_200000_eight_word_phrases() {
    let mut generator = rand_pcg::Pcg64::seed_from_u64(2);
    let mut generate_word = || {
        let length = generator.random_range(3..9);
        generate_letters(&mut generator, length)
    };
    let phrases: Vec<String> = (0..200_000).map(|_| [(); 8].map(|()| generate_word()).join(" ")).collect();
    let hangman = build_index(&phrases);
    assert_eq!(hangman.lengths().iter().map(|length_count| length_count.words).sum::<usize>(), 200_000);
    assert!(is_word_won(&hangman, &phrases[199_999]));
}

#[test]
fn index_rejects_oversized_alphabet() {
    let ideographs = ('\u{4e00}'..='\u{9fa5}').chain('\u{20000}'..='\u{22fff}').map(String::from);
    let error = Hangman::new(&Dictionary::from_words(ideographs).unwrap()).unwrap_err();
    assert_eq!(error, HangmanError::TooLarge);
    assert!(error.message(Language::English).contains("different letters"));
}

fn to_ideograph(index: u32) -> char {
    char::from_u32(0x4e00 + index).unwrap()
}

/// `word_count` words of `length` letters, from the first `letter_count` ideographs.
fn generate_ideograph_words(word_count: usize, length: usize, letter_count: u32) -> Vec<String> {
    let mut generator = rand_pcg::Pcg64::seed_from_u64(3);
    let mut generate_letter = || {
        let max_index = generator.random_range(0..letter_count);
        to_ideograph(generator.random_range(0..=max_index))
    };
    (0..word_count).map(|_| (0..length).map(|_| generate_letter()).collect()).collect()
}

/// Entries of another length enlarge the alphabet, and so select the sparse index.
#[test]
fn sparse_index_gives_the_results_of_the_dense_index() {
    for (length, letter_count, lives) in [(3, 12, 3), (5, 40, 4), (18, 100, 2)] {
        let mut words = generate_ideograph_words(150, length, letter_count);
        for word in words.iter_mut().step_by(3) {
            word.replace_range(3..6, "-");
        }
        let padding = (200..400).map(|index| to_ideograph(index).to_string());
        let [dense, sparse] = [build_index(&words), build_index(words.iter().cloned().chain(padding))];
        assert_eq!(sparse.letter_frequencies(Some(length)), dense.letter_frequencies(Some(length)));
        for strategy in [Strategy::Greedy, Strategy::Proportional, Strategy::Planner, Strategy::Equilibrium] {
            let guesser = Guesser::new(strategy, lives).with_breadth(3).with_rounds(20);
            let scope = Scope::default().with_length(length);
            let sweep = |hangman: &Hangman| hangman.sweep_by_word(&guesser, &scope).unwrap().run();
            assert_eq!(sweep(&sparse), sweep(&dense), "{strategy:?}, length {length}");
            let play = |hangman: &Hangman| hangman.play(&words[1], &guesser).unwrap().run();
            assert_eq!(play(&sparse), play(&dense), "{strategy:?}, length {length}");
        }
    }
}

#[test]
fn hosts_and_greedy_scale_to_thousands_of_letters() {
    let hangman = build_index(generate_ideograph_words(30_000, 2, 20_000));
    let mut task = hangman.sweep(&Guesser::default(), &Scope::default()).unwrap();
    let sweep = (0..200).find_map(|_| task.advance(1_000)).expect("200,000 steps");
    assert_eq!(sweep.games, hangman.dictionary().len() as u64);
    // Letters with a higher code point are rarer.
    let sum_code_points = |host: Host| -> u32 {
        let start_game = |seed| hangman.new_game(&GameOptions::default().with_host(host).with_seed(seed)).unwrap();
        let words = (0..20).map(|seed| serde_json::to_value(start_game(seed).save()).unwrap()["word"].to_string());
        words.map(|word| word.chars().map(u32::from).sum::<u32>()).sum()
    };
    assert!(sum_code_points(Host::Easy) < sum_code_points(Host::Normal));
    assert!(sum_code_points(Host::Normal) < sum_code_points(Host::Hard));
}

#[test]
fn budget_bounds_planner_and_equilibrium() {
    let hangman = load_reference_index("ru-nouns.txt");
    let position = hangman.position("_____", "").unwrap();
    for strategy in [Strategy::Planner, Strategy::Equilibrium] {
        let guesser = Guesser::new(strategy, 6);
        let finishes = |guesser: &Guesser| hangman.suggest(&position, guesser).unwrap().advance(20_000).is_some();
        assert!(!finishes(&guesser), "{strategy:?}");
        assert!(finishes(&guesser.with_budget(10_000)), "{strategy:?}");
    }
}
