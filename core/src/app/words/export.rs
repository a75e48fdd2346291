//! Export of a list as plain text.

use hashbrown::HashSet;

use crate::app::{Command, CommandResult};
use crate::words::{Details, Dictionary, Parse, ParseOptions};

/// Returns the entries one per line, or `None` if parsing that text would not reproduce the list.
#[derive(serde::Deserialize)]
pub struct ExportPlainText;

impl Command for ExportPlainText {
    const NAME: &'static str = "words-export-plain-text";
    type Target = Dictionary;
    type Output = Option<String>;

    fn start(self, dictionary: &Dictionary) -> CommandResult<Self::Output> {
        // Entries with equal keys, such as πότε and ποτέ, are distinct words. Only exact duplicates are removed.
        let mut seen_words = HashSet::new();
        let deduplicated = dictionary.filter_entries(|entry| {
            seen_words.insert(entry.word().to_owned()) || entry.details() != Details::default()
        });
        let text: String = deduplicated.iter_unmerged().flat_map(|entry| [entry.word(), "\n"]).collect();
        let expected = deduplicated.to_list();
        let parse_task = Parse::text(text.clone(), &ParseOptions::default());
        Ok(parse_task.map(move |result| Ok(result.is_ok_and(|actual| actual.to_list() == expected).then_some(text))))
    }
}
