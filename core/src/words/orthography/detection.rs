//! Language detection from the letters of a list.

use super::languages::LanguageRules;
use super::{Orthography, is_optional_mark};
use crate::words::{Dictionary, Script, is_letter, normalize_text, to_lowercase_char};

const MAX_SAMPLE_WORDS: usize = 2000;
/// Below 100, because real lists contain a few foreign words.
const MIN_MATCHING_PERCENT: usize = 95;
/// Prevents a rare loanword, such as “piñata” in a long English list, from indicating Spanish.
const MIN_MARKER_PERCENT: usize = 1;

impl Orthography {
    /// Detects the language of `words`: at least 95% must use only its alphabet, and its marker letters must occur.
    /// English and Russian need no tag, and are never returned.
    ///
    /// ```
    /// use bukva_core::words::Orthography;
    ///
    /// assert_eq!(Orthography::detect_language(["niño", "árbol"]), Some(Orthography::from_tag("es")));
    /// assert_eq!(Orthography::detect_language(["perro", "café"]), None);
    /// ```
    pub fn detect_language<Word: AsRef<str>>(words: impl IntoIterator<Item = Word>) -> Option<Self> {
        let extract_letters = |word: Word| -> String {
            let is_counted = |&c: &char| is_letter(c) && !is_optional_mark(c);
            normalize_text(word.as_ref()).chars().filter(is_counted).map(to_lowercase_char).collect()
        };
        let words: Vec<String> = words.into_iter().map(extract_letters).filter(|word| !word.is_empty()).collect();
        Self::iter_languages().find(|orthography| {
            orthography
                .language
                .is_some_and(|rules| has_marker_group(rules, &words) && orthography.matches_alphabet(rules, &words))
        })
    }

    fn matches_alphabet(self, rules: &LanguageRules, words: &[String]) -> bool {
        let is_native_letter = |letter: char| match Script::from_char(letter) {
            Script::Latin if letter.is_ascii() => rules.detect_script() == Script::Latin,
            Script::Latin => {
                rules.alphabet.contains(self.remove_tone(letter))
                    || rules.foldable_letters.contains(letter)
                    || rules.equivalents.iter().any(|equivalent| equivalent.0 == letter)
            }
            _ => {
                let mut key = String::new();
                self.push_key(letter, &mut key);
                key.chars().all(|key_letter| rules.alphabet.contains(key_letter))
            }
        };
        let match_count = words.iter().filter(|word| word.chars().all(is_native_letter)).count();
        match_count > 0 && match_count * 100 >= words.len() * MIN_MATCHING_PERCENT
    }
}

fn has_marker_group(rules: &LanguageRules, words: &[String]) -> bool {
    let is_frequent = |letter: char| {
        words.iter().filter(|word| word.contains(letter)).count() * 100 >= words.len() * MIN_MARKER_PERCENT
    };
    rules.marker_groups.iter().any(|group| group.chars().all(is_frequent))
}

impl Dictionary {
    /// Returns the tag that [`Orthography::detect_language`] finds for an evenly spaced sample of the list.
    pub fn suggested_language(&self) -> Option<&'static str> {
        let stride = self.iter_unmerged().len().div_ceil(MAX_SAMPLE_WORDS).max(1);
        Orthography::detect_language(self.iter_unmerged().step_by(stride).map(|entry| entry.word()))?.tag()
    }
}
