//! The identifiers of a series and of its games.

use bukva_core::hangman::Host;
use bukva_protocol::Source;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::checksum::compute_checksum;
use crate::games::hangman::options::MAX_LIVES;
use crate::platform::codec::{DecodeError, check_range, check_text};
use crate::platform::days::{self, MAX_GAME_COUNT};

/// The limit of a list's identifier and of a topic.
pub const MAX_NAME_LENGTH: usize = 1000;

/// The settings that identify a series. `seed` is an explicit seed from a link or a widget attribute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SeriesKey {
    Hosted {
        host: Host,
        lives: u32,
        list: String,
        seed: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        topic: Option<String>,
    },
    Daily {
        list: String,
        day: i32,
    },
    Round {
        checksum: u32,
        lives: u32,
        list: String,
        seed: Option<u32>,
    },
}

/// The common prefix of the record keys of hosted series.
pub const HOSTED_PREFIX: &str = "hosted/";

/// Returns the common prefix of the record keys of the daily series on `list`.
pub fn build_daily_prefix(list: &str) -> String {
    format!("daily/{}/", json!(list))
}

impl SeriesKey {
    /// Returns the series' record key, which is a prefix of its results' keys and of no other series' key.
    pub fn to_record_key(&self) -> String {
        match self {
            Self::Hosted { host, lives, list, seed, topic } => {
                format!("{HOSTED_PREFIX}{}/", json!([host, lives, list, seed, topic]))
            }
            Self::Daily { list, day } => format!("{}{day}/", build_daily_prefix(list)),
            Self::Round { checksum, lives, list, seed } => format!("round/{}/", json!([checksum, lives, list, seed])),
        }
    }

    pub fn validate(&self) -> Result<(), DecodeError> {
        let (Self::Hosted { list, .. } | Self::Daily { list, .. } | Self::Round { list, .. }) = self;
        check_text("list", list, MAX_NAME_LENGTH)?;
        if let Self::Hosted { topic: Some(topic), .. } = self {
            check_text("topic", topic, MAX_NAME_LENGTH)?;
        }
        match *self {
            Self::Hosted { lives, .. } | Self::Round { lives, .. } => check_range("lives", lives, 1..=MAX_LIVES),
            Self::Daily { day, .. } => days::check_day(day),
        }
    }
}

/// Returns the identifier of `source` in a `SeriesKey`. Inline text and URLs are hashed to keep the key short.
pub fn get_list_id(source: &Source) -> String {
    match source {
        Source::Bundled(name) | Source::Stored(name) => name.clone(),
        Source::Text(text) | Source::Pasted(text, _) | Source::Url(text) | Source::LinkWords(text) => {
            compute_checksum(text.as_bytes()).to_string()
        }
        Source::InLanguage(words, tag) => format!("{} {tag}", get_list_id(words)),
    }
}

/// Identifies a game within its series. The only game of a daily series has the default id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameId {
    /// Distinct for each attempt at a round.
    pub seed: u32,
    /// The zero-based index among the games with this `seed`.
    #[serde(rename = "place")]
    pub index: usize,
}

impl GameId {
    pub fn validate(self) -> Result<(), DecodeError> {
        check_range("place", self.index, 0..=MAX_GAME_COUNT as usize)
    }
}
