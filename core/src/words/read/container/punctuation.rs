//! Whether the punctuation of a line separates cells, or belongs to its text.

use super::delimiter::Delimiter;
use super::text_rows::Dialect;
use crate::words::Script;
use crate::words::read::grid::{Row, Style};
use crate::words::read::values::{
    compute_percentage, count_words, detect_script, is_capitalised, is_comma, is_number, is_plural_ending,
};

pub(super) fn is_plausible_split(row: &Row<'_>, dialect: Dialect<'_>, is_only_row: bool) -> bool {
    let (first, second) = (row.get_cell(0), row.get_cell(1));
    let is_translated = detect_script(first) != detect_script(second);
    let is_text = if dialect.style == Style::Prose {
        let has_clauses = count_words(first) > 2 && count_words(row.text) * 2 > row.cells.len() * 5;
        (has_clauses || row.text.ends_with(['?', '!'])) && !is_translated
            || second.split(' ').take(1).any(is_plural_ending)
    } else {
        // “Pets: cat, dog” is a heading and its entries.
        let item_count = second.split(is_comma).count();
        dialect.delimiter == Some(Delimiter::Colon)
            && !is_translated
            && item_count > 1
            && count_words(second) * 2 <= item_count * 3
    };
    // The first cell of a wrong delimiter is itself a list, or is half of a quoted cell.
    let max_comma_count = if is_only_row && dialect.style != Style::Prose { 0 } else { 3 };
    let comma_count = first.chars().take_while(|&c| c != '(').filter(|&c| is_comma(c)).count();
    let is_cut = first.ends_with(is_comma) || first.starts_with('"') && first.matches('"').count() % 2 == 1;
    row.cells.len() > 1 && !is_text && !is_cut && comma_count <= max_comma_count
}

/// Whether the two sides of a sign are unlike the parts of a name, as in “Улан - Удэ”, or of a saying.
pub(super) fn is_clear_pair(row: &Row<'_>, dialect: Dialect<'_>) -> bool {
    let (word, clue) = (row.get_cell(0), row.get_cell(1));
    let name_end = clue.split(is_comma).next().and_then(|part| part.rsplit(['-', '–', '—']).next()).unwrap_or_default();
    let is_name = is_capitalised(name_end) && count_words(name_end) == 1;
    let word_count = count_words(word.split(", -").next().unwrap_or_default());
    // A title has a capital after its colon.
    let is_explained = word_count == 1
        || dialect.delimiter == Some(Delimiter::Colon) && !is_capitalised(clue)
        || count_words(clue) > word_count + 1;
    is_number(clue) || detect_script(word) != detect_script(clue) || is_explained && !is_name
}

/// Whether the two cells of `row` may be the halves of a Russian saying, where a dash stands for “is”.
pub(super) fn is_saying(row: &Row<'_>) -> bool {
    let halves = [row.get_cell(0), row.get_cell(1)];
    let is_cyrillic = halves.map(detect_script) == [Some(Script::Cyrillic); 2];
    is_cyrillic && halves.map(is_capitalised) == [true, false] && count_words(halves[0]) > 1
}

/// Whether `line` is three or more words with no punctuation between them.
pub(super) fn is_word_sequence(line: &str) -> bool {
    let is_word = |word: &str| word.chars().all(|c| c.is_alphabetic() || "-'’".contains(c)) && word != "-";
    line.split(' ').all(is_word) && line.split_whitespace().count() > 2
}

/// Returns a line that may hold several entries or cells, although no delimiter splits the lines.
pub(super) fn find_unsplit_line<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let strip_qualifier = |line: &&'a str| line.split(['(', '[', '#', '&', '<']).next().unwrap_or_default();
    let texts: Vec<&str> =
        lines.iter().map(strip_qualifier).map(|text| text.trim_matches(|c: char| !c.is_alphabetic())).collect();
    let has_comma = |text: &str| text.contains(is_comma) && count_words(text) <= 4 && !text.contains(", -");
    let has_sign =
        |text: &str| [Delimiter::AnySign, Delimiter::ScriptChange].iter().any(|sign| sign.split_once(text).is_some());
    let has_parts =
        |text: &str| lines.len() > 2 && !is_capitalised(text) && (count_words(text) > 1 || text.contains('-'));
    let checks = [(&has_comma as &dyn Fn(&str) -> bool, 1), (&has_sign, 30), (&has_parts, 90)];
    let (predicate, _) = checks.into_iter().find(|&(check, minimum)| compute_percentage(&texts, check) >= minimum)?;
    Some(lines[texts.iter().position(|text| predicate(text))?])
}
