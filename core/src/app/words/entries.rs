//! Owned copies of entries, which can cross a worker or wasm boundary.

use serde::{Deserialize, Serialize};

use crate::app::{Command, CommandResult};
use crate::words::{Dictionary, Entry, EntryFilter};
use crate::{Progress, Task};

/// An entry with its metadata.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DictionaryEntry {
    /// The display form.
    pub word: String,
    /// A definition, a translation or a riddle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// The entry's category, such as “Animals”.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    /// The ISO 3166-1 alpha-2 code, or the name in the list for a country without a code, such as a fictional one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub country: Option<String>,
    /// Present if the country is disputed. The games then display no country.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disputed: Option<bool>,
    /// The number of inhabitants.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub population: Option<u32>,
    /// Latitude and longitude, in degrees north and east.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<(f32, f32)>,
}

impl From<Entry<'_>> for DictionaryEntry {
    fn from(entry: Entry<'_>) -> Self {
        let details = entry.details();
        Self {
            word: entry.word().into(),
            clue: details.clue.map(Into::into),
            topic: details.topic.map(Into::into),
            country: details.country.map(Into::into),
            disputed: details.flags.disputed.then_some(true),
            population: details.population,
            position: details.position,
        }
    }
}

impl Command for EntryFilter {
    const NAME: &'static str = "words-select-entries";
    type Target = Dictionary;
    /// Lazy, so that a host can convert a large list without holding a copy of it.
    type Output = Box<dyn ExactSizeIterator<Item = DictionaryEntry> + Send>;

    fn start(self, dictionary: &Dictionary) -> CommandResult<Self::Output> {
        let selection = dictionary.select(&self);
        let progress = Progress::new(0, selection.len() as u64);
        let entries: Self::Output = Box::new((0..selection.len()).map(move |index| selection.entry(index).into()));
        Ok(Task::with_initial_progress(progress, |_| std::future::ready(Ok(entries))))
    }
}
