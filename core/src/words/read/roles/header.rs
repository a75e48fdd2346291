//! The preamble of a grid: its titles and its header.

use crate::words::read::grid::{Format, MAX_COLUMNS, Row, RowKind, Style, find_mode};
use crate::words::read::values::{
    Label, classify_label, compute_percentage, count_words, detect_script, find_country_code, is_capitalised, is_code,
    is_group_label, is_number, is_placeholder, strip_list_marker,
};
use crate::words::selection::is_same_label;
use crate::words::{ColumnChoice, ParseOptions, Role, Script, Warning, WarningCode};

/// A header is searched for in this many rows.
const MAX_PREAMBLE_ROWS: usize = 12;
const MAX_TITLES: usize = 4;
/// A row is compared with this many rows below it.
const CONTRAST_ROWS: usize = 40;

#[derive(Default)]
pub(super) struct Preamble {
    /// Empty if there is no header.
    pub header: Vec<String>,
    /// The number of data rows above the body.
    pub row_count: usize,
    /// Whether the header has a known column name.
    pub has_known_names: bool,
    pub warning: Option<Warning>,
}

/// How strongly a row's cells indicate a header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// The row is read as an entry, with a warning.
    Weak,
    /// The row is read as a header, with a warning.
    Probable,
    Certain,
}

/// Whether `row` is the header of a Markdown table.
pub(super) fn is_above_rule(row: &Row<'_>, next: Option<&Row<'_>>) -> bool {
    row.cells.len() > 1
        && next.is_some_and(|next| next.kind == RowKind::Declaration && next.text.contains('|') && !next.starts_block)
}

fn list_labels(row: &Row<'_>) -> Vec<Label> {
    row.iter_filled().take(MAX_COLUMNS).filter_map(classify_label).collect()
}

/// `rows` are the data rows of `sample`. With `has_groups`, the option `header` may refer to the groups' headings.
pub(super) fn find_preamble(
    sample: &[Row<'_>],
    rows: &[&Row<'_>],
    format: &Format,
    options: &ParseOptions,
    has_groups: bool,
) -> Preamble {
    // Among records, only tuples can have a header.
    let has_tuples =
        !format.has_declared_columns() && format.bases.is_empty() && rows.iter().any(|row| row.cells.len() > 1);
    if options.header == Some(false) || rows.is_empty() || format.style == Style::Records && !has_tuples {
        return Preamble::default();
    }
    let select_header = |index: usize, warning| {
        let header = rows[index].cells.iter().map(|cell| cell.to_string()).collect();
        Preamble { header, row_count: index + 1, has_known_names: !list_labels(rows[index]).is_empty(), warning }
    };
    let is_named =
        |choice: &ColumnChoice, cell: &str| matches!(choice, ColumnChoice::Name(name) if is_same_label(name, cell));
    let is_chosen_name = |cell: &str| options.iter_column_choices().any(|choice| is_named(choice, cell));
    let ruled_line = sample.windows(2).find(|pair| is_above_rule(&pair[0], pair.get(1))).map(|pair| pair[0].line);
    let preamble_limit = rows.len().min(MAX_PREAMBLE_ROWS);
    if let Some(index) = rows[..preamble_limit]
        .iter()
        .position(|row| Some(row.line) == ruled_line || row.iter_filled().any(is_chosen_name))
    {
        return select_header(index, None);
    }

    let (filled_count, _) = find_mode(rows.iter().map(|row| row.count_filled()));
    let title_count = if format.style.has_free_rows() { count_titles(rows, filled_count) } else { 0 };
    let is_full = |index: &usize| {
        rows[*index].count_filled() >= filled_count.min(2) && rows[*index].count_filled() * 2 > filled_count
    };
    let first_full =
        (title_count..preamble_limit).find(is_full).filter(|_| format.style != Style::Cards).unwrap_or(title_count);
    let rank = |&index: &usize| {
        (rate_header(&rows[index..], format.style), list_labels(rows[index]).len(), usize::MAX - index)
    };
    // Notes and group names can precede the header, which then differs from them in shape.
    let is_later_header = |&index: &usize| {
        let is_apart = rows[index].starts_block || rows[index - 1].count_filled() < rows[index].count_filled();
        is_apart && filled_count > 1 && matches!(rank(&index), (Evidence::Certain, 1.., _))
    };
    let later_indexes = (first_full + 1..preamble_limit).filter(is_full).filter(is_later_header);
    let index = later_indexes.chain([first_full]).max_by_key(rank).unwrap_or(first_full);
    let warn = |code, text| Some(Warning::new(code, text, "")).filter(|_| options.header.is_none());
    let select_titles = |warning| Preamble { row_count: title_count, warning, ..Preamble::default() };
    let is_title_uncertain =
        title_count > 0 && !rows[title_count].starts_block && strip_list_marker(rows[title_count].text).is_none();
    match rank(&index).0 {
        Evidence::Certain => select_header(index, None),
        Evidence::Probable => select_header(index, warn(WarningCode::MaybeEntry, rows[index].text)),
        _ if options.header == Some(true) && !has_groups => select_header(index, None),
        _ if is_title_uncertain => select_titles(warn(WarningCode::MaybeEntry, rows[title_count - 1].text)),
        Evidence::Weak => select_titles(warn(WarningCode::MaybeHeader, rows[index].get_first_filled())),
        Evidence::None => select_titles(None),
    }
}

/// Counts the leading rows that differ in shape from the rows below. Most rows have `filled_count` values.
fn count_titles(rows: &[&Row<'_>], filled_count: usize) -> usize {
    let is_item = |row: &&Row<'_>| strip_list_marker(row.text.trim_start()).is_some();
    let is_title_count = |&count: &usize| {
        let (titles, body) = rows.split_at(count);
        let has_majority = |predicate: &dyn Fn(&&Row<'_>) -> bool| {
            body.iter().filter(|row| predicate(row)).count() * 3 >= body.len() * 2
        };
        if !titles.iter().any(is_item) && is_item(&body[0]) && has_majority(&is_item) {
            return body.len() > 1;
        }
        let are_phrases =
            titles.iter().all(|row| count_words(row.text) > 1 && is_capitalised(row.text) || row.text.contains(':'));
        let is_apart =
            body[0].starts_block && body.len() > 2 * count && !body[1..].iter().take(3).any(|row| row.starts_block);
        let is_above_table = filled_count > 1
            && body[0].count_filled() > 1
            && (is_apart || are_phrases && has_majority(&|row| row.count_filled() > 1));
        let is_above_words = is_apart && are_phrases && has_majority(&|row| count_words(row.text) <= 2);
        titles.iter().all(|row| row.count_filled() == 1) && (is_above_table || is_above_words)
    };
    (1..rows.len().min(MAX_TITLES + 1)).find(is_title_count).unwrap_or(0)
}

/// The differences between a row and the rows below it, in any column.
#[derive(Default)]
struct Contrast {
    /// Text above numbers or codes.
    in_type: bool,
    /// A capital above lowercase values.
    in_case: bool,
    in_script: bool,
    /// A number above numbers, a code above codes, a country, or the value of every row.
    is_like_data: bool,
}

fn measure_contrast(row: &Row<'_>, below: &[&Row<'_>]) -> Contrast {
    let mut contrast = Contrast::default();
    for (column, cell) in row.cells.iter().enumerate().take(MAX_COLUMNS).filter(|(_, cell)| !is_placeholder(cell)) {
        let values = below.iter().take(CONTRAST_ROWS).map(|row| row.get_cell(column));
        let values: Vec<&str> = values.filter(|value| !is_placeholder(value)).collect();
        let has_all =
            |predicate: &dyn Fn(&str) -> bool| values.len() > 2 && compute_percentage(&values, predicate) >= 90;
        let is_label = classify_label(cell).is_some();
        if compute_percentage(&values, &|value| is_number(value) || is_code(value)) > 75 {
            // A letter can name a column of numbers.
            contrast.is_like_data |= is_number(cell) || is_code(cell) && !is_label && is_code(values[0]);
            contrast.in_type |= !is_number(cell) && !is_code(cell) && (is_label || values.len() > 1);
        }
        let is_country = column > 0 && cell.len() > 3 && find_country_code(cell).is_some();
        contrast.is_like_data |= is_country || has_all(&|value| value == cell);
        contrast.in_case |= is_capitalised(cell) && has_all(&|value| value.starts_with(char::is_lowercase));
        let script = detect_script(cell);
        contrast.in_script |= (is_label || script == Some(Script::Latin))
            && has_all(&|value| ![script, None].contains(&detect_script(value)));
    }
    contrast
}

/// Rates the first of `rows` as a header: by its vocabulary, and by its contrast with the rows below.
fn rate_header(rows: &[&Row<'_>], style: Style) -> Evidence {
    let Some((row, below)) = rows.split_first() else { return Evidence::None };
    let (labels, contrast, filled_count) = (list_labels(row), measure_contrast(row, below), row.count_filled());
    // “city - город” is a word and its translation, but “Spanish, English” and “name_en, name_ru” are headers.
    let is_translation = matches!(labels[..], [first, second] if first == second && first != Label::Language)
        && filled_count == 2
        && !row.text.contains('_');
    let has_names = labels.len() > 1 && labels.len() * 2 > filled_count && !is_translation
        || row.iter_filled().filter(|cell| is_group_label(cell)).count() > 1;
    let has_long_name =
        !is_translation && row.iter_filled().any(|cell| cell.len() > 3 && classify_label(cell).is_some());
    let has_contrast = contrast.in_case || contrast.in_script;
    let are_capitalised = row.iter_filled().all(is_capitalised);
    match style {
        Style::Lines => match labels[..] {
            [Label::Role(Role::Word | Role::Country) | Label::Name] if !below.is_empty() => Evidence::Probable,
            [_] if contrast.in_script => Evidence::Probable,
            _ => Evidence::None,
        },
        // No program writes a header or a title above cards, but someone who edits the file can add one.
        Style::Cards if has_names || row.cells.len() == 1 && count_titles(rows, 2) > 0 => Evidence::Weak,
        Style::Cards => Evidence::None,
        _ if has_names && (labels.len() == filled_count || !below.is_empty()) => Evidence::Certain,
        _ if contrast.is_like_data || below.is_empty() => Evidence::None,
        _ if contrast.in_type && (style != Style::Pairs || !labels.is_empty()) => Evidence::Certain,
        _ if !labels.is_empty() && !is_translation && has_contrast => Evidence::Certain,
        Style::Pairs | Style::Prose => Evidence::None,
        _ if labels.len() > 2 => Evidence::Certain,
        _ if row.iter_filled().any(|cell| count_words(cell) > 3) => Evidence::None,
        _ if has_long_name || contrast.in_script || contrast.in_case && are_capitalised => Evidence::Probable,
        _ if !labels.is_empty() || are_capitalised && row.has_one_script() => Evidence::Weak,
        _ => Evidence::None,
    }
}
