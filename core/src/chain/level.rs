//! The computer's levels, and their heuristic move selection.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::remaining::UnusedEntries;
use super::{WordChain, recall};
use crate::random::Generator;
use crate::sort::sort_cold_by_key;
use crate::words::{Dictionary, ListKind};

/// The computer's vocabulary size and strategy.
///
/// From [`Friendly`](Self::Friendly) up, the vocabulary is exactly the best-known entries. Lower levels use the
/// friendly strategy with probabilistic recall: the probability falls with rank, and the sample depends on the game's
/// seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Prolongs the game by ending on letters with many well-known replies.
    Friendly,
    /// Plays a random well-known entry.
    #[default]
    Casual,
    /// Leaves the fewest replies.
    Hostile,
    /// Searches for a forced win.
    Perfect,
    // These variants are last so that the others keep their discriminants. `LADDER` lists the levels by strength.
    /// Recalls about 40 entries, so that a child can win.
    Child,
    /// Loses about 90% of games to a player who knows 240 city names.
    Beginner,
    /// Loses about half of its games to a player who knows 240 city names.
    Amateur,
    /// Loses about 15% of its games to a player who knows 240 city names.
    Enthusiast,
}

/// The vocabulary sizes of the levels with probabilistic recall. Equal sizes give other win rates on another list,
/// because its letters are distributed differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Calibration {
    /// Measured on the Russian cities, and used for every list that has no calibration of its own.
    Default,
    /// Measured on the English cities.
    EnglishCities,
}

impl Calibration {
    pub(crate) fn from_dictionary(dictionary: &Dictionary) -> Self {
        let is_english_cities = dictionary.properties().kind == ListKind::Cities && dictionary.language() == Some("en");
        if is_english_cities { Self::EnglishCities } else { Self::Default }
    }
}

impl Level {
    /// Every level, weakest first. Later releases may add to it.
    pub const LADDER: &'static [Self] = &[
        Self::Child,
        Self::Beginner,
        Self::Amateur,
        Self::Enthusiast,
        Self::Friendly,
        Self::Casual,
        Self::Hostile,
        Self::Perfect,
    ];

    /// The next stronger level.
    pub(crate) fn get_next_level(self) -> Option<Self> {
        Self::LADDER.iter().copied().skip_while(|&level| level != self).nth(1)
    }

    /// Whether the recall probability falls with rank, so that the vocabulary size is an average.
    pub(crate) fn has_probabilistic_recall(self) -> bool {
        matches!(self, Self::Child | Self::Beginner | Self::Amateur | Self::Enthusiast)
    }

    /// The number of opening moves on which the level falls back to the best-known legal entry if it recalls none. A
    /// small vocabulary misses many letters, so without this a game would often end on its first word.
    pub(crate) fn get_assisted_move_count(self) -> usize {
        if self == Self::Child { 3 } else { self.has_probabilistic_recall().into() }
    }

    /// The number of best-known entries that the level knows; `None` for the whole list.
    pub(crate) fn get_vocabulary_size(self, calibration: Calibration) -> Option<usize> {
        let [beginner_size, amateur_size, enthusiast_size] = match calibration {
            Calibration::Default => [190, 280, 500],
            Calibration::EnglishCities => [320, 470, 630],
        };
        match self {
            Self::Child => Some(40),
            Self::Beginner => Some(beginner_size),
            Self::Amateur => Some(amateur_size),
            Self::Enthusiast => Some(enthusiast_size),
            Self::Friendly => Some(1_000),
            Self::Casual => Some(3_000),
            Self::Hostile => Some(10_000),
            Self::Perfect => None,
        }
    }

    /// The exclusive upper bound on the rank of an entry that the level plays; `None` if there is no bound.
    pub(crate) fn get_rank_limit(self, calibration: Calibration) -> Option<usize> {
        self.get_vocabulary_size(calibration).map(|vocabulary| {
            if self.has_probabilistic_recall() { recall::compute_rank_limit(vocabulary) } else { vocabulary }
        })
    }
}

/// The inputs of heuristic move selection.
pub(super) struct MoveSelector<'a> {
    pub chain: &'a WordChain,
    /// The unused entries that the player knows.
    pub known_entries: &'a UnusedEntries,
    /// All unused entries.
    pub remaining: &'a UnusedEntries,
    pub letter: Option<usize>,
}

impl MoveSelector<'_> {
    /// Chooses an entry by the heuristic of `level`. The perfect level uses the hostile heuristic here.
    pub fn choose_entry(&self, level: Level, generator: &mut Generator) -> Option<usize> {
        // The levels below hostile sample uniformly from this many top-ranked moves.
        const MAX_CANDIDATES: usize = 4;
        const MAX_OPENING_CANDIDATES: usize = 30;
        let graph = self.chain.graph();
        let mut moves = self.list_candidate_moves();
        match level {
            Level::Hostile | Level::Perfect => {
                let fewest_replies_move =
                    moves.into_iter().min_by_key(|&(edge, _)| self.remaining.count_replies(graph, edge));
                return fewest_replies_move.map(|(_, entry)| entry);
            }
            Level::Child | Level::Beginner | Level::Amateur | Level::Enthusiast | Level::Friendly => {
                let max_reply_count =
                    moves.iter().map(|&(edge, _)| self.known_entries.count_replies(graph, edge)).max()?;
                moves.retain(|&(edge, _)| self.known_entries.count_replies(graph, edge) * 3 >= max_reply_count);
            }
            Level::Casual => {}
        }
        let min_penalty = self.chain.get_flag_penalty(moves.first()?.1);
        moves.truncate(if self.letter.is_some() { MAX_CANDIDATES } else { MAX_OPENING_CANDIDATES });
        moves.retain(|&(_, entry)| self.chain.get_flag_penalty(entry) == min_penalty);
        Some(moves[generator.random_range(0..moves.len() as u32) as usize].1)
    }

    /// Pairs of edge and preferred entry, in order of preference. Fatal moves are excluded unless there is no other
    /// move.
    fn list_candidate_moves(&self) -> Vec<(usize, usize)> {
        let graph = self.chain.graph();
        let pair_with_best_entry = |edge| Some((edge, self.known_entries.iter_recommendable(self.chain, edge).next()?));
        let mut moves: Vec<_> =
            self.known_entries.iter_moves(graph, self.letter).filter_map(pair_with_best_entry).collect();
        if moves.iter().any(|&(edge, _)| !graph.is_fatal(edge)) {
            moves.retain(|&(edge, _)| !graph.is_fatal(edge));
        }
        sort_cold_by_key(&mut moves, |&(_, entry)| self.chain.get_preference_key(entry));
        moves
    }
}
