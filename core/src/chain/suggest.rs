//! The replies to a word, strongest first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::identify::clean_input_name;
use super::remaining::UnusedEntries;
use super::solve::{MAX_ESTIMATE_STEPS, SearchGoal, estimate_position, solve_replies};
use super::{ChainError, Outcome, WordChain};
use crate::Progress;
use crate::explain::to_excerpt;
use crate::sort::sort_cold_by_key;
use crate::task::{StepBudget, Task};

/// The options of [`WordChain::suggest`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct SuggestOptions {
    /// The last word, which counts as used, or the required first letter. If absent, any entry is allowed.
    pub after: Option<String>,
    /// Names already played. Names that are not in the list are ignored.
    pub used: Vec<String>,
    /// The maximum number of replies with the same first and last letter; unlimited by default.
    pub per_letter: Option<usize>,
    /// The total search budget for all replies, in steps.
    pub budget: u64,
    /// Whether to estimate the undecided replies, and sort them by descending chance. This takes at most a million
    /// steps besides `budget`.
    pub estimate: bool,
}

impl Default for SuggestOptions {
    fn default() -> Self {
        Self { after: None, used: Vec::new(), per_letter: None, budget: 300_000, estimate: false }
    }
}

setters!(SuggestOptions {
    with_after(after: some_into String),
    with_used(used: items String),
    with_per_letter(per_letter: some usize),
    with_budget(budget: u64),
    with_estimate(estimate: bool),
});

/// A possible move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Suggestion {
    /// The entry's display form.
    pub word: String,
    /// The mover's outcome under perfect play on a shared list.
    pub outcome: Outcome,
    /// The last playable letter of `word`.
    pub ends_on: char,
    /// The other first letter that answers `ends_on`, if the rules allow one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alternate: Option<char>,
    /// The number of unused entries that could follow it.
    pub replies: u32,
    /// The percentage of simulated games that the move won. Set if `outcome` is unknown and `estimate` was requested.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chance: Option<u8>,
}

impl WordChain {
    /// Lists the replies, sorted by outcome (wins first), then by ascending reply count, then by popularity. Districts
    /// sort last within each outcome. Entries flagged as offensive are omitted.
    ///
    /// # Errors
    ///
    /// [`ChainError::NoLetter`] if `after` has no playable last letter.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["ice", "egg", "grape", "eel", "lime", "gin", "lark"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let replies = chain.suggest(&SuggestOptions::default().with_after("ice"))?.run();
    /// assert!(replies.iter().all(|reply| reply.word.starts_with('e') && reply.outcome == Outcome::Loss));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest(&self, options: &SuggestOptions) -> Result<Task<Vec<Suggestion>>, ChainError> {
        let mut remaining = UnusedEntries::from_used_names(self, &options.used);
        let letter =
            options.after.as_deref().map(|after| self.resolve_next_letter(after, &mut remaining)).transpose()?;
        let vertex = letter.and_then(|letter| self.find_reply_vertex(letter));
        if letter.is_some() && vertex.is_none() {
            remaining = UnusedEntries::new_empty(self);
        }
        Ok(self.list_replies(remaining, vertex, options))
    }

    /// The required first letter of a reply to `after`, which is a word or a letter. Marks a word as used in
    /// `remaining`.
    fn resolve_next_letter(&self, after: &str, remaining: &mut UnusedEntries) -> Result<char, ChainError> {
        let build_error = || ChainError::NoLetter { text: to_excerpt(after) };
        let mut name = clean_input_name(after, self.dictionary()).map_err(|_| build_error())?.into_owned();
        let is_single_letter = name.chars().count() == 1 && self.parse_letter(&name).is_ok();
        if !is_single_letter && let Some(name_match) = self.find_match(&name, remaining) {
            remaining.mark_used(self.graph(), name_match.entry_index);
            name = self.get_spelling(name_match).into();
        }
        self.letter_rules().get_last_letter(&self.dictionary().compute_key(&name)).ok_or_else(build_error)
    }

    /// Solves and sorts the moves from `letter`. Ignores `options.after` and `options.used`.
    pub(super) fn list_replies(
        &self,
        remaining: UnusedEntries,
        letter: Option<usize>,
        options: &SuggestOptions,
    ) -> Task<Vec<Suggestion>> {
        let chain = self.clone();
        let SuggestOptions { per_letter, budget, estimate, .. } = *options;
        Task::with_initial_progress(Progress::new(0, budget), |step_budget| async move {
            let moves = solve_replies(&chain, &remaining, letter, SearchGoal::ListMoves, budget, &step_budget).await;
            let chances = if estimate {
                estimate_move_chances(&chain, &remaining, &moves, &step_budget).await
            } else {
                BTreeMap::new()
            };
            build_suggestions(&chain, &remaining, moves, &chances, per_letter.unwrap_or(usize::MAX), &step_budget).await
        })
    }
}

/// Estimates the win percentage of each undecided move, keyed by edge. Only the `MAX_ESTIMATES` moves with the fewest
/// replies are estimated.
async fn estimate_move_chances(
    chain: &WordChain,
    remaining: &UnusedEntries,
    moves: &[(usize, Outcome)],
    step_budget: &StepBudget,
) -> BTreeMap<usize, u8> {
    const MAX_ESTIMATES: usize = 100;
    let graph = chain.graph();
    let mut undecided_edges: Vec<usize> =
        moves.iter().filter(|solved_move| solved_move.1 == Outcome::Unknown).map(|&(edge, _)| edge).collect();
    sort_cold_by_key(&mut undecided_edges, |&edge| remaining.count_replies(graph, edge));
    let mut weights = remaining.weights.clone();
    let mut chances = BTreeMap::new();
    let mut remaining_steps = MAX_ESTIMATE_STEPS;
    for edge in undecided_edges.into_iter().take(MAX_ESTIMATES) {
        weights[edge] -= 1;
        let opponent_estimate =
            estimate_position(graph, &weights, graph.edges[edge].to, &mut remaining_steps, step_budget).await;
        weights[edge] += 1;
        chances.extend(opponent_estimate.map(|estimate| (edge, 100 - estimate.chance)));
        if remaining_steps == 0 {
            break;
        }
    }
    chances
}

/// Up to `per_letter` entries for each move, strongest first.
async fn build_suggestions(
    chain: &WordChain,
    remaining: &UnusedEntries,
    moves: Vec<(usize, Outcome)>,
    chances: &BTreeMap<usize, u8>,
    per_letter: usize,
    step_budget: &StepBudget,
) -> Vec<Suggestion> {
    const ENTRIES_PER_STEP: usize = 16;
    let graph = chain.graph();
    let capacity = moves.iter().map(|&(edge, _)| per_letter.min(remaining.weights[edge] as usize)).sum();
    let mut candidates = Vec::with_capacity(capacity);
    for (edge, outcome) in moves {
        let previous_length = candidates.len();
        let reply_count = remaining.count_replies(graph, edge);
        let outcome_key = (outcome, Reverse(chances.get(&edge).copied()));
        let build_candidate =
            |entry| ((outcome_key, chain.build_move_order(edge, outcome, entry, reply_count)), edge, outcome, entry);
        candidates.extend(remaining.iter_recommendable(chain, edge).take(per_letter).map(build_candidate));
        step_budget.consume_steps((candidates.len() - previous_length).div_ceil(ENTRIES_PER_STEP) as u64).await;
    }
    step_budget.sort_by(&mut candidates, |a, b| a.0.cmp(&b.0)).await;
    let build_suggestion = |index: usize| {
        let (_, edge, outcome, entry) = candidates[index];
        let ends_on = graph.letters[graph.edges[edge].to];
        let chance = chances.get(&edge).copied();
        Suggestion {
            word: chain.get_word(entry),
            outcome,
            ends_on,
            alternate: chain.get_alternate(ends_on),
            replies: remaining.count_replies(graph, edge),
            chance,
        }
    };
    step_budget.collect_vec(candidates.len(), build_suggestion).await
}
