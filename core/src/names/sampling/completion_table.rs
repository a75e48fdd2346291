//! The probability of a valid completion for every node, automaton state and length, by dynamic programming.

use std::ops::RangeInclusive;

use super::Weights;
use super::automaton::{Automaton, DEAD_STATE};
use super::request_graph::RequestGraphBuilder;
use crate::names::constraints::Constraints;
use crate::names::graph::{Edge, TransitionGraph, clamp_min};
use crate::names::{MAX_ORDER, ModelKind};
use crate::task::StepBudget;

/// The order of a smoothed model is lowered until the graph and the table are within these sizes: tens of milliseconds.
const TARGET_CONTEXT_COUNT: usize = 40_000;
const TARGET_CELL_COUNT: usize = 1_500_000;
/// Construction is aborted above this limit, which bounds the memory to tens of megabytes.
const MAX_CELLS: usize = 4_000_000;
/// The order of the letter model to which the piece model backs off.
const BACKOFF_ORDER: usize = 3;
/// Prevents underflow to 0, which denotes an unsatisfiable state.
const MIN_PROBABILITY: f64 = 1e-250;

/// The approximate cost of building an automaton.
const AUTOMATON_STEPS: u64 = 100;

const NO_ROW: u32 = u32::MAX;

pub(crate) struct CompletionTable {
    pub(super) automaton: Automaton,
    pub(super) graph: TransitionGraph,
    lengths: RangeInclusive<usize>,
    /// The start of each row in `probabilities`, indexed by length and then by automaton state.
    row_offsets: Vec<u32>,
    /// Indexed by row offset plus node.
    probabilities: Vec<f64>,
}

impl CompletionTable {
    /// The weight of `edge` after `length` letters in `state`, times the probability of a valid completion after it.
    #[inline]
    pub(super) fn compute_edge_mass(&self, edge: &Edge, length: usize, state: u32) -> f64 {
        let text = self.graph.get_text(edge);
        let state = self.automaton.consume_text(state, text);
        if state == DEAD_STATE {
            return 0.0;
        }
        match self.row_offsets.get((length + text.len()) * self.automaton.state_count() + state as usize) {
            None | Some(&NO_ROW) => 0.0,
            Some(row_offset) => f64::from(edge.weight) * self.probabilities[(row_offset + edge.target) as usize],
        }
    }

    /// Computes the row of `length` and `state` from the rows of greater lengths.
    fn fill_row(&mut self, length: usize, state: u32) {
        let row_index = length * self.automaton.state_count() + state as usize;
        let start_offset = self.probabilities.len();
        self.row_offsets[row_index] = start_offset as u32;
        let can_end = self.automaton.is_accepting(state) && self.lengths.contains(&length);
        self.probabilities.push(if can_end { 1.0 } else { 0.0 });
        for node in 1..self.graph.node_count() as u32 {
            let edges = self.graph.edges[self.graph.get_edge_range(node)].iter();
            let probability: f64 = edges.map(|edge| self.compute_edge_mass(edge, length, state)).sum();
            self.probabilities.push(if probability > 0.0 { clamp_min(MIN_PROBABILITY, probability) } else { 0.0 });
        }
        if self.probabilities[start_offset..].iter().all(|&probability| probability == 0.0) {
            self.probabilities.truncate(start_offset);
            self.row_offsets[row_index] = NO_ROW;
        }
    }

    fn is_satisfiable(&self) -> bool {
        let start_edges = &self.graph.edges[self.graph.get_edge_range(self.graph.get_start_node())];
        start_edges.iter().any(|edge| self.compute_edge_mass(edge, 0, 0) > 0.0)
    }
}

/// The result of [`build_completion_table`].
pub(crate) enum TableOutcome {
    Satisfiable(Box<CompletionTable>),
    Unsatisfiable,
    TooLarge,
}

/// Builds the table for `constraints`. With `is_feasibility_check`, contexts are only as long as is necessary to decide
/// satisfiability.
pub(crate) async fn build_completion_table(
    weights: &Weights,
    constraints: &Constraints,
    is_feasibility_check: bool,
    step_budget: &StepBudget,
) -> TableOutcome {
    let lengths = constraints.lengths.clone();
    let automaton = Automaton::new(constraints, &weights.model.0.letters);
    step_budget.consume_steps(AUTOMATON_STEPS).await;
    let Some(automaton) = automaton else { return TableOutcome::TooLarge };
    let rows = find_reachable_states(&automaton, *lengths.end());
    let max_context_length = select_context_length(weights, rows.len(), is_feasibility_check);
    let builder = RequestGraphBuilder { weights, constraints, automaton: &automaton, max_context_length };
    let Some(graph) = builder.build_graph(step_budget).await else { return TableOutcome::TooLarge };
    let row_offsets = vec![NO_ROW; (lengths.end() + 1) * automaton.state_count()];
    let mut table = Box::new(CompletionTable { automaton, graph, lengths, row_offsets, probabilities: Vec::new() });
    for (length, state) in rows.into_iter().rev() {
        if table.probabilities.len() > MAX_CELLS {
            return TableOutcome::TooLarge;
        }
        table.fill_row(length, state);
        step_budget.consume_steps(1 + table.graph.edges.len() as u64 / 128).await;
    }
    if table.is_satisfiable() { TableOutcome::Satisfiable(table) } else { TableOutcome::Unsatisfiable }
}

/// The support of a smoothed model depends on the last two letters; that of a classic model, on its whole context.
fn select_context_length(weights: &Weights, row_count: usize, is_feasibility_check: bool) -> usize {
    if weights.model.0.sources.iter().any(|source| source.training.kind == ModelKind::Classic) {
        return MAX_ORDER as usize;
    }
    let max_context_length = if weights.uses_pieces { BACKOFF_ORDER } else { MAX_ORDER as usize };
    let is_within_limits = |&context_length: &usize| {
        let context_count = weights.get_mixture().estimate_context_count(context_length);
        !is_feasibility_check && context_count <= TARGET_CONTEXT_COUNT && context_count * row_count <= TARGET_CELL_COUNT
    };
    (3..=max_context_length).rev().find(is_within_limits).unwrap_or(2)
}

/// Returns the reachable pairs of length and automaton state, in ascending order of length up to `max_length`.
fn find_reachable_states(automaton: &Automaton, max_length: usize) -> Vec<(usize, u32)> {
    let mut pairs = vec![(0, 0)];
    let mut last_visit_length = vec![0; automaton.state_count()];
    let mut queue_index = 0;
    while let Some(&(length, state)) = pairs.get(queue_index).filter(|pair| pair.0 < max_length) {
        for &next_state in automaton.get_transitions(state).iter().filter(|&&next_state| next_state != DEAD_STATE) {
            if std::mem::replace(&mut last_visit_length[next_state as usize], length + 1) <= length {
                pairs.push((length + 1, next_state));
            }
        }
        queue_index += 1;
    }
    pairs
}
