//! Entries that contain digits and punctuation, in every game.

use bukva_core::Job;
use bukva_core::app::words::clean_entry;
use bukva_core::chain::{self, Rules, WordChain};
use bukva_core::hangman::{ComputerOptions, GameOptions, Hangman, Host, Status};
use bukva_core::names::{NameModel, Request, Training};
use bukva_core::words::Dictionary;
use proptest::prelude::*;

use super::{play_two_player_chain, start_hangman};
use crate::reference;

fn build_phrase_list() -> Dictionary {
    let phrases =
        "¿Qué tal?|Me llamo...|Apollo 11|3D printer|lim|Hola!|Hola|Holas|hola?|ah|a_b|Учение - свет|Улан - Удэ";
    Dictionary::from_words(phrases.split('|')).unwrap()
}

#[test]
fn lookup_ignores_punctuation_but_not_digits() {
    let dictionary = build_phrase_list();
    assert_eq!(
        ["que tal", "учение свет", "Улан — Удэ", "Apollo"].map(|text| dictionary.has(text)),
        [true, true, true, false]
    );
}

#[test]
fn hangman_reveals_punctuation_and_solver_matches_it() {
    let dictionary = build_phrase_list();
    let hangman = Hangman::new(&dictionary).unwrap();
    for (word, pattern) in [
        ("¿Qué tal?", "¿___ ___?"),
        ("Me llamo...", "__ _____..."),
        ("Apollo 11", "______ 11"),
        ("3D printer", "3_ _______"),
        ("hola?", "____?"),
        ("a_b", "_‗_"),
        ("Учение — свет", "______ — ____"),
    ] {
        assert_eq!(start_hangman(&dictionary, word).state().pattern, pattern);
    }
    assert_eq!(start_hangman(&dictionary, "☀\u{fe0f} sun").state().pattern, "☀\u{fe0f} ___");
    for (pattern, expected) in [
        ("¿___ ___?", "¿Qué tal?"),
        ("¿??? ????", "¿Qué tal?"),
        ("______ 11", "Apollo 11"),
        ("____?", "hola?"),
        ("?????", "Holas"),
        ("_____", "Holas"),
        ("_‗_", "a_b"),
        ("______ - ____", "Учение — свет"),
        ("____ - ___", "Улан-Удэ"),
    ] {
        let candidates = hangman.candidates(&hangman.position(pattern, "").unwrap(), 9);
        assert_eq!(candidates.iter().map(|entry| entry.word()).collect::<Vec<_>>(), [expected], "{pattern}");
    }
}

#[test]
fn chain_uses_boundary_letters_and_refuses_boundary_digits() {
    let dictionary = build_phrase_list();
    let chain = WordChain::new(&dictionary, &Rules::default()).unwrap();
    assert_eq!(chain.size(), dictionary.len() - 2);
    assert!(chain.pairs().iter().any(|pair| (pair.from, pair.to) == ('q', 'l')));
    assert_eq!(play_two_player_chain(&dictionary, "quetal lim").unwrap().state().letter, Some('m'));
    for name in ["Apollo11", "3Dprinter", "Лагерь7!"] {
        assert!(
            matches!(play_two_player_chain(&dictionary, name), Err(chain::Refusal::BoundaryDigit { .. })),
            "{name}"
        );
    }
    let game = play_two_player_chain(&dictionary, "Hola ah Hola!").unwrap();
    assert_eq!(chain.restore_game(&game.save()).unwrap().state(), game.state());
}

#[test]
fn name_model_ignores_entries_without_boundary_letters() {
    let towns = reference::load_bundled_list("towns-de-ru");
    let generate_names = |extra_entries: &[&str]| {
        let dictionary = Dictionary::from_words(extra_entries.iter().copied().chain(towns.words())).unwrap();
        let model = NameModel::train(&dictionary, Training::default()).unwrap();
        model.generate(&Request::default()).unwrap().run()
    };
    assert_eq!(generate_names(&["Лагерь 7", "12-й разъезд", "Ура!"]), generate_names(&[]));
}

proptest! {
    #![proptest_config(reference::create_proptest_config(300))]

    #[test]
    fn games_are_consistent_on_arbitrary_entries(
        raw_entries in prop::collection::vec("[aabbcÉß1 ?¿!._*'()—-]{1,7}|[ab]{1,2} - [aB?-]{1,2}", 1..9),
        seed: u32,
    ) {
        let dictionary = Dictionary::from_words(&raw_entries).unwrap();
        prop_assume!(!dictionary.is_empty());
        prop_assert!(Dictionary::from_list(&dictionary.to_list()).unwrap().words().eq(dictionary.words()));

        let hangman = Hangman::new(&dictionary).unwrap();
        let word_options = dictionary.words().map(|word| GameOptions::default().with_word(word));
        let host_options = [Host::Easy, Host::Hard, Host::Evil].map(|host| GameOptions::default().with_host(host));
        for options in word_options.chain(host_options) {
            let initial_game = hangman.new_game(&options.with_seed(seed)).unwrap();
            let mut game = initial_game.clone();
            while !game.is_over() {
                let state = game.state();
                prop_assert_eq!(&hangman.position(&state.pattern, &state.misses).unwrap(), &game.position());
                prop_assert!(!hangman.candidates(&game.position(), 1).is_empty());
                game = game.computer_move(&ComputerOptions::default()).run().unwrap();
                prop_assert_eq!(hangman.restore_game(&game.save()).unwrap().state(), game.state());
            }
            let state = game.state();
            let word = state.word.unwrap();
            prop_assert_eq!(state.status, Status::Won);
            prop_assert_eq!(clean_entry(&word).unwrap(), word.as_str());
            prop_assert_eq!(start_hangman(&dictionary, &word).guess(&word).unwrap().state().status, Status::Won);
        }

        let is_playable = |word: &&str| {
            let characters: Vec<char> = word.chars().filter(|c| c.is_alphanumeric()).collect();
            characters[0] != '1' && characters[characters.len() - 1] != '1'
        };
        let playable_count = dictionary.words().filter(is_playable).count();
        prop_assert_eq!(dictionary.health().alphabet.iter().map(|letter| letter.starts).sum::<usize>(), playable_count);
        let chain = WordChain::new(&dictionary, &Rules::default());
        prop_assert_eq!(chain.as_ref().map_or(0, WordChain::size), playable_count);
        if let Ok(chain) = chain {
            let mut game = chain.new_game(&chain::GameOptions::default().with_seed(seed)).unwrap();
            for word in dictionary.words() {
                prop_assert_eq!(game.play(word).is_ok(), is_playable(&word), "{}", word);
            }
            while !game.is_over() {
                game = game.computer_move(&chain::ComputerOptions::default()).unwrap().run();
                prop_assert_eq!(chain.restore_game(&game.save()).unwrap().state(), game.state());
            }
        }

        if let Ok(model) = NameModel::train(&dictionary, Training::default())
            && let Ok(task) = model.generate(&Request::default().with_count(1))
        {
            prop_assert!(task.run().names.iter().all(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '\'')));
        }
    }
}
