use serde::{Deserialize, Serialize};

use super::{CellCounts, Column, GridRow, Layout, Warning};
use crate::explain::impl_explain;

/// The result of parsing a list: the detected format, the skipped lines and the warnings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// The number of lines that repeated an earlier entry's key.
    pub duplicates: usize,
    /// The lines that produced no entry, excluding blank lines.
    pub skipped: Vec<SkippedLine>,
    /// The ambiguous decisions of the parser. Show them to the user.
    pub warnings: Vec<Warning>,
    /// The lowercase WHATWG name of the encoding, if the list was read from a text file.
    pub encoding: Option<String>,
    /// The layout of the entries, if the list was parsed.
    pub layout: Option<Layout>,
    /// The delimiter between cells or entries.
    pub separator: Option<String>,
    /// The row delimiter, if it is not a line break.
    pub row_separator: Option<String>,
    /// Whether the first row was treated as a header.
    pub header: bool,
    /// The columns of a table, or the fields of a JSON file.
    pub columns: Vec<Column>,
    /// The index in `columns` of the word column.
    pub column: Option<usize>,
    /// The index in `columns` of the clue column.
    pub clue_column: Option<usize>,
    /// The index in `columns` of the topic column.
    pub topic_column: Option<usize>,
    /// The index in `columns` of the country column.
    pub country_column: Option<usize>,
    /// The index in `columns` of the population column.
    pub population_column: Option<usize>,
    /// The file's name bases, if any, each with its first few names.
    pub bases: Vec<Column>,
    /// The index in `bases` of the selected base, or `None` if all were read.
    pub base: Option<usize>,
    /// The names of a workbook's sheets.
    pub sheets: Vec<String>,
    /// The index in `sheets` of the sheet that was read.
    pub sheet: Option<usize>,
    /// The outcomes of all non-empty cells.
    pub cells: CellCounts,
    /// The first 200 non-blank rows, with the outcome of each cell. It is empty for a list in Bukva's own format.
    pub grid: Vec<GridRow>,
}

/// A line that produced no entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SkippedLine {
    /// The 1-based line number.
    pub line: usize,
    /// Its text, cut to 200 characters.
    pub text: String,
    /// The reason that the line was skipped.
    pub reason: SkipReason,
}

/// The reason that a text is not a valid entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SkipReason {
    /// The text has no letters outside brackets.
    NoLetters,
    /// The name of a settlement starts with a digit.
    BadStart,
    /// The name of a settlement ends with a digit.
    BadEnd,
    /// It is longer than 200 characters.
    TooLong,
    /// The text contains control characters or undecodable bytes.
    Unreadable,
    /// The line is a title, a header or a total.
    Title,
    /// The line is a comment.
    Comment,
    /// The row's cell in the selected column is empty.
    EmptyCell,
    /// A field of a JSON file that describes its list, such as a title or a setting.
    OtherField,
}

impl std::error::Error for SkipReason {}

impl_explain!(SkipReason {
    Self::NoLetters => "no-letters.line",
    Self::BadStart => "bad-start.line",
    Self::BadEnd => "bad-end.line",
    Self::TooLong => "too-long.line" (max = super::MAX_ENTRY_LENGTH),
    Self::Unreadable => "unreadable.line",
    Self::Title => "title.line",
    Self::Comment => "comment.line",
    Self::EmptyCell => "empty-cell.line",
    Self::OtherField => "other-field.line",
});
