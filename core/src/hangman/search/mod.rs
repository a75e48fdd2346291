//! Branch-and-bound search for the minimum loss: the count or total weight of the words that a guesser must lose.
//!
//! It is shared by `optimal`, `planner`, the game-value solver and the evil host, and depends only on the index.

pub mod node;
pub mod plan;

mod bounds;
mod branching;
mod families;
#[cfg(test)]
mod tests;
mod transposition_table;

use std::pin::Pin;
use std::sync::Arc;

use node::{Evaluation, Node, RankedLetter, hash_words};
use transposition_table::TranspositionTable;

use super::index::{Group, GroupStack, LengthIndex, Letter, Split};
use super::ticks::{TICKS_PER_BATCH, ticks_to_steps};
use crate::task::{Progress, StepBudget};

/// The breadth that includes every letter.
pub(crate) const EXACT_BREADTH: usize = usize::MAX;

/// Weights are integers whose sum does not exceed this, so that sums in `f32` are exact.
pub(crate) const MAX_TOTAL_WEIGHT: u32 = 1 << 24;

const TICKS_PER_SCORING: u64 = 30;
const TICKS_PER_SPLIT: u64 = 20;

/// The boxed future of a recursive search. It resolves to `None` if the tick budget is exhausted.
type RecursiveSearch<'a, T> = Pin<Box<dyn Future<Output = Option<T>> + Send + 'a>>;

/// A branch-and-bound search over the `breadth` most frequent letters of each position.
///
/// An evaluation depends only on the words, the lives and the breadth, so the transposition table may evict entries and
/// is reused across queries. Every query has a `limit`: a result at or above it is only a lower bound.
pub(crate) struct LossSearch {
    index: Arc<LengthIndex>,
    groups: GroupStack,
    /// The weight of each word. If `None`, every word has weight 1.
    weights: Option<Vec<f32>>,
    breadth: usize,
    table: TranspositionTable,
    /// For each node on the current path, the letters that distinguish its words, in descending order of weight.
    letter_stack: Vec<RankedLetter>,
    /// For each guess on the current path, the unsolved partitions that contain the letter, with their lower bounds.
    hit_stack: Vec<(Node, u32)>,
    /// The ticks used so far. `charged_ticks` of them have been charged to the step budget.
    elapsed_ticks: u64,
    charged_ticks: u64,
    /// The search aborts when `elapsed_ticks` exceeds this.
    tick_limit: u64,
    /// If set, the search reports progress: the maximum of `elapsed_ticks / expected_ticks` and `root_progress`, the
    /// fraction of the root's letters that have been tried.
    pub expected_ticks: Option<u64>,
    root_progress: f64,
}

impl LossSearch {
    pub fn new(index: &Arc<LengthIndex>, breadth: usize) -> Self {
        let groups = GroupStack::new(index);
        let mut search = Self {
            index: index.clone(),
            groups,
            weights: None,
            breadth,
            table: TranspositionTable::default(),
            letter_stack: Vec::new(),
            hit_stack: Vec::new(),
            elapsed_ticks: 0,
            charged_ticks: 0,
            tick_limit: u64::MAX,
            expected_ticks: None,
            root_progress: 0.0,
        };
        search.set_breadth(breadth);
        search
    }

    pub fn set_breadth(&mut self, breadth: usize) {
        self.breadth = if breadth >= self.groups.get_column_count() { EXACT_BREADTH } else { breadth };
        self.table.set_breadth(self.breadth);
    }

    /// Sets the word weights; see [`MAX_TOTAL_WEIGHT`]. Words with weight 0 are excluded from every query.
    pub fn set_weights(&mut self, weights: Vec<f32>) {
        self.weights = Some(weights);
        self.table = TranspositionTable::default();
        self.set_breadth(self.breadth);
    }

    /// The ticks used so far.
    pub fn elapsed_ticks(&self) -> u64 {
        self.elapsed_ticks
    }

    /// Limits the search to `ticks` additional ticks.
    pub fn set_tick_budget(&mut self, ticks: u64) {
        self.tick_limit = self.elapsed_ticks.saturating_add(ticks);
    }

    /// Evaluates `words`, which must have one shape. `None` if the tick budget is exhausted.
    pub async fn evaluate_position(
        &mut self,
        words: &[u32],
        lives: u32,
        limit: u32,
        step_budget: &StepBudget,
    ) -> Option<Evaluation> {
        let root = self.push_root(words, lives);
        self.charge_ticks(step_budget).await;
        self.solve_node(&root, 0, limit, step_budget).await
    }

    /// The total loss over `shapes`. `None` if the tick budget is exhausted.
    pub async fn compute_loss(
        &mut self,
        shapes: &[Vec<u32>],
        lives: u32,
        limit: u32,
        step_budget: &StepBudget,
    ) -> Option<u32> {
        let mut loss = 0;
        for words in shapes {
            if loss >= limit {
                break;
            }
            loss += self.evaluate_position(words, lives, limit - loss, step_budget).await?.loss;
        }
        Some(loss)
    }

    /// The loss among `words`, which must have one shape, if `letter` is guessed first. `None` if the tick budget is
    /// exhausted.
    pub async fn compute_loss_after_guess(
        &mut self,
        words: &[u32],
        lives: u32,
        letter: Letter,
        limit: u32,
        step_budget: &StepBudget,
    ) -> Option<u32> {
        let mut loss = 0;
        for answer in self.groups.collect_answers(words, letter) {
            if loss >= limit {
                break;
            }
            loss +=
                self.evaluate_position(&answer.words, lives - answer.life_cost, limit - loss, step_budget).await?.loss;
        }
        Some(loss)
    }

    /// Clears the stacks, which an aborted query may have left non-empty, and pushes the root node.
    fn push_root(&mut self, words: &[u32], lives: u32) -> Node {
        self.letter_stack.clear();
        self.hit_stack.clear();
        self.elapsed_ticks += words.len() as u64;
        let group = match &self.weights {
            None => self.groups.reset(words),
            Some(weights) => {
                let weighted_words: Vec<u32> =
                    words.iter().copied().filter(|&word| weights[word as usize] > 0.0).collect();
                self.groups.reset(&weighted_words)
            }
        };
        self.build_node(group, lives)
    }

    #[inline]
    fn build_node(&self, group: Group, lives: u32) -> Node {
        let words = self.groups.get_words(group.clone());
        let weight = match &self.weights {
            None => words.len() as u32,
            Some(weights) => words.iter().map(|&word| weights[word as usize]).sum::<f32>() as u32,
        };
        Node { group, hash: hash_words(words), weight, lives }
    }

    /// The trivial or cached evaluation of `node`, and whether it is exact. `None` on a cache miss.
    #[inline]
    fn lookup_evaluation(&self, node: &Node) -> Option<(Evaluation, bool)> {
        if node.lives == 0 {
            Some((Evaluation { loss: node.weight, letter: None }, true))
        } else if node.is_safe() {
            Some((Evaluation::default(), true))
        } else {
            self.table.get(node).map(|evaluation| (evaluation, evaluation.letter.is_some()))
        }
    }

    /// Evaluates `node`. `lower_bound` is a proven bound on its loss, and is less than `limit`.
    #[inline]
    async fn solve_node(
        &mut self,
        node: &Node,
        lower_bound: u32,
        limit: u32,
        step_budget: &StepBudget,
    ) -> Option<Evaluation> {
        let (cached_evaluation, is_exact) = self.lookup_evaluation(node).unwrap_or_default();
        if is_exact || cached_evaluation.loss >= limit {
            return Some(cached_evaluation);
        }
        self.expand_node(node, lower_bound.max(cached_evaluation.loss), limit, step_budget).await
    }

    /// For each letter, the weight of the words that contain it, or 0 if it does not distinguish them.
    #[inline]
    fn score_letters(&mut self, node: &Node) -> &mut [u32] {
        let ticks_per_word = if self.weights.is_some() { 2 } else { 1 };
        self.elapsed_ticks +=
            (node.group.len() as u64 * ticks_per_word + TICKS_PER_SCORING) * self.groups.get_row_count();
        let scores = self.groups.score_letters(node.group.clone(), self.weights.as_deref());
        if self.weights.is_some() {
            scores.iter_mut().for_each(|score| *score = f32::from_bits(*score) as u32);
        }
        scores
    }

    #[inline]
    fn split_node(&mut self, node: &Node, letter: Letter) -> Split {
        self.elapsed_ticks += node.group.len() as u64 + TICKS_PER_SPLIT;
        self.groups.split_group(node.group.clone(), letter)
    }

    /// Charges accumulated ticks to `step_budget`. Returns `None` if the tick budget is exhausted.
    #[inline]
    async fn check_budget(&mut self, step_budget: &StepBudget) -> Option<()> {
        if self.elapsed_ticks - self.charged_ticks >= TICKS_PER_BATCH {
            self.charge_ticks(step_budget).await;
        }
        (self.elapsed_ticks <= self.tick_limit).then_some(())
    }

    async fn charge_ticks(&mut self, step_budget: &StepBudget) {
        if let Some(expected_ticks) = self.expected_ticks {
            step_budget.report_progress(Progress::from_fraction(
                (self.elapsed_ticks as f64 / expected_ticks.max(1) as f64).max(self.root_progress),
            ));
        }
        let uncharged_ticks = self.elapsed_ticks - std::mem::replace(&mut self.charged_ticks, self.elapsed_ticks);
        step_budget.consume_steps(ticks_to_steps(uncharged_ticks)).await;
    }
}
