//! Collects cleaned entries into a dictionary.

use std::sync::Arc;

use super::rows::Rows;
use super::{Dictionary, ListError, ListProperties, MAX_ENTRY_LENGTH, Orthography, SkipReason, SkippedLine};
use crate::task::StepBudget;

/// The maximum number of entries in a list, including duplicates and skipped lines.
pub const MAX_ENTRIES: usize = 2_000_000;

/// Builds a [`Dictionary`] incrementally, from entries in descending order of popularity.
pub(super) struct DictionaryBuilder {
    properties: ListProperties,
    pub rows: Rows,
    skipped_lines: Vec<SkippedLine>,
}

impl DictionaryBuilder {
    pub fn new(properties: ListProperties) -> Self {
        Self { rows: Rows::new(Orthography::from_properties(&properties)), properties, skipped_lines: Vec::new() }
    }

    /// Cleans and adds `text`, or records it as skipped at `line_number`. Blank text is ignored. Returns whether a row
    /// was added.
    // Browsers switch to optimised wasm only at a function call (no on-stack replacement), so a long loop would stay in
    // the baseline tier. Per-entry work is therefore never inlined, here and wherever a list is indexed.
    #[inline(never)]
    pub fn add_entry(&mut self, line_number: usize, text: &str) -> Result<bool, ListError> {
        let push_result = self.rows.push_row(text);
        if let Some(reason) = push_result.err().filter(|_| !text.trim().is_empty()) {
            self.skip_line(line_number, text, reason)?;
        }
        self.check_entry_count().map(|()| push_result.is_ok())
    }

    pub fn check_entry_count(&self) -> Result<(), ListError> {
        let exceeds_limit = self.rows.len() as usize + self.skipped_lines.len() > MAX_ENTRIES;
        if exceeds_limit { Err(ListError::TooManyEntries) } else { Ok(()) }
    }

    pub fn skip_line(&mut self, line_number: usize, text: &str, reason: SkipReason) -> Result<(), ListError> {
        self.skipped_lines.push(SkippedLine {
            line: line_number,
            text: text.trim().chars().take(MAX_ENTRY_LENGTH).collect(),
            reason,
        });
        self.check_entry_count()
    }

    /// Merges the entries that have equal keys, keeping the first of each.
    pub async fn build_dictionary(mut self, step_budget: &StepBudget) -> Dictionary {
        self.rows.shrink_to_fit();
        let all_rows = (0..self.rows.len()).collect();
        Dictionary::merge_duplicates(Arc::new(self.rows), all_rows, self.properties, self.skipped_lines, step_budget)
            .await
    }
}
