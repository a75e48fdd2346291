//! The result of one move, and the letter counts that all strategies start from.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::hangman::index::{Candidates, Lexicon};
use crate::hangman::position::{Matches, Position};
use crate::sort::sort_cold_by_key;

/// A letter, and the number of words that contain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct LetterCount {
    /// The letter.
    pub letter: char,
    /// The number of words that contain the letter at least once.
    pub words: usize,
}

/// A letter, and the probability that the word contains it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct LetterChance {
    /// The letter.
    pub letter: char,
    /// From 0 to 1.
    pub probability: f64,
}

/// The suggested guess for a position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Suggestion {
    /// `None` if the word is complete, or every letter has been tried.
    pub letter: Option<char>,
    /// The number of words that match the position.
    pub candidate_count: usize,
    /// The unguessed letters of the candidates, most frequent first.
    pub letters: Vec<LetterCount>,
    /// The unguessed letters, most probable first, if the `spelling` strategy made the guess. Otherwise empty.
    pub spelling: Vec<LetterChance>,
    /// For `Planner` and `Optimal`: the number of candidates that the strategy loses.
    pub losses: Option<u32>,
    /// For `Optimal`: whether `losses` is proven minimal. False if the budget was exhausted first.
    pub optimal: Option<bool>,
}

impl Suggestion {
    /// The suggestion of `greedy`: the letter that occurs in the most candidates.
    pub(crate) fn from_matches(
        lexicon: &Lexicon,
        position: &Position,
        Matches { index, candidates, .. }: &Matches,
    ) -> Self {
        let mut word_counts = vec![0; lexicon.get_alphabet().len()];
        candidates.add_letter_counts(index, &mut word_counts);
        for revealed_letter in position.cells().iter().filter_map(|&cell| lexicon.find_letter(cell?)) {
            word_counts[usize::from(revealed_letter)] = 0;
        }
        let letters = rank_letters(lexicon, &word_counts);
        let letter = letters.first().map(|count| count.letter);
        Self { letter, candidate_count: candidates.len(), letters, ..Self::default() }
    }
}

/// Each letter's hit probability, in descending order: from the letter model if `spelling` made the guess, and
/// otherwise the fraction of the candidates that contain it.
pub fn compute_hit_chances(suggestion: &Suggestion) -> Vec<LetterChance> {
    if !suggestion.spelling.is_empty() {
        return suggestion.spelling.clone();
    }
    let to_chance = |&LetterCount { letter, words }| LetterChance {
        letter,
        probability: words as f64 / suggestion.candidate_count as f64,
    };
    suggestion.letters.iter().map(to_chance).collect()
}

/// Counts the words that contain each letter, among those of `length` or of all lengths.
pub(crate) fn count_letter_frequencies(lexicon: &Lexicon, length: Option<usize>) -> Vec<LetterCount> {
    let mut word_counts = vec![0; lexicon.get_alphabet().len()];
    let mut words = Candidates::default();
    for index in lexicon.indexes.iter().filter(|index| length.is_none_or(|length| length == index.length)) {
        words.reset(index.get_word_range());
        words.add_letter_counts(index, &mut word_counts);
    }
    rank_letters(lexicon, &word_counts)
}

/// The letters with a non-zero entry in `word_counts`, in descending order of count.
fn rank_letters(lexicon: &Lexicon, word_counts: &[usize]) -> Vec<LetterCount> {
    let counts = lexicon.get_alphabet().iter().zip(word_counts).map(|(&letter, &words)| LetterCount { letter, words });
    let mut ranking: Vec<LetterCount> = counts.filter(|count| count.words > 0).collect();
    sort_cold_by_key(&mut ranking, |count| Reverse(count.words));
    ranking
}
