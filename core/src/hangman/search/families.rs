//! Lower bounds from small, disjoint subsets of words (families), for positions with a low loss.
//!
//! Revealing which of several disjoint subsets holds the word cannot increase the loss. So the words are split
//! recursively by their heaviest letter, at no cost in lives, and the small subsets are solved exactly. Subsets with no
//! more words than lives are skipped, which removes most words of a large length.

use super::node::{Evaluation, Node};
use super::{LossSearch, RecursiveSearch};
use crate::hangman::index::{SEPARATOR, find_best_letter};
use crate::task::StepBudget;

/// A subset is solved exactly if its word count exceeds the lives by at most this.
const MAX_EXACT_EXCESS_WORDS: usize = 20;
/// For per-letter bounds, a subset is not split if its word count exceeds the lives by at most this.
const MAX_UNSPLIT_EXCESS_WORDS: usize = 8;
/// With a very large alphabet each split removes few words, so unbounded recursion could reach thousands of levels.
const MAX_SPLIT_DEPTH: u32 = 40;

impl LossSearch {
    /// A lower bound on the loss of `node`, for any guess.
    pub(super) async fn compute_family_bound(
        &mut self,
        node: &Node,
        depth: u32,
        step_budget: &StepBudget,
    ) -> Option<u32> {
        match self.lookup_evaluation(node) {
            Some((cached_evaluation, _)) => Some(cached_evaluation.loss),
            None if node.group.len() <= node.lives as usize + MAX_EXACT_EXCESS_WORDS => {
                Some(self.expand_node(node, 0, u32::MAX, step_budget).await?.loss)
            }
            None => self.split_into_families(node, depth, step_budget).await,
        }
    }

    fn split_into_families<'a>(
        &'a mut self,
        node: &'a Node,
        depth: u32,
        step_budget: &'a StepBudget,
    ) -> RecursiveSearch<'a, u32> {
        Box::pin(async move {
            self.check_budget(step_budget).await?;
            let start_index = self.push_letters(node);
            let uncovered_weight = self.compute_uncovered_weight(node, start_index, node.lives);
            let top_letter = self.letter_stack[start_index].letter();
            self.letter_stack.truncate(start_index);
            let mut family_loss = 0;
            if depth < MAX_SPLIT_DEPTH {
                let split = self.split_node(node, top_letter);
                for partition_index in 0..split.part_count {
                    let group = self.groups.get_partition(split, partition_index).group;
                    if group.len() > node.lives as usize {
                        family_loss += self
                            .compute_family_bound(&self.build_node(group, node.lives), depth + 1, step_budget)
                            .await?;
                    }
                }
                self.groups.undo_split(split);
            }
            let loss = uncovered_weight.max(family_loss);
            self.table.store_evaluation(node, Evaluation { loss, letter: None });
            Some(loss)
        })
    }

    /// For each letter, a lower bound on the loss if it is guessed first. A family without the letter has one life
    /// fewer, which prunes rare letters without a search. `node` must have at least two lives.
    pub(super) fn compute_letter_bounds<'a>(
        &'a mut self,
        node: &'a Node,
        depth: u32,
        step_budget: &'a StepBudget,
    ) -> RecursiveSearch<'a, Vec<u32>> {
        Box::pin(async move {
            self.check_budget(step_budget).await?;
            let mut lower_bounds = vec![0; self.groups.get_column_count()];
            let bound_after_miss = self.compute_family_bound(&node.with_one_life_fewer(), depth, step_budget).await?;
            if bound_after_miss == 0 {
                return Some(lower_bounds);
            }
            // At depth 0, `node` is the node being searched.
            let node_bound = if depth == 0 { 0 } else { self.compute_family_bound(node, depth, step_budget).await? };
            let mut weights = self.score_letters(node).to_vec();
            let should_split =
                node.group.len() > node.lives as usize + MAX_UNSPLIT_EXCESS_WORDS && depth < MAX_SPLIT_DEPTH;
            if let Some((top_letter, _)) = find_best_letter(&weights).filter(|_| should_split) {
                let split = self.split_node(node, top_letter);
                for partition_index in 0..split.part_count {
                    let group = self.groups.get_partition(split, partition_index).group;
                    if group.len() >= node.lives as usize {
                        let partition_bounds = self
                            .compute_letter_bounds(&self.build_node(group, node.lives), depth + 1, step_budget)
                            .await?;
                        lower_bounds
                            .iter_mut()
                            .zip(partition_bounds)
                            .for_each(|(lower_bound, partition_bound)| *lower_bound += partition_bound);
                    }
                }
                self.groups.undo_split(split);
            }
            // A letter at identical positions in all words has score 0, but is not a miss.
            let first_word = self.groups.get_words(node.group.clone())[0];
            for &letter in self.index.get_spelling(first_word).iter().filter(|&&letter| letter != SEPARATOR) {
                if weights[usize::from(letter)] == 0 {
                    weights[usize::from(letter)] = node.weight;
                }
            }
            for (lower_bound, weight) in lower_bounds.iter_mut().zip(weights) {
                *lower_bound = (*lower_bound).max(node_bound).max(bound_after_miss.saturating_sub(weight));
            }
            Some(lower_bounds)
        })
    }
}
