//! Traces the generation of one name, with the next-letter distribution at each step.

use std::ops::Range;

use bukva_core::names::{Nearest, NextLetter, Trace, TraceOptions, TraceStep};
use bukva_protocol::RunCommand;

use crate::games::names::model;
use crate::games::names::settings::{create_reseed_callback, with_cleared_settings};
use crate::games::names::sources::use_sources;
use crate::ui::charts::Unit;
use crate::ui::prelude::*;

/// A suffix of the `starts-with` setting, which means that the user selected the end-of-name symbol.
const END_MARK: char = '$';

#[component]
pub fn Steps(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let seed = ui::use_seed(view);
    let sources = use_sources(view);
    let forced_prefix = view.get_or("starts-with", "");
    let notice = sources.render_notice();
    let options = TraceOptions::default()
        .with_seed(seed)
        .with_beginning(forced_prefix.trim_end_matches(END_MARK))
        .with_is_ended(forced_prefix.ends_with(END_MARK));
    let mut model_spec = sources.build_model_spec();
    model_spec.training = model::parse_letter_training_options(view);
    let task = use_query(notice.is_none().then(|| RunCommand::new(model_spec, options)));
    let resetting_view = with_cleared_settings(view, &["starts-with", "step"]);
    let content = html! {
        <>
            { notice.unwrap_or_else(|| task.render_result(|trace| render_trace(lang, view, trace))) }
            <div class="controls">
                { ui::render_button(t!(lang, "names-explore-another-name"), create_reseed_callback(&resetting_view)) }
                { model::render_letter_model_controls(lang, &resetting_view) }
            </div>
        </>
    };
    ui::render_finding(t!(lang, "names-explore-how-name-made"), content)
}

fn format_letter(lang: Lang, letter: &str) -> AttrValue {
    match letter {
        "" => t!(lang, "names-explore-end"),
        " " => t!(lang, "common-space"),
        _ => letter.to_owned().into(),
    }
}

fn render_trace(lang: Lang, view: &View, trace: &Trace) -> Html {
    let letters: Vec<char> = trace.name.chars().collect();
    let step = (view.get_number("step", 0..=u32::MAX, 0) as usize).min(letters.len());
    let order = model::parse_letter_training_options(view).order.unwrap_or(1) as usize;
    let context_range = step.saturating_sub(order)..step;
    let create_seek_callback = |step: usize| view.create_setter("step").reform(move |()| step);
    let prefix: String = letters[..step].iter().collect();
    let context: String = letters[context_range.clone()].iter().collect();
    html! {
        <>
            { ui::render_unless_bare(html! { <p class="answer" aria-live="polite">{ describe_step(lang, trace, &context, step) }</p> }) }
            { render_tiles(lang, view, &letters, context_range) }
            <div class="row" data-repeatable="">
                { ui::render_button(t!(lang, "names-explore-back"), step.checked_sub(1).map(create_seek_callback)) }
                { ui::render_primary_button(t!(lang, "names-explore-next-letter"), (step < letters.len()).then(|| create_seek_callback(step + 1))) }
            </div>
            { render_next_letters(lang, view, &prefix, &trace.steps[step]) }
            { ui::render_aside(t!(lang, "names-explore-press-any-letter-take")) }
        </>
    }
}

/// Renders a button for each letter and for the end symbol. The current step is `context_range.end`.
fn render_tiles(lang: Lang, view: &View, letters: &[char], context_range: Range<usize>) -> Html {
    let step = context_range.end;
    let render_tile = |index: usize| {
        let letter = letters.get(index).map(char::to_string).unwrap_or_default();
        let class = classes!(context_range.contains(&index).then_some("remembered"), (index > step).then_some("ahead"));
        let label = t!(lang, "names-explore-step-n-letter", n = index + 1, letter = format_letter(lang, &letter));
        let content = if letter.is_empty() {
            html! { <small>{ format_letter(lang, "") }</small> }
        } else {
            letter.into()
        };
        let aria_current = (index == step).then_some("step");
        let onclick = view.create_setter("step").reform(move |_| index);
        html! { <button type="button" {class} aria-label={label} aria-current={aria_current} {onclick}>{ content }</button> }
    };
    html! { <div class="name-tiles">{ for (0..=letters.len()).map(render_tile) }</div> }
}

/// Renders each letter that can follow `prefix` as a button with a probability bar.
fn render_next_letters(lang: Lang, view: &View, prefix: &str, trace_step: &TraceStep) -> Html {
    let step = prefix.chars().count();
    let max_probability = trace_step.letters.first().map_or(1.0, |most_probable| most_probable.probability);
    let render_option = |(rank, next): (usize, &NextLetter)| {
        let new_prefix =
            if next.letter.is_empty() { format!("{prefix}{END_MARK}") } else { format!("{prefix}{}", next.letter) };
        let changes = vec![("starts-with", Some(new_prefix.into())), ("step", Some((step + 1).to_string().into()))];
        let onclick = view.on_change.reform(move |_| changes.clone());
        let class = classes!((trace_step.taken == Some(rank)).then_some("taken"), (!next.seen).then_some("unseen"));
        let disabled = step == 0 && next.letter.trim().is_empty();
        html! {
            <li><button type="button" {class} {disabled} {onclick}>
                <span>{ format_letter(lang, &next.letter) }</span>
                <svg height="14" aria-hidden="true">
                    <rect width={Lang::DEFAULT.format_percent(next.probability / max_probability, 1)} height="14" rx="1" />
                </svg>
                <span>{ lang.format_percent(next.probability, 1) }</span>
            </button></li>
        }
    };
    let caption = t!(lang, "names-explore-chance-of-each-letter");
    let unit = Unit::Percent(1);
    let build_row =
        |next: &NextLetter| vec![format_letter(lang, &next.letter).to_string(), unit.format_cell(next.probability)];
    let headers = vec![String::new(), unit.format_header(&caption)];
    let data = std::iter::once(headers).chain(trace_step.letters.iter().map(build_row)).collect();
    let options = ui::limit_rendered_rows(trace_step.letters.iter().enumerate().map(render_option).collect());
    charts::render_figure(
        "",
        data,
        html! { <><figcaption>{ caption }</figcaption><ul class="name-options">{ options }</ul></> },
    )
}

fn describe_step(lang: Lang, trace: &Trace, context: &str, step: usize) -> AttrValue {
    let TraceStep { letters, taken, .. } = &trace.steps[step];
    let name = &trace.name;
    let Nearest { name: nearest, edits, .. } = &trace.nearest;
    let Some(next) = taken.map(|index| &letters[index]) else {
        return t!(lang, "names-explore-source-never-letter-here");
    };
    let letter = format_letter(lang, &next.letter);
    let probability_text = lang.format_percent(next.probability, usize::from(next.probability < 0.1));
    match (step, next.letter.is_empty()) {
        (0, _) => t!(lang, "names-explore-one-letter-time-lot", letter = letter, chance = probability_text),
        (_, false) => {
            t!(
                lang,
                "names-explore-model-remembers-draws-which",
                context = context,
                letter = letter,
                chance = probability_text
            )
        }
        (_, true) if *edits == 0 => t!(lang, "names-explore-the-name-ends-here", name = name),
        (_, true) => {
            t!(
                lang,
                "names-explore-name-ends-here-chance",
                chance = probability_text,
                name = name,
                n = edits,
                nearest = nearest
            )
        }
    }
}
