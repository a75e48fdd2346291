//! House rules: the entry filters, and the first and last letter of each entry.

use serde::{Deserialize, Serialize};

use super::{hangul, kana};
use crate::words::{Dictionary, EntryFilter, Orthography, Script, is_combining_mark, is_letter};

/// The interpretation of a final ー in shiritori.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LongMark {
    /// The mark is skipped: コーヒー ends on ひ.
    #[default]
    Skip,
    /// The mark counts as its vowel: コーヒー ends on い.
    Vowel,
}

/// The house rules that determine the letter graph.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rules {
    /// The letters to skip at the end of a word. The default depends on the list's language, or is ъыь for other
    /// Cyrillic lists.
    pub skip: Option<String>,
    /// Whether й is read as и.
    pub merge_short_i: bool,
    /// Whether a word that ends on й may also be answered on и, but not the reverse. False by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub i_after_short_i: Option<bool>,
    /// Whether a Korean syllable may also be answered by its word-initial form, as 력 by 역. True by default for a list
    /// in the language `ko`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub initial_sound: Option<bool>,
    /// Whether the rules of shiritori apply. True by default for a kana list.
    pub shiritori: Option<bool>,
    /// The interpretation of a final ー in shiritori. It is skipped by default.
    pub long_mark: LongMark,
    /// Whether voiced and unvoiced kana match in shiritori, as し and じ.
    pub merge_voiced: bool,
    /// ISO 3166-1 alpha-2 codes of the countries in play; all if empty.
    pub countries: Vec<String>,
    /// The minimum population of a playable place.
    pub min_population: u32,
}

setters!(Rules {
    with_skip(skip: some_into String),
    with_merge_short_i(merge_short_i: bool),
    with_i_after_short_i(i_after_short_i: some bool),
    with_initial_sound(initial_sound: some bool),
    with_shiritori(shiritori: some bool),
    with_long_mark(long_mark: LongMark),
    with_merge_voiced(merge_voiced: bool),
    with_countries(countries: items String),
    with_min_population(min_population: u32),
});

impl Rules {
    /// Resolves every default, so that a saved game is unaffected by later changes to the defaults.
    pub(super) fn with_defaults(&self, dictionary: &Dictionary) -> Self {
        let script = dictionary.alphabet().script();
        let default_skip = dictionary.orthography().get_skipped_endings(script);
        let mut skip = String::new();
        for letter in dictionary.compute_key(self.skip.as_deref().unwrap_or(default_skip)).chars() {
            if is_letter(letter) && !skip.contains(letter) {
                skip.push(letter);
            }
        }
        Self {
            skip: Some(skip),
            i_after_short_i: Some(self.i_after_short_i == Some(true)),
            initial_sound: Some(self.initial_sound.unwrap_or(Self::has_default_initial_sound(dictionary))),
            shiritori: Some(self.shiritori.unwrap_or(script == Script::Kana)),
            ..self.clone()
        }
    }

    /// Whether the initial-sound rule applies to `dictionary` by default.
    pub(crate) fn has_default_initial_sound(dictionary: &Dictionary) -> bool {
        dictionary.language().and_then(|tag| tag.split('-').next()).is_some_and(|tag| tag.eq_ignore_ascii_case("ko"))
    }

    /// The letters that are skipped by default in `dictionary`. Empty if the default rules leave no playable entry.
    pub(crate) fn get_default_skip(dictionary: &Dictionary) -> String {
        let rules = Self::default().with_defaults(dictionary);
        let letter_rules = LetterRules::new(&rules, dictionary.orthography());
        let is_playable =
            |key: &str| letter_rules.get_first_letter(key).and(letter_rules.get_last_letter(key)).is_some();
        rules.skip.filter(|_| dictionary.entries().any(|entry| is_playable(entry.key()))).unwrap_or_default()
    }

    pub(super) fn filter_dictionary(&self, dictionary: &Dictionary) -> Dictionary {
        let countries = self.countries.clone();
        dictionary.select(&EntryFilter { countries, min_population: self.min_population, topic: None })
    }
}

/// Extracts the first and last letters of keys, under [`Rules`] with resolved defaults.
pub(super) struct LetterRules {
    orthography: Orthography,
    skipped_letters: Vec<char>,
    merge_short_i: bool,
    i_after_short_i: bool,
    initial_sound: bool,
    shiritori: bool,
    long_mark: LongMark,
    merge_voiced: bool,
}

impl LetterRules {
    pub fn new(rules: &Rules, orthography: Orthography) -> Self {
        Self {
            orthography,
            skipped_letters: rules.skip.iter().flat_map(|skip| skip.chars()).collect(),
            merge_short_i: rules.merge_short_i,
            i_after_short_i: rules.i_after_short_i == Some(true),
            initial_sound: rules.initial_sound == Some(true),
            shiritori: rules.shiritori == Some(true),
            long_mark: rules.long_mark,
            merge_voiced: rules.merge_voiced,
        }
    }

    /// The letter that `character` counts as; `None` if it is skipped.
    #[inline]
    fn normalise_letter(&self, character: char) -> Option<char> {
        // A vowel sign of an Indic script is a letter, but no word starts with one.
        if !is_letter(character) || (character > 'я' && is_combining_mark(character)) {
            return None;
        }
        let letter = match character {
            'й' if self.merge_short_i => 'и',
            kana::LONG_MARK if self.shiritori => return None,
            _ if self.shiritori && self.merge_voiced => kana::remove_voicing(kana::normalise_kana(character)),
            _ if self.shiritori => kana::normalise_kana(character),
            _ => self.orthography.remove_tone(character),
        };
        (!self.skipped_letters.iter().any(|&skipped_letter| skipped_letter == character || skipped_letter == letter))
            .then_some(letter)
    }

    /// The first letter of `key`; `None` if it is skipped or fatal, or follows a digit.
    #[inline]
    pub fn get_first_letter(&self, key: &str) -> Option<char> {
        let character = key.chars().find(|&character| is_letter(character) || character.is_numeric())?;
        self.normalise_letter(self.orthography.expand_boundary_letter(character).map_or(character, |pair| pair[0]))
            .filter(|&letter| !self.is_fatal(letter))
    }

    /// The last playable letter of `key`; `None` if `key` ends with a digit.
    #[inline]
    pub fn get_last_letter(&self, key: &str) -> Option<char> {
        // Fast path: most keys end on a playable letter that is not a ligature.
        let plain_letter = key
            .chars()
            .next_back()
            .filter(|&character| self.orthography.expand_boundary_letter(character).is_none())
            .and_then(|character| self.normalise_letter(character));
        plain_letter.or_else(|| {
            let last_character = key.chars().rfind(|&character| is_letter(character) || character.is_numeric());
            self.iter_letters_reversed(key).next().filter(|_| last_character.is_some_and(is_letter))
        })
    }

    /// The playable letters of `key`, from last to first.
    pub fn iter_letters_reversed(&self, key: &str) -> impl Iterator<Item = char> {
        let mut precedes_long_mark = false;
        key.chars()
            .rev()
            .flat_map(|character| {
                self.orthography
                    .expand_boundary_letter(character)
                    .map_or([Some(character), None], |[first, second]| [Some(second), Some(first)])
            })
            .flatten()
            .filter_map(move |character| {
                let is_long_vowel = precedes_long_mark && self.shiritori && self.long_mark == LongMark::Vowel;
                precedes_long_mark = character == kana::LONG_MARK;
                self.normalise_letter(if is_long_vowel { kana::get_vowel(character) } else { character })
            })
    }

    /// The other first letter that answers the last letter `letter`, if any. An alternate has no alternate of its own.
    pub fn get_alternate(&self, letter: char) -> Option<char> {
        let alternate = match letter {
            'й' if self.i_after_short_i => 'и',
            _ if self.initial_sound => hangul::apply_initial_sound_rule(letter)?,
            _ => return None,
        };
        self.normalise_letter(alternate)
    }

    /// The first letters that answer the last letter `letter`, itself first.
    pub fn iter_answering_letters(&self, letter: char) -> impl Iterator<Item = char> {
        std::iter::once(letter).chain(self.get_alternate(letter))
    }

    /// Whether `key` may follow a word that ends on `letter`.
    pub fn is_answer(&self, key: &str, letter: char) -> bool {
        self.get_first_letter(key).is_some_and(|first| first == letter || Some(first) == self.get_alternate(letter))
    }

    /// Whether a word that ends on `letter` loses the game.
    #[inline]
    pub fn is_fatal(&self, letter: char) -> bool {
        self.shiritori && letter == kana::FATAL_KANA
    }
}
