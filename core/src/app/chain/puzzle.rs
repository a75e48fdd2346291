//! Generating puzzles, and validating a player's chain.

use serde::{Deserialize, Serialize};

use crate::Language;
use crate::app::{Command, CommandResult};
use crate::chain::{Puzzle, PuzzleOptions, WordChain};

impl Command for PuzzleOptions {
    const NAME: &'static str = "chain-puzzle";
    type Target = WordChain;
    type Output = Puzzle;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.puzzle(&self)?.map(Ok))
    }
}

/// Generates a puzzle, with `size` clamped to the maximum for the list.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetPracticePuzzle(pub PuzzleOptions);

impl Command for GetPracticePuzzle {
    const NAME: &'static str = "chain-practice-puzzle";
    type Target = WordChain;
    type Output = Puzzle;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        let size = self.0.size.min(chain.get_max_puzzle_size());
        self.0.with_size(size).start(chain)
    }
}

/// Generates the puzzle for `day` in the target language. Day 0 is 1 January 2026.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetDailyPuzzle {
    pub day: i32,
}

impl Command for GetDailyPuzzle {
    const NAME: &'static str = "chain-daily-puzzle";
    type Target = Language;
    type Output = Puzzle;

    fn start(self, language: &Language) -> CommandResult<Self::Output> {
        Ok(Puzzle::daily(*language, self.day).map(Ok))
    }
}

/// Whether the word at `word_index` can be appended to `chain`. Both hold indexes into `puzzle.words`.
pub fn can_append_word(puzzle: &Puzzle, chain: &[usize], word_index: usize) -> bool {
    let Some(&(first_letter, _)) = puzzle.ends.get(word_index) else { return false };
    let is_answered =
        |&(_, letter): &(char, char)| letter == first_letter || puzzle.get_alternate(letter) == Some(first_letter);
    let is_predecessor = |&index: &usize| puzzle.ends.get(index).is_some_and(is_answered);
    !chain.contains(&word_index) && chain.last().is_none_or(is_predecessor)
}

/// Whether no word of `puzzle` can be appended to `chain`.
pub fn is_dead_end(puzzle: &Puzzle, chain: &[usize]) -> bool {
    !(0..puzzle.words.len()).any(|word_index| can_append_word(puzzle, chain, word_index))
}
