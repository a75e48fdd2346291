//! Renders a word or phrase as a row of cells, which wraps at spaces. A long word shrinks to fit its row, and
//! a very long one continues on the next row after a mark.

use bukva_core::app::hangman::BLANK;
use bukva_core::app::words::is_letter;
use bukva_core::words::Orthography;

use crate::ui::prelude::*;

const MIN_LONG_WORD_LENGTH: usize = 9;
/// The most cells that are legible in a row of 288 px, and the most that can be tapped there.
const MAX_ROW_CELLS: usize = 16;
const MAX_ROW_BUTTONS: usize = 11;

/// Splits `pattern` into cells: each is a character with any Hebrew points or Arabic vowel signs that follow it.
fn split_cells(pattern: &str) -> Vec<String> {
    Orthography::default().split_cells(pattern)
}

/// Returns the size of the fewest equal segments, of at most `max_length` cells, that hold `cell_count` cells.
fn compute_segment_length(cell_count: usize, max_length: usize) -> usize {
    cell_count.div_ceil(cell_count.div_ceil(max_length).max(1)).max(1)
}

/// Renders each word as segments of at most `max_length` cells, which the stylesheet joins where they fit in a row.
fn render_cells(lang: Lang, pattern: &str, max_length: usize, render_cell: &dyn Fn(usize, &str) -> Html) -> Html {
    let indexed_cells: Vec<(usize, String)> = split_cells(pattern).into_iter().enumerate().collect();
    let render_segment = |cells: &[(usize, String)]| html! { <span>{ for cells.iter().map(|(index, text)| render_cell(*index, text)) }</span> };
    let render_segments = |cells: &[(usize, String)]| {
        let segments = cells.chunks(compute_segment_length(cells.len(), max_length));
        html! { <span lang={lang.list_language()}>{ for segments.map(render_segment) }</span> }
    };
    indexed_cells.split(|(_, text)| text == " ").map(render_segments).collect()
}

fn get_word_classes(pattern: &str) -> Classes {
    classes!("hangman-word", (split_cells(pattern).len() >= MIN_LONG_WORD_LENGTH).then_some("long"))
}

fn is_blank(text: &str) -> bool {
    text.starts_with(BLANK)
}

fn is_cell(text: &str) -> bool {
    is_blank(text) || text.starts_with(is_letter)
}

fn render_punctuation(text: &str) -> Html {
    html! { <span class="sign">{ text }</span> }
}

/// Formats `pattern` for screen readers.
pub fn format_accessible_pattern(lang: Lang, pattern: &str) -> String {
    let describe_cell = |text: &String| match text.as_str() {
        " " => t!(lang, "common-space").to_string(),
        _ if is_blank(text) => t!(lang, "hangman-blank").to_string(),
        _ => lang.to_uppercase(text),
    };
    split_cells(pattern).iter().map(describe_cell).collect::<Vec<_>>().join(", ")
}

/// Renders `pattern`. If `answer` is provided, its unguessed letters are revealed too. The prefix `article` is
/// rendered like punctuation.
pub fn render_word(lang: Lang, pattern: &str, article: &str, answer: Option<&str>) -> Html {
    let answer_cells = lang.get_orthography().split_cells(answer.unwrap_or_default());
    let render_letter =
        |class: &'static str, text: &str| html! { <span {class}><b>{ lang.to_uppercase(text) }</b></span> };
    let render_cell = |index: usize, text: &str| match answer_cells.get(index) {
        _ if !is_cell(text) || index < article.chars().count() => render_punctuation(text),
        Some(unguessed_letter) if is_blank(text) => render_letter("cell unfound", unguessed_letter),
        _ if is_blank(text) => render_letter("cell", ""),
        _ => render_letter("cell found", text),
    };
    let label = format_accessible_pattern(lang, answer.unwrap_or(pattern));
    html! {
        <div class={get_word_classes(pattern)} dir={lang.get_list_direction()} role="img" aria-label={label}>
            { render_cells(lang, pattern, MAX_ROW_CELLS, &render_cell) }
        </div>
    }
}

/// Renders `pattern` as buttons. Blank cells in `selected_cells` preview `letter`, if it is `Some`.
pub fn render_selectable_word(
    lang: Lang,
    pattern: &str,
    selected_cells: &[usize],
    letter: Option<char>,
    on_tap: &Callback<usize>,
) -> Html {
    let render_cell = |index: usize, text: &str| {
        let Some(c) = text.chars().next().filter(|_| is_cell(text)) else { return render_punctuation(text) };
        let is_selected = selected_cells.contains(&index);
        let label = match c {
            BLANK => t!(lang, "hangman-letter-n", n = index + 1),
            _ => t!(lang, "hangman-letter-n-letter", n = index + 1, letter = lang.to_uppercase_letter(c)),
        };
        let displayed_letter = if c == BLANK { letter.filter(|_| is_selected) } else { Some(c) };
        html! {
            <button type="button" class="cell" aria-label={label} aria-pressed={(c == BLANK).then(|| is_selected.to_string())}
                onclick={on_tap.reform(move |_| index)}>{ displayed_letter.map(|letter| lang.to_uppercase_letter(letter)) }</button>
        }
    };
    html! {
        <div class={get_word_classes(pattern)} dir={lang.get_list_direction()} role="group" aria-label={t!(lang, "hangman-the-word")}>
            { render_cells(lang, pattern, MAX_ROW_BUTTONS, &render_cell) }
        </div>
    }
}

/// Returns `pattern` with the character at each of `indices` set to `replacement`.
pub fn fill_cells(pattern: &str, indices: &[usize], replacement: char) -> String {
    pattern.chars().enumerate().map(|(index, c)| if indices.contains(&index) { replacement } else { c }).collect()
}

/// Returns `selected_cells` with `index` removed if it is present, and added otherwise.
pub fn toggle_selection(selected_cells: &[usize], index: usize) -> Vec<usize> {
    let other_indices = selected_cells.iter().copied().filter(|&other| other != index);
    other_indices.chain((!selected_cells.contains(&index)).then_some(index)).collect()
}

/// Renders `guess` as a hit or a miss, distinguishable without colour.
pub fn render_guess(lang: Lang, guess: &str, is_hit: bool) -> Html {
    html! {
        <b class={classes!("guess", if is_hit { "hit" } else { "miss" })}>
            { lang.to_uppercase(guess) }
            if !is_hit {
                <span class="visually-hidden">{ t!(lang, "hangman-miss") }</span>
            }
        </b>
    }
}
