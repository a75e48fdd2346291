//! Sampling without replacement, by a tree of paths in which sampled paths have zero probability mass.

use std::ops::Range;

use rand::RngExt;

use super::CompletionTable;
use crate::names::graph::{FINAL_NODE, Node, clamp_min};
use crate::random::{Generator, find_cumulative_index};

/// The tree stops growing at 16 MB. Later samples may then be duplicates, which the caller discards.
const MAX_CHOICES: usize = 1 << 20;
/// Prevents underflow to 0, which denotes an exhausted subtree.
const MIN_PROBABILITY: f32 = 1e-30;

#[derive(Clone, Copy)]
struct Choice {
    /// The index of its edge in the graph.
    edge_index: u32,
    /// The probability conditional on the parent node.
    probability: f32,
    /// The part of `probability` that has not been sampled.
    remaining_mass: f32,
    /// The index of the child in `nodes`; 0 until this choice is first sampled.
    child_node: u32,
}

/// A prefix of a path, with one choice per edge that leads to a valid name.
struct TreeNode {
    /// The index of its first choice in `choices`.
    first_choice: u32,
    /// The sum of `remaining_mass` over its choices.
    remaining_mass: f32,
}

pub(crate) struct TreeSampler {
    table: Box<CompletionTable>,
    generator: Generator,
    choices: Vec<Choice>,
    /// The tree nodes, followed by a sentinel that marks the end of `choices`.
    nodes: Vec<TreeNode>,
    /// The node and choice indices of the last sample.
    path: Vec<(usize, usize)>,
    /// A scratch buffer for the masses of a node's edges.
    masses: Vec<f64>,
    /// The number of edges evaluated since the last call of [`take_step_count`](Self::take_step_count).
    evaluated_edge_count: usize,
}

impl TreeSampler {
    pub fn new(table: Box<CompletionTable>, generator: Generator) -> Self {
        let start_node = table.graph.get_start_node();
        let nodes = vec![TreeNode { first_choice: 0, remaining_mass: 1.0 }];
        let mut sampler =
            Self { table, generator, choices: vec![], nodes, path: vec![], masses: vec![], evaluated_edge_count: 0 };
        sampler.add_node(start_node, 0, 0);
        sampler
    }

    /// Samples a path into `name`. With `is_without_replacement`, excludes it from later samples. Returns `None` if every
    /// path is excluded.
    pub fn sample_name(&mut self, name: &mut Vec<char>, is_without_replacement: bool) -> Option<()> {
        let initial_node_count = self.nodes.len();
        let initial_choice_count = self.choices.len();
        let mut node_index = 0;
        let mut state = 0;
        self.path.clear();
        name.clear();
        loop {
            let choice = self.sample_choice(node_index)?;
            self.path.push((node_index, choice));
            let CompletionTable { graph, automaton, .. } = &*self.table;
            let edge = graph.edges[self.choices[choice].edge_index as usize];
            name.extend(graph.get_text(&edge).iter().map(|&symbol| automaton.letters.get_letter(symbol)));
            if edge.target == FINAL_NODE {
                break;
            }
            state = automaton.consume_text(state, graph.get_text(&edge));
            if self.choices[choice].child_node == 0 {
                self.choices[choice].child_node = self.add_node(edge.target, name.len(), state);
            }
            node_index = self.choices[choice].child_node as usize;
        }
        if initial_choice_count > MAX_CHOICES && self.nodes.len() > initial_node_count {
            // The tree is at capacity, so remove the nodes that this sample added.
            for &(_, choice) in &self.path {
                let child_node = &mut self.choices[choice].child_node;
                *child_node = if (*child_node as usize) < initial_node_count - 1 { *child_node } else { 0 };
            }
            self.nodes.truncate(initial_node_count);
            self.choices.truncate(initial_choice_count);
        } else if is_without_replacement {
            self.exclude_last_sample();
        }
        Some(())
    }

    /// Sets the remaining mass of the last sample to 0, if its path is in the tree.
    pub fn exclude_last_sample(&mut self) {
        if self.path.last().is_some_and(|&(_, choice)| choice >= self.choices.len()) {
            return;
        }
        let mut subtree_mass = 0.0;
        for &(node_index, choice) in self.path.iter().rev() {
            let choice = &mut self.choices[choice];
            choice.remaining_mass =
                if subtree_mass > 0.0 { clamp_min(MIN_PROBABILITY, choice.probability * subtree_mass) } else { 0.0 };
            subtree_mass =
                self.choices[self.get_choice_range(node_index)].iter().map(|choice| choice.remaining_mass).sum();
            self.nodes[node_index].remaining_mass = subtree_mass;
        }
    }

    /// Returns the approximate cost of the last sample in microseconds.
    pub fn take_step_count(&mut self) -> u64 {
        (1 + self.path.len() / 6 + std::mem::take(&mut self.evaluated_edge_count) / 64) as u64
    }

    #[inline]
    fn get_choice_range(&self, node_index: usize) -> Range<usize> {
        self.nodes[node_index].first_choice as usize..self.nodes[node_index + 1].first_choice as usize
    }

    #[inline]
    fn sample_choice(&mut self, node_index: usize) -> Option<usize> {
        let range = self.get_choice_range(node_index);
        let choices = &self.choices[range.clone()];
        if let [only_choice] = choices {
            return (only_choice.remaining_mass > 0.0).then_some(range.start);
        }
        let threshold = self.generator.random::<f32>() * self.nodes[node_index].remaining_mass;
        let selected_offset = find_cumulative_index(choices.iter().map(|choice| choice.remaining_mass), threshold)
            .or_else(|| choices.iter().rposition(|choice| choice.remaining_mass > 0.0));
        selected_offset.map(|offset| range.start + offset)
    }

    /// Appends a tree node for reaching `graph_node` with `length` letters in `state`, and returns its index.
    fn add_node(&mut self, graph_node: Node, length: usize, state: u32) -> u32 {
        let edge_range = self.table.graph.get_edge_range(graph_node);
        let edges = &self.table.graph.edges[edge_range.clone()];
        self.masses.clear();
        self.masses.extend(edges.iter().map(|edge| self.table.compute_edge_mass(edge, length, state)));
        let total_mass: f64 = self.masses.iter().sum();
        for (edge_index, mass) in edge_range.zip(&self.masses).filter(|(_, mass)| **mass > 0.0) {
            let probability = clamp_min(MIN_PROBABILITY, (mass / total_mass) as f32);
            let edge_index = edge_index as u32;
            self.choices.push(Choice { edge_index, probability, remaining_mass: probability, child_node: 0 });
        }
        self.evaluated_edge_count += edges.len();
        self.nodes.push(TreeNode { first_choice: self.choices.len() as u32, remaining_mass: 1.0 });
        self.nodes.len() as u32 - 2
    }
}
