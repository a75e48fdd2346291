//! Grids that have several entries in a row.

use super::profile::ColumnProfile;
use crate::words::read::grid::{MAX_COLUMNS, Row, Style};
use crate::words::read::values::count_words;
use crate::words::selection::is_same_label;

/// Returns the width of the tables in a header such as “Word, Clue, , Word, Clue”.
pub(super) fn find_header_period(header: &[String]) -> Option<usize> {
    let names: Vec<&str> = header.iter().take(MAX_COLUMNS).map(|name| name.as_str()).collect();
    let first = names.iter().position(|name| !name.is_empty())?;
    let period = 1 + names[first + 1..].iter().position(|name| is_same_label(name, names[first]))?;
    let is_periodic =
        names.iter().zip(&names[period..]).all(|(left, right)| right.is_empty() || is_same_label(left, right));
    Some(period).filter(|_| is_periodic && period > first.max(1))
}

/// Whether every cell of `body` is an entry: the rows are a wrapped list, or each column is a list of its own.
pub(super) fn is_word_grid(body: &[&Row<'_>], profiles: &[ColumnProfile<'_>], style: Style, has_header: bool) -> bool {
    let split_rows: Vec<&Row<'_>> = body.iter().copied().filter(|row| row.count_filled() > 1).collect();
    let (Some(first), false) = (split_rows.first(), matches!(style, Style::Pairs | Style::Cards)) else { return false };
    let has_one_script = split_rows.iter().filter(|row| row.has_one_script()).count() * 2 > split_rows.len();
    if body.len() == 1 || split_rows.len() == 1 && style == Style::Prose && first.count_filled() > 2 {
        return first.count_filled() > 2
            || style == Style::Prose
            || has_one_script && first.iter_filled().all(|cell| count_words(cell) == 1);
    }
    let is_ragged = split_rows.iter().any(|row| row.count_filled() != first.count_filled());
    let min_mean_width = if style == Style::Prose || has_header {
        2.5
    } else if is_ragged {
        3.0
    } else {
        5.0
    };
    let cell_count: usize = split_rows.iter().map(|row| row.count_filled()).sum();
    let is_sparse = |profile: &ColumnProfile<'_>| profile.values.len() * 4 < body.len();
    cell_count as f64 >= min_mean_width * split_rows.len() as f64
        && has_one_script
        && profiles.iter().all(|profile| is_sparse(profile) || profile.word_likeness >= 70 && !profile.is_repetitive())
}
