//! Plays a complete game on one word.

use serde::{Deserialize, Serialize};

use super::context::StrategyContext;
use super::guesser::{Guesser, Strategy};
use super::suggest::MoveSelector;
use crate::hangman::hash_map::HashMap;
use crate::hangman::position::Position;
use crate::random::{self, Generator};
use crate::task::StepBudget;

const OPENING_MOVE_COUNT: usize = 6;
const MAX_CACHED_OPENINGS: usize = 20_000;

/// The record of a game that the computer played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct Playout {
    /// Whether the guesser revealed the whole word.
    pub won: bool,
    /// The guessed letters, in order.
    pub guesses: Vec<char>,
    /// The number of guesses that missed.
    pub misses: u32,
}

/// The first guesses of `Spelling`, by position. Its games on different words start identically, so a sweep shares these.
pub(crate) type OpeningCache = HashMap<Position, char>;

/// Plays one game on `key`, with the random stream of a single game.
pub(crate) async fn play_word(
    context: &StrategyContext,
    key: &str,
    guesser: Guesser,
    step_budget: &StepBudget,
) -> Playout {
    // The reply of `Equilibrium` depends only on the seed, as in `suggest`.
    let stream_id = if guesser.strategy == Strategy::Equilibrium { 0 } else { random::hash_stream_id(key) };
    let generator = random::derive_rng(guesser.seed, stream_id, 0);
    play_game(context, key, guesser, generator, &mut OpeningCache::default(), step_budget).await
}

/// Plays one game on `key`, and ends the slice after each move.
pub(crate) async fn play_game(
    context: &StrategyContext,
    key: &str,
    guesser: Guesser,
    generator: Generator,
    openings: &mut OpeningCache,
    step_budget: &StepBudget,
) -> Playout {
    let key: Vec<char> = key.chars().collect();
    let mut position = Position::from_hidden_key(&key);
    let mut selector = MoveSelector::new(context, guesser, generator);
    let mut playout = Playout::default();
    while !position.is_solved() && playout.misses < guesser.lives {
        let letter = match openings.get(&position) {
            Some(&letter) => Some(letter),
            None => selector.select_move(&position, step_budget).await.letter,
        };
        step_budget.end_slice().await;
        let Some(letter) = letter else { break };
        let is_opening = guesser.strategy == Strategy::Spelling && playout.guesses.len() < OPENING_MOVE_COUNT;
        if is_opening && openings.len() < MAX_CACHED_OPENINGS {
            openings.insert(position.clone(), letter);
        }
        playout.guesses.push(letter);
        playout.misses += u32::from(!position.apply_guess(letter, &key));
    }
    Playout { won: position.is_solved(), ..playout }
}
