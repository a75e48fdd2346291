//! A letter graph that is built from the head of a list.

use std::collections::BTreeMap;

use super::identify::clean_input_name;
use super::{Rules, WordChain};

impl WordChain {
    /// Whether this is the graph of a head whose summary applies: a prefix of the list, under the default rules.
    pub(super) fn is_summarized_head(&self) -> bool {
        let dictionary = self.dictionary();
        dictionary.get_tail_summary().is_some_and(|summary| !summary.first_letter_counts.is_empty())
            && *self.rules() == Rules::default().with_defaults(dictionary)
    }

    /// The number of the tail's entries that start on `letter`, or on any letter if it is `None`. 0 for a whole list.
    pub(super) fn count_tail_entries(&self, letter: Option<char>) -> u32 {
        let Some(summary) = self.dictionary().get_tail_summary() else { return 0 };
        let counts = summary.first_letter_counts.iter();
        counts.filter(|pair| letter.is_none_or(|letter| letter == pair.0)).map(|pair| pair.1).sum()
    }

    /// Whether `text` may resolve to another entry in the whole list than in this head. False for a whole list.
    pub(super) fn needs_tail_for_name(&self, text: &str) -> bool {
        let dictionary = self.dictionary();
        let Some(summary) = dictionary.get_tail_summary() else { return false };
        let Ok(name) = clean_input_name(text, self.dictionary()) else { return true };
        if dictionary.find_index(&dictionary.compute_key(&name)).is_some() {
            return false;
        }
        let matches = dictionary.find_matches(&name);
        matches.first().is_none_or(|name_match| summary.ambiguous_entries.contains(&(name_match.entry_index as u32)))
    }

    /// Counts the playable entries from index `start_index` on, by first letter.
    pub(crate) fn count_first_letters_from(&self, start_index: usize) -> BTreeMap<char, u32> {
        let graph = self.graph();
        let mut counts = BTreeMap::new();
        for edge in (start_index..self.dictionary().len()).filter_map(|entry| graph.get_entry_edge(entry)) {
            *counts.entry(graph.letters[graph.edges[edge].from]).or_default() += 1;
        }
        counts
    }
}
