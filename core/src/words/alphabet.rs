//! Script detection, and the alphabet of a dictionary.

use serde::{Deserialize, Serialize};

use super::is_letter;

/// A writing system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Script {
    /// Latin, with or without diacritics.
    Latin,
    /// Cyrillic.
    Cyrillic,
    /// Hiragana and katakana.
    Kana,
    /// Greek.
    Greek,
    /// Any other script, or a non-letter character.
    Other,
}

impl Script {
    /// Returns the script of `c`, by Unicode block.
    pub fn from_char(c: char) -> Self {
        match c {
            '×' | '÷' => Self::Other,
            'a'..='z' | 'A'..='Z' | '\u{c0}'..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => Self::Latin,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            '\u{3041}'..='\u{30fa}' | '\u{30fc}'..='\u{30ff}' => Self::Kana,
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Self::Greek,
            _ => Self::Other,
        }
    }
}

const NO_INDEX: u32 = u32::MAX;

/// The distinct letters of a dictionary's keys, indexed in code-point order.
#[derive(Clone, Debug)]
pub struct Alphabet {
    letters: Vec<char>,
    /// Maps a code point to its index in `letters`, or to `NO_INDEX`.
    indexes: Vec<u32>,
    script: Script,
}

impl Alphabet {
    pub(super) fn from_keys<'a>(keys: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = vec![0_usize; 0x500];
        keys.for_each(|key| count_characters(key, &mut counts));
        let letters: Vec<char> = ('\0'..=char::MAX)
            .take_while(|&c| (c as usize) < counts.len())
            .filter(|&c| counts[c as usize] > 0 && is_letter(c))
            .collect();
        let mut indexes = vec![NO_INDEX; counts.len()];
        for (index, &letter) in (0..).zip(&letters) {
            indexes[letter as usize] = index;
        }
        let count_letters = |script: &Script| -> usize {
            letters.iter().filter(|&&c| Script::from_char(c) == *script).map(|&c| counts[c as usize]).sum()
        };
        // `max_by_key` returns the last of equal values, so a list with no letters is `Other`.
        let scripts = [Script::Greek, Script::Kana, Script::Cyrillic, Script::Latin, Script::Other];
        let script = scripts.into_iter().max_by_key(count_letters).unwrap_or(Script::Other);
        Self { letters, indexes, script }
    }

    /// The letters, in code-point order.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// Returns the index of `letter` in [`letters`](Self::letters), or `None` if it is absent.
    #[inline]
    pub fn find_letter_index(&self, letter: char) -> Option<usize> {
        self.indexes.get(letter as usize).filter(|&&index| index != NO_INDEX).map(|&index| index as usize)
    }

    /// The script with the most letter occurrences in the dictionary.
    pub fn script(&self) -> Script {
        self.script
    }
}

#[inline(never)]
fn count_characters(key: &str, counts: &mut Vec<usize>) {
    for c in key.chars() {
        if c as usize >= counts.len() {
            counts.resize(c as usize + 1, 0);
        }
        counts[c as usize] += 1;
    }
}
