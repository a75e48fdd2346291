//! Tracks the unused entries of a list during a game.

use super::WordChain;
use super::graph::Graph;
use super::identify::clean_input_name;

/// A set of unused entries, with counts by edge and by letter.
#[derive(Clone)]
pub(super) struct UnusedEntries {
    /// The number of unused entries on each edge.
    pub weights: Vec<u32>,
    /// The number of unused entries that start on each letter.
    pub letter_totals: Vec<u32>,
    /// A bit set, indexed by entry.
    used_bits: Vec<u64>,
    /// For each edge, the length of a prefix of its entries that are all used. Without it a long game would take
    /// quadratic time.
    used_prefix_lengths: Vec<u32>,
}

impl UnusedEntries {
    pub fn from_all_entries(chain: &WordChain) -> Self {
        let weights = chain.graph().compute_weights();
        let used_bits = vec![0; chain.dictionary().len().div_ceil(64)];
        Self {
            letter_totals: chain.graph().sum_outgoing_weights(&weights),
            used_prefix_lengths: vec![0; weights.len()],
            weights,
            used_bits,
        }
    }

    pub fn new_empty(chain: &WordChain) -> Self {
        Self::from_best_known(chain, 0)
    }

    /// All entries except those that `names` resolve to. Names that are not in the list are ignored.
    pub fn from_used_names(chain: &WordChain, names: &[String]) -> Self {
        let mut remaining = Self::from_all_entries(chain);
        for name in names {
            if let Some(name_match) =
                chain.find_match(clean_input_name(name, chain.dictionary()).as_deref().unwrap_or(name), &remaining)
            {
                remaining.mark_used(chain.graph(), name_match.entry_index);
            }
        }
        remaining
    }

    /// The `count` best-known entries.
    pub fn from_best_known(chain: &WordChain, count: usize) -> Self {
        Self::from_entries(chain, chain.iter_best_known_entries(count))
    }

    /// Only `entries`, which must contain no duplicates.
    pub fn from_entries(chain: &WordChain, entries: impl Iterator<Item = usize>) -> Self {
        let graph = chain.graph();
        let mut weights = vec![0; graph.edges.len()];
        let mut used_bits = vec![u64::MAX; chain.dictionary().len().div_ceil(64)];
        for entry in entries {
            used_bits[entry / 64] &= !(1 << (entry % 64));
            if let Some(edge) = graph.get_entry_edge(entry) {
                weights[edge] += 1;
            }
        }
        Self {
            letter_totals: graph.sum_outgoing_weights(&weights),
            used_prefix_lengths: vec![0; weights.len()],
            weights,
            used_bits,
        }
    }

    pub fn is_used(&self, entry: usize) -> bool {
        self.used_bits[entry / 64] >> (entry % 64) & 1 == 1
    }

    pub fn mark_used(&mut self, graph: &Graph, entry: usize) {
        let edge = graph.get_entry_edge(entry).filter(|_| !self.is_used(entry));
        self.used_bits[entry / 64] |= 1 << (entry % 64);
        if let Some(edge) = edge {
            self.weights[edge] -= 1;
            self.letter_totals[graph.edges[edge].from] -= 1;
            let later_entries = self.skip_used_prefix(graph, edge).iter();
            self.used_prefix_lengths[edge] +=
                later_entries.take_while(|&&entry| self.is_used(entry as usize)).count() as u32;
        }
    }

    /// Copies from `initial` the counts that `mark_used` changes for `entry`. After a call for each entry marked since
    /// this set was cloned from `initial`, the two are equal.
    pub fn restore_entry(&mut self, initial: &Self, graph: &Graph, entry: usize) {
        self.used_bits[entry / 64] = initial.used_bits[entry / 64];
        if let Some(edge) = graph.get_entry_edge(entry) {
            let letter = graph.edges[edge].from;
            self.weights[edge] = initial.weights[edge];
            self.letter_totals[letter] = initial.letter_totals[letter];
            self.used_prefix_lengths[edge] = initial.used_prefix_lengths[edge];
        }
    }

    /// The entries of `edge` after its used prefix.
    fn skip_used_prefix<'a>(&self, graph: &'a Graph, edge: usize) -> &'a [u32] {
        &graph.get_entries(edge)[self.used_prefix_lengths[edge] as usize..]
    }

    /// The unused entries of `edge`, in the computer's order of preference.
    pub fn iter_unused(&self, graph: &Graph, edge: usize) -> impl Iterator<Item = usize> {
        self.skip_used_prefix(graph, edge).iter().map(|&entry| entry as usize).filter(|&entry| !self.is_used(entry))
    }

    /// The unused entries of `edge` that may be played or suggested: those that are not flagged as offensive.
    pub fn iter_recommendable(&self, chain: &WordChain, edge: usize) -> impl Iterator<Item = usize> {
        self.iter_unused(chain.graph(), edge).filter(|&entry| !chain.dictionary().entry(entry).flags().offensive)
    }

    /// The number of unused entries of each edge that are flagged as offensive.
    pub fn count_flagged_entries(&self, chain: &WordChain) -> Vec<u32> {
        let count_on_edge = |edge| {
            let entries = chain.graph().get_entries(edge).iter().map(|&entry| entry as usize);
            let flagged_entries = entries.rev().take_while(|&entry| chain.dictionary().entry(entry).flags().offensive);
            flagged_entries.filter(|&entry| !self.is_used(entry)).count() as u32
        };
        (0..self.weights.len()).map(count_on_edge).collect()
    }

    /// The edges with an unused entry that answer `letter`, or all such edges if it is `None`.
    pub fn iter_moves(&self, graph: &Graph, letter: Option<usize>) -> impl Iterator<Item = usize> {
        letter
            .map_or((0..graph.edges.len()).chain(0..0), |letter| graph.iter_reply_edges(letter))
            .filter(|&edge| self.weights[edge] > 0)
    }

    /// The number of unused entries that answer the last letter `letter`.
    pub fn count_answers(&self, graph: &Graph, letter: usize) -> u32 {
        graph.sum_answers(&self.letter_totals, letter)
    }

    /// The number of unused entries that could follow a move along `edge`.
    pub fn count_replies(&self, graph: &Graph, edge: usize) -> u32 {
        let edge = graph.edges[edge];
        self.count_answers(graph, edge.to) - u32::from(graph.is_answer(edge.from, edge.to))
    }
}
