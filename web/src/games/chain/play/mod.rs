//! The Play mode: against the computer, between local players, or with a friend through links.

mod advice;
mod atlas;
mod bird;
mod board;
mod buttons;
mod clock;
mod confetti;
mod friend;
mod game_settings;
mod hint;
mod history;
mod ladder;
mod last_move;
mod levels;
mod map;
pub mod migration;
mod name_form;
mod opponent;
mod options;
mod participants;
mod prompt;
mod records;
mod rejection;
mod result_card;
mod saves;
mod session;
mod unfinished;

pub use self::atlas::ATLAS;
use self::atlas::AtlasView;
use self::board::Board;
#[cfg(any(test, fuzzing))]
pub use self::friend::GamePayload;
pub use self::friend::SENDER_NAME;
use self::friend::{FriendGames, LinkImport, LinkImportProps, Notice};
pub use self::game_settings::compute_hash;
use self::ladder::{Ladder, use_level};
pub use self::levels::LevelInfo;
pub use self::options::{FIRST_PLAYER_ATTRIBUTE, LEVEL_ATTRIBUTE, TIMER_ATTRIBUTE};
use self::records::{ArchivedGames, Results};
pub use self::saves::{CLOCKS, GAMES, MAX_TEXT_LENGTH, RESULTS};
pub use self::unfinished::UnfinishedGames;
use super::setup::use_dictionary;
use crate::ui::prelude::*;

#[component]
pub fn Play(ViewProps { view }: &ViewProps) -> Html {
    let notice = use_state(|| None::<Notice>);
    let is_ready = use_state(|| false);
    let initial_view = view.clone();
    let ready_handle = is_ready.clone();
    use_effect_with((), move |()| {
        if initial_view.get("friend").is_some() && friend::get_game_number(&initial_view).is_none() {
            initial_view.apply_changes(friend::build_new_game_changes());
        }
        ready_handle.set(true);
    });
    match view.get(friend::LINK_SETTING) {
        _ if !*is_ready => Html::default(),
        Some(payload) => {
            let on_notice = ui::create_state_setter(&notice);
            render_lazy_component!(chain_friend, LinkImport, LinkImportProps { view: view.clone(), payload, on_notice })
        }
        None => html! { <Screen view={view.clone()} notice={(*notice).clone()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct ScreenProps {
    view: View,
    notice: Option<Notice>,
}

/// The board, followed by its settings and the player's records.
#[component]
fn Screen(ScreenProps { view, notice }: &ScreenProps) -> Html {
    let host = use_host();
    let (view, profile, load_failure) = use_dictionary(view);
    let view = use_level(&view);
    let settings = game_settings::get_game_key(&view);
    let board = html! {
        <Board key={settings.clone()} view={view.clone()} profile={profile.clone()} notice={notice.clone()} />
    };
    // The controls below the board can open another game while the board is outside the viewport.
    let board_node = use_node_ref();
    let target = board_node.clone();
    let on_open_game = Callback::from(move |()| {
        target.cast::<web_sys::Element>().inspect(|element| element.scroll_into_view());
        ui::focus_element(&target);
    });
    let on_open = on_open_game.clone();
    let on_change = view.on_change.reform(move |changes| {
        on_open.emit(());
        changes
    });
    let opening_view = View { on_change, ..view.clone() };
    html! {
        <div class="stack">
            <div class="chain-stage" ref={board_node} tabindex="-1">{ load_failure.unwrap_or(board) }</div>
            <div class="stack chain-options">
                <options::Controls view={view.clone()} on_open_game={on_open_game.clone()} profile={profile.clone()} />
                <FriendGames view={opening_view.clone()} />
                <Ladder view={opening_view} {profile} />
                <AtlasView />
                if !host.is_widget {
                    <ArchivedGames {settings} {on_open_game} />
                    <Results />
                }
            </div>
        </div>
    }
}
