//! PageRank with a finish vertex for each letter.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::WordChain;
use crate::sort::sort_cold_by_key;

const DAMPING_FACTOR: f64 = 0.85;
const CONVERGENCE_TOLERANCE: f64 = 1e-13;

/// A letter's PageRank score: how likely a random game is to end on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct LetterRank {
    /// The letter.
    pub letter: char,
    /// The PageRank of its finish vertex.
    pub score: f64,
    /// The number of entries that start with it.
    pub starts: u32,
    /// The number of entries that end on it.
    pub ends: u32,
}

impl WordChain {
    /// The letters, highest score first. Takes at most 200 passes over the edges.
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let e = chain.rank().into_iter().find(|rank| rank.letter == 'e').unwrap();
    /// assert_eq!((e.starts, e.ends), (2, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rank(&self) -> Vec<LetterRank> {
        let graph = self.graph();
        let weights = graph.compute_weights();
        let out_degrees = graph.sum_outgoing_weights(&weights);
        // Teleports and dangling rank are both uniform, so the ranks are proportional to the solution of rank = 1 +
        // DAMPING_FACTOR · inflow. `share` is a letter's outflow per unit of edge weight.
        let mut ranks = vec![1.0; out_degrees.len()];
        let mut shares = vec![0.0; out_degrees.len()];
        // For each first letter, the sum of the shares of the letters that it answers.
        let mut edge_shares = shares.clone();
        // The first letter and the weight of each letter's incoming edges, contiguous for the iteration.
        let to_source = |edge: usize| (graph.edges[edge].from as u32, weights[edge]);
        let sources: Vec<Vec<(u32, u32)>> =
            (0..ranks.len()).map(|letter| graph.iter_incoming_edges(letter).map(to_source).collect()).collect();
        loop {
            let mut max_change = 0.0_f64;
            for letter in 0..ranks.len() {
                let compute_inflow = |&(from, weight): &(u32, u32)| edge_shares[from as usize] * f64::from(weight);
                let rank = 1.0 + sources[letter].iter().map(compute_inflow).sum::<f64>();
                let share = DAMPING_FACTOR * rank / f64::from(graph.sum_answers(&out_degrees, letter) + 1);
                max_change = max_change.max(1.0 - shares[letter] / share);
                ranks[letter] = rank;
                shares[letter] = share;
                for first_letter in graph.iter_answering_letters(letter) {
                    edge_shares[first_letter] =
                        graph.iter_answered_letters(first_letter).map(|other| shares[other]).sum();
                }
            }
            if max_change < CONVERGENCE_TOLERANCE {
                break;
            }
        }
        let total_rank: f64 = ranks.iter().zip(&shares).map(|(rank, share)| rank + 1.0 + share).sum();
        let letter_ranks = graph.iter_playable_letters().map(|letter| LetterRank {
            letter: graph.letters[letter],
            score: (1.0 + shares[letter]) / total_rank,
            starts: out_degrees[letter],
            ends: graph.iter_incoming_edges(letter).map(|edge| weights[edge]).sum(),
        });
        let mut sorted_ranks: Vec<_> = letter_ranks.collect();
        // Scores are quantised so that equal letters tie regardless of summation order. The offset keeps round scores
        // away from the quantisation boundaries.
        sort_cold_by_key(&mut sorted_ranks, |letter_rank| Reverse((letter_rank.score * 1e12 + 0.37) as u64));
        sorted_ranks
    }
}
