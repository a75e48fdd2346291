//! The stored form of a game: its word and its moves.

use serde::{Deserialize, Serialize};

use super::host::Host;
use super::state::Move;
use crate::hangman::error::HangmanError;
use crate::hangman::strategy::guesser::MAX_LIVES;
use crate::words::MAX_ENTRY_LENGTH;

const SAVE_FORMAT: &str = "bukva-hangman";
const SAVE_VERSION: u32 = 1;

/// A serialisable game. It holds the word in plain text, and the outcome of every move.
// `serde(default)` lets a save of a later version deserialise, so that its version can be reported.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    pub(super) format: String,
    pub(super) version: u32,
    pub(super) word: String,
    /// The prefix of `word` that is shown from the start.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) article: String,
    /// The topic that the game is restricted to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) topic: Option<String>,
    pub(super) host: Option<Host>,
    pub(super) lives: u32,
    pub(super) seed: u32,
    pub(crate) moves: Vec<Move>,
    /// The version of the key rules, if the word has another key in version 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) keys: Option<u32>,
}

impl SavedGame {
    pub(super) fn new(word: String, host: Option<Host>, lives: u32, seed: u32) -> Self {
        Self {
            format: SAVE_FORMAT.into(),
            version: SAVE_VERSION,
            word,
            article: String::new(),
            topic: None,
            host,
            lives,
            seed,
            moves: Vec::new(),
            keys: None,
        }
    }

    /// Whether no string or list is longer than a game can produce. Restoring the game checks the moves themselves.
    pub(crate) fn has_bounded_size(&self) -> bool {
        // A whole-word guess may spell each letter as a digraph.
        let is_bounded = |text: &str| text.chars().count() <= 2 * MAX_ENTRY_LENGTH;
        is_bounded(&self.format)
            && is_bounded(&self.word)
            && is_bounded(&self.article)
            && self.topic.as_deref().is_none_or(is_bounded)
            && self.moves.len() <= MAX_ENTRY_LENGTH + MAX_LIVES as usize
            && self.moves.iter().all(|game_move| is_bounded(&game_move.guess))
    }

    pub(super) fn validate_format(&self) -> Result<(), HangmanError> {
        if self.format != SAVE_FORMAT || self.version == 0 {
            return Err(HangmanError::NotASave);
        }
        if self.version > SAVE_VERSION {
            return Err(HangmanError::LaterVersion { version: self.version });
        }
        Ok(())
    }
}
