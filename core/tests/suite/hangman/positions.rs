use bukva_core::hangman::HangmanError;
use bukva_core::{Explain, Language};
use proptest::{prop_assert_eq, proptest};

use super::*;

fn list_candidates(hangman: &Hangman, pattern: &str, misses: &str) -> Vec<String> {
    let position = hangman.position(pattern, misses).unwrap();
    hangman.candidates(&position, usize::MAX).iter().map(|entry| entry.word().into()).collect()
}

#[test]
fn letter_frequency_order_matches_reference() {
    for (name, expected) in reference::load_expected_results()["hangman"].as_object().unwrap() {
        let hangman = load_reference_index(name);
        assert_eq!(hangman.lengths().iter().map(|count| count.words).sum::<usize>(), expected["words"]);
        for (field, length) in [("letterOrder", None), ("letterOrderLength4", Some(4)), ("letterOrderLength8", Some(8))]
        {
            let order: String = hangman.letter_frequencies(length).iter().map(|count| count.letter).collect();
            assert_eq!(order, expected[field], "{name} {field}");
        }
    }
}

#[test]
fn position_parser_accepts_wildcards_case_and_spacing() {
    let hangman = build_index(["Ёлка", "елки", "полка", "Нью-Йорк", "St. Louis"]);
    for pattern in ["е__а", "Ё?*А", " е _ _ а ", "е\u{308}＿＿а"] {
        assert_eq!(list_candidates(&hangman, pattern, "О, ы ы"), ["Ёлка"], "{pattern}");
    }
    assert_eq!(list_candidates(&hangman, "___–____", ""), ["Нью-Йорк"]);
    assert_eq!(list_candidates(&hangman, "__. _____", ""), ["St. Louis"]);
    assert!(list_candidates(&hangman, "________", "").is_empty());
    assert_eq!(hangman.position("____", "ыЫ,ю").unwrap().misses(), ['ы', 'ю']);
}

#[test]
fn invalid_position_returns_specific_error() {
    let hangman = build_index(["кошка"]);
    let oversized_pattern = "_".repeat(201);
    for (pattern, misses, error) in [
        ("", "", HangmanError::EmptyPattern),
        (" - ", "", HangmanError::EmptyPattern),
        ("к_7__", "", HangmanError::BadPattern('7')),
        ("к____", "о!", HangmanError::BadMiss('!')),
        ("Ё____", "е", HangmanError::RevealedAndMissed('е')),
        ("k____", "", HangmanError::ForeignLetter('k')),
        ("_____", "o", HangmanError::ForeignLetter('o')),
        (&oversized_pattern, "", HangmanError::TooLong),
    ] {
        assert_eq!(hangman.position(pattern, misses), Err(error.clone()));
        assert_ne!(error.message(Language::English), error.message(Language::Russian));
    }
    let empty_dictionary = Dictionary::from_words([""; 0]).unwrap();
    assert_eq!(Hangman::new(&empty_dictionary).unwrap_err().code(), "empty-dictionary");
    assert_eq!(hangman.play("кот", &Guesser::new(Strategy::Greedy, 0)).err().unwrap().code(), "bad-option");
    assert_eq!(hangman.play("42", &Guesser::default()).err(), Some(HangmanError::NoLetters));
}

#[test]
fn suggest_returns_no_letter_when_none_remains() {
    let hangman = build_index(["ab", "ba"]);
    for strategy in STRATEGIES {
        for (pattern, misses) in [("ab", ""), ("a_", "b")] {
            let position = hangman.position(pattern, misses).unwrap();
            assert_eq!(hangman.suggest(&position, &Guesser::new(strategy, 1)).unwrap().run().letter, None);
        }
    }
}

proptest! {
    #![proptest_config(reference::create_proptest_config(60))]

    #[test]
    fn candidates_and_counts_match_linear_scan(words in generate_word_lists("abcde", 3..6, 400), secret in "[a-f]{3,5}", guesses in "[a-f]{0,4}") {
        let hangman = build_index(&words);
        let pattern = render_pattern(&secret, &guesses);
        let misses = guesses.replace(|character| secret.contains(character), "");
        let matching_words: Vec<_> = words.iter().filter(|word| render_pattern(word, &guesses) == pattern).cloned().collect();
        prop_assert_eq!(&list_candidates(&hangman, &pattern, &misses), &matching_words);

        let count_words = |letter| (letter, matching_words.iter().filter(|word| word.contains(letter)).count());
        let mut counts: Vec<_> = ('a'..='e').filter(|&character| !guesses.contains(character)).map(count_words).filter(|count| count.1 > 0).collect();
        counts.sort_by_key(|count| std::cmp::Reverse(count.1));
        let suggestion = hangman.suggest(&hangman.position(&pattern, &misses).unwrap(), &Guesser::default()).unwrap().run();
        prop_assert_eq!(suggestion.letters.iter().map(|count| (count.letter, count.words)).collect::<Vec<_>>(), counts);
        prop_assert_eq!(suggestion.candidate_count, matching_words.len());
    }
}

#[test]
fn position_parser_treats_non_hyphen_dashes_as_blanks() {
    let hangman = build_index(["корова", "кот", "кто-то", "я-я", "яня"]);
    for (input, expected_pattern) in [
        ("к-р-в-", "к_р_в_"),
        ("к-т", "к_т"),
        ("---", "___"),
        ("кто-то", "кто-то"),
        ("я-я", "я-я"),
        ("из-за", "из-за"),
        ("к__-__", "к__-__"),
    ] {
        assert_eq!(hangman.position(input, "").unwrap().pattern(), expected_pattern);
    }
}
