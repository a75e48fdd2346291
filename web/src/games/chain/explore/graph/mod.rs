//! The letter graph, with a step-by-step replay of a walk that consumes its edges.

mod drawing;
mod position;

use bukva_core::app::chain::{TraceWalk, WalkTrace};
use bukva_protocol::RunCommand;
use gloo::timers::callback::Timeout;

pub use self::drawing::render_chain_graph;
use self::position::Position;
use super::context::{ChartContext, render_question};
use super::walks::{build_walk_options, get_selected_walker, render_walker_field};
use crate::games::chain::letters::format_answering_letters;
use crate::platform::settings::Changes;
use crate::ui::prelude::*;

/// The setting for the number of top-ranked entries in the graph. With a low value, one word visibly changes its edge's
/// width.
const ENTRY_COUNT_SETTING: &str = "drawn";
const DEFAULT_ENTRY_COUNT: usize = 100;
const ENTRY_COUNT_CHOICES: [usize; 5] = [30, 100, 300, 1_000, 10_000];

const STEP_SETTING: &str = "step";
const TICK_MS: u32 = 600;
/// A walk longer than this advances several steps per tick.
const MAX_TICKS: usize = 100;

/// Returns the number of entries to draw, where 0 means all.
fn get_entry_count(view: &View) -> usize {
    view.parse_setting(ENTRY_COUNT_SETTING).unwrap_or(DEFAULT_ENTRY_COUNT)
}

pub fn render_graph_chart(view: View) -> Html {
    let top =
        [view.parse_setting("top"), Some(get_entry_count(&view))].into_iter().flatten().filter(|&top| top > 0).min();
    let settings = view.settings.with_value("top", top.map(|top: usize| top.to_string().into()));
    // Any other setting change resets the step to 0.
    let on_change = view.on_change.reform(|changes: Changes| [vec![(STEP_SETTING, None)], changes].concat());
    render_question(
        View { settings, on_change, ..view },
        |lang, _| t!(lang, "chain-explore-how-does-game-use-up"),
        render_content,
    )
}

fn render_content(context: &ChartContext) -> Html {
    let lang = context.lang;
    let (start, start_field) = context.render_start_field();
    let mut sizes = ui::build_number_choices(lang, &mut ENTRY_COUNT_CHOICES.into_iter());
    sizes.push(("0".into(), t!(lang, "chain-explore-all")));
    let label = t!(lang, "chain-explore-entries-drawn", kind = context.get_entry_kind());
    let size_field = ui::render_select(
        label,
        &get_entry_count(&context.view).to_string(),
        &sizes,
        context.view.create_setter(ENTRY_COUNT_SETTING),
    );
    let request =
        RunCommand::new(context.setup.clone(), TraceWalk(build_walk_options(get_selected_walker(context), start)));
    ui::concat_nodes([
        context.render_query(request, move |context, walk| render_replay(context, start, walk)),
        ui::render_controls(ui::concat_nodes([
            size_field,
            render_walker_field(context, t!(lang, "chain-explore-rule")),
            start_field,
        ])),
        ui::render_aside(t!(lang, "chain-explore-how-to-read-the-graph", kind = context.get_entry_kind())),
    ])
}

fn render_replay(context: &ChartContext, start: char, walk: &WalkTrace) -> Html {
    let lang = context.lang;
    let length = walk.edges.len();
    let step = context.view.parse_setting(STEP_SETTING).unwrap_or(0).min(length);
    let position = Position::from_path(&walk.pairs, &context.overview.alternates, start, &walk.edges[..step]);
    let letter = format_answering_letters(lang, position.letter, context.get_alternate(position.letter));
    let remaining_count = position.count_unused_words(position.letter);
    let status_message = match step.checked_sub(1).and_then(|index| walk.lines.lines().nth(index)) {
        None => t!(lang, "chain-explore-walk-starts", letter = letter, left = remaining_count),
        Some(word) if step == length => t!(lang, "chain-explore-walk-is-stuck", word = word, letter = letter),
        Some(word) => t!(lang, "chain-explore-walk-goes-on", word = word, letter = letter, left = remaining_count),
    };
    let answer = t!(
        lang,
        "chain-explore-walk-uses-before-stuck",
        n = length,
        all = context.overview.entry_count,
        letter = lang.to_uppercase_letter(walk.edges.last().map_or(start, |edge| edge.1)),
    );
    ui::concat_nodes([
        ui::render_answer(answer),
        html! { <PlaybackControls {step} {length} {status_message} on_step={context.view.create_setter::<usize>(STEP_SETTING)} /> },
        drawing::render_position_graph(context, &position),
    ])
}

#[derive(PartialEq, Properties)]
struct PlaybackControlsProps {
    step: usize,
    length: usize,
    /// The description of the current step.
    status_message: AttrValue,
    on_step: Callback<usize>,
}

#[component]
fn PlaybackControls(PlaybackControlsProps { step, length, status_message, on_step }: &PlaybackControlsProps) -> Html {
    let lang = use_host().lang;
    let (step, length) = (*step, *length);
    let is_play_requested = use_state_eq(|| false);
    let is_playing = *is_play_requested && step < length;
    let on_tick = on_step.clone();
    let request_setter = is_play_requested.setter();
    use_effect_with((is_playing, step, length), move |_| {
        request_setter.set(is_playing);
        let next_step = (step + length.div_ceil(MAX_TICKS)).min(length);
        let tick = is_playing.then(|| Timeout::new(TICK_MS, move || on_tick.emit(next_step)));
        move || drop(tick)
    });
    let on_rewind = on_step.clone();
    let setter = is_play_requested.setter();
    let on_toggle = Callback::from(move |()| {
        if step == length {
            on_rewind.emit(0);
        }
        setter.set(!is_playing);
    });
    let create_seek_callback = |step: usize| on_step.reform(move |()| step);
    let label = if is_playing { t!(lang, "chain-explore-pause") } else { t!(lang, "chain-explore-run") };
    let value_text = format!("{} / {}", lang.format_count(step), lang.format_count(length)).into();
    let on_slide = on_step.reform(|step: u32| step as usize);
    html! {
        <div class="stack chain-player">
            <div class="controls">
                { ui::render_primary_button(label, (length > 0).then_some(on_toggle)) }
                <div class="row" data-repeatable="">
                    { ui::render_button(t!(lang, "chain-explore-step-back"), step.checked_sub(1).map(create_seek_callback)) }
                    { ui::render_button(t!(lang, "chain-explore-step-on"), (step < length).then(|| create_seek_callback(step + 1))) }
                </div>
                { ui::render_slider(t!(lang, "chain-explore-move"), step as u32, 0..=length as u32, value_text, on_slide) }
            </div>
            <p aria-live={if is_playing { "off" } else { "polite" }}>{ status_message.clone() }</p>
        </div>
    }
}
