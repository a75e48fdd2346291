//! An update to a stored game.

use bukva_protocol::requests::chain::GameSnapshot;

use super::game::MAX_TIME_MS;
use super::{GameOutcome, StoredGame};
use crate::games::chain::play::friend::Friend;
use crate::games::chain::play::game_settings;
use crate::games::chain::play::participants::Participants;
use crate::platform::generate_seed;
use crate::ui::prelude::*;

/// The state change from a move, a hint or an undo.
#[derive(Default)]
pub struct GameUpdate {
    pub settings: String,
    pub list: String,
    /// The stored save that the update applies to, or `None` for a game's first move.
    pub previous_save: Option<String>,
    pub new_save: String,
    pub words: Vec<String>,
    pub outcome: Option<GameOutcome>,
    pub friend: Option<Friend>,
    /// A hint does not reset the move's timer.
    pub is_hint: bool,
    /// The id to assign if this update creates the game.
    pub new_id: u32,
    /// The Unix time of the update.
    pub time_ms: u64,
}

impl GameUpdate {
    pub fn new(
        view: &View,
        participants: &Participants,
        previous_save: Option<String>,
        snapshot: &GameSnapshot,
    ) -> Self {
        let settings = game_settings::get_game_key(view);
        Self {
            list: game_settings::get_list_id(view),
            previous_save,
            new_save: snapshot.save.clone(),
            words: snapshot.state.moves.iter().map(|game_move| game_move.word.clone()).collect(),
            outcome: participants.get_outcome(&snapshot.state),
            friend: participants.get_friend().cloned(),
            is_hint: false,
            // A friend game's id is deterministic, so that merging backups from two devices does not duplicate its
            // result.
            new_id: participants.get_friend().map_or_else(generate_seed, |_| game_settings::compute_hash(0, &settings)),
            settings,
            time_ms: js_sys::Date::now() as u64,
        }
    }

    /// Builds the record that replaces `previous_game`.
    pub(super) fn build_game(&self, previous_game: Option<&StoredGame>) -> StoredGame {
        let turn_start_ms = match previous_game {
            Some(game) if self.is_hint => game.turn_start_ms,
            Some(game) => self.time_ms.max(game.turn_start_ms + 1).min(MAX_TIME_MS),
            None => self.time_ms,
        };
        StoredGame {
            id: previous_game.map_or(self.new_id, |game| game.id),
            settings: self.settings.clone(),
            save: self.new_save.clone(),
            words: self.words.clone(),
            is_over: self.outcome.is_some(),
            turn_start_ms,
            friend: self.friend.clone(),
            ..StoredGame::default()
        }
    }
}
