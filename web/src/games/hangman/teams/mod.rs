//! Hangman in turns: 2 to 6 players or teams share each word of a round, on one screen or a projector.

mod board;
mod cells;
mod forms;
mod messages;
mod projector;
mod round;
mod scoreboard;
mod session;
mod settings;
mod setup;
mod timer;
mod wheel;

use self::round::{ROUNDS, TeamRound};
pub use self::settings::{ATTRIBUTES, build_set_route};
use crate::platform::generate_seed;
use crate::platform::store::{Registration, register};
use crate::ui::prelude::*;

pub const MODE: &str = "teams";

pub static COLLECTIONS: &[Registration] = &[register(&ROUNDS)];

#[component]
pub fn Teams(ViewProps { view }: &ViewProps) -> Html {
    html! {
        <ui::ClassLanguage tag={view.get_or(ui::CLASS_LANGUAGE_SETTING, "")}>
            <TeamsScreen view={view.clone()} />
        </ui::ClassLanguage>
    }
}

#[component]
fn TeamsScreen(ViewProps { view }: &ViewProps) -> Html {
    let Host { lang, store, is_widget, .. } = use_host();
    // A widget whose author has named the players skips the set-up.
    use_memo((), |()| {
        if is_widget && view.get(settings::PLAYERS.name).is_some() {
            store.open(&ROUNDS).put(TeamRound::new(view, generate_seed()));
        }
    });
    let rounds = use_records(&ROUNDS);
    let undo = ui::use_undo();
    let is_projector = projector::use_projector(view);
    let key = round::compute_key(view);
    let on_start = Callback::from({
        let (rounds, view) = (rounds.clone(), view.clone());
        move |()| {
            projector::set_fullscreen(is_projector);
            rounds.put(TeamRound::new(&view, generate_seed()));
        }
    });
    let content = match rounds.get(&key) {
        None => html! { <setup::Setup view={view.clone()} {on_start} /> },
        Some(round) => {
            let on_quit = Callback::from(move |()| {
                let removed_round = rounds.remove(&key);
                undo.show_prompt(t!(lang, "teams-round-closed"), Callback::from(move |()| removed_round.restore()));
            });
            let word_key = format!("{} {}", round.seed, round.played_words.len());
            html! { <session::Session key={word_key} view={view.clone()} {round} {on_quit} /> }
        }
    };
    html! {
        <div class={classes!("teams", is_projector.then_some("projector"))}>
            if is_projector {
                <h1 class="visually-hidden">{ t!(lang, "teams-title") }</h1>
            }
            <>{ content }</>
        </div>
    }
}
