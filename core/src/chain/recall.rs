//! Probabilistic recall: the probability of knowing an entry falls with its rank.
//!
//! With a hard cut-off, a player's win rate would fall from nearly 100% to nearly 0% within a hundred entries.

use super::WordChain;
use crate::random;

/// Entries ranked beyond this multiple of the vocabulary size are never recalled. The probability there is about 1/40.
const RANK_LIMIT_FACTOR: usize = 3;
/// The rank with recall probability 0.5, as a multiple of the vocabulary size. With this value the probabilities sum to
/// the vocabulary size.
const HALF_RECALL_RANK_FACTOR: f64 = 0.857;

/// The number of best-known entries with a nonzero recall probability.
pub(super) fn compute_rank_limit(vocabulary_size: usize) -> usize {
    vocabulary_size.saturating_mul(RANK_LIMIT_FACTOR)
}

/// Samples the known entries for the game with `seed`. The expected count is `vocabulary_size`.
pub(super) fn sample_recalled_entries(
    chain: &WordChain,
    vocabulary_size: usize,
    seed: u32,
) -> impl Iterator<Item = usize> {
    let seed_hash = random::mix_bits(seed.into());
    chain.iter_best_known_entries(compute_rank_limit(vocabulary_size)).filter(move |&entry| {
        let relative_rank = chain.get_rank(entry) as f64 / (HALF_RECALL_RANK_FACTOR * vocabulary_size as f64);
        let probability = 1.0 / (1.0 + relative_rank * relative_rank * relative_rank);
        // The hash uses the key rather than the index, so a saved game keeps its sample when the list grows.
        let entry_hash = random::mix_bits(seed_hash ^ random::hash_stream_id(chain.dictionary().entry(entry).key()));
        (entry_hash as f64) < probability * u64::MAX as f64
    })
}
