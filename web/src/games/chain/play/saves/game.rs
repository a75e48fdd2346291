//! The record of a game.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{MAX_MOVE_COUNT, MAX_TEXT_LENGTH};
use crate::games::chain::play::friend::{Friend, TurnStatus};
use crate::games::chain::play::game_settings::compute_hash;
use crate::platform::codec::{DecodeError, Format, check_range, check_text};
use crate::platform::store::{Category, Collection, Record, Records};

pub static GAMES: Collection<StoredGame> = Collection::new("chain/games", Category::Games);

pub const MAX_SAVE_LENGTH: usize = 300_000;
/// The settings can include a whole list, as a widget's `words` attribute.
const MAX_SETTINGS_BYTES: usize = 16 << 20;
/// JavaScript's `Number.MAX_SAFE_INTEGER`.
pub(super) const MAX_TIME_MS: u64 = (1 << 53) - 1;

pub(super) const CURRENT_PREFIX: &str = "current/";
pub(super) const FRIEND_PREFIX: &str = "current/friend/";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: u32,
    /// The settings that identify this game, as a query string.
    pub settings: String,
    /// The core's saved game, as JSON.
    pub save: String,
    pub words: Vec<String>,
    pub is_over: bool,
    /// Whether the game is archived, so that it is not the current game for its `settings`.
    #[serde(rename = "is_shelved")]
    pub is_archived: bool,
    /// Whether the game was migrated from version 1, which stored no results, and has not been opened since.
    pub is_migrated: bool,
    /// The Unix time at which the current turn started. It increases with each move and undo, so it identifies the turn.
    /// It is 0 in a game from localStorage.
    #[serde(default)]
    pub turn_start_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<Friend>,
}

pub(super) fn build_current_key(settings: &str) -> String {
    let has_friend = settings.split('&').any(|setting| setting.starts_with("friend="));
    format!("{}{settings}", if has_friend { FRIEND_PREFIX } else { CURRENT_PREFIX })
}

pub(super) fn build_archived_prefix(settings: &str) -> String {
    format!("archived/{settings}/")
}

pub(super) fn build_archived_key(settings: &str, id: u32) -> String {
    format!("{}{id}", build_archived_prefix(settings))
}

/// Returns the unarchived game with these `settings`.
pub fn find_current_game(games: &Records<StoredGame>, settings: &str) -> Option<Rc<StoredGame>> {
    games.get(&build_current_key(settings))
}

impl StoredGame {
    pub(super) fn has_recorded_result(&self) -> bool {
        self.is_over && !self.is_migrated
    }

    /// Converts a version of a game that has diverged from the stored one into a separate, archived game.
    pub(super) fn into_archived_fork(self) -> Self {
        Self { id: compute_hash(self.id, &self.save), is_archived: true, ..self }
    }

    /// Orders the versions of a game that have the same first moves. A hint or an exit lengthens the save.
    fn get_progress(&self) -> (usize, usize, bool) {
        let is_sent = self.friend.as_ref().is_some_and(|friend| friend.turn_status == TurnStatus::Sent);
        (self.words.len(), self.save.len(), is_sent)
    }
}

impl Format for StoredGame {
    fn validate(&self) -> Result<(), DecodeError> {
        check_range("settings", self.settings.len(), 0..=MAX_SETTINGS_BYTES)?;
        check_range("moves", self.words.len(), 0..=MAX_MOVE_COUNT)?;
        check_text("save", &self.save, MAX_SAVE_LENGTH)?;
        check_range("turn_start_ms", self.turn_start_ms, 0..=MAX_TIME_MS)?;
        self.words.iter().try_for_each(|word| check_text("word", word, MAX_TEXT_LENGTH))?;
        self.friend.as_ref().map_or(Ok(()), Friend::validate)
    }
}

impl Record for StoredGame {
    fn get_key(&self) -> String {
        if self.is_archived { build_archived_key(&self.settings, self.id) } else { build_current_key(&self.settings) }
    }

    /// Keeps the further of two versions of a game. Another game, or a version with other moves, is archived.
    fn reconcile(&self, other: Self) -> Option<Self> {
        if other.id != self.id {
            return (!other.has_recorded_result()).then_some(Self { is_archived: true, ..other });
        }
        let is_continuation = other.save == self.save || (!self.is_over && other.words.starts_with(&self.words));
        if is_continuation && other.get_progress() > self.get_progress() {
            return Some(other);
        }
        (!self.words.starts_with(&other.words)).then(|| other.into_archived_fork())
    }
}
