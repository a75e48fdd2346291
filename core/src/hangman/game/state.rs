//! The state of a game as plain data, for display.

use serde::{Deserialize, Serialize};

use super::host::Host;

/// The type of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveKind {
    /// A letter was guessed.
    Letter,
    /// The whole word was guessed.
    Word,
    /// A letter was revealed as a hint.
    Hint,
}

/// A move and its outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct Move {
    /// The type of the move.
    pub kind: MoveKind,
    /// The letter or the word, as a key.
    pub guess: String,
    /// Whether the guess was correct. A miss costs a life.
    pub hit: bool,
}

/// The letter of a letter guess or a hint. `None` for a whole-word guess.
pub fn get_move_letter(game_move: &Move) -> Option<char> {
    game_move.guess.chars().next().filter(|_| game_move.kind != MoveKind::Word)
}

/// The status of a game, for the guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The game is in progress.
    Playing,
    /// The word was guessed.
    Won,
    /// No lives remain.
    Lost,
}

/// The state visible to the guesser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// Whether the game is in progress, won or lost.
    pub status: Status,
    /// Whether the game is won or lost.
    pub over: bool,
    /// The display form, with `_` for each hidden letter.
    pub pattern: String,
    /// The prefix of `pattern` that the `showArticles` option shows from the start. May be empty.
    pub article: String,
    /// The missed letters, in order.
    pub misses: String,
    /// The initial number of lives.
    pub lives: u32,
    /// The number of remaining lives.
    pub lives_left: u32,
    /// The number of remaining hints.
    pub hints_left: u32,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The letters for an on-screen keyboard, in code-point order.
    pub alphabet: String,
    /// The host that selected the word. Absent if the `word` option was set.
    pub host: Option<Host>,
    /// The word, once the game is over.
    pub word: Option<String>,
}
