//! The puzzle: a few well-known entries, to be arranged into the longest chain.

mod daily;
mod generate;

use serde::{Deserialize, Serialize};

use super::{ChainError, WordChain};
use crate::range::check_range;
use crate::task::Task;

/// The number of best-known entries from which words are sampled.
const POOL_SIZE: usize = 300;
const MAX_PUZZLE_SIZE: u32 = 40;

/// The options of [`WordChain::puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The number of words, from 2 to 40. 12 by default.
    pub size: usize,
    /// The random seed.
    pub seed: u32,
}

impl Default for PuzzleOptions {
    fn default() -> Self {
        Self { size: 12, seed: 0 }
    }
}

setters!(PuzzleOptions { with_size(size: usize), with_seed(seed: u32) });

/// A set of words to arrange, with an optimal solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct Puzzle {
    /// The words, in random order.
    pub words: Vec<String>,
    /// The first and last letter of each word.
    pub ends: Vec<(char, char)>,
    /// Pairs of a last letter and the other first letter that answers it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alternates: Vec<(char, char)>,
    /// The proven length of the longest chain.
    pub best: usize,
    /// One chain of length `best`.
    pub solution: Vec<String>,
}

impl Puzzle {
    /// The other first letter that answers the last letter `letter`, if any.
    pub fn get_alternate(&self, letter: char) -> Option<char> {
        self.alternates.iter().find(|pair| pair.0 == letter).map(|pair| pair.1)
    }
}

impl WordChain {
    /// Generates a puzzle from the 300 best-known entries. If the list allows it, two greedy heuristics are suboptimal
    /// from every first word: taking the first playable word, and taking the word that leaves the most replies.
    ///
    /// # Errors
    ///
    /// [`ChainError::OutOfRange`] if `size` is below 2, above 40, or above the number of entries that are not
    /// flagged as offensive, and [`ChainError::NothingToPlay`] if there is no such entry.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let puzzle = chain.puzzle(&PuzzleOptions::default().with_size(5))?.run();
    /// assert_eq!((puzzle.words.len(), puzzle.best), (5, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzzle(&self, options: &PuzzleOptions) -> Result<Task<Puzzle>, ChainError> {
        let max_size = self.get_max_puzzle_size() as u32;
        if max_size == 0 {
            return Err(ChainError::NothingToPlay);
        }
        check_range("size", options.size as f64, max_size.min(2)..=max_size)?;
        Ok(self.start_puzzle_search(options))
    }

    /// The maximum valid `size` for this list.
    pub(crate) fn get_max_puzzle_size(&self) -> usize {
        self.iter_puzzle_entries().take(MAX_PUZZLE_SIZE as usize).count()
    }

    fn start_puzzle_search(&self, options: &PuzzleOptions) -> Task<Puzzle> {
        let chain = self.clone();
        let PuzzleOptions { size, seed } = *options;
        Task::new(|step_budget| async move {
            generate::generate_puzzle(&chain, &chain.build_puzzle_pool(size), size, seed, &step_budget).await
        })
    }

    /// The playable entries that are not flagged as offensive, best-known first.
    fn iter_puzzle_entries(&self) -> impl Iterator<Item = usize> {
        self.iter_best_known_entries(usize::MAX).filter(|&entry| {
            self.graph().get_entry_edge(entry).is_some() && !self.dictionary().entry(entry).flags().offensive
        })
    }

    /// The best-known entries. Districts and entries that end in ん are added only to reach `size`.
    fn build_puzzle_pool(&self, size: usize) -> Vec<usize> {
        let graph = self.graph();
        let is_preferred = |&entry: &usize| {
            self.get_flag_penalty(entry) == 0 && graph.get_entry_edge(entry).is_some_and(|edge| !graph.is_fatal(edge))
        };
        let mut pool: Vec<usize> = self.iter_puzzle_entries().filter(is_preferred).take(POOL_SIZE).collect();
        let missing_count = size.saturating_sub(pool.len());
        pool.extend(self.iter_puzzle_entries().filter(|entry| !is_preferred(entry)).take(missing_count));
        pool
    }
}
