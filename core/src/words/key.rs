//! Character folding from display forms to keys.

use serde::{Deserialize, Serialize};

use super::Script;
use super::orthography::to_base_form;
use super::unicode::{is_combining_mark, to_base_char, to_lowercase_char};

/// Whether `c` is a letter or a combining mark, as opposed to a separator or a digit.
#[inline]
pub fn is_letter(c: char) -> bool {
    match c {
        'a'..='z' | 'A'..='Z' | 'А'..='я' => true,
        // The emoji presentation selector and the keycap are combining marks.
        '\0'..='\x7f' | '\u{fe0f}' | '\u{20e3}' => false,
        _ => c.is_alphabetic() || is_combining_mark(c),
    }
}

/// Whether `text` starts or ends with a digit, ignoring punctuation.
#[inline]
pub(crate) fn has_boundary_digit(text: &str) -> bool {
    let is_letter_or_digit = |&c: &char| is_letter(c) || c.is_numeric();
    [text.chars().find(is_letter_or_digit), text.chars().rfind(is_letter_or_digit)]
        .into_iter()
        .any(|boundary| boundary.is_some_and(|c| !is_letter(c)))
}

/// Whether keys keep the diacritics of Latin letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Marks {
    /// Diacritics are removed: ü equals u.
    #[default]
    Fold,
    /// Diacritics are kept: ü and u are distinct letters.
    Keep,
}

impl Marks {
    /// Returns the key character of `c` in a list without a language.
    #[inline]
    pub(crate) fn fold_letter(self, c: char) -> char {
        let letter = self.fold_case_and_latin_marks(c);
        match letter {
            '\0'..='\u{36f}' | 'а'..='я' => letter,
            _ if Script::from_char(letter) == Script::Greek => to_base_char(letter),
            _ => to_base_form(letter),
        }
    }

    /// Maps `c` to lower case or hiragana, ё to е and ς to σ, and removes Latin marks unless they are kept.
    #[inline]
    pub(super) fn fold_case_and_latin_marks(self, c: char) -> char {
        match c {
            '\0'..='\x7f' => c.to_ascii_lowercase(),
            'а'..='я' | 'ぁ'..='ゖ' => c,
            'А'..='Я' => offset_code_point(c, 0x20),
            'ё' | 'Ё' => 'е',
            'ァ'..='ヶ' | 'ヽ' | 'ヾ' => offset_code_point(c, -0x60),
            'ς' => 'σ',
            _ => {
                let lowercase = to_lowercase_char(c);
                if self == Self::Fold && Script::from_char(lowercase) == Script::Latin {
                    strip_diacritics(lowercase)
                } else {
                    lowercase
                }
            }
        }
    }
}

fn offset_code_point(c: char, offset: i32) -> char {
    char::from_u32(u32::from(c).wrapping_add_signed(offset)).unwrap_or(c)
}

fn strip_diacritics(lowercase: char) -> char {
    match to_base_char(lowercase) {
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'đ' | 'ð' => 'd',
        'ħ' => 'h',
        'ə' | 'ǝ' => 'e',
        other => other,
    }
}

/// Returns the two-letter ASCII spelling of `letter`, if it has one.
pub(super) fn expand_letter(letter: char) -> Option<[char; 2]> {
    match letter {
        'ß' => Some(['s', 's']),
        'æ' => Some(['a', 'e']),
        'œ' => Some(['o', 'e']),
        'þ' => Some(['t', 'h']),
        _ => None,
    }
}

/// Returns `key` in the form used for loose matching: without separators, and with ß, æ, œ and þ expanded.
pub(crate) fn to_loose_key(key: &str) -> impl Iterator<Item = char> {
    key.chars()
        .filter(|&c| is_letter(c) || c.is_numeric())
        .flat_map(|c| expand_letter(c).map_or([Some(c), None], |pair| pair.map(Some)))
        .flatten()
}
