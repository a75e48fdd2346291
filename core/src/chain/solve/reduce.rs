//! Reductions that need no search: retrograde analysis, and the cancellation of opposite edges and loops.
//!
//! A *row* is the edges that start on one letter. A player on a last letter may use each row that answers it.

use super::Outcome;
use crate::chain::graph::Graph;

/// The number of edge visits that count as one step.
const EDGE_VISITS_PER_STEP: u64 = 40;

/// A position with its letters labelled by retrograde analysis, and pairs of opposite entries removed.
///
/// The labels hold for both players, and stay valid during play among the undecided letters.
pub(super) struct ReducedPosition {
    /// The number of entries on each edge that were not cancelled.
    pub weights: Vec<u32>,
    /// The outcome for the player who must answer each letter.
    pub labels: Vec<Outcome>,
    /// The edge by which each row was first proven to win.
    winning_edges: Vec<Option<usize>>,
    /// The number of edges of each row that have an entry, and do not end on a letter that is labelled as a win.
    safe_edge_counts: Vec<u32>,
    edge_visit_count: u64,
}

impl ReducedPosition {
    /// `reserved_weights` counts the entries of each edge that only one of the players may use. No reduction relies on
    /// them.
    pub fn new(graph: &Graph, weights: &[u32], reserved_weights: &[u32]) -> Self {
        let letter_count = graph.letters.len();
        let count_edges = |row| graph.get_outgoing_edges(row).filter(|&edge| weights[edge] > 0).count() as u32;
        let mut position = Self {
            weights: weights.to_vec(),
            labels: vec![Outcome::Unknown; letter_count],
            winning_edges: vec![None; letter_count],
            safe_edge_counts: (0..letter_count).map(count_edges).collect(),
            edge_visit_count: 0,
        };
        loop {
            position.edge_visit_count += (graph.edges.len() + 8 * letter_count) as u64;
            position.propagate_labels(graph, reserved_weights);
            if !position.cancel_opposite_edges(graph, reserved_weights) {
                return position;
            }
        }
    }

    /// The cost of the reduction.
    pub fn count_steps(&self) -> u64 {
        1 + self.edge_visit_count / EDGE_VISITS_PER_STEP
    }

    /// Whether the labels prove that a move along `edge` wins. The edge must have an entry that was not cancelled.
    pub fn is_winning_edge(&self, graph: &Graph, edge: usize) -> bool {
        let ends = graph.edges[edge];
        self.labels[ends.to] == Outcome::Loss || self.winning_edges[ends.from] == Some(edge)
    }

    /// Whether the row of `edge` has so few safe edges that a move along it may lead to further reductions.
    pub fn is_row_narrow(&self, graph: &Graph, edge: usize) -> bool {
        self.safe_edge_counts[graph.edges[edge].from] <= 2
    }

    /// The weight of each edge that answers an undecided letter and is not proven to lose; 0 for other edges.
    pub fn compute_undecided_weights(&self, graph: &Graph) -> Vec<u32> {
        let mut weights = vec![0; self.weights.len()];
        for letter in (0..self.labels.len()).filter(|&letter| self.labels[letter] == Outcome::Unknown) {
            for edge in graph.iter_reply_edges(letter).filter(|&edge| self.labels[graph.edges[edge].to] != Outcome::Win)
            {
                weights[edge] = self.weights[edge];
            }
        }
        weights
    }

    fn propagate_labels(&mut self, graph: &Graph, reserved_weights: &[u32]) {
        // The letters whose label may follow from the current counts.
        let mut stack: Vec<usize> = (0..self.labels.len()).collect();
        while let Some(letter) = stack.pop() {
            if self.labels[letter] != Outcome::Unknown {
                continue;
            }
            let safe_edge_count: u32 = graph.iter_answering_letters(letter).map(|row| self.safe_edge_counts[row]).sum();
            let mut is_win = Some(letter) == graph.fatal_letter
                || graph.iter_answering_letters(letter).any(|row| self.winning_edges[row].is_some());
            if !is_win
                && safe_edge_count == 1
                && let Some(edge) = graph.iter_answering_letters(letter).find_map(|row| {
                    let is_single_entry = |&edge: &usize| self.weights[edge] == 1 && reserved_weights[edge] == 0;
                    graph.find_edge(row, letter).filter(is_single_entry)
                })
            {
                // The only safe entry is a loop, which leaves the opponent with none.
                self.mark_winning_edge(graph, edge, &mut stack);
                is_win = true;
            }
            if !is_win && safe_edge_count > 0 {
                continue;
            }
            self.labels[letter] = if is_win { Outcome::Win } else { Outcome::Loss };
            for edge in graph.iter_incoming_edges(letter) {
                self.edge_visit_count += 1;
                let row = graph.edges[edge].from;
                if is_win && self.weights[edge] > 0 {
                    self.safe_edge_counts[row] -= 1;
                    if self.safe_edge_counts[row] <= 1 {
                        stack.extend(graph.iter_answered_letters(row));
                    }
                } else if self.weights[edge] > reserved_weights[edge] {
                    self.mark_winning_edge(graph, edge, &mut stack);
                }
            }
        }
    }

    fn mark_winning_edge(&mut self, graph: &Graph, edge: usize, stack: &mut Vec<usize>) {
        let row = graph.edges[edge].from;
        if self.winning_edges[row].is_none() {
            self.winning_edges[row] = Some(edge);
            stack.extend(graph.iter_answered_letters(row));
        }
    }

    /// Whether `letter` is undecided, and has no safe move that another undecided letter that `row` answers lacks.
    fn has_minimal_replies(&self, graph: &Graph, row: usize, letter: usize) -> bool {
        self.labels[letter] == Outcome::Unknown
            && graph.iter_answered_letters(row).filter(|&other| self.labels[other] == Outcome::Unknown).all(|other| {
                graph
                    .iter_answering_letters(letter)
                    .all(|row| self.safe_edge_counts[row] == 0 || graph.is_answer(row, other))
            })
    }

    /// Removes pairs of entries that answer each other, and returns whether there were any.
    ///
    /// Whoever wins without a pair also wins with it, by answering either entry with the other. That requires that the
    /// opponent gains no move from the exchange, which is the condition of `has_minimal_replies`.
    fn cancel_opposite_edges(&mut self, graph: &Graph, reserved_weights: &[u32]) -> bool {
        let mut has_cancelled = false;
        for row in 0..graph.letters.len() {
            for letter in graph.iter_answered_letters(row) {
                if !self.has_minimal_replies(graph, row, letter) {
                    continue;
                }
                for edge in graph.get_outgoing_edges(row) {
                    let to = graph.edges[edge].to;
                    if self.weights[edge] == reserved_weights[edge] || self.labels[to] != Outcome::Unknown {
                        continue;
                    }
                    self.edge_visit_count += 2;
                    for reply_row in graph.iter_answering_letters(to) {
                        let reply = if (reply_row, letter) == (to, row) {
                            graph.edges[edge].opposite
                        } else {
                            graph.find_edge(reply_row, letter)
                        };
                        if let Some(reply) = reply.filter(|_| self.has_minimal_replies(graph, reply_row, to)) {
                            has_cancelled |= self.cancel_pairs(graph, [edge, reply], reserved_weights);
                        }
                    }
                }
            }
        }
        has_cancelled
    }

    /// Removes as many pairs of unreserved entries from `edges` as possible, and returns whether there were any.
    fn cancel_pairs(&mut self, graph: &Graph, edges: [usize; 2], reserved_weights: &[u32]) -> bool {
        let [first_count, second_count] = edges.map(|edge| self.weights[edge] - reserved_weights[edge]);
        let pair_count = if edges[0] == edges[1] { first_count / 2 } else { first_count.min(second_count) };
        if pair_count == 0 {
            return false;
        }
        for edge in edges {
            self.weights[edge] -= pair_count;
            self.safe_edge_counts[graph.edges[edge].from] -= u32::from(self.weights[edge] == 0);
        }
        true
    }
}
