//! The targets of hangman's commands, and the one request that reads two dictionaries.

use bukva_core::hangman::{Game, GameOptions, Hangman, SavedGame};
use serde::{Deserialize, Serialize};

use crate::{RemoteTarget, Request, Source};

/// The entries of a dictionary that an index covers.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum WordSubset {
    All,
    Topic(String),
    Length(usize),
}

/// Identifies a [`Hangman`] in the worker. Each value has its own index and caches.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct IndexSpec {
    pub source: Source,
    pub subset: WordSubset,
}

impl IndexSpec {
    /// The words of `topic`, or all words if it is `None`.
    pub fn from_topic(source: Source, topic: Option<String>) -> Self {
        Self { source, subset: topic.map_or(WordSubset::All, WordSubset::Topic) }
    }
}

impl From<Source> for IndexSpec {
    fn from(source: Source) -> Self {
        Self { source, subset: WordSubset::All }
    }
}

impl RemoteTarget for Hangman {
    type Spec = IndexSpec;
}

/// The initial state of a game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    New(GameOptions),
    /// The word at this index in a list, modulo the list's length.
    Numbered(Source, i32),
    Saved(SavedGame),
}

/// Describes a [`Game`] that the worker starts or restores.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GameSpec {
    pub index: IndexSpec,
    pub opening: Opening,
}

impl RemoteTarget for Game {
    type Spec = GameSpec;
}

/// The name and language of a bundled clue list.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ClueList {
    pub name: String,
    pub language: String,
}

/// Looks up the clue, country or written form of `word`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LookUpMeaning {
    pub source: Source,
    /// A word may have a separate row and clue for each topic.
    pub topic: Option<String>,
    pub word: String,
    /// The fallback list, loaded only if the entry in `source` has no meaning.
    pub clues: Option<ClueList>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Meaning {
    Clue(String),
    /// A country code, or the name as the list spells it.
    Country(String),
    /// The written form of a reading.
    Written(String),
    Unknown,
}

impl Request for LookUpMeaning {
    const NAME: &'static str = "hangman-describe";
    type Reply = Meaning;
}
