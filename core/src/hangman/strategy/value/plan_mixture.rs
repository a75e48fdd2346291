//! A probability distribution over complete plans.

use std::sync::Arc;

use rand::RngExt;

use crate::hangman::search::plan::Plan;
use crate::random::Generator;

/// Probabilities are stored as integer weights that sum to about this, so that win rates are exact.
const WEIGHT_SCALE: f64 = (1 << 30) as f64;

pub(crate) struct PlanMixture {
    /// Pairs of plan and cumulative integer weight.
    plans: Vec<(Arc<Plan>, u32)>,
    /// For each word, the total weight of the plans that lose it.
    loss_weights: Vec<u32>,
}

impl PlanMixture {
    pub(super) fn new(word_count: usize) -> Self {
        Self { plans: Vec::new(), loss_weights: vec![0; word_count] }
    }

    pub(super) fn from_single_plan(plan: Arc<Plan>, word_count: usize) -> Self {
        let mut mixture = Self::new(word_count);
        mixture.add_plan(plan, 1.0);
        mixture
    }

    pub(super) fn add_plan(&mut self, plan: Arc<Plan>, probability: f64) {
        let weight = (probability * WEIGHT_SCALE).ceil() as u32;
        plan.lost_words.iter().for_each(|&word| self.loss_weights[word as usize] += weight);
        self.plans.push((plan, self.get_total_weight() + weight));
    }

    fn get_total_weight(&self) -> u32 {
        self.plans.last().map_or(0, |&(_, cumulative_weight)| cumulative_weight)
    }

    pub fn sample_plan(&self, generator: &mut Generator) -> &Arc<Plan> {
        let sample = generator.random_range(0..self.get_total_weight());
        &self.plans[self.plans.partition_point(|&(_, cumulative_weight)| cumulative_weight <= sample)].0
    }

    /// The win rate of each word.
    pub fn iter_win_rates(&self) -> impl Iterator<Item = f64> {
        let total_weight = self.get_total_weight();
        self.loss_weights.iter().map(move |loss_weight| f64::from(total_weight - loss_weight) / f64::from(total_weight))
    }

    /// The minimum win rate over all words.
    pub fn compute_guarantee(&self) -> f64 {
        self.iter_win_rates().fold(1.0, f64::min)
    }

    pub fn estimate_bytes(&self) -> usize {
        self.plans.iter().map(|(plan, _)| plan.estimate_bytes()).sum::<usize>() + size_of_val(&self.loss_weights[..])
    }
}
