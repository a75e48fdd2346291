//! The stored results of games in which the user guesses. Each is a record of its own, and never changes.

use serde::{Deserialize, Serialize};

use super::game_contents::{MAX_MOVES, MAX_WORD_LENGTH};
use super::series_key::{GameId, SeriesKey};
use crate::platform::codec::{DecodeError, Format, check_range, check_text};
use crate::platform::store::{Category, Collection, Record, Records};
use crate::ui::prelude::*;

pub static RESULTS: Collection<GameResult> = Collection::new("hangman/results", Category::Results);

/// The outcome of a game. Also the `detail` of the `finish` event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: bool,
    pub word: String,
    pub misses: u32,
    pub hints: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub series: SeriesKey,
    pub id: GameId,
    pub outcome: Outcome,
    /// The end time, in milliseconds since the Unix epoch. `None` for a result of the first release.
    #[serde(rename = "ended")]
    pub ended_at_ms: Option<u64>,
    /// Whether a daily game is outside the streak: see `DailySession::is_late`.
    pub is_late: bool,
}

fn build_result_key(series: &SeriesKey, id: GameId) -> String {
    format!("{}{}/{}", series.to_record_key(), id.seed, id.index)
}

impl Format for GameResult {
    fn validate(&self) -> Result<(), DecodeError> {
        self.series.validate()?;
        self.id.validate()?;
        check_text("word", &self.outcome.word, MAX_WORD_LENGTH)?;
        check_range("misses", self.outcome.misses as usize, 0..=MAX_MOVES)?;
        check_range("hints", self.outcome.hints, 0..=MAX_MOVES)
    }
}

impl Record for GameResult {
    fn get_key(&self) -> String {
        build_result_key(&self.series, self.id)
    }
}

impl Records<GameResult> {
    pub fn find_result(&self, series: &SeriesKey, id: GameId) -> Option<Rc<GameResult>> {
        self.get(&build_result_key(series, id))
    }

    /// Returns the outcomes of the finished games in the round attempt with `seed`.
    pub fn list_attempt_outcomes(&self, series: &SeriesKey, seed: u32) -> Vec<Outcome> {
        (0..).map_while(|index| Some(self.find_result(series, GameId { seed, index })?.outcome.clone())).collect()
    }
}
