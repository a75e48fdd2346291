//! Multiplicative weights: each round the host increases the weights of the lost words, and the guesser replies with
//! weighted `greedy`.

use std::ops::Range;
use std::sync::Arc;

use rand::RngExt;

use super::greedy::GreedyPlayer;
use super::history::Checkpoint;
use crate::hangman::index::LengthIndex;
use crate::hangman::ticks::ticks_to_steps;
use crate::random::Generator;
use crate::task::{Progress, StepBudget};

/// Weights are clamped above zero, because a word with weight 0 would not affect the guesser.
const MIN_WEIGHT: f32 = 1e-30;
/// A loss multiplies a word's weight by `exp(LEARNING_RATE / sqrt(rounds))`.
const LEARNING_RATE: f64 = 9.0;
const CHECKPOINT_COUNT: u32 = 40;

/// The guesser's replies, each a weighted `greedy`. A reply's weights are determined by the earlier losses, so one bit
/// per word and round encodes all of them.
#[derive(Default)]
pub(crate) struct Mixture {
    /// Indexed by block of 64 rounds, then by word: a bitmask of the replies that lose the word.
    loss_bits: Vec<Vec<u64>>,
    /// Word weights, indexed by the maximum loss count minus the word's loss count.
    weight_table: Vec<f32>,
    /// The range of replies to sample from. It may exclude early rounds, whose weights have not converged.
    pub replies: Range<u32>,
    /// The minimum over all words of the fraction of `replies` that win the word.
    pub guarantee: f64,
    /// The guarantee at each checkpoint.
    pub history: Vec<Checkpoint>,
    /// The host's probability of each word, averaged over the rounds.
    pub host_distribution: Vec<f64>,
}

/// Solves the game on the words in `shapes`, which have one length.
pub(crate) async fn solve_mixture(
    index: &Arc<LengthIndex>,
    shapes: Vec<Vec<u32>>,
    lives: u32,
    round_count: u32,
    step_budget: &StepBudget,
) -> Mixture {
    MixtureSolver::new(index, shapes, lives, round_count).run_rounds(step_budget).await
}

struct MixtureSolver {
    mixture: Mixture,
    guesser: GreedyPlayer,
    /// The word indexes, grouped by shape.
    shapes: Vec<Vec<u32>>,
    round_count: u32,
    completed_rounds: u32,
    /// For each word, the number of replies so far that lose it.
    loss_counts: Vec<u32>,
    /// The weight of each word in the current round.
    weights: Vec<f32>,
}

impl MixtureSolver {
    fn new(index: &Arc<LengthIndex>, shapes: Vec<Vec<u32>>, lives: u32, round_count: u32) -> Self {
        let word_count = index.entries.len();
        let learning_rate = (LEARNING_RATE / libm::sqrt(round_count.into())).min(0.5);
        let weight_table = (0..=round_count + 1)
            .map(|loss_deficit| (libm::exp(-learning_rate * f64::from(loss_deficit)) as f32).max(MIN_WEIGHT));
        Self {
            mixture: Mixture {
                weight_table: weight_table.collect(),
                host_distribution: vec![0.0; word_count],
                ..Mixture::default()
            },
            guesser: GreedyPlayer::new_for_losses(index, lives),
            shapes,
            round_count,
            completed_rounds: 0,
            loss_counts: vec![0; word_count],
            weights: vec![0.0; word_count],
        }
    }

    /// Computes the reply to the current weights and records its losses. Returns whether it lost any word.
    async fn play_round(&mut self, step_budget: &StepBudget) -> bool {
        let Self { mixture, guesser, shapes, loss_counts, weights, .. } = self;
        let round = self.completed_rounds;
        self.completed_rounds += 1;
        mixture.compute_weights(loss_counts, weights);
        for words in shapes.iter() {
            guesser.play_words_async(words, Some(weights), step_budget).await;
        }
        let total_weight: f64 = shapes.iter().flatten().map(|&word| f64::from(weights[word as usize])).sum();
        // Later rounds are closer to the equilibrium, so the host's average weights them linearly by round.
        let scale = f64::from(round + 1) / total_weight;
        if round.is_multiple_of(64) {
            mixture.loss_bits.push(vec![0; loss_counts.len()]);
        }
        let mut has_losses = false;
        for words in shapes.iter() {
            for &word in words {
                let is_lost = guesser.has_lost(word);
                let word = word as usize;
                mixture.host_distribution[word] += f64::from(weights[word]) * scale;
                mixture.loss_bits[round as usize / 64][word] |= u64::from(is_lost) << (round % 64);
                loss_counts[word] += u32::from(is_lost);
                has_losses |= is_lost;
            }
        }
        has_losses
    }

    fn take_mixture(&mut self) -> Mixture {
        let mut mixture = std::mem::take(&mut self.mixture);
        let total_weight: f64 = mixture.host_distribution.iter().sum();
        mixture.host_distribution.iter_mut().for_each(|probability| *probability /= total_weight);
        mixture
    }

    async fn run_rounds(mut self, step_budget: &StepBudget) -> Mixture {
        let word_count = self.loss_counts.len() as u64;
        loop {
            let is_lossless = !self.play_round(step_budget).await;
            step_budget.report_progress(Progress::new(self.completed_rounds.into(), self.round_count.into()));
            step_budget.consume_steps(ticks_to_steps(4 * word_count)).await;
            if is_lossless {
                self.mixture.replies = self.completed_rounds - 1..self.completed_rounds;
                self.mixture.guarantee = 1.0;
            }
            let is_last = is_lossless || self.completed_rounds == self.round_count;
            if is_last || self.completed_rounds.is_multiple_of(self.round_count.div_ceil(CHECKPOINT_COUNT)) {
                self.mixture.record_checkpoint(self.completed_rounds);
                step_budget.consume_steps(ticks_to_steps(word_count * u64::from(4 + self.completed_rounds / 64))).await;
            }
            if is_last {
                return self.take_mixture();
            }
        }
    }
}

impl Mixture {
    /// Tries several suffixes of the rounds `0..end` as `replies`, keeps the best guarantee, and appends to `history`.
    fn record_checkpoint(&mut self, end: u32) {
        for start in [0, end / 16, end / 8, end / 4] {
            let guarantee =
                compute_win_rate(&(start..end), self.count_losses(start..end).into_iter().max().unwrap_or(0));
            if guarantee > self.guarantee || self.guarantee == 0.0 {
                self.replies = start..end;
                self.guarantee = guarantee;
            }
        }
        self.history.push(Checkpoint { rounds: end, guarantee: self.guarantee, upper_bound: None });
    }

    fn compute_weights(&self, loss_counts: &[u32], weights: &mut [f32]) {
        let max_loss_count = loss_counts.iter().fold(0, |max_loss_count, &loss_count| loss_count.max(max_loss_count));
        weights
            .iter_mut()
            .zip(loss_counts)
            .for_each(|(weight, loss_count)| *weight = self.weight_table[(max_loss_count - loss_count) as usize]);
    }

    /// For each word, the number of `replies` that lose it.
    pub fn count_losses(&self, replies: Range<u32>) -> Vec<u32> {
        let mut loss_counts = vec![0; self.host_distribution.len()];
        for (block, first_round) in self.loss_bits.iter().zip((0..replies.end).step_by(64)) {
            let build_mask_from = |round: u32| u64::MAX.checked_shl(round.saturating_sub(first_round)).unwrap_or(0);
            let mask = build_mask_from(replies.start) & !build_mask_from(replies.end);
            loss_counts.iter_mut().zip(block).for_each(|(loss_count, bits)| *loss_count += (bits & mask).count_ones());
        }
        loss_counts
    }

    pub fn estimate_bytes(&self) -> usize {
        (self.loss_bits.len() + 2) * self.host_distribution.len() * size_of::<u64>()
    }

    pub fn sample_reply(&self, generator: &mut Generator) -> u32 {
        generator.random_range(self.replies.clone())
    }

    pub fn is_word_lost(&self, reply: u32, word: u32) -> bool {
        self.loss_bits[reply as usize / 64][word as usize] >> (reply % 64) & 1 == 1
    }

    /// The word weights for which `reply` was computed.
    pub fn compute_reply_weights(&self, reply: u32) -> Vec<f32> {
        let loss_counts = self.count_losses(0..reply);
        let mut weights = vec![0.0; loss_counts.len()];
        self.compute_weights(&loss_counts, &mut weights);
        weights
    }
}

/// The win rate on a word that `loss_count` of the `replies` lose.
pub(crate) fn compute_win_rate(replies: &Range<u32>, loss_count: u32) -> f64 {
    f64::from(replies.len() as u32 - loss_count) / replies.len() as f64
}
