//! The conditions under which a game on the head of a list may differ from the game on the whole list.

use super::Game;
use super::summary::MAX_MISSED_WORDS;
use crate::chain::{Level, recall};

impl Game {
    /// Whether the state, the hint or the summary may depend on the tail's entries.
    pub(crate) fn needs_tail(&self) -> bool {
        // An entry of the tail has a lower preference than any entry of the head that has no flag penalty.
        let moves = self.list_best_known_moves(self.position.letter, MAX_MISSED_WORDS);
        !self.chain.is_summarized_head()
            || moves.get(MAX_MISSED_WORDS - 1).is_none_or(|&entry| self.chain.get_flag_penalty(entry) > 0)
    }

    /// Whether playing or insisting on `text` may depend on the tail's entries.
    pub(crate) fn needs_tail_for_name(&self, text: &str) -> bool {
        self.chain.needs_tail_for_name(text)
    }

    /// Whether the computer's move at `level`, or at the game's level if it is `None`, may depend on the tail's entries.
    pub(crate) fn needs_tail_for_computer_move(&self, level: Option<Level>) -> bool {
        let level = level.unwrap_or(self.options.level);
        let vocabulary_size = self.get_vocabulary_size(level);
        let rank_limit = if level.has_probabilistic_recall() {
            recall::compute_rank_limit(vocabulary_size)
        } else {
            vocabulary_size
        };
        // These two levels count the replies in the whole list.
        matches!(level, Level::Hostile | Level::Perfect) || rank_limit > self.chain.dictionary().len()
    }
}
