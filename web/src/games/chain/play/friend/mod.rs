//! A game with a friend on another device. Each link encodes the whole game, and each device stores its latest known
//! state.

mod games;
mod link;
mod link_import;
mod send;

use serde::{Deserialize, Serialize};

pub use self::games::FriendGames;
#[cfg(any(test, fuzzing))]
pub use self::link::GamePayload;
pub use self::link::{LINK_SETTING, MAX_SETTINGS_LENGTH};
pub use self::link_import::{LinkImport, LinkImportProps, Notice};
pub use self::send::{SENDER_NAME, SendLink, SendLinkProps};
use crate::platform::codec::{DecodeError, check_range, check_text};
use crate::platform::generate_seed;
use crate::platform::settings::Changes;
use crate::ui::prelude::*;

const MAX_NAME_LENGTH: usize = 30;

/// The local state of a game with a friend. The default describes a game started on this device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    /// The local player's index: 0 or 1.
    #[serde(rename = "own_seat")]
    pub local_index: usize,
    /// The friend's name from the latest link, which may be empty.
    pub name: String,
    #[serde(rename = "stage")]
    pub turn_status: TurnStatus,
}

impl Friend {
    pub fn validate(&self) -> Result<(), DecodeError> {
        check_range("own_seat", self.local_index, 0..=1)?;
        check_text("name", &self.name, MAX_NAME_LENGTH)
    }
}

/// The delivery status of the last turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TurnStatus {
    /// The last turn was the friend's, or no turn has been played.
    #[default]
    Received,
    /// The last turn was played locally and can still be undone.
    Unsent,
    Sent,
}

/// Parses the `friend` setting, which distinguishes games that have the same rules.
pub fn get_game_number(view: &View) -> Option<u32> {
    view.parse_setting("friend")
}

pub fn build_new_game_changes() -> Changes {
    vec![("players", None), ("friend", Some(generate_seed().to_string().into()))]
}

pub fn format_friend_name(lang: Lang, name: &str) -> AttrValue {
    if name.is_empty() { t!(lang, "chain-friend-unnamed") } else { name.to_owned().into() }
}
