//! Capitalisation and text direction for the letters of a word list.

use bukva_core::words::Orthography;
use yew::AttrValue;

use super::Lang;

/// The language and text direction of a word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ListFormat {
    language: Option<&'static str>,
    is_right_to_left: bool,
}

impl ListFormat {
    pub const DEFAULT: Self = Self { language: None, is_right_to_left: false };
}

impl Lang {
    /// Sets the word list's language to `tag`, keeping the UI language.
    pub fn with_list_language(mut self, tag: Option<&str>) -> Self {
        self.list_format.language = tag.and_then(|tag| Orthography::from_tag(tag).tag());
        self
    }

    pub fn with_right_to_left(mut self, is_right_to_left: bool) -> Self {
        self.list_format.is_right_to_left = is_right_to_left;
        self
    }

    /// The `lang` attribute for the list's words, which selects a screen reader's pronunciation.
    pub fn list_language(self) -> Option<&'static str> {
        self.list_format.language
    }

    /// The `dir` attribute for a row of the list's words or letters.
    pub fn get_list_direction(self) -> &'static str {
        if self.list_format.is_right_to_left { "rtl" } else { "ltr" }
    }

    pub fn get_orthography(self) -> Orthography {
        self.list_format.language.map(Orthography::from_tag).unwrap_or_default()
    }

    pub fn to_uppercase_letter(self, letter: char) -> AttrValue {
        String::from(self.get_orthography().to_uppercase_char(letter)).into()
    }

    pub fn to_uppercase(self, text: &str) -> String {
        self.get_orthography().to_uppercase(text)
    }

    /// Formats `letters` as a comma-separated uppercase list.
    pub fn format_letter_list(self, letters: &[char]) -> AttrValue {
        let letters: Vec<String> = letters.iter().map(char::to_string).collect();
        self.to_uppercase(&letters.join(", ")).into()
    }
}
