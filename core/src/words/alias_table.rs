//! The aliases of the entries built so far, so that a later city of the same name merges into the earlier one.

use hashbrown::HashTable;

use super::Entry;
use super::name_index::hash_loose_key;
use super::rows::Rows;

/// Pairs of an alias's loose-key hash and its row.
#[derive(Default)]
pub(super) struct AliasTable(HashTable<(u64, u32)>);

impl AliasTable {
    pub fn insert_aliases(&mut self, rows: &Rows, row: u32) {
        for alias in (Entry { rows, row }).iter_aliases() {
            let hash = hash_loose_key(rows.orthography, &rows.orthography.compute_key(alias));
            self.0.insert_unique(hash, (hash, row), |&(hash, _)| hash);
        }
    }

    /// Whether the name of `row` equals an inserted alias, ignoring case, diacritics and separators.
    pub fn contains_name(&self, rows: &Rows, row: u32) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let (orthography, key) = (rows.orthography, rows.get_key(row));
        let hash = hash_loose_key(orthography, key);
        let is_match = |alias: &str| orthography.is_loose_match(&orthography.compute_key(alias), key);
        let has_alias =
            |&(other_hash, row): &(u64, u32)| other_hash == hash && (Entry { rows, row }).iter_aliases().any(is_match);
        self.0.find(hash, has_alias).is_some()
    }
}
