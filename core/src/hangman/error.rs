use crate::RangeError;
use crate::explain::impl_explain;
use crate::words::MAX_ENTRY_LENGTH;

/// The error of a hangman call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HangmanError {
    /// The dictionary has no entries.
    EmptyDictionary,
    /// The dictionary has more than 30,000 distinct letters, or its index would exceed 600 MB.
    TooLarge,
    /// The pattern has no letter and no blank.
    EmptyPattern,
    /// The pattern contains a character that is not a letter, a blank or a separator.
    BadPattern(char),
    /// The misses contain a character that is not a letter.
    BadMiss(char),
    /// A letter is in the pattern and among the misses.
    RevealedAndMissed(char),
    /// A letter's script differs from the dictionary's.
    ForeignLetter(char),
    /// A word or a pattern exceeds the maximum entry length.
    TooLong,
    /// The word to guess has no letter.
    NoLetters,
    /// The dictionary has no word of this length.
    NoSuchLength(usize),
    /// No entry has this topic.
    NoSuchTopic(String),
    /// Every entry is flagged as offensive.
    NoHostWords,
    /// A numeric option is outside its range.
    OutOfRange(RangeError),
    /// The value is not a saved game of hangman.
    NotASave,
    /// The game was saved by a later release.
    LaterVersion {
        /// The format version of the save.
        version: u32,
    },
    /// A saved move is illegal.
    DamagedSave {
        /// The 1-based number of the move.
        move_number: usize,
    },
    /// Allocating the index failed.
    OutOfMemory,
}

impl std::error::Error for HangmanError {}

impl From<RangeError> for HangmanError {
    fn from(error: RangeError) -> Self {
        Self::OutOfRange(error)
    }
}

impl_explain!(HangmanError {
    Self::EmptyDictionary => "empty-dictionary.hangman",
    Self::TooLarge => "too-large.index",
    Self::OutOfMemory => "out-of-memory",
    Self::EmptyPattern => "bad-pattern.empty",
    Self::BadPattern(character) => "bad-pattern.hangman" (character),
    Self::BadMiss(character) => "bad-misses" (character),
    Self::RevealedAndMissed(letter) => "revealed-and-missed" (letter),
    Self::ForeignLetter(letter) => "foreign-letter" (letter),
    Self::TooLong => "too-long.word" (max = MAX_ENTRY_LENGTH),
    Self::NoLetters => "no-letters.word",
    Self::NoSuchLength(length) => "no-such-length" (length),
    Self::NoSuchTopic(topic) => "no-such-topic" (topic),
    Self::NoHostWords => "no-host-words",
    Self::OutOfRange(RangeError { path, min, max, actual }) => "bad-option" (path, expected = "range", min, max, actual),
    Self::NotASave => "bad-save.hangman",
    Self::LaterVersion { version } => "later-version.game" (version),
    Self::DamagedSave { move_number } => "bad-save.move" (moveNumber = move_number),
});
