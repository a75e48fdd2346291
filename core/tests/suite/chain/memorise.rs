use std::collections::HashMap;

use bukva_core::Job;
use bukva_core::app::words::DictionaryExt;
use bukva_core::chain::Level;
use proptest::prelude::*;
use serde_json::json;

use super::{build_chain, build_chain_from_dictionary, parse_options, play_words};
use crate::reference::{create_proptest_config, load_bundled_list};

/// Exhaustively searches the opponent's moves against a learner who plays the first playable card.
struct LessonVerifier {
    words: Vec<String>,
    vocabulary: usize,
    cards: Vec<usize>,
    cache: HashMap<(char, u32), bool>,
}

impl LessonVerifier {
    fn is_playable(&self, word: usize, letter: char, used_mask: u32) -> bool {
        used_mask >> word & 1 == 0 && self.words[word].starts_with(letter)
    }

    fn get_last_letter(&self, word: usize) -> char {
        self.words[word].chars().next_back().unwrap()
    }

    fn can_learner_win(&mut self, letter: char, used_mask: u32) -> bool {
        if let Some(&is_win) = self.cache.get(&(letter, used_mask)) {
            return is_win;
        }
        let Some(card) = self.cards.iter().copied().find(|&card| self.is_playable(card, letter, used_mask)) else {
            return false;
        };
        let (trap, next_mask) = (self.get_last_letter(card), used_mask | 1 << card);
        let is_win = (0..self.vocabulary).all(|reply| {
            !self.is_playable(reply, trap, next_mask)
                || self.can_learner_win(self.get_last_letter(reply), next_mask | 1 << reply)
        });
        self.cache.insert((letter, used_mask), is_win);
        is_win
    }
}

proptest! {
    #![proptest_config(create_proptest_config(1500))]

    #[test]
    fn forced_lesson_wins_against_every_defence(
        ends in prop::collection::vec((prop::char::range('a', 'c'), prop::char::range('a', 'c')), 4..28),
        vocabulary in 1..14_usize,
    ) {
        let words: Vec<_> = ends.iter().enumerate().map(|(index, (first, last))| format!("{first}{}{last}", "x".repeat(index))).collect();
        let lesson = build_chain(&words.join(",")).memorise(&parse_options(json!({ "vocabulary": vocabulary, "games": 0 }))).unwrap().run();
        let cards = lesson.cards.iter().map(|card| words.iter().position(|word| *word == card.word).unwrap()).collect();
        let mut verifier = LessonVerifier { words, vocabulary: lesson.vocabulary, cards, cache: HashMap::new() };
        for opening in (0..lesson.vocabulary).filter(|_| lesson.forced) {
            let letter = verifier.get_last_letter(opening);
            prop_assert!(lesson.exceptions.contains(&letter) || verifier.can_learner_win(letter, 1 << opening));
        }
    }
}

#[test]
fn lesson_is_not_forced_without_trap_letter() {
    assert!(!build_chain("ab,bc,ca").memorise(&parse_options(json!({}))).unwrap().run().forced);
}

#[test]
fn safe_city_cards_beat_opponent_with_300_entries() {
    let cities = load_bundled_list("ru-cities");
    let lesson = build_chain_from_dictionary(&cities)
        .memorise(&parse_options(json!({ "vocabulary": 300, "known": 100 })))
        .unwrap()
        .run();
    assert!(lesson.forced && lesson.cards.len() < 60, "{lesson:?}");
    assert!(lesson.wins > lesson.games * 9 / 10 && lesson.wins > lesson.wins_without, "{lesson:?}");
    assert!(lesson.cards.iter().all(|card| cities.entry(cities.find_matches(&card.word)[0].entry_index).flags().safe));
}

#[test]
fn cards_beat_reported_level() {
    let cities = build_chain_from_dictionary(&load_bundled_list("ru-cities"));
    let build_lesson =
        |vocabulary| cities.memorise(&parse_options(json!({ "vocabulary": vocabulary, "games": 0 }))).unwrap().run();
    assert_eq!(
        [100, 300, 1_000].map(|vocabulary_size| build_lesson(vocabulary_size).beats),
        [None, Some(Level::Child), Some(Level::Friendly)]
    );
    for lesson in [570, 1_000, 3_000].map(build_lesson) {
        let mut win_count = 0;
        for seed in 0..10 {
            let settings = json!({ "level": lesson.beats.unwrap(), "seed": seed });
            let mut game = play_words(&cities, settings, &[]).computer_move(&parse_options(json!({}))).unwrap().run();
            if lesson.exceptions.contains(&game.state().letter.unwrap()) {
                continue;
            }
            while !game.is_over() {
                game = lesson
                    .cards
                    .iter()
                    .find_map(|card| game.play(&card.word).ok())
                    .expect("a forced lesson has a playable card");
                game = game.computer_move(&parse_options(json!({}))).map_or(game.clone(), Job::run);
            }
            assert_eq!(game.state().winner, Some(1));
            win_count += 1;
        }
        assert!(win_count > 5);
    }
}

#[test]
fn cards_contain_only_safe_entries() {
    for name in ["ru-nouns", "en-words", "ja-nouns"] {
        let words = load_bundled_list(name);
        let lesson = build_chain_from_dictionary(&words).memorise(&parse_options(json!({ "games": 0 }))).unwrap().run();
        assert!(lesson.forced, "{lesson:?}");
        assert!(
            lesson.cards.iter().all(|card| words.entry(words.find_matches(&card.word)[0].entry_index).flags().safe)
        );
    }
}

#[test]
fn short_i_ranks_first_for_every_vocabulary_size() {
    let cities = build_chain_from_dictionary(&load_bundled_list("ru-cities"));
    let get_top_letter = |vocabulary_size| cities.best_known(vocabulary_size).unwrap().rank()[0].letter;
    assert_eq!([1_000, 10_000, usize::MAX].map(get_top_letter), ['й'; 3]);
}
