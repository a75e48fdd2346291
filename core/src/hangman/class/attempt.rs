//! One pupil's progress through a word set.

use serde::{Deserialize, Serialize};

use crate::hangman::game::save::SavedGame;
use crate::hangman::game::state::{MoveKind, Status};

/// The maximum number of retry rounds in a valid attempt.
const MAX_RETRY_ROUNDS: usize = 10_000;

/// A pupil's result for one word. A retry never changes the fields of the first game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// The display form.
    pub word: String,
    /// Whether the first game was won.
    pub won: bool,
    /// The miss count of the first game.
    pub misses: u8,
    /// The hint count of the first game.
    pub hints: u8,
    /// The number of games after the first.
    pub retries: u8,
    /// Whether the latest retry was won.
    pub won_on_retry: bool,
}

impl Mark {
    /// Creates the result of a first game, with no retries.
    pub fn new(word: String, won: bool, misses: u8, hints: u8) -> Self {
        Self { word, won, misses, hints, retries: 0, won_on_retry: false }
    }

    /// Whether no game of this word has been won yet.
    pub fn is_missed(&self) -> bool {
        !self.won && !self.won_on_retry
    }
}

/// One round of all words in order, followed by any number of retry rounds of the words not yet won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    words: Vec<String>,
    /// One for each word whose first game has ended.
    marks: Vec<Mark>,
    /// The indexes of the words in the current round.
    round: Vec<usize>,
    #[serde(rename = "place")]
    round_position: usize,
    #[serde(rename = "retries")]
    retry_count: usize,
    game: Option<SavedGame>,
    has_game_ended: bool,
}

impl Attempt {
    /// Starts at the first word.
    pub fn new(words: Vec<String>) -> Self {
        let round = (0..words.len()).collect();
        Self { words, marks: Vec::new(), round, round_position: 0, retry_count: 0, game: None, has_game_ended: false }
    }

    /// Whether this is a consistent attempt at `words`, with a game of bounded size. Deserialisation does not check it.
    pub fn is_valid_for(&self, words: &[&str]) -> bool {
        let has_valid_round = if self.retry_count == 0 {
            self.round.iter().copied().eq(0..words.len())
                && self.marks.len().checked_sub(usize::from(self.has_game_ended)) == Some(self.round_position)
        } else {
            self.is_complete()
                && self.round.is_sorted_by(|left, right| left < right)
                && self.round.last().is_some_and(|&word_index| word_index < words.len())
        };
        has_valid_round
            && self.words == words
            && self.marks.len() <= words.len()
            && self.marks.iter().zip(words).all(|(mark, word)| mark.word == *word)
            && self.retry_count <= MAX_RETRY_ROUNDS
            && self.round_position <= self.round.len()
            && match &self.game {
                Some(game) => self.current().is_some() && game.has_bounded_size(),
                None => !self.has_game_ended,
            }
    }

    /// The index in `words` of the current word. `None` after the end of a round.
    pub fn current(&self) -> Option<usize> {
        self.round.get(self.round_position).copied()
    }

    /// The zero-based position of the current word in the round.
    pub fn round_position(&self) -> usize {
        self.round_position
    }

    /// The number of words in this round.
    pub fn get_round_length(&self) -> usize {
        self.round.len()
    }

    /// The number of retry rounds started.
    pub fn retry_count(&self) -> usize {
        self.retry_count
    }

    /// The current word's game, once it has a move.
    pub fn game(&self) -> Option<&SavedGame> {
        self.game.as_ref()
    }

    /// The results so far, in the words' order.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether every word has a result.
    pub fn is_complete(&self) -> bool {
        self.marks.len() == self.words.len()
    }

    /// Stores `game` after a move, and records the word's result if `status` is final. Does nothing if the game or the
    /// round had already ended.
    pub fn play(&mut self, game: SavedGame, status: Status) {
        let Some(word_index) = self.current().filter(|_| !self.has_game_ended) else { return };
        self.has_game_ended = status != Status::Playing;
        if self.has_game_ended {
            self.record_result(word_index, &game, status == Status::Won);
        }
        self.game = Some(game);
    }

    fn record_result(&mut self, word_index: usize, game: &SavedGame, won: bool) {
        if let Some(mark) = self.marks.get_mut(word_index) {
            mark.retries = mark.retries.saturating_add(1);
            mark.won_on_retry = won;
        } else if let Some(word) = self.words.get(word_index) {
            let to_u8 = |move_count: usize| u8::try_from(move_count).unwrap_or(u8::MAX);
            let misses = to_u8(game.moves.iter().filter(|game_move| !game_move.hit).count());
            let hints = to_u8(game.moves.iter().filter(|game_move| game_move.kind == MoveKind::Hint).count());
            self.marks.push(Mark::new(word.clone(), won, misses, hints));
        }
    }

    /// Advances to the next word if the current game has ended, so no word can be skipped.
    pub fn next_word(&mut self) {
        if self.has_game_ended {
            self.round_position += 1;
            self.game = None;
            self.has_game_ended = false;
        }
    }

    /// Discards a game that cannot be restored. Its word restarts, unless the game had ended.
    pub fn discard_game(&mut self) {
        self.next_word();
        self.game = None;
    }

    /// After the end of a round, starts a round of the words not yet won, if there are any.
    pub fn retry(&mut self) {
        let missed_words: Vec<usize> =
            (0..self.marks.len()).filter(|&word_index| self.marks[word_index].is_missed()).collect();
        if self.current().is_none() && !missed_words.is_empty() && self.retry_count < MAX_RETRY_ROUNDS {
            self.round = missed_words;
            self.round_position = 0;
            self.retry_count += 1;
        }
    }

    /// Whether this attempt is later than `other` by retry count, round position and move count.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let count_moves = |attempt: &Self| attempt.game.as_ref().map_or(0, |game| game.moves.len());
        (self.retry_count, self.round_position, count_moves(self))
            > (other.retry_count, other.round_position, count_moves(other))
    }
}
