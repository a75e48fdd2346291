//! The noun for a list's entries in messages.

use bukva_core::app::chain::ListProfile;

use crate::ui::prelude::*;

/// Whether messages refer to the list's entries as cities or as words.
#[derive(Clone, Copy, PartialEq)]
pub enum EntryKind {
    City,
    Word,
}

impl EntryKind {
    pub fn from_profile(profile: Option<&ListProfile>) -> Self {
        if profile.is_some_and(|profile| profile.has_places) { Self::City } else { Self::Word }
    }

    /// Returns the value of the `kind` selector in Fluent messages.
    pub fn as_selector(self) -> &'static str {
        if self == Self::City { "city" } else { "word" }
    }

    pub fn format_count(self, lang: Lang, count: usize) -> AttrValue {
        match self {
            Self::City => t!(lang, "chain-play-n-cities", n = count),
            Self::Word => t!(lang, "chain-play-n-words", n = count),
        }
    }
}
