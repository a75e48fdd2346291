//! The serialised form of an open table: its game, and the player of each move.

use serde::{Deserialize, Serialize};

use super::SavedGame;
use super::table::{MAX_MOVE_COUNT, OpenTable};
use crate::chain::{ChainError, WordChain};
use crate::task::{Job, Task};

const SAVE_FORMAT: &str = "bukva-chain-table";
const SAVE_VERSION: u32 = 1;

/// A serialisable open table. Like a [`SavedGame`], it stays valid when the list changes.
// `serde(default)` lets a save of a later version deserialise, so that its version can be reported.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedTable {
    format: String,
    version: u32,
    game: SavedGame,
    /// The player's name for each turn of `game`.
    players: Vec<String>,
}

impl OpenTable {
    /// Returns the serialisable form that [`WordChain::restore_table`] accepts.
    pub fn save(&self) -> SavedTable {
        let players = self.move_players.iter().map(|&index| self.players[index].name.clone()).collect();
        SavedTable { format: SAVE_FORMAT.into(), version: SAVE_VERSION, game: self.game.save(), players }
    }
}

impl WordChain {
    /// Replays `saved_table` on this dictionary, under the rules stored in it.
    ///
    /// # Errors
    ///
    /// As for [`restore_game`](Self::restore_game). A save of more than 10,000 moves is [`ChainError::NotASave`].
    pub fn restore_table(&self, saved_table: &SavedTable) -> Result<OpenTable, ChainError> {
        self.restore_table_task(saved_table.clone()).run()
    }

    /// [`restore_table`](Self::restore_table) as a task.
    pub fn restore_table_task(&self, saved_table: SavedTable) -> Task<Result<OpenTable, ChainError>> {
        let chain = self.clone();
        Task::new(|step_budget| async move {
            let SavedTable { format, version, game, players } = &saved_table;
            if format == SAVE_FORMAT && *version > SAVE_VERSION {
                return Err(ChainError::LaterVersion { version: *version });
            }
            let has_valid_length = players.len() == game.turns.len() && players.len() <= MAX_MOVE_COUNT;
            if format != SAVE_FORMAT || *version == 0 || !has_valid_length {
                return Err(ChainError::NotASave);
            }
            let game = chain.replay_save(game, &step_budget).await?;
            let mut table = OpenTable::from_game(game).map_err(|_| ChainError::IncompatibleSave)?;
            for (move_number, player) in (1..).zip(players) {
                table.record_player(player).map_err(|_| ChainError::DamagedSave { move_number })?;
                step_budget.consume_steps(1).await;
            }
            Ok(table)
        })
    }
}
