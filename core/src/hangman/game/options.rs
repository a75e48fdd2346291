//! The options of a game.

use serde::{Deserialize, Serialize};

use super::host::Host;
use crate::hangman::strategy::guesser::{DEFAULT_LIVES, Strategy};

/// The options of a new game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameOptions {
    /// The host that selects the word if `word` is not set. Default: normal.
    pub host: Host,
    /// Any word or phrase, in the dictionary or not. A dash between spaces is preserved. A Latin homoglyph in a
    /// Cyrillic word, or the reverse, is converted to the word's script.
    pub word: Option<String>,
    /// The topic of the word, case-insensitive. The host and the computer's guesses then use only the entries of that
    /// topic. It is ignored if `word` is set. Default: the whole dictionary.
    pub topic: Option<String>,
    /// From 1 to 1,000. Default: 10.
    pub lives: u32,
    /// The seed of the host's selection and the computer's guesses.
    pub seed: u32,
    /// Words that the easy, normal and hard hosts skip while they have others, such as recently played ones.
    pub avoid: Vec<String>,
    /// Whether a leading article of the dictionary's language, or an English one, is shown from the start. The evil host
    /// does not change such a word. Default: false.
    pub show_articles: bool,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self {
            host: Host::default(),
            word: None,
            topic: None,
            lives: DEFAULT_LIVES,
            seed: 0,
            avoid: Vec::new(),
            show_articles: false,
        }
    }
}

setters!(GameOptions {
    with_host(host: Host),
    with_word(word: some_into String),
    with_topic(topic: some_into String),
    with_lives(lives: u32),
    with_seed(seed: u32),
    with_avoid(avoid: items String),
    with_show_articles(show_articles: bool),
});

/// The options of [`computer_move`](crate::hangman::Game::computer_move) and [`review`](crate::hangman::Game::review).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(default)]
#[non_exhaustive]
pub struct ComputerOptions {
    /// The letter selection algorithm. Default: greedy.
    pub strategy: Strategy,
    /// The maximum steps that `Optimal` spends on one length or position. Default: unlimited.
    pub budget: Option<u64>,
}

setters!(ComputerOptions { with_strategy(strategy: Strategy), with_budget(budget: some u64) });
