//! Perfect play: graph reductions, then a search of the undecided letters.

mod board;
mod costs;
mod estimate;
mod layout;
mod named_moves;
mod proofs;
mod reduce;
mod replies;
mod search;
mod solver;

use serde::{Deserialize, Serialize};

pub(super) use self::estimate::{MAX_ESTIMATE_STEPS, estimate_position};
pub use self::named_moves::{MoveOutcome, SolveMovesOptions};
pub(super) use self::replies::{SearchGoal, solve_replies};
pub(super) use self::solver::{Query, QueryResult, Solver};
use super::WordChain;
use super::remaining::UnusedEntries;
use crate::{Progress, Task};

/// A player's result under perfect play by both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// A proven win.
    Win,
    /// Undecided within the search limits.
    #[default]
    Unknown,
    /// A proven loss.
    Loss,
}

impl Outcome {
    /// The other player's outcome.
    pub(super) fn to_opponent_outcome(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Unknown => Self::Unknown,
            Self::Loss => Self::Win,
        }
    }
}

/// The options of [`WordChain::solve`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Names already played. Names that are not in the list are ignored.
    pub used: Vec<String>,
    /// The total budget for all letters, in steps.
    pub budget: u64,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self { used: Vec::new(), budget: 4_000_000 }
    }
}

setters!(SolveOptions { with_used(used: items String), with_budget(budget: u64) });

/// The outcome for the player who must answer a letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct LetterOutcome {
    /// The letter.
    pub letter: char,
    /// The result of perfect play.
    pub outcome: Outcome,
    /// A winning move, unless every proven one is flagged as offensive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
}

impl WordChain {
    /// Finds who wins from each letter, in code-point order, when two players share the list.
    ///
    /// Most large lists are decided by a few passes over the edges, which always run and count towards `budget`. The
    /// search uses the rest of it. Its memory grows with the steps, and stays under 512 MB.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let outcomes = chain.solve(&SolveOptions::default()).run();
    /// let from_k = outcomes.iter().find(|it| it.letter == 'k').unwrap();
    /// assert_eq!(from_k.outcome, Outcome::Win);
    /// assert_eq!(from_k.word.as_deref(), Some("kiwi"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, options: &SolveOptions) -> Task<Vec<LetterOutcome>> {
        let remaining = UnusedEntries::from_used_names(self, &options.used);
        let queries = Query::list_for_position(self.graph(), None);
        let (chain, budget) = (self.clone(), options.budget);
        Task::with_initial_progress(Progress::new(0, budget), |step_budget| async move {
            let (results, _) =
                Solver::solve_queries(chain.graph(), &remaining.weights, &queries, budget, &step_budget).await;
            let outcomes = chain.graph().iter_playable_letters().zip(results).map(|(letter, result)| LetterOutcome {
                letter: chain.graph().letters[letter],
                outcome: result.outcome,
                word: chain.find_best_entry(&remaining, &result.winning_edges).map(|entry| chain.get_word(entry)),
            });
            outcomes.collect()
        })
    }

    /// The computer's preferred unused entry on any of `edges`.
    pub(super) fn find_best_entry(&self, remaining: &UnusedEntries, edges: &[usize]) -> Option<usize> {
        let candidates = edges.iter().filter_map(|&edge| remaining.iter_recommendable(self, edge).next());
        candidates.min_by_key(|&entry| self.get_preference_key(entry))
    }
}
