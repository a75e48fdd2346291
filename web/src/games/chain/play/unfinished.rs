//! The home page's links to games in progress.

use super::friend::{TurnStatus, format_friend_name};
use super::levels::LevelInfo;
use super::saves::{GAMES, StoredGame, list_current_games};
use crate::games::chain::GAME;
use crate::platform::settings::Settings;
use crate::ui::prelude::*;
use crate::ui::view::build_route;

const MAX_TEASERS: usize = 4;

#[component]
pub fn UnfinishedGames() -> Html {
    let host = use_host();
    let records = use_records(&GAMES);
    let games = use_memo(records, list_current_games);
    let is_unsent =
        |game: &StoredGame| game.friend.as_ref().is_some_and(|friend| friend.turn_status == TurnStatus::Unsent);
    let active_games = games.iter().filter(|game| !game.is_over || is_unsent(game));
    active_games.take(MAX_TEASERS).map(|game| render_teaser(&host, game)).collect()
}

fn render_teaser(host: &Host, game: &StoredGame) -> Html {
    let lang = host.lang;
    let settings = Settings::from_query(&game.settings);
    let level_info = LevelInfo::from_slug(&settings.get("level").unwrap_or_default());
    let (opponent, level) = match (&game.friend, settings.get("players")) {
        (Some(friend), _) => (format_friend_name(lang, &friend.name), None),
        (None, Some(players)) => (players.split(',').map(str::trim).collect::<Vec<_>>().join(", ").into(), None),
        // Set `level` explicitly, or the link would open the level derived from the player's progress.
        (None, None) => (lang.translate(&level_info.name), Some(level_info.slug.into())),
    };
    let word = game.words.last().cloned().unwrap_or_default();
    let last_move = t!(lang, "chain-play-move-number-word", n = game.words.len(), word = word);
    let list = ui::get_list_title(host, &settings);
    let href = build_route(GAME.slug, "play", &settings.with_value("level", level.or(settings.get("level"))));
    ui::render_teaser(
        href,
        format!("{} · {opponent}", lang.translate(&GAME.title)).into(),
        format!("{list} · {last_move}").into(),
    )
}
