//! The puzzle mode: arrange a small set of words into the longest chain.

mod attempts;
mod board;
mod daily;

use bukva_core::app::chain::GetPracticePuzzle;
use bukva_core::chain::PuzzleOptions;
use bukva_protocol::RunCommand;

use self::attempts::{ATTEMPTS, MAX_PUZZLE_SIZE, PuzzleKey};
use self::board::Board;
pub use self::daily::DailyTeaser;
use super::entry_kind::EntryKind;
use super::setup::{build_setup, render_dictionary_picker, use_dictionary, use_pinned_dictionary};
use crate::platform::generate_seed;
use crate::platform::store::{Registration, register, split_reversed_array};
use crate::ui::game::Attribute;
use crate::ui::prelude::*;

pub static COLLECTIONS: &[Registration] =
    &[register(&ATTEMPTS).with_legacy_slot("chain-puzzles", split_reversed_array)];

const KINDS: [(&str, Text); 2] = [("daily", text!("chain-puzzle-daily")), ("practice", text!("chain-puzzle-practice"))];

pub const KIND_ATTRIBUTE: Attribute =
    Attribute::new_choice("game", text!("chain-puzzle"), |lang| ui::translate_choices(lang, &KINDS));
pub const SIZE_ATTRIBUTE: Attribute = Attribute::new_text("size", text!("chain-puzzle-size"));

/// Defaults to practice if the view has custom words, since the daily puzzle uses a fixed city list.
pub fn render_puzzle(view: View) -> Html {
    let default = if view.get_custom_source().is_some() { "practice" } else { "daily" };
    if view.get_or(KIND_ATTRIBUTE.name, default) == "practice" {
        html! { <Practice {view} /> }
    } else {
        html! { <daily::Daily {view} /> }
    }
}

fn render_kind_picker(lang: Lang, view: &View, kind: &str) -> Html {
    ui::render_segmented_control(
        lang.translate(&KIND_ATTRIBUTE.label),
        kind,
        &ui::translate_choices(lang, &KINDS),
        view.create_setter(KIND_ATTRIBUTE.name),
    )
}

/// Unlimited random puzzles from any list.
#[component]
fn Practice(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let (view, profile, load_failure) = use_dictionary(view);
    use_pinned_dictionary(&view, true);
    let seed = ui::use_seed(&view);
    let options = PuzzleOptions::default()
        .with_size(view.get_number(SIZE_ATTRIBUTE.name, 2..=MAX_PUZZLE_SIZE as u32, 12) as usize)
        .with_seed(seed);
    let puzzle_task =
        use_query(load_failure.is_none().then(|| RunCommand::new(build_setup(&view), GetPracticePuzzle(options))));
    let kind = EntryKind::from_profile(profile.as_deref()).as_selector();
    let on_new_puzzle = view.create_setter("seed").reform(|()| generate_seed());
    let render_ending = Callback::from(move |_| {
        html! { <div>{ ui::render_primary_button(t!(lang, "chain-puzzle-another"), on_new_puzzle.clone()) }</div> }
    });
    html! {
        <div class="stack">
            <div>
                if let Some(puzzle) = puzzle_task.get_fresh_value() {
                    <Board key={puzzle.words.join(",")} view={view.clone()} puzzle_key={PuzzleKey::Practice(puzzle.words.clone())}
                        puzzle={puzzle.clone()} {kind} {render_ending} />
                } else {
                    <div class="chain-waiting">{ load_failure.unwrap_or_else(|| puzzle_task.render_status()) }</div>
                }
            </div>
            <div class="controls settings">{ render_kind_picker(lang, &view, "practice") }{ render_dictionary_picker(&host, &view) }</div>
        </div>
    }
}
