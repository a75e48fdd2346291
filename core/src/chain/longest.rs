//! The longest chain: a min-cost flow, with branch and bound if the flow is disconnected.

use serde::{Deserialize, Serialize};

use super::flow::{Bounds, FlowStatus, MinCostFlow, Network, build_euler_trail};
use super::greedy_walk::GreedyWalk;
use super::{IterateOptions, WordChain, Words};
use crate::Progress;
use crate::task::{StepBudget, Task};

/// The first flow may take this many steps with any budget, which is sufficient for an alphabet.
const MIN_FIRST_FLOW_STEPS: u64 = 10_000;

/// The options of [`WordChain::longest`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct LongestOptions {
    /// The search budget, in steps. If it ends before the first flow, which gets at least 10,000 steps, the chain is a
    /// greedy walk of at most as many steps again.
    pub budget: u64,
}

impl Default for LongestOptions {
    fn default() -> Self {
        Self { budget: 2_000_000 }
    }
}

setters!(LongestOptions { with_budget(budget: u64) });

/// The longest chain found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Longest {
    /// The words, in order.
    pub words: Words,
    /// A proven upper bound on the length of any chain.
    pub upper_bound: usize,
    /// Whether the chain is proven to be the longest.
    pub optimal: bool,
}

/// The branches for a flow with a disconnected component. A chain lies entirely outside the component, or entirely
/// inside it, or uses one of `crossing_arcs`.
struct BranchNode {
    upper_bound: u32,
    in_component: Vec<bool>,
    crossing_arcs: Vec<usize>,
    /// Branch 0 is outside the component, branch 1 is inside it, and each further branch forces one crossing arc.
    next_branch_index: usize,
    /// The length of the undo log when this node was pushed.
    undo_log_length: usize,
}

/// The state of the branch-and-bound search.
struct BranchAndBound {
    chain: WordChain,
    network: Network,
    flow: MinCostFlow,
    branch_stack: Vec<BranchNode>,
    /// Pairs of arc and previous bounds, for backtracking.
    undo_log: Vec<(usize, Bounds)>,
    /// The number of times that the longest chain so far uses each arc.
    best_arc_counts: Vec<u32>,
    best_length: u32,
}

impl WordChain {
    /// Finds the longest chain of entries that are not flagged as offensive. Most lists need one flow, which takes a few
    /// passes over the edges; in general the problem is NP-hard.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let longest = chain.longest(&LongestOptions::default()).run();
    /// assert_eq!(longest.words.len(), 5);
    /// assert!(longest.optimal);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn longest(&self, options: &LongestOptions) -> Task<Longest> {
        let network = Network::new(self.graph());
        let mut flow = MinCostFlow::new(&network, &self.compute_recommendable_weights(), -1);
        flow.apply_bounds();
        let search = BranchAndBound {
            chain: self.clone(),
            network,
            flow,
            branch_stack: Vec::new(),
            undo_log: Vec::new(),
            best_arc_counts: Vec::new(),
            best_length: 0,
        };
        let budget = options.budget;
        Task::with_initial_progress(Progress::new(0, budget), |step_budget| async move {
            search.run_search(budget, &step_budget).await
        })
    }
}

impl BranchAndBound {
    /// Records the flow's largest component if it is the longest chain so far, and pushes a branch node if a longer
    /// chain may exist.
    fn evaluate_flow(&mut self) {
        let Network { arcs, edge_count, .. } = &self.network;
        let arc_flows = &self.flow.arc_flows[..arcs.len()];
        let roots = self.network.find_component_roots(arc_flows);
        // The number of entries in each component, indexed by root.
        let mut sizes = vec![0; roots.len()];
        for (&[from, _], amount) in arcs.iter().zip(&arc_flows[..*edge_count]) {
            sizes[roots[from]] += amount;
        }
        let iter_components = || (0..sizes.len()).filter(|&root| sizes[root] > 0);
        if let Some(largest_root) = iter_components()
            .max_by_key(|&root| sizes[root])
            .filter(|&candidate_root| sizes[candidate_root] > self.best_length)
        {
            let membership = arcs.iter().map(|&[from, _]| u32::from(roots[from] == largest_root));
            self.best_arc_counts = membership.zip(arc_flows).map(|(is_member, amount)| is_member * amount).collect();
            self.best_length = sizes[largest_root];
        }
        let upper_bound = sizes.iter().sum();
        if let Some(smallest_root) =
            iter_components().min_by_key(|&root| sizes[root]).filter(|_| upper_bound > self.best_length)
        {
            let in_component: Vec<bool> = roots.iter().map(|&root| root == smallest_root).collect();
            let is_crossing = |&arc: &usize| {
                in_component[arcs[arc][0]] != in_component[arcs[arc][1]] && self.flow.bounds[arc].upper_bound > 0
            };
            let crossing_arcs = (0..arcs.len()).filter(is_crossing).collect();
            self.branch_stack.push(BranchNode {
                upper_bound,
                in_component,
                crossing_arcs,
                next_branch_index: 0,
                undo_log_length: self.undo_log.len(),
            });
        }
    }

    /// Applies the bounds of the next branch that may contain a longer chain. Returns `false` if no branch remains.
    fn enter_next_branch(&mut self) -> bool {
        let arcs = &self.network.arcs;
        while let Some(node) = self.branch_stack.last_mut() {
            for (arc, bounds) in self.undo_log.drain(node.undo_log_length..).rev() {
                self.flow.bounds[arc] = bounds;
            }
            if node.upper_bound <= self.best_length || node.next_branch_index == node.crossing_arcs.len() + 2 {
                self.branch_stack.pop();
                continue;
            }
            let (excluded_arcs, forced_arc): (Vec<usize>, _) = match node.next_branch_index.checked_sub(2) {
                Some(index) => (node.crossing_arcs[..index].to_vec(), Some(node.crossing_arcs[index])),
                None => {
                    let is_excluded = |letter: usize| node.in_component[letter] == (node.next_branch_index == 0);
                    let has_excluded_endpoint = |&arc: &usize| arcs[arc].into_iter().any(is_excluded);
                    ((0..arcs.len()).filter(has_excluded_endpoint).collect(), None)
                }
            };
            // In a large network, excluding nearly every arc costs as much as the first flow.
            let is_inside = |&arc: &usize| arcs[arc].into_iter().all(|letter| node.in_component[letter]);
            let inside_capacities =
                (0..self.network.edge_count).filter(is_inside).map(|arc| self.flow.bounds[arc].upper_bound);
            let is_pruned = node.next_branch_index == 1
                && self.flow.is_large()
                && inside_capacities.sum::<u32>() <= self.best_length;
            node.next_branch_index += 1;
            let bounds = &mut self.flow.bounds;
            if is_pruned || excluded_arcs.iter().any(|&arc| bounds[arc].lower_bound > 0) {
                continue;
            }
            for arc in excluded_arcs {
                if bounds[arc].upper_bound > 0 {
                    self.undo_log.push((arc, bounds[arc]));
                    bounds[arc].upper_bound = 0;
                }
            }
            if let Some(arc) = forced_arc {
                self.undo_log.push((arc, bounds[arc]));
                bounds[arc].lower_bound = 1;
            }
            self.flow.apply_bounds();
            return true;
        }
        false
    }

    async fn run_search(mut self, budget: u64, step_budget: &StepBudget) -> Longest {
        let steps_per_round = self.flow.count_steps_per_iteration();
        let first_flow_budget = budget.max(MIN_FIRST_FLOW_STEPS);
        let mut consumed_steps = 0;
        loop {
            consumed_steps += steps_per_round;
            step_budget.report_progress(Progress::new(consumed_steps.min(budget), budget));
            let status = self.flow.run_iteration();
            if matches!(status, FlowStatus::Optimal) {
                self.evaluate_flow();
            }
            let is_exhausted = !matches!(status, FlowStatus::InProgress) && !self.enter_next_branch();
            if is_exhausted || (consumed_steps >= budget && self.best_length > 0) {
                break;
            }
            if consumed_steps >= first_flow_budget {
                return self.build_greedy_result(first_flow_budget, step_budget).await;
            }
            step_budget.consume_steps(steps_per_round).await;
        }
        let upper_bound = self.branch_stack.iter().fold(self.best_length, |bound, node| bound.max(node.upper_bound));
        let words = self.chain.assign_words_to_path(build_euler_trail(&self.network, &self.best_arc_counts), None);
        Longest { words, upper_bound: upper_bound as usize, optimal: upper_bound == self.best_length }
    }

    /// Walks greedily for about `max_steps` steps, and takes the upper bound from the incomplete first flow.
    async fn build_greedy_result(&self, mut max_steps: u64, step_budget: &StepBudget) -> Longest {
        let weights = self.chain.compute_recommendable_weights();
        let mut walk = GreedyWalk::new(self.chain.graph(), weights, &IterateOptions::default(), None);
        while max_steps > 0
            && let Some(steps) = walk.extend_path()
        {
            max_steps = max_steps.saturating_sub(steps);
            step_budget.consume_steps(steps).await;
        }
        let upper_bound = -self.flow.compute_cost_bound() as usize;
        let optimal = walk.path.len() == upper_bound;
        Longest { words: self.chain.assign_words_to_path(walk.path, None), upper_bound, optimal }
    }
}
