//! Maps player indices to local players and opponents, and formats the messages that depend on them.

use bukva_core::chain::{Exit, State};

use super::friend::{self, Friend};
use super::levels::LevelInfo;
use super::saves::GameOutcome;
use crate::games::chain::entry_kind::EntryKind;
use crate::games::chain::letters::format_answering_letters;
use crate::ui::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Opponent {
    /// The computer, with its player index.
    Computer(usize),
    Friend(Friend),
    /// All players are local.
    LocalPlayers,
}

#[derive(Clone, PartialEq)]
pub struct Participants {
    pub lang: Lang,
    pub entry_kind: EntryKind,
    pub opponent: Opponent,
}

impl Participants {
    /// `stored_friend` is the stored game's friend state, if any.
    pub fn new(lang: Lang, entry_kind: EntryKind, view: &View, stored_friend: Option<Friend>) -> Self {
        let opponent = if friend::get_game_number(view).is_some() {
            Opponent::Friend(stored_friend.unwrap_or_default())
        } else if view.get_list("players").is_empty() {
            Opponent::Computer(usize::from(view.get_or("first", "") != "computer"))
        } else {
            Opponent::LocalPlayers
        };
        Self { lang, entry_kind, opponent }
    }

    /// Returns the index of the only local player, or `None` if there are several.
    pub fn get_local_index(&self) -> Option<usize> {
        match &self.opponent {
            Opponent::Computer(computer_index) => Some(1 - computer_index),
            Opponent::Friend(friend) => Some(friend.local_index),
            Opponent::LocalPlayers => None,
        }
    }

    pub fn get_friend(&self) -> Option<&Friend> {
        if let Opponent::Friend(friend) = &self.opponent { Some(friend) } else { None }
    }

    pub fn has_computer(&self) -> bool {
        matches!(self.opponent, Opponent::Computer(_))
    }

    /// Whether `player` is the index of a local human player.
    pub fn is_local(&self, player: usize) -> bool {
        self.get_local_index().is_none_or(|local_index| local_index == player)
    }

    /// Whether it is the turn of the computer or of the friend.
    pub fn is_waiting(&self, state: &State) -> bool {
        !state.over && !self.is_local(state.turn)
    }

    /// Returns the index of the local player who uses the input field, or `None` once the game is over.
    pub fn get_typing_index(&self, state: &State) -> Option<usize> {
        (!state.over).then(|| self.get_local_index().unwrap_or(state.turn))
    }

    pub fn has_won(&self, state: &State) -> bool {
        state.winner.is_some_and(|winner| self.is_local(winner))
    }

    /// Whether a local player lost or was eliminated only because the list had no entry left.
    pub fn can_insist(&self, state: &State) -> bool {
        state.ran_out_on.is_some() && (self.get_local_index().is_none() || !self.has_won(state))
    }

    /// Returns the game's outcome, or `None` if it is in progress.
    pub fn get_outcome(&self, state: &State) -> Option<GameOutcome> {
        let winner = state.winner?;
        let is_won = self.has_won(state);
        Some(match &self.opponent {
            Opponent::Computer(_) => GameOutcome::Computer { level: state.level, is_won },
            Opponent::Friend(friend) => GameOutcome::Friend { name: friend.name.clone(), is_won },
            Opponent::LocalPlayers => GameOutcome::People {
                players: state.players.iter().map(|player| player.name.clone()).collect(),
                winner,
            },
        })
    }

    pub fn get_player_name(&self, state: &State, player: usize) -> AttrValue {
        match &self.opponent {
            Opponent::LocalPlayers => state.players[player].name.clone().into(),
            _ if self.is_local(player) => t!(self.lang, "chain-play-you"),
            Opponent::Computer(_) => self.lang.translate(&LevelInfo::from_level(state.level).name),
            Opponent::Friend(friend) => friend::format_friend_name(self.lang, &friend.name),
        }
    }

    /// Formats the current turn and letter, or the winner.
    pub fn format_headline(&self, state: &State) -> AttrValue {
        let lang = self.lang;
        let name = self.get_player_name(state, state.turn);
        let is_user = self.get_local_index() == Some(state.turn);
        match state.letter.map(|letter| format_answering_letters(lang, letter, state.alternate)) {
            _ if state.over && is_user => t!(lang, "chain-play-you-won"),
            _ if state.over => t!(lang, "chain-play-name-won", name = name),
            Some(letter) if is_user => t!(lang, "chain-play-your-move-on-letter", letter = letter),
            None if is_user => t!(lang, "chain-play-start-any-letter"),
            _ if self.has_computer() => t!(lang, "chain-play-name-is-thinking", name = name),
            Some(letter) if self.get_friend().is_some() => {
                t!(lang, "chain-play-friends-move", name = name, letter = letter)
            }
            Some(letter) => t!(lang, "chain-play-your-move-on", name = name, letter = letter),
            None => t!(lang, "chain-play-start-on-any-letter", name = name),
        }
    }

    pub fn format_exit_reason(&self, state: &State, player: usize) -> Option<AttrValue> {
        let lang = self.lang;
        let kind = self.entry_kind.as_selector();
        let name = self.get_player_name(state, player);
        let is_user = self.get_local_index() == Some(player);
        let prefix_with_name = |reason: AttrValue| format!("{name}: {reason}.").into();
        Some(match state.players[player].out? {
            Exit::Resigned if is_user => t!(lang, "chain-play-you-gave-up"),
            Exit::Timeout if is_user => t!(lang, "chain-play-your-time-ran-out"),
            Exit::FatalEnding if is_user => t!(lang, "chain-play-your-word-ends-in"),
            Exit::NoWords if self.get_local_index().is_some() => {
                t!(lang, "chain-play-no-word-left-letter", kind = kind)
            }
            Exit::Stumped => t!(lang, "chain-play-knows-no-more", name = name, kind = kind),
            Exit::Timeout => prefix_with_name(t!(lang, "chain-play-out-of-time")),
            Exit::FatalEnding => prefix_with_name(t!(lang, "chain-play-the-word-ends-in")),
            Exit::NoWords => prefix_with_name(t!(lang, "chain-play-no-word-was-left-on", kind = kind)),
            _ => prefix_with_name(t!(lang, "chain-play-gave-up")),
        })
    }
}
