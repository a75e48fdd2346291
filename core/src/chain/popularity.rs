//! The popularity ranking of entries.

use crate::words::Dictionary;

/// Ranks entries by list order. An alphabetical list is sampled with a constant stride instead, because its first
/// entries all share a first letter.
pub(super) struct PopularityRank {
    /// The rank of each entry; empty if rank equals entry index.
    ranks: Vec<u32>,
    /// The difference between the indexes of consecutively ranked entries, modulo the entry count.
    stride: usize,
}

impl PopularityRank {
    pub fn new(dictionary: &Dictionary) -> Self {
        let entry_count = dictionary.len();
        if !dictionary.is_alphabetical() {
            return Self { ranks: Vec::new(), stride: 1 };
        }
        // A golden-ratio stride distributes every prefix of the sequence evenly.
        let stride = (entry_count * 618 / 1000..).find(|&stride| compute_gcd(stride, entry_count) == 1).unwrap_or(1);
        let mut ranks = vec![0; entry_count];
        let mut entry = 0;
        for rank in 0..entry_count as u32 {
            ranks[entry] = rank;
            entry = if entry + stride < entry_count { entry + stride } else { entry + stride - entry_count };
        }
        Self { ranks, stride }
    }

    /// The rank of `entry`; 0 is the most popular.
    #[inline]
    pub fn get_rank(&self, entry: usize) -> usize {
        self.ranks.get(entry).map_or(entry, |&rank| rank as usize)
    }

    /// The index of the entry at `rank`, in a list of `entry_count` entries.
    pub fn get_entry(&self, rank: usize, entry_count: usize) -> usize {
        (rank as u64 * self.stride as u64 % entry_count as u64) as usize
    }

    /// All entry indexes, sorted by rank.
    pub fn sort_entries(&self, entry_count: usize) -> Vec<u32> {
        let mut order = vec![0; entry_count];
        for entry in 0..entry_count {
            order[self.get_rank(entry)] = entry as u32;
        }
        order
    }
}

fn compute_gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { compute_gcd(b, a % b) }
}
