//! The outcome of every move in one position.

use super::{Outcome, Query, QueryResult, Solver};
use crate::chain::WordChain;
use crate::chain::remaining::UnusedEntries;
use crate::task::StepBudget;

/// The budget for finding a better-known winning move, after one winning move is proven.
const MAX_STEPS_AFTER_WIN: u64 = 20_000;
/// The minimum number of steps for reducing the positions after moves, so that a budget of 0 still yields their labels.
const MIN_REDUCTION_STEPS: u64 = 50_000;

/// Determines who moves, and how the budget is divided between the position and its moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::chain) enum SearchGoal {
    /// One winning move for the computer is sufficient. Only its opponent may use the entries that are flagged as
    /// offensive.
    ChooseMove,
    /// The outcome of every move is required, and both players may use every entry.
    ListMoves,
}

/// Returns each playable edge that answers `letter`, or every playable edge if it is `None`, with its outcome.
///
/// Solves the position first, which finds a win soonest, and then the moves that are still undecided.
pub(in crate::chain) async fn solve_replies(
    chain: &WordChain,
    remaining: &UnusedEntries,
    letter: Option<usize>,
    goal: SearchGoal,
    budget: u64,
    step_budget: &StepBudget,
) -> Vec<(usize, Outcome)> {
    let graph = chain.graph();
    let is_computer = goal == SearchGoal::ChooseMove;
    let reserved_weights =
        if is_computer { remaining.count_flagged_entries(chain) } else { vec![0; graph.edges.len()] };
    let edges: Vec<usize> =
        remaining.iter_moves(graph, letter).filter(|&edge| remaining.weights[edge] > reserved_weights[edge]).collect();
    let mut queries = Query::list_for_position(graph, letter);
    let letter_count = queries.len();
    queries.extend(edges.iter().map(|&edge| Query::from_edge(graph, edge)));

    let reduction_limit = MIN_REDUCTION_STEPS.max(budget / 2);
    let mut solver =
        Solver::new(graph, &remaining.weights, reserved_weights, &queries, budget, reduction_limit, step_budget).await;
    solver.search_queries(0..letter_count, if is_computer { budget - budget / 8 } else { budget / 4 }).await;
    let position = QueryResult::merge_best(&solver.results[..letter_count]);
    let mut is_winning_edge = vec![false; graph.edges.len()];
    position.winning_edges.iter().for_each(|&edge| is_winning_edge[edge] = true);
    for (&edge, result) in edges.iter().zip(&mut solver.results[letter_count..]) {
        if is_winning_edge[edge] {
            result.outcome = Outcome::Win;
        } else if position.outcome == Outcome::Loss || graph.is_fatal(edge) {
            result.outcome = Outcome::Loss;
        }
    }

    let has_winning_move = is_computer && position.outcome == Outcome::Win;
    let step_limit = if has_winning_move { budget.min(solver.consumed_steps + MAX_STEPS_AFTER_WIN) } else { budget };
    solver.search_queries(letter_count..queries.len(), step_limit).await;
    edges.into_iter().zip(solver.results[letter_count..].iter().map(|result| result.outcome)).collect()
}
