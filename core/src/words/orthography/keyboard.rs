//! Keyboard layouts. They contain whole alphabets, so that the set of keys does not reveal the word's letters.

use super::Orthography;
use super::languages::{LANGUAGES, LanguageRules};
use crate::sort::sort_cold_by;
use crate::words::{Script, to_base_char};

/// Letters with no base letter to fold to. If one is required, all are added.
const UNFOLDABLE_LETTERS: [char; 4] = ['ß', 'æ', 'œ', 'þ'];

/// The rows whose alphabets can serve a list of another language, or of none. The set is fixed, so that a new row
/// changes no other keyboard.
fn iter_fallback_rules() -> impl DoubleEndedIterator<Item = &'static LanguageRules> {
    LANGUAGES.iter().filter(|rules| rules.key_version == 2)
}

impl Orthography {
    /// Returns a keyboard that includes `required_letters`, in code-point order. It starts from the language's
    /// alphabet. A letter outside that adds its script's default alphabet, or else the first alphabet that contains all
    /// such letters.
    pub(crate) fn build_keyboard(self, required_letters: Vec<char>) -> Vec<char> {
        let is_script_used = |letter: &char| {
            required_letters
                .iter()
                .any(|&required_letter| Script::from_char(required_letter) == Script::from_char(*letter))
        };
        let mut keys: Vec<char> = self.alphabet().chars().filter(is_script_used).collect();
        let mut extra_letters = required_letters;
        extra_letters.retain(|letter| !keys.contains(letter));
        for rules in LANGUAGES.iter().filter(|rules| rules.is_script_default) {
            if extra_letters.iter().any(|&letter| rules.alphabet.contains(letter)) {
                keys.extend(self.compute_key(rules.alphabet).chars());
                extra_letters.retain(|letter| !keys.contains(letter));
            }
        }
        let covering_language =
            iter_fallback_rules().find(|rules| extra_letters.iter().all(|&letter| rules.alphabet.contains(letter)));
        if let Some(rules) = covering_language.filter(|_| !extra_letters.is_empty()) {
            keys.extend(self.compute_key(rules.alphabet).chars());
        }
        if extra_letters.iter().any(|letter| UNFOLDABLE_LETTERS.contains(letter)) {
            keys.extend(self.compute_key(&String::from_iter(UNFOLDABLE_LETTERS)).chars());
        }
        keys.extend(extra_letters);
        sort_cold_by(&mut keys, char::cmp);
        keys.dedup();
        keys
    }

    /// Sorts `letters` in the language's alphabetical order, with other characters last. Without a language, uses the
    /// alphabet that contains the most of `letters`.
    ///
    /// ```
    /// use bukva_core::words::Orthography;
    ///
    /// assert_eq!(Orthography::from_tag("es").sort_letters("noßñ"), "nñoß");
    /// ```
    pub fn sort_letters(self, letters: &str) -> String {
        let count_shared_letters =
            |alphabet: &&str| letters.chars().filter(|&letter| alphabet.contains(letter)).count();
        // `max_by_key` returns the last of equal values, and the earliest row should win.
        let detect_alphabet = || {
            iter_fallback_rules().rev().map(|rules| rules.alphabet).max_by_key(count_shared_letters).unwrap_or_default()
        };
        let alphabet = self.language.map_or_else(detect_alphabet, |rules| rules.alphabet);
        let mut letters: Vec<char> = letters.chars().collect();
        let get_sort_key = |letter: char| (alphabet.find(letter).unwrap_or(usize::MAX), to_base_char(letter), letter);
        sort_cold_by(&mut letters, |&a, &b| get_sort_key(a).cmp(&get_sort_key(b)));
        letters.into_iter().collect()
    }
}
