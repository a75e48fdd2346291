//! The rows of a delimited text.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use super::delimiter::{Delimiter, TAB};
use super::lines::{get_first_line, is_comment, is_line_break};
use crate::words::read::grid::{Row, RowKind, Style};
use crate::words::read::values::contains_any;
use crate::words::{MAX_ENTRIES, SkipReason};

/// How a text divides into rows and cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Dialect<'a> {
    pub style: Style,
    /// `None` if each row is one cell.
    pub delimiter: Option<Delimiter<'a>>,
    /// Whether only the first delimiter of a row counts, so that the second cell can contain anything.
    pub is_pair: bool,
    /// Whether a line that lacks the delimiter is split at [`Delimiter::AnySign`].
    pub accepts_other_signs: bool,
    /// Present if rows are not lines.
    pub row_separator: Option<Delimiter<'a>>,
}

pub(super) struct TextRows<'a> {
    text: &'a str,
    rest: &'a str,
    dialect: Dialect<'a>,
    /// Built for the first row that has a quote.
    csv_reader: Option<csv::Reader<Cursor<&'a [u8]>>>,
}

impl<'a> Iterator for TextRows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let is_first = self.rest.len() == self.text.len();
        self.rest = Some(self.rest.trim_start_matches(is_line_break)).filter(|rest| !rest.is_empty())?;
        if let Some(row_separator) = self.dialect.row_separator.filter(|_| !is_comment(self.rest)) {
            let card = self.read_card(row_separator);
            return Some(Row::new(card, RowKind::Data, self.split_cells(card, false)));
        }
        let line = get_first_line(self.rest);
        let row = if is_rule(line) {
            Row::from_line(line, RowKind::Declaration)
        } else if is_comment(line) {
            Row::from_line(line, RowKind::Skipped(SkipReason::Comment))
        } else {
            let is_title = is_first && ["\n\n", "\r\n\r\n"].iter().any(|gap| self.rest[line.len()..].starts_with(gap));
            let accepts_other_signs = self.dialect.accepts_other_signs && !is_title;
            let record = if line.contains('"') { self.read_csv_record() } else { None };
            record.unwrap_or_else(|| Row::new(line, RowKind::Data, self.split_cells(line, accepts_other_signs)))
        };
        self.rest = &self.rest[row.text.len()..];
        Some(row)
    }
}

impl<'a> TextRows<'a> {
    pub fn new(text: &'a str, dialect: Dialect<'a>) -> Self {
        Self { text, rest: text, dialect, csv_reader: None }
    }

    fn split_cells(&self, text: &'a str, accepts_other_signs: bool) -> Vec<Cow<'a, str>> {
        let Some(delimiter) = self.dialect.delimiter else { return vec![text.trim().into()] };
        if self.dialect.is_pair || accepts_other_signs && !text.contains('\t') {
            let mut delimiters = [TAB, delimiter].into_iter().chain(accepts_other_signs.then_some(Delimiter::AnySign));
            return match delimiters.find_map(|delimiter| delimiter.split_once(text)) {
                Some((word, clue)) => vec![word.trim().into(), clue.trim().into()],
                None => vec![text.trim().into()],
            };
        }
        let unquote = |cell: &'a str| cell.strip_prefix('"')?.strip_suffix('"').filter(|inner| !inner.contains('"'));
        let cells = delimiter.split(text).take(MAX_ENTRIES + 1).map(str::trim);
        cells.map(|cell| unquote(cell).map_or(cell, str::trim).into()).collect()
    }

    /// A piece that lacks the delimiter continues the previous card.
    fn read_card(&mut self, row_separator: Delimiter<'_>) -> &'a str {
        let (text, mut length) = (self.rest, 0);
        let has_delimiter = |piece| self.dialect.delimiter.is_none_or(|sign| sign.split_once(piece).is_some());
        while !self.rest.is_empty() {
            let (piece, after) = row_separator.split_once(self.rest).unwrap_or((self.rest, ""));
            if length > 0 && has_delimiter(piece.trim_start_matches(is_line_break)) {
                break;
            } else if !piece.trim().is_empty() {
                length = text.len() - self.rest.len() + piece.len();
            }
            self.rest = after;
        }
        &text[..length]
    }

    /// Reads the next row as a CSV record, unless its quotes are part of its text.
    fn read_csv_record(&mut self) -> Option<Row<'a>> {
        let delimiter = self.dialect.delimiter.unwrap_or(TAB).to_text();
        let (&[delimiter_byte], false) = (delimiter.as_bytes(), self.dialect.is_pair) else { return None };
        let reader = self.csv_reader.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter_byte).has_headers(false).flexible(true).buffer_capacity(256);
            builder.from_reader(Cursor::new(self.text.as_bytes()))
        });
        reader.seek_raw(SeekFrom::Start((self.text.len() - self.rest.len()) as u64), csv::Position::new()).ok()?;
        let record = reader.records().next()?.ok()?;
        // csv accepts a stray quote, which would swallow the rows after it, so the record must reproduce its source.
        let (mut source, mut has_quoted_cell, mut has_leading_space) = (String::new(), false, false);
        for (index, cell) in record.iter().enumerate() {
            source += if index > 0 { delimiter } else { "" };
            let is_quoted = self.rest.get(source.len()..)?.starts_with('"');
            source += &if is_quoted { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() };
            has_quoted_cell |= is_quoted;
            has_leading_space |= !is_quoted && cell.starts_with(' ');
        }
        let is_valid = has_quoted_cell && !has_leading_space && (self.dialect.delimiter.is_some() || record.len() == 1);
        let cells = record.iter().map(|cell| cell.trim().to_owned().into()).collect();
        (is_valid && self.rest.starts_with(&source)).then(|| Row::new(&self.rest[..source.len()], RowKind::Data, cells))
    }
}

/// Whether `line` is a horizontal rule, such as the one under the header of a Markdown table.
fn is_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"-=+|: ".contains(&byte)) && contains_any(line, &["--", "==", ":-", "| - |", "|-|"])
}
