//! The grid: the output of a container, and the input of role detection.

use std::borrow::Cow;

use super::values::detect_script;
use crate::words::{Column, Layout, Role, SkipReason, Warning};

/// The maximum number of columns that are named in a report, and that can have a role.
pub(super) const MAX_COLUMNS: usize = 256;

/// A stream of the rows that have a non-empty cell, with their line numbers.
pub(super) struct Grid<'a> {
    /// The text that the rows are slices of.
    pub text: &'a str,
    /// Its columns can grow while rows are read.
    pub format: Format,
    rows: Box<dyn Iterator<Item = Row<'a>> + Send + 'a>,
    /// The byte offset and the line number of the end of the last row.
    end: (usize, usize),
}

impl<'a> Grid<'a> {
    pub fn new(text: &'a str, rows: impl Iterator<Item = Row<'a>> + Send + 'a, format: Format) -> Self {
        Self { text, format, rows: Box::new(rows.fuse()), end: (0, 1) }
    }

    /// Advances to `offset`, unless that precedes the current position, and returns the line number.
    fn advance_to(&mut self, offset: usize) -> usize {
        let offset = offset.max(self.end.0);
        self.end = (offset, self.end.1 + count_line_breaks(&self.text[self.end.0..offset]));
        self.end.1
    }
}

impl<'a> Iterator for Grid<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut row = self.rows.find(|row| {
            self.format.columns.extend_from_slice(&row.new_columns);
            row.iter_filled().next().is_some()
        })?;
        let (start, (previous_offset, previous_line)) = (get_offset(self.text, row.text), self.end);
        row.line = self.advance_to(start);
        row.starts_block = previous_offset == 0 || row.line > previous_line + 1;
        self.advance_to(start + row.text.len());
        Some(row)
    }
}

/// The properties of a grid that its container determines.
#[derive(Clone, Default)]
pub(super) struct Format {
    pub style: Style,
    /// Present if the file declares its layout.
    pub layout: Option<Layout>,
    pub separator: Option<String>,
    pub row_separator: Option<String>,
    pub columns: Vec<DeclaredColumn>,
    pub bases: Vec<Column>,
    pub base: Option<usize>,
    pub warning: Option<Warning>,
}

impl Format {
    pub fn has_declared_columns(&self) -> bool {
        self.columns.iter().any(|column| !column.name.is_empty() || column.role.is_some())
    }
}

/// The origin of a grid's cell boundaries.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Style {
    /// No delimiter: each row is one cell.
    #[default]
    Lines,
    /// A delimiter that a program writes, as in CSV.
    Delimited,
    /// Punctuation that a person types between words.
    Prose,
    /// A sign that a person types between a word and its clue.
    Pairs,
    /// The sides of flash cards.
    Cards,
    /// The fields of JSON or hunspell records.
    Records,
}

impl Style {
    /// Whether rows can be titles, headings or totals.
    pub fn has_free_rows(self) -> bool {
        !matches!(self, Self::Cards | Self::Records)
    }
}

/// A column that the file names outside its rows.
#[derive(Clone, Default)]
pub(super) struct DeclaredColumn {
    pub name: String,
    /// [`Role::Topic`] if it labels groups of rows, or [`Role::Unused`] if it is internal to the format.
    pub role: Option<Role>,
}

/// What the syntax of the container says about a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowKind {
    Data,
    /// The name of the group of rows that follows.
    Heading,
    /// A directive such as `#separator:tab`, or the rule under a Markdown header.
    Declaration,
    Skipped(SkipReason),
}

pub(super) struct Row<'a> {
    /// The 1-based number of its first line.
    pub line: usize,
    /// Its source: a slice of the text that is being read.
    pub text: &'a str,
    pub kind: RowKind,
    /// Whether it is the first row, or follows a blank line.
    pub starts_block: bool,
    /// Trimmed cell values.
    pub cells: Vec<Cow<'a, str>>,
    /// The columns that this row adds to the format.
    pub new_columns: Vec<DeclaredColumn>,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, kind: RowKind, cells: Vec<Cow<'a, str>>) -> Self {
        Self { line: 0, text, kind, starts_block: false, cells, new_columns: Vec::new() }
    }

    /// Creates a row whose only cell is `line`.
    pub fn from_line(line: &'a str, kind: RowKind) -> Self {
        Self::new(line, kind, vec![line.trim().into()])
    }

    pub fn get_cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn iter_filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    pub fn count_filled(&self) -> usize {
        self.iter_filled().count()
    }

    pub fn get_first_filled(&self) -> &str {
        self.iter_filled().next().unwrap_or_default()
    }

    /// Whether all cells start in one script.
    pub fn has_one_script(&self) -> bool {
        let script = detect_script(self.get_first_filled());
        self.iter_filled().take(MAX_COLUMNS).all(|cell| detect_script(cell) == script)
    }

    /// Returns the number of columns up to the last non-empty cell.
    pub fn get_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |index| index + 1)
    }
}

/// Returns the most frequent of `values` and its count. The largest value wins a tie.
pub(super) fn find_mode(values: impl Iterator<Item = usize>) -> (usize, usize) {
    let mut counts = [0; MAX_COLUMNS + 1];
    values.for_each(|value| counts[value.min(MAX_COLUMNS)] += 1);
    counts.into_iter().enumerate().max_by_key(|&(_, count)| count).filter(|mode| mode.1 > 0).unwrap_or_default()
}

/// Counts CR LF as one line break.
pub(super) fn count_line_breaks(text: &str) -> usize {
    let [line_feeds, returns] = [b'\n', b'\r'].map(|sign| text.bytes().filter(|&byte| byte == sign).count());
    line_feeds + returns
        - if returns > 0 { text.as_bytes().windows(2).filter(|pair| pair == b"\r\n").count() } else { 0 }
}

/// Returns the byte offset of `part`, which must be a slice of `text`.
pub(super) fn get_offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
