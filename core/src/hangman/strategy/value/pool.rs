//! The restricted game, in which the guesser may use only the plans found so far.
//!
//! It is a packing linear programme: maximise the sum of the plan weights, subject to a total weight of at most 1 for
//! the plans that lose any one word. The dual prices of the words are the host's mixture. It is solved by the method of
//! multipliers: coordinate descent on the weights with a quadratic penalty, then a price update. A new plan needs no
//! restart, and the host's mixture changes smoothly, so far fewer plans are needed than with the simplex method.

use std::sync::Arc;

use rand::seq::SliceRandom;

use super::plan_mixture::PlanMixture;
use crate::hangman::search::plan::Plan;
use crate::hangman::ticks::ticks_to_steps;
use crate::random::{self, Generator};
use crate::task::StepBudget;

/// The quadratic penalty coefficient, in units of the mean price of the words that a plan loses.
const PENALTY_FACTOR: f64 = 2.0;
/// A plan is removed after this many consecutive rounds with weight 0.
const MAX_IDLE_ROUNDS: u32 = 100;
const LOSSES_PER_TICK: u64 = 3;

struct PoolEntry {
    plan: Arc<Plan>,
    weight: f64,
    idle_rounds: u32,
}

pub(super) struct PlanPool {
    entries: Vec<PoolEntry>,
    /// For each word, its price after the last round plus the penalty on its load. Negative values count as 0.
    prices: Vec<f64>,
    /// The host's latest word weights, not normalised.
    pub host_weights: Vec<f64>,
    penalty: f64,
    generator: Generator,
    /// The ticks used so far.
    pub elapsed_ticks: u64,
}

impl PlanPool {
    /// `play_round` requires every plan to lose at least one word.
    pub fn new(first_plan: Arc<Plan>, word_count: usize) -> Self {
        let mean_price = 1.0 / first_plan.lost_words.len() as f64;
        let mut host_weights = vec![0.0; word_count];
        first_plan.lost_words.iter().for_each(|&word| host_weights[word as usize] = mean_price);
        Self {
            entries: vec![PoolEntry { plan: first_plan, weight: 1.0, idle_rounds: 0 }],
            prices: host_weights.clone(),
            host_weights,
            penalty: PENALTY_FACTOR * mean_price,
            generator: random::create_rng(0),
            elapsed_ticks: 0,
        }
    }

    pub fn add_plan(&mut self, plan: Arc<Plan>) {
        self.entries.push(PoolEntry { plan, weight: 0.0, idle_rounds: 0 });
    }

    /// Updates every weight `sweep_count` times, then the prices. Returns an estimate of the resulting guarantee.
    pub async fn play_round(&mut self, sweep_count: u32, step_budget: &StepBudget) -> f64 {
        for _ in 0..sweep_count {
            // The plans overlap heavily, so coordinate descent in a fixed order would converge slowly.
            self.entries.shuffle(&mut self.generator);
            for entry_index in 0..self.entries.len() {
                let loss_count = self.update_weight(entry_index);
                self.charge_ticks(loss_count, step_budget).await;
            }
        }
        let mut loads = vec![0.0; self.prices.len()];
        for entry_index in 0..self.entries.len() {
            let PoolEntry { plan, weight, idle_rounds } = &mut self.entries[entry_index];
            *idle_rounds = if *weight > 0.0 { 0 } else { *idle_rounds + 1 };
            if *weight > 0.0 {
                plan.lost_words.iter().for_each(|&word| loads[word as usize] += *weight);
                let loss_count = plan.lost_words.len();
                self.charge_ticks(loss_count, step_budget).await;
            }
        }
        self.entries.retain(|entry| entry.idle_rounds < MAX_IDLE_ROUNDS);
        for ((price, host_weight), load) in self.prices.iter_mut().zip(&mut self.host_weights).zip(&loads) {
            *host_weight = price.max(0.0);
            *price = *host_weight + self.penalty * (load - 1.0);
        }
        self.charge_ticks(8 * loads.len(), step_budget).await;
        let total_weight: f64 = self.entries.iter().map(|entry| entry.weight).sum();
        if total_weight > 0.0 { 1.0 - loads.into_iter().fold(0.0, f64::max) / total_weight } else { 0.0 }
    }

    /// Moves one weight towards the point where the prices of its plan's lost words sum to 1. Returns the number of
    /// words visited.
    fn update_weight(&mut self, entry_index: usize) -> usize {
        let PoolEntry { plan, weight, .. } = &mut self.entries[entry_index];
        let clamp_to_non_negative = |price: f64| if price > 0.0 { price } else { 0.0 };
        let cost: f64 = plan.lost_words.iter().map(|&word| clamp_to_non_negative(self.prices[word as usize])).sum();
        let weight_delta = ((1.0 - cost) / (self.penalty * plan.lost_words.len() as f64)).max(-*weight);
        if weight_delta == 0.0 {
            return plan.lost_words.len();
        }
        *weight += weight_delta;
        plan.lost_words.iter().for_each(|&word| self.prices[word as usize] += self.penalty * weight_delta);
        2 * plan.lost_words.len()
    }

    /// The first plan with a positive weight. Each round shuffles the plans, so it is random.
    pub fn sample_active_plan(&self) -> Option<Arc<Plan>> {
        self.entries.iter().find(|entry| entry.weight > 0.0).map(|entry| entry.plan.clone())
    }

    /// The minimum loss of any plan under `weights`.
    pub async fn compute_min_loss(&mut self, weights: &[f32], step_budget: &StepBudget) -> u32 {
        let mut min_loss = u32::MAX;
        for entry_index in 0..self.entries.len() {
            let plan = &self.entries[entry_index].plan;
            min_loss = min_loss.min(plan.compute_lost_weight(weights));
            self.charge_ticks(plan.lost_words.len(), step_budget).await;
        }
        min_loss
    }

    /// The plans, with probabilities proportional to their weights.
    pub async fn build_mixture(&mut self, step_budget: &StepBudget) -> PlanMixture {
        let total_weight: f64 = self.entries.iter().map(|entry| entry.weight).sum();
        let mut mixture = PlanMixture::new(self.prices.len());
        for entry_index in 0..self.entries.len() {
            let PoolEntry { plan, weight, .. } = &self.entries[entry_index];
            if *weight > 0.0 {
                mixture.add_plan(plan.clone(), weight / total_weight);
                self.charge_ticks(plan.lost_words.len(), step_budget).await;
            }
        }
        mixture
    }

    async fn charge_ticks(&mut self, loss_count: usize, step_budget: &StepBudget) {
        let ticks = 4 + loss_count as u64 / LOSSES_PER_TICK;
        self.elapsed_ticks += ticks;
        step_budget.consume_steps(ticks_to_steps(ticks)).await;
    }
}
