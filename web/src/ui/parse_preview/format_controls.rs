//! The disclosure with the encoding, the layout, the separators and the header.

use bukva_core::words::{Layout, ParseOptions, Report, WarningCode};

use super::build_indexed_choices;
use super::separator_field::SeparatorField;
use super::state::{MAX_OPTION_LENGTH, ParseState, clear_column_options};
use crate::ui::prelude::*;

/// The menu also has the detected encoding, whichever it is.
const ENCODINGS: &str = "utf-8 utf-16le utf-16be windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 \
    windows-1255 windows-1256 windows-1257 windows-1258 windows-874 iso-8859-2 iso-8859-5 iso-8859-7 iso-8859-13 \
    iso-8859-15 koi8-r koi8-u ibm866 macintosh x-mac-cyrillic shift_jis euc-jp euc-kr gbk big5";

const LAYOUTS: [(Layout, Text); 6] = [
    (Layout::Lines, text!("lists-one-entry-a-line")),
    (Layout::Table, text!("lists-a-table")),
    (Layout::Separated, text!("lists-entries-in-a-row")),
    (Layout::Json, text!("lists-json")),
    (Layout::Hunspell, text!("lists-hunspell")),
    (Layout::NameBases, text!("lists-name-bases")),
];

const SEPARATORS: [(&str, Text); 8] = [
    (",", text!("lists-comma")),
    (";", text!("lists-semicolon")),
    ("\t", text!("lists-tab")),
    (":", text!("lists-colon")),
    (" — ", text!("lists-dash")),
    (" ", text!("lists-space")),
    ("  ", text!("lists-several-spaces")),
    ("|", text!("lists-vertical-bar")),
];

const ROW_SEPARATORS: [(&str, Text); 3] =
    [("\n", text!("lists-new-line")), (";", text!("lists-semicolon")), ("\n\n", text!("lists-blank-line"))];

#[derive(PartialEq, Properties)]
pub struct FormatControlsProps {
    /// The default report if there is none.
    pub report: Rc<Report>,
    pub state: ParseState,
    pub on_change: Callback<ParseState>,
    pub is_file: bool,
    pub has_failed: bool,
}

/// Renders each control with the user's override, or else the detected value.
#[component]
pub fn FormatControls(props: &FormatControlsProps) -> Html {
    let FormatControlsProps { report, state, on_change, is_file, has_failed } = props;
    let lang = use_host().lang;
    // The disclosure stays open once the warning is resolved, since it may contain the focus.
    let was_needed = use_mut_ref(|| false);
    let has_warning = report.warnings.iter().any(|warning| concerns_format(warning.code));
    *was_needed.borrow_mut() |= *has_failed || has_warning && !state.is_confirmed;

    let options = &state.options;
    let layout = options.layout.or(report.layout);
    let is_workbook = !report.sheets.is_empty();
    let has_fixed_cells = is_workbook && report.separator.as_deref() == Some("\t");
    let has_separator = matches!(layout, Some(Layout::Table | Layout::Separated)) && !has_fixed_cells;
    let has_header = matches!(layout, Some(Layout::Lines | Layout::Table | Layout::Separated)) || report.header;
    let on_header = state.create_updater(on_change, |state, is_checked| state.options.header = Some(is_checked));
    let on_reset = state.create_updater(on_change, |state, ()| state.clear_overrides());
    html! {
        <details class="more" open={*was_needed.borrow()}>
            <summary>{ t!(lang, "lists-more-options") }</summary>
            <div class="controls">
                if *is_file && !is_workbook {
                    { render_encoding_select(lang, props) }
                }
                { render_layout_select(lang, props, layout) }
                if has_separator {
                    { render_cell_separator(lang, props) }
                }
                if has_separator && layout == Some(Layout::Table) {
                    { render_row_separator(lang, props) }
                }
                if has_header {
                    { ui::render_checkbox(t!(lang, "lists-first-row-header"), options.header.unwrap_or(report.header), on_header) }
                }
                if state.has_overrides() {
                    { ui::render_button(t!(lang, "lists-detect-again"), on_reset) }
                }
            </div>
        </details>
    }
}

fn concerns_format(code: WarningCode) -> bool {
    use WarningCode::{Column, NotWords, SeveralBases, SeveralSheets};
    code.is_ambiguity() && !matches!(code, Column | NotWords | SeveralBases | SeveralSheets)
}

fn render_encoding_select(lang: Lang, props: &FormatControlsProps) -> Html {
    let label = props.state.options.encoding.as_ref().or(props.report.encoding.as_ref());
    let mut choices: Vec<ui::Choice> = ENCODINGS.split(' ').map(|label| (label.into(), label.into())).collect();
    choices.insert(0, (AttrValue::default(), t!(lang, "lists-detect")));
    let on_select = props.state.create_updater(&props.on_change, |state, label: AttrValue| {
        state.options.encoding = Some(label.to_string()).filter(|label| !label.is_empty());
    });
    ui::render_select(t!(lang, "lists-encoding"), label.map_or("", String::as_str), &choices, on_select)
}

fn render_layout_select(lang: Lang, props: &FormatControlsProps, layout: Option<Layout>) -> Html {
    let index = LAYOUTS.iter().position(|entry| Some(entry.0) == layout);
    let mut choices = build_indexed_choices(LAYOUTS.iter().map(|entry| lang.translate(&entry.1)));
    choices.insert(0, (AttrValue::default(), t!(lang, "lists-detect")));
    let on_select = props.state.create_updater(&props.on_change, |ParseState { options, .. }, index: AttrValue| {
        options.layout = index.parse().ok().and_then(|index: usize| Some(LAYOUTS.get(index)?.0));
        (options.separator, options.row_separator, options.header) = (None, None, None);
        clear_column_options(options);
    });
    let value = index.map(|index| index.to_string()).unwrap_or_default();
    ui::render_select(t!(lang, "lists-layout"), &value, &choices, on_select)
}

fn render_cell_separator(lang: Lang, props: &FormatControlsProps) -> Html {
    let value = match props.state.options.separator.as_deref().or(props.report.separator.as_deref()) {
        // The reader treats these like the presets.
        Some(" - ") => " — ",
        Some(": ") if props.state.options.separator.is_none() => ":",
        value => value.unwrap_or_default(),
    };
    let labels = [t!(lang, "lists-separator"), t!(lang, "lists-between-cells")];
    render_separator_field(lang, props, labels, value, &SEPARATORS, |options| &mut options.separator)
}

fn render_row_separator(lang: Lang, props: &FormatControlsProps) -> Html {
    let value = props.state.options.row_separator.as_deref().or(props.report.row_separator.as_deref()).unwrap_or("\n");
    let labels = [t!(lang, "lists-rows-end-with"), t!(lang, "lists-between-rows")];
    render_separator_field(lang, props, labels, value, &ROW_SEPARATORS, |options| &mut options.row_separator)
}

fn render_separator_field(
    lang: Lang,
    props: &FormatControlsProps,
    [label, other_label]: [AttrValue; 2],
    value: &str,
    presets: &[(&'static str, Text)],
    get_option: fn(&mut ParseOptions) -> &mut Option<String>,
) -> Html {
    let layout = props.report.layout;
    let on_change = props.state.create_updater(&props.on_change, move |ParseState { options, .. }, text: AttrValue| {
        *get_option(options) = Some(text.chars().take(MAX_OPTION_LENGTH).collect());
        // A half-typed separator must not change the layout, which would remove the field.
        options.layout = options.layout.or(layout);
        clear_column_options(options);
    });
    let presets = ui::translate_choices(lang, presets);
    html! { <SeparatorField {label} {other_label} value={value.to_owned()} {presets} {on_change} /> }
}
