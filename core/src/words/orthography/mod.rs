//! Script-specific and language-specific rules for letters.

mod articles;
mod detection;
mod keyboard;
mod languages;
mod scripts;
mod tones;

pub(crate) use self::articles::is_article;
use self::languages::{LANGUAGES, LanguageRules};
pub use self::scripts::is_right_to_left;
use self::scripts::is_uncomposed_greek_accent;
pub(crate) use self::scripts::{COMMAS, HALF_SPACE, decompose_ligatures, is_optional_mark, to_base_form};
use super::compatibility_forms::is_presentation_form;
use super::key::{expand_letter, to_loose_key};
use super::key_migration::{KeyVersion, to_v1_key};
use super::unicode::get_nfkc_form;
use super::{ListProperties, Marks, Script, is_letter, normalize_text, to_lowercase_char, to_uppercase_char};

/// The rules for folding, matching, sorting and capitalising the letters of a list. The default applies to a list
/// without a language.
///
/// ```
/// use bukva_core::words::Orthography;
///
/// assert_eq!(Orthography::default().compute_key("Añejó"), "anejo");
/// assert_eq!(Orthography::from_tag("es-MX").compute_key("Añejó"), "añejo");
/// assert_eq!(Orthography::from_tag("tr").to_uppercase("izmirli kız"), "İZMİRLİ KIZ");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orthography {
    language: Option<&'static LanguageRules>,
    marks: Marks,
    key_version: KeyVersion,
    folds_tones: bool,
}

impl Orthography {
    /// Returns the rules for the BCP 47 `tag`, or the default for an unsupported language.
    pub fn from_tag(tag: &str) -> Self {
        let primary_subtag = tag.trim().split(['-', '_']).next().unwrap_or_default();
        let has_tag = |rules: &&LanguageRules| {
            rules.tags.iter().any(|language_tag| language_tag.eq_ignore_ascii_case(primary_subtag))
        };
        Self { language: LANGUAGES.iter().find(has_tag), ..Self::default() }
    }

    /// Iterates over the rules of every supported language.
    pub fn iter_languages() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(|rules| Self { language: Some(rules), ..Self::default() })
    }

    pub(super) fn from_properties(properties: &ListProperties) -> Self {
        Self { marks: properties.marks, ..Self::from_tag(properties.language.as_deref().unwrap_or_default()) }
    }

    pub(super) fn without_language(marks: Marks, key_version: KeyVersion) -> Self {
        Self { marks, key_version, ..Self::default() }
    }

    /// The first version of the key rules that has the language's row; `None` for the default.
    pub(super) fn get_language_key_version(self) -> Option<u32> {
        self.language.map(|rules| rules.key_version)
    }

    /// The language's tag; `None` for the default.
    pub fn tag(self) -> Option<&'static str> {
        self.language.map(|rules| rules.tags[0])
    }

    /// The language's key letters, without tone marks, in alphabetical order; empty for the default.
    pub fn alphabet(self) -> &'static str {
        self.language.map_or("", |rules| rules.alphabet)
    }

    /// Computes the key of `text`, which may be unnormalised user input.
    pub fn compute_key(self, text: &str) -> String {
        let mut key = String::with_capacity(text.len());
        normalize_text(text).chars().for_each(|c| self.push_key(c, &mut key));
        key
    }

    /// Appends the key form of `c` to `key`: usually one character, sometimes zero or several.
    #[inline]
    pub(super) fn push_key(self, c: char, key: &mut String) {
        match c {
            'I' => key.push(self.to_lowercase_char(c)),
            '\0'..='\x7f' | 'А'..='я' | 'ぁ'..='ヶ' => key.push(self.marks.fold_letter(c)),
            _ => self.push_key_slow_path(c, key),
        }
    }

    fn push_key_slow_path(self, c: char, key: &mut String) {
        if self.key_version == KeyVersion::V1 {
            key.push(to_v1_key(c, self.marks));
        } else if is_presentation_form(c) {
            // Some characters in these ranges have no decomposition, so recursing on the components would not
            // terminate.
            get_nfkc_form(c).chars().for_each(|component| self.push_letter(component, key));
        } else {
            self.push_letter(c, key);
        }
    }

    fn push_letter(self, c: char, key: &mut String) {
        if is_optional_mark(c) || is_uncomposed_greek_accent(c, key) {
            return;
        }
        let lowercase = self.to_lowercase_char(c);
        let toneless_letter = self.remove_tone(lowercase);
        match self.language.and_then(|rules| rules.equivalents.iter().find(|equivalent| equivalent.0 == lowercase)) {
            Some((_, letters)) => key.push_str(letters),
            None if self.alphabet().contains(toneless_letter) => {
                key.push(if self.folds_tones { toneless_letter } else { lowercase })
            }
            None => key.push(self.marks.fold_letter(lowercase)),
        }
    }

    /// Splits the display form `word` into one cell per key character. An optional diacritic stays with its base
    /// letter, and a ligature is decomposed.
    ///
    /// ```
    /// use bukva_core::words::Orthography;
    ///
    /// assert_eq!(Orthography::from_tag("fr").split_cells("Œuf"), ["O", "e", "u", "f"]);
    /// assert_eq!(Orthography::default().split_cells("דָג"), ["דָ", "ג"]);
    /// ```
    pub fn split_cells(self, word: &str) -> Vec<String> {
        let mut cells: Vec<String> = Vec::new();
        let mut key = String::new();
        for c in word.chars() {
            let key_offset = key.len();
            self.push_key(c, &mut key);
            let letters = &key[key_offset..];
            match letters.chars().count() {
                0 => {
                    if let Some(cell) = cells.last_mut() {
                        cell.push(c);
                    }
                }
                1 => cells.push(c.into()),
                _ if is_presentation_form(c) => {
                    cells.extend(
                        get_nfkc_form(c).chars().filter(|&component| !is_optional_mark(component)).map(String::from),
                    );
                }
                _ => {
                    let is_uppercase = |position| position == 0 && c.is_uppercase();
                    let restore_case = |(position, letter)| {
                        if is_uppercase(position) { self.to_uppercase_char(letter) } else { letter }
                    };
                    cells.extend(letters.chars().enumerate().map(restore_case).map(String::from));
                }
            }
        }
        cells
    }

    /// Returns the uppercase of `letter`, or `letter` if the uppercase has several characters, as for ß.
    pub fn to_uppercase_char(self, letter: char) -> char {
        self.get_case_overrides()
            .iter()
            .find(|pair| pair.0 == letter)
            .map_or_else(|| to_uppercase_char(letter), |pair| pair.1)
    }

    /// Converts `text` to uppercase, preserving its character count.
    pub fn to_uppercase(self, text: &str) -> String {
        text.chars().map(|c| self.to_uppercase_char(c)).collect()
    }

    /// Converts `text` to lowercase, keeping diacritics and decomposing typographic ligatures.
    pub fn to_lowercase(self, text: &str) -> String {
        let mut lowercase = String::with_capacity(text.len());
        lowercase.extend(decompose_ligatures(text).chars().map(|c| self.to_lowercase_char(c)));
        lowercase
    }

    /// Returns the lowercase of `c`, keeping diacritics.
    pub(crate) fn to_lowercase_char(self, c: char) -> char {
        self.get_case_overrides().iter().find(|pair| pair.1 == c).map_or_else(|| to_lowercase_char(c), |pair| pair.0)
    }

    fn get_case_overrides(self) -> &'static [(char, char)] {
        self.language.map_or(&[], |rules| rules.case_overrides)
    }

    /// Two letters that are capitalised together, as in IJmuiden.
    pub(crate) fn digraph(self) -> Option<[char; 2]> {
        self.language?.digraph
    }

    /// Returns the two-letter spelling of `letter` that is accepted in whole-word input, if any.
    pub(crate) fn expand_letter(self, letter: char) -> Option<[char; 2]> {
        let language_expansion = self.language.and_then(|rules| rules.expansions.iter().find(|pair| pair.0 == letter));
        language_expansion.map(|pair| pair.1).or_else(|| expand_letter(letter))
    }

    /// Returns `key` in the form used for loose matching: without separators, and with every expandable letter
    /// expanded.
    pub(crate) fn to_loose_key(self, key: &str) -> impl Iterator<Item = char> {
        to_loose_key(key)
            .flat_map(move |c| self.expand_letter(c).map_or([Some(c), None], |pair| pair.map(Some)))
            .flatten()
    }

    /// Whether two keys have the same [loose form](Self::to_loose_key).
    #[inline(never)]
    pub(super) fn is_loose_match(self, left_key: &str, right_key: &str) -> bool {
        self.to_loose_key(left_key).eq(self.to_loose_key(right_key))
    }

    /// Whether the letters of `guess` equal those of `key`, each either literally or as its two-letter expansion.
    pub(crate) fn is_spelling_of(self, guess: &str, key: &str) -> bool {
        let mut guess_letters = guess.chars().filter(|&c| is_letter(c));
        let consume_letter = |letter: char| match guess_letters.next() {
            Some(first) if first == letter => true,
            Some(first) => {
                self.expand_letter(letter).is_some_and(|pair| pair[0] == first && guess_letters.next() == Some(pair[1]))
            }
            None => false,
        };
        key.chars().filter(|&c| is_letter(c)).all(consume_letter) && guess_letters.next().is_none()
    }

    /// Returns the expansion of `letter` at the start or end of a word in word chain. A letter of the alphabet is not
    /// expanded, unless it has no uppercase and therefore starts no word.
    #[inline]
    pub(crate) fn expand_boundary_letter(self, letter: char) -> Option<[char; 2]> {
        expand_letter(letter).filter(|_| !self.alphabet().contains(letter) || to_uppercase_char(letter) == letter)
    }

    /// Returns the final letters that word chain skips by default in a list in `list_script`.
    pub(crate) fn get_skipped_endings(self, list_script: Script) -> &'static str {
        let script_defaults = LANGUAGES.iter().filter(|rules| rules.is_script_default);
        self.language
            .into_iter()
            .chain(script_defaults)
            .find(|rules| rules.detect_script() == list_script)
            .map_or("", |rules| rules.skipped_endings)
    }
}

impl LanguageRules {
    fn detect_script(&self) -> Script {
        self.alphabet.chars().next().map_or(Script::Other, Script::from_char)
    }
}

/// Whether `word` abbreviates a settlement type in any language, like “г” in “г. Орёл”.
pub(super) fn is_settlement_prefix(word: &str) -> bool {
    LANGUAGES.iter().any(|rules| rules.settlement_prefixes.contains(&word))
}

/// Normalises a BCP 47 `tag` for storage. Returns `None` if it is malformed.
pub(super) fn normalize_language_tag(tag: &str) -> Option<String> {
    const MAX_TAG_LENGTH: usize = 35;
    let tag = tag.trim().replace('_', "-");
    let is_valid =
        (2..=MAX_TAG_LENGTH).contains(&tag.len()) && tag.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    is_valid.then_some(tag)
}
