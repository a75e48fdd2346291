//! An n-gram model of sequences of symbols, which names and hangman share.
//!
//! The model is a trie of all n-grams of up to `order + 1` symbols, in breadth-first order. A node of up to `order`
//! symbols is a state: the longest context that occurs in the training text. Each node has a suffix link to its n-gram
//! without the first symbol. The link gives the next-shorter context for backoff, and the next state after a
//! full-length n-gram.
//!
//! The model uses 10 bytes per n-gram and 8 more per state. Training uses another 12 bytes per symbol.

mod training;

use crate::random::find_cumulative_index;

/// A 1-based letter index, or [`END`].
pub(crate) type Symbol = u16;

/// The sequence boundary: it marks both the start and the end.
pub(crate) const END: Symbol = 0;

/// The index of a context, less than [`LetterModel::state_count`].
pub(crate) type State = u32;

/// The empty context, which is the next state after an unknown symbol.
pub(crate) const EMPTY_CONTEXT: State = 0;

/// The estimator that converts counts to probabilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Smoothing {
    /// Maximum likelihood: relative frequencies in the longest known context.
    None,
    /// Interpolated modified Kneser-Ney: every symbol has a non-zero probability.
    KneserNey,
}

#[derive(Clone, Debug)]
pub(crate) struct LetterModel {
    alphabet_size: usize,
    /// The last symbol of each node. Siblings are in ascending order.
    symbols: Vec<Symbol>,
    /// For each node, the discounted probability of its symbol given its parent, excluding backoff.
    probabilities: Vec<f32>,
    /// For each node, the node of its n-gram without the first symbol.
    suffix_links: Vec<u32>,
    /// For each state, the index of its first child, followed by an end sentinel.
    child_offsets: Vec<u32>,
    /// For each state, the probability mass reserved for the next-shorter context.
    backoff_weights: Vec<f32>,
    /// Element `n` is the number of states of at most `n` symbols.
    cumulative_state_counts: Vec<u32>,
}

impl LetterModel {
    /// The number of symbols, [`END`] included.
    pub fn alphabet_size(&self) -> usize {
        self.alphabet_size
    }

    /// The number of states.
    pub fn state_count(&self) -> usize {
        self.backoff_weights.len()
    }

    /// Returns the number of states of at most `length` symbols. They have the lowest indexes.
    pub fn count_states_within(&self, length: usize) -> usize {
        self.cumulative_state_counts.get(length).map_or(self.state_count(), |&count| count as usize)
    }

    /// Returns the longest suffix of `state` that has at most `length` symbols.
    pub fn truncate_context(&self, state: State, length: usize) -> State {
        self.iter_contexts(state).find(|&context| context < self.count_states_within(length)).unwrap_or(0) as State
    }

    /// Returns the symbols that follow `state` in the training text, in ascending order.
    pub fn get_successors(&self, state: State) -> &[Symbol] {
        &self.symbols[self.get_child_range(state as usize)]
    }

    /// The state before the first symbol.
    pub fn get_start_state(&self) -> State {
        self.get_next_state(EMPTY_CONTEXT, END)
    }

    /// Returns the state after `symbol`, which may be outside the alphabet.
    #[inline]
    pub fn get_next_state(&self, state: State, symbol: Symbol) -> State {
        let node = self.iter_contexts(state).find_map(|context| self.find_child(context, symbol));
        node.map_or(EMPTY_CONTEXT, |node| self.to_state(node))
    }

    /// Returns the probability of `symbol` in `state`, and the next state.
    #[inline]
    pub fn score_transition(&self, state: State, symbol: Symbol) -> (f32, State) {
        let mut probability = 0.0;
        let mut weight = 1.0;
        let mut next_state = None;
        for context in self.iter_contexts(state) {
            if let Some(node) = self.find_child(context, symbol) {
                probability += weight * self.probabilities[node];
                next_state = next_state.or(Some(self.to_state(node)));
            }
            weight *= self.backoff_weights[context];
        }
        (probability + weight / self.alphabet_size as f32, next_state.unwrap_or(EMPTY_CONTEXT))
    }

    /// Inverse-CDF sampling: returns the successor of `state` at `quantile` (0 to 1), and the next state. Requires an
    /// unsmoothed model, whose probabilities sum to 1.
    #[inline]
    pub fn sample_symbol(&self, state: State, quantile: f32) -> Option<(Symbol, State)> {
        let nodes = self.get_child_range(state as usize);
        let (_, leading_probabilities) = self.probabilities[nodes.clone()].split_last()?;
        let offset = find_cumulative_index(leading_probabilities.iter().copied(), quantile);
        let node = nodes.start + offset.unwrap_or(leading_probabilities.len());
        Some((self.symbols[node], self.to_state(node)))
    }

    /// Adds `weight` times each symbol's probability to `sums`, which is indexed by symbol.
    pub fn add_distribution(&self, state: State, mut weight: f32, sums: &mut [f32]) {
        for context in self.iter_contexts(state) {
            let nodes = self.get_child_range(context);
            let probabilities = &self.probabilities[nodes.clone()];
            if context == EMPTY_CONTEXT as usize && probabilities.len() == sums.len() {
                // Fast path: the root has every symbol, in order, so the same pass adds the uniform term.
                let uniform_probability = weight * self.backoff_weights[context] / self.alphabet_size as f32;
                sums.iter_mut()
                    .zip(probabilities)
                    .for_each(|(sum, probability)| *sum = *sum + weight * probability + uniform_probability);
                return;
            }
            for (&symbol, probability) in self.symbols[nodes].iter().zip(probabilities) {
                sums[usize::from(symbol)] += weight * probability;
            }
            weight *= self.backoff_weights[context];
        }
        let uniform_probability = weight / self.alphabet_size as f32;
        sums.iter_mut().for_each(|sum| *sum += uniform_probability);
    }

    /// Iterates over `state` and its suffixes, down to the empty context.
    #[inline]
    fn iter_contexts(&self, state: State) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(state as usize), |&context| {
            (context != 0).then(|| self.suffix_links[context] as usize)
        })
    }

    #[inline]
    fn get_child_range(&self, state: usize) -> std::ops::Range<usize> {
        self.child_offsets[state] as usize..self.child_offsets[state + 1] as usize
    }

    #[inline]
    fn find_child(&self, state: usize, symbol: Symbol) -> Option<usize> {
        let nodes = self.get_child_range(state);
        let offset = self.symbols[nodes.clone()].binary_search(&symbol).ok()?;
        Some(nodes.start + offset)
    }

    #[inline]
    fn to_state(&self, node: usize) -> State {
        if node < self.state_count() { node as State } else { self.suffix_links[node] }
    }
}

#[cfg(test)]
mod tests;
