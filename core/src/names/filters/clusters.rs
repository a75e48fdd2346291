//! Checks consonant and vowel clusters as 4-grams, because valid trigrams can still combine into "ndtschb".

use std::ops::Range;

use crate::names::letters::{PrehashedSet, hash_chars, is_alphabetic, is_separator, is_vowel};

/// The hashes of the clusters in the source.
pub(super) struct ClusterFilter(PrehashedSet);

impl ClusterFilter {
    pub fn new(names: &[Vec<char>]) -> Self {
        Self(names.iter().flat_map(|name| iter_clusters(name)).map(|(_, hash)| hash).collect())
    }

    /// Ignores clusters outside `generated_range`.
    pub fn has_unseen_cluster(&self, name: &[char], generated_range: Range<usize>) -> bool {
        let is_generated = |span: Range<usize>| span.start < generated_range.end && span.end > generated_range.start;
        iter_clusters(name).any(|(span, hash)| is_generated(span) && !self.0.contains(&hash))
    }
}

/// The span and hash of every 4-gram of only consonants or only vowels. A word boundary counts as either.
fn iter_clusters(name: &[char]) -> impl Iterator<Item = (Range<usize>, u64)> {
    let mut window = [' '; 4];
    let mut vowel_count = 1;
    let mut consonant_count = 1;
    name.iter().chain(&[' ']).enumerate().filter_map(move |(index, &c)| {
        let is_word_boundary = is_separator(c);
        window = [window[1], window[2], window[3], if is_word_boundary { ' ' } else { c }];
        if is_word_boundary {
            vowel_count += 1;
            consonant_count += 1;
        } else {
            let is_letter = is_alphabetic(c);
            let is_vowel = is_vowel(c);
            vowel_count = if is_letter && is_vowel { vowel_count + 1 } else { 0 };
            consonant_count = if is_letter && !is_vowel { consonant_count + 1 } else { 0 };
        }
        let is_cluster = vowel_count >= 4 || consonant_count >= 4;
        if is_word_boundary {
            vowel_count = 1;
            consonant_count = 1;
        }
        is_cluster.then(|| (index.saturating_sub(3)..index + 1, hash_chars(&window)))
    })
}
