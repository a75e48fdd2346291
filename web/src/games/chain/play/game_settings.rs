//! The settings that identify a stored game.

use super::friend;
use super::levels::LevelInfo;
use crate::platform::settings::{Changes, Settings};
use crate::ui::prelude::*;
use crate::ui::view::STORED_PREFIX;

/// The setting names, in the order used in stored query strings.
const GAME_SETTING_NAMES: [&str; 21] = [
    "dictionary",
    "words",
    "src",
    "top",
    "skip",
    "merge-short-i",
    "i-after-short-i",
    "initial-sound",
    "long-mark",
    "merge-voiced",
    "countries",
    "min-population",
    "step-back",
    "level",
    "vocabulary",
    "first",
    "players",
    "start",
    "seed",
    "language",
    "friend",
];

/// The settings that are ignored when `friend` is set.
const FRIEND_GAME_IGNORED_SETTINGS: [&str; 5] = ["level", "vocabulary", "first", "players", "seed"];

/// Returns the query string that identifies the game of `view`.
pub fn get_game_key(view: &View) -> String {
    build_game_key(&view.settings)
}

/// Builds a game's identifying query string. Default values are omitted, so that an explicit default gives the same
/// key.
pub fn build_game_key(settings: &Settings) -> String {
    let defaults = [("level", LevelInfo::get_default().slug), ("first", "you")];
    let is_ignored = |name| settings.get("friend").is_some() && FRIEND_GAME_IGNORED_SETTINGS.contains(&name);
    let get_significant_value =
        |name| settings.get(name).filter(|value| !is_ignored(name) && !defaults.contains(&(name, value)));
    Settings::default()
        .with_changes(GAME_SETTING_NAMES.map(|name| (name, get_significant_value(name))).into())
        .to_query()
}

/// Builds the setting changes that open the game identified by `game_key`.
pub fn build_open_changes(game_key: &str) -> Changes {
    let settings = Settings::from_query(game_key);
    GAME_SETTING_NAMES.map(|name| (name, settings.get(name))).into()
}

pub fn build_computer_game_changes(level: AttrValue) -> Changes {
    vec![("players", None), ("friend", None), ("vocabulary", None), ("level", Some(level))]
}

pub fn is_against_computer(view: &View) -> bool {
    view.get_list("players").is_empty() && friend::get_game_number(view).is_none()
}

/// Whether a link's recipient can load the same list.
pub fn has_public_list(view: &View) -> bool {
    let is_stored = view.get_or("dictionary", "").starts_with(STORED_PREFIX);
    view.get("words").is_some() || (view.get("src").is_none() && !is_stored)
}

/// Builds a link to a new game with the same rules and opponent.
pub fn build_invitation_link(view: &View) -> String {
    let mut settings = Settings::default();
    if has_public_list(view) {
        let level = is_against_computer(view).then(|| LevelInfo::from_view(view).slug.into());
        let changes = vec![("friend", None), ("players", None), ("level", level)];
        settings = Settings::from_query(&get_game_key(view)).with_changes(changes);
    }
    view.build_share_link("play", &settings)
}

/// Returns the list identifier under which results are recorded.
pub fn get_list_id(view: &View) -> String {
    match view.get("words").or_else(|| view.get("src")) {
        Some(words) => compute_hash(0, &words).to_string(),
        None => view.get_or("dictionary", "").to_string(),
    }
}

/// Computes a base-31 polynomial hash of `text`, which is stable across browsers and releases.
pub fn compute_hash(seed: u32, text: &str) -> u32 {
    text.bytes().fold(seed, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}
