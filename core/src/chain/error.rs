use crate::RangeError;
use crate::explain::impl_explain;

/// The error of a word-chain call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChainError {
    /// The dictionary has no entries.
    EmptyDictionary,
    /// The filters and skipped letters exclude every entry.
    NothingToPlay,
    /// No entry starts or ends with `text`.
    UnknownLetter {
        /// The input text.
        text: String,
    },
    /// `text` has no letter that the next word could start with.
    NoLetter {
        /// The input text.
        text: String,
    },
    /// A numeric option is outside its range.
    OutOfRange(RangeError),
    /// The value is not a saved game of word chain.
    NotASave,
    /// The game was saved by a later release.
    LaterVersion {
        /// The format version of the save.
        version: u32,
    },
    /// The saved rules or options are invalid for this dictionary.
    IncompatibleSave,
    /// A saved move is illegal.
    DamagedSave {
        /// The 1-based number of the move.
        move_number: usize,
    },
}

impl std::error::Error for ChainError {}

impl From<RangeError> for ChainError {
    fn from(error: RangeError) -> Self {
        Self::OutOfRange(error)
    }
}

impl_explain!(ChainError {
    Self::EmptyDictionary => "empty-dictionary.chain",
    Self::NothingToPlay => "nothing-to-play",
    Self::UnknownLetter { text } => "unknown-letter" (text),
    Self::NoLetter { text } => "no-letter" (text),
    Self::OutOfRange(RangeError { path, min, max, actual }) => "bad-option" (path, expected = "range", min, max, actual),
    Self::NotASave => "bad-save.chain",
    Self::LaterVersion { version } => "later-version.game" (version),
    Self::IncompatibleSave => "bad-save.settings",
    Self::DamagedSave { move_number } => "bad-save.move" (moveNumber = move_number),
});
