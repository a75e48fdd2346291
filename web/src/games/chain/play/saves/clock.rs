//! The time left for a move. It is a separate record, so that a tick never conflicts with a move in another tab.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::game::MAX_TIME_MS;
use super::{Saves, StoredGame};
use crate::games::chain::play::clock::MAX_LIMIT_SECONDS;
use crate::platform::codec::{DecodeError, Format, check_range};
use crate::platform::store::{Category, Collection, Record};

pub static CLOCKS: Collection<MoveClock> = Collection::new("chain/clocks", Category::Other);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveClock {
    game_id: u32,
    /// Part of the key, since two tabs may use different time limits.
    limit_seconds: u32,
    /// Identifies the turn that `remaining_seconds` applies to.
    turn_start_ms: u64,
    remaining_seconds: u32,
}

impl Format for MoveClock {
    fn validate(&self) -> Result<(), DecodeError> {
        check_range("limit_seconds", self.limit_seconds, 1..=MAX_LIMIT_SECONDS)?;
        check_range("turn_start_ms", self.turn_start_ms, 0..=MAX_TIME_MS)?;
        check_range("remaining_seconds", self.remaining_seconds, 0..=self.limit_seconds)
    }
}

impl Record for MoveClock {
    fn get_key(&self) -> String {
        build_key(self.game_id, self.limit_seconds)
    }

    /// Keeps the later turn or, within a turn, the lower time, so that concurrent ticks are idempotent.
    fn reconcile(&self, other: Self) -> Option<Self> {
        let get_order = |clock: &Self| (clock.turn_start_ms, Reverse(clock.remaining_seconds));
        (get_order(&other) > get_order(self)).then_some(other)
    }
}

fn build_key(game_id: u32, limit_seconds: u32) -> String {
    format!("{game_id}/{limit_seconds}")
}

impl Saves {
    /// Returns the time left for the current turn of `game`, out of `limit_seconds`.
    pub fn get_remaining_seconds(&self, game: &StoredGame, limit_seconds: u32) -> u32 {
        let clock = self.clocks.get(&build_key(game.id, limit_seconds));
        clock
            .filter(|clock| clock.turn_start_ms == game.turn_start_ms)
            .map_or(limit_seconds, |clock| clock.remaining_seconds)
    }

    /// Lowers the time left for the current turn of `game` to `remaining_seconds`.
    pub fn record_tick(&self, game: &StoredGame, limit_seconds: u32, remaining_seconds: u32) {
        let remaining_seconds = remaining_seconds.min(self.get_remaining_seconds(game, limit_seconds));
        self.clocks.put(MoveClock {
            game_id: game.id,
            limit_seconds,
            turn_start_ms: game.turn_start_ms,
            remaining_seconds,
        });
    }

    pub(super) fn remove_clocks(&self, game_id: u32) {
        for clock in self.clocks.list_by_prefix(&format!("{game_id}/")) {
            self.clocks.remove(&clock.get_key());
        }
    }
}
