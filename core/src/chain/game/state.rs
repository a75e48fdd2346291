//! A snapshot of a game as plain data, for display.

use serde::{Deserialize, Serialize};

use super::Game;
use super::position::{PlayedName, Turn};
use crate::chain::{Level, Outcome};

/// The reason why a player was eliminated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Exit {
    /// No unused entry starts on the required letter.
    NoWords,
    /// No legal move is in the computer's vocabulary.
    Stumped,
    /// The player resigned.
    Resigned,
    /// The player exceeded the time limit.
    Timeout,
    /// The player named a word that ends in ん.
    FatalEnding,
}

/// One of the players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct Player {
    /// Empty if `players` was empty. A duplicate name has a numeric suffix.
    pub name: String,
    /// The reason for elimination; absent for an active player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub out: Option<Exit>,
}

/// A name that was played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Move {
    /// The 0-based player index.
    pub player: usize,
    /// The spelling that determined the next letter.
    pub word: String,
    /// The last playable letter of `word`.
    pub ends_on: char,
    /// Whether `word` is not in the list.
    pub insisted: bool,
    /// The entry's primary name, if an alias was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alias_of: Option<String>,
    /// The written form of a reading.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    /// The ISO 3166-1 country code, unless that is disputed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub country: Option<String>,
    /// The population.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub population: Option<u32>,
    /// Latitude and longitude, in degrees.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<(f32, f32)>,
    /// The result of the perfect level's search. It is a proof only if the game is [`provable`](State::provable).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
}

/// A snapshot of a game, for display.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// The players, in turn order.
    pub players: Vec<Player>,
    /// The names played so far.
    pub moves: Vec<Move>,
    /// The index of the player to move.
    pub turn: usize,
    /// The required first letter; `None` if any is allowed.
    pub letter: Option<char>,
    /// The other first letter that the rules allow, as 역 for 력.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alternate: Option<char>,
    /// Whether `letter` results from the step-back rule.
    pub stepped_back: bool,
    /// The number of unused entries that start on `letter` or `alternate`.
    pub words_left: u32,
    /// The letters whose replies have all been used.
    pub drained: Vec<char>,
    /// The exhausted letter that has just eliminated a player.
    pub ran_out_on: Option<char>,
    /// Whether only one player is left.
    pub over: bool,
    /// The index of the winner, if the game is over.
    pub winner: Option<usize>,
    /// The computer's level.
    pub level: Level,
    /// The number of entries that the computer knows; an average for the levels below [`Level::Friendly`].
    pub vocabulary: usize,
    /// Whether outcomes are proofs, which needs one list shared by two players and no stepping back.
    /// Otherwise they are estimates.
    pub provable: bool,
}

impl Game {
    /// Returns a snapshot of the game.
    pub fn state(&self) -> State {
        let position = &self.position;
        let graph = self.chain.graph();
        let names = deduplicate_names(&self.options.players);
        let build_player = |(player_index, &out): (usize, &Option<Exit>)| Player {
            name: names.get(player_index).cloned().unwrap_or_default(),
            out,
        };
        let is_exhausted = |&letter: &usize| {
            position.count_unused_entries(&self.chain, Some(graph.letters[letter])) == 0
                && graph.iter_reply_edges(letter).next().is_some()
        };
        State {
            players: position.exits.iter().enumerate().map(build_player).collect(),
            moves: self.turns.iter().filter_map(|turn| self.build_move(turn)).collect(),
            turn: position.current_player,
            letter: position.letter,
            alternate: position.letter.and_then(|letter| self.chain.letter_rules().get_alternate(letter)),
            stepped_back: position.has_stepped_back,
            words_left: position.count_unused_entries(&self.chain, position.letter),
            drained: graph.iter_playable_letters().filter(is_exhausted).map(|letter| graph.letters[letter]).collect(),
            ran_out_on: position.exhausted_letter.map(|(_, letter)| letter),
            over: self.is_over(),
            winner: position.get_winner(),
            level: self.options.level,
            vocabulary: self.get_vocabulary_size(self.options.level),
            provable: self.is_provable(),
        }
    }

    /// The move of the last turn; `None` if there is no turn, or if the last one was an exit.
    pub fn last_move(&self) -> Option<Move> {
        self.build_move(self.turns.last()?)
    }

    fn build_move(&self, turn: &Turn) -> Option<Move> {
        let &PlayedName { ref word, ends_on, entry, outcome, .. } = turn.as_name()?;
        let dictionary_entry = entry.map(|entry| self.chain.dictionary().entry(entry));
        let details = dictionary_entry.map(|entry| entry.details()).unwrap_or_default();
        Some(Move {
            player: turn.player,
            word: word.clone(),
            ends_on,
            insisted: entry.is_none(),
            alias_of: dictionary_entry
                .map(|entry| entry.word())
                .filter(|primary_name| primary_name != word)
                .map(Into::into),
            written: details.written_form.map(Into::into),
            country: entry.and_then(|entry| self.chain.get_country(entry)),
            population: details.population,
            position: details.position,
            outcome,
        })
    }
}

/// Appends to each duplicate name the smallest number that makes it unique, ignoring case.
fn deduplicate_names(input_names: &[String]) -> Vec<String> {
    let contains_name =
        |names: &[String], name: &str| names.iter().any(|other| other.to_lowercase() == name.to_lowercase());
    let mut names = input_names.to_vec();
    for (player_index, name) in input_names.iter().enumerate() {
        if !name.is_empty() && contains_name(&input_names[..player_index], name) {
            let mut suffixed_names = (2..=input_names.len() + 1).map(|number| format!("{name} {number}"));
            names[player_index] =
                suffixed_names.find(|candidate| !contains_name(&names, candidate)).unwrap_or_default();
        }
    }
    names
}
