//! `planner`: the search at the maximum breadth that fits a fixed tick budget.

use std::ops::Range;
use std::sync::Arc;

use super::cache_lock::CacheLock;
use super::guesser::Guesser;
use crate::hangman::hash_map::HashMap;
use crate::hangman::index::{LengthIndex, Shape};
use crate::hangman::search::node::{Evaluation, hash_position};
use crate::hangman::search::{EXACT_BREADTH, LossSearch};
use crate::hangman::ticks::steps_to_ticks;
use crate::task::StepBudget;

/// The tick budgets of a shape's first move: for the exact search, and then for searches of limited breadth.
pub(super) const EXACT_SEARCH_TICKS: u64 = 30_000_000;
pub(super) const WIDENING_TICKS: u64 = 45_000_000;
const MAX_TICKS: u64 = EXACT_SEARCH_TICKS + WIDENING_TICKS;
/// A position off the plan may be harder than any on it. Its search has at least this breadth, and exactly this breadth
/// if the exact search exceeds [`OFF_PLAN_TICKS`].
const OFF_PLAN_BREADTH: usize = 4;
const OFF_PLAN_TICKS: u64 = 3 * EXACT_SEARCH_TICKS;
const MAX_CACHED_EVALUATIONS: usize = 20_000;

/// The cache key of a position at one search breadth.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PositionKey {
    length: usize,
    position_hash: u64,
    breadth: usize,
}

/// A cache of deterministic results.
#[derive(Default)]
pub(crate) struct PlanCache {
    /// Keyed by length, the shape's word range, lives and tick budget.
    breadths: HashMap<(usize, Range<u32>, u32, u64), usize>,
    evaluations: HashMap<PositionKey, Evaluation>,
}

impl PlanCache {
    fn insert_evaluation(&mut self, key: PositionKey, evaluation: Evaluation) {
        if self.evaluations.len() >= MAX_CACHED_EVALUATIONS {
            self.evaluations.clear();
        }
        self.evaluations.insert(key, evaluation);
    }
}

/// The planner on the words of one shape.
pub(crate) struct Planner<'a> {
    cache: &'a CacheLock<PlanCache>,
    index: &'a Arc<LengthIndex>,
    shape: Range<u32>,
    guesser: Guesser,
    /// Created on first use, and reused for its transposition table.
    search: Option<LossSearch>,
}

impl<'a> Planner<'a> {
    pub fn new(cache: &'a CacheLock<PlanCache>, index: &'a Arc<LengthIndex>, shape: &Shape, guesser: Guesser) -> Self {
        Self { cache, index, shape: shape.words.clone(), guesser, search: None }
    }

    fn get_tick_budget(&self) -> u64 {
        self.guesser.budget.map_or(u64::MAX, steps_to_ticks).min(MAX_TICKS)
    }

    /// The search, set to `breadth` and an unlimited tick budget.
    fn prepare_search(&mut self, breadth: usize) -> &mut LossSearch {
        let expected_ticks = Some(self.get_tick_budget());
        let search = self.search.get_or_insert_with(|| LossSearch::new(self.index, breadth));
        search.expected_ticks = expected_ticks;
        search.set_breadth(breadth);
        search.set_tick_budget(u64::MAX);
        search
    }

    /// The guesser's `breadth` option, or else the maximum at which the shape's first move fits the tick budget.
    ///
    /// The breadth is fixed for the whole game, so that the actual loss equals the first move's evaluation.
    async fn select_breadth(&mut self, step_budget: &StepBudget) -> usize {
        let lives = self.guesser.lives;
        let tick_budget = self.get_tick_budget();
        let key = (self.index.length, self.shape.clone(), lives, tick_budget);
        let explicit_breadth = self.guesser.breadth.map(|breadth| breadth as usize);
        if let Some(known_breadth) = explicit_breadth.or_else(|| self.cache.lock().breadths.get(&key).copied()) {
            return known_breadth;
        }
        let shapes = [self.shape.clone().collect()];
        let search = self.prepare_search(1);
        let mut bounds = search.compute_greedy_bounds(&shapes, lives, step_budget).await;
        let exact_ticks = tick_budget * EXACT_SEARCH_TICKS / MAX_TICKS;
        search.try_exact_search(&shapes, lives, &mut bounds, exact_ticks, step_budget).await;
        search.tighten_upper_bound(&shapes, lives, &mut bounds, tick_budget - exact_ticks, step_budget).await;
        let breadth = if bounds.upper_bound == 0 { bounds.breadth.max(OFF_PLAN_BREADTH) } else { bounds.breadth };
        self.cache.lock().breadths.insert(key, breadth);
        breadth
    }

    /// The letter for the candidates `words`, and how many of them are lost. With no letter, any guess is safe.
    pub async fn evaluate_position(mut self, words: &[u32], lives: u32, step_budget: &StepBudget) -> Evaluation {
        if words.len() <= lives as usize {
            return Evaluation::default();
        }
        let breadth = self.select_breadth(step_budget).await;
        let key = PositionKey { length: self.index.length, position_hash: hash_position(words, lives), breadth };
        if let Some(&cached_evaluation) = self.cache.lock().evaluations.get(&key) {
            return cached_evaluation;
        }
        let tick_budget =
            if breadth == EXACT_BREADTH && self.guesser.breadth.is_none() { OFF_PLAN_TICKS } else { u64::MAX };
        let search = self.prepare_search(breadth);
        search.set_tick_budget(tick_budget);
        let evaluation = match search.evaluate_position(words, lives, u32::MAX, step_budget).await {
            Some(evaluation) => evaluation,
            None => self
                .prepare_search(OFF_PLAN_BREADTH)
                .evaluate_position(words, lives, u32::MAX, step_budget)
                .await
                .unwrap_or_default(),
        };
        self.cache.lock().insert_evaluation(key, evaluation);
        evaluation
    }

    /// The words of the shape that the planner loses.
    pub async fn find_lost_words(mut self, step_budget: &StepBudget) -> Vec<u32> {
        let lives = self.guesser.lives;
        if self.shape.len() <= lives as usize {
            return Vec::new();
        }
        let shapes = [self.shape.clone().collect()];
        let breadth = self.select_breadth(step_budget).await;
        self.prepare_search(breadth).build_plan(&shapes, lives, step_budget).await.lost_words
    }
}
