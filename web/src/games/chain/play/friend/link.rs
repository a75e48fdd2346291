//! Encodes a game as a link payload.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::MAX_NAME_LENGTH;
use crate::games::chain::play::saves::{MAX_MOVE_COUNT, MAX_SAVE_LENGTH, MAX_TEXT_LENGTH};
use crate::platform::codec::{DecodeError, Format, check_range, check_text};

/// The setting that holds the payload.
pub const LINK_SETTING: &str = "game";

/// The settings can include a list, as `words`.
pub const MAX_SETTINGS_LENGTH: usize = 100_000;
/// The limit on each field of the save other than its turns, as JSON.
const MAX_SAVE_FIELD_LENGTH: usize = 10_000;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct GamePayload {
    /// The settings that identify the game, as a query string.
    pub settings: String,
    /// The sender's player index: 0 or 1.
    #[serde(rename = "seat")]
    pub sender_index: usize,
    /// The sender's name, which may be empty.
    pub name: String,
    /// The core's saved game.
    pub save: Value,
}

impl GamePayload {
    pub fn new(settings: &str, sender_index: usize, name: &str, save: &str) -> Self {
        Self {
            settings: settings.into(),
            sender_index,
            name: name.trim().chars().take(MAX_NAME_LENGTH).collect(),
            save: save.parse().unwrap_or_default(),
        }
    }
}

impl Format for GamePayload {
    /// Checks only sizes. The core checks the types and the moves when it replays the save.
    fn validate(&self) -> Result<(), DecodeError> {
        check_text("settings", &self.settings, MAX_SETTINGS_LENGTH)?;
        check_range("seat", self.sender_index, 0..=1)?;
        check_text("name", &self.name, MAX_NAME_LENGTH)?;
        let turns = self.save["turns"].as_array().ok_or(DecodeError::Corrupt)?;
        check_range("moves", turns.len(), 0..=MAX_MOVE_COUNT)?;
        for turn in turns {
            check_text("word", turn["word"].as_str().unwrap_or_default(), MAX_TEXT_LENGTH)?;
        }
        for (_, field) in self.save.as_object().into_iter().flatten().filter(|(name, _)| *name != "turns") {
            check_text("rules", &field.to_string(), MAX_SAVE_FIELD_LENGTH)?;
        }
        check_text("save", &self.save.to_string(), MAX_SAVE_LENGTH)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use bukva_core::Job;
    use bukva_core::chain::{GameOptions, IterateOptions, Rules, WordChain};
    use bukva_core::words::Dictionary;
    use serde_json::json;

    use super::*;
    use crate::platform::codec::{decode_link, encode_link};

    /// The characters reserved for the site's URL, the route and the other settings.
    const URL_OVERHEAD: usize = 150;

    #[test]
    fn link_with_100_rare_cities_is_under_2000_characters() {
        for list in ["ru-cities", "en-cities"] {
            let text =
                fs::read_to_string(format!("{}/../static/lists/{list}.tsv", env!("CARGO_MANIFEST_DIR"))).unwrap();
            let chain = WordChain::new(&Dictionary::from_list(&text).unwrap(), &Rules::default()).unwrap();
            let walk = chain.iterate(&IterateOptions::default()).unwrap().run();
            let words: Vec<_> = walk.words.iter().collect();
            let mut max_length = 0;
            for words in words.chunks_exact(100).take(20) {
                let initial_game = chain.new_game(&GameOptions::default()).unwrap().take_hint().unwrap();
                let game = words.iter().fold(initial_game, |game, word| game.play(word).unwrap());
                let save = serde_json::to_string(&game.save()).unwrap();
                let game_payload =
                    GamePayload::new(&format!("dictionary={list}&friend={}", u32::MAX), 1, "Александра", &save);
                assert_eq!(decode_link::<GamePayload>(&encode_link(&game_payload)).as_ref(), Ok(&game_payload));
                max_length = max_length.max(URL_OVERHEAD + encode_link(&game_payload).len());
            }
            println!("{list}: {max_length}");
            assert!((URL_OVERHEAD + 1..2_000).contains(&max_length), "{list}: {max_length}");
        }
    }

    #[test]
    fn decoding_names_the_field_that_exceeds_its_limit() {
        let find_invalid_field = |pointer: &str, value: Value| {
            let save = r#"{"options":{"players":["",""]},"turns":[{"word":"oak"}]}"#;
            let mut data = json!(GamePayload::new("friend=1", 1, &"я".repeat(500), save));
            *data.pointer_mut(pointer).unwrap() = value;
            match decode_link::<GamePayload>(&encode_link(&serde_json::from_value::<GamePayload>(data).unwrap())) {
                Ok(_) => None,
                Err(DecodeError::OutOfRange { field, .. }) => Some(field),
                Err(error) => panic!("{pointer}: {error:?}"),
            }
        };
        let padded_text = json!(format!("a{}", " ".repeat(1_000_000)));
        let repeat_turn = |word: &str, count| json!(vec![json!({ "word": word }); count]);
        for (pointer, value, expected) in [
            ("/save/turns", repeat_turn("Петропавловск-Камчатский", MAX_MOVE_COUNT), None),
            ("/save/turns", repeat_turn("oak", 30_000), Some("moves")),
            ("/save/turns", repeat_turn(&"a".repeat(200), MAX_MOVE_COUNT), Some("save")),
            ("/save/turns/0/word", padded_text.clone(), Some("word")),
            ("/save/options/players/0", padded_text.clone(), Some("rules")),
            ("/settings", padded_text.clone(), Some("settings")),
            ("/name", padded_text, Some("name")),
            ("/seat", json!(2), Some("seat")),
        ] {
            assert_eq!(find_invalid_field(pointer, value), expected, "{pointer}");
        }
    }
}
