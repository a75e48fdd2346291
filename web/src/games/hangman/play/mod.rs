//! Play mode: the user guesses, the computer guesses, the daily word, and challenges.

mod board;
mod challenge;
mod challenge_form;
mod checksum;
mod clue;
mod computer;
mod daily;
mod game_contents;
mod game_view;
mod give_up;
mod hosts;
mod length_form;
mod link_words;
mod migration;
mod next_player;
mod results;
mod review;
mod saved_series;
mod score;
mod series;
mod series_handle;
mod series_key;
mod stats;
mod teasers;
pub mod topics;
mod user_guesses;
mod whole_word;

pub use self::board::{Board, GameUpdate};
pub use self::challenge::Challenge;
use self::challenge::use_challenge;
pub use self::checksum::compute_checksum;
pub use self::clue::{CLUE, Clue, ClueLookup, ClueTiming};
pub use self::game_view::BoardSlots;
pub use self::hosts::HOST;
pub use self::link_words::build_source;
use self::series::{SeriesKind, render_series};
pub use self::teasers::{DailyTeaser, UnfinishedTeasers};
pub use self::topics::TOPIC;
use self::user_guesses::UserGuesses;
use super::picture::PREFERRED_PICTURE;
use crate::platform::store::{Registration, register, split_array, wrap_value};
use crate::ui::game::Attribute;
use crate::ui::prelude::*;

pub static COLLECTIONS: &[Registration] = &[
    register(&saved_series::SERIES).with_legacy_slot("hangman-games", migration::slots::extract_series),
    register(&results::RESULTS).with_legacy_slot("hangman-games", migration::slots::extract_results),
    register(&stats::LEGACY_TOTALS).with_legacy_slot("hangman-streaks", split_array),
    register(&PREFERRED_PICTURE).with_legacy_slot("hangman-picture", wrap_value),
    register(&computer::DIALOGUE).with_legacy_slot("hangman-computer", wrap_value),
    register(&challenge_form::DRAFT).with_legacy_slot("hangman-challenge-draft", wrap_value),
    register(&challenge_form::DRAFT_PARSE_OPTIONS).with_legacy_slot("hangman-challenge-reading", wrap_value),
];

const GAME_KINDS: [(&str, Text); 4] = [
    ("guess", text!("hangman-play-you-guess")),
    ("computer", text!("hangman-play-computer-guesses")),
    ("daily", text!("hangman-play-daily-word")),
    ("challenge", text!("hangman-play-challenge-a-friend")),
];

pub const GAME_KIND: Attribute =
    Attribute::new_choice("game", text!("hangman-play-kind-of-game"), |lang| ui::translate_choices(lang, &GAME_KINDS));

#[component]
pub fn Play(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let game_kind = view.get_or("game", "guess");
    let code = view.get("challenge");
    // A widget displays only the game type that its attributes select. The daily word has a tab in the top bar.
    let has_tabs = !host.is_widget && (code.is_some() || game_kind != "daily");
    let challenge_task = use_challenge(code.clone());
    let content = match (&code, game_kind.as_str()) {
        (Some(_), _) => match challenge_task.get_fresh_value().as_deref() {
            Some(Ok(Challenge { items, lives })) => render_series(
                view,
                None,
                SeriesKind::Round { items: items[..].into(), lives: *lives, is_shuffled: false },
            ),
            Some(Err(error)) => ui::render_error(error.format_message(lang)),
            None => challenge_task.render_result(|_| Html::default()),
        },
        (None, "computer") => {
            render_lazy_component!(hangman_analysis, computer::ComputerGuesses, ViewProps { view: view.clone() })
        }
        (None, "daily") => html! { <daily::DailyGame view={view.clone()} /> },
        (None, "challenge") => {
            render_lazy_component!(hangman_class, challenge_form::ChallengeForm, ViewProps { view: view.clone() })
        }
        (None, _) => html! { <UserGuesses view={view.clone()} /> },
    };
    let undo = ui::use_undo();
    // Offer undo on leaving a challenge: its moves stay in the store, but are reachable only through its code.
    let tabs_view =
        if code.is_some() { undo.wrap_view(view, t!(lang, "hangman-play-challenge-left")) } else { view.clone() };
    let render_tab = |&(slug, title): &(&'static str, Text)| {
        let onclick =
            tabs_view.on_change.reform(move |_| vec![("game", Some(AttrValue::Static(slug))), ("challenge", None)]);
        html! { <button type="button" aria-pressed={(code.is_none() && game_kind == slug).to_string()} {onclick}>{ lang.translate(&title) }</button> }
    };
    html! {
        <div class="stack hangman-play">
            if has_tabs {
                <div class="pills hangman-games" role="group" aria-label={lang.translate(&GAME_KIND.label)}>{ for GAME_KINDS.iter().filter(|(slug, _)| *slug != "daily").map(render_tab) }</div>
            }
            <div class="stack">{ content }</div>
        </div>
    }
}
