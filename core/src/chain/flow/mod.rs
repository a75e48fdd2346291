//! A min-cost flow that selects entries such that every letter is balanced, except one start and one end.

mod network;
mod trail;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) use self::network::Network;
pub(super) use self::trail::build_euler_trail;
use super::graph::GroupedIndexes;

/// A path of a depth-first search can visit every vertex. Above this vertex count, paths follow a level graph instead.
const MAX_SMALL_VERTEX_COUNT: usize = 128;

/// The lower and upper bounds on an arc's flow.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub lower_bound: u32,
    pub upper_bound: u32,
}

pub(super) enum FlowStatus {
    InProgress,
    Optimal,
    Infeasible,
}

/// A primal-dual solver. Its arcs are the network's, plus one from a source to each vertex and one from each vertex
/// to a sink. Half-arc 2a increases the flow on arc a, and half-arc 2a + 1 decreases it.
pub(super) struct MinCostFlow {
    pub bounds: Vec<Bounds>,
    pub arc_flows: Vec<u32>,
    edge_count: usize,
    entry_cost: i64,
    /// The tail vertex of each half-arc.
    tails: Vec<u32>,
    outgoing_half_arcs: GroupedIndexes,
    potentials: Vec<i64>,
    excess: Vec<i64>,
}

impl MinCostFlow {
    /// `capacities` is indexed by edge. Each unit of flow costs `entry_cost` on an edge, and nothing on another arc.
    /// Call [`apply_bounds`](Self::apply_bounds) before the first iteration.
    pub fn new(network: &Network, capacities: &[u32], entry_cost: i64) -> Self {
        let source = network.vertex_count as u32;
        let mut tails: Vec<u32> = network.arcs.as_flattened().iter().map(|&vertex| vertex as u32).collect();
        tails.extend((0..source).flat_map(|vertex| [source, vertex, vertex, source + 1]));
        let mut bounds: Vec<_> = capacities.iter().map(|&upper_bound| Bounds { lower_bound: 0, upper_bound }).collect();
        bounds.resize(network.arcs.len(), Bounds { lower_bound: 0, upper_bound: capacities.iter().sum() });
        bounds.resize(tails.len() / 2, Bounds { lower_bound: 0, upper_bound: 1 });
        let vertex_count = network.vertex_count + 2;
        Self {
            arc_flows: vec![0; bounds.len()],
            edge_count: network.edge_count,
            entry_cost,
            outgoing_half_arcs: GroupedIndexes::from_keys(vertex_count, &tails),
            potentials: vec![0; vertex_count],
            excess: vec![0; vertex_count],
            bounds,
            tails,
        }
    }

    /// Sets the vertices of the network at which the flow may start and end.
    pub fn restrict_terminals(&mut self, can_start: impl Fn(usize) -> bool, can_end: impl Fn(usize) -> bool) {
        let vertex_count = self.excess.len() - 2;
        let first_arc = self.bounds.len() - 2 * vertex_count;
        for vertex in 0..vertex_count {
            self.bounds[first_arc + 2 * vertex].upper_bound = can_start(vertex).into();
            self.bounds[first_arc + 2 * vertex + 1].upper_bound = can_end(vertex).into();
        }
    }

    /// Whether the network has more vertices than an alphabet has letters, as in Korean or Chinese.
    pub fn is_large(&self) -> bool {
        self.excess.len() > MAX_SMALL_VERTEX_COUNT
    }

    /// A lower bound on the cost of every feasible flow, by Lagrangian duality. It is valid after any iteration.
    pub fn compute_cost_bound(&self) -> i64 {
        let cost: i64 =
            self.arc_flows[..self.edge_count].iter().map(|&amount| i64::from(amount) * self.entry_cost).sum();
        cost - self.potentials.iter().zip(&self.excess).map(|(potential, excess)| potential * excess).sum::<i64>()
    }

    pub fn count_steps_per_iteration(&self) -> u64 {
        1 + self.bounds.len() as u64 / 24
    }

    /// Resets the flows after a change to `bounds`. The potentials are retained, so a small change converges quickly.
    pub fn apply_bounds(&mut self) {
        self.excess.fill(0);
        let sink = self.excess.len() - 1;
        self.excess[sink - 1] = 1;
        self.excess[sink] = -1;
        for arc in 0..self.bounds.len() {
            let Bounds { lower_bound, upper_bound } = self.bounds[arc];
            self.arc_flows[arc] = match self.get_reduced_cost(2 * arc) {
                ..0 => upper_bound,
                0 => self.arc_flows[arc].clamp(lower_bound, upper_bound),
                _ => lower_bound,
            };
            self.excess[self.tails[2 * arc] as usize] -= i64::from(self.arc_flows[arc]);
            self.excess[self.tails[2 * arc + 1] as usize] += i64::from(self.arc_flows[arc]);
        }
    }

    /// Runs one primal-dual iteration, in about one pass over the arcs.
    pub fn run_iteration(&mut self) -> FlowStatus {
        if self.excess.iter().all(|&excess| excess == 0) {
            return FlowStatus::Optimal;
        }
        if !self.update_potentials() {
            return FlowStatus::Infeasible;
        }
        self.augment_zero_cost_paths();
        FlowStatus::InProgress
    }

    fn get_head(&self, half_arc: usize) -> usize {
        self.tails[half_arc ^ 1] as usize
    }

    #[inline(always)]
    fn get_residual_capacity(&self, half_arc: usize) -> u32 {
        let bounds = self.bounds[half_arc / 2];
        let amount = self.arc_flows[half_arc / 2];
        if half_arc & 1 == 0 { bounds.upper_bound - amount } else { amount - bounds.lower_bound }
    }

    #[inline(always)]
    fn get_reduced_cost(&self, half_arc: usize) -> i64 {
        let arc_cost = i64::from(half_arc / 2 < self.edge_count) * self.entry_cost;
        let cost = if half_arc & 1 == 0 { arc_cost } else { -arc_cost };
        cost + self.potentials[self.tails[half_arc] as usize] - self.potentials[self.get_head(half_arc)]
    }

    /// Runs Dijkstra's algorithm, so that the cheapest paths from an excess to a deficit have reduced cost 0. Returns
    /// `false` if there is no such path.
    fn update_potentials(&mut self) -> bool {
        let mut distances: Vec<i64> = self.excess.iter().map(|&excess| if excess > 0 { 0 } else { i64::MAX }).collect();
        let mut queue = BinaryHeap::new();
        for vertex in (0..distances.len()).filter(|&vertex| distances[vertex] == 0) {
            queue.push(Reverse((0, vertex)));
        }
        while let Some(Reverse((distance, vertex))) = queue.pop() {
            if distance > distances[vertex] {
                continue;
            }
            if self.excess[vertex] < 0 {
                for (potential, vertex_distance) in self.potentials.iter_mut().zip(distances) {
                    *potential += vertex_distance.min(distance);
                }
                return true;
            }
            for half_arc in self
                .outgoing_half_arcs
                .get_group(vertex)
                .iter()
                .map(|&half_arc| half_arc as usize)
                .filter(|&half_arc| self.get_residual_capacity(half_arc) > 0)
            {
                let new_distance = distance + self.get_reduced_cost(half_arc);
                let head = self.get_head(half_arc);
                if new_distance < distances[head] {
                    distances[head] = new_distance;
                    queue.push(Reverse((new_distance, head)));
                }
            }
        }
        false
    }

    #[inline(always)]
    fn is_admissible(&self, half_arc: usize) -> bool {
        self.get_residual_capacity(half_arc) > 0 && self.get_reduced_cost(half_arc) == 0
    }

    /// The number of admissible half-arcs from the nearest excess to each vertex, as in Dinic's algorithm.
    fn compute_levels(&self) -> Vec<u32> {
        let mut levels = vec![u32::MAX; self.excess.len()];
        let mut queue: Vec<usize> = (0..levels.len()).filter(|&vertex| self.excess[vertex] > 0).collect();
        queue.iter().for_each(|&vertex| levels[vertex] = 0);
        let mut queue_index = 0;
        while let Some(&vertex) = queue.get(queue_index) {
            for &half_arc in self.outgoing_half_arcs.get_group(vertex) {
                let head = self.get_head(half_arc as usize);
                if levels[head] == u32::MAX && self.is_admissible(half_arc as usize) {
                    levels[head] = levels[vertex] + 1;
                    queue.push(head);
                }
            }
            queue_index += 1;
        }
        levels
    }

    /// Moves excess along paths of reduced cost 0, by a depth-first search that never retries a failed half-arc.
    fn augment_zero_cost_paths(&mut self) {
        let levels = self.is_large().then(|| self.compute_levels());
        let mut next_arc_indexes = vec![0; self.excess.len()];
        let mut is_on_path = vec![false; self.excess.len()];
        let mut path: Vec<usize> = Vec::new();
        for origin in 0..self.excess.len() {
            while self.excess[origin] > 0 {
                let vertex = path.last().map_or(origin, |&half_arc| self.get_head(half_arc));
                is_on_path[vertex] = true;
                if self.excess[vertex] < 0 {
                    let max_amount = self.excess[origin].min(-self.excess[vertex]);
                    let amount = path
                        .iter()
                        .fold(max_amount, |amount, &half_arc| amount.min(self.get_residual_capacity(half_arc).into()));
                    self.excess[origin] -= amount;
                    self.excess[vertex] += amount;
                    for half_arc in path.drain(..) {
                        let flow_delta = if half_arc & 1 == 0 { amount } else { -amount };
                        self.arc_flows[half_arc / 2] = (i64::from(self.arc_flows[half_arc / 2]) + flow_delta) as u32;
                        is_on_path[self.get_head(half_arc)] = false;
                    }
                } else if let Some(half_arc) = self
                    .outgoing_half_arcs
                    .get_group(vertex)
                    .get(next_arc_indexes[vertex])
                    .map(|&half_arc| half_arc as usize)
                {
                    let head = self.get_head(half_arc);
                    let is_forward = levels.as_ref().map_or(!is_on_path[head], |levels| levels[head] > levels[vertex]);
                    if is_forward && self.is_admissible(half_arc) {
                        path.push(half_arc);
                    } else {
                        next_arc_indexes[vertex] += 1;
                    }
                } else if let Some(half_arc) = path.pop() {
                    is_on_path[vertex] = false;
                    next_arc_indexes[self.tails[half_arc] as usize] += 1;
                } else {
                    break;
                }
            }
            is_on_path[origin] = false;
        }
    }
}
