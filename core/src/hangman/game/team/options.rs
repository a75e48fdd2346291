//! The options of a game in turns.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::hangman::Host;

/// The allowed number of players.
pub const PLAYER_COUNTS: RangeInclusive<usize> = 2..=6;
/// The maximum length of a player's name, in characters.
pub const MAX_NAME_LENGTH: usize = 100;
/// Scores saturate at this value.
pub const MAX_SCORE: u32 = 999_999_999;

/// The options of a new game in turns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct TeamOptions {
    /// The names of 2 to 6 players, in the order of their turns.
    pub players: Vec<String>,
    /// Any word or phrase. Default: a word that `host` selects.
    pub word: Option<String>,
    /// The topic that `host` selects from, case-insensitive. Default: the whole dictionary.
    pub topic: Option<String>,
    /// The difficulty of the selected word. The word never changes during a game. Default: normal.
    pub host: Host,
    /// Whether each guess of a letter follows a spin. Default: false.
    pub wheel: bool,
    /// The seed of the word's selection, the spins and the computer's guesses.
    pub seed: u32,
    /// Each player's initial score, such as the scores after the previous word of a round. Default: 0 each.
    pub scores: Vec<u32>,
    /// The index of the player who starts. Default: 0.
    pub turn: usize,
    /// Words that `host` skips while it has others.
    pub avoid: Vec<String>,
    /// Whether a leading article is shown from the start. Default: false.
    pub show_articles: bool,
}

setters!(TeamOptions {
    with_players(players: items String),
    with_word(word: some_into String),
    with_topic(topic: some_into String),
    with_host(host: Host),
    with_wheel(wheel: bool),
    with_seed(seed: u32),
    with_scores(scores: items u32),
    with_turn(turn: usize),
    with_avoid(avoid: items String),
    with_show_articles(show_articles: bool),
});

/// How well the computer plays in turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strength {
    /// Usually a random letter, weighted by frequency. It never names the word.
    Easy,
    /// The letter in the most candidates. It names the word once one candidate is left and half of it is open.
    #[default]
    Solver,
}
