use std::sync::Arc;

use super::length::{LengthIndex, WordId, build_length_indexes};
use super::letter::Letter;
use crate::hangman::error::HangmanError;
use crate::task::{Progress, StepBudget};
use crate::words::{Dictionary, Entry, MAX_ENTRY_LENGTH, is_letter};

/// A dictionary with one [`LengthIndex`] for each of its word lengths.
pub(crate) struct Lexicon {
    pub dictionary: Dictionary,
    /// Sorted by length.
    pub indexes: Vec<Arc<LengthIndex>>,
}

impl Lexicon {
    pub fn new(dictionary: &Dictionary) -> Result<Self, HangmanError> {
        let dictionary = fold_tones(dictionary);
        let indexes = build_length_indexes(&dictionary)?.collect();
        Ok(Self { dictionary, indexes })
    }

    /// Like [`new`](Self::new), but suspends after each length. The site's first screens link only `new`.
    pub async fn build(dictionary: &Dictionary, step_budget: &StepBudget) -> Result<Self, HangmanError> {
        let dictionary = fold_tones(dictionary);
        let mut indexes = Vec::new();
        let mut word_count = 0;
        for index in build_length_indexes(&dictionary)? {
            word_count += index.entries.len() as u64;
            indexes.push(index);
            step_budget.report_progress(Progress::new(word_count, dictionary.len() as u64));
            step_budget.end_slice().await;
        }
        Ok(Self { dictionary, indexes })
    }

    pub fn get_length_index(&self, length: usize) -> Result<&Arc<LengthIndex>, HangmanError> {
        self.indexes.iter().find(|index| index.length == length).ok_or(HangmanError::NoSuchLength(length))
    }

    /// The letters of the dictionary, indexed by [`Letter`].
    pub fn get_alphabet(&self) -> &[char] {
        self.dictionary.alphabet().letters()
    }

    pub fn find_letter(&self, character: char) -> Option<Letter> {
        self.dictionary.alphabet().find_letter_index(character).map(|letter| letter as Letter)
    }

    pub fn get_entry(&self, index: &LengthIndex, word: u32) -> Entry<'_> {
        self.dictionary.entry(index.entries[word as usize] as usize)
    }

    pub fn get_entry_by_id(&self, id: WordId) -> Entry<'_> {
        self.get_entry(&self.indexes[id.length_rank], id.word)
    }

    pub fn iter_word_ids(&self) -> impl Iterator<Item = WordId> {
        self.indexes.iter().flat_map(|index| index.get_word_range().map(|word| index.get_word_id(word)))
    }

    /// The key of `word`. Fails if it has no letter, or is longer than [`MAX_ENTRY_LENGTH`].
    pub fn to_secret_key(&self, word: &str) -> Result<String, HangmanError> {
        let key = self.dictionary.compute_key(word);
        if key.chars().count() > MAX_ENTRY_LENGTH {
            return Err(HangmanError::TooLong);
        }
        if key.contains(is_letter) { Ok(key) } else { Err(HangmanError::NoLetters) }
    }
}

/// A guess of a vowel reveals it in every tone.
fn fold_tones(dictionary: &Dictionary) -> Dictionary {
    dictionary.fold_tones().unwrap_or_else(|| dictionary.clone())
}
