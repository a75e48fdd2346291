//! Storage of a teacher's word sets.

use bukva_core::app::hangman::DEFAULT_LIVES;
use bukva_core::hangman::class::Line;
use bukva_core::words::ParseOptions;
use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, MAX_TAG_LENGTH, check_game_settings};
use crate::games::hangman::picture::Picture;
use crate::games::hangman::play::compute_checksum;
use crate::games::hangman::reading_migration::convert_set;
use crate::platform::codec::{DecodeError, Format, Migration, check_text};
use crate::platform::store::{Category, Collection, Record};
use crate::ui::parse_preview::{ParseState, is_edit, validate_parse_options};

/// A set is stored as it is typed, so these limits are far above those of a link.
const MAX_TYPED_TITLE_LENGTH: usize = 10_000;
const MAX_TEXT_LENGTH: usize = 1_000_000;

/// Keyed by id.
pub static SETS: Collection<WordSet> = Collection::new("class/sets", Category::Sets);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordSet {
    pub id: u32,
    pub title: String,
    /// The raw input text, so that invalid lines are preserved.
    pub text: String,
    #[serde(rename = "reading")]
    pub parse_options: ParseOptions,
    /// Whether the teacher has answered the question about ambiguities in `text`.
    pub is_confirmed: bool,
    /// A BCP 47 tag, or empty.
    pub language: String,
    /// Whether the teacher has stated that the words' language is none of the supported ones.
    #[serde(default)]
    pub has_unlisted_language: bool,
    pub picture: String,
    pub lives: u32,
    #[serde(default)]
    pub shows_articles: bool,
    /// The tag of the language of the pupil's screen, the projector and the worksheet, or empty for the device's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub screen_language: String,
}

impl WordSet {
    pub fn new(id: u32) -> Self {
        Self {
            id,
            title: String::new(),
            text: String::new(),
            parse_options: ParseOptions::default(),
            is_confirmed: false,
            language: String::new(),
            has_unlisted_language: false,
            picture: Picture::Balloons.to_slug().into(),
            lives: DEFAULT_LIVES,
            shows_articles: false,
            screen_language: String::new(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.title.trim().is_empty() && self.text.trim().is_empty()
    }

    pub fn get_parse_state(&self) -> ParseState {
        ParseState { options: self.parse_options.clone(), is_confirmed: self.is_confirmed }
    }

    pub fn set_parse_state(&mut self, state: ParseState) {
        (self.parse_options, self.is_confirmed) = (state.options, state.is_confirmed);
    }

    /// Resets the parse state, unless `text` is an edit of the current text.
    pub fn set_text(&mut self, text: &str) {
        if !is_edit(&self.text, text) {
            self.set_parse_state(ParseState::default());
        }
        self.text = text.into();
    }

    pub fn build_assignment(&self, lines: &[Line]) -> Assignment {
        let playable_lines = lines.iter().filter(|line| line.is_played());
        Assignment {
            id: self.id,
            title: self.title.trim().into(),
            language: self.language.clone(),
            picture: self.picture.clone(),
            lives: self.lives,
            shows_articles: self.shows_articles,
            words: playable_lines.map(|line| (line.word.clone(), line.clue.clone())).collect(),
        }
    }
}

impl Format for WordSet {
    const MIGRATIONS: &[Migration] = &[convert_set];

    fn validate(&self) -> Result<(), DecodeError> {
        check_text("title", &self.title, MAX_TYPED_TITLE_LENGTH)?;
        check_text("text", &self.text, MAX_TEXT_LENGTH)?;
        check_text("screen_language", &self.screen_language, MAX_TAG_LENGTH)?;
        validate_parse_options(&self.parse_options)?;
        check_game_settings(&self.language, &self.picture, self.lives)
    }
}

impl Record for WordSet {
    fn get_key(&self) -> String {
        self.id.to_string()
    }

    /// Keeps a version with different text under a new id.
    fn reconcile(&self, other: Self) -> Option<Self> {
        if self.is_blank() {
            return Some(other);
        }
        let id = compute_checksum(format!("{} {}", other.id, other.text).as_bytes());
        (!other.is_blank() && other.text != self.text).then_some(Self { id, ..other })
    }
}

#[cfg(test)]
mod tests {
    use bukva_core::hangman::class::read_lines;

    use super::*;
    use crate::platform::codec::decode_value;
    use crate::platform::store::Store;

    fn create_set(id: u32, text: &str) -> WordSet {
        WordSet { text: text.into(), ..WordSet::new(id) }
    }

    #[test]
    fn version_1_set_keeps_its_words_and_clues() {
        for (separator, swapped, text, expected_pairs) in [
            ("automatic", false, "Hello, world\nGood night, moon", &["Hello, world=", "Good night, moon="][..]),
            ("automatic", false, "word\nsea gull", &["word=", "sea gull="]),
            ("automatic", false, "Тише едешь — дальше будешь", &["Тише едешь — дальше будешь="]),
            ("automatic", false, "ёж — колючий\nуж — ползучий", &["ёж=колючий", "уж=ползучий"]),
            ("automatic", false, "cat: a pet\nox - it pulls\nowl", &["cat=a pet", "ox=it pulls", "owl="]),
            ("automatic", false, "Clue\tWord\na pet\tcat", &["cat=a pet"]),
            ("automatic", false, "1\tcat\ta pet\n2\tox\tit pulls", &["cat=a pet", "ox=it pulls"]),
            ("automatic", false, "hit the road: go\nhit the hay: sleep", &["hit the road=go", "hit the hay=sleep"]),
            ("automatic", true, "a pet: cat\nit pulls: ox", &["cat=a pet", "ox=it pulls"]),
            ("automatic", true, "a pet: cat\nowl", &["cat=a pet", "owl="]),
            ("automatic", true, "cat\nowl", &["cat=", "owl="]),
            ("tab", false, "Note: this\ta phrase\nox", &["Note: this=a phrase", "ox="]),
            ("colon", false, "a - b: a range\nox: it pulls", &["a — b=a range", "ox=it pulls"]),
            ("colon", false, "cat: a pet\nox\tit pulls", &["cat=a pet", "ox=it pulls"]),
            ("dash", false, "sea gull — a bird\nox - it pulls", &["sea gull=a bird", "ox=it pulls"]),
            ("comma", false, "cat,\"small, furry\"\nox,strong", &["cat=small, furry", "ox=strong"]),
            ("semicolon", true, "a pet;cat\nowl", &["cat=a pet", "owl="]),
        ] {
            let data = serde_json::json!({
                "id": 1, "title": "", "text": text, "reading": { "separator": separator, "swapped": swapped },
                "language": "", "picture": "flower", "lives": 6,
            });
            let set: WordSet = decode_value(1, data).unwrap();
            let (lines, _) = read_lines(&set.text, &set.parse_options).unwrap();
            let pairs: Vec<_> = lines.iter().map(|line| format!("{}={}", line.word, line.clue)).collect();
            assert_eq!(pairs, expected_pairs, "{separator} {text}");
            assert!(set.is_confirmed);
        }
    }

    #[test]
    fn merge_keeps_both_versions_of_conflicting_set() {
        let sets = Store::default().open(&SETS);
        for set in [create_set(1, "sol"), create_set(2, "mar"), create_set(3, "")] {
            sets.put(set);
        }
        let backup = [create_set(1, "sol"), create_set(2, "mar\npan"), create_set(3, "año"), create_set(1, "")];
        assert_eq!(backup.clone().map(|set| sets.merge(set)), [false, true, true, false]);
        let texts: Vec<_> = sets.list().iter().map(|set| set.text.clone()).collect();
        assert_eq!(texts, ["sol", "mar", "año", "mar\npan"]);
        assert_eq!(backup.map(|set| sets.merge(set)), [false; 4]);
    }
}
