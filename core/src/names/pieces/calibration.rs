//! Converts the qualities of a source's pieces to probabilities.
//!
//! Pieces above a threshold get similar weights, and weights fall quickly below it. A lower threshold gives more
//! different names and worse ones, so each source gets the highest threshold that gives enough variety.

use crate::names::graph::{Node, TransitionGraph, clamp_min};

/// The range of the threshold's binary logarithm.
const LOG_THRESHOLD_RANGE: (f32, f32) = (-11.0, 3.0);
const BISECTION_COUNT: usize = 7;
/// The weight of the best pieces, relative to one at the threshold.
const MAX_PIECE_WEIGHT: f32 = 3.0;
/// The square of this weight does not underflow.
const MIN_EDGE_WEIGHT: f32 = 1e-15;
/// Compensates for the paths that the filters reject, and for those that spell the same name.
const VARIETY_MARGIN: f32 = 2.55;
/// The further margin if every name has several words, whose agreement the filters check.
const MULTI_WORD_MARGIN: f32 = 3.0;

/// The nodes of one source, which are the last ones of `graph`. Every edge leads to an earlier node, and has a quality
/// or a fixed weight in place of its probability.
pub(super) struct Calibration<'a> {
    pub graph: &'a mut TransitionGraph,
    pub first_node: Node,
    /// For each node from `first_node`, whether its edges have qualities.
    pub has_qualities: &'a [bool],
}

impl Calibration<'_> {
    /// Sets the weights for a source of `name_count` names, of which `multi_word_fraction` have several words.
    pub fn calibrate_weights(mut self, name_count: usize, multi_word_fraction: f32) {
        let first_edge = self.graph.get_edge_range(self.first_node).start;
        let qualities: Vec<f32> = self.graph.edges[first_edge..].iter().map(|edge| edge.weight).collect();
        let margin = VARIETY_MARGIN + MULTI_WORD_MARGIN * multi_word_fraction * multi_word_fraction;
        let target_variety = margin * compute_min_variety(name_count as f32);
        let (mut lower_bound, mut upper_bound) = LOG_THRESHOLD_RANGE;
        for _ in 0..BISECTION_COUNT {
            let midpoint = (lower_bound + upper_bound) / 2.0;
            if self.assign_weights(&qualities, midpoint) >= target_variety {
                lower_bound = midpoint;
            } else {
                upper_bound = midpoint;
            }
        }
        self.assign_weights(&qualities, lower_bound);
    }

    /// Gives each path a weight that is the product of its pieces' weights. Returns the variety: the number of equally
    /// probable paths that would have the same probability of a collision.
    fn assign_weights(&mut self, qualities: &[f32], log_threshold: f32) -> f32 {
        let scale = libm::exp2f(-log_threshold);
        let mut qualities = qualities.iter();
        // For each node, the total weight of its paths, and the probability that two of them are equal.
        let mut summaries = vec![(1.0, 1.0); self.graph.node_count()];
        for (node, &has_qualities) in (self.first_node..).zip(self.has_qualities) {
            let mut total_weight = 0.0;
            let mut collision_weight = 0.0;
            let edge_range = self.graph.get_edge_range(node);
            for (edge, &quality) in self.graph.edges[edge_range].iter_mut().zip(&mut qualities) {
                let (target_weight, collision_probability) = summaries[edge.target as usize];
                let weight = if has_qualities { compute_piece_weight(quality * scale) } else { quality };
                edge.weight = clamp_min(MIN_EDGE_WEIGHT, weight * target_weight);
                total_weight += edge.weight;
                collision_weight += edge.weight * edge.weight * collision_probability;
            }
            let collision_probability = collision_weight / (total_weight * total_weight);
            summaries[node as usize] = (if has_qualities { total_weight } else { 1.0 }, collision_probability);
        }
        1.0 / summaries[self.graph.get_start_node() as usize].1
    }
}

#[inline]
fn compute_piece_weight(relative_quality: f32) -> f32 {
    if relative_quality < 1.0 {
        relative_quality * relative_quality
    } else if relative_quality < MAX_PIECE_WEIGHT * MAX_PIECE_WEIGHT {
        relative_quality.sqrt()
    } else {
        MAX_PIECE_WEIGHT
    }
}

/// Of 1,000 samples, 500 are distinct at a variety of 630, and 850 at 3,100. These are the targets for sources of 300
/// and of 900 or more names.
fn compute_min_variety(name_count: f32) -> f32 {
    (2.4 * name_count).max(name_count * name_count / 260.0).min(3100.0)
}
