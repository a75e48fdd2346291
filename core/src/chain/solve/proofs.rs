//! Solved positions, stored as bounds on the weights that their proofs depend on.
//!
//! A proof needs upper bounds on the loser's moves, and lower bounds on the winner's replies. It applies to every
//! position within those bounds. This is Matthew Ginsberg's partition search, which was developed for bridge.
//!
//! Lookups use the watched literals of SAT solvers. Each proof is listed under one bound that was violated when it was
//! last tested, and is not tested again until a lookup finds that bound satisfied.

use super::board::{BITS_PER_WORD, BOUND_MASK, get_word_index};
use crate::sort::sort_indexes;

const NONE: u32 = u32::MAX;
/// A lookup slows down with the number of proofs, but a long search needs more of them. A node's capacity is the
/// highest of its share of `MIN_TOTAL_CAPACITY`, `MIN_NODE_CAPACITY`, and the square root of the insertion count.
const MIN_TOTAL_CAPACITY: usize = 40_000;
const MIN_NODE_CAPACITY: usize = 500;
const MAX_BYTES: usize = 192 << 20;

/// Operation costs, in work units.
const LOOKUP_COST: u64 = 40;
const TEST_COST: u64 = 50;
const INSERTION_COST: u64 = 100;
const EVICTION_COST_PER_PROOF: u64 = 200;

/// A handle to a stored proof. It is valid until the next insertion.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    node: usize,
    index: usize,
    /// The cell of the winning move; `None` if the player to move loses.
    pub winning_cell: Option<usize>,
    /// The number of positions in the proof tree.
    pub tree_size: f32,
}

#[derive(Clone, Copy)]
struct Record {
    /// The index of the next record in the same watch list, or `NONE`.
    next_index: u32,
    /// The record's upper bounds are `bound_words[start..middle]`, and its lower bounds `bound_words[middle..end]`.
    start: u32,
    middle: u32,
    end: u32,
    /// The index in `bound_words` of the upper bound that was last watched.
    cursor: u32,
    winning_cell: u32,
    tree_size: f32,
    /// The store's insertion count when a lookup last returned the proof.
    last_use: u32,
}

/// The proofs of one node.
#[derive(Clone, Default)]
struct NodeProofs {
    records: Vec<Record>,
    bound_words: Vec<u64>,
    /// Bound words with the bounds whose watch lists are not empty.
    watched_words: Vec<u64>,
    /// For each of `watched_words`, the index of the first record in each bound's watch list, or `NONE`.
    list_heads: Vec<[u32; BITS_PER_WORD]>,
    /// The index in `watched_words` of each word index, or `NONE`.
    slot_by_word: Vec<u32>,
}

impl NodeProofs {
    /// A bound word of the record `index` that has a bound in `violations`.
    ///
    /// The scan of the upper bounds is circular, so that a proof ends up watching one that is rarely satisfied.
    #[inline]
    fn find_violated_word(&mut self, index: usize, violations: &[u64], prefers_lower_bounds: bool) -> Option<u64> {
        let record = &mut self.records[index];
        let is_violated = |&bound_word: &u64| bound_word & violations[get_word_index(bound_word)] != 0;
        let lower_words = &self.bound_words[record.middle as usize..record.end as usize];
        let (early_words, late_words) = lower_words.split_at(if prefers_lower_bounds { lower_words.len() } else { 0 });
        if let Some(bound_word) = early_words.iter().copied().find(is_violated) {
            return Some(bound_word);
        }
        for _ in record.start..record.middle {
            record.cursor = if record.cursor + 1 < record.middle { record.cursor + 1 } else { record.start };
            let bound_word = self.bound_words[record.cursor as usize];
            if is_violated(&bound_word) {
                return Some(bound_word);
            }
        }
        late_words.iter().copied().find(is_violated)
    }

    /// Prepends the record `index` to the watch list of a bound.
    #[inline]
    fn watch_bound(&mut self, index: usize, word_index: usize, bit_index: u32) {
        if self.slot_by_word[word_index] == NONE {
            self.slot_by_word[word_index] = self.watched_words.len() as u32;
            self.watched_words.push((word_index as u64) << BITS_PER_WORD);
            self.list_heads.push([NONE; BITS_PER_WORD]);
        }
        let slot = self.slot_by_word[word_index] as usize;
        self.watched_words[slot] |= 1 << bit_index;
        self.records[index].next_index =
            std::mem::replace(&mut self.list_heads[slot][bit_index as usize], index as u32);
    }

    /// Appends `record`, whose bound words must be in place, and has the next lookup test it.
    fn push_record(&mut self, record: Record, word_count: usize) {
        self.slot_by_word.resize(word_count, NONE);
        self.records.push(record);
        // The last bit of a board belongs to no cell, so its upper bound is always satisfied.
        self.watch_bound(self.records.len() - 1, word_count - 2, BITS_PER_WORD as u32 - 1);
    }

    /// The half of the proofs that are the largest, and were used most recently.
    fn retain_valuable_half(&self, insertion_count: u32) -> Self {
        let compute_value =
            |record: &Record| record.tree_size.sqrt() / (insertion_count.wrapping_sub(record.last_use) as f32 + 1.0);
        let values: Vec<f32> = self.records.iter().map(compute_value).collect();
        let indexes = sort_indexes(values.len(), &|left, right| values[left].total_cmp(&values[right]));
        let mut retained = Self::default();
        for &index in &indexes[indexes.len().div_ceil(2)..] {
            let record = self.records[index];
            let start = retained.bound_words.len() as u32;
            retained.bound_words.extend_from_slice(&self.bound_words[record.start as usize..record.end as usize]);
            let (middle, end) = (start + record.middle - record.start, start + record.end - record.start);
            retained.push_record(Record { start, middle, end, cursor: start, ..record }, self.slot_by_word.len());
        }
        retained
    }

    /// An upper bound on the allocated bytes until the next insertion. A vector's capacity is at most twice its length.
    fn count_bytes(&self) -> usize {
        let max_slot_count = self.slot_by_word.len().min(self.bound_words.len() + 1);
        2 * (size_of::<Record>() * self.records.len()
            + 8 * self.bound_words.len()
            + (8 + 4 * BITS_PER_WORD) * max_slot_count)
            + 4 * self.slot_by_word.len()
    }
}

pub(super) struct ProofStore {
    /// The cost of all operations so far. The search adds its own.
    pub work_units: u64,
    /// Whether a proof watches a violated lower bound if it has one. That bound stays violated in the whole subtree, so
    /// a deep search tests the proof less often.
    pub prefers_lower_bounds: bool,
    nodes: Vec<NodeProofs>,
    insertion_count: u32,
    byte_count: usize,
}

impl ProofStore {
    pub fn new(node_count: usize) -> Self {
        Self {
            work_units: 0,
            prefers_lower_bounds: false,
            nodes: vec![NodeProofs::default(); node_count],
            insertion_count: 0,
            byte_count: 0,
        }
    }

    #[inline]
    pub fn get_bound_words(&self, proof: Proof) -> &[u64] {
        let proofs = &self.nodes[proof.node];
        let record = &proofs.records[proof.index];
        &proofs.bound_words[record.start as usize..record.end as usize]
    }

    /// Finds a proof for `node` that has none of the bounds in `violations`.
    pub fn find_proof(&mut self, node: usize, violations: &[u64]) -> Option<Proof> {
        let proofs = &mut self.nodes[node];
        self.work_units += LOOKUP_COST + proofs.watched_words.len() as u64;
        for slot in 0..proofs.watched_words.len() {
            let watched_word = proofs.watched_words[slot];
            let mut satisfied_bits = watched_word & BOUND_MASK & !violations[get_word_index(watched_word)];
            while satisfied_bits != 0 {
                let bit_index = satisfied_bits.trailing_zeros();
                while proofs.list_heads[slot][bit_index as usize] != NONE {
                    let index = proofs.list_heads[slot][bit_index as usize] as usize;
                    self.work_units += TEST_COST;
                    let Some(bound_word) = proofs.find_violated_word(index, violations, self.prefers_lower_bounds)
                    else {
                        let record = &mut proofs.records[index];
                        record.last_use = self.insertion_count;
                        let winning_cell = (record.winning_cell != NONE).then_some(record.winning_cell as usize);
                        return Some(Proof { node, index, winning_cell, tree_size: record.tree_size });
                    };
                    proofs.list_heads[slot][bit_index as usize] = proofs.records[index].next_index;
                    let word_index = get_word_index(bound_word);
                    // The choice within a word is circular too.
                    let bit_distance = (bound_word & violations[word_index]).rotate_right(bit_index).trailing_zeros();
                    proofs.watch_bound(index, word_index, (bit_index + bit_distance) % u64::BITS);
                }
                proofs.watched_words[slot] &= !(1 << bit_index);
                satisfied_bits &= satisfied_bits - 1;
            }
        }
        None
    }

    /// Stores a proof with the bounds of the dense bit set `bounds`, and clears that set.
    pub fn insert_proof(
        &mut self,
        node: usize,
        winning_cell: Option<usize>,
        tree_size: f32,
        bounds: &mut [u64],
    ) -> Proof {
        self.insertion_count = self.insertion_count.wrapping_add(1);
        let min_capacity = (MIN_TOTAL_CAPACITY / self.nodes.len()).max(MIN_NODE_CAPACITY);
        if self.nodes[node].records.len() >= min_capacity.max(self.insertion_count.isqrt() as usize) {
            self.evict_proofs(node);
        }
        while self.byte_count > MAX_BYTES
            && let Some(largest_node) = (0..self.nodes.len()).max_by_key(|&node| self.nodes[node].count_bytes())
        {
            self.work_units += 4 * self.nodes.len() as u64;
            self.evict_proofs(largest_node);
        }
        let proofs = &mut self.nodes[node];
        self.byte_count -= proofs.count_bytes();
        let start = proofs.bound_words.len() as u32;
        let [middle, end] = [0, 1].map(|first_index| {
            for word_index in (first_index..bounds.len()).step_by(2) {
                if bounds[word_index] != 0 {
                    let mask = std::mem::take(&mut bounds[word_index]);
                    proofs.bound_words.push((word_index as u64) << BITS_PER_WORD | mask);
                }
            }
            proofs.bound_words.len() as u32
        });
        let record = Record {
            next_index: NONE,
            start,
            middle,
            end,
            cursor: start,
            winning_cell: winning_cell.map_or(NONE, |cell| cell as u32),
            tree_size,
            last_use: self.insertion_count,
        };
        proofs.push_record(record, bounds.len());
        self.byte_count += proofs.count_bytes();
        self.work_units += INSERTION_COST + 4 * bounds.len() as u64;
        Proof { node, index: proofs.records.len() - 1, winning_cell, tree_size }
    }

    fn evict_proofs(&mut self, node: usize) {
        let proofs = &mut self.nodes[node];
        self.work_units += EVICTION_COST_PER_PROOF * proofs.records.len() as u64 + proofs.bound_words.len() as u64;
        self.byte_count -= proofs.count_bytes();
        *proofs = proofs.retain_valuable_half(self.insertion_count);
        self.byte_count += proofs.count_bytes();
    }
}
