//! Reads a `SavedGame` without the dictionary that restoring it requires.

use bukva_core::hangman::{Move, MoveKind, SavedGame};
use serde::Deserialize;

use super::results::Outcome;
use crate::games::hangman::options::MAX_LIVES;
use crate::platform::codec::{DecodeError, check_range, check_text};

/// The limit of a word or a guess. A key can be several times longer than its entry.
pub const MAX_WORD_LENGTH: usize = 1000;
/// Each move reveals a letter or costs a life.
pub const MAX_MOVES: usize = MAX_WORD_LENGTH + MAX_LIVES as usize;

/// The fields of a `SavedGame`, read from its serialised form.
#[derive(Default, Deserialize)]
pub struct GameContents {
    format: String,
    pub word: String,
    pub lives: u32,
    pub moves: Vec<Move>,
}

impl GameContents {
    pub fn from_saved_game(game: Option<&SavedGame>) -> Self {
        serde_json::to_value(game).and_then(serde_json::from_value).unwrap_or_default()
    }

    /// Checks the sizes. The worker checks the moves when it restores the game.
    pub fn validate(&self) -> Result<(), DecodeError> {
        check_text("format", &self.format, MAX_WORD_LENGTH)?;
        check_text("word", &self.word, MAX_WORD_LENGTH)?;
        check_range("lives", self.lives, 0..=MAX_LIVES)?;
        check_range("moves", self.moves.len(), 0..=MAX_MOVES)?;
        self.moves.iter().try_for_each(|game_move| check_text("guess", &game_move.guess, MAX_WORD_LENGTH))
    }

    pub fn into_outcome(self, is_won: bool) -> Outcome {
        let miss_count = self.moves.iter().filter(|game_move| !game_move.hit).count() as u32;
        let hint_count = self.moves.iter().filter(|game_move| game_move.kind == MoveKind::Hint).count();
        Outcome { won: is_won, word: self.word, misses: miss_count, hints: hint_count }
    }
}
