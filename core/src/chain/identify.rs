//! Classifies an input name, independently of any game.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::WordChain;
use super::abbreviations::expand_abbreviations;
use super::remaining::UnusedEntries;
use crate::explain::to_excerpt;
use crate::words::{Dictionary, ListKind, SkipReason, clean_entry};

/// The result of [`WordChain::identify`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Identity {
    /// A single letter.
    Letter,
    /// A name of an entry.
    #[non_exhaustive]
    Listed {
        /// The entry's primary name.
        word: String,
        /// Whether it is among the used names, in any spelling.
        is_used: bool,
    },
    /// A word that ends in ん, and so loses the game.
    #[non_exhaustive]
    Fatal {
        /// The word.
        word: String,
    },
    /// A name that is not in the list.
    #[non_exhaustive]
    Unlisted {
        /// The input text.
        word: String,
        /// Whether it is in the list's script, so that its last letter is playable.
        is_in_script: bool,
        /// Up to three spelling suggestions.
        suggestions: Vec<String>,
    },
}

/// Converts `text` to a display form. Trailing sentence punctuation is removed, unless an entry of `dictionary` has it.
pub(super) fn clean_name<'a>(text: &'a str, dictionary: &Dictionary) -> Result<Cow<'a, str>, SkipReason> {
    let name = clean_entry(text)?;
    let trimmed_name = name.trim_end_matches(|character| " —.,!?。！？،؟".contains(character));
    let is_complete = trimmed_name == name || dictionary.find_index(&dictionary.compute_key(&name)).is_some();
    Ok(if is_complete { name } else { Cow::Owned(trimmed_name.into()) })
}

/// [`clean_name`] for typed text. It also expands the abbreviations of a place name, unless `dictionary` has them.
pub(super) fn clean_input_name<'a>(text: &'a str, dictionary: &Dictionary) -> Result<Cow<'a, str>, SkipReason> {
    let name = clean_name(text, dictionary)?;
    let has_places = dictionary.properties().kind != ListKind::Words;
    let expanded_name = expand_abbreviations(&name).filter(|_| has_places && dictionary.find_matches(&name).is_empty());
    Ok(expanded_name.map_or(name, Cow::Owned))
}

impl WordChain {
    /// Classifies `text` in the same way as [`suggest`](Self::suggest) interprets `after`.
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let chain = WordChain::new(&Dictionary::from_words(["London", "Nice"])?, &Rules::default())?;
    /// let identity = chain.identify("london.", &["LONDON".into()]);
    /// assert!(matches!(identity, Identity::Listed { word, is_used: true, .. } if word == "London"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn identify(&self, text: &str, used_names: &[String]) -> Identity {
        let name = clean_input_name(text, self.dictionary()).unwrap_or(Cow::Borrowed(text.trim()));
        if name.chars().count() == 1 && self.parse_letter(&name).is_ok() {
            return Identity::Letter;
        }
        let remaining = UnusedEntries::from_used_names(self, used_names);
        let name_match = self.find_match(&name, &remaining);
        let word = name_match.map_or(&*name, |name_match| self.get_spelling(name_match));
        let key = self.dictionary().compute_key(word);
        if self
            .letter_rules()
            .get_last_letter(&key)
            .is_some_and(|last_letter| self.letter_rules().is_fatal(last_letter))
        {
            return Identity::Fatal { word: to_excerpt(word) };
        }
        if let Some(name_match) = name_match {
            return Identity::Listed {
                word: self.get_word(name_match.entry_index),
                is_used: remaining.is_used(name_match.entry_index),
            };
        }
        let is_in_script = self.is_in_script(&key);
        // In the English keyboard layout some Russian letters are brackets and commas, which `clean` strips.
        let input = if is_in_script { word } else { text.trim() };
        let suggestions = self.suggest_spellings(input, |entry, _| !remaining.is_used(entry));
        Identity::Unlisted { word: to_excerpt(input), is_in_script, suggestions }
    }
}
