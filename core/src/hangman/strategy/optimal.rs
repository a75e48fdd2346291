//! `optimal`: the plan with the minimum loss, and the proof that it is minimal.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cache_lock::CacheLock;
use super::guesser::Guesser;
use super::planner::{EXACT_SEARCH_TICKS, WIDENING_TICKS};
use crate::hangman::hash_map::HashMap;
use crate::hangman::index::LengthIndex;
use crate::hangman::position::Matches;
use crate::hangman::search::LossSearch;
use crate::hangman::search::node::{Evaluation, hash_position};
use crate::hangman::search::plan::Plan;
use crate::hangman::ticks::steps_to_ticks;
use crate::task::StepBudget;

/// Several times the size needed for all lengths of a bundled dictionary.
const MAX_CACHE_BYTES: usize = 8 << 20;

/// The minimum number of words of one length that any guesser loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Optimum {
    /// The number of words of this length.
    pub words: usize,
    /// The number of words that the strategy `optimal` loses with the same lives and budget.
    pub lost: usize,
    /// A proven lower bound on `lost`.
    pub lower_bound: usize,
    /// Whether `lost` equals the lower bound. Always true without a budget.
    pub optimal: bool,
}

/// The best plan found within a budget, with a lower bound on the loss.
pub(crate) struct Solution {
    pub plan: Plan,
    lower_bound: usize,
}

impl Solution {
    fn is_proven(&self) -> bool {
        self.plan.lost_words.len() == self.lower_bound
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SolutionKey {
    length: usize,
    /// The [`hash_position`] of a position, or `None` for the initial positions of the whole length.
    position_hash: Option<u64>,
    lives: u32,
    budget: Option<u64>,
}

impl SolutionKey {
    fn from_length(index: &LengthIndex, guesser: &Guesser) -> Self {
        Self { length: index.length, position_hash: None, lives: guesser.lives, budget: guesser.budget }
    }
}

/// A cache of deterministic results, cleared when it exceeds [`MAX_CACHE_BYTES`].
#[derive(Default)]
pub(crate) struct SolutionCache {
    entries: HashMap<SolutionKey, Arc<Solution>>,
    byte_count: usize,
}

impl SolutionCache {
    fn get(&self, key: SolutionKey) -> Option<Arc<Solution>> {
        self.entries.get(&key).cloned()
    }

    fn insert_solution(&mut self, key: SolutionKey, solution: Arc<Solution>) {
        if self.byte_count > MAX_CACHE_BYTES {
            *self = Self::default();
        }
        self.byte_count += solution.plan.estimate_bytes();
        self.entries.insert(key, solution);
    }
}

/// Starts with the planner's searches, since a low upper bound speeds up the proof. Half of `budget` then goes to the
/// exact search. If that fails, an eighth goes to the upper bound, and the rest to the lower bound.
async fn solve_shapes(
    index: &Arc<LengthIndex>,
    shapes: &[Vec<u32>],
    lives: u32,
    budget: Option<u64>,
    step_budget: &StepBudget,
) -> Solution {
    let tick_budget = budget.map_or(u64::MAX, steps_to_ticks);
    let mut search = LossSearch::new(index, 1);
    search.expected_ticks = Some(tick_budget);
    let mut bounds = search.compute_greedy_bounds(shapes, lives, step_budget).await;
    search.try_exact_search(shapes, lives, &mut bounds, EXACT_SEARCH_TICKS.min(tick_budget / 16), step_budget).await;
    search.tighten_upper_bound(shapes, lives, &mut bounds, WIDENING_TICKS.min(tick_budget / 16), step_budget).await;
    search.try_exact_search(shapes, lives, &mut bounds, tick_budget / 2, step_budget).await;
    search.tighten_upper_bound(shapes, lives, &mut bounds, tick_budget / 8, step_budget).await;
    // Build the plan before the exact search evicts its evaluations from the transposition table.
    let breadth = bounds.breadth;
    search.set_breadth(breadth);
    let mut plan = search.build_plan(shapes, lives, step_budget).await;
    search
        .tighten_lower_bound(
            shapes,
            lives,
            &mut bounds,
            tick_budget.saturating_sub(search.elapsed_ticks()),
            step_budget,
        )
        .await;
    if bounds.breadth != breadth {
        plan = search.build_plan(shapes, lives, step_budget).await;
    }
    Solution { plan, lower_bound: bounds.lower_bound as usize }
}

/// A move of `optimal`.
pub(super) struct OptimalMove {
    /// If its `letter` is `None`, every guess is optimal.
    pub evaluation: Evaluation,
    pub is_proven: bool,
}

pub(crate) async fn find_optimum(
    cache: &CacheLock<SolutionCache>,
    index: &Arc<LengthIndex>,
    guesser: &Guesser,
    step_budget: &StepBudget,
) -> Optimum {
    let solution = solve_length(cache, index, guesser, step_budget).await;
    Optimum {
        words: index.entries.len(),
        lost: solution.plan.lost_words.len(),
        lower_bound: solution.lower_bound,
        optimal: solution.is_proven(),
    }
}

/// The solution for all words of `index`.
pub(crate) async fn solve_length(
    cache: &CacheLock<SolutionCache>,
    index: &Arc<LengthIndex>,
    guesser: &Guesser,
    step_budget: &StepBudget,
) -> Arc<Solution> {
    let collect_shapes = || {
        let losable_shapes = index.shapes.iter().filter(|shape| shape.words.len() > guesser.lives as usize);
        losable_shapes.map(|shape| shape.words.clone().collect()).collect()
    };
    get_or_compute_solution(cache, index, SolutionKey::from_length(index, guesser), collect_shapes, step_budget).await
}

async fn get_or_compute_solution(
    cache: &CacheLock<SolutionCache>,
    index: &Arc<LengthIndex>,
    key: SolutionKey,
    collect_shapes: impl FnOnce() -> Vec<Vec<u32>>,
    step_budget: &StepBudget,
) -> Arc<Solution> {
    if let Some(solution) = cache.lock().get(key) {
        return solution;
    }
    let solution = Arc::new(solve_shapes(index, &collect_shapes(), key.lives, key.budget, step_budget).await);
    cache.lock().insert_solution(key, solution.clone());
    solution
}

/// Follows the plan for the whole game. A position that the plan does not reach is solved separately.
pub(super) async fn find_optimal_move(
    cache: &CacheLock<SolutionCache>,
    Matches { index, shape, candidates }: &Matches<'_>,
    lives: u32,
    guesser: &Guesser,
    step_budget: &StepBudget,
) -> OptimalMove {
    let words: Vec<u32> = candidates.iter().collect();
    if words.len() <= lives as usize {
        return OptimalMove { evaluation: Evaluation::default(), is_proven: true };
    }
    let length_key = SolutionKey::from_length(index, guesser);
    let game_solution = if guesser.budget.is_some() {
        // The loss achieved within a budget holds only if the guesser follows one plan from the first move.
        Some(solve_length(cache, index, guesser, step_budget).await)
    } else {
        // All proven plans agree, so a cached plan for the whole game only saves time.
        let solutions = cache.lock();
        solutions.get(length_key).or_else(|| {
            let opening_hash = hash_position(&shape.words.clone().collect::<Vec<_>>(), guesser.lives);
            solutions.get(SolutionKey { position_hash: Some(opening_hash), ..length_key })
        })
    };
    let solution = match game_solution.filter(|solution| solution.plan.get_evaluation(&words, lives).is_some()) {
        Some(solution) => solution,
        None => {
            let key = SolutionKey { position_hash: Some(hash_position(&words, lives)), lives, ..length_key };
            get_or_compute_solution(cache, index, key, || vec![words.clone()], step_budget).await
        }
    };
    let evaluation = solution.plan.get_evaluation(&words, lives).unwrap_or_default();
    OptimalMove { evaluation, is_proven: solution.is_proven() || evaluation.loss == 0 }
}
