//! The filters that reject copies and malformed names.

mod accents;
mod clusters;
mod edit_distance;
mod flaw;
mod ngrams;
mod obscenity;
mod parts;
mod real_names;

use std::ops::Range;

use self::accents::AccentFilter;
use self::clusters::ClusterFilter;
pub use self::flaw::Flaw;
pub(super) use self::ngrams::{BORROWED_LENGTH, NAME_BOUNDARY, NgramIndex};
pub(super) use self::obscenity::is_obscene;
use self::parts::PartFilter;
pub use self::real_names::Nearest;
use self::real_names::RealNameIndex;
use super::letters::{fold_char, is_separator};
use crate::words::{Dictionary, HALF_SPACE, is_letter};

pub(super) struct Filters {
    pub real_name_index: RealNameIndex,
    pub ngrams: NgramIndex,
    parts: PartFilter,
    clusters: ClusterFilter,
    accents: AccentFilter,
}

impl Filters {
    /// Learns statistics from the lowercase `names`, and indexes the complete `dictionaries` for copy detection.
    pub fn new(names: &[Vec<char>], dictionaries: Vec<Dictionary>, max_typical_length: usize) -> Self {
        Self {
            real_name_index: RealNameIndex::new(dictionaries),
            ngrams: NgramIndex::new(names),
            parts: PartFilter::new(names, max_typical_length),
            clusters: ClusterFilter::new(names),
            accents: AccentFilter::new(names),
        }
    }

    /// Whether a name may have two invented words.
    pub fn allows_word_pairs(&self) -> bool {
        self.parts.max_novel_part_count > 1
    }

    /// Checks the lowercase `name`, of which only `generated_range` is model output. The sampler enforces lengths.
    /// `key` is a scratch buffer.
    pub fn find_flaw(&self, name: &[char], generated_range: Range<usize>, key: &mut Vec<char>) -> Option<Flaw> {
        // Only the trigrams within the user's prefix or suffix are exempt.
        let trigram_centres = generated_range.start.saturating_sub(1)..name.len().min(generated_range.end + 1);
        key.clear();
        key.extend(name.iter().map(|&c| fold_char(c)));
        (self.real_name_index.find_copy_flaw(key))
            .or_else(|| has_invalid_initial(name).then_some(Flaw::BadStart))
            .or_else(|| has_stray_separator(name, generated_range.clone()).then_some(Flaw::Separator))
            .or_else(|| find_key_flaw(key))
            .or_else(|| self.parts.find_flaw(name, generated_range.clone()))
            .or_else(|| self.clusters.has_unseen_cluster(name, generated_range.clone()).then_some(Flaw::Cluster))
            .or_else(|| self.accents.has_invalid_accents(name, generated_range).then_some(Flaw::Accent))
            .or_else(|| self.ngrams.has_unseen_trigram(name, trigram_centres).then_some(Flaw::UnseenRun))
    }
}

/// Returns a flaw of every name that contains `text` as a prefix, a suffix or any substring.
pub(super) fn find_unavoidable_flaw(text: &[char], is_prefix: bool, is_suffix: bool) -> Option<Flaw> {
    // A digit is the placeholder for the rest of the name: it is neither a separator nor part of an obscene root.
    let get_placeholder = |is_name_boundary: bool| (!is_name_boundary).then_some('0');
    let key = get_placeholder(is_prefix)
        .into_iter()
        .chain(text.iter().map(|&c| fold_char(c)))
        .chain(get_placeholder(is_suffix));
    let has_double_separator = text.windows(2).any(|pair| pair.iter().all(|&c| is_separator(c)));
    ((is_prefix && has_invalid_initial(text)).then_some(Flaw::BadStart))
        .or((has_double_separator || is_suffix && has_stray_separator(text, 0..0)).then_some(Flaw::Separator))
        .or_else(|| find_key_flaw(&mut key.collect()))
}

fn has_invalid_initial(name: &[char]) -> bool {
    name.first().is_some_and(|&c| match fold_char(c) {
        'ь' | 'ъ' | 'ы' | 'ß' | 'ん' | 'ー' | 'っ' | 'ゃ' | 'ゅ' | 'ょ' | 'ぁ' | 'ぃ' | 'ぅ' | 'ぇ' | 'ぉ' => {
            true
        }
        initial => !initial.is_alphabetic(),
    })
}

fn has_stray_separator(name: &[char], generated_range: Range<usize>) -> bool {
    let is_non_letter = |index: usize| name.get(index).is_some_and(|&c| !is_letter(c));
    let is_stray = |index: usize| {
        !matches!(name[index], ' ' | '-' | '\'' | '・' | HALF_SPACE)
            || is_non_letter(index + 1)
            || is_non_letter(index.wrapping_sub(1))
    };
    name.last().is_some_and(|&c| !is_letter(c) && c != '\'')
        || generated_range.into_iter().any(|index| is_non_letter(index) && is_stray(index))
}

/// Checks `key` for an obscenity, with and without separators, and for a tandem repeat. Removes the separators from
/// `key`.
fn find_key_flaw(key: &mut Vec<char>) -> Option<Flaw> {
    let is_obscene = obscenity::contains_obscenity(key);
    let original_length = key.len();
    key.retain(|&c| is_letter(c) || c.is_ascii_digit());
    if is_obscene || key.len() < original_length && obscenity::contains_obscenity(key) {
        return Some(Flaw::Obscenity);
    }
    has_tandem_repeat(key).then_some(Flaw::Stutter)
}

/// Whether a sequence of three or more letters occurs twice consecutively, or a bigram three times.
fn has_tandem_repeat(letters: &[char]) -> bool {
    (2..=letters.len() / 2).any(|period| {
        let min_match_count = if period == 2 { 4 } else { period };
        let mut match_count = 0;
        letters.iter().zip(&letters[period..]).any(|(a, b)| {
            match_count = if a == b { match_count + 1 } else { 0 };
            match_count == min_match_count
        })
    })
}
