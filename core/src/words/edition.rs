//! The first edition of a list that has since gained or renamed entries. Saved games may depend on it.
//!
//! A word-chain save records its edition. One that does not is replayed on both. If the positions differ, because a
//! letter was exhausted in the first edition, the game stays on that edition.

use super::{Details, Dictionary, DictionaryBuilder, ListProperties};
use crate::task::block_on;

/// The former name of a row that the first edition lacks.
const ABSENT_NAME: &str = "-";

impl Dictionary {
    /// Rebuilds the first edition from the former names, in linear time. `None` if this is the first edition or a head.
    pub(crate) fn to_first_edition(&self) -> Option<Self> {
        self.properties().edition.filter(|_| self.get_tail_summary().is_none())?;
        let mut builder = DictionaryBuilder::new(ListProperties { edition: None, ..self.properties().clone() });
        for entry in self.iter_unmerged() {
            let details = entry.details();
            let name = details.former_name.unwrap_or(entry.word());
            if name != ABSENT_NAME && builder.add_entry(0, name).ok()? {
                builder.rows.push_details(&Details { former_name: None, spellings: "", ..details });
            }
        }
        Some(block_on(async |step_budget| builder.build_dictionary(step_budget).await))
    }
}
