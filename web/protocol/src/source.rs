use bukva_core::words::Dictionary;
use serde::{Deserialize, Serialize};

use crate::RemoteTarget;

/// The origin of a dictionary, and its cache key: equal sources load equal dictionaries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A file of `static/lists`, without its extension.
    Bundled(String),
    /// The id of one of the user's lists.
    Stored(String),
    /// The text of an inline word list.
    Text(String),
    /// A pasted list, and its `ParseOptions` as JSON. Only the reader's split decodes them.
    Pasted(String, String),
    /// The absolute URL of a widget author's list.
    Url(String),
    /// The words of a link, one per line. Only their runs of letters are used, so no word is rejected.
    LinkWords(String),
    /// A widget author's inline list or URL, with the BCP 47 tag of its language.
    InLanguage(Box<Source>, String),
}

impl RemoteTarget for Dictionary {
    type Spec = Source;
}

impl Source {
    /// Wraps the source in [`InLanguage`](Self::InLanguage), unless `language` is absent or blank.
    pub fn with_language(self, language: Option<&str>) -> Self {
        match language.map(str::trim).filter(|tag| !tag.is_empty()) {
            Some(tag) => Self::InLanguage(Box::new(self), tag.into()),
            None => self,
        }
    }
}
