//! The record of a finished game's result.

use std::rc::Rc;

use bukva_core::chain::Level;
use serde::{Deserialize, Serialize};

use super::{MAX_MOVE_COUNT, MAX_TEXT_LENGTH};
use crate::platform::codec::{DecodeError, Format, check_range, check_text};
use crate::platform::store::{Category, Collection, Record};

pub static RESULTS: Collection<GameResult> = Collection::new("chain/results", Category::Results);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    #[serde(rename = "game")]
    pub game_id: u32,
    #[serde(rename = "ending")]
    pub outcome: GameOutcome,
    /// The identifier of the game's word list.
    #[serde(default)]
    pub list: String,
    /// The number of names in the game's chain.
    #[serde(default)]
    pub length: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "against", rename_all = "kebab-case")]
pub enum GameOutcome {
    Computer { level: Level, is_won: bool },
    Friend { name: String, is_won: bool },
    People { players: Vec<String>, winner: usize },
}

impl Format for GameResult {
    fn validate(&self) -> Result<(), DecodeError> {
        check_text("list", &self.list, MAX_TEXT_LENGTH)?;
        check_range("length", self.length, 0..=MAX_MOVE_COUNT)?;
        match &self.outcome {
            GameOutcome::Computer { .. } => Ok(()),
            GameOutcome::Friend { name, .. } => check_text("name", name, MAX_TEXT_LENGTH),
            GameOutcome::People { players, winner } => {
                check_range("players", players.len(), 2..=6)?;
                check_range("winner", *winner, 0..=players.len() - 1)?;
                players.iter().try_for_each(|name| check_text("name", name, MAX_TEXT_LENGTH))
            }
        }
    }
}

impl Record for GameResult {
    fn get_key(&self) -> String {
        self.game_id.to_string()
    }
}

pub fn count_wins(results: &[Rc<GameResult>], level: Level, list: &str) -> usize {
    let win = GameOutcome::Computer { level, is_won: true };
    results.iter().filter(|result| result.outcome == win && result.list == list).count()
}

/// Returns the maximum chain length on `list`, excluding the game `game_id`.
pub fn find_max_length_excluding(results: &[Rc<GameResult>], game_id: Option<u32>, list: &str) -> Option<usize> {
    let other_results = results.iter().filter(|result| result.list == list && Some(result.game_id) != game_id);
    other_results.map(|result| result.length).max()
}
