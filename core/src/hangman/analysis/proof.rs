//! Proves whether a letter is an optimal guess.

use serde::{Deserialize, Serialize};

use crate::hangman::index::Lexicon;
use crate::hangman::position::{Matches, Position};
use crate::hangman::search::{EXACT_BREADTH, LossSearch};
use crate::hangman::strategy::guesser::Guesser;
use crate::hangman::strategy::suggestion::Suggestion;
use crate::hangman::ticks::steps_to_ticks;
use crate::task::StepBudget;

/// An optimal letter: no other guess loses fewer candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The queried letter if it is optimal, and otherwise the most frequent optimal letter.
    pub letter: char,
    /// The number of candidates that optimal play loses.
    pub losses: u32,
}

/// See `Hangman::prove`. `guesser` must be valid.
pub(crate) async fn find_proof(
    lexicon: &Lexicon,
    position: &Position,
    queried_letter: Option<char>,
    guesser: Guesser,
    step_budget: &StepBudget,
) -> Option<Proof> {
    let matches = lexicon.find_matches(position).filter(|_| !position.is_solved())?;
    let most_frequent_letter = Suggestion::from_matches(lexicon, position, &matches).letter?;
    let Matches { index, candidates, .. } = matches;
    let words: Vec<u32> = candidates.iter().collect();
    let lives = Some(guesser.count_remaining_lives(position)).filter(|&lives| lives > 0)?;
    let tick_budget = guesser.budget.map_or(u64::MAX, steps_to_ticks);
    let mut search = LossSearch::new(index, EXACT_BREADTH);
    search.expected_ticks = Some(tick_budget);
    search.set_tick_budget(tick_budget);
    let evaluation = search.evaluate_position(&words, lives, u32::MAX, step_budget).await?;
    let limit = evaluation.loss + 1;
    if let Some(letter) = queried_letter.filter(|&letter| !position.has_guessed(letter)) {
        let loss = match lexicon.find_letter(letter) {
            Some(letter_index) => {
                search.compute_loss_after_guess(&words, lives, letter_index, limit, step_budget).await?
            }
            None => search.evaluate_position(&words, lives - 1, limit, step_budget).await?.loss,
        };
        if loss < limit {
            return Some(Proof { letter, losses: loss });
        }
    }
    let letter = evaluation
        .letter
        .map_or(most_frequent_letter, |letter_index| lexicon.get_alphabet()[usize::from(letter_index)]);
    Some(Proof { letter, losses: evaluation.loss })
}
