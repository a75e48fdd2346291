//! Warnings about ambiguities in a parsed list.

use serde::{Deserialize, Serialize};

use crate::explain::{impl_explain, to_excerpt};

/// An ambiguous decision of the parser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Warning {
    /// The category of the warning.
    pub code: WarningCode,
    /// An excerpt of the input under the chosen interpretation.
    pub text: String,
    /// An excerpt under the alternative interpretation; empty if there is none.
    pub alternative: String,
}

/// The category of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum WarningCode {
    /// The file is not Unicode, and has too few non-ASCII words to detect its encoding reliably.
    #[serde(rename = "ambiguous-encoding")]
    Encoding,
    /// The text appears to have been decoded with the wrong encoding.
    #[serde(rename = "garbled")]
    Garbled,
    /// Another column scores almost as high as the selected one.
    #[serde(rename = "ambiguous-column")]
    Column,
    /// The first row was treated as a header, but may be an entry.
    #[serde(rename = "maybe-entry")]
    MaybeEntry,
    /// The first row was treated as an entry, but may be a header.
    #[serde(rename = "maybe-header")]
    MaybeHeader,
    /// A line was split into entries, but may be one entry or a row of a table.
    #[serde(rename = "line-split")]
    LineSplit,
    /// A line was read as one entry, but may contain several entries or cells.
    #[serde(rename = "line-kept")]
    LineKept,
    /// A row has more cells than the others, so its cells may have shifted.
    #[serde(rename = "uneven-rows")]
    UnevenRows,
    /// A large fraction of the lines produced no entry.
    #[serde(rename = "many-skipped")]
    ManySkipped,
    /// Many entries look like sentences, addresses or code.
    #[serde(rename = "not-words")]
    NotWords,
    /// Nearly every line repeated an earlier entry.
    #[serde(rename = "many-repeats")]
    ManyRepeats,
    /// A country was not recognised, and is stored verbatim.
    #[serde(rename = "unknown-country")]
    UnknownCountry,
    /// A population is not a valid count, and was omitted.
    #[serde(rename = "bad-population")]
    BadPopulation,
    /// A latitude and a longitude are not in decimal degrees, and were omitted.
    #[serde(rename = "bad-position")]
    BadPosition,
    /// The file has several name bases, and all were read.
    #[serde(rename = "several-bases")]
    SeveralBases,
    /// The workbook has several sheets with values, and only the first was read.
    #[serde(rename = "several-sheets")]
    SeveralSheets,
}

impl WarningCode {
    /// Whether the warning concerns the reading of the whole file, rather than one invalid detail.
    pub fn is_ambiguity(self) -> bool {
        !matches!(self, Self::UnknownCountry | Self::BadPopulation | Self::BadPosition)
    }
}

impl Warning {
    #[inline(never)]
    pub(super) fn new(code: WarningCode, text: &str, alternative: &str) -> Self {
        Self { code, text: to_excerpt(text), alternative: to_excerpt(alternative) }
    }
}

impl_explain!(Warning {
    Self { code: WarningCode::Encoding, text, .. } => "ambiguous-encoding" (text),
    Self { code: WarningCode::Garbled, text, .. } => "garbled" (text),
    Self { code: WarningCode::Column, text, alternative } => "ambiguous-column" (text, alternative),
    Self { code: WarningCode::MaybeEntry, text, .. } => "maybe-entry" (text),
    Self { code: WarningCode::MaybeHeader, text, .. } => "maybe-header" (text),
    Self { code: WarningCode::LineSplit, text, .. } => "line-split" (text),
    Self { code: WarningCode::LineKept, text, .. } => "line-kept" (text),
    Self { code: WarningCode::UnevenRows, text, .. } => "uneven-rows" (text),
    Self { code: WarningCode::ManySkipped, text, .. } => "many-skipped" (text),
    Self { code: WarningCode::NotWords, text, .. } => "not-words" (text),
    Self { code: WarningCode::ManyRepeats, text, .. } => "many-repeats" (text),
    Self { code: WarningCode::UnknownCountry, text, .. } => "unknown-country" (text),
    Self { code: WarningCode::BadPopulation, text, .. } => "bad-population" (text),
    Self { code: WarningCode::BadPosition, text, .. } => "bad-position" (text),
    Self { code: WarningCode::SeveralBases, text, alternative } => "several-bases" (text, alternative),
    Self { code: WarningCode::SeveralSheets, text, alternative } => "several-sheets" (text, alternative),
});
