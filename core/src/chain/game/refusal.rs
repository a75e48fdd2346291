use serde::Serialize;

use super::table::MAX_NAME_LENGTH;
use crate::explain::impl_explain;

/// The reason that a move is rejected. The game state is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Refusal {
    /// The text has no letter, or is too long.
    NotAWord,
    /// The name starts or ends with a digit.
    BoundaryDigit {
        /// The submitted name.
        word: String,
    },
    /// `word` does not start with the required `letter`, or with its `alternate`.
    WrongLetter {
        /// The submitted name.
        word: String,
        /// The required first letter.
        letter: char,
        /// The other first letter that the rules allow, if any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        alternate: Option<char>,
    },
    /// The name, or an alias of the same entry, has already been played.
    AlreadyUsed {
        /// The spelling that was played earlier.
        word: String,
        /// The 1-based number of the earlier move.
        move_number: usize,
    },
    /// The dictionary does not contain the name.
    NotInList {
        /// The submitted name.
        word: String,
        /// Up to three playable names that match `word` after correcting a misspelling, a transliteration or the
        /// keyboard layout.
        suggestions: Vec<String>,
    },
    /// The name is in the dictionary, but the game's filter excludes it.
    FilteredOut {
        /// The submitted name.
        word: String,
    },
    /// The name starts with a skipped letter, or has no letter that the next name could start with.
    Unplayable {
        /// The submitted name.
        word: String,
    },
    /// The game has ended.
    GameOver,
    /// At an open table, the player made the previous move.
    TwiceInARow,
    /// At an open table, the player's name is blank or longer than 100 characters.
    BadPlayer,
    /// The open table has 1,000 other players.
    TableFull,
    /// At an open table, the computer knows no legal move.
    Stumped,
}

impl std::error::Error for Refusal {}

impl_explain!(Refusal {
    Self::NotAWord => "not-a-word",
    Self::BoundaryDigit { word } => "boundary-digit" (word),
    Self::WrongLetter { word, letter, alternate: None } => "wrong-letter" (word, letter = capitalise_letter(*letter, word)),
    Self::WrongLetter { word, letter, alternate: Some(alternate) } => "wrong-letter.either" (
        word, letter = capitalise_letter(*letter, word), alternate = capitalise_letter(*alternate, word)
    ),
    Self::AlreadyUsed { word, move_number } => "already-used" (word, moveNumber = move_number),
    Self::NotInList { word, .. } => "not-in-list" (word),
    Self::FilteredOut { word } => "filtered-out" (word),
    Self::Unplayable { word } => "unplayable" (word),
    Self::GameOver => "game-over.chain",
    Self::TwiceInARow => "twice-in-a-row",
    Self::BadPlayer => "bad-player" (max = MAX_NAME_LENGTH),
    Self::TableFull => "table-full",
    Self::Stumped => "stumped",
});

/// Upper-cases the required `letter`. A `word` that starts with I or ı is refused for i only in Turkish and Azeri,
/// where the capital of i is İ.
fn capitalise_letter(letter: char, word: &str) -> char {
    if letter == 'i' && word.starts_with(['I', 'ı']) { 'İ' } else { crate::words::to_uppercase_char(letter) }
}
