//! Hints in two steps: a clue to a well-known move, and then its name.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::chain::WordChain;
use crate::chain::distance::compute_distance_km;
use crate::sort::sort_cold_by_key;
use crate::words::{Details, is_letter};

const MASK_CHARACTER: &str = "·";
/// Only places ranked below this limit are used as landmarks.
const LANDMARK_RANK_LIMIT: usize = 300;
/// The lower bound allows for coordinates rounded to about 10 km. The upper bound excludes uninformative landmarks.
const LANDMARK_DISTANCE_KM: std::ops::Range<f64> = 20.0..500.0;

/// The latest hint step taken on the current turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum HintStep {
    Clue,
    Name,
}

/// The numbers of hints that a player has taken. Undo does not decrement them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct HintCount {
    /// The number of clues taken.
    pub clues: u32,
    /// The number of clues that were followed by the name.
    pub names: u32,
}

/// The revealed information about a suggested move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct Hint {
    /// The name with letters masked, as `А····`. If there is no clue, country or landmark, every second letter is
    /// visible.
    pub pattern: String,
    /// The clue from the list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// The ISO 3166-1 country code, unless that is disputed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub country: Option<String>,
    /// Whether it is the capital of that country.
    pub capital: bool,
    /// The population, rounded to two significant digits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub population: Option<u32>,
    /// The nearest better-known place between 20 and 500 km away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub near: Option<Landmark>,
    /// The name, at the second step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
}

/// A well-known place near the hinted entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct Landmark {
    /// The name of the place.
    pub word: String,
    /// The distance, rounded to a multiple of 10 km.
    pub kilometres: u32,
}

impl Game {
    /// Reveals a clue to the best-known move or, on the second call in a turn, its name. Both are counted in the
    /// [`summary`](Self::summary). Further calls change nothing.
    ///
    /// Returns `None` if the game is over, or if every remaining move is offensive or ends in ん.
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let game = WordChain::new(&words, &Rules::default())?.new_game(&GameOptions::default())?.play("grape")?;
    /// let game = game.take_hint().unwrap();
    /// assert_eq!(game.hint().unwrap().pattern, "e·g");
    /// assert_eq!(game.take_hint().unwrap().hint().unwrap().word.unwrap(), "egg");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn take_hint(&self) -> Option<Self> {
        self.find_hint_entry()?;
        let mut next_game = self.clone();
        let hint_count = &mut next_game.hint_counts[self.position.current_player];
        match self.hint_step {
            None => hint_count.clues = hint_count.clues.saturating_add(1),
            Some(HintStep::Clue) => hint_count.names = hint_count.names.saturating_add(1),
            Some(HintStep::Name) => {}
        }
        next_game.hint_step = Some(if self.hint_step.is_none() { HintStep::Clue } else { HintStep::Name });
        Some(next_game)
    }

    /// The hint that [`take_hint`](Self::take_hint) has revealed on this turn.
    pub fn hint(&self) -> Option<Hint> {
        let step = self.hint_step?;
        let entry = self.find_hint_entry()?;
        let word = self.chain.get_word(entry);
        let Details { population, flags, clue, .. } = self.chain.dictionary().entry(entry).details();
        let cells = self.chain.dictionary().orthography().split_cells(&word);
        let country = self.chain.get_country(entry);
        let nearest_landmark = find_landmark(&self.chain, entry);
        Some(Hint {
            pattern: build_pattern(&cells, clue.is_some() || country.is_some() || nearest_landmark.is_some()),
            clue: clue.map(Into::into),
            capital: flags.capital && country.is_some(),
            country,
            population: population.filter(|&inhabitant_count| inhabitant_count > 0).map(round_to_two_digits),
            near: nearest_landmark,
            word: (step == HintStep::Name).then_some(word),
        })
    }

    fn find_hint_entry(&self) -> Option<usize> {
        self.check_not_over().ok()?;
        self.list_best_known_moves(self.position.letter, 1).pop()
    }

    /// Up to `max_count` unused, recommendable entries that answer `letter`, or any letter if it is `None`.
    pub(super) fn list_best_known_moves(&self, letter: Option<char>, max_count: usize) -> Vec<usize> {
        let chain = &self.chain;
        let graph = chain.graph();
        let remaining = &self.position.remaining;
        let vertex = letter.and_then(|letter| chain.find_reply_vertex(letter));
        if letter.is_some() && vertex.is_none() {
            return Vec::new();
        }
        let edges = remaining.iter_moves(graph, vertex).filter(|&edge| !graph.is_fatal(edge));
        let mut entries: Vec<_> =
            edges.flat_map(|edge| remaining.iter_recommendable(chain, edge).take(max_count)).collect();
        sort_cold_by_key(&mut entries, |&entry| chain.get_preference_key(entry));
        entries.truncate(max_count);
        entries
    }
}

/// Masks whole cells, so that a letter is masked together with its combining marks.
fn build_pattern(cells: &[String], has_clue: bool) -> String {
    let mut letter_count = 0;
    let mut pattern = String::new();
    for cell in cells {
        let is_separator = !cell.starts_with(is_letter);
        letter_count += usize::from(!is_separator);
        let is_visible = is_separator || letter_count == 1 || (!has_clue && letter_count % 2 == 1);
        pattern += if is_visible { cell } else { MASK_CHARACTER };
    }
    pattern
}

fn round_to_two_digits(number: u32) -> u32 {
    let unit = 10_u32.pow(number.ilog10().saturating_sub(1));
    number.saturating_add(unit / 2) / unit * unit
}

fn find_landmark(chain: &WordChain, entry: usize) -> Option<Landmark> {
    let get_position = |entry: usize| chain.dictionary().entry(entry).details().position;
    let position = get_position(entry)?;
    let higher_ranked_entries = chain.iter_best_known_entries(LANDMARK_RANK_LIMIT.min(chain.get_rank(entry)));
    let candidates = higher_ranked_entries.filter(|&other| chain.get_flag_penalty(other) == 0);
    let distances = candidates.filter_map(|other| Some((compute_distance_km(position, get_position(other)?), other)));
    let nearby_candidates = distances.filter(|(distance, _)| LANDMARK_DISTANCE_KM.contains(distance));
    let (distance, nearest_entry) = nearby_candidates.min_by(|left, other| left.0.total_cmp(&other.0))?;
    Some(Landmark { word: chain.get_word(nearest_entry), kilometres: (distance / 10.0).round() as u32 * 10 })
}
