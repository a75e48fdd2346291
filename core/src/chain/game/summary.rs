//! Game statistics: length, distance, and a player's rarest and missed words.

use serde::{Deserialize, Serialize};

use super::position::Turn;
use super::{Game, HintCount};
use crate::chain::distance::compute_distance_km;
use crate::chain::{ChainError, Level};
use crate::range::check_range;

pub(super) const MAX_MISSED_WORDS: usize = 3;

/// The options of [`Game::summary`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct SummaryOptions {
    /// The 0-based index of the player to summarise. All players by default.
    pub player: Option<usize>,
}

setters!(SummaryOptions { with_player(player: some usize) });

/// The result of a game, or of the game so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// The number of names in the chain.
    pub length: usize,
    /// The ISO 3166-1 codes of the chain's countries, in the order of their first visits.
    pub countries: Vec<String>,
    /// The total great-circle distance between consecutive places. Names without coordinates are skipped.
    pub kilometres: u32,
    /// The least-known entry that the player named, in a list with populations or familiarities.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rarest: Option<Rarest>,
    /// The three best-known unused moves on the current letter or, if it has none, on the first letter of the player's
    /// last move. None is offensive or ends in ん.
    pub could_have_said: Vec<String>,
    /// The player's hint counts.
    pub hints: HintCount,
    /// The level to try next, if the player has beaten the computer and there is a stronger one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_level: Option<Level>,
}

/// The least-known entry that a player named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct Rarest {
    /// The name, as it was played.
    pub word: String,
    /// The 1-based popularity rank.
    pub rank: usize,
}

impl Game {
    /// Computes the statistics of the game.
    ///
    /// # Errors
    ///
    /// [`ChainError::OutOfRange`] if `player` is not a valid index.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let game = WordChain::new(&words, &Rules::default())?.new_game(&GameOptions::default())?;
    /// let summary = game.play("grape")?.leave(Exit::Resigned)?.summary(&SummaryOptions::default())?;
    /// assert_eq!(summary.length, 1);
    /// assert_eq!(summary.could_have_said, ["egg", "endive"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn summary(&self, options: &SummaryOptions) -> Result<Summary, ChainError> {
        let player_count = self.hint_counts.len();
        check_range("player", options.player.unwrap_or(0) as f64, 0..=player_count as u32 - 1)?;
        let is_selected = |player_index: usize| options.player.is_none_or(|player| player == player_index);
        let selected_turns: Vec<_> = self.turns.iter().filter(|turn| is_selected(turn.player)).collect();
        let selected_hints = (0..player_count)
            .filter(|&player_index| is_selected(player_index))
            .map(|player_index| self.hint_counts[player_index]);
        let add_counts = |sum: HintCount, count: HintCount| HintCount {
            clues: sum.clues.saturating_add(count.clues),
            names: sum.names.saturating_add(count.names),
        };

        let moves = self.state().moves;
        let mut countries = Vec::new();
        for country in moves.iter().filter_map(|game_move| game_move.country.as_ref()) {
            if !countries.contains(country) {
                countries.push(country.clone());
            }
        }
        let coordinates: Vec<_> = moves.iter().filter_map(|game_move| game_move.position).collect();
        let distance: f64 = coordinates.windows(2).map(|pair| compute_distance_km(pair[0], pair[1])).sum();

        let has_beaten_computer = self.options.players.is_empty() && self.position.get_winner() == options.player;
        Ok(Summary {
            length: moves.len(),
            countries,
            kilometres: distance.round() as u32,
            rarest: self.find_rarest_entry(&selected_turns),
            could_have_said: self.list_missed_words(&selected_turns),
            hints: selected_hints.fold(HintCount::default(), add_counts),
            next_level: self.options.level.get_next_level().filter(|_| self.is_over() && has_beaten_computer),
        })
    }

    fn find_rarest_entry(&self, turns: &[&Turn]) -> Option<Rarest> {
        let ranked_words = turns.iter().filter_map(|turn| {
            let name = turn.as_name()?;
            let entry = name.entry?;
            let details = self.chain.dictionary().entry(entry).details();
            let is_ranked = details.population.is_some() || details.familiarity.is_some();
            (is_ranked && !details.flags.offensive).then(|| (self.chain.get_rank(entry), &name.word))
        });
        ranked_words.max().map(|(rank, word)| Rarest { word: word.clone(), rank: rank + 1 })
    }

    fn list_missed_words(&self, turns: &[&Turn]) -> Vec<String> {
        let mut entries = self.list_best_known_moves(self.position.letter, MAX_MISSED_WORDS);
        if let Some(last_name) = turns.iter().rev().find_map(|turn| turn.as_name()).filter(|_| entries.is_empty()) {
            entries = self
                .list_best_known_moves(self.chain.letter_rules().get_first_letter(&last_name.key), MAX_MISSED_WORDS);
        }
        entries.into_iter().map(|entry| self.chain.get_word(entry)).collect()
    }
}
