//! An inverted index for large alphabets, whose size does not depend on the product of letters and words.

use std::ops::Range;

use super::letter::{Letter, iter_distinct_letters};

/// For each letter, the words of one length that contain it, in ascending order.
pub(crate) struct Postings(Vec<Vec<u32>>);

impl Postings {
    pub(super) fn new(spellings: &[Letter], length: usize, alphabet_size: usize) -> Self {
        let mut words_by_letter = vec![Vec::new(); alphabet_size];
        for (word, spelling) in (0..).zip(spellings.chunks_exact(length)) {
            iter_distinct_letters(spelling).for_each(|letter| words_by_letter[usize::from(letter)].push(word));
        }
        Self(words_by_letter)
    }

    /// The words in the range `words` that contain `letter`.
    pub fn get_words(&self, letter: Letter, words: Range<u32>) -> &[u32] {
        let all_words = &self.0[usize::from(letter)];
        let find_offset = |bound: u32| all_words.partition_point(|&word| word < bound);
        &all_words[find_offset(words.start)..find_offset(words.end)]
    }
}
