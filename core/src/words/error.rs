use super::FileKind;
use crate::explain::impl_explain;

/// The error of reading a word list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListError {
    /// The list has more than 2,000,000 entries.
    TooManyEntries,
    /// The text does not start with the header line of the stored format.
    NotAList,
    /// The list was written by a later release.
    LaterVersion {
        /// The format version of the list.
        version: u32,
    },
    /// A cell of a stored list has an invalid value for its column.
    Damaged {
        /// The 1-based line number.
        line: usize,
        /// The column's name.
        column: &'static str,
    },
    /// The file is larger than 50 MB.
    TooLarge,
    /// The file is not plain text.
    NotText {
        /// The detected file type.
        kind: FileKind,
    },
    /// The `encoding` option is not a known label.
    UnknownEncoding {
        /// The value of the option.
        label: String,
    },
    /// A column option matches no column of the file.
    NoSuchColumn {
        /// The name or index in the option.
        column: String,
        /// The indexes and names of the file's columns.
        available: String,
    },
    /// The `base` option matches no name base of the file.
    NoSuchBase {
        /// The name or index in the option.
        base: String,
        /// The indexes and names of the file's bases.
        available: String,
    },
    /// The `sheet` option matches no sheet of the file.
    NoSuchSheet {
        /// The name or index in the option.
        sheet: String,
        /// The indexes and names of the file's sheets.
        available: String,
    },
    /// The workbook is corrupt or encrypted, or is not .xlsx, .xls or .ods.
    BadWorkbook,
    /// The workbook unpacks to more than 200 MB, has a sheet of more than 50 MB of text, or is an .xls or .ods file that
    /// spans more than 4,000,000 cells.
    WorkbookTooLarge,
    /// The `separator` option contains a line break or a double quote.
    BadSeparator,
    /// The file starts as JSON, but has a syntax error.
    BadJson {
        /// The 1-based line number.
        line: usize,
    },
}

impl std::error::Error for ListError {}

impl_explain!(ListError {
    Self::TooManyEntries => "too-many-entries",
    Self::NotAList => "not-a-list",
    Self::LaterVersion { version } => "later-version.list" (version),
    Self::Damaged { line, column } => "damaged-list" (line, column),
    Self::TooLarge => "too-large.file",
    Self::NotText { kind: FileKind::Workbook } => "not-text.workbook",
    Self::NotText { kind: FileKind::Document } => "not-text.document",
    Self::NotText { kind: FileKind::Pdf } => "not-text.pdf",
    Self::NotText { kind: FileKind::Archive } => "not-text.archive",
    Self::NotText { kind: FileKind::Image } => "not-text.image",
    Self::NotText { kind: FileKind::Markup } => "not-text.markup",
    Self::NotText { kind: FileKind::Code } => "not-text.code",
    Self::NotText { kind: FileKind::Other } => "not-text.other",
    Self::UnknownEncoding { label } => "unknown-encoding" (label),
    Self::NoSuchColumn { column, available } => "no-such-column" (column, available),
    Self::NoSuchSheet { sheet, available } => "no-such-sheet" (sheet, available),
    Self::BadWorkbook => "bad-workbook",
    Self::WorkbookTooLarge => "too-large.workbook",
    Self::NoSuchBase { base, available } => "no-such-base" (base, available),
    Self::BadSeparator => "bad-separator",
    Self::BadJson { line } => "bad-json" (line),
});
