//! The state of a game in turns as plain data, for display.

use serde::{Deserialize, Serialize};

use super::wheel::Spin;

/// The type of a move in turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TeamMoveKind {
    /// The wheel was spun.
    Spin,
    /// A letter was guessed.
    Letter,
    /// The whole word was guessed.
    Word,
    /// A cell was opened on the sector `plus`.
    Cell,
    /// The turn was passed without a guess.
    Pass,
    /// The word was revealed, and nobody won it.
    Reveal,
}

/// A move in turns, and its outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct TeamMove {
    /// The type of the move.
    pub kind: TeamMoveKind,
    /// The index of the player who moved.
    pub player: usize,
    /// The letter or the word, as a key. Empty for a spin, a pass or a reveal.
    pub guess: String,
    /// Whether the move opened cells.
    pub hit: bool,
    /// The change of the player's score. Negative for a bankruptcy.
    pub gain: i32,
    /// The outcome of a spin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spin: Option<Spin>,
}

/// The state visible to the players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TeamState {
    /// The players' names.
    pub players: Vec<String>,
    /// The display form, with `_` for each hidden letter.
    pub pattern: String,
    /// The prefix of `pattern` that the `showArticles` option shows from the start. May be empty.
    pub article: String,
    /// The index of the player to move. Once the game is over, that of the last player who moved.
    pub turn: usize,
    /// Each player's score.
    pub scores: Vec<u32>,
    /// Whether each player is out, after a wrong whole word.
    pub out: Vec<bool>,
    /// Whether the word is won or revealed, or every player is out.
    pub over: bool,
    /// The index of the player who opened the last cell or named the word.
    pub winner: Option<usize>,
    /// Whether the player must spin before guessing a letter.
    pub spin_due: bool,
    /// The spin that applies to the next guess.
    pub spin: Option<Spin>,
    /// The missed letters, in order.
    pub misses: String,
    /// The moves, in order.
    pub moves: Vec<TeamMove>,
    /// The letters for an on-screen keyboard, in code-point order.
    pub alphabet: String,
    /// The word, once the game is over.
    pub word: Option<String>,
}
