//! Vietnamese tone marks. They distinguish the entries of a list, but a vowel is one letter in all its tones.

use super::Orthography;

const TONE_COUNT: usize = 6;
/// Each vowel, followed by its five marked forms.
const VOWELS: &str = "aàảãáạăằẳẵắặâầẩẫấậeèẻẽéẹêềểễếệiìỉĩíịoòỏõóọôồổỗốộơờởỡớợuùủũúụưừửữứựyỳỷỹýỵ";

impl Orthography {
    /// Whether the language has tone marks.
    pub(crate) fn has_tones(self) -> bool {
        self.language.is_some_and(|rules| rules.has_tones)
    }

    /// Returns the same rules with keys that omit tone marks.
    pub(crate) fn without_tones(self) -> Self {
        Self { folds_tones: true, ..self }
    }

    /// Returns the lowercase `letter` without its tone mark. Other letters, and those of a language without tones, are
    /// unchanged.
    #[inline]
    pub(crate) fn remove_tone(self, letter: char) -> char {
        if letter.is_ascii() || !self.has_tones() {
            return letter;
        }
        let index = VOWELS.chars().position(|vowel| vowel == letter);
        index.and_then(|index| VOWELS.chars().nth(index - index % TONE_COUNT)).unwrap_or(letter)
    }
}
