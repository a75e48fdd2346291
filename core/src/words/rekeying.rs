//! Rebuilding a dictionary's keys under another orthography.

use std::sync::Arc;

use super::clean::is_too_long;
use super::orthography::normalize_language_tag;
use super::{Dictionary, ListProperties, Orthography};
use crate::task::{StepBudget, Task, block_on};

impl Dictionary {
    /// Returns a copy with the BCP 47 tag `language`, or with no language for `""`. Merged duplicates may become
    /// distinct entries.
    ///
    /// ```
    /// use bukva_core::words::Dictionary;
    ///
    /// let words = Dictionary::from_words(["año", "ano"])?;
    /// assert!(words.with_language("es").words().eq(["año", "ano"]));
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    pub fn with_language(&self, language: &str) -> Self {
        block_on(async |step_budget| self.apply_language(language, step_budget).await)
    }

    /// [`with_language`](Self::with_language) as a task.
    pub fn with_language_task(&self, language: &str) -> Task<Self> {
        let (dictionary, language) = (self.clone(), language.to_owned());
        Task::new(|step_budget| async move { dictionary.apply_language(&language, &step_budget).await })
    }

    /// Returns a copy whose keys omit tone marks, or `None` if the language has none.
    pub(crate) fn fold_tones(&self) -> Option<Self> {
        self.orthography().has_tones().then(|| self.with_orthography(self.orthography().without_tones()))
    }

    /// Returns a copy with the keys of `orthography`. It takes linear time, and is not cached.
    pub(super) fn with_orthography(&self, orthography: Orthography) -> Self {
        block_on(async |step_budget| self.rebuild_keys(orthography, self.properties().clone(), step_budget).await)
    }

    pub(super) async fn apply_language(&self, language: &str, step_budget: &StepBudget) -> Self {
        let properties = ListProperties { language: normalize_language_tag(language), ..self.properties().clone() };
        self.rebuild_keys(Orthography::from_properties(&properties), properties, step_budget).await
    }

    async fn rebuild_keys(
        &self,
        orthography: Orthography,
        properties: ListProperties,
        step_budget: &StepBudget,
    ) -> Self {
        let rows = Arc::new(self.0.rows.rebuild_keys(orthography));
        let selected_rows =
            self.iter_unmerged().map(|entry| entry.row).filter(|&row| !is_too_long(rows.get_key(row))).collect();
        Self::merge_duplicates(rows, selected_rows, properties, self.report().skipped.clone(), step_budget).await
    }
}
