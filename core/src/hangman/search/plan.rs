//! Extracts a complete decision tree from the evaluations of a search.

use super::LossSearch;
use super::node::{Evaluation, hash_position};
use crate::hangman::index::Answer;
use crate::task::StepBudget;

const TICKS_PER_POSITION: u64 = 100;

/// A complete strategy for a set of words. It omits positions whose word count does not exceed the lives.
#[derive(Default)]
pub(crate) struct Plan {
    /// Sorted by [`hash_position`].
    evaluations: Vec<(u64, Evaluation)>,
    /// The word indexes that the plan loses, sorted.
    pub lost_words: Vec<u32>,
}

impl Plan {
    /// `None` if the plan omits the position or never reaches it.
    pub fn get_evaluation(&self, words: &[u32], lives: u32) -> Option<Evaluation> {
        let entry_index = self.evaluations.binary_search_by_key(&hash_position(words, lives), |&(key, _)| key).ok()?;
        Some(self.evaluations[entry_index].1)
    }

    /// `weights` is indexed by word.
    pub fn compute_lost_weight(&self, weights: &[f32]) -> u32 {
        self.lost_words.iter().map(|&word| weights[word as usize]).sum::<f32>() as u32
    }

    pub fn estimate_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.evaluations[..]) + size_of_val(&self.lost_words[..])
    }
}

impl LossSearch {
    /// The plan that achieves the evaluations of `shapes`. It removes the tick budget, since evicted entries must be
    /// recomputed.
    pub async fn build_plan(&mut self, shapes: &[Vec<u32>], lives: u32, step_budget: &StepBudget) -> Plan {
        self.refine_plan(&Plan::default(), shapes, lives, u64::MAX, step_budget).await
    }

    /// Builds a plan by solving each position within `ticks_per_position`, and follows `fallback_plan` where that
    /// fails.
    pub async fn refine_plan(
        &mut self,
        fallback_plan: &Plan,
        shapes: &[Vec<u32>],
        lives: u32,
        ticks_per_position: u64,
        step_budget: &StepBudget,
    ) -> Plan {
        let fallback_weights = self.build_fallback_weights();
        let mut plan = Plan::default();
        let mut pending_positions: Vec<(Vec<u32>, u32)> = shapes.iter().map(|words| (words.clone(), lives)).collect();
        while let Some((words, lives)) = pending_positions.pop() {
            if lives == 0 {
                plan.lost_words.extend(words);
                continue;
            }
            if words.len() <= lives as usize {
                continue;
            }
            self.set_tick_budget(ticks_per_position);
            let search_result = self.evaluate_position(&words, lives, u32::MAX, step_budget).await;
            let mut evaluation =
                search_result.or_else(|| fallback_plan.get_evaluation(&words, lives)).unwrap_or_default();
            if evaluation.letter.is_none() {
                let group = self.groups.reset(&words);
                evaluation.letter = self.groups.select_letter(group, fallback_weights.as_deref());
            }
            let Some(letter) = evaluation.letter else { continue };
            self.elapsed_ticks += 3 * words.len() as u64 + TICKS_PER_POSITION;
            plan.evaluations.push((hash_position(&words, lives), evaluation));
            let answers = self.groups.collect_answers(&words, letter);
            pending_positions
                .extend(answers.into_iter().map(|Answer { words, life_cost: cost }| (words, lives - cost)));
        }
        step_budget.sort_by(&mut plan.evaluations, |a, b| a.0.cmp(&b.0)).await;
        step_budget.sort_by(&mut plan.lost_words, u32::cmp).await;
        plan.evaluations.shrink_to_fit();
        plan
    }

    /// Weights for positions with too few weighted words to lose one. Any weighted word outweighs all zero-weight words
    /// together, so each guess occurs in a weighted word and none is lost. Zero-weight words only break ties.
    fn build_fallback_weights(&self) -> Option<Vec<f32>> {
        let weights = self.weights.as_ref()?;
        let small_weight = 0.5 / weights.len() as f32;
        Some(weights.iter().map(|&weight| if weight > 0.0 { 1.0 } else { small_weight }).collect())
    }
}
