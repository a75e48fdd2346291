//! Stored attempts of the pupils on this device.

use bukva_core::hangman::class::Attempt;
use serde::{Deserialize, Serialize};

use crate::games::hangman::class::assignment::Assignment;
use crate::games::hangman::class::build_key_prefix;
use crate::games::hangman::class::results::{PupilResult, check_name_and_time};
use crate::platform::codec::{DecodeError, Format, check_invariant};
use crate::platform::store::{Category, Collection, Record};

/// Keyed by `<set id>/<attempt id>`.
pub static ATTEMPTS: Collection<SavedPupil> = Collection::new("pupil/attempts", Category::Results);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPupil {
    pub id: u32,
    pub name: String,
    /// A copy of the assignment, since a later link to the same set may contain different words.
    pub assignment: Assignment,
    pub attempt: Attempt,
    /// The end time of the first round, in milliseconds since the Unix epoch.
    #[serde(rename = "ended")]
    pub ended_at_ms: Option<u64>,
    /// Whether the pupil has finished and left the device. The result can then be sent, but not reviewed or retried.
    #[serde(default)]
    pub is_locked: bool,
}

impl SavedPupil {
    pub fn new(id: u32, name: String, assignment: Assignment) -> Self {
        let attempt = Attempt::new(assignment.words.iter().map(|(word, _)| word.clone()).collect());
        Self { id, name, assignment, attempt, ended_at_ms: None, is_locked: false }
    }

    pub fn can_continue(&self) -> bool {
        !self.is_locked && self.attempt.current().is_some()
    }

    /// Locks the attempt if it is finished.
    pub fn lock(&mut self) {
        self.is_locked = self.ended_at_ms.is_some();
    }

    /// Returns the retry count and the position in the round, which identify the current game.
    pub fn get_position(&self) -> (usize, usize) {
        (self.attempt.retry_count(), self.attempt.round_position())
    }

    /// Applies `mutate` to the attempt, unless another tab has locked it or advanced it from `position`.
    pub fn update_attempt(&mut self, position: (usize, usize), now_ms: u64, mutate: impl FnOnce(&mut Attempt)) {
        if self.is_locked || self.get_position() != position {
            return;
        }
        mutate(&mut self.attempt);
        if self.attempt.is_complete() {
            self.ended_at_ms.get_or_insert(now_ms);
        }
    }

    /// Builds the result, or returns `None` until every word has been played.
    pub fn build_result(&self) -> Option<PupilResult> {
        Some(PupilResult {
            ended_at_ms: self.ended_at_ms?,
            id: self.id,
            set_id: self.assignment.id,
            title: self.assignment.title.clone(),
            name: self.name.clone(),
            marks: self.attempt.marks().into(),
        })
    }
}

impl Format for SavedPupil {
    fn validate(&self) -> Result<(), DecodeError> {
        check_name_and_time(&self.name, self.ended_at_ms.unwrap_or_default())?;
        self.assignment.validate()?;
        let is_complete = self.attempt.is_complete();
        check_invariant(
            self.attempt.is_valid_for(&self.assignment.list_words())
                && self.ended_at_ms.is_some() == is_complete
                && (is_complete || !self.is_locked),
        )
    }
}

impl Record for SavedPupil {
    fn get_key(&self) -> String {
        build_attempt_key(self.assignment.id, self.id)
    }

    /// An attempt is replaced only by one that is further ahead and alters no existing mark. A lock is never lost.
    fn reconcile(&self, other: Self) -> Option<Self> {
        let is_locked = self.is_locked || other.is_locked;
        let mut pupil = if is_continuation(&other.attempt, &self.attempt) { other } else { self.clone() };
        if is_locked {
            pupil.lock();
        }
        Some(pupil)
    }
}

pub fn build_attempt_key(set_id: u32, attempt_id: u32) -> String {
    format!("{}{attempt_id}", build_key_prefix(set_id))
}

fn is_continuation(candidate: &Attempt, base: &Attempt) -> bool {
    let mut pairs = candidate.marks().iter().zip(base.marks());
    candidate.is_ahead_of(base) && pairs.all(|(left, right)| (left.won, left.misses) == (right.won, right.misses))
}

#[cfg(test)]
mod tests {
    use bukva_core::hangman::{SavedGame, Status};

    use super::*;
    use crate::games::hangman::class::assignment::tests::create_assignment;

    fn finish_word(pupil: &mut SavedPupil, position: (usize, usize), status: Status) {
        pupil.update_attempt(position, 5, |attempt| {
            attempt.play(SavedGame::default(), status);
            attempt.next_word();
        });
    }

    fn create_pupil(statuses: &[Status]) -> SavedPupil {
        let mut pupil = SavedPupil::new(0, "Ana".into(), create_assignment());
        statuses.iter().enumerate().for_each(|(index, &status)| finish_word(&mut pupil, (0, index), status));
        pupil
    }

    #[test]
    fn update_attempt_ignores_stale_position() {
        let mut pupil = create_pupil(&[Status::Lost]);
        finish_word(&mut pupil, (0, 0), Status::Won);
        assert_eq!(pupil, create_pupil(&[Status::Lost]));
        assert_eq!(pupil.build_result(), None);
    }

    #[test]
    fn lock_prevents_retry_of_finished_attempt_only() {
        let mut pupil = create_pupil(&[Status::Lost]);
        pupil.lock();
        finish_word(&mut pupil, (0, 1), Status::Won);
        let unlocked_pupil = pupil.clone();
        pupil.lock();
        pupil.update_attempt((0, 2), 6, Attempt::retry);
        assert_eq!(pupil.attempt, unlocked_pupil.attempt);
        assert_eq!(pupil.build_result().map(|result| (result.count_wins(), result.ended_at_ms)), Some((1, 5)));
        assert_eq!(unlocked_pupil.reconcile(pupil.clone()), pupil.reconcile(unlocked_pupil.clone()));
    }

    #[test]
    fn reconcile_extends_attempt_without_overwriting_marks() {
        let backup = create_pupil(&[Status::Won, Status::Won]);
        assert_eq!(create_pupil(&[Status::Lost]).reconcile(backup.clone()), Some(create_pupil(&[Status::Lost])));
        assert_eq!(create_pupil(&[Status::Won]).reconcile(backup.clone()), Some(backup.clone()));
        assert_eq!(backup.reconcile(create_pupil(&[Status::Won])), Some(backup));
    }

    #[test]
    fn validate_rejects_state_that_contradicts_the_attempt() {
        let pupil = create_pupil(&[Status::Won]);
        assert_eq!(pupil.validate(), Ok(()));
        for invalid_pupil in [
            SavedPupil { ended_at_ms: Some(5), ..pupil.clone() },
            SavedPupil { is_locked: true, ..pupil.clone() },
            SavedPupil { attempt: Attempt::new(vec!["ox".into()]), ..pupil.clone() },
            SavedPupil { ended_at_ms: None, ..create_pupil(&[Status::Won, Status::Won]) },
        ] {
            assert_eq!(invalid_pupil.validate(), Err(DecodeError::Corrupt));
        }
    }
}
