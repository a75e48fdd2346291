//! Lists the games with friends, sorted so that those awaiting the local player come first.

use bukva_core::app::sort_cold_by_key;

use super::{Friend, TurnStatus, build_new_game_changes, format_friend_name};
use crate::games::chain::play::game_settings;
use crate::games::chain::play::saves::{GAMES, StoredGame, find_current_game, get_listing_revision, list_friend_games};
use crate::platform::store::Record;
use crate::ui::prelude::*;

const GAMES_PER_PAGE: usize = 8;

/// Returns the game's sort key, badge class and status label.
fn get_status(game: &StoredGame, friend: &Friend) -> (u8, &'static str, Text) {
    match friend.turn_status {
        TurnStatus::Unsent => (0, "badge bad", text!("chain-friend-not-sent")),
        _ if game.is_over => (2, "badge", text!("chain-friend-finished")),
        TurnStatus::Received => (0, "badge good", text!("chain-friend-your-move")),
        TurnStatus::Sent => (1, "badge", text!("chain-friend-waiting")),
    }
}

#[component]
pub fn FriendGames(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let undo = ui::use_undo();
    let records = use_records(&GAMES);
    let games = use_memo(get_listing_revision(&records), |_| {
        let mut games = list_friend_games(&records);
        games.retain(|game| game.friend.is_some());
        sort_cold_by_key(&mut games, |game| game.friend.as_ref().map(|friend| get_status(game, friend).0));
        games
    });
    let (visible_count, show_more_button) = ui::use_paging(games.len(), GAMES_PER_PAGE, GAMES_PER_PAGE);
    if games.is_empty() {
        return Html::default();
    }
    let current_settings = game_settings::get_game_key(view);
    let render_row = |listed_game: &Rc<StoredGame>| {
        // The memoised list does not follow moves.
        let game = find_current_game(&records, &listed_game.settings)?;
        let friend = game.friend.as_ref()?;
        let (_, class, text) = get_status(&game, friend);
        let name = format_friend_name(lang, &friend.name);
        let last_word = game.words.last().cloned().unwrap_or_default();
        let last_move_label = t!(lang, "chain-play-move-number-word", n = game.words.len(), word = last_word);
        let is_open = game.settings == current_settings;
        let settings = game.settings.clone();
        let on_open = view.on_change.reform(move |_| game_settings::build_open_changes(&settings));

        let records = records.clone();
        let undo = undo.clone();
        let view = view.clone();
        let key = game.get_key();
        let on_remove = move |_| {
            let removed_game = records.remove(&key);
            if is_open {
                view.apply_changes(build_new_game_changes());
            }
            let on_undo = Callback::from(move |()| removed_game.restore());
            undo.show_prompt(t!(lang, "chain-friend-removed"), on_undo);
        };
        let remove_label = t!(lang, "chain-friend-remove", name = name, last = last_move_label);
        Some(html! {
            <li key={game.settings.clone()}>
                <button type="button" aria-pressed={is_open.to_string()} onclick={on_open}>
                    <b>{ name }</b>{ " " }<span {class}>{ lang.translate(&text) }</span>{ " " }<span class="aside">{ last_move_label }</span>
                </button>
                <button type="button" aria-label={remove_label} onclick={on_remove}>{ "×" }</button>
            </li>
        })
    };
    html! {
        <section class="stack chain-section">
            <h2>{ t!(lang, "chain-friend-games") }</h2>
            <ul class="chain-friends">{ for games.iter().take(visible_count).filter_map(render_row) }</ul>
            { show_more_button }
        </section>
    }
}
