//! The summary that My lists shows for a previewed or stored list.

use serde::{Deserialize, Serialize};

use super::DictionaryEntry;
use crate::Task;
use crate::app::{Command, CommandResult};
use crate::words::{Dictionary, Entry, Health};

const MAX_SAMPLE_ENTRIES: usize = 1000;

/// Returns the dictionary's [`ListSummary`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SummarizeList;

/// The first entries of a list, and statistics of all of them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListSummary {
    /// The first entries, one per line.
    pub first_words: String,
    /// The first entries that have metadata. A disputed country is omitted.
    pub first_details: Vec<DictionaryEntry>,
    /// The health report.
    pub health: Health,
    /// The BCP 47 tag that the list declares.
    pub language: Option<String>,
    /// The tag that is detected from its letters.
    pub suggested_language: Option<String>,
    /// The number of entries with a clue.
    pub clue_count: usize,
    /// The number of distinct topics.
    pub topic_count: usize,
}

impl Command for SummarizeList {
    const NAME: &'static str = "words-summarize";
    type Target = Dictionary;
    type Output = ListSummary;

    fn start(self, dictionary: &Dictionary) -> CommandResult<ListSummary> {
        Ok(Task::ready(Ok(ListSummary {
            first_words: dictionary.words().take(MAX_SAMPLE_ENTRIES).flat_map(|word| [word, "\n"]).collect(),
            first_details: dictionary.entries().filter_map(to_detailed_entry).take(MAX_SAMPLE_ENTRIES).collect(),
            health: dictionary.health(),
            language: dictionary.language().map(String::from),
            suggested_language: dictionary.suggested_language().map(String::from),
            clue_count: dictionary.entries().filter(|entry| entry.details().clue.is_some()).count(),
            topic_count: dictionary.topics().len(),
        })))
    }
}

/// Returns `None` if `entry` has no metadata to display.
fn to_detailed_entry(entry: Entry<'_>) -> Option<DictionaryEntry> {
    let details = entry.details();
    let country = details.country.filter(|_| !details.flags.disputed);
    let has_text = details.clue.or(details.topic).or(country).is_some();
    (has_text || details.population.is_some() || details.position.is_some())
        .then(|| DictionaryEntry { country: country.map(Into::into), ..entry.into() })
}
