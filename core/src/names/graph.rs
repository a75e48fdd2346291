//! A Markov chain whose transitions emit text. Every kind of model is sampled under constraints in this form.

use std::ops::Range;

use crate::letter_model::Symbol;

pub(super) type Node = u32;

/// The node at which every name ends. It has no edges.
pub(super) const FINAL_NODE: Node = 0;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    text_start: u32,
    text_end: u32,
    pub target: Node,
    pub weight: f32,
}

impl Edge {
    pub fn has_text(&self) -> bool {
        self.text_start < self.text_end
    }
}

/// An edge without text must lead to an earlier node, so that one pass in node order resolves all such edges. Names
/// start at the last node.
#[derive(Clone)]
pub(super) struct TransitionGraph {
    pub edges: Vec<Edge>,
    /// The index in `edges` of each node's first edge, followed by a sentinel.
    edge_offsets: Vec<u32>,
    /// The concatenated texts of the edges.
    symbols: Vec<Symbol>,
}

impl Default for TransitionGraph {
    fn default() -> Self {
        Self { edges: Vec::new(), edge_offsets: vec![0, 0], symbols: Vec::new() }
    }
}

impl TransitionGraph {
    pub fn node_count(&self) -> usize {
        self.edge_offsets.len() - 1
    }

    pub fn get_start_node(&self) -> Node {
        self.node_count() as Node - 1
    }

    /// Adds an edge to the node that the next call of [`finish_node`](Self::finish_node) creates.
    pub fn add_edge(&mut self, text: &[Symbol], target: Node, weight: f32) {
        let text_start = self.symbols.len() as u32;
        self.symbols.extend_from_slice(text);
        self.edges.push(Edge { text_start, text_end: self.symbols.len() as u32, target, weight });
    }

    pub fn has_pending_edges(&self) -> bool {
        self.edge_offsets[self.node_count()] < self.edges.len() as u32
    }

    pub fn finish_node(&mut self) -> Node {
        self.edge_offsets.push(self.edges.len() as u32);
        self.get_start_node()
    }

    #[inline]
    pub fn get_edge_range(&self, node: Node) -> Range<usize> {
        self.edge_offsets[node as usize] as usize..self.edge_offsets[node as usize + 1] as usize
    }

    #[inline]
    pub fn get_text(&self, edge: &Edge) -> &[Symbol] {
        &self.symbols[edge.text_start as usize..edge.text_end as usize]
    }

    /// Scales the weights of each node's edges to a sum of 1.
    pub fn normalize_weights(&mut self) {
        for node in 0..self.node_count() as Node {
            let edge_range = self.get_edge_range(node);
            let edges = &mut self.edges[edge_range];
            let total_weight: f32 = edges.iter().map(|edge| edge.weight).sum();
            edges.iter_mut().for_each(|edge| edge.weight /= total_weight);
        }
    }
}

/// `max` for values that are never NaN. Wasm has no instruction with the NaN semantics of Rust's `max`.
#[inline(always)]
pub(super) fn clamp_min<Float: PartialOrd>(lower_bound: Float, value: Float) -> Float {
    if value > lower_bound { value } else { lower_bound }
}
