//! Word chain (Goroda, shiritori): players take turns to name unused entries, each starting with the
//! letter on which the last one ended. A player with no move loses.
//!
//! A [`WordChain`] holds a dictionary's letter graph. Every analysis and every [`Game`] starts from it.
//!
//! ```
//! use bukva_core::Job;
//! use bukva_core::chain::{GameOptions, LongestOptions, Rules, WordChain};
//! use bukva_core::words::Dictionary;
//!
//! let cities = Dictionary::from_words(["Казань", "Москва", "Нальчик", "Архангельск"])?;
//! let chain = WordChain::new(&cities, &Rules::default())?;
//!
//! let longest = chain.longest(&LongestOptions::default()).run();
//! assert_eq!(longest.words.iter().collect::<Vec<_>>(), ["Москва", "Архангельск", "Казань", "Нальчик"]);
//! assert!(longest.optimal);
//!
//! let game = chain.new_game(&GameOptions::default())?.play("казань")?;
//! assert_eq!(game.state().letter, Some('н'));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod abbreviations;
mod advice;
mod counterexample;
mod distance;
mod error;
mod flow;
mod game;
mod graph;
mod greedy_walk;
mod hangul;
mod head;
mod identify;
mod index;
mod iterate;
mod kana;
pub(crate) mod level;
mod longest;
mod memorise;
mod popularity;
mod puzzle;
mod rank;
mod recall;
mod remaining;
mod rules;
mod shortest;
mod solve;
mod spelling_suggestions;
mod suggest;
mod words;

pub use advice::AdviceOptions;
pub use counterexample::Counterexample;
pub use error::ChainError;
pub use game::{
    Comparison, ComputerOptions, EstimatedSlip, Exit, Game, GameOptions, Hint, HintCount, Landmark, Move, OpenTable,
    Player, Rarest, Refusal, Review, ReviewOptions, ReviewedMove, SavedGame, SavedTable, State, Summary,
    SummaryOptions, TablePlayer, TableState,
};
pub use identify::Identity;
pub use index::{LetterPair, WordChain, WordsOptions};
pub use iterate::{IterateOptions, Walk, Walker};
pub use level::Level;
pub use longest::{Longest, LongestOptions};
pub use memorise::{Card, Lesson, MemoriseOptions};
pub use puzzle::{Puzzle, PuzzleOptions};
pub use rank::LetterRank;
pub use rules::{LongMark, Rules};
pub use shortest::{Shortest, ShortestOptions};
pub use solve::{LetterOutcome, MoveOutcome, Outcome, SolveMovesOptions, SolveOptions};
pub use suggest::{SuggestOptions, Suggestion};
pub use words::Words;
