//! Answers several queries about one position within a shared budget: by reductions, and then by one shared search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::Outcome;
use super::layout::Layout;
use super::reduce::ReducedPosition;
use super::search::{Search, Strategy};
use crate::Progress;
use crate::chain::graph::Graph;
use crate::task::StepBudget;

/// The number of search work units, and of scanned edges, cells or queries, that count as one step.
const WORK_PER_STEP: u64 = 700;
const ITEMS_PER_STEP: usize = 200;
/// The search can be suspended at intervals of this many steps.
const STEPS_PER_SLICE: u64 = 100;
/// A query runs for this many steps at a time, plus half of the steps that it has consumed.
const MIN_QUANTUM: u64 = 100;
/// [`Strategy::DepthFirst`] gets at least this many times the square root of the consumed steps: all of the first
/// 90,000 steps, and a tenth of 9 million.
const DEPTH_FIRST_FACTOR: u64 = 300;
/// The limit on the total length of every `OpenQuery::weight_changes`: 32 MB in wasm.
const MAX_WEIGHT_CHANGES: usize = 4_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::chain) enum Query {
    /// The outcome for the player who must answer this letter.
    Letter(usize),
    /// The outcome for the player who uses an entry of `edge`, if any, and ends on `to`. An alias may end on another
    /// letter than its entry.
    Move { edge: Option<usize>, to: usize },
}

#[derive(Clone, Default)]
pub(in crate::chain) struct QueryResult {
    pub outcome: Outcome,
    /// For a winning letter, at least one of its winning edges.
    pub winning_edges: Vec<usize>,
}

impl Query {
    pub fn from_edge(graph: &Graph, edge: usize) -> Self {
        Self::Move { edge: Some(edge), to: graph.edges[edge].to }
    }

    /// The queries that decide a position: one for `letter`, or one for each playable letter if it is `None`.
    pub fn list_for_position(graph: &Graph, letter: Option<usize>) -> Vec<Self> {
        match letter {
            Some(letter) => vec![Self::Letter(letter)],
            None => graph.iter_playable_letters().map(Self::Letter).collect(),
        }
    }
}

impl QueryResult {
    /// Combines `results` for a player who may start on any of their letters.
    pub fn merge_best(results: &[Self]) -> Self {
        let outcome = results.iter().map(|result| result.outcome).min().unwrap_or(Outcome::Loss);
        Self { outcome, winning_edges: results.iter().flat_map(|result| &result.winning_edges).copied().collect() }
    }
}

/// A query that the reductions left undecided.
struct OpenQuery {
    /// The index in `Solver::results`.
    index: usize,
    /// The letter that must be answered in the position to search.
    root: usize,
    /// 0 if the querying player must answer `root`, and 1 if the opponent must.
    side: usize,
    /// Pairs of edge and the difference of its weight from that in `Solver::base_weights`.
    weight_changes: Vec<(usize, i32)>,
    consumed_steps: u64,
    /// The lower of the root's two costs over the higher.
    cost_ratio: f32,
}

pub(in crate::chain) struct Solver<'a> {
    /// One for each query.
    pub results: Vec<QueryResult>,
    pub consumed_steps: u64,
    graph: &'a Graph,
    step_budget: &'a StepBudget,
    budget: u64,
    /// The number of entries of each edge that the querying player may not use.
    reserved_weights: Vec<u32>,
    /// The undecided part of the reduced position.
    base_weights: Vec<u32>,
    open_queries: Vec<OpenQuery>,
    /// The search, which is built on first use, and `base_weights` summed by its cells.
    search: Option<(Search, Vec<u32>)>,
    depth_first_steps: u64,
}

impl<'a> Solver<'a> {
    /// Answers `queries` for two players who may use every entry. Also returns the number of steps consumed.
    pub async fn solve_queries(
        graph: &'a Graph,
        weights: &[u32],
        queries: &[Query],
        budget: u64,
        step_budget: &'a StepBudget,
    ) -> (Vec<QueryResult>, u64) {
        let reserved_weights = vec![0; weights.len()];
        let mut solver = Self::new(graph, weights, reserved_weights, queries, budget, budget / 2, step_budget).await;
        solver.search_queries(0..queries.len(), budget).await;
        (solver.results, solver.consumed_steps)
    }

    /// Answers the `queries` that need no search. `reserved_weights` counts the entries among `weights` that only the
    /// querying player's opponent may use.
    ///
    /// The position is always reduced. The positions after moves are reduced until `reduction_limit` steps are consumed.
    pub async fn new(
        graph: &'a Graph,
        weights: &[u32],
        reserved_weights: Vec<u32>,
        queries: &[Query],
        budget: u64,
        reduction_limit: u64,
        step_budget: &'a StepBudget,
    ) -> Self {
        let reduced = ReducedPosition::new(graph, weights, &reserved_weights);
        let mut solver = Self {
            results: Vec::with_capacity(queries.len()),
            consumed_steps: 0,
            graph,
            step_budget,
            budget,
            reserved_weights,
            base_weights: reduced.compute_undecided_weights(graph),
            open_queries: Vec::new(),
            search: None,
            depth_first_steps: 0,
        };
        solver.consume_steps(reduced.count_steps()).await;
        let mut weight_change_count = 0;
        for (index, &query) in queries.iter().enumerate() {
            let can_reduce = solver.consumed_steps < reduction_limit && weight_change_count < MAX_WEIGHT_CHANGES;
            let steps = solver.add_query(query, &reduced, Some(weights).filter(|_| can_reduce));
            let open_query = solver.open_queries.last().filter(|open_query| open_query.index == index);
            weight_change_count += open_query.map_or(0, |open_query| open_query.weight_changes.len());
            solver.consume_steps(steps + u64::from(index % 16 == 0)).await;
        }
        solver
    }

    /// Appends the result that the reductions give for `query`, and returns the cost in steps. A move that invalidates
    /// `reduced` needs a reduction of its own, and stays unknown if `weights` is `None`.
    fn add_query(&mut self, query: Query, reduced: &ReducedPosition, weights: Option<&[u32]>) -> u64 {
        let graph = self.graph;
        let has_entry = |edge: usize| reduced.weights[edge] > self.reserved_weights[edge];
        let is_new_reduction_useful = |edge: usize| self.base_weights[edge] > 0 && reduced.is_row_narrow(graph, edge);
        let can_reuse_reduction = |edge| has_entry(edge) && (weights.is_none() || !is_new_reduction_useful(edge));
        let mut winning_edges = Vec::new();
        let mut weight_changes = Vec::new();
        let mut steps = 0;
        let (root, side, outcome) = match query {
            Query::Letter(letter) => {
                let is_winning = |&edge: &usize| has_entry(edge) && reduced.is_winning_edge(graph, edge);
                winning_edges.extend(graph.iter_reply_edges(letter).filter(is_winning));
                steps = (graph.iter_reply_edges(letter).count() / ITEMS_PER_STEP) as u64;
                (letter, 0, reduced.labels[letter])
            }
            Query::Move { edge: None, to } => (to, 1, reduced.labels[to].to_opponent_outcome()),
            // Every reduction still applies without this entry, unless it is the winning move of a label.
            Query::Move { edge: Some(edge), to } if can_reuse_reduction(edge) && graph.edges[edge].to == to => {
                weight_changes.extend((self.base_weights[edge] > 0).then_some((edge, -1)));
                let is_winning = reduced.is_winning_edge(graph, edge);
                (to, 1, if is_winning { Outcome::Win } else { reduced.labels[to].to_opponent_outcome() })
            }
            Query::Move { edge: Some(edge), to } => {
                let Some(mut weights) = weights.map(<[u32]>::to_vec) else {
                    self.results.push(QueryResult::default());
                    return 0;
                };
                weights[edge] -= 1;
                let after_move = ReducedPosition::new(graph, &weights, &self.reserved_weights);
                if after_move.labels[to] == Outcome::Unknown {
                    let new_weights = after_move.compute_undecided_weights(graph);
                    let changes =
                        new_weights.iter().zip(&self.base_weights).map(|(&new, &old)| new as i32 - old as i32);
                    weight_changes.extend(changes.enumerate().filter(|&(_, change)| change != 0));
                }
                steps = after_move.count_steps();
                (to, 1, after_move.labels[to].to_opponent_outcome())
            }
        };
        if outcome == Outcome::Unknown {
            let index = self.results.len();
            self.open_queries.push(OpenQuery { index, root, side, weight_changes, consumed_steps: 0, cost_ratio: 1.0 });
        }
        self.results.push(QueryResult { outcome, winning_edges });
        steps
    }

    async fn consume_steps(&mut self, steps: u64) {
        self.consumed_steps += steps;
        let progress = Progress::new(self.consumed_steps.min(self.budget), self.budget);
        self.step_budget.consume_steps_with_progress(steps, progress).await;
    }

    /// Builds a search that covers every open query, so that they share proofs.
    async fn build_search(&mut self) -> (Search, Vec<u32>) {
        let mut max_weights = self.base_weights.clone();
        for &(edge, change) in self.open_queries.iter().flat_map(|query| &query.weight_changes) {
            max_weights[edge] = max_weights[edge].max(self.base_weights[edge].saturating_add_signed(change));
        }
        let roots = self.open_queries.iter().map(|query| query.root).collect();
        let layout = Layout::new(self.graph, &max_weights, &self.reserved_weights, roots);
        let cell_weights = layout.sum_cell_weights(&self.base_weights);
        self.consume_steps(layout.count_steps()).await;
        (Search::new(layout), cell_weights)
    }

    /// Searches the undecided queries among `indexes`, until `consumed_steps` reaches `step_limit`.
    pub async fn search_queries(&mut self, indexes: Range<usize>, step_limit: u64) {
        let is_pending = |&open_index: &usize| {
            let index = self.open_queries[open_index].index;
            indexes.contains(&index) && self.results[index].outcome == Outcome::Unknown
        };
        let open_indexes: Vec<usize> = (0..self.open_queries.len()).filter(is_pending).collect();
        if open_indexes.is_empty() || self.consumed_steps >= step_limit {
            return;
        }
        let (mut search, cell_weights) = match self.search.take() {
            Some(search) => search,
            None => self.build_search().await,
        };
        // Every query runs once first, in ascending order of its number of moves.
        let mut queue = BinaryHeap::new();
        for open_index in open_indexes {
            let node = search.layout.get_node(self.open_queries[open_index].root, 0);
            queue.push(Reverse((search.layout.get_moves(node).len() as u32, open_index)));
        }
        while self.consumed_steps < step_limit
            && let Some(Reverse((_, open_index))) = queue.pop()
        {
            self.run_quantum(&mut search, &cell_weights, open_index, step_limit).await;
            if self.results[self.open_queries[open_index].index].outcome == Outcome::Unknown {
                // The key is positive, so its bit pattern has the same order as its value, and exceeds any move count.
                queue.push(Reverse((self.compute_queue_key(&search.layout, open_index).to_bits(), open_index)));
            }
        }
        self.search = Some((search, cell_weights));
    }

    /// The query with the lowest key runs next. A query whose two costs differ much is close to a proof. Queries with
    /// the same root have similar proofs, so the steps go mostly to the one that is furthest ahead. Letters with few
    /// moves get more steps, because their results decide most of the others.
    fn compute_queue_key(&self, layout: &Layout, open_index: usize) -> f32 {
        let query = &self.open_queries[open_index];
        let is_ahead = |other: &&OpenQuery| {
            other.root == query.root
                && other.consumed_steps > query.consumed_steps
                && self.results[other.index].outcome == Outcome::Unknown
        };
        let rank = 1 + self.open_queries.iter().filter(is_ahead).count();
        let move_count =
            if query.side == 0 { layout.get_moves(layout.get_node(query.root, 0)).len() as f32 } else { 1.0 };
        let factor = rank as f32 * query.cost_ratio;
        query.consumed_steps as f32 * factor * factor * move_count * move_count * move_count
    }

    /// The heavier the cells, the more transpositions there are, which proof numbers overestimate. So the depth-first
    /// strategy's share of the steps is at least the share of entries that are not the first of their cell.
    fn choose_strategy(&self, search: &Search) -> Strategy {
        let cell_count = search.layout.max_weights.len() as u64;
        let entry_count = search.board.count_bits() as u64;
        let depth_first_limit = (self.consumed_steps - self.consumed_steps * cell_count / entry_count.max(1))
            .max(DEPTH_FIRST_FACTOR * self.consumed_steps.isqrt());
        if self.depth_first_steps < depth_first_limit { Strategy::DepthFirst } else { Strategy::ProofNumber }
    }

    async fn run_quantum(&mut self, search: &mut Search, cell_weights: &[u32], open_index: usize, step_limit: u64) {
        let query = &self.open_queries[open_index];
        let OpenQuery { index, root, side, .. } = *query;
        search.board.set_weights(cell_weights);
        for &(edge, change) in &query.weight_changes {
            if let Some(cell) = search.layout.get_cell(edge) {
                search.board.set_weight(cell, search.board.weights[cell].saturating_add_signed(change));
            }
        }
        let item_count = cell_weights.len() + query.weight_changes.len() + self.open_queries.len();
        let switch_steps = 1 + (item_count / ITEMS_PER_STEP) as u64;
        let start_steps = self.consumed_steps;
        let end_steps = step_limit.min(start_steps + 2 * switch_steps + MIN_QUANTUM + query.consumed_steps / 2);
        let strategy = self.choose_strategy(search);

        let mut charged_work = search.get_work_units();
        search.start_search(search.layout.get_node(root, side), strategy);
        self.consume_steps(switch_steps).await;
        while search.root_proof.is_none() && self.consumed_steps < end_steps {
            search.run_until(charged_work + STEPS_PER_SLICE.min(end_steps - self.consumed_steps) * WORK_PER_STEP);
            let work = search.get_work_units() - charged_work;
            charged_work += work;
            self.consume_steps(work.div_ceil(WORK_PER_STEP)).await;
        }
        let root_costs = search.stop_search();

        let query = &mut self.open_queries[open_index];
        query.consumed_steps += self.consumed_steps - start_steps;
        if strategy == Strategy::DepthFirst {
            self.depth_first_steps += self.consumed_steps - start_steps;
        } else if let Some(costs) = root_costs {
            // The minimum keeps one query from starving the others.
            query.cost_ratio = (costs.win.min(costs.loss) / costs.win.max(costs.loss)).max(1e-3);
        }
        if let Some(proof) = search.root_proof {
            let result = &mut self.results[index];
            result.outcome = if proof.winning_cell.is_some() == (side == 0) { Outcome::Win } else { Outcome::Loss };
            if side == 0 && proof.winning_cell.is_some() {
                let is_winning = |&edge: &usize| {
                    search.layout.get_cell(edge) == proof.winning_cell
                        && self.base_weights[edge] > self.reserved_weights[edge]
                };
                result.winning_edges.extend(self.graph.iter_reply_edges(root).filter(is_winning));
            }
        }
    }
}
