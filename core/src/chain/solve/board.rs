//! The weights of a position, which the search mutates in place, and the bit sets that test bounds on them.
//!
//! A cell has one bit for each entry that it can hold: bit `k` is *present* if its weight exceeds `k`. An upper bound
//! requires a bit to be absent, and a lower bound requires one to be present. A *bound word* holds up to
//! [`BITS_PER_WORD`] bounds of one kind in its low bits, and in its high bits the index of the word of
//! [`Board::violations`] to test them against.

use super::layout::Move;
use crate::random::mix_bits;

pub(super) const BITS_PER_WORD: usize = 44;
pub(super) const BOUND_MASK: u64 = (1 << BITS_PER_WORD) - 1;

#[inline]
pub(super) fn get_word_index(bound_word: u64) -> usize {
    (bound_word >> BITS_PER_WORD) as usize
}

pub(super) struct Board {
    pub weights: Vec<u32>,
    /// The bounds that the position violates. Even words have upper bounds, and odd words have lower bounds.
    pub violations: Vec<u64>,
    /// A hash of `weights`.
    pub hash: u64,
    /// The index of each cell's first bit, and the total number of bits.
    bit_offsets: Vec<usize>,
    cell_hashes: Vec<u64>,
}

impl Board {
    /// A board on which every cell is empty.
    pub fn new(max_weights: &[u32]) -> Self {
        let mut bit_offsets = vec![0];
        let mut bit_count = 0;
        for &max_weight in max_weights {
            bit_count += max_weight as usize;
            bit_offsets.push(bit_count);
        }
        Self {
            weights: vec![0; max_weights.len()],
            violations: [0, BOUND_MASK].repeat(bit_count / BITS_PER_WORD + 1),
            hash: 0,
            bit_offsets,
            cell_hashes: (0..max_weights.len() as u64).map(mix_bits).collect(),
        }
    }

    /// The total of the cells' maximum weights.
    pub fn count_bits(&self) -> usize {
        self.bit_offsets[self.weights.len()]
    }

    #[inline]
    pub fn is_legal(&self, candidate: Move) -> bool {
        self.weights[candidate.cell as usize] > candidate.reserved_weight
    }

    #[inline]
    pub fn remove_entry(&mut self, cell: usize) {
        self.weights[cell] -= 1;
        self.hash = self.hash.wrapping_sub(self.cell_hashes[cell]);
        self.toggle_next_bit(cell);
    }

    #[inline]
    pub fn add_entry(&mut self, cell: usize) {
        self.toggle_next_bit(cell);
        self.hash = self.hash.wrapping_add(self.cell_hashes[cell]);
        self.weights[cell] += 1;
    }

    pub fn set_weights(&mut self, weights: &[u32]) {
        weights.iter().enumerate().for_each(|(cell, &weight)| self.set_weight(cell, weight));
    }

    pub fn set_weight(&mut self, cell: usize, weight: u32) {
        (weight..self.weights[cell]).for_each(|_| self.remove_entry(cell));
        (self.weights[cell]..weight).for_each(|_| self.add_entry(cell));
    }

    #[inline]
    fn toggle_next_bit(&mut self, cell: usize) {
        let (word_index, bit) = self.locate_bit(cell, self.weights[cell]);
        self.violations[word_index] ^= bit;
        self.violations[word_index + 1] ^= bit;
    }

    /// The word index and the mask of the upper bound `weight` on `cell`. In the next word, the mask is the lower bound
    /// `weight + 1`.
    #[inline]
    pub fn locate_bit(&self, cell: usize, weight: u32) -> (usize, u64) {
        let bit_index = self.bit_offsets[cell] + weight as usize;
        (bit_index / BITS_PER_WORD * 2, 1 << (bit_index % BITS_PER_WORD))
    }

    /// Adds to the dense bit set `bounds` the condition for `bound_words` to hold after an entry of `cell` is removed:
    /// the same bounds, with those on `cell` raised by 1. An upper bound that reaches the maximum weight is dropped.
    #[inline]
    pub fn merge_bounds_before_move(&self, bounds: &mut [u64], bound_words: &[u64], cell: usize) {
        let (start, end) = (self.bit_offsets[cell], self.bit_offsets[cell + 1]);
        for &bound_word in bound_words {
            let word_index = get_word_index(bound_word);
            let word_start = word_index / 2 * BITS_PER_WORD;
            let word_end = word_start + BITS_PER_WORD;
            let mut mask = bound_word & BOUND_MASK;
            if start < word_end && word_start < end {
                let cell_mask = (1 << (end.min(word_end) - word_start)) - (1 << start.saturating_sub(word_start));
                let shifted_mask = (mask & cell_mask) << 1;
                mask = mask & !cell_mask | shifted_mask & cell_mask;
                if end > word_end {
                    bounds[word_index + 2] |= shifted_mask >> BITS_PER_WORD;
                }
            }
            bounds[word_index] |= mask;
        }
    }
}
