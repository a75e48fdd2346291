//! Candidate sets as sparse bit sets, filtered 64 words at a time.

use std::ops::Range;

use super::length::{LengthIndex, LetterLookup};
use super::letter::{Letter, iter_distinct_letters};
use super::postings::Postings;

/// A bit set of 64 consecutive word indexes.
#[derive(Clone, Copy)]
struct Block {
    bits: u64,
    block_index: u32,
    /// The number of candidates in all preceding blocks.
    rank_offset: u32,
}

/// A set of words of one length. Empty blocks are removed, so each filter is cheaper than the previous one.
#[derive(Default)]
pub(crate) struct Candidates {
    blocks: Vec<Block>,
    count: u32,
    /// Scratch buffer of a filter by postings: a mask for each block.
    masks: Vec<u64>,
}

impl Candidates {
    pub fn reset(&mut self, words: Range<u32>) {
        self.blocks.clear();
        self.count = words.end - words.start;
        self.blocks.extend((words.start / 64..words.end.div_ceil(64)).map(|block_index| Block {
            bits: u64::MAX,
            block_index,
            rank_offset: (block_index * 64).saturating_sub(words.start),
        }));
        if let Some(first_block) = self.blocks.first_mut() {
            first_block.bits <<= words.start % 64;
        }
        if let Some(last_block) = self.blocks.last_mut() {
            last_block.bits &= u64::MAX >> (words.end.wrapping_neg() % 64);
        }
    }

    pub fn len(&self) -> usize {
        self.count as usize
    }

    /// Retains the words that have `letter` at exactly `positions`. For a miss, `positions` is empty.
    #[inline]
    pub fn filter_by_letter(&mut self, index: &LengthIndex, letter: Letter, positions: &[u8]) {
        let letter_bits = match &index.letter_lookup {
            LetterLookup::Dense(letter_bits) => letter_bits,
            LetterLookup::Sparse(postings) => return self.filter_by_postings(index, postings, letter, positions),
        };
        let excess_bits = letter_bits.get_words_above_count(positions.len(), letter);
        if positions.is_empty() {
            self.retain_by_mask(|block| !excess_bits[block]);
        }
        for &position in positions {
            let position_bits = letter_bits.get_words_at_position(position, letter);
            self.retain_by_mask(|block| position_bits[block] & !excess_bits[block]);
        }
    }

    #[inline(never)]
    fn filter_by_postings(&mut self, index: &LengthIndex, postings: &Postings, letter: Letter, positions: &[u8]) {
        let (Some(first_block), Some(last_block)) = (self.blocks.first(), self.blocks.last()) else { return };
        let block_range = first_block.block_index..last_block.block_index + 1;
        let is_miss = positions.is_empty();
        let mut masks = std::mem::take(&mut self.masks);
        masks.clear();
        masks.resize(block_range.len(), if is_miss { u64::MAX } else { 0 });
        for &word in postings.get_words(letter, 64 * block_range.start..64 * block_range.end) {
            if is_miss
                || index.iter_letter_positions(word, letter).eq(positions.iter().map(|&position| usize::from(position)))
            {
                masks[(word / 64 - block_range.start) as usize] ^= 1 << (word % 64);
            }
        }
        self.retain_by_mask(|block| masks[block - block_range.start as usize]);
        self.masks = masks;
    }

    #[inline]
    fn retain_by_mask(&mut self, get_mask: impl Fn(usize) -> u64) {
        let mut retained_count = 0;
        let mut count = 0;
        let blocks = &mut self.blocks[..];
        for source_index in 0..blocks.len() {
            let Block { bits, block_index, .. } = blocks[source_index];
            let bits = bits & get_mask(block_index as usize);
            // Unconditional write: a branch here would be mispredicted half the time.
            blocks[retained_count] = Block { bits, block_index, rank_offset: count };
            retained_count += usize::from(bits != 0);
            count += bits.count_ones();
        }
        self.blocks.truncate(retained_count);
        self.count = count;
    }

    /// Adds to `word_counts`, which is indexed by letter, the number of candidates that contain each letter.
    pub fn add_letter_counts(&self, index: &LengthIndex, word_counts: &mut [usize]) {
        let LetterLookup::Dense(letter_bits) = &index.letter_lookup else {
            for word in self.iter() {
                iter_distinct_letters(index.get_spelling(word))
                    .for_each(|letter| word_counts[usize::from(letter)] += 1);
            }
            return;
        };
        for (letter, word_count) in (0..).zip(word_counts) {
            let row = letter_bits.get_words_above_count(0, letter);
            let count_in_block = |block: &Block| (block.bits & row[block.block_index as usize]).count_ones() as usize;
            *word_count += self.blocks.iter().map(count_in_block).sum::<usize>();
        }
    }

    /// The word index of the candidate at the zero-based `rank`.
    #[inline]
    pub fn nth(&self, rank: u32) -> u32 {
        let block = self.blocks[self.blocks.partition_point(|block| block.rank_offset <= rank) - 1];
        // A binary search for the set bit of that rank within the block.
        let mut rank = rank - block.rank_offset;
        let mut bit = 0;
        for width in [32, 16, 8, 4, 2, 1] {
            let lower_count = ((block.bits >> bit) & ((1 << width) - 1)).count_ones();
            let is_higher = u32::from(rank >= lower_count);
            rank -= lower_count * is_higher;
            bit += width * is_higher;
        }
        block.block_index * 64 + bit
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.blocks.iter().flat_map(|block| {
            let clear_lowest_bit = |bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            std::iter::successors(Some(block.bits), clear_lowest_bit)
                .map(|bits| block.block_index * 64 + bits.trailing_zeros())
        })
    }
}
