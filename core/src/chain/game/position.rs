//! The current player, the required letter and the unused entries.

use super::Exit;
use crate::chain::remaining::UnusedEntries;
use crate::chain::{Outcome, WordChain};

#[derive(Clone)]
pub(super) struct Turn {
    pub player: usize,
    pub action: Action,
}

#[derive(Clone)]
pub(super) enum Action {
    Play(PlayedName),
    Exit(Exit),
}

#[derive(Clone)]
pub(super) struct PlayedName {
    /// The spelling that determines the next letter.
    pub word: String,
    pub key: String,
    pub ends_on: char,
    /// The entry index; `None` for a name that is not in the list.
    pub entry: Option<usize>,
    /// The result of the computer's search for this move.
    pub outcome: Option<Outcome>,
}

impl Turn {
    pub fn as_name(&self) -> Option<&PlayedName> {
        if let Action::Play(name) = &self.action { Some(name) } else { None }
    }
}

#[derive(Clone)]
pub(super) struct Position {
    pub remaining: UnusedEntries,
    /// The exit reason of each player; `None` for an active player.
    pub exits: Vec<Option<Exit>>,
    pub current_player: usize,
    /// The letter to answer; `None` if any entry may be played.
    pub letter: Option<char>,
    pub has_stepped_back: bool,
    /// The player who was just eliminated because a letter had no unused entry, and that letter.
    pub exhausted_letter: Option<(usize, char)>,
}

impl Position {
    pub fn new(chain: &WordChain, player_count: usize, start: Option<usize>) -> Self {
        let remaining = UnusedEntries::from_all_entries(chain);
        let letter = start.map(|start| chain.graph().letters[start]);
        let exits = vec![None; player_count];
        let mut position =
            Self { remaining, exits, current_player: 0, letter, has_stepped_back: false, exhausted_letter: None };
        position.eliminate_players_without_moves(chain);
        position
    }

    pub fn get_winner(&self) -> Option<usize> {
        (self.exits.iter().filter(|exit| exit.is_none()).count() == 1).then_some(self.current_player)
    }

    pub fn get_vertex(&self, chain: &WordChain) -> Option<usize> {
        chain.find_reply_vertex(self.letter?)
    }

    /// The number of unused entries that answer `letter`, or of all unused entries if it is `None`.
    pub fn count_unused_entries(&self, chain: &WordChain, letter: Option<char>) -> u32 {
        let totals = &self.remaining.letter_totals;
        let Some(letter) = letter else { return totals.iter().sum::<u32>() + chain.count_tail_entries(None) };
        let count_starts = |first_letter| {
            chain.graph().find_vertex(first_letter).map_or(0, |vertex| totals[vertex])
                + chain.count_tail_entries(Some(first_letter))
        };
        chain.letter_rules().iter_answering_letters(letter).map(count_starts).sum()
    }

    pub fn apply_turn(&mut self, chain: &WordChain, turn: &Turn, step_back: bool) {
        self.current_player = turn.player;
        self.exits[turn.player] = None;
        self.exhausted_letter = None;
        match &turn.action {
            Action::Exit(exit) => self.exits[turn.player] = Some(*exit),
            Action::Play(name) => {
                if let Some(entry) = name.entry {
                    self.remaining.mark_used(chain.graph(), entry);
                }
                if chain.letter_rules().is_fatal(name.ends_on) {
                    self.exits[turn.player] = Some(Exit::FatalEnding);
                } else {
                    let mut fallback_letters =
                        chain.letter_rules().iter_letters_reversed(&name.key).filter(|_| step_back);
                    let letter = fallback_letters
                        .find(|&letter| self.count_unused_entries(chain, Some(letter)) > 0)
                        .unwrap_or(name.ends_on);
                    self.letter = Some(letter);
                    self.has_stepped_back = letter != name.ends_on;
                }
            }
        }
        self.advance_turn();
        self.eliminate_players_without_moves(chain);
    }

    fn advance_turn(&mut self) {
        let mut player_indexes = (1..=self.exits.len()).map(|offset| (self.current_player + offset) % self.exits.len());
        self.current_player =
            player_indexes.find(|&player_index| self.exits[player_index].is_none()).unwrap_or(self.current_player);
    }

    /// An exhausted letter eliminates one player. The next player may start on any letter; otherwise it would eliminate
    /// all players in turn.
    fn eliminate_players_without_moves(&mut self, chain: &WordChain) {
        while self.get_winner().is_none() && self.count_unused_entries(chain, self.letter) == 0 {
            self.exhausted_letter = self.exhausted_letter.or(self.letter.map(|letter| (self.current_player, letter)));
            self.exits[self.current_player] = Some(Exit::NoWords);
            self.advance_turn();
            if self.get_winner().is_none() {
                self.letter = None;
                self.has_stepped_back = false;
            }
        }
    }
}
