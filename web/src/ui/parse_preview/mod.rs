//! The preview of a parsed list, with the controls that override what the reader detected.

mod format_controls;
mod grid;
mod question;
mod separator_field;
mod state;

use bukva_core::Explain;
use bukva_core::words::{Column, ColumnChoice, FileKind, Layout, ListError, Report, Role, Warning};

use self::format_controls::FormatControls;
use self::grid::Grid;
pub use self::question::{render_question, use_confirmation};
pub use self::state::{ParseState, clear_column_options, is_edit, validate_parse_options};
use crate::ui::prelude::*;

/// The maximum length of a name base's title, in characters.
const MAX_BASE_TITLE_LENGTH: usize = 36;

/// A note on the entry of the 1-based line.
pub type LineRemark = (usize, AttrValue);

#[derive(Clone, PartialEq, Properties)]
pub struct ParsePreviewProps {
    /// The latest report, or `None` before the first one and after a failure.
    pub report: Option<Rc<Report>>,
    pub failure: Option<Failure>,
    pub state: ParseState,
    pub on_change: Callback<ParseState>,
    /// The roles that the column menus offer, besides [`Role::Unused`].
    pub roles: &'static [Role],
    #[prop_or_default]
    pub remarks: Vec<LineRemark>,
    #[prop_or_default]
    pub is_file: bool,
    /// Whether to render nothing for a list that has one entry on each line and needs no attention.
    #[prop_or_default]
    pub is_compact: bool,
    /// Whether the caller displays the ambiguity warnings as a question.
    #[prop_or_default]
    pub is_asking: bool,
}

#[component]
pub fn ParsePreview(props: &ParsePreviewProps) -> Html {
    let ParsePreviewProps { report, failure, state, on_change, .. } = props;
    let lang = use_host().lang;
    let is_unnecessary = match (report, failure) {
        (_, Some(failure)) => !is_fixable_by_options(failure, props.is_file),
        (Some(report), _) => props.is_compact && props.remarks.is_empty() && is_plain(report) && !state.has_overrides(),
        (None, None) => !state.has_overrides(),
    };
    if is_unnecessary || report.as_ref().is_some_and(|report| report.layout == Some(Layout::Bukva)) {
        return Html::default();
    }
    html! {
        <div class="stack parse-preview">
            if let Some(report) = report {
                { render_part_select(lang, report, state, on_change) }
                { render_warnings(lang, report, state, props.is_asking) }
                if !report.grid.is_empty() {
                    <Grid report={report.clone()} state={state.clone()} {on_change} roles={props.roles} remarks={props.remarks.clone()} />
                }
            }
            <FormatControls report={report.clone().unwrap_or_default()} state={state.clone()} {on_change}
                is_file={props.is_file} has_failed={failure.is_some()} />
        </div>
    }
}

fn is_plain(report: &Report) -> bool {
    let has_only_words = report.grid.iter().all(|row| matches!(&row.cells[..], [cell] if cell.role == Role::Word));
    has_only_words && report.warnings.is_empty()
}

/// Whether another layout or encoding could resolve `failure`.
fn is_fixable_by_options(failure: &Failure, is_file: bool) -> bool {
    match failure.code() {
        "not-text" => is_file && *failure == ListError::NotText { kind: FileKind::Other }.into(),
        "unreadable-file" | "is-a-backup" | "too-large" | "bad-workbook" => false,
        _ => !failure.is_transient(),
    }
}

/// Renders the warnings of `report`. An ambiguity is a footnote once it is answered, and omitted while it is asked.
pub fn render_warnings(lang: Lang, report: &Report, state: &ParseState, is_asking: bool) -> Html {
    let render_warning = |warning: &Warning| {
        let message = warning.message(lang.to_core_language()).into();
        match warning.code.is_ambiguity() {
            true if state.is_confirmed => ui::render_paragraph("aside", message),
            true if is_asking => Html::default(),
            _ => ui::render_notice(message),
        }
    };
    report.warnings.iter().map(render_warning).collect()
}

/// Renders the menu of a workbook's sheets, or of a file's name bases.
fn render_part_select(lang: Lang, report: &Report, state: &ParseState, on_change: &Callback<ParseState>) -> Html {
    let to_value = |index: Option<usize>| index.map(|index| index.to_string()).unwrap_or_default();
    let select = if report.sheets.len() > 1 {
        let choices = build_indexed_choices(report.sheets.iter().map(|name| name.clone().into()));
        let on_select = state.create_updater(on_change, |state, index: AttrValue| {
            state.clear_overrides();
            state.options.sheet = index.parse().ok().map(ColumnChoice::Index);
        });
        ui::render_select(t!(lang, "lists-sheet"), &to_value(report.sheet), &choices, on_select)
    } else if report.bases.len() > 1 {
        let mut choices = build_indexed_choices(report.bases.iter().map(format_base_title));
        choices.insert(0, (AttrValue::default(), t!(lang, "lists-all-bases")));
        let on_select = state.create_updater(on_change, |state, index: AttrValue| {
            state.options.base = Some(index.parse().map_or(ColumnChoice::None, ColumnChoice::Index));
        });
        ui::render_select(t!(lang, "lists-name-base"), &to_value(report.base), &choices, on_select)
    } else {
        return Html::default();
    };
    ui::render_controls(select)
}

fn format_base_title(base: &Column) -> AttrValue {
    let title = format!("{}: {}", base.name, base.examples.join(", "));
    let truncated_title = title.char_indices().nth(MAX_BASE_TITLE_LENGTH).map(|(end, _)| format!("{}…", &title[..end]));
    truncated_title.unwrap_or(title).into()
}

fn build_indexed_choices(titles: impl Iterator<Item = AttrValue>) -> Vec<ui::Choice> {
    titles.enumerate().map(|(index, title)| (index.to_string().into(), title)).collect()
}
