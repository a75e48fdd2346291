//! The outcomes of moves that the caller names.

use serde::{Deserialize, Serialize};

use super::{Outcome, Query, SolveOptions, Solver};
use crate::chain::identify::clean_input_name;
use crate::chain::remaining::UnusedEntries;
use crate::chain::{ChainError, WordChain};
use crate::explain::to_excerpt;
use crate::sort::sort_cold_by;
use crate::{Progress, Task};

/// The options of [`WordChain::solve_moves`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct SolveMovesOptions {
    /// The alternative moves to solve.
    pub words: Vec<String>,
    /// Names already played. Names that are not in the list are ignored.
    pub used: Vec<String>,
    /// The total budget for all of `words`, in steps. It includes the reductions.
    pub budget: u64,
}

impl Default for SolveMovesOptions {
    fn default() -> Self {
        Self { words: Vec::new(), used: Vec::new(), budget: SolveOptions::default().budget }
    }
}

setters!(SolveMovesOptions { with_words(words: items String), with_used(used: items String), with_budget(budget: u64) });

/// The outcome for the player who plays a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct MoveOutcome {
    /// The word, as it was given.
    pub word: String,
    /// The result of perfect play.
    pub outcome: Outcome,
}

impl WordChain {
    /// Finds who wins after each of `options.words`, in their order, when two players share the list.
    ///
    /// The words share one search, so one call decides more of them than a call for each. A name that the list lacks,
    /// or that is already used, counts as a move that uses no entry.
    ///
    /// # Errors
    ///
    /// [`ChainError::NoLetter`] if a word has no playable last letter.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let moves = chain.solve_moves(&SolveMovesOptions::default().with_words(["kiwi", "ice"]))?.run();
    /// assert_eq!((moves[0].outcome, moves[1].outcome), (Outcome::Win, Outcome::Loss));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_moves(&self, options: &SolveMovesOptions) -> Result<Task<Vec<MoveOutcome>>, ChainError> {
        let remaining = UnusedEntries::from_used_names(self, &options.used);
        let mut moves = Vec::with_capacity(options.words.len());
        for word in &options.words {
            let (edge, letter) = self.resolve_move(word, &remaining)?;
            let query = self.find_reply_vertex(letter).map(|to| Query::Move { edge, to });
            // With no vertex for `letter`, no entry answers it.
            let outcome = if self.letter_rules().is_fatal(letter) { Outcome::Loss } else { Outcome::Win };
            moves.push((query, MoveOutcome { word: word.clone(), outcome }));
        }
        let mut queries: Vec<Query> = moves.iter().filter_map(|&(query, _)| query).collect();
        sort_cold_by(&mut queries, Query::cmp);
        queries.dedup();
        let (chain, budget) = (self.clone(), options.budget);
        Ok(Task::with_initial_progress(Progress::new(0, budget), |step_budget| async move {
            let (results, _) =
                Solver::solve_queries(chain.graph(), &remaining.weights, &queries, budget, &step_budget).await;
            let to_solved_move = |(query, move_outcome): (Option<Query>, MoveOutcome)| {
                let index = query.and_then(|query| queries.binary_search(&query).ok());
                MoveOutcome {
                    outcome: index.map_or(move_outcome.outcome, |index| results[index].outcome),
                    ..move_outcome
                }
            };
            moves.into_iter().map(to_solved_move).collect()
        }))
    }

    /// The edge of the unused entry that `word` names, if any, and the letter on which `word` ends.
    fn resolve_move(&self, word: &str, remaining: &UnusedEntries) -> Result<(Option<usize>, char), ChainError> {
        let build_error = || ChainError::NoLetter { text: to_excerpt(word) };
        let name = clean_input_name(word, self.dictionary()).map_err(|_| build_error())?;
        let name_match = self.find_match(&name, remaining);
        let spelling = name_match.map_or(&*name, |name_match| self.get_spelling(name_match));
        let letter = self.letter_rules().get_last_letter(&self.dictionary().compute_key(spelling));
        let entry = name_match.map(|name_match| name_match.entry_index).filter(|&entry| !remaining.is_used(entry));
        Ok((entry.and_then(|entry| self.graph().get_entry_edge(entry)), letter.ok_or_else(build_error)?))
    }
}
