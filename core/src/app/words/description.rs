//! The properties of a dictionary that the pickers show.

use serde::{Deserialize, Serialize};

use super::{ListKind, is_right_to_left};
use crate::Task;
use crate::app::{Command, CommandResult};
use crate::words::{Dictionary, Script};

/// Returns the dictionary's [`Description`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DescribeDictionary;

/// The size, kind and alphabet of a dictionary.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Description {
    /// The number of entries.
    pub size: usize,
    /// The category of the entries.
    pub kind: ListKind,
    /// The BCP 47 tag that the list declares.
    pub language: Option<String>,
    /// The most frequent script.
    pub script: Script,
    /// The letters of the keys, in code-point order.
    pub letters: String,
    /// Whether more than half of the entries are written from right to left.
    pub is_right_to_left: bool,
}

impl Command for DescribeDictionary {
    const NAME: &'static str = "words-describe";
    type Target = Dictionary;
    type Output = Description;

    fn start(self, dictionary: &Dictionary) -> CommandResult<Description> {
        Ok(Task::ready(Ok(Description {
            size: dictionary.len(),
            kind: dictionary.properties().kind,
            language: dictionary.language().map(String::from),
            script: dictionary.alphabet().script(),
            letters: dictionary.alphabet().letters().iter().collect(),
            is_right_to_left: dictionary.words().filter(|word| is_right_to_left(word)).count() * 2 > dictionary.len(),
        })))
    }
}
