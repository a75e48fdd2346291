//! The commands of word chain, and the accessors that only the app and the npm package need.

mod advice;
mod analysis;
mod explore;
mod game;
mod profile;
mod puzzle;
mod shortest;

pub use self::advice::{Advice, GetAdvice, ReplyGroup};
pub use self::explore::{
    FindCounterexample, FindLongest, FindTargetLetters, GraphSummary, ListWords, LongestChain, MatchingWords, RunWalks,
    SummarizeGraph, TargetLetters, TraceWalk, WalkSummary, WalkTrace,
};
pub use self::game::{Action, CompareSave, GetStrongMoves, Shortage, find_shortage, needs_tail};
pub use self::profile::{GetListProfile, ListProfile};
pub use self::puzzle::{GetDailyPuzzle, GetPracticePuzzle, can_append_word, is_dead_end};
pub use self::shortest::{CompareShortest, MarkedChain, MarkedMove, ShortestComparison};
pub use crate::chain::level::Calibration;
use crate::chain::{Level, WordChain, Words};
use crate::words::Dictionary;

/// The entries of `chain` that pass the filters of its rules.
pub fn get_dictionary(chain: &WordChain) -> &Dictionary {
    chain.dictionary()
}

/// The indexes of `words` in the result of [`get_dictionary`].
pub fn get_entry_indexes(words: &Words) -> &[u32] {
    &words.entry_indexes
}

/// The next stronger level after `level`.
pub fn get_next_level(level: Level) -> Option<Level> {
    level.get_next_level()
}

/// Whether `level` recalls entries with a probability that falls with rank, so that its vocabulary size is an average.
pub fn has_probabilistic_recall(level: Level) -> bool {
    level.has_probabilistic_recall()
}

/// The number of entries that `level` knows; `None` for the whole list.
pub fn get_vocabulary_size(level: Level, calibration: Calibration) -> Option<usize> {
    level.get_vocabulary_size(calibration)
}

/// The exclusive upper bound on the popularity rank of an entry that `level` plays; `None` if there is no bound.
pub fn get_rank_limit(level: Level, calibration: Calibration) -> Option<usize> {
    level.get_rank_limit(calibration)
}
