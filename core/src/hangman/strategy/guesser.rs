//! The options of the computer guesser.

use serde::{Deserialize, Serialize};

use crate::hangman::error::HangmanError;
use crate::hangman::position::Position;
use crate::range::check_range;

/// The default number of lives in a game.
pub const DEFAULT_LIVES: u32 = 10;

pub(crate) const MAX_LIVES: u32 = 1000;

/// The algorithm that selects the next letter. With no candidates, every strategy falls back to `Spelling`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// The letter that occurs in the most candidates.
    #[default]
    Greedy,
    /// A random letter, with probability proportional to the number of candidates that contain it.
    Proportional,
    /// The letter that minimises the candidates lost with the remaining lives, among the most frequent letters.
    Planner,
    /// A plan sampled once per game from a mixed strategy that maximises the minimum win rate over all words.
    Equilibrium,
    /// The most probable letter under a letter n-gram model. It does not use the candidates.
    Spelling,
    /// The letter that minimises the candidates lost with the remaining lives, among all letters. Without a `budget` it
    /// can take hours.
    Optimal,
}

impl Strategy {
    /// Whether the strategy's games depend on the seed.
    pub(crate) fn is_random(self) -> bool {
        matches!(self, Self::Proportional | Self::Equilibrium)
    }
}

/// The options of the computer guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(default)]
#[non_exhaustive]
pub struct Guesser {
    /// The letter selection algorithm. Default: greedy.
    pub strategy: Strategy,
    /// The lives at the start of the game, from 1 to 1,000. The game is lost at 0. Default: 10.
    pub lives: u32,
    /// The seed of the random strategies, `Proportional` and `Equilibrium`.
    pub seed: u32,
    /// The number of most frequent letters that `Planner` searches in each position. Default: the maximum within a
    /// fixed budget. A value of at least the alphabet size makes the search exact, which is slow except on small lists.
    pub breadth: Option<u32>,
    /// The number of multiplicative-weights rounds for `Equilibrium`. The default decreases with the word count.
    pub rounds: Option<u32>,
    /// The maximum steps, of about a microsecond each, that `Optimal` and the proofs spend on one length or position.
    /// It also lowers the default `breadth` and `rounds`. One greedy pass over the words is always made. Default:
    /// unlimited.
    pub budget: Option<u64>,
}

impl Default for Guesser {
    fn default() -> Self {
        Self::new(Strategy::default(), DEFAULT_LIVES)
    }
}

setters!(Guesser {
    with_strategy(strategy: Strategy),
    with_lives(lives: u32),
    with_seed(seed: u32),
    with_breadth(breadth: some u32),
    with_rounds(rounds: some u32),
    with_budget(budget: some u64),
});

impl Guesser {
    /// A guesser with `seed` 0 and the default `breadth`, `rounds` and `budget`.
    pub fn new(strategy: Strategy, lives: u32) -> Self {
        Self { strategy, lives, seed: 0, breadth: None, rounds: None, budget: None }
    }

    /// `lives` minus the misses of `position`; 0 if the game is lost.
    pub(crate) fn count_remaining_lives(&self, position: &Position) -> u32 {
        self.lives.saturating_sub(position.misses().len() as u32)
    }

    pub(crate) fn validate_options(&self) -> Result<(), HangmanError> {
        validate_lives(self.lives)?;
        check_range("breadth", self.breadth.unwrap_or(1), 1..=u32::MAX)?;
        Ok(check_range("rounds", self.rounds.unwrap_or(1), 1..=u32::MAX)?)
    }
}

pub(crate) fn validate_lives(lives: u32) -> Result<(), HangmanError> {
    Ok(check_range("lives", lives, 1..=MAX_LIVES)?)
}
