//! A pupil's result, and the teacher's collection of results.

use bukva_core::app::words::MAX_ENTRY_LENGTH;
use bukva_core::hangman::class::{MAX_WORDS, Mark};
use bukva_core::words::Orthography;
use serde::{Deserialize, Serialize};

use super::assignment::MAX_TITLE_LENGTH;
use crate::platform::codec::{DecodeError, Format, check_invariant, check_range, check_text};
use crate::platform::store::{Category, Collection, Record};

pub const MAX_NAME_LENGTH: usize = 60;
/// The latest time that a JavaScript `Date` can represent.
const MAX_TIME_MS: u64 = 8_640_000_000_000_000;

/// Keyed by `<set id>/<attempt id>/<name>`.
pub static RESULTS: Collection<PupilResult> = Collection::new("class/results", Category::Results);

/// The result of one attempt. It includes the words and the set's title, so it is readable on a device that lacks the
/// set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PupilResult {
    /// The attempt's id, which is unchanged by a retry.
    pub id: u32,
    #[serde(rename = "set")]
    pub set_id: u32,
    pub title: String,
    pub name: String,
    /// The end time of the first round, in milliseconds since the Unix epoch, from the pupil's clock.
    #[serde(rename = "ended")]
    pub ended_at_ms: u64,
    pub marks: Vec<Mark>,
}

impl PupilResult {
    /// Counts the words guessed on the first try.
    pub fn count_wins(&self) -> usize {
        self.marks.iter().filter(|mark| mark.won).count()
    }

    pub fn count_retry_wins(&self) -> usize {
        self.marks.iter().filter(|mark| mark.won_on_retry).count()
    }

    fn count_retries(&self) -> usize {
        self.marks.iter().map(|mark| usize::from(mark.retries)).sum()
    }
}

impl Format for PupilResult {
    fn validate(&self) -> Result<(), DecodeError> {
        check_name_and_time(&self.name, self.ended_at_ms)?;
        check_text("title", &self.title, MAX_TITLE_LENGTH)?;
        check_range("words", self.marks.len(), 1..=MAX_WORDS)?;
        self.marks.iter().try_for_each(|mark| {
            check_text("word", &mark.word, MAX_ENTRY_LENGTH)?;
            check_invariant(!mark.word.trim().is_empty())
        })
    }
}

impl Record for PupilResult {
    fn get_key(&self) -> String {
        format!("{}{}/{}", super::build_key_prefix(self.set_id), self.id, self.name)
    }

    /// Keeps the version with the most retries, regardless of the order in which the links are opened.
    fn reconcile(&self, other: Self) -> Option<Self> {
        (other.count_retries() > self.count_retries()).then_some(other)
    }
}

pub fn check_name_and_time(name: &str, ended_at_ms: u64) -> Result<(), DecodeError> {
    check_text("name", name, MAX_NAME_LENGTH)?;
    check_invariant(!name.trim().is_empty())?;
    check_range("ended", ended_at_ms, 0..=MAX_TIME_MS)
}

/// Computes the key that identifies a pupil: `name` without case, diacritics and repeated spaces.
pub fn compute_name_key(name: &str) -> String {
    Orthography::default().compute_key(name)
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Creates a result that won "sol" and lost "niño". If `retries` is positive, "niño" was won on the last retry.
    pub fn create_result(id: u32, name: &str, retries: u8) -> PupilResult {
        let mut lost_mark = Mark::new("niño".into(), false, 6, 0);
        (lost_mark.retries, lost_mark.won_on_retry) = (retries, retries > 0);
        let marks = vec![Mark::new("sol".into(), true, 1, 1), lost_mark];
        PupilResult { id, set_id: 7, title: "Semana 1".into(), name: name.into(), ended_at_ms: u64::from(id), marks }
    }

    #[test]
    fn name_key_ignores_case_diacritics_and_spacing_only() {
        assert_eq!(compute_name_key(" José  Luis"), compute_name_key("jose luis"));
        assert_eq!(compute_name_key("Алёна"), compute_name_key("алена"));
        for (left, right) in [("Ana 1", "Ana 2"), ("Ana B.", "Ana C."), ("🐱", "🐶")] {
            assert_ne!(compute_name_key(left), compute_name_key(right));
        }
    }
}
