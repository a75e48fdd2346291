use std::ops::Range;

use super::{END, LetterModel, Smoothing, Symbol};
use crate::task::{StepBudget, block_on};

const NO_NODE: u32 = u32::MAX;
/// The number of text positions or trie nodes processed per step.
const ITEMS_PER_STEP: usize = 16;

/// Per-node data that is needed only during training.
struct TrieCounts {
    /// The occurrence count of each node's n-gram.
    occurrences: Vec<u32>,
    /// Whether each node's n-gram begins at the start of a sequence.
    is_anchored: Vec<bool>,
    /// The range of states for each context length.
    levels: Vec<Range<usize>>,
}

impl LetterModel {
    /// Trains a model with a context of `order` symbols (at least 1). Symbols are in `1..alphabet_size`. `text` has one
    /// [`END`] before, between and after its sequences. Takes two passes over `text` per n-gram length.
    pub fn from_text(text: &[Symbol], alphabet_size: usize, order: usize, smoothing: Smoothing) -> Self {
        block_on(async |step_budget| Self::train_in_steps(text, alphabet_size, order, smoothing, step_budget).await)
    }

    /// Like [`from_text`](Self::from_text), but suspends between chunks.
    pub async fn train_in_steps(
        text: &[Symbol],
        alphabet_size: usize,
        order: usize,
        smoothing: Smoothing,
        step_budget: &StepBudget,
    ) -> Self {
        let mut model = Self {
            alphabet_size,
            symbols: vec![END],
            probabilities: Vec::new(),
            suffix_links: vec![0],
            child_offsets: Vec::new(),
            backoff_weights: Vec::new(),
            cumulative_state_counts: Vec::new(),
        };
        let TrieCounts { occurrences: mut counts, is_anchored, levels } =
            model.build_trie(text, order.max(1), step_budget).await;
        model.backoff_weights = vec![1.0; model.child_offsets.len() - 1];
        model.probabilities = vec![0.0; counts.len()];
        if smoothing == Smoothing::KneserNey {
            // An n-gram that is reached only by backoff uses its continuation count: the number of distinct preceding
            // symbols.
            let is_backoff_target = |node: usize| !is_anchored[node] || node == 1;
            (0..model.state_count()).filter(|&node| is_backoff_target(node)).for_each(|node| counts[node] = 0);
            let suffix_links = &model.suffix_links[1..];
            let count_continuations =
                |nodes: Range<usize>| suffix_links[nodes].iter().for_each(|&node| counts[node as usize] += 1);
            step_budget.for_each_chunk(suffix_links.len(), ITEMS_PER_STEP, count_continuations).await;
        }
        for level in levels {
            model.cumulative_state_counts.push(level.end as u32);
            let child_range = model.child_offsets[level.start] as usize..model.child_offsets[level.end] as usize;
            let discounts =
                if smoothing == Smoothing::KneserNey { estimate_discounts(&counts[child_range]) } else { [0.0; 4] };
            step_budget
                .for_each_chunk(level.len(), ITEMS_PER_STEP, |states| {
                    states.for_each(|state| model.set_probabilities(level.start + state, &counts, discounts));
                })
                .await;
        }
        model
    }

    /// Builds the trie level by level. Visiting positions in symbol order yields each state's children in ascending
    /// order, so one sort suffices.
    async fn build_trie(&mut self, text: &[Symbol], order: usize, step_budget: &StepBudget) -> TrieCounts {
        let last_position = text.len().saturating_sub(1);
        let mut counts =
            TrieCounts { occurrences: vec![last_position as u32], is_anchored: vec![false], levels: Vec::new() };
        let sorted_positions = sort_positions_by_symbol(text, self.alphabet_size, step_budget).await;
        // For each text position, the node of the preceding `length` symbols.
        let mut context_nodes = step_budget.fill_vec(0, text.len() + 1).await;
        // For each text position, the rank of its symbol among that node's children.
        let mut child_ranks = step_budget.fill_vec(0, text.len()).await;
        self.child_offsets.push(1);
        for length in 0..=order {
            let level = self.child_offsets.len() - 1..self.symbols.len();
            // An n-gram of length 2 or more that ends a sequence has no children.
            let get_parent = |context_nodes: &[u32], position: usize| {
                let has_ended = length > 1 && text.get(position.wrapping_sub(1)) == Some(&END);
                if has_ended { NO_NODE } else { context_nodes[position] }
            };
            // For each state of this level, its child count and the symbol of its last child.
            let mut child_counts = vec![(0_u32, None); level.len()];
            step_budget
                .for_each_chunk(text.len(), ITEMS_PER_STEP, |chunk| {
                    for position in sorted_positions[chunk].iter().map(|&position| position as usize) {
                        if let Some((child_count, last_symbol)) =
                            child_counts.get_mut(get_parent(&context_nodes, position) as usize - level.start)
                        {
                            *child_count += u32::from(last_symbol.replace(text[position]) != Some(text[position]));
                            child_ranks[position] = (*child_count - 1) as Symbol;
                        }
                    }
                })
                .await;
            let mut node_count = self.symbols.len();
            for (child_count, _) in child_counts {
                node_count += child_count as usize;
                self.child_offsets.push(node_count as u32);
            }
            self.symbols.resize(node_count, END);
            self.suffix_links.resize(node_count, 0);
            counts.occurrences.resize(node_count, 0);
            counts.is_anchored.resize(node_count, false);
            step_budget
                .for_each_chunk(text.len(), ITEMS_PER_STEP, |chunk| {
                    for position in chunk.map(|reverse_offset| last_position - reverse_offset) {
                        let first_child = self.child_offsets.get(get_parent(&context_nodes, position) as usize);
                        let node =
                            first_child.map_or(NO_NODE, |first_child| first_child + u32::from(child_ranks[position]));
                        let suffix_node = std::mem::replace(&mut context_nodes[position + 1], node);
                        if node != NO_NODE {
                            self.symbols[node as usize] = text[position];
                            self.suffix_links[node as usize] = suffix_node;
                            // The text's last END starts no sequence.
                            counts.occurrences[node as usize] += u32::from(position - length < last_position);
                            counts.is_anchored[node as usize] = text[position - length] == END;
                        }
                    }
                })
                .await;
            context_nodes[0] = NO_NODE;
            counts.levels.push(level);
        }
        self.symbols.shrink_to_fit();
        self.suffix_links.shrink_to_fit();
        counts
    }

    fn set_probabilities(&mut self, state: usize, counts: &[u32], discounts: [f64; 4]) {
        let nodes = self.get_child_range(state);
        let total_count: f64 = counts[nodes.clone()].iter().map(|&count| f64::from(count)).sum();
        if total_count > 0.0 {
            let mut discount_sum = 0.0;
            for node in nodes {
                let discount = discounts[counts[node].min(3) as usize];
                self.probabilities[node] = ((f64::from(counts[node]) - discount) / total_count) as f32;
                discount_sum += discount;
            }
            self.backoff_weights[state] = (discount_sum / total_count) as f32;
        }
    }
}

/// Returns the positions of `text` sorted by symbol. Counting sort keeps training linear.
async fn sort_positions_by_symbol(text: &[Symbol], alphabet_size: usize, step_budget: &StepBudget) -> Vec<u32> {
    let mut bucket_offsets = vec![0; alphabet_size + 1];
    let count_symbols =
        |chunk: Range<usize>| text[chunk].iter().for_each(|&symbol| bucket_offsets[usize::from(symbol) + 1] += 1);
    step_budget.for_each_chunk(text.len(), ITEMS_PER_STEP, count_symbols).await;
    (1..bucket_offsets.len()).for_each(|symbol| bucket_offsets[symbol] += bucket_offsets[symbol - 1]);
    let mut positions = step_budget.fill_vec(0, text.len()).await;
    step_budget
        .for_each_chunk(text.len(), ITEMS_PER_STEP, |chunk| {
            for position in chunk {
                let offset = &mut bucket_offsets[usize::from(text[position])];
                positions[*offset] = position as u32;
                *offset += 1;
            }
        })
        .await;
    positions
}

/// Returns the Chen and Goodman discounts for counts of 0, 1, 2, and 3 or more.
fn estimate_discounts(counts: &[u32]) -> [f64; 4] {
    // A pseudocount of 1 keeps the estimate defined on very small lists.
    let mut count_frequencies = [1.0; 6];
    counts.iter().for_each(|&count| count_frequencies[count.min(5) as usize] += 1.0);
    let ratio = count_frequencies[1] / (count_frequencies[1] + 2.0 * count_frequencies[2]);
    std::array::from_fn(|count| {
        let count_value = count as f64;
        (count_value - (count_value + 1.0) * ratio * count_frequencies[count + 1] / count_frequencies[count])
            .max(0.3 * count_value)
            .min(count_value)
    })
}
