//! The daily puzzle. Its city lists are embedded, so that changes to the bundled lists cannot affect it.

use super::{Puzzle, PuzzleOptions};
use crate::chain::{Rules, WordChain};
use crate::words::Dictionary;
use crate::{Language, Task};

const DAILY_PUZZLE_SIZE: usize = 12;

impl Puzzle {
    /// Generates the puzzle of twelve cities for `day`, where day 0 is 1 January 2026. The result is stable across
    /// releases.
    ///
    /// ```
    /// # use bukva_core::{Job, Language};
    /// # use bukva_core::chain::Puzzle;
    /// let puzzle = Puzzle::daily(Language::Russian, 0).run();
    /// assert_eq!((puzzle.words.len(), puzzle.solution.len()), (12, puzzle.best));
    /// ```
    pub fn daily(language: Language, day: i32) -> Task<Self> {
        let (city_list, skipped_letters) = match language {
            Language::Russian => (include_str!("daily-ru.txt"), "ъыь"),
            _ => (include_str!("daily-en.txt"), ""),
        };
        let cities =
            Dictionary::from_words(city_list.lines()).expect("the embedded city list is within the size limit");
        let chain = WordChain::new(&cities, &Rules::default().with_skip(skipped_letters))
            .expect("the embedded city list has playable entries");
        chain.start_puzzle_search(&PuzzleOptions { size: DAILY_PUZZLE_SIZE, seed: day.cast_unsigned() })
    }
}
