//! The stored games, results and move clocks. Games are keyed by their settings, so changing a rule does not discard a
//! game.

mod clock;
mod game;
mod listing;
mod result;
#[cfg(test)]
mod tests;
mod update;

use std::rc::Rc;

pub use self::clock::CLOCKS;
use self::clock::MoveClock;
pub use self::game::{GAMES, MAX_SAVE_LENGTH, StoredGame, find_current_game};
pub use self::listing::{get_listing_revision, list_archived_games, list_current_games, list_friend_games};
pub use self::result::{GameOutcome, GameResult, RESULTS, count_wins, find_max_length_excluding};
pub use self::update::GameUpdate;
use super::friend::TurnStatus;
use crate::platform::store::{Records, Store};

/// The limit on the number of moves in a stored game or a link.
pub const MAX_MOVE_COUNT: usize = 5_000;
/// The limit on the length of a stored word or name.
pub const MAX_TEXT_LENGTH: usize = 1_000;

/// The operations that span the collections. The writes of each are committed in one transaction.
#[derive(Clone)]
pub struct Saves {
    pub games: Records<StoredGame>,
    pub results: Records<GameResult>,
    clocks: Records<MoveClock>,
    store: Store,
}

impl Saves {
    pub fn open(store: &Store) -> Self {
        let store = store.clone();
        Self { games: store.open(&GAMES), results: store.open(&RESULTS), clocks: store.open(&CLOCKS), store }
    }

    pub fn find_current_game(&self, settings: &str) -> Option<Rc<StoredGame>> {
        find_current_game(&self.games, settings)
    }

    /// Applies `update`. Returns `false` if the current game's save differs from `update.previous_save`, or if the game
    /// would exceed a limit.
    pub fn apply_update(&self, update: &GameUpdate) -> bool {
        let previous_game = self.find_current_game(&update.settings);
        if previous_game.as_ref().map(|game| &game.save) != update.previous_save.as_ref() {
            return false;
        }
        if update.words.is_empty() {
            if let Some(game) = previous_game {
                self.delete_game(&game);
            }
            return true;
        }
        let game = update.build_game(previous_game.as_deref());
        // The list of games with friends gains a row on a game's first move.
        let changes_listing = previous_game.is_none() && game.friend.is_some();
        listing::write_current_game(&self.store, game.clone(), changes_listing);
        let is_stored = self.find_current_game(&update.settings).as_deref() == Some(&game);
        if is_stored {
            self.record_result(&game, update.outcome.as_ref(), &update.list);
        }
        is_stored
    }

    /// Makes `previous_game` current again after `update` has replaced it, and returns whether nothing was played in
    /// between. Otherwise the later game is archived, and its result is retained.
    pub fn revert_update(
        &self,
        update: &GameUpdate,
        previous_game: &StoredGame,
        previous_result: Option<&GameResult>,
    ) -> bool {
        let later_game = self.find_current_game(&update.settings).filter(|game| game.save != update.new_save);
        if let Some(game) = &later_game {
            self.games.merge(StoredGame::clone(game).into_archived_fork());
        } else if let Some(result) = previous_result {
            self.results.put(result.clone());
        } else {
            self.results.remove(&previous_game.id.to_string());
        }
        self.games.put(previous_game.clone());
        later_game.is_none()
    }

    /// Records `outcome`, replacing any earlier result of `game`: Undo or Insist can resume a finished game.
    fn record_result(&self, game: &StoredGame, outcome: Option<&GameOutcome>, list: &str) {
        if let Some(outcome) = outcome.cloned() {
            self.results.put(GameResult { game_id: game.id, outcome, list: list.into(), length: game.words.len() });
        }
    }

    /// Records the result of a version 1 game, whose `outcome` is known only after a replay on its dictionary.
    pub fn complete_migration(&self, game: &StoredGame, outcome: Option<&GameOutcome>, list: &str) {
        self.games.put(StoredGame { is_migrated: false, ..game.clone() });
        self.record_result(game, outcome, list);
    }

    fn delete_game(&self, game: &StoredGame) {
        self.games.remove(&game::build_current_key(&game.settings));
        self.remove_clocks(game.id);
    }

    /// Archives the current game for `settings`. A game with a recorded result is deleted instead, and its result is
    /// retained.
    pub fn archive_current_game(&self, settings: &str) {
        match self.find_current_game(settings) {
            Some(game) if game.has_recorded_result() => self.delete_game(&game),
            Some(game) => {
                self.games.remove(&game::build_current_key(settings));
                self.games.merge(StoredGame { is_archived: true, ..Rc::unwrap_or_clone(game) });
            }
            None => {}
        }
    }

    /// Makes the archived game `id` current, and archives the previous current game.
    pub fn unarchive_game(&self, settings: &str, id: u32) {
        let key = game::build_archived_key(settings, id);
        let Some(game) = self.games.get(&key) else { return };
        self.games.remove(&key);
        self.archive_current_game(settings);
        self.games.put(StoredGame { is_archived: false, ..Rc::unwrap_or_clone(game) });
    }

    /// Marks the last turn of the friend game for `settings` as sent, unless its save differs from `save`.
    pub fn mark_sent(&self, settings: &str, save: &str) {
        self.games.update(&game::build_current_key(settings), |game| {
            if let Some(friend) = game.friend.as_mut().filter(|_| game.save == save) {
                friend.turn_status = TurnStatus::Sent;
            }
        });
    }
}
