//! The word as cells that turn over. A phrase wraps only at spaces, and its cells shrink to fit the longest word.

use bukva_core::app::hangman::BLANK;
use bukva_core::app::words::is_letter;
use bukva_core::hangman::TeamState;
use bukva_core::words::Orthography;

use crate::games::hangman::word::format_accessible_pattern;
use crate::ui::prelude::*;

/// The row lengths that the stylesheet has a cell size for. A longer word shrinks further.
const COLUMN_COUNTS: [usize; 6] = [7, 9, 12, 15, 19, 24];

/// The indexes of the hidden cells of `pattern`.
pub fn list_hidden_cells(pattern: &str) -> Vec<usize> {
    let cells = Orthography::default().split_cells(pattern);
    (0..cells.len()).filter(|&index| cells[index].starts_with(BLANK)).collect()
}

/// If `selected_cell` is `Some`, each hidden cell is a button that emits its index.
pub fn render_cells(lang: Lang, state: &TeamState, selected_cell: Option<usize>, on_open: &Callback<usize>) -> Html {
    let cells: Vec<_> = Orthography::default().split_cells(&state.pattern).into_iter().enumerate().collect();
    let answer_cells = lang.get_orthography().split_cells(state.word.as_deref().unwrap_or_default());
    let article_length = state.article.chars().count();
    let render_cell = |(index, text): &(usize, String)| {
        let index = *index;
        let (class, text) = match (text.starts_with(BLANK), answer_cells.get(index)) {
            (true, None) if selected_cell.is_some() => {
                let class = classes!("teams-cell", (selected_cell == Some(index)).then_some("selected"));
                return html! { <button type="button" {class} aria-label={t!(lang, "teams-open-cell-n", n = index + 1)} onclick={on_open.reform(move |_| index)} /> };
            }
            (true, None) => ("", String::new()),
            (true, Some(answer)) => ("open unfound", lang.to_uppercase(answer)),
            _ if index < article_length || !text.starts_with(is_letter) => ("sign", text.clone()),
            _ => ("open", lang.to_uppercase(text)),
        };
        html! { <span class={classes!("teams-cell", class)}><b>{ text }</b></span> }
    };
    let words = cells.split(|(_, text)| text == " ");
    let row_length =
        words.clone().map(<[_]>::len).max().unwrap_or(0).max(cells.len().min(COLUMN_COUNTS[3])).max(cells.len() / 2);
    let column_count = COLUMN_COUNTS.into_iter().find(|&count| count >= row_length).unwrap_or(COLUMN_COUNTS[5]);
    let label = format_accessible_pattern(lang, state.word.as_ref().unwrap_or(&state.pattern));
    html! {
        <div class={classes!("teams-word", (cells.len() > column_count).then_some("multiline"))} data-columns={column_count.to_string()}
            dir={lang.get_list_direction()} role={if selected_cell.is_some() { "group" } else { "img" }} aria-label={label}>
            { for words.map(|word| html! { <span lang={lang.list_language()}>{ for word.iter().map(render_cell) }</span> }) }
        </div>
    }
}
