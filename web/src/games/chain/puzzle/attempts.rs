//! Stores the player's attempt at each puzzle.

use bukva_core::app::chain::{can_append_word, is_dead_end};
use bukva_core::app::words::MAX_ENTRY_LENGTH;
use bukva_core::chain::Puzzle;
use serde::{Deserialize, Serialize};

use crate::platform::codec::{DecodeError, Format, check_range, check_text};
use crate::platform::days;
use crate::platform::store::{Category, Collection, Record};

pub static ATTEMPTS: Collection<Attempt> = Collection::new("chain/puzzles", Category::Results);

pub const MAX_PUZZLE_SIZE: usize = 40;
const MAX_TRIES: usize = 100_000;
const MAX_LANGUAGE_TAG_LENGTH: usize = 35;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleKey {
    /// Identified by language tag and day number.
    Daily(String, i32),
    /// Identified by the puzzle's words.
    Practice(Vec<String>),
}

impl PuzzleKey {
    pub fn to_record_key(&self) -> String {
        match self {
            Self::Daily(language_tag, day) => format!("{}{day}", build_daily_prefix(language_tag)),
            Self::Practice(words) => format!("practice/{}", words.join("\t")),
        }
    }
}

/// Returns the common prefix of the record keys of one language's daily puzzles.
pub fn build_daily_prefix(language_tag: &str) -> String {
    format!("daily/{language_tag}/")
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub key: PuzzleKey,
    /// The optimal chain length.
    #[serde(rename = "best")]
    pub optimal_length: usize,
    /// The current chain.
    pub chain: Vec<String>,
    /// The length of each chain that reached a dead end.
    #[serde(rename = "tries")]
    pub try_lengths: Vec<usize>,
    pub has_given_up: bool,
    /// Whether a daily puzzle is outside the streak: see `DailySession::is_late`.
    #[serde(default)]
    pub is_late: bool,
}

#[derive(Clone, Copy)]
pub enum PuzzleAction {
    /// Appends the puzzle's word at this index.
    Append(usize),
    /// Truncates the chain to this length.
    Truncate(usize),
    GiveUp,
}

impl Attempt {
    pub fn new(key: PuzzleKey, puzzle: &Puzzle) -> Self {
        Self {
            key,
            optimal_length: puzzle.best,
            chain: Vec::new(),
            try_lengths: Vec::new(),
            has_given_up: false,
            is_late: false,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.try_lengths.contains(&self.optimal_length)
    }

    pub fn is_over(&self) -> bool {
        self.is_solved() || self.has_given_up
    }

    pub fn get_max_length(&self) -> usize {
        self.try_lengths.iter().copied().fold(self.chain.len(), usize::max)
    }

    /// Returns the chain as indices into `puzzle.words`.
    pub fn get_word_indices(&self, puzzle: &Puzzle) -> Vec<usize> {
        self.chain.iter().filter_map(|word| puzzle.words.iter().position(|other| other == word)).collect()
    }

    pub fn apply_action(mut self, puzzle: &Puzzle, action: PuzzleAction) -> Self {
        match action {
            _ if self.is_over() => {}
            PuzzleAction::Append(word_index) if can_append_word(puzzle, &self.get_word_indices(puzzle), word_index) => {
                self.chain.push(puzzle.words[word_index].clone());
                if is_dead_end(puzzle, &self.get_word_indices(puzzle)) {
                    self.try_lengths.push(self.chain.len());
                }
            }
            PuzzleAction::Append(_) => {}
            PuzzleAction::Truncate(length) => self.chain.truncate(length),
            PuzzleAction::GiveUp => self.has_given_up = true,
        }
        self
    }
}

fn check_words(field: &'static str, words: &[String]) -> Result<(), DecodeError> {
    check_range(field, words.len(), 0..=MAX_PUZZLE_SIZE)?;
    words.iter().try_for_each(|word| check_text("word", word, MAX_ENTRY_LENGTH))
}

impl Format for Attempt {
    fn validate(&self) -> Result<(), DecodeError> {
        match &self.key {
            PuzzleKey::Daily(language_tag, day) => {
                check_text("language", language_tag, MAX_LANGUAGE_TAG_LENGTH)?;
                days::check_day(*day)?;
            }
            PuzzleKey::Practice(words) => check_words("words", words)?,
        }
        check_range("best", self.optimal_length, 0..=MAX_PUZZLE_SIZE)?;
        check_words("chain", &self.chain)?;
        check_range("tries", self.try_lengths.len(), 0..=MAX_TRIES)?;
        self.try_lengths.iter().try_for_each(|&length| check_range("try", length, 0..=MAX_PUZZLE_SIZE))
    }
}

impl Record for Attempt {
    fn get_key(&self) -> String {
        self.key.to_record_key()
    }

    /// A result is final. An unfinished attempt is replaced by a finished one, or by one that has further tries.
    fn reconcile(&self, other: Self) -> Option<Self> {
        let has_further_tries =
            other.try_lengths.len() > self.try_lengths.len() && other.try_lengths.starts_with(&self.try_lengths);
        (!self.is_over() && (other.is_over() || has_further_tries)).then_some(other)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::platform::codec::decode_value;

    fn create_puzzle() -> Puzzle {
        let ends = [["a", "b"], ["b", "c"], ["b", "b"]];
        let puzzle = json!({ "words": ["ab", "bc", "bb"], "ends": ends, "best": 3, "solution": ["ab", "bb", "bc"] });
        serde_json::from_value(puzzle).unwrap()
    }

    fn apply_actions(actions: &[PuzzleAction]) -> Attempt {
        let initial_attempt = Attempt::new(PuzzleKey::Daily("en".into(), 0), &create_puzzle());
        actions.iter().fold(initial_attempt, |attempt, &action| attempt.apply_action(&create_puzzle(), action))
    }

    #[test]
    fn dead_end_records_try_and_finished_attempt_ignores_actions() {
        let dead_end_attempt = apply_actions(&[
            PuzzleAction::Append(0),
            PuzzleAction::Append(0),
            PuzzleAction::Append(1),
            PuzzleAction::Append(2),
        ]);
        assert_eq!(
            (dead_end_attempt.chain.len(), &dead_end_attempt.try_lengths[..], dead_end_attempt.is_over()),
            (2, &[2][..], false)
        );
        let solved_attempt = apply_actions(&[
            PuzzleAction::Append(0),
            PuzzleAction::Append(1),
            PuzzleAction::Truncate(1),
            PuzzleAction::Append(2),
            PuzzleAction::Append(1),
            PuzzleAction::GiveUp,
        ]);
        assert_eq!(
            (&solved_attempt.try_lengths[..], solved_attempt.is_solved(), solved_attempt.has_given_up),
            (&[2, 3][..], true, false)
        );
    }

    #[test]
    fn reconcile_adopts_only_further_progress_and_keeps_a_result() {
        let started_attempt = apply_actions(&[PuzzleAction::Append(0)]);
        let dead_end_attempt = apply_actions(&[PuzzleAction::Append(0), PuzzleAction::Append(1)]);
        let solved_attempt =
            apply_actions(&[PuzzleAction::Append(0), PuzzleAction::Append(2), PuzzleAction::Append(1)]);
        let forfeited_attempt = apply_actions(&[PuzzleAction::GiveUp]);
        assert_eq!(started_attempt.reconcile(dead_end_attempt.clone()).as_ref(), Some(&dead_end_attempt));
        assert_eq!(dead_end_attempt.reconcile(solved_attempt.clone()).as_ref(), Some(&solved_attempt));
        assert_eq!(dead_end_attempt.reconcile(started_attempt), None);
        assert_eq!(forfeited_attempt.reconcile(solved_attempt), None);
    }

    #[test]
    fn attempt_outside_a_limit_is_refused() {
        let released_json = json!({ "key": { "daily": ["en", 372] }, "best": 9, "chain": ["Osaka"], "tries": [], "has_given_up": false });
        let released_attempt = decode_value::<Attempt>(1, released_json.clone()).unwrap();
        assert_eq!((released_attempt.get_key().as_str(), released_attempt.is_late), ("daily/en/372", false));
        for (property, value, expected_field) in [
            ("best", json!(4_000_000_000_u32), "best"),
            ("tries", json!([4_000_000_000_u32]), "try"),
            ("tries", json!(vec![1; MAX_TRIES + 1]), "tries"),
            ("chain", json!(vec!["Osaka"; MAX_PUZZLE_SIZE + 1]), "chain"),
            ("key", json!({ "daily": ["en", i32::MAX] }), "day"),
            ("key", json!({ "practice": ["a".repeat(MAX_ENTRY_LENGTH + 1)] }), "word"),
        ] {
            let mut invalid_json = released_json.clone();
            invalid_json[property] = value;
            let error = decode_value::<Attempt>(1, invalid_json).unwrap_err();
            assert!(matches!(error, DecodeError::OutOfRange { field, .. } if field == expected_field), "{error:?}");
        }
    }
}
