//! A word set encoded in a link for pupils. Compression obfuscates the words, but is not encryption.

use bukva_core::app::words::MAX_ENTRY_LENGTH;
use bukva_core::hangman::class::MAX_WORDS;
use serde::{Deserialize, Serialize};

use crate::games::hangman::options::MAX_LIVES;
use crate::platform::codec::{DecodeError, Format, check_invariant, check_range, check_text, decode_link};
use crate::ui::prelude::*;

pub const SETTING_NAME: &str = "set";
pub const MAX_TITLE_LENGTH: usize = 100;
/// The limit of a language tag or a picture's slug.
pub const MAX_TAG_LENGTH: usize = 35;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// The id of the word set, which each `PupilResult` refers to.
    pub id: u32,
    pub title: String,
    /// A BCP 47 tag, or empty.
    pub language: String,
    pub picture: String,
    pub lives: u32,
    /// Whether the leading article of a word is shown from the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_articles: bool,
    /// Pairs of word and clue. A clue may be empty.
    pub words: Vec<(String, String)>,
}

impl Assignment {
    /// `screen_language` is a tag, or empty for the language of the pupil's device.
    pub fn build_link(&self, view: &View, screen_language: &str) -> String {
        let tag = (!screen_language.is_empty()).then(|| screen_language.to_owned().into());
        let settings = super::build_payload_settings(SETTING_NAME, self).with_value(ui::CLASS_LANGUAGE_SETTING, tag);
        view.build_share_link(super::PUPIL_PAGE, &settings)
    }

    pub fn list_words(&self) -> Vec<&str> {
        self.words.iter().map(|(word, _)| word.as_str()).collect()
    }
}

impl Format for Assignment {
    fn validate(&self) -> Result<(), DecodeError> {
        check_text("title", &self.title, MAX_TITLE_LENGTH)?;
        check_game_settings(&self.language, &self.picture, self.lives)?;
        check_range("words", self.words.len(), 1..=MAX_WORDS)?;
        self.words.iter().try_for_each(|(word, clue)| {
            check_text("word", word, MAX_ENTRY_LENGTH)?;
            check_text("clue", clue, MAX_ENTRY_LENGTH)?;
            check_invariant(word.contains(char::is_alphabetic))
        })
    }
}

/// Decodes the set in the settings of `view`, if there is one.
#[hook]
pub fn use_assignment(view: &View) -> Rc<Option<Result<Assignment, DecodeError>>> {
    use_memo(view.get(SETTING_NAME), |payload| payload.as_deref().map(decode_link))
}

pub fn check_game_settings(language: &str, picture: &str, lives: u32) -> Result<(), DecodeError> {
    check_text("language", language, MAX_TAG_LENGTH)?;
    check_text("picture", picture, MAX_TAG_LENGTH)?;
    check_range("lives", lives, 1..=MAX_LIVES)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::platform::codec::encode_link;

    pub fn create_assignment() -> Assignment {
        let words = vec![("niño".into(), "=1+1".into()), ("cat".into(), String::new())];
        Assignment {
            id: 7,
            title: "<b>".into(),
            language: "es".into(),
            picture: "flower".into(),
            lives: 6,
            shows_articles: true,
            words,
        }
    }

    /// Returns the field that `result` reports as out of range.
    pub fn get_refused_field<T>(result: Result<T, DecodeError>) -> Option<&'static str> {
        if let Err(DecodeError::OutOfRange { field, .. }) = result { Some(field) } else { None }
    }

    #[test]
    fn link_is_refused_if_any_field_exceeds_its_limit() {
        let decode_assignment = |assignment| decode_link::<Assignment>(&encode_link::<Assignment>(&assignment));
        assert_eq!(decode_assignment(create_assignment()), Ok(create_assignment()));
        let padded_text = format!("a{}", " ".repeat(1000));
        let with_words = |words| Assignment { words, ..create_assignment() };
        for (field, invalid_assignment) in [
            ("lives", Assignment { lives: 0, ..create_assignment() }),
            ("lives", Assignment { lives: MAX_LIVES + 1, ..create_assignment() }),
            ("title", Assignment { title: padded_text.clone(), ..create_assignment() }),
            ("language", Assignment { language: padded_text.clone(), ..create_assignment() }),
            ("picture", Assignment { picture: padded_text.clone(), ..create_assignment() }),
            ("words", with_words(Vec::new())),
            ("words", with_words(vec![("a".into(), String::new()); MAX_WORDS + 1])),
            ("word", with_words(vec![(padded_text.clone(), String::new())])),
            ("clue", with_words(vec![("a".into(), padded_text)])),
        ] {
            assert_eq!(get_refused_field(decode_assignment(invalid_assignment)), Some(field));
        }
        assert_eq!(decode_assignment(with_words(vec![("42".into(), String::new())])), Err(DecodeError::Corrupt));
    }
}
