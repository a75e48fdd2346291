//! Bit sets of words, by letter position and by letter occurrence count.

use super::letter::{Letter, SEPARATOR};

/// Layers of bit sets over the words of one length, with a set for each letter in each layer.
///
/// The first `length` layers hold the words that have the letter at each position. The remaining layers hold the words
/// with more than 0, 1, … occurrences of it.
pub(crate) struct LetterBits {
    bits: Vec<u64>,
    /// The size of one set, in blocks of 64 words.
    block_count: usize,
    length: usize,
    alphabet_size: usize,
}

impl LetterBits {
    pub fn new(spellings: &[Letter], length: usize, alphabet_size: usize) -> Self {
        let block_count = (spellings.len() / length).div_ceil(64);
        let layer_size = alphabet_size * block_count;
        let mut bits = vec![0; (length + 1) * layer_size];
        let mut occurrence_counts = vec![0_u8; alphabet_size];
        for (word, spelling) in spellings.chunks_exact(length).enumerate() {
            let iter_occurrences = || spelling.iter().enumerate().filter(|(_, letter)| **letter != SEPARATOR);
            for (position, &letter) in iter_occurrences() {
                let occurrence_count = usize::from(occurrence_counts[usize::from(letter)]);
                occurrence_counts[usize::from(letter)] += 1;
                // The last layer stays empty, and represents every greater occurrence count.
                if bits.len() < (length + occurrence_count + 2) * layer_size {
                    bits.reserve_exact(layer_size);
                    bits.resize(bits.len() + layer_size, 0);
                }
                let block_index = usize::from(letter) * block_count + word / 64;
                bits[position * layer_size + block_index] |= 1 << (word % 64);
                bits[(length + occurrence_count) * layer_size + block_index] |= 1 << (word % 64);
            }
            iter_occurrences().for_each(|(_, &letter)| occurrence_counts[usize::from(letter)] = 0);
        }
        Self { bits, block_count, length, alphabet_size }
    }

    #[inline]
    fn get_bit_set(&self, layer: usize, letter: Letter) -> &[u64] {
        let start = (layer * self.alphabet_size + usize::from(letter)) * self.block_count;
        let empty_set = &self.bits[self.bits.len() - self.block_count..];
        self.bits.get(start..start + self.block_count).unwrap_or(empty_set)
    }

    /// The words that have `letter` at `position`.
    #[inline]
    pub fn get_words_at_position(&self, position: u8, letter: Letter) -> &[u64] {
        self.get_bit_set(position.into(), letter)
    }

    /// The words with more than `occurrence_count` occurrences of `letter`.
    #[inline]
    pub fn get_words_above_count(&self, occurrence_count: usize, letter: Letter) -> &[u64] {
        self.get_bit_set(self.length + occurrence_count, letter)
    }
}
