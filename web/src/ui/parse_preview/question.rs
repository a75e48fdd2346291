//! The question that precedes saving a list, or giving its link, while the report has an ambiguity.

use bukva_core::Explain;
use bukva_core::words::{ColumnChoice, Layout, ParseOptions, Report, Role, Warning, WarningCode};

use super::state::{ParseState, assign_role, clear_column_options};
use crate::ui::prelude::*;

/// Renders each ambiguity of `report` with its alternatives. Every answer emits a confirmed state to `on_change`, and
/// “This is right” then emits `on_accept`.
pub fn render_question(
    lang: Lang,
    report: &Report,
    state: &ParseState,
    on_change: &Callback<ParseState>,
    on_accept: Callback<()>,
) -> Html {
    let render_alternative = |(label, options): (AttrValue, ParseOptions)| {
        ui::render_button(
            label,
            on_change.reform(move |()| ParseState { options: options.clone(), is_confirmed: true }),
        )
    };
    let render_warning = |warning: &Warning| {
        let alternatives = list_alternatives(lang, warning, report, state);
        html! {
            <>
                <p>{ warning.message(lang.to_core_language()) }</p>
                if !alternatives.is_empty() {
                    <div class="row">{ for alternatives.into_iter().map(render_alternative) }</div>
                }
            </>
        }
    };
    let confirm = state.create_updater(on_change, |state, ()| state.is_confirmed = true);
    let title = t!(lang, "lists-was-it-read-right");
    html! {
        <div class="stack parse-question" role="group" aria-label={title.clone()}>
            <b>{ title }</b>
            <>{ for report.warnings.iter().filter(|warning| warning.code.is_ambiguity()).map(render_warning) }</>
            <div class="row">
                { ui::render_primary_button(t!(lang, "lists-this-is-right"), on_accept.reform(move |()| confirm.emit(()))) }
            </div>
        </div>
    }
}

/// Guards `on_submit` with the question. Returns the guarded callback, and the question while it is open.
#[hook]
pub fn use_confirmation(
    report: Option<Rc<Report>>,
    state: &ParseState,
    on_change: &Callback<ParseState>,
    on_submit: Option<Callback<()>>,
) -> (Option<Callback<()>>, Option<Html>) {
    let lang = use_host().lang;
    let was_submitted = use_state_eq(|| false);
    let ambiguous_report = report.filter(|report| state.needs_confirmation(report));
    // The container takes the focus, so that a repeated Enter presses no answer.
    let container = ui::use_focus(*was_submitted && ambiguous_report.is_some());
    let set_submitted = was_submitted.setter();
    use_effect_with(ambiguous_report.is_some(), move |_| set_submitted.set(false));
    let Some(report) = ambiguous_report else { return (on_submit, None) };
    let question = was_submitted.then(|| {
        let question = render_question(lang, &report, state, on_change, on_submit.clone().unwrap_or_default());
        html! { <div class="parse-question-focus" ref={container.clone()} tabindex="-1">{ question }</div> }
    });
    let on_ask = Callback::from(move |()| {
        was_submitted.set(true);
        ui::focus_element(&container);
    });
    (on_submit.and(Some(on_ask)), question)
}

/// Lists the other readings that `warning` suggests, each with its label.
fn list_alternatives(
    lang: Lang,
    warning: &Warning,
    report: &Report,
    state: &ParseState,
) -> Vec<(AttrValue, ParseOptions)> {
    let options = || state.options.clone();
    let with_layout = |layout| {
        let mut options = options().with_layout(layout);
        (options.separator, options.row_separator) = (None, None);
        clear_column_options(&mut options);
        options
    };
    let format_label = |name: &str| t!(lang, "lists-read-instead", name = name.to_owned());
    let is_alternative = |text: &String| text.trim().starts_with(&warning.alternative);
    let as_table = (t!(lang, "lists-split-into-columns"), with_layout(Layout::Table));
    match warning.code {
        WarningCode::MaybeEntry => vec![(t!(lang, "lists-it-is-a-word"), options().with_header(false))],
        WarningCode::MaybeHeader => vec![(t!(lang, "lists-it-is-a-header"), options().with_header(true))],
        WarningCode::LineKept => vec![(t!(lang, "lists-split-into-words"), with_layout(Layout::Separated)), as_table],
        WarningCode::LineSplit => {
            let as_lines = (t!(lang, "lists-keep-lines-whole"), with_layout(Layout::Lines));
            let may_be_table = report.layout == Some(Layout::Separated) && report.grid.len() > 1;
            [as_lines].into_iter().chain(may_be_table.then_some(as_table)).collect()
        }
        WarningCode::Column => {
            let index = (report.columns.iter())
                .position(|column| column.role != Some(Role::Word) && column.examples.iter().any(is_alternative));
            Vec::from_iter(index.map(|index| {
                let mut options = options();
                assign_role(&mut options, report, index, Role::Word);
                (format_label(&warning.alternative), options)
            }))
        }
        WarningCode::SeveralSheets => {
            let index = report.sheets.iter().position(|name| name.trim() == warning.alternative);
            Vec::from_iter(index.map(|index| {
                let mut state = state.clone();
                state.clear_overrides();
                (format_label(&warning.alternative), state.options.with_sheet(ColumnChoice::Index(index)))
            }))
        }
        WarningCode::SeveralBases => (report.bases.iter().take(2).enumerate())
            .map(|(index, base)| (format_label(&base.name), options().with_base(ColumnChoice::Index(index))))
            .collect(),
        _ => Vec::new(),
    }
}
