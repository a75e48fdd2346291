//! Lookup of entries by user input, ignoring case, diacritics and separators.

use super::hash_index::{HashIndex, hash_letters};
use super::{Dictionary, Entry, Orthography};

/// An entry that matches user input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match<'a> {
    /// The index of the entry in its dictionary.
    pub entry_index: usize,
    /// The name that matched.
    pub matched_name: MatchedName<'a>,
}

/// One of an entry's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatchedName<'a> {
    /// The primary name.
    Name,
    /// The contained alias.
    Alias(&'a str),
    /// The written form.
    Written,
}

/// Indexes every name of every entry by its loose key.
pub(crate) struct NameIndex(HashIndex);

#[inline(never)]
pub(super) fn hash_loose_key(orthography: Orthography, key: &str) -> u64 {
    hash_letters(orthography.to_loose_key(key))
}

fn iter_alternative_names(entry: Entry<'_>) -> impl Iterator<Item = (&str, MatchedName<'_>)> {
    let written_form = entry.details().written_form.map(|text| (text, MatchedName::Written));
    entry.iter_accepted_aliases().map(|alias| (alias, MatchedName::Alias(alias))).chain(written_form)
}

impl NameIndex {
    pub fn new(dictionary: &Dictionary) -> Self {
        let mut hashes = Vec::with_capacity(dictionary.len());
        for (entry_index, entry) in (0..).zip(dictionary.entries()) {
            hashes.push((hash_loose_key(dictionary.orthography(), entry.key()), entry_index));
            hashes.extend(iter_alternative_names(entry).map(|(name, _)| {
                (hash_loose_key(dictionary.orthography(), &dictionary.compute_key(name)), entry_index)
            }));
        }
        Self(HashIndex::new(hashes))
    }

    pub fn find_matches<'a>(&self, dictionary: &'a Dictionary, key: &str) -> Vec<Match<'a>> {
        let orthography = dictionary.orthography();
        let mut exact_matches = Vec::new();
        let mut name_matches = Vec::new();
        let mut alias_matches = Vec::new();
        for entry_index in self.0.iter_entry_indexes(hash_loose_key(orthography, key)) {
            let entry = dictionary.entry(entry_index);
            if orthography.is_loose_match(entry.key(), key) {
                let group = if entry.key() == key { &mut exact_matches } else { &mut name_matches };
                group.push(Match { entry_index, matched_name: MatchedName::Name });
            } else if let Some((_, matched_name)) = iter_alternative_names(entry)
                .find(|(name, _)| orthography.is_loose_match(&dictionary.compute_key(name), key))
            {
                alias_matches.push(Match { entry_index, matched_name });
            }
        }
        [exact_matches, name_matches, alias_matches].concat()
    }
}
