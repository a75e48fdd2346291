//! The stored state of a round.

use bukva_core::app::hangman::{MAX_SCORE, PLAYER_COUNTS, is_bounded_team_save};
use bukva_core::app::words::MAX_ENTRY_LENGTH;
use bukva_core::hangman::SavedTeamGame;
use serde::{Deserialize, Serialize};

use super::settings::{self, MAX_WORD_COUNT};
use crate::games::hangman::play::compute_checksum;
use crate::platform::codec::{DecodeError, Format, check_invariant, check_range, check_text};
use crate::platform::settings::Settings;
use crate::platform::store::{Category, Collection, Record};
use crate::ui::prelude::*;

const MAX_KEY_LENGTH: usize = 10;
const MAX_QUERY_LENGTH: usize = 1 << 20;

pub static ROUNDS: Collection<TeamRound> = Collection::new("hangman/teams", Category::Games);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TeamRound {
    key: String,
    /// The settings at the start of the round.
    query: String,
    pub seed: u32,
    /// The finished words, in order.
    pub played_words: Vec<String>,
    /// The scores before the current word.
    pub scores: Vec<u32>,
    /// The word and clue that the host has typed for the current game.
    pub typed_word: Option<(String, String)>,
    pub game: Option<SavedTeamGame>,
}

/// Each class set and each link's words have a round of their own. All other settings share the empty key.
pub fn compute_key(view: &View) -> String {
    let words = view.get(settings::SET).or_else(|| view.get("words"));
    words.map(|words| compute_checksum(words.as_bytes()).to_string()).unwrap_or_default()
}

impl TeamRound {
    /// The `seed` setting takes precedence over `default_seed`.
    pub fn new(view: &View, default_seed: u32) -> Self {
        Self {
            key: compute_key(view),
            query: view.settings.to_query(),
            seed: view.get_seed().unwrap_or(default_seed),
            played_words: Vec::new(),
            scores: vec![0; settings::get_seats(view).len()],
            typed_word: None,
            game: None,
        }
    }

    /// `view` with the round's settings. `src` stays that of `view`, so that a backup cannot name a URL to fetch.
    pub fn build_view(&self, view: &View) -> View {
        View { settings: Settings::from_query(&self.query).with_value("src", view.get("src")), ..view.clone() }
    }

    pub fn finish_word(&mut self, word: String, scores: Vec<u32>) {
        self.played_words.push(word);
        (self.scores, self.typed_word, self.game) = (scores, None, None);
    }
}

impl Format for TeamRound {
    fn validate(&self) -> Result<(), DecodeError> {
        check_text("key", &self.key, MAX_KEY_LENGTH)?;
        check_text("query", &self.query, MAX_QUERY_LENGTH)?;
        check_range("played_words", self.played_words.len(), 0..=MAX_WORD_COUNT as usize)?;
        check_range("scores", self.scores.len(), PLAYER_COUNTS)?;
        self.scores.iter().try_for_each(|&score| check_range("score", score, 0..=MAX_SCORE))?;
        let typed_texts = self.typed_word.iter().flat_map(|(word, clue)| [word, clue]);
        self.played_words
            .iter()
            .chain(typed_texts)
            .try_for_each(|text| check_text("word", text, 2 * MAX_ENTRY_LENGTH))?;
        check_invariant(self.game.as_ref().is_none_or(|game| is_bounded_team_save(game, self.scores.len())))
    }
}

impl Record for TeamRound {
    fn get_key(&self) -> String {
        self.key.clone()
    }

    /// Takes `other` if it is the same round at a later word.
    fn reconcile(&self, other: Self) -> Option<Self> {
        (other.seed == self.seed && other.played_words.len() > self.played_words.len()).then_some(other)
    }
}
