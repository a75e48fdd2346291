//! The shortest chain: for each last letter, a min-cost flow that uses every reply to that letter.
//!
//! Without alternates such a flow is connected, since each of its cycles passes through the last letter. With them a
//! cycle can use a reply without visiting that letter, and the search branches on the arcs that could connect it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use serde::{Deserialize, Serialize};

use super::flow::{Bounds, FlowStatus, MinCostFlow, Network, build_euler_trail};
use super::graph::Graph;
use super::{ChainError, WordChain, Words};
use crate::task::{StepBudget, Task};

const UNREACHABLE: u32 = u32::MAX;

/// The options of [`WordChain::shortest`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct ShortestOptions {
    /// The letter of the first move; any by default.
    pub start: Option<String>,
}

setters!(ShortestOptions { with_start(start: some_into String) });

/// The shortest chain that ends the game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Shortest {
    /// The words, in order. Empty only if no entry can be played on `start`.
    pub words: Words,
    /// The final letter, which has no unused reply.
    pub ends_on: char,
}

/// A set of chains that end on `last_letter`. The search takes the least candidate first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// A lower bound on the length of these chains.
    min_length: u64,
    /// The number of moves to and from `last_letter`. Among equal lengths, more of them means fewer detours.
    direct_move_count: Reverse<u32>,
    last_letter: usize,
    stage: Stage,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// The edges of a chain of `min_length` entries.
    Solved(Vec<u32>),
    /// The flow is to be solved, with these pairs of arc and whether it is required or forbidden.
    Bounded(Vec<(usize, bool)>),
    /// `min_length` counts at most one entry for each path that returns to `last_letter`.
    Initial,
}

struct ShortestSearch<'a> {
    graph: &'a Graph,
    weights: Vec<u32>,
    start: Option<usize>,
    queue: BinaryHeap<Reverse<Candidate>>,
}

impl WordChain {
    /// Finds the chain of fewest entries, at least one, that ends on a letter with no unused reply. Entries flagged as
    /// offensive are left out. The result is always proven. It takes at most one min-cost flow per letter, unless a
    /// letter has an alternate: then the search may branch.
    ///
    /// # Errors
    ///
    /// [`ChainError::UnknownLetter`] for `start`, and [`ChainError::NothingToPlay`] if there is no `start` and every
    /// entry is flagged as offensive.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let shortest = chain.shortest(&ShortestOptions::default().with_start("i"))?.run();
    /// assert_eq!((shortest.words.len(), shortest.ends_on), (4, 'e'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortest(&self, options: &ShortestOptions) -> Result<Task<Shortest>, ChainError> {
        let start = options.start.as_deref().map(|start| self.parse_letter(start)).transpose()?;
        let weights = self.compute_recommendable_weights();
        if start.is_none() && weights.iter().all(|&weight| weight == 0) {
            return Err(ChainError::NothingToPlay);
        }
        let chain = self.clone();
        Ok(Task::new(|step_budget| async move {
            let graph = chain.graph();
            let search = ShortestSearch { graph, weights, start, queue: BinaryHeap::new() };
            let path = search.find_path(&step_budget).await;
            let last_letter = path.last().map_or(start.unwrap_or(0), |&edge| graph.edges[edge as usize].to);
            Shortest { words: chain.assign_words_to_path(path, None), ends_on: graph.letters[last_letter] }
        }))
    }
}

impl ShortestSearch<'_> {
    /// Best-first search: a candidate's bound is tightened only while no other has a lower one.
    async fn find_path(mut self, step_budget: &StepBudget) -> Vec<u32> {
        let steps_per_pass = 1 + (self.graph.edges.len() + self.graph.letters.len()) as u64 / 64;
        self.push_initial_candidates();
        step_budget.consume_steps(steps_per_pass).await;
        while let Some(Reverse(candidate)) = self.queue.pop() {
            let Candidate { direct_move_count, last_letter, stage, .. } = candidate;
            let successors = match stage {
                Stage::Solved(path) => return path,
                Stage::Bounded(constraints) => self.solve_flow(last_letter, constraints, step_budget).await,
                Stage::Initial => {
                    Vec::from_iter(self.compute_min_length(last_letter).map(|length| (length, Stage::Bounded(vec![]))))
                }
            };
            for (min_length, stage) in successors {
                self.queue.push(Reverse(Candidate { min_length, direct_move_count, last_letter, stage }));
            }
            step_budget.consume_steps(steps_per_pass).await;
        }
        Vec::new()
    }

    fn push_initial_candidates(&mut self) {
        let graph = self.graph;
        let distances = self.start.map(|start| self.compute_distances([start].into(), false));
        for last_letter in 0..graph.letters.len() {
            let get_distance = |letter: usize| distances.as_ref().map_or(0, |distances| distances[letter]);
            if get_distance(last_letter) == UNREACHABLE {
                continue;
            }
            let distance = graph.iter_answering_letters(last_letter).map(get_distance).min().unwrap_or(0);
            let (mut reply_count, mut return_count, mut min_return_count) = (0, 0, 0);
            for edge in graph.iter_reply_edges(last_letter) {
                reply_count += self.weights[edge];
                let to = graph.edges[edge].to;
                return_count += if to == last_letter { 0 } else { self.weights[edge] };
                let shares_replies =
                    graph.iter_answering_letters(to).any(|letter| graph.is_answer(letter, last_letter));
                min_return_count += if shares_replies { 0 } else { self.weights[edge] };
            }
            self.queue.push(Reverse(Candidate {
                min_length: (distance + reply_count + min_return_count).max(1).into(),
                direct_move_count: Reverse((distance.min(1) + reply_count + return_count).max(1)),
                last_letter,
                stage: Stage::Initial,
            }));
        }
    }

    /// The number of entries on the shortest path from any of `origins` to each letter, or to any of them if
    /// `is_reversed`.
    fn compute_distances(&self, origins: Vec<usize>, is_reversed: bool) -> Vec<u32> {
        let graph = self.graph;
        let mut distances = vec![UNREACHABLE; graph.letters.len()];
        let mut queue = VecDeque::new();
        // A link has length 0, and no link follows another, so linked letters join the queue together.
        let mut visit = |letter: usize, distance: u32, queue: &mut VecDeque<(usize, u32)>| {
            if distances[letter] != UNREACHABLE {
                return;
            }
            let mut enqueue = |linked_letter: usize| {
                if distances[linked_letter] == UNREACHABLE {
                    distances[linked_letter] = distance;
                    queue.push_back((linked_letter, distance));
                }
            };
            if is_reversed {
                graph.iter_answered_letters(letter).for_each(&mut enqueue);
            } else {
                graph.iter_answering_letters(letter).for_each(&mut enqueue);
            }
        };
        origins.into_iter().for_each(|origin| visit(origin, 0, &mut queue));
        while let Some((letter, distance)) = queue.pop_front() {
            let has_entries = |&edge: &usize| self.weights[edge] > 0;
            if is_reversed {
                for edge in graph.iter_incoming_edges(letter).filter(has_entries) {
                    visit(graph.edges[edge].from, distance + 1, &mut queue);
                }
            } else {
                for edge in graph.get_outgoing_edges(letter).filter(has_entries) {
                    visit(graph.edges[edge].to, distance + 1, &mut queue);
                }
            }
        }
        distances
    }

    /// A lower bound on the length of a chain that ends on `last_letter`, as if each reply could return by a shortest
    /// path. `None` if one cannot return.
    fn compute_min_length(&self, last_letter: usize) -> Option<u64> {
        let graph = self.graph;
        let distances = self.compute_distances(graph.iter_answering_letters(last_letter).collect(), true);
        let get_distance = |letter: usize| (distances[letter] != UNREACHABLE).then(|| u64::from(distances[letter]));
        let mut length = self.start.map_or(Some(0), get_distance)?;
        for edge in graph.iter_reply_edges(last_letter).filter(|&edge| self.weights[edge] > 0) {
            length += u64::from(self.weights[edge]) * (1 + get_distance(graph.edges[edge].to)?);
        }
        Some(length.max(1))
    }

    /// Builds the flow problem of the chains that end on `last_letter`. Entries that end on it lead to an extra vertex,
    /// which is the only sink, so a trail ends with such an entry.
    fn build_flow(&self, last_letter: usize, constraints: &[(usize, bool)]) -> (Network, MinCostFlow) {
        let mut network = Network::new(self.graph);
        let end_vertex = network.vertex_count;
        network.vertex_count += 1;
        for edge in self.graph.iter_incoming_edges(last_letter) {
            network.arcs[edge][1] = end_vertex;
        }
        network.arcs.push([end_vertex, last_letter]);

        let mut flow = MinCostFlow::new(&network, &self.weights, 1);
        flow.restrict_terminals(
            |vertex| self.start.map_or(vertex != end_vertex, |start| vertex == start),
            |vertex| vertex == end_vertex,
        );
        for edge in self.graph.iter_reply_edges(last_letter) {
            flow.bounds[edge].lower_bound = self.weights[edge];
        }
        for &(arc, is_required) in constraints {
            let Bounds { lower_bound, upper_bound } = &mut flow.bounds[arc];
            if is_required { *lower_bound = 1 } else { *upper_bound = 0 }
        }
        flow.apply_bounds();
        (network, flow)
    }

    /// Returns the flow's chain or, if the flow is disconnected, two branches; each with the flow's length.
    async fn solve_flow(
        &self,
        last_letter: usize,
        constraints: Vec<(usize, bool)>,
        step_budget: &StepBudget,
    ) -> Vec<(u64, Stage)> {
        let (network, mut flow) = self.build_flow(last_letter, &constraints);
        loop {
            step_budget.consume_steps(flow.count_steps_per_iteration()).await;
            match flow.run_iteration() {
                FlowStatus::InProgress => {}
                FlowStatus::Optimal => break,
                FlowStatus::Infeasible => return Vec::new(),
            }
        }
        let arc_flows = &flow.arc_flows[..network.arcs.len()];
        let length = arc_flows[..network.edge_count].iter().sum::<u32>().into();
        let roots = network.find_component_roots(arc_flows);
        let end_root = roots[network.vertex_count - 1];
        let get_tail_root = |arc: usize| roots[network.arcs[arc][0]];
        let Some(detached_arc) = (0..arc_flows.len()).find(|&arc| arc_flows[arc] > 0 && get_tail_root(arc) != end_root)
        else {
            return vec![(length, Stage::Solved(build_euler_trail(&network, arc_flows)))];
        };
        // A detached component of an optimal flow has a required arc, so every chain visits it and then leaves it.
        let root = get_tail_root(detached_arc);
        let leaving_arc = (0..arc_flows.len()).find(|&arc| {
            get_tail_root(arc) == root && roots[network.arcs[arc][1]] != root && flow.bounds[arc].upper_bound > 0
        });
        let build_branch = |constraint| (length, Stage::Bounded([&constraints[..], &[constraint]].concat()));
        leaving_arc.into_iter().flat_map(|arc| [(arc, true), (arc, false)]).map(build_branch).collect()
    }
}
