//! What the store reports to the user.

use crate::platform::codec::DecodeError;
use crate::platform::prelude::*;

/// What a collection holds, in the user's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Category {
    Favourites,
    Results,
    Games,
    /// A teacher's sets of words.
    Sets,
    Worlds,
    /// The atlas, flash cards and the like.
    Progress,
    /// Settings and drafts.
    Other,
}

impl Category {
    pub fn format_name(self, lang: Lang) -> AttrValue {
        match self {
            Self::Favourites => t!(lang, "shell-category-favourites"),
            Self::Results => t!(lang, "shell-category-results"),
            Self::Games => t!(lang, "shell-category-games"),
            Self::Sets => t!(lang, "shell-category-sets"),
            Self::Worlds => t!(lang, "shell-category-worlds"),
            Self::Progress => t!(lang, "shell-category-progress"),
            Self::Other => t!(lang, "shell-category-other"),
        }
    }
}

/// The categories of the records that the browser refused to store. They last until the page closes.
#[derive(Clone, Debug, PartialEq)]
pub struct Unsaved(pub Vec<Category>);

impl Unsaved {
    pub fn format_message(&self, lang: Lang) -> AttrValue {
        let names: Vec<_> = self.0.iter().map(|category| category.format_name(lang).to_string()).collect();
        t!(lang, "shell-storage-unsaved", names = names.join(", "))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageError {
    Unsaved(Unsaved),
    /// A change was refused, because the record would exceed a limit.
    Invalid(Category, DecodeError),
    /// The backend could not be read.
    Unavailable,
    Quarantined,
    /// A record was written by a later release.
    UnsupportedVersion,
}

impl StorageError {
    pub fn format_message(&self, lang: Lang) -> AttrValue {
        match self {
            Self::Unsaved(unsaved) => unsaved.format_message(lang),
            Self::Invalid(category, error) => {
                t!(lang, "shell-storage-invalid", name = category.format_name(lang), cause = error.format_cause(lang))
            }
            Self::Unavailable => t!(lang, "shell-storage-unavailable"),
            Self::Quarantined => t!(lang, "shell-one-saved-record-could"),
            Self::UnsupportedVersion => t!(lang, "shell-storage-later-version"),
        }
    }
}
