//! A multimap from the hash of a name to entry indexes, as one sorted vector.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;

pub(super) struct HashIndex(Vec<(u64, usize)>);

impl HashIndex {
    /// `pairs` holds hashes with their entry indexes, in any order.
    pub fn new(mut pairs: Vec<(u64, usize)>) -> Self {
        pairs.sort_unstable();
        pairs.dedup();
        Self(pairs)
    }

    /// Iterates over the entry indexes of `hash`, in ascending order. The caller must reject hash collisions.
    pub fn iter_entry_indexes(&self, hash: u64) -> impl Iterator<Item = usize> {
        let start_index = self.0.partition_point(|pair| pair.0 < hash);
        self.0[start_index..].iter().take_while(move |pair| pair.0 == hash).map(|pair| pair.1)
    }
}

pub(super) fn hash_letters(letters: impl IntoIterator<Item = char>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    letters.into_iter().for_each(|c| hasher.write_u32(c.into()));
    hasher.finish()
}
