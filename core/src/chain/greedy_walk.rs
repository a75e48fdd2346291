//! The state of a greedy walk, and its choice of each move.
//!
//! Except with [`Walker::FewestReplies`], the score of a move never increases as entries are used. So each letter keeps
//! its moves in a max-heap of earlier scores, which are upper bounds, and only the top move is scored again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use super::graph::Graph;
use super::{IterateOptions, Walker};

/// The number of scored moves that count as one step.
const SCORES_PER_STEP: u64 = 32;
/// A lookahead path is scored by its length, and then by the number of entries that answer its last letter.
const SCORE_PER_MOVE: u64 = 1 << 32;

/// A score, and the index of the move among the replies to a letter. The first of equal moves is the greatest.
type ScoredMove = (u64, Reverse<u32>);

/// The replies to one letter, scored at one depth.
#[derive(Clone, Default)]
struct MoveQueue {
    heap: BinaryHeap<ScoredMove>,
    /// The path length at which the top score was exact. `None` until the heap is built.
    path_length: Option<usize>,
}

pub(super) struct GreedyWalk<'a> {
    /// The edges so far.
    pub path: Vec<u32>,
    /// The letter to answer.
    pub letter: usize,
    /// The number of unused entries that start on each letter.
    pub outgoing_totals: Vec<u32>,
    pub exhausted_letters: Vec<char>,
    graph: &'a Graph,
    iterator: Walker,
    alpha: f64,
    max_depth: usize,
    weights: Vec<u32>,
    /// Indexed by depth minus 1, then by letter.
    queues: Vec<MoveQueue>,
    uncharged_score_count: u64,
}

impl<'a> GreedyWalk<'a> {
    /// Without `start`, the walk starts on the letter that starts the most entries. Ignores `options.start`.
    pub fn new(graph: &'a Graph, weights: Vec<u32>, options: &IterateOptions, start: Option<usize>) -> Self {
        let outgoing_totals = graph.sum_outgoing_weights(&weights);
        let letters = 0..outgoing_totals.len();
        let max_depth = if options.iterator == Walker::Lookahead { options.depth as usize } else { 1 };
        Self {
            path: Vec::new(),
            letter: start.or_else(|| letters.rev().max_by_key(|&letter| outgoing_totals[letter])).unwrap_or(0),
            queues: vec![MoveQueue::default(); max_depth * outgoing_totals.len()],
            outgoing_totals,
            exhausted_letters: Vec::new(),
            graph,
            iterator: options.iterator,
            alpha: options.alpha,
            max_depth,
            weights,
            uncharged_score_count: 0,
        }
    }

    /// Makes moves until they cost at least one step, and returns their cost in steps. `None` if no move remains.
    pub fn extend_path(&mut self) -> Option<u64> {
        while self.uncharged_score_count < SCORES_PER_STEP {
            let edge = self.choose_edge()?;
            let first_letter = self.graph.edges[edge].from;
            self.weights[edge] -= 1;
            self.outgoing_totals[first_letter] -= 1;
            if self.outgoing_totals[first_letter] == 0 {
                self.exhausted_letters.push(self.graph.letters[first_letter]);
            }
            self.path.push(edge as u32);
            self.letter = self.graph.edges[edge].to;
        }
        let steps = self.uncharged_score_count / SCORES_PER_STEP;
        self.uncharged_score_count %= SCORES_PER_STEP;
        Some(steps)
    }

    fn choose_edge(&mut self) -> Option<usize> {
        let graph = self.graph;
        let mut edges = graph.iter_reply_edges(self.letter);
        if self.iterator != Walker::FewestReplies {
            let (_, Reverse(move_index)) = self.find_best_move(self.letter, self.max_depth)?;
            return edges.nth(move_index as usize);
        }
        self.uncharged_score_count += 1 + edges.size_hint().0 as u64 / 8;
        edges
            .filter(|&edge| self.weights[edge] > 0)
            .min_by_key(|&edge| (graph.is_fatal(edge), self.count_replies(edge)))
    }

    fn count_replies(&self, edge: usize) -> u32 {
        self.graph.sum_answers(&self.outgoing_totals, self.graph.edges[edge].to)
    }

    /// The best reply to `letter` at `depth`, with its exact score.
    fn find_best_move(&mut self, letter: usize, depth: usize) -> Option<ScoredMove> {
        let queue_index = (depth - 1) * self.outgoing_totals.len() + letter;
        let path_length = Some(self.path.len());
        if self.queues[queue_index].path_length != path_length {
            let edges = self.graph.iter_reply_edges(letter);
            let mut queue = std::mem::take(&mut self.queues[queue_index]);
            if queue.path_length.is_none() {
                for (move_index, edge) in (0..).zip(edges.clone()) {
                    queue.heap.push((self.score_move(edge, depth), Reverse(move_index)));
                }
            }
            while let Some(mut top_move) = queue.heap.peek_mut() {
                let (upper_bound, Reverse(move_index)) = *top_move;
                match edges.clone().nth(move_index as usize).filter(|&edge| self.weights[edge] > 0) {
                    None => _ = PeekMut::pop(top_move),
                    Some(edge) => match self.score_move(edge, depth) {
                        score if score == upper_bound => break,
                        score => top_move.0 = score,
                    },
                }
            }
            self.queues[queue_index] = MoveQueue { heap: queue.heap, path_length };
        }
        self.queues[queue_index].heap.peek().copied()
    }

    /// 0 for a move that loses at once, and otherwise positive.
    #[inline]
    fn score_move(&mut self, edge: usize, depth: usize) -> u64 {
        self.uncharged_score_count += 1;
        if depth == self.max_depth && self.graph.is_fatal(edge) {
            return 0;
        }
        if depth > 1 {
            let next_move = self.find_best_move(self.graph.edges[edge].to, depth - 1);
            return next_move.map_or(1, |(score, _)| SCORE_PER_MOVE + score);
        }
        let (weight, reply_count) = (self.weights[edge], self.count_replies(edge));
        1 + match self.iterator {
            Walker::HeaviestEdge => weight.into(),
            // The bit patterns of non-negative floats have the same order as their values.
            Walker::Blend => (self.alpha * f64::from(weight) + (1.0 - self.alpha) * f64::from(reply_count)).to_bits(),
            _ => u64::from(reply_count),
        }
    }
}
