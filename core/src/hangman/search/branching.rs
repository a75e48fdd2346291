//! Branching on the letters of one position, and the lower bounds that prune most of them.
//!
//! Let L(S, l) be the minimum loss among the words S with l lives, and w the weight.
//! - A word is lost unless it contains one of the first l letters on the all-miss path, so the weight not covered by
//!   the l heaviest letters is lost.
//! - A subset never wins more weight, so the words without a letter lose at least L(S, l − 1) − w(letter).
//! - Loss is superadditive over disjoint sets, so the loss among the hits of one letter is a lower bound for every
//!   letter.
//!
//! The last two bounds require exact values, so a search with limited breadth omits them.

use std::cmp::Reverse;

use super::node::{Evaluation, Node, RankedLetter};
use super::{EXACT_BREADTH, LossSearch, RecursiveSearch};
use crate::hangman::index::Letter;
use crate::task::StepBudget;

/// L(S, l − 1) is computed once a letter's weight is at most this multiple of the best loss. Above that it cannot
/// prune.
const MAX_WEIGHT_TO_LOSS_RATIO: u64 = 3;
/// Family bounds are computed if the node's weight exceeds this multiple of the best loss. Otherwise they prune little.
const MIN_WEIGHT_TO_LOSS_RATIO_FOR_FAMILIES: u64 = 25;
const TICKS_PER_LETTER: u64 = 3;

/// A letter to evaluate at a node, with its search options.
struct Guess {
    letter: Letter,
    /// A lower bound on the loss among the words without `letter`.
    miss_lower_bound: u32,
    /// Whether to compute the family bound of every partition before solving any.
    uses_family_bounds: bool,
    /// Whether to solve the miss partition before the hit partitions.
    is_miss_first: bool,
}

/// The loss of a guess, in total and in the hit partitions. Both may be lower bounds.
struct GuessLoss {
    total_loss: u32,
    hit_loss: u32,
}

impl LossSearch {
    /// Pushes the letters that distinguish the words of `node`, in descending order of weight. Returns their start
    /// index.
    pub(super) fn push_letters(&mut self, node: &Node) -> usize {
        let mut letters = std::mem::take(&mut self.letter_stack);
        let start_index = letters.len();
        let scores = self.score_letters(node);
        letters.resize(start_index + scores.len(), RankedLetter(0));
        let mut end_index = start_index;
        for (letter, &weight) in (0..).zip(scores.iter()) {
            letters[end_index] = RankedLetter::new(letter, weight);
            end_index += usize::from(weight > 0);
        }
        letters.truncate(end_index);
        letters[start_index..].sort_unstable();
        self.elapsed_ticks += (end_index - start_index) as u64 * TICKS_PER_LETTER;
        self.letter_stack = letters;
        start_index
    }

    /// The weight of `node` minus the weights of the `letter_count` letters from `start_index`, saturating at 0.
    pub(super) fn compute_uncovered_weight(&self, node: &Node, start_index: usize, letter_count: u32) -> u32 {
        let top_letters = self.letter_stack[start_index..].iter().take(letter_count as usize);
        top_letters.fold(node.weight, |remaining_weight, ranked_letter| {
            remaining_weight.saturating_sub(ranked_letter.weight())
        })
    }

    /// [`solve_node`](Self::solve_node) for a node that the transposition table does not resolve.
    pub(super) fn expand_node<'a>(
        &'a mut self,
        node: &'a Node,
        lower_bound: u32,
        limit: u32,
        step_budget: &'a StepBudget,
    ) -> RecursiveSearch<'a, Evaluation> {
        Box::pin(async move {
            self.check_budget(step_budget).await?;
            let start_index = self.push_letters(node);
            let evaluation =
                self.evaluate_letters(node, start_index, lower_bound, limit.min(node.weight + 1), step_budget).await?;
            self.letter_stack.truncate(start_index);
            self.table.store_evaluation(node, evaluation);
            Some(evaluation)
        })
    }

    async fn evaluate_letters(
        &mut self,
        node: &Node,
        start_index: usize,
        lower_bound: u32,
        limit: u32,
        step_budget: &StepBudget,
    ) -> Option<Evaluation> {
        let is_exact = self.breadth == EXACT_BREADTH;
        let letter_count = self.count_branches(node, start_index);
        let mut lower_bound = lower_bound.max(self.compute_uncovered_weight(node, start_index, node.lives));
        let uncovered_weight = self.compute_uncovered_weight(node, start_index, node.lives - 1);
        let mut best = Evaluation { loss: limit, letter: None };
        // The minimum of the letters' lower bounds, which is the result if no letter gets below `limit`.
        let mut min_letter_bound = u32::MAX;
        let mut reduced_lives_loss = None;
        let mut family_bounds = None;
        for rank in 0..letter_count {
            let ranked_letter = self.letter_stack[start_index + rank];
            let weight = ranked_letter.weight();
            let has_few_losses =
                is_exact && u64::from(best.loss) * MIN_WEIGHT_TO_LOSS_RATIO_FOR_FAMILIES < node.weight.into();
            let mut miss_lower_bound = uncovered_weight.max(reduced_lives_loss.unwrap_or(0)).saturating_sub(weight);
            if lower_bound.max(miss_lower_bound) >= best.loss {
                // The remaining letters have lower weights, so their bounds are at least as high.
                min_letter_bound = min_letter_bound.min(lower_bound.max(miss_lower_bound));
                break;
            }
            if rank > 0 && has_few_losses && node.lives > 1 && family_bounds.is_none() {
                family_bounds = Some(self.compute_letter_bounds(node, 0, step_budget).await?);
            }
            let family_bound = family_bounds.as_ref().map_or(0, |bounds| bounds[usize::from(ranked_letter.letter())]);
            if family_bound >= best.loss {
                min_letter_bound = min_letter_bound.min(family_bound);
                continue;
            }
            let is_low_weight = u64::from(weight) <= u64::from(best.loss) * MAX_WEIGHT_TO_LOSS_RATIO;
            if is_exact && rank > 0 && is_low_weight && reduced_lives_loss.is_none() {
                let loss = self.solve_node(&node.with_one_life_fewer(), 0, best.loss + weight, step_budget).await?.loss;
                reduced_lives_loss = Some(loss);
                miss_lower_bound = miss_lower_bound.max(loss.saturating_sub(weight));
                if miss_lower_bound >= best.loss {
                    min_letter_bound = min_letter_bound.min(miss_lower_bound);
                    break;
                }
            }
            // When the loss is small, the miss partition alone refutes most letters. The first letter's hits give a
            // lower bound.
            let is_miss_first = has_few_losses && rank > 0;
            let guess = Guess {
                letter: ranked_letter.letter(),
                miss_lower_bound,
                uses_family_bounds: has_few_losses,
                is_miss_first,
            };
            let guess_loss = self.evaluate_guess(node, &guess, best.loss, step_budget).await?;
            min_letter_bound = min_letter_bound.min(guess_loss.total_loss);
            if guess_loss.total_loss < best.loss {
                best = Evaluation { loss: guess_loss.total_loss, letter: Some(ranked_letter.letter()) };
            }
            if is_exact {
                lower_bound = lower_bound.max(guess_loss.hit_loss);
                if start_index == 0 {
                    self.root_progress = (rank + 1) as f64 / letter_count as f64;
                }
            }
        }
        Some(if best.letter.is_some() {
            best
        } else {
            Evaluation { loss: min_letter_bound.max(lower_bound), letter: None }
        })
    }

    fn count_branches(&self, node: &Node, start_index: usize) -> usize {
        // A letter that cannot miss is never worse than another.
        if self.letter_stack[start_index].weight() == node.weight {
            return 1;
        }
        self.breadth.min(self.letter_stack.len() - start_index)
    }

    /// Initialises each partition with its lower bound, and solves partitions until their sum reaches `limit`.
    async fn evaluate_guess(
        &mut self,
        node: &Node,
        guess: &Guess,
        limit: u32,
        step_budget: &StepBudget,
    ) -> Option<GuessLoss> {
        let split = self.split_node(node, guess.letter);
        let first_hit_index = self.hit_stack.len();
        let mut hit_loss = 0;
        let mut miss = Node { group: self.groups.get_partition(split, 0).group, ..node.with_one_life_fewer() };
        for partition_index in 1..split.part_count {
            let hit = self.build_node(self.groups.get_partition(split, partition_index).group, node.lives);
            miss.hash = miss.hash.wrapping_sub(hit.hash);
            miss.weight -= hit.weight;
            let (cached_evaluation, is_exact) = self.lookup_evaluation(&hit).unwrap_or_default();
            hit_loss += cached_evaluation.loss;
            if !is_exact {
                self.hit_stack.push((hit, cached_evaluation.loss));
            }
        }
        let mut miss_loss = self.lookup_evaluation(&miss).unwrap_or_default().0.loss.max(guess.miss_lower_bound);
        let hit_range = first_hit_index..self.hit_stack.len();
        self.hit_stack[hit_range.clone()].sort_by_key(|(hit, _)| Reverse(hit.group.len()));

        if guess.uses_family_bounds && hit_loss + miss_loss < limit {
            miss_loss = miss_loss.max(self.compute_family_bound(&miss, 0, step_budget).await?);
            for hit_index in hit_range.clone() {
                if hit_loss + miss_loss >= limit {
                    break;
                }
                let (hit, lower_bound) = self.hit_stack[hit_index].clone();
                let tightened_bound = lower_bound.max(self.compute_family_bound(&hit, 0, step_budget).await?);
                hit_loss += tightened_bound - lower_bound;
                self.hit_stack[hit_index].1 = tightened_bound;
            }
        }
        if guess.is_miss_first && hit_loss + miss_loss < limit {
            miss_loss = self.solve_node(&miss, miss_loss, limit - hit_loss, step_budget).await?.loss;
        }
        for hit_index in hit_range {
            if hit_loss + miss_loss >= limit {
                break;
            }
            let (hit, lower_bound) = self.hit_stack[hit_index].clone();
            let slack = limit - hit_loss - miss_loss;
            hit_loss += self.solve_node(&hit, lower_bound, lower_bound + slack, step_budget).await?.loss - lower_bound;
        }
        self.hit_stack.truncate(first_hit_index);
        if !guess.is_miss_first && hit_loss + miss_loss < limit {
            miss_loss = self.solve_node(&miss, miss_loss, limit - hit_loss, step_budget).await?.loss;
        }
        self.groups.undo_split(split);
        Some(GuessLoss { total_loss: hit_loss + miss_loss, hit_loss })
    }
}
