//! Edit-distance queries against the real names of the sources.

use serde::{Deserialize, Serialize};

use super::Flaw;
use super::edit_distance::{LongKey, compute_bounded_distance};
use crate::names::letters::{PrehashedSet, fold_char, hash_chars, hash_key};
use crate::random::mix_bits;
use crate::words::{Dictionary, MAX_ENTRY_LENGTH, decompose_ligatures};

/// The real name with the smallest edit distance to a query.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Nearest {
    /// Its display form. Ties resolve to the earliest entry, which is the most popular.
    pub name: String,
    /// The Levenshtein distance, ignoring case and diacritics.
    pub edits: usize,
}

const END_OF_CHAIN: u32 = u32::MAX;

/// An index of the real names within edit distance 1. One edit leaves the first or the second half of a name unchanged,
/// so both halves are keys in a hash table with chaining.
pub(crate) struct RealNameIndex {
    dictionaries: Vec<Dictionary>,
    /// The first entry of each bucket's chain. Name `n` has the entries `2n` and `2n + 1`.
    buckets: Vec<u32>,
    /// For each half: the upper 32 bits of its hash, and the next entry in its chain.
    chain_entries: Vec<(u32, u32)>,
    /// The key hashes of real places that are not entries of the dictionaries. Only exact matches are rejected.
    reserved_name_hashes: PrehashedSet,
}

impl RealNameIndex {
    pub(super) fn new(dictionaries: Vec<Dictionary>) -> Self {
        let entry_count = 2 * dictionaries.iter().map(Dictionary::len).sum::<usize>();
        let mut buckets = vec![END_OF_CHAIN; entry_count.next_power_of_two()];
        let mut chain_entries = Vec::with_capacity(entry_count);
        let mut key = Vec::new();
        for entry in dictionaries.iter().flat_map(Dictionary::entries) {
            fold_into_key(entry.word(), &mut key);
            for hash in hash_halves(&key, key.len()) {
                let bucket_index = hash as usize & (buckets.len() - 1);
                chain_entries.push(((hash >> 32) as u32, buckets[bucket_index]));
                buckets[bucket_index] = chain_entries.len() as u32 - 1;
            }
        }
        let reserved_name_hashes =
            dictionaries.iter().flat_map(|dictionary| dictionary.properties().reserved_names.split_terminator('|'));
        let reserved_name_hashes = reserved_name_hashes.map(|name| hash_key(name.chars())).collect();
        Self { dictionaries, buckets, chain_entries, reserved_name_hashes }
    }

    /// Returns `Copy` if `key` equals a real name, and `NearCopy` at edit distance 1.
    pub(super) fn find_copy_flaw(&self, key: &[char]) -> Option<Flaw> {
        if !self.reserved_name_hashes.is_empty() && self.reserved_name_hashes.contains(&hash_key(key.iter().copied())) {
            return Some(Flaw::Copy);
        }
        let mut flaw = None;
        for length in [key.len(), key.len() + 1, key.len().saturating_sub(1)] {
            for hash in hash_halves(key, length) {
                let mut entry_index = self.buckets[hash as usize & (self.buckets.len() - 1)];
                while let Some(&(fingerprint, next_index)) = self.chain_entries.get(entry_index as usize) {
                    if fingerprint == (hash >> 32) as u32 {
                        match measure_difference(key, self.get_name(entry_index as usize / 2)) {
                            0 => return Some(Flaw::Copy),
                            1 => flaw = Some(Flaw::NearCopy),
                            _ => {}
                        }
                    }
                    entry_index = next_index;
                }
                if flaw.is_some() {
                    return flaw;
                }
            }
        }
        None
    }

    pub fn find_nearest(&self, name: &str) -> Nearest {
        let key: Vec<char> = name.chars().map(fold_char).collect();
        let long_key = (key.len() > MAX_ENTRY_LENGTH).then(|| LongKey::new(&key));
        let mut nearest_name = "";
        let mut min_distance = usize::MAX;
        let mut real_name = Vec::new();
        let mut row = Vec::new();
        for entry in self.dictionaries.iter().flat_map(Dictionary::entries) {
            fold_into_key(entry.word(), &mut real_name);
            let edits = match &long_key {
                Some(long_key) => long_key.compute_bounded_distance(min_distance, &real_name, &mut row),
                None => compute_bounded_distance(min_distance, &key, &real_name, &mut row),
            };
            if let Some(edits) = edits {
                nearest_name = entry.word();
                min_distance = edits;
            }
        }
        Nearest { name: nearest_name.into(), edits: min_distance }
    }

    fn get_name(&self, mut name_index: usize) -> &str {
        for dictionary in &self.dictionaries {
            if name_index < dictionary.len() {
                return dictionary.entry(name_index).word();
            }
            name_index -= dictionary.len();
        }
        ""
    }
}

fn fold_into_key(text: &str, key: &mut Vec<char>) {
    key.clear();
    key.extend(decompose_ligatures(text).chars().map(fold_char));
}

/// Hashes the prefix and the suffix that `key` would share with a name of `length` characters.
fn hash_halves(key: &[char], length: usize) -> [u64; 2] {
    let prefix = &key[..(length / 2).min(key.len())];
    let suffix = &key[key.len().saturating_sub(length - length / 2)..];
    [mix_bits(hash_chars(prefix) ^ length as u64), mix_bits(!hash_chars(suffix) ^ length as u64)]
}

/// The length of the longer key without the common prefix and suffix: 0 for equal keys, and 1 at edit distance 1.
fn measure_difference(key: &[char], real_name: &str) -> usize {
    let real_name = decompose_ligatures(real_name);
    let real_chars = real_name.chars().map(fold_char);
    let length = real_name.chars().count();
    let prefix_length = key.iter().zip(real_chars.clone()).take_while(|(a, b)| **a == *b).count();
    let suffix_length = key[prefix_length..]
        .iter()
        .rev()
        .zip(real_chars.rev().take(length - prefix_length))
        .take_while(|(a, b)| **a == *b)
        .count();
    key.len().max(length) - prefix_length - suffix_length
}
