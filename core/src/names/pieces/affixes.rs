//! The branching entropy of prefixes or suffixes: the entropy of the letter next to an affix, over all its words.
//!
//! It rises at a morpheme boundary. Many letters precede -berg, but almost only b precedes -erg.

use crate::names::letters::{PrehashedMap, extend_hash, hash_chars};

/// Longer affixes are not counted.
pub(super) const MAX_AFFIX_LENGTH: usize = 14;
/// The fraction of the next-shorter affix's entropy that is subtracted.
const RISE_WEIGHT: f32 = 0.8;
/// The fraction of its entropy that an affix scores even without a rise.
const MIN_ENTROPY_FRACTION: f32 = 0.1;
/// A short affix branches by chance, so the score grows with the length, up to this one.
const MAX_SCORED_LENGTH: usize = 5;

/// A trait object, so that prefixes and suffixes share one instance of the code.
type Letters<'a, 'word> = &'a mut dyn Iterator<Item = &'word char>;

#[derive(Clone, Copy, Default)]
struct Counts {
    /// The number of words that have the affix, or equal it.
    word_count: u32,
    /// The number of those that are longer than the affix.
    extension_count: u32,
    /// The sum of `n * log2(n)` over the word counts of the affixes that are one letter longer.
    weighted_log_sum: f32,
}

/// The statistics of one affix.
#[derive(Clone, Copy, Default)]
pub(super) struct AffixUsage {
    /// The number of longer words that have the affix.
    pub word_count: u32,
    /// The increase of the branching entropy over the next-shorter affix, in bits.
    entropy_rise: f32,
}

impl AffixUsage {
    /// The evidence for a morpheme boundary next to an affix of `length` letters.
    pub fn compute_score(self, length: usize) -> f32 {
        self.entropy_rise * (length.clamp(1, MAX_SCORED_LENGTH) - 1) as f32
    }
}

/// Words are read from their edge inwards, so an index of suffixes takes reversed words.
#[derive(Default)]
pub(super) struct AffixIndex(PrehashedMap<Counts>);

impl AffixIndex {
    pub fn with_word_capacity(word_count: usize) -> Self {
        let mut index = Self::default();
        index.0.reserve(7 * word_count);
        index
    }

    /// Counts a word that has not been counted before.
    #[inline(never)]
    pub fn add_word(&mut self, word: Letters<'_, '_>) {
        let (hashes, max_length) = hash_affixes(word);
        let mut extension_word_count = 0;
        for hash in hashes[1..=max_length].iter().rev() {
            let counts = self.0.entry(*hash).or_default();
            counts.word_count += 1;
            if extension_word_count > 0 {
                counts.extension_count += 1;
                counts.weighted_log_sum +=
                    compute_weighted_log(extension_word_count) - compute_weighted_log(extension_word_count - 1);
            }
            extension_word_count = counts.word_count;
        }
    }

    /// Returns the usage of each affix of `word`, indexed by length.
    #[inline(never)]
    pub fn measure_affixes(&self, word: Letters<'_, '_>) -> [AffixUsage; MAX_AFFIX_LENGTH + 1] {
        let (hashes, max_length) = hash_affixes(word);
        let mut usages = [AffixUsage::default(); MAX_AFFIX_LENGTH + 1];
        let mut previous_entropy = 0.0;
        for length in 1..max_length {
            let counts = self.0.get(&hashes[length]).copied().unwrap_or_default();
            let word_count = counts.extension_count;
            if word_count < 2 {
                break;
            }
            let entropy = (compute_weighted_log(word_count) - counts.weighted_log_sum) / word_count as f32;
            let entropy_rise = (entropy - RISE_WEIGHT * previous_entropy).max(MIN_ENTROPY_FRACTION * entropy);
            usages[length] = AffixUsage { word_count, entropy_rise };
            previous_entropy = entropy;
        }
        usages
    }
}

/// Returns the hashes of the first letters of `word`, indexed by length, and the last valid index.
#[inline(never)]
fn hash_affixes(word: Letters<'_, '_>) -> ([u64; MAX_AFFIX_LENGTH + 2], usize) {
    let mut hashes = [hash_chars(&[]); MAX_AFFIX_LENGTH + 2];
    let mut length = 0;
    for &c in word.take(MAX_AFFIX_LENGTH + 1) {
        hashes[length + 1] = extend_hash(hashes[length], c);
        length += 1;
    }
    (hashes, length)
}

/// `count * log2(count)`, which is 0 for a `count` of 0.
#[inline(never)]
fn compute_weighted_log(count: u32) -> f32 {
    if count < 2 { 0.0 } else { count as f32 * libm::log2f(count as f32) }
}
