//! A double-oracle solver for the game on a set of words, advanced one round at a time.
//!
//! The plan pool yields the guesser's mixture, whose minimum win rate is the lower bound, and a distribution for the
//! host. Several oracles alternate in computing replies to that distribution. The exact oracle proves the upper bound.

use std::sync::Arc;

use super::plan_mixture::PlanMixture;
use super::pool::PlanPool;
use crate::hangman::index::LengthIndex;
use crate::hangman::search::plan::Plan;
use crate::hangman::search::{EXACT_BREADTH, LossSearch, MAX_TOTAL_WEIGHT};
use crate::task::StepBudget;

/// A method of searching for a better plan.
#[derive(Clone, Copy)]
enum Oracle {
    /// A search of this breadth.
    Narrow(usize),
    /// A plan from the pool, with each position solved again if that takes at most this many ticks.
    Refined(u64),
    Exact,
}

const ORACLES: [Oracle; 5] =
    [Oracle::Narrow(1), Oracle::Narrow(3), Oracle::Refined(10_000), Oracle::Refined(100_000), Oracle::Exact];
/// The exact oracle's share of the time, relative to each other oracle.
const EXACT_TIME_SHARE: u64 = 4;
/// An oracle that finds no better plan is charged this multiple of its cost, so it is scheduled less often.
const FAILURE_PENALTY_FACTOR: u64 = 4;
const SWEEPS_PER_ROUND: u32 = 2;
const MIN_SEARCH_TICKS: u64 = 100_000;
/// The pool's distribution overfits the pool's plans, and the exact oracle refutes it easily. So that oracle replies to
/// a blend in which the best distribution so far has this weight.
const SMOOTHING: f64 = 0.5;

pub(super) struct ValueSolver {
    search: LossSearch,
    pool: PlanPool,
    /// The words of each shape that has more words than lives.
    shapes: Vec<Vec<u32>>,
    lives: u32,
    tolerance: f64,
    /// The ticks charged to each of the [`ORACLES`].
    oracle_costs: [u64; ORACLES.len()],
    /// Whether the last exact search completed within its tick budget.
    pub can_prove: bool,
    pub mixture: PlanMixture,
    pub guarantee: f64,
    /// The word probabilities against which no guesser's win rate exceeds `upper_bound`. Empty while that is 1.
    pub best_distribution: Vec<f64>,
    pub upper_bound: f64,
}

/// A host distribution as integer weights.
struct HostWeights {
    weights: Vec<f32>,
    total_weight: u32,
    /// The minimum loss of any plan in the pool under `weights`.
    min_pool_loss: u32,
}

impl ValueSolver {
    pub async fn new(
        index: &Arc<LengthIndex>,
        mut shapes: Vec<Vec<u32>>,
        lives: u32,
        tolerance: f64,
        step_budget: &StepBudget,
    ) -> Self {
        shapes.retain(|words| words.len() > lives as usize);
        let word_count = index.entries.len();
        let mut search = LossSearch::new(index, 1);
        let greedy_plan = Arc::new(search.build_plan(&shapes, lives, step_budget).await);
        let mixture = PlanMixture::from_single_plan(greedy_plan.clone(), word_count);
        Self {
            search,
            pool: PlanPool::new(greedy_plan, word_count),
            shapes,
            lives,
            tolerance,
            oracle_costs: [0; ORACLES.len()],
            can_prove: true,
            guarantee: mixture.compute_guarantee(),
            mixture,
            best_distribution: Vec::new(),
            upper_bound: 1.0,
        }
    }

    /// The ticks used so far.
    pub fn get_elapsed_ticks(&self) -> u64 {
        self.search.elapsed_ticks() + self.pool.elapsed_ticks
    }

    /// The pool's current word weights for the host.
    pub fn get_host_weights(&self) -> &[f64] {
        &self.pool.host_weights
    }

    /// Improves the mixtures, and searches for one new plan within `remaining_ticks`. `guarantee` must be below 1.
    pub async fn play_round(&mut self, remaining_ticks: u64, step_budget: &StepBudget) {
        let start_ticks = self.get_elapsed_ticks();
        let oracle_index = (0..ORACLES.len()).min_by_key(|&oracle_index| self.oracle_costs[oracle_index]).unwrap_or(0);
        self.improve_mixture(step_budget).await;
        let tick_budget = remaining_ticks.min(start_ticks / 2 + MIN_SEARCH_TICKS);
        let plan = self.find_better_plan(ORACLES[oracle_index], tick_budget, step_budget).await;
        let cost = self.get_elapsed_ticks() - start_ticks;
        self.oracle_costs[oracle_index] += match ORACLES[oracle_index] {
            Oracle::Exact if self.can_prove => cost / EXACT_TIME_SHARE,
            _ if plan.is_some() => cost,
            _ => cost * FAILURE_PENALTY_FACTOR,
        };
        match plan.map(Arc::new) {
            Some(plan) if plan.lost_words.is_empty() => {
                self.mixture = PlanMixture::from_single_plan(plan, self.pool.host_weights.len());
                self.guarantee = 1.0;
            }
            Some(plan) => self.pool.add_plan(plan),
            None => {}
        }
    }

    async fn improve_mixture(&mut self, step_budget: &StepBudget) {
        if self.pool.play_round(SWEEPS_PER_ROUND, step_budget).await > self.guarantee {
            let mixture = self.pool.build_mixture(step_budget).await;
            let guarantee = mixture.compute_guarantee();
            if guarantee > self.guarantee {
                self.mixture = mixture;
                self.guarantee = guarantee;
            }
        }
    }

    /// A plan with a lower loss against the host than any in the pool, if `oracle` finds one.
    async fn find_better_plan(&mut self, oracle: Oracle, tick_budget: u64, step_budget: &StepBudget) -> Option<Plan> {
        let smoothing = if matches!(oracle, Oracle::Exact) { SMOOTHING } else { 0.0 };
        let host_weights = self.build_host_weights(smoothing, step_budget).await?;
        self.search.set_weights(host_weights.weights.clone());
        self.search.set_breadth(if let Oracle::Narrow(breadth) = oracle { breadth } else { EXACT_BREADTH });
        self.search.set_tick_budget(tick_budget);
        let is_better = match oracle {
            Oracle::Narrow(_) => {
                self.search.compute_loss(&self.shapes, self.lives, host_weights.min_pool_loss, step_budget).await?
                    < host_weights.min_pool_loss
            }
            Oracle::Exact => self.tighten_upper_bound(&host_weights, step_budget).await?,
            Oracle::Refined(ticks_per_position) => {
                let fallback_plan = self.pool.sample_active_plan()?;
                let plan = self
                    .search
                    .refine_plan(&fallback_plan, &self.shapes, self.lives, ticks_per_position, step_budget)
                    .await;
                return (plan.compute_lost_weight(&host_weights.weights) < host_weights.min_pool_loss).then_some(plan);
            }
        };
        if is_better { Some(self.search.build_plan(&self.shapes, self.lives, step_budget).await) } else { None }
    }

    /// The pool's distribution, blended with `best_distribution` by `smoothing`. `None` if all prices are 0.
    async fn build_host_weights(&mut self, smoothing: f64, step_budget: &StepBudget) -> Option<HostWeights> {
        let price_sum: f64 = self.pool.host_weights.iter().sum();
        if price_sum <= 0.0 {
            return None;
        }
        let to_weight = |(word, price): (usize, &f64)| {
            let pool_probability = price / price_sum;
            let probability = self.best_distribution.get(word).map_or(pool_probability, |best_probability| {
                pool_probability + smoothing * (best_probability - pool_probability)
            });
            // Rounding adds less than 1 per word, and the word count is far below `MAX_TOTAL_WEIGHT / 2`.
            (probability * f64::from(MAX_TOTAL_WEIGHT / 2) + 0.5) as u32 as f32
        };
        let weights: Vec<f32> = self.pool.host_weights.iter().enumerate().map(to_weight).collect();
        let total_weight = weights.iter().sum::<f32>() as u32;
        let min_pool_loss = self.pool.compute_min_loss(&weights, step_budget).await;
        Some(HostWeights { weights, total_weight, min_pool_loss })
    }

    /// Lowers the upper bound if `host_weights` proves a lower one. Returns whether the search found a better plan.
    async fn tighten_upper_bound(&mut self, host_weights: &HostWeights, step_budget: &StepBudget) -> Option<bool> {
        let total_weight = f64::from(host_weights.total_weight);
        let to_win_rate = |loss: u32| f64::from(host_weights.total_weight - loss) / total_weight;
        // A loss that brings the bounds within the tolerance is sufficient, so it limits the search.
        let sufficient_loss = ((1.0 - self.guarantee - self.tolerance) * total_weight) as u32 + 1;
        let limit = host_weights.min_pool_loss.min(sufficient_loss);
        if to_win_rate(limit) >= self.upper_bound {
            return None;
        }
        let loss = self.search.compute_loss(&self.shapes, self.lives, limit, step_budget).await;
        self.can_prove = loss.is_some();
        let loss = loss?;
        if to_win_rate(loss) < self.upper_bound {
            self.upper_bound = to_win_rate(loss);
            self.best_distribution =
                host_weights.weights.iter().map(|&weight| f64::from(weight) / total_weight).collect();
        }
        Some(loss < limit)
    }
}
