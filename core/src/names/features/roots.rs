//! Finds where a generated town's root ends, and whether a root can be joined to an affix.

use super::template::Slot;
use crate::names::NameModel;
use crate::names::letters::{PrehashedMap, hash_chars, is_consonant, is_separator, is_vowel, to_lowercase_chars};
use crate::words::is_letter;

/// The number of names, of all sources together, from which the statistics are taken.
const MAX_SAMPLE_SIZE: usize = 1500;
const MAX_ENDING_LENGTH: usize = 8;
/// A typical ending follows one more distinct letter for this many words, up to [`MAX_REQUIRED_VARIETY`].
const WORDS_PER_VARIETY: usize = 100;
const MAX_REQUIRED_VARIETY: usize = 3;
/// A cluster is foreign to the sources unless it occurs more often than this.
const MIN_NATIVE_CLUSTER_COUNT: usize = 20;

pub(super) struct RootCutter {
    /// The lowercase words of the sources, each between two spaces.
    text: String,
    /// Maps the hash of an ending to a bit set of the letters that precede it.
    predecessors_by_ending: PrehashedMap<u64>,
    /// The number of distinct letters that must precede a typical ending.
    pub required_variety: u32,
}

impl RootCutter {
    pub fn new(model: &NameModel) -> Self {
        let mut text = String::from(" ");
        let mut predecessors_by_ending = PrehashedMap::<u64>::default();
        let mut word_count = 0;
        for source in &model.0.sources {
            let stride = (source.dictionary.len() * model.0.sources.len()).div_ceil(MAX_SAMPLE_SIZE);
            for word in source.dictionary.words().step_by(stride).flat_map(|name| name.split(is_separator)) {
                let word = to_lowercase_chars(&model.0.to_lowercase(word));
                for index in word.len().saturating_sub(MAX_ENDING_LENGTH).max(2)..word.len() {
                    *predecessors_by_ending.entry(hash_chars(&word[index..])).or_default() |=
                        1 << (word[index - 1] as u32 % u64::BITS);
                }
                text.extend(word.into_iter().chain([' ']));
                word_count += 1;
            }
        }
        let required_variety = (word_count / WORDS_PER_VARIETY).min(MAX_REQUIRED_VARIETY) as u32;
        Self { text, predecessors_by_ending, required_variety }
    }

    /// The number of distinct letters that precede `ending` in the sources. It peaks at a morpheme boundary. An ending
    /// of one letter, or of none, is only just acceptable.
    pub fn measure_variety(&self, ending: &[char]) -> u32 {
        if ending.len() < 2 {
            return self.required_variety;
        }
        self.predecessors_by_ending.get(&hash_chars(ending)).map_or(0, |predecessors| predecessors.count_ones())
    }

    /// Whether the lowercase `root` fits `slot`, and the sources have the letters at both of its edges.
    pub fn can_join(&self, prefix: &[char], root: &[char], slot: Slot, suffix: &[char]) -> bool {
        let is_final_letter = if slot == Slot::VowelRoot { is_vowel } else { is_consonant };
        root.last().is_some_and(|&c| is_final_letter(c))
            && root.iter().any(|&c| is_vowel(c))
            && (prefix.last().is_none_or(|&c| !is_letter(c)) || self.has_junction(prefix, root))
            && self.has_junction(root, suffix)
    }

    /// Whether the sources have the consonant cluster or the vowel that ends `left`, followed by the one that starts
    /// `right`. If `right` starts with no letter, or with a cluster that is foreign to the sources, such as the
    /// Russian "ск" after a French root, it is enough that the end of `left` can end a word.
    fn has_junction(&self, left: &[char], right: &[char]) -> bool {
        let left_length = left.iter().rev().take_while(|&&c| is_consonant(c)).count().max(1);
        let left_edge = &left[left.len() - left_length..];
        let right_edge = match right.first() {
            Some(&c) if is_letter(c) => &right[..right.iter().take_while(|&&c| is_consonant(c)).count().max(1)],
            _ => &[' '],
        };
        let has_text = |left: &[char], right: &[char]| self.text.contains(&String::from_iter([left, right].concat()));
        let is_foreign = || self.text.matches(&String::from_iter(right_edge)).nth(MIN_NATIVE_CLUSTER_COUNT).is_none();
        left_edge.last() != right_edge.first()
            && (has_text(left_edge, right_edge) || left_length == 1 && has_text(left_edge, &[' ']) && is_foreign())
    }
}
