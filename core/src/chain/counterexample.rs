//! Searches for a position in which hostile play loses and perfect play wins.

use serde::{Deserialize, Serialize};

use super::{ComputerOptions, GameOptions, IterateOptions, Level, Outcome, SuggestOptions, Walker, WordChain};
use crate::task::{StepBudget, Task};

/// The sublist sizes, in search order. They are small so that the example game is short.
const SUBLIST_SIZES: [usize; 8] = [100, 150, 200, 300, 50, 30, 500, 1000];
/// The search budget, in steps, for the replies on one letter.
const BUDGET_PER_LETTER: u64 = 5_000;

/// A winning position in which the move that leaves the fewest replies loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counterexample {
    /// The number of [best-known](WordChain::best_known) entries in the sublist.
    pub size: usize,
    /// The letter of the first move.
    pub letter: char,
    /// The move of [`Walker::FewestReplies`], which is proven to lose.
    pub hostile: String,
    /// The moves of [`Level::Perfect`] against itself from `letter`, a proven win for the first player.
    pub perfect: Vec<String>,
    /// The letters whose entries that game exhausts.
    pub drained: Vec<char>,
}

impl WordChain {
    /// Searches sublists of the 30 to 1,000 best-known entries for a letter on which hostile play loses and perfect
    /// play wins. Prefers a game that exhausts several letters. The search is bounded, so `None` does not prove that no
    /// such letter exists.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["cat", "tax", "cod", "dog", "dig", "gas"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// // "cat" leaves one reply and "cod" two, but only "cod" wins.
    /// let found = chain.counterexample().run().unwrap();
    /// assert_eq!((found.hostile.as_str(), found.perfect[0].as_str()), ("cat", "cod"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn counterexample(&self) -> Task<Option<Counterexample>> {
        let chain = self.clone();
        Task::new(|step_budget| async move {
            let mut fallback = None;
            for (stage, size) in SUBLIST_SIZES.into_iter().enumerate() {
                step_budget.begin_stage(stage, SUBLIST_SIZES.len());
                let Ok(sublist) = chain.best_known(size) else { continue };
                step_budget.consume_steps(chain.dictionary().len() as u64).await;
                for rank in sublist.rank() {
                    match find_counterexample(&sublist, rank.letter, &step_budget).await {
                        Some(counterexample) if counterexample.drained.len() > 1 => return Some(counterexample),
                        counterexample => fallback = fallback.or(counterexample),
                    }
                }
            }
            fallback
        })
    }
}

/// Returns `None` unless the hostile move from `letter` is a proven loss and another move is a proven win.
async fn find_counterexample(chain: &WordChain, letter: char, step_budget: &StepBudget) -> Option<Counterexample> {
    let walk_options = IterateOptions::default().with_iterator(Walker::FewestReplies).with_start(letter);
    let walk = step_budget.run_job(chain.iterate(&walk_options).ok()?).await;
    let hostile = walk.words.iter().next()?.to_owned();

    let suggest_options = SuggestOptions::default().with_after(letter).with_budget(BUDGET_PER_LETTER);
    let replies = step_budget.run_job(chain.suggest(&suggest_options).ok()?).await;
    let hostile_outcome = replies.iter().find(|reply| reply.word == hostile)?.outcome;
    if hostile_outcome != Outcome::Loss || replies[0].outcome != Outcome::Win {
        return None;
    }

    let mut game = chain.new_game(&GameOptions::default().with_level(Level::Perfect).with_start(letter)).ok()?;
    while let Ok(move_task) = game.computer_move(&ComputerOptions::default()) {
        game = step_budget.run_job(move_task).await;
    }
    let state = game.state();
    let perfect = state.moves.into_iter().map(|game_move| game_move.word).collect();
    Some(Counterexample { size: chain.dictionary().len(), letter, hostile, perfect, drained: state.drained })
}
