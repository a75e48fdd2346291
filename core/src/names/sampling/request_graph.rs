//! Expands a model into the graph of one request.
//!
//! The letter model becomes one node per context. The piece model backs off to it, so that every name with the source's
//! trigrams has a path. Further edges spell the requested prefix and suffix, which need not occur in the source.

use super::interner::Interner;
use super::{Automaton, Weights};
use crate::letter_model::{END, Symbol};
use crate::names::constraints::Constraints;
use crate::names::filters::NAME_BOUNDARY;
use crate::names::graph::{FINAL_NODE, Node, TransitionGraph};
use crate::names::letters::{hash_chars, is_separator};
use crate::names::pieces::PieceModel;
use crate::task::StepBudget;

/// Construction is aborted above this limit, which bounds the memory to tens of megabytes.
const MAX_EDGES: usize = 2_000_000;
/// The weight of starting a name with letters instead of pieces.
const BACKOFF_WEIGHT: f32 = 0.05;
/// The weight of continuing such a name with a learned ending, and the factor for ending it without one.
const JOINT_WEIGHT: f32 = 0.3;
const LETTER_ENDING_FACTOR: f32 = 0.03;
/// The factor for each of its letters, which favours a short connection between the constraints and the ending.
const LETTER_FACTOR: f32 = 0.5;
/// The weight of the whole words in the requested prefix or suffix, next to a word of the piece model.
const LITERAL_WORDS_WEIGHT: f32 = 0.01;
/// The factor for the edge that spells the whole suffix, so that it matters only if the model cannot spell the suffix.
const LITERAL_SUFFIX_FACTOR: f32 = 1e-3;

pub(super) struct RequestGraphBuilder<'a> {
    pub weights: &'a Weights,
    pub constraints: &'a Constraints,
    pub automaton: &'a Automaton,
    /// Contexts of the letter model are truncated to this number of symbols.
    pub max_context_length: usize,
}

impl RequestGraphBuilder<'_> {
    /// Returns `None` if the graph would exceed [`MAX_EDGES`].
    pub async fn build_graph(&self, step_budget: &StepBudget) -> Option<TransitionGraph> {
        let prefix = self.encode_text(&self.constraints.prefix);
        let pieces = self.weights.get_pieces();
        let mut graph = pieces.map_or_else(TransitionGraph::default, |pieces| self.adapt_pieces(pieces));
        let first_letter_node = graph.node_count() as Node;
        self.add_letter_nodes(&mut graph, step_budget).await?;
        let mut letter_weight = 1.0;
        if let Some(pieces) = pieces {
            graph.add_edge(&[], pieces.graph.get_start_node(), 1.0);
            if let Some(separator_index) = self.constraints.prefix.iter().rposition(|&c| is_separator(c)) {
                graph.add_edge(&prefix[..=separator_index], pieces.last_word_node, LITERAL_WORDS_WEIGHT);
            }
            let start_context = self.weights.get_mixture().build_context(&[]);
            letter_weight = self.weights.compute_literal_weight(&start_context, &prefix, 0)
                * self.weights.apply_temperature(BACKOFF_WEIGHT).max(f32::EPSILON);
        }
        graph.add_edge(&prefix, first_letter_node, letter_weight);
        graph.finish_node();
        Some(graph)
    }

    /// Applies the request's weights to the graph of `pieces`, and lets the suffix's whole words follow any name.
    fn adapt_pieces(&self, pieces: &PieceModel) -> TransitionGraph {
        let mut graph = pieces.graph.clone();
        graph.edges.iter_mut().for_each(|edge| edge.weight = self.weights.apply_temperature(edge.weight));
        graph.normalize_weights();
        for edge in &mut graph.edges {
            let trigrams = pieces.graph.get_text(edge).windows(3);
            edge.weight *= trigrams.map(|trigram| self.weights.get_similarity_factor(trigram)).product::<f32>();
        }
        if let Some(separator_index) = self.constraints.suffix.iter().position(|&c| is_separator(c)) {
            let suffix_node = graph.node_count() as Node;
            graph.edges.iter_mut().filter(|edge| edge.target == FINAL_NODE).for_each(|edge| edge.target = suffix_node);
            graph.add_edge(&[], FINAL_NODE, 1.0);
            let words = self.encode_text(&self.constraints.suffix[separator_index..]);
            graph.add_edge(&words, FINAL_NODE, LITERAL_WORDS_WEIGHT);
            graph.finish_node();
        }
        graph
    }

    /// Adds the contexts that are reachable from the prefix, in breadth-first order.
    async fn add_letter_nodes(&self, graph: &mut TransitionGraph, step_budget: &StepBudget) -> Option<()> {
        let Self { weights, constraints, automaton, .. } = self;
        let mixture = weights.get_mixture();
        let pieces = weights.get_pieces();
        let suffix = [self.encode_text(&constraints.suffix), vec![END]].concat();
        let suffix_factor = pieces.map_or(LITERAL_SUFFIX_FACTOR, |_| LITERAL_SUFFIX_FACTOR * LETTER_ENDING_FACTOR);
        let first_node = graph.node_count() as Node;
        let mut next_context = mixture.build_context(&constraints.prefix);
        mixture.truncate_context(&mut next_context, self.max_context_length);
        let mut contexts = Interner::new(&next_context);
        // The last two symbols of each context.
        let mut bigrams = vec![self.encode_text(&constraints.prefix).into_iter().fold([END; 2], append_symbol)];
        let mut probabilities = vec![0.0; mixture.letters.symbol_count()];
        let mut context_index = 0;
        while let Some(&bigram) = bigrams.get(context_index) {
            let context = contexts.get_row(context_index).to_vec();
            let first_edge = graph.edges.len();
            for &symbol in weights.write_distribution(&context, &mut probabilities) {
                let weight =
                    probabilities[usize::from(symbol)] * weights.get_similarity_factor(&[bigram[0], bigram[1], symbol]);
                if weight > 0.0 && symbol == END {
                    graph.add_edge(&[], FINAL_NODE, weight * pieces.map_or(1.0, |_| LETTER_ENDING_FACTOR));
                } else if weight > 0.0 {
                    next_context.copy_from_slice(&context);
                    mixture.advance_context(&mut next_context, symbol);
                    mixture.truncate_context(&mut next_context, self.max_context_length);
                    let next_index = contexts.intern_row(&next_context);
                    if next_index as usize == bigrams.len() {
                        bigrams.push(append_symbol(bigram, symbol));
                    }
                    graph.add_edge(&[symbol], first_node + next_index, weight * pieces.map_or(1.0, |_| LETTER_FACTOR));
                }
            }
            let letters =
                bigram.map(|symbol| if symbol == END { NAME_BOUNDARY } else { automaton.letters.get_letter(symbol) });
            if let Some(&joint_node) = pieces.and_then(|pieces| pieces.joint_nodes.get(&hash_chars(&letters))) {
                graph.add_edge(&[], joint_node, JOINT_WEIGHT);
            }
            if suffix.len() > 1 {
                // The trigrams that cross the start of the suffix are not exempt from the filters.
                let weight = suffix_factor * weights.compute_literal_weight(&context, &suffix, 2);
                graph.add_edge(&suffix[..suffix.len() - 1], FINAL_NODE, weight);
            }
            graph.finish_node();
            if graph.edges.len() > MAX_EDGES {
                return None;
            }
            let steps = 1 + (graph.edges.len() - first_edge) * context.len() / 16 + probabilities.len() / 256;
            step_budget.consume_steps(steps as u64).await;
            context_index += 1;
        }
        Some(())
    }

    fn encode_text(&self, text: &[char]) -> Vec<Symbol> {
        text.iter().map(|&c| self.automaton.letters.get_symbol(c)).collect()
    }
}

fn append_symbol([_, last_symbol]: [Symbol; 2], symbol: Symbol) -> [Symbol; 2] {
    [last_symbol, symbol]
}
