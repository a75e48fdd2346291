//! Samples names under constraints, which an [`Automaton`] recognises.
//!
//! A [`RandomWalk`] samples the model and discards the names that violate the constraints. When it fails too often, the
//! model is expanded into a graph, and a [`CompletionTable`] holds the probability of a valid completion for every node,
//! automaton state and length. The [`TreeSampler`] multiplies each edge's probability by that value, which avoids dead
//! ends, and samples without replacement, which detects exhaustion.

mod automaton;
mod completion_table;
mod interner;
mod random_walk;
mod request_graph;
mod tree_sampler;
mod weights;

pub(super) use automaton::Automaton;
pub(super) use completion_table::{CompletionTable, TableOutcome, build_completion_table};
pub(super) use random_walk::RandomWalk;
pub(super) use tree_sampler::TreeSampler;
pub(super) use weights::Weights;
