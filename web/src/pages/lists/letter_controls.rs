//! The controls that decide which letters of a list are distinct.

use bukva_core::app::words::ListSummary;
use bukva_core::words::Marks;

use crate::ui::parse_preview::ParseState;
use crate::ui::prelude::*;

/// Renders the language picker with the user's override, or else the language declared in the file.
pub fn render_language_control(
    lang: Lang,
    state: &ParseState,
    on_change: &Callback<ParseState>,
    summary: &ListSummary,
) -> Html {
    let selected_tag = state.options.language.as_deref().or(summary.language.as_deref()).unwrap_or_default();
    let on_select =
        state.create_updater(on_change, |state, tag: AttrValue| state.options.language = Some(tag.to_string()));
    ui::render_language_picker(lang, selected_tag, summary.suggested_language.as_deref(), on_select)
}

/// Renders the checkbox that preserves diacritics, for Latin-script lists.
pub fn render_diacritics_control(lang: Lang, state: &ParseState, on_change: &Callback<ParseState>) -> Html {
    let on_check = state.create_updater(on_change, |state, is_checked| {
        state.options.marks = if is_checked { Marks::Keep } else { Marks::Fold };
    });
    ui::render_checkbox(t!(lang, "lists-play-letters-their-own"), state.options.marks == Marks::Keep, on_check)
}
