//! Lists stored games. A move does not invalidate the lists, so its cost is independent of the number of games.

use std::cell::RefCell;
use std::rc::Rc;

use bukva_core::app::sort_cold_by_key;

use super::game::{CURRENT_PREFIX, FRIEND_PREFIX, build_archived_prefix};
use super::{GAMES, StoredGame};
use crate::platform::store::{Records, Store};

thread_local! {
    /// The latest listing revision, and the state of the collection for which it is valid.
    static LISTING_REVISION: RefCell<(u32, Option<Records<StoredGame>>)> = RefCell::default();
}

/// Returns a `use_memo` dependency that changes with `games`, except on this tab's moves in the current game.
pub fn get_listing_revision(games: &Records<StoredGame>) -> u32 {
    LISTING_REVISION.with_borrow_mut(|(revision, listed_games)| {
        *revision += u32::from(listed_games.replace(games.clone()).as_ref() != Some(games));
        *revision
    })
}

/// Writes `game`, and preserves the listing revision unless `changes_listing`.
pub(super) fn write_current_game(store: &Store, game: StoredGame, changes_listing: bool) {
    let games = store.open(&GAMES);
    let revision = get_listing_revision(&games);
    games.put(game);
    LISTING_REVISION.set((revision + u32::from(changes_listing), Some(store.open(&GAMES))));
}

/// Lists the archived games with these `settings`. Like the other lists, it starts with the latest one played.
pub fn list_archived_games(games: &Records<StoredGame>, settings: &str) -> Vec<Rc<StoredGame>> {
    list_games(games, &build_archived_prefix(settings))
}

pub fn list_friend_games(games: &Records<StoredGame>) -> Vec<Rc<StoredGame>> {
    list_games(games, FRIEND_PREFIX)
}

pub fn list_current_games(games: &Records<StoredGame>) -> Vec<Rc<StoredGame>> {
    list_games(games, CURRENT_PREFIX)
}

fn list_games(games: &Records<StoredGame>, prefix: &str) -> Vec<Rc<StoredGame>> {
    let mut matching_games = games.list_by_prefix(prefix);
    sort_cold_by_key(&mut matching_games, |game| game.turn_start_ms);
    matching_games.reverse();
    matching_games
}
