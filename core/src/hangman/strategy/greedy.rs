//! Plays `greedy` on many words at once. Words with the same answers so far share the next guess.

use std::sync::Arc;

use crate::hangman::index::{Group, GroupStack, LengthIndex, Split};
use crate::hangman::ticks::ticks_to_steps;
use crate::task::StepBudget;

/// The approximate cost of one word, in ticks.
const TICKS_PER_WORD: u64 = 24;
/// A group is played to completion without suspending if scoring it reads at most this many signature rows.
const MAX_ROWS_PER_SLICE: u64 = 2048;

pub(crate) struct GreedyPlayer {
    groups: GroupStack,
    lives: u32,
    /// If set, `miss_counts` is exact only for lost words.
    counts_only_losses: bool,
    /// The miss count of each word's latest game.
    miss_counts: Vec<u32>,
}

impl GreedyPlayer {
    pub fn new_for_miss_counts(index: &Arc<LengthIndex>, lives: u32) -> Self {
        Self {
            groups: GroupStack::new(index),
            lives,
            counts_only_losses: false,
            miss_counts: vec![0; index.entries.len()],
        }
    }

    pub fn new_for_losses(index: &Arc<LengthIndex>, lives: u32) -> Self {
        Self { counts_only_losses: true, ..Self::new_for_miss_counts(index, lives) }
    }

    /// Plays `words`, which must have one shape. With `weights`, indexed by word, it guesses the heaviest letter.
    pub fn play_words(&mut self, words: &[u32], weights: Option<&[f32]>) {
        let group = self.groups.reset(words);
        self.play_subtree(group, 0, weights);
    }

    /// [`play_words`](Self::play_words) with suspension points.
    pub async fn play_words_async(&mut self, words: &[u32], weights: Option<&[f32]>, step_budget: &StepBudget) {
        let group = self.groups.reset(words);
        self.play_subtree_async(group, 0, weights, step_budget).await;
    }

    /// Plays every word of `index`, and returns the miss count of each.
    pub async fn play_all_words(mut self, index: &LengthIndex, step_budget: &StepBudget) -> Vec<u32> {
        for shape in &index.shapes {
            let words: Vec<u32> = shape.words.clone().collect();
            self.play_words_async(&words, None, step_budget).await;
        }
        self.miss_counts
    }

    pub fn get_miss_count(&self, word: u32) -> u32 {
        self.miss_counts[word as usize]
    }

    pub fn has_lost(&self, word: u32) -> bool {
        self.get_miss_count(word) == self.lives
    }

    fn play_subtree(&mut self, group: Group, miss_count: u32, weights: Option<&[f32]>) {
        let Some(split) = self.split_or_record_misses(group, miss_count, weights) else { return };
        for partition_index in 0..split.part_count {
            let partition = self.groups.get_partition(split, partition_index);
            self.play_subtree(partition.group, miss_count + partition.life_cost, weights);
        }
        self.groups.undo_split(split);
    }

    /// Recurses through large groups with suspension points, and passes small ones to
    /// [`play_subtree`](Self::play_subtree).
    async fn play_subtree_async(
        &mut self,
        group: Group,
        miss_count: u32,
        weights: Option<&[f32]>,
        step_budget: &StepBudget,
    ) {
        let row_count = group.len() as u64 * self.groups.get_ticks_per_word();
        if row_count <= MAX_ROWS_PER_SLICE {
            self.play_subtree(group, miss_count, weights);
            return step_budget.consume_steps(ticks_to_steps(row_count * TICKS_PER_WORD)).await;
        }
        let Some(split) = self.split_or_record_misses(group, miss_count, weights) else { return };
        step_budget.consume_steps(ticks_to_steps(4 * row_count)).await;
        for partition_index in 0..split.part_count {
            let partition = self.groups.get_partition(split, partition_index);
            Box::pin(self.play_subtree_async(partition.group, miss_count + partition.life_cost, weights, step_budget))
                .await;
        }
        self.groups.undo_split(split);
    }

    /// Splits `group` by the next guess. At a leaf, records `miss_count` for its words and returns `None`.
    #[inline]
    fn split_or_record_misses(&mut self, group: Group, miss_count: u32, weights: Option<&[f32]>) -> Option<Split> {
        // Each miss eliminates a word, so no word is lost if the word count does not exceed the remaining lives.
        let max_leaf_size = if self.counts_only_losses { (self.lives - miss_count) as usize } else { 1 };
        let is_leaf = group.len() <= max_leaf_size || miss_count == self.lives;
        let letter = if is_leaf { None } else { self.groups.select_letter(group.clone(), weights) };
        let Some(letter) = letter else {
            for &word in self.groups.get_words(group) {
                self.miss_counts[word as usize] = miss_count;
            }
            return None;
        };
        Some(self.groups.split_group(group, letter))
    }
}
