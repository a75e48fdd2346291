//! The word list that every game is built from.

use std::fmt;
use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock};

use foldhash::fast::FixedState;
use hashbrown::{HashTable, hash_table};
use serde::{Deserialize, Serialize};

use super::alias_table::AliasTable;
use super::head::TailSummary;
use super::name_index::NameIndex;
use super::orthography::normalize_language_tag;
use super::rows::Rows;
use super::variants::VariantIndex;
use super::{
    Alphabet, DictionaryBuilder, Entry, ListError, Marks, Match, MatchedName, Orthography, Report, SkippedLine,
};
use crate::task::{Progress, StepBudget, Task, block_on};

fn create_builder(language: &str) -> DictionaryBuilder {
    DictionaryBuilder::new(ListProperties { language: normalize_language_tag(language), ..ListProperties::default() })
}

/// The category of a list's entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ListKind {
    /// Ordinary words.
    #[default]
    Words,
    /// The cities of the world.
    Cities,
    /// The towns of one country, or any other set of places.
    Towns,
}

/// List-level metadata.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListProperties {
    /// The category of the entries.
    pub kind: ListKind,
    /// The BCP 47 language tag, which determines the [`Orthography`].
    pub language: Option<String>,
    /// Whether keys keep Latin diacritics.
    pub marks: Marks,
    /// Real names that are not entries, separated by `|`. The name generator excludes them.
    pub reserved_names: String,
    /// The edition of a list that has changed since its first; `None` for the first.
    pub edition: Option<u8>,
    /// The unparsed templates of rivers, lakes and other features, for the name generator.
    pub feature_templates: String,
}

/// A cleaned word list without duplicates, in input order. Clones share their data.
///
/// Entries are indexed from 0, and the games treat a lower index as more popular. Construction takes time and memory
/// linear in the input.
#[derive(Clone)]
pub struct Dictionary(pub(super) Arc<DictionaryData>);

pub(super) struct DictionaryData {
    properties: ListProperties,
    pub rows: Arc<Rows>,
    /// The rows that passed every filter, duplicates included.
    selected_rows: Vec<u32>,
    /// The first selected row of each key. In a list of cities, a row named as an earlier entry's alias is a duplicate.
    entry_rows: Vec<u32>,
    /// Entry indexes, hashed by key.
    indexes_by_key: HashTable<u32>,
    name_index: OnceLock<NameIndex>,
    variant_index: OnceLock<VariantIndex>,
    alphabet: OnceLock<Alphabet>,
    report: Report,
    tail_summary: Option<TailSummary>,
}

fn hash_key(key: &str) -> u64 {
    FixedState::default().hash_one(key)
}

/// Makes `row` an entry and returns true, unless an entry has its key.
#[inline(never)]
fn insert_if_absent(rows: &Rows, row: u32, entries: &mut Vec<u32>, indexes_by_key: &mut HashTable<u32>) -> bool {
    let key = rows.get_key(row);
    let get_key = |index: &u32| rows.get_key(entries[*index as usize]);
    let slot = indexes_by_key.entry(
        hash_key(key),
        |other_index| get_key(other_index) == key,
        |other_index| hash_key(get_key(other_index)),
    );
    let hash_table::Entry::Vacant(slot) = slot else { return false };
    slot.insert(entries.len() as u32);
    entries.push(row);
    true
}

impl Dictionary {
    /// Builds a dictionary from `words`, most popular first. The [`report`](Self::report) lists the invalid ones.
    ///
    /// ```
    /// use bukva_core::words::Dictionary;
    ///
    /// let pets = Dictionary::from_words(["cat", "Cat", "dog", "42"])?;
    /// assert!(pets.words().eq(["cat", "dog"]));
    /// assert_eq!(pets.report().skipped[0].text, "42");
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    ///
    /// # Errors
    /// [`ListError::TooManyEntries`] beyond 2,000,000 entries.
    pub fn from_words<Word: AsRef<str>>(words: impl IntoIterator<Item = Word>) -> Result<Self, ListError> {
        Self::from_words_in(words, "")
    }

    /// Like [`from_words`](Self::from_words), with the [`Orthography`] of the BCP 47 tag `language`.
    ///
    /// ```
    /// use bukva_core::words::Dictionary;
    ///
    /// assert_eq!(Dictionary::from_words(["año", "ano"])?.len(), 1);
    /// assert_eq!(Dictionary::from_words_in(["año", "ano"], "es")?.len(), 2);
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    ///
    /// # Errors
    /// [`ListError::TooManyEntries`] beyond 2,000,000 entries.
    pub fn from_words_in<Word: AsRef<str>>(
        words: impl IntoIterator<Item = Word>,
        language: &str,
    ) -> Result<Self, ListError> {
        let mut builder = create_builder(language);
        for (line, word) in (1..).zip(words) {
            builder.add_entry(line, word.as_ref())?;
        }
        Ok(block_on(async |step_budget| builder.build_dictionary(step_budget).await))
    }

    /// [`from_words_in`](Self::from_words_in) as a task, for the words of `text`, one on each line.
    pub fn from_lines_task(text: String, language: &str) -> Task<Result<Self, ListError>> {
        let mut builder = create_builder(language);
        Task::new(|step_budget| async move {
            let mut byte_count = 0;
            step_budget.begin_stage(0, 2);
            for (line, word) in (1..).zip(text.split('\n')) {
                builder.add_entry(line, word)?;
                byte_count += word.len() as u64;
                step_budget.consume_steps_with_progress(1, Progress::new(byte_count, text.len() as u64)).await;
            }
            step_budget.begin_stage(1, 2);
            Ok(builder.build_dictionary(&step_budget).await)
        })
    }

    pub(super) async fn merge_duplicates(
        rows: Arc<Rows>,
        selected_rows: Vec<u32>,
        properties: ListProperties,
        skipped_lines: Vec<SkippedLine>,
        step_budget: &StepBudget,
    ) -> Self {
        let mut entries: Vec<u32> = Vec::with_capacity(selected_rows.len());
        let mut indexes_by_key = HashTable::with_capacity(selected_rows.len());
        let mut aliases = AliasTable::default();
        step_budget
            .for_each_chunk(selected_rows.len(), 4, |chunk| {
                for &row in &selected_rows[chunk] {
                    let is_entry = !aliases.contains_name(&rows, row)
                        && insert_if_absent(&rows, row, &mut entries, &mut indexes_by_key);
                    if is_entry && properties.kind == ListKind::Cities {
                        aliases.insert_aliases(&rows, row);
                    }
                }
            })
            .await;
        let report =
            Report { duplicates: selected_rows.len() - entries.len(), skipped: skipped_lines, ..Report::default() };
        Self(Arc::new(DictionaryData {
            properties,
            rows,
            selected_rows,
            entry_rows: entries,
            indexes_by_key,
            name_index: OnceLock::new(),
            variant_index: OnceLock::new(),
            alphabet: OnceLock::new(),
            report,
            tail_summary: None,
        }))
    }

    /// Merges `parse_report` into the report. The dictionary must not have been cloned yet.
    pub(super) fn with_parse_report(mut self, parse_report: Report) -> Self {
        if let Some(DictionaryData { report, .. }) = Arc::get_mut(&mut self.0) {
            *report =
                Report { duplicates: report.duplicates, skipped: std::mem::take(&mut report.skipped), ..parse_report };
        }
        self
    }

    /// Marks the dictionary as the head of a list whose alphabet is `letters`. It must not have been cloned yet.
    pub(super) fn with_tail_summary(mut self, summary: TailSummary, letters: &str) -> Self {
        let alphabet = Alphabet::from_keys(self.entries().map(Entry::key).chain([letters]));
        if let Some(data) = Arc::get_mut(&mut self.0) {
            data.alphabet = alphabet.into();
            data.tail_summary = Some(summary);
        }
        self
    }

    /// Returns the summary of the tail, if this is the head of a list.
    pub(crate) fn get_tail_summary(&self) -> Option<&TailSummary> {
        self.0.tail_summary.as_ref()
    }

    /// The number of entries, including those of the tail if this is the head of a list.
    pub(crate) fn count_entries_with_tail(&self) -> usize {
        self.len() + self.get_tail_summary().map_or(0, |summary| summary.entry_count)
    }

    /// Whether the list is sorted by spelling, so that its order says nothing of popularity. In such a list most adjacent
    /// entries have the same first letter.
    pub(crate) fn is_alphabetical(&self) -> bool {
        const MIN_SORTED_LIST_LENGTH: usize = 60;
        const SAMPLE_SIZE: usize = 500;
        let initials = self.entries().take(SAMPLE_SIZE).map(|entry| entry.key().chars().next());
        let change_count = initials.clone().zip(initials.skip(1)).filter(|(previous, next)| previous != next).count();
        self.len() >= MIN_SORTED_LIST_LENGTH && change_count * 2 < self.len().min(SAMPLE_SIZE)
    }

    /// Returns the entries that satisfy `predicate`. Filtering precedes deduplication, so a filter by country retains
    /// London, Canada.
    pub(crate) fn filter_entries(&self, mut predicate: impl FnMut(Entry<'_>) -> bool) -> Self {
        let selected_rows = self.iter_unmerged().filter(|&entry| predicate(entry)).map(|entry| entry.row).collect();
        self.select_rows(selected_rows, self.0.properties.clone())
    }

    /// Like [`filter_entries`](Self::filter_entries), but suspends.
    pub(crate) async fn filter_in_slices(
        &self,
        mut predicate: impl FnMut(Entry<'_>) -> bool,
        step_budget: &StepBudget,
    ) -> Self {
        let mut selected_rows = Vec::new();
        for entry in self.iter_unmerged() {
            selected_rows.extend(predicate(entry).then_some(entry.row));
            step_budget.consume_steps(1).await;
        }
        let (rows, properties) = (self.0.rows.clone(), self.0.properties.clone());
        Self::merge_duplicates(rows, selected_rows, properties, Vec::new(), step_budget).await
    }

    /// The first `count` entries, or all if there are fewer.
    pub fn first(&self, count: usize) -> Self {
        let selected_rows = self.0.entry_rows.iter().take(count).copied().collect();
        self.select_rows(selected_rows, self.0.properties.clone())
    }

    /// Like [`first`](Self::first), but adds the other entries to the reserved names.
    pub(crate) fn select_best_known(&self, count: usize) -> Self {
        let mut properties = self.0.properties.clone();
        let reserved_names = self.words().skip(count).chain(self.0.properties.reserved_names.split_terminator('|'));
        properties.reserved_names = reserved_names.collect::<Vec<_>>().join("|");
        self.select_rows(self.0.entry_rows.iter().take(count).copied().collect(), properties)
    }

    /// Returns a dictionary of the entries at `indexes`.
    pub(crate) fn select_indexes(&self, indexes: impl Iterator<Item = usize>) -> Self {
        self.select_rows(indexes.map(|index| self.0.entry_rows[index]).collect(), self.0.properties.clone())
    }

    fn select_rows(&self, selected_rows: Vec<u32>, properties: ListProperties) -> Self {
        block_on(async |step_budget| {
            Self::merge_duplicates(self.0.rows.clone(), selected_rows, properties, Vec::new(), step_budget).await
        })
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.0.entry_rows.len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.0.entry_rows.is_empty()
    }

    /// Returns the entry at `index`.
    ///
    /// # Panics
    /// If `index` is not less than [`len`](Self::len).
    #[inline]
    pub fn entry(&self, index: usize) -> Entry<'_> {
        Entry { rows: &self.0.rows, row: self.0.entry_rows[index] }
    }

    /// The entries, in order.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        self.0.entry_rows.iter().map(|&row| Entry { rows: &self.0.rows, row })
    }

    /// Iterates over all rows, including merged duplicates, in input order.
    pub(crate) fn iter_unmerged(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        self.0.selected_rows.iter().map(|&row| Entry { rows: &self.0.rows, row })
    }

    /// The display forms, in order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.entries().map(Entry::word)
    }

    /// Computes the key of `text` under this dictionary's orthography.
    pub(crate) fn compute_key(&self, text: &str) -> String {
        self.orthography().compute_key(text)
    }

    /// The rules that map display forms to keys.
    #[inline]
    pub fn orthography(&self) -> Orthography {
        self.0.rows.orthography
    }

    /// Returns the index of the entry whose key equals `key`.
    pub(crate) fn find_index(&self, key: &str) -> Option<usize> {
        self.0
            .indexes_by_key
            .find(hash_key(key), |&index| self.entry(index as usize).key() == key)
            .map(|&match_index| match_index as usize)
    }

    /// Finds the entries that match `input`, ignoring case, diacritics and separators. The exact key is first, then
    /// other primary names in list order, then aliases and written forms.
    pub(crate) fn find_matches(&self, input: &str) -> Vec<Match<'_>> {
        self.get_name_index().find_matches(self, &self.compute_key(input))
    }

    /// Returns [`find_matches`](Self::find_matches) or, if that is empty, the foreign names of which `input` is a
    /// common variant: е for э, и for й, ля for ла, or a single letter for a double one and vice versa.
    pub(crate) fn find_matches_or_variants(&self, input: &str) -> Vec<Match<'_>> {
        let matches = self.find_matches(input);
        if !matches.is_empty() {
            return matches;
        }
        self.0.variant_index.get_or_init(|| VariantIndex::new(self)).find_matches(self, &self.compute_key(input))
    }

    /// Returns the name index, which is built on first use.
    pub(crate) fn get_name_index(&self) -> &NameIndex {
        self.0.name_index.get_or_init(|| NameIndex::new(self))
    }

    /// Whether `input` matches an entry's primary name, ignoring case, diacritics and separators.
    pub fn has(&self, input: &str) -> bool {
        self.find_index(&self.compute_key(input)).is_some()
            || self.find_matches(input).iter().any(|name_match| name_match.matched_name == MatchedName::Name)
    }

    /// The distinct letters of the keys, computed on first use.
    pub(crate) fn alphabet(&self) -> &Alphabet {
        self.0.alphabet.get_or_init(|| Alphabet::from_keys(self.entries().map(Entry::key)))
    }

    /// The list-level metadata.
    pub(crate) fn properties(&self) -> &ListProperties {
        &self.0.properties
    }

    /// The BCP 47 tag of the list, if it has one.
    pub fn language(&self) -> Option<&str> {
        self.0.properties.language.as_deref()
    }

    /// The parse report: duplicates, skipped lines, warnings and the detected format.
    pub fn report(&self) -> &Report {
        &self.0.report
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Dictionary").field("len", &self.len()).finish_non_exhaustive()
    }
}
