//! Access to the `Dictionary` methods that are not public API.

use super::{Alphabet, ListProperties, Match};
use crate::words::{Dictionary, Entry};

/// Each method calls the inherent method of the same name, which documents it.
#[allow(missing_docs)]
pub trait DictionaryExt {
    fn alphabet(&self) -> &Alphabet;
    fn properties(&self) -> &ListProperties;
    fn iter_unmerged(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone;
    fn filter_entries(&self, predicate: impl FnMut(Entry<'_>) -> bool) -> Dictionary;
    fn compute_key(&self, text: &str) -> String;
    fn find_index(&self, key: &str) -> Option<usize>;
    fn find_matches(&self, input: &str) -> Vec<Match<'_>>;
}

impl DictionaryExt for Dictionary {
    fn alphabet(&self) -> &Alphabet {
        self.alphabet()
    }

    fn properties(&self) -> &ListProperties {
        self.properties()
    }

    fn iter_unmerged(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        self.iter_unmerged()
    }

    fn filter_entries(&self, predicate: impl FnMut(Entry<'_>) -> bool) -> Dictionary {
        self.filter_entries(predicate)
    }

    fn compute_key(&self, text: &str) -> String {
        self.compute_key(text)
    }

    fn find_index(&self, key: &str) -> Option<usize> {
        self.find_index(key)
    }

    fn find_matches(&self, input: &str) -> Vec<Match<'_>> {
        self.find_matches(input)
    }
}
