//! The transposition table of the search.

use super::node::{Evaluation, Node};
use crate::hangman::index::Letter;
use crate::random::mix_bits;

const INITIAL_BUCKET_COUNT: usize = 1 << 6;
/// 32 MB.
const MAX_BUCKET_COUNT: usize = 1 << 20;
const NO_LETTER: Letter = Letter::MAX;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    loss: u32,
    letter: Letter,
    /// An estimate of the cost of recomputing the evaluation. 0 marks an empty entry.
    subtree_size: u16,
}

/// A hash table keyed by 64-bit position hashes. It grows to [`MAX_BUCKET_COUNT`], then evicts small subtrees first.
pub(super) struct TranspositionTable {
    /// Two-tier buckets: slot 0 keeps the largest subtree; slot 1 is always replaced.
    buckets: Vec<[Entry; 2]>,
    insertion_count: usize,
    /// Mixed into each key, to separate the evaluations of different breadths.
    salt: u64,
}

impl Default for TranspositionTable {
    fn default() -> Self {
        Self { buckets: vec![Default::default(); INITIAL_BUCKET_COUNT], insertion_count: 0, salt: 0 }
    }
}

impl TranspositionTable {
    pub fn set_breadth(&mut self, breadth: usize) {
        // `usize` is 32 bits in wasm. Truncating makes the keys, and so the evictions, identical on all targets.
        self.salt = mix_bits(!u64::from(breadth as u32));
    }

    /// The same words with one life more or fewer map to an adjacent bucket, which is often in the CPU cache.
    #[inline]
    fn compute_key(&self, node: &Node) -> u64 {
        node.hash.wrapping_add(self.salt).wrapping_add(node.lives.into())
    }

    #[inline]
    pub fn get(&self, node: &Node) -> Option<Evaluation> {
        let key = self.compute_key(node);
        let entry = self.buckets[key as usize & (self.buckets.len() - 1)].iter().find(|entry| entry.key == key)?;
        Some(Evaluation { loss: entry.loss, letter: Some(entry.letter).filter(|&letter| letter != NO_LETTER) })
    }

    #[inline]
    pub fn store_evaluation(&mut self, node: &Node, Evaluation { loss, letter }: Evaluation) {
        let subtree_size = node.group.len().saturating_mul(node.lives as usize).min(u16::MAX.into()) as u16;
        self.insert_entry(Entry {
            key: self.compute_key(node),
            loss,
            letter: letter.unwrap_or(NO_LETTER),
            subtree_size,
        });
        if self.buckets.len() < MAX_BUCKET_COUNT {
            self.insertion_count += 1;
            if self.insertion_count > 2 * self.buckets.len() {
                self.double_capacity();
            }
        }
    }

    #[inline]
    fn insert_entry(&mut self, entry: Entry) {
        let bucket_index = entry.key as usize & (self.buckets.len() - 1);
        let [largest_entry, latest_entry] = &mut self.buckets[bucket_index];
        if largest_entry.key == entry.key {
            *largest_entry = entry;
        } else if entry.subtree_size >= largest_entry.subtree_size {
            *latest_entry = std::mem::replace(largest_entry, entry);
        } else {
            *latest_entry = entry;
        }
    }

    /// Doubles the bucket count. Each entry stays, or moves to the same offset in the new half.
    #[cold]
    fn double_capacity(&mut self) {
        let old_bucket_count = self.buckets.len();
        self.buckets.resize(2 * old_bucket_count, Default::default());
        for bucket_index in 0..old_bucket_count {
            for entry in
                std::mem::take(&mut self.buckets[bucket_index]).into_iter().filter(|entry| entry.subtree_size > 0)
            {
                self.insert_entry(entry);
            }
        }
    }
}
