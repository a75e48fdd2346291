//! Statistics of a column's first values.

use super::SAMPLE_ROWS;
use crate::words::read::grid::{Format, MAX_COLUMNS, Row};
use crate::words::read::values::{
    Label, compute_percentage, count_distinct, detect_script, is_code, is_number, is_placeholder, is_technical,
    rank_header,
};
use crate::words::{Role, Script};

/// The bytes of a value that are examined.
const MAX_VALUE_BYTES: usize = 300;

pub(super) struct ColumnProfile<'a> {
    pub name: &'a str,
    /// The meaning of `name`.
    pub label: Option<Label>,
    /// The rank of `name` among the headers of its meaning: lower is better.
    pub label_rank: usize,
    pub declared_role: Option<Role>,
    pub values: Vec<&'a str>,
    pub distinct_count: usize,
    /// From 0 to 100: how much the values resemble entries.
    pub word_likeness: usize,
}

/// Profiles the columns of one `period` of `body`. There is at least one.
pub(super) fn profile_columns<'a>(
    body: &[&'a Row<'_>],
    header: &'a [String],
    format: &'a Format,
    period: usize,
) -> Vec<ColumnProfile<'a>> {
    let width = body.iter().map(|row| row.get_width()).fold(header.len().max(format.columns.len()), usize::max);
    let profile_column = |index: usize| {
        let declared = format.columns.get(index);
        let name = header.get(index).or(declared.map(|column| &column.name)).map_or("", |name| name);
        let cells = body.iter().flat_map(|row| row.cells.iter().skip(index).step_by(period));
        let values = cells.filter(|cell| !is_placeholder(cell)).take(SAMPLE_ROWS);
        let values: Vec<&str> = values.map(|cell| &cell[..cell.floor_char_boundary(MAX_VALUE_BYTES)]).collect();
        let (label, label_rank) = rank_header(name).unzip();
        ColumnProfile {
            name,
            label,
            label_rank: label_rank.unwrap_or_default(),
            declared_role: declared.and_then(|column| column.role),
            distinct_count: count_distinct(&values),
            word_likeness: values.iter().map(|value| rate_word(value)).sum::<usize>() / values.len().max(1),
            values,
        }
    };
    (0..period.min(width).clamp(1, MAX_COLUMNS)).map(profile_column).collect()
}

impl ColumnProfile<'_> {
    /// Whether each value occurs once, in at most half of `row_count` rows.
    pub fn has_merged_cells(&self, row_count: usize) -> bool {
        !self.values.is_empty() && self.distinct_count == self.values.len() && self.values.len() * 2 <= row_count
    }

    pub fn is_repetitive(&self) -> bool {
        self.distinct_count * 4 <= self.values.len() * 3
    }

    pub fn compute_percentage(&self, predicate: &dyn Fn(&str) -> bool) -> usize {
        compute_percentage(&self.values, predicate)
    }

    pub fn is_text(&self) -> bool {
        let is_text = |value: &str| {
            value.contains(char::is_alphabetic) && !is_code(value) && !is_number(value) && !is_technical(value)
        };
        self.compute_percentage(&is_text) > 50
    }

    pub fn detect_script(&self) -> Option<Script> {
        self.values.iter().take(3).filter_map(|value| detect_script(value)).next_back()
    }
}

/// Rates from 0 to 100 how much `value` resembles an entry.
fn rate_word(value: &str) -> usize {
    let text = value.lines().next().unwrap_or_default().trim_start_matches(|c: char| !c.is_alphabetic());
    // Only the first of several forms counts, without a label before it or a qualifier after it.
    let text =
        text.split(['(', '[', '/']).next().and_then(|text| text.rsplit(": ").next()).unwrap_or_default().trim_end();
    match text.split_whitespace().count() {
        0 => 0,
        _ if is_number(value) || is_technical(value) => 0,
        _ if is_code(value) || text.len() == 1 || value.starts_with(['/', '[']) => 30,
        word_count if word_count > 3 || text.contains(['。', '、', '，']) => 40,
        _ if text.contains(|c: char| c.is_numeric() || "@_;:,".contains(c)) => 60,
        _ => 100,
    }
}
