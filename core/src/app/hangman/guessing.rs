//! The commands on one position or one word.

use serde::{Deserialize, Serialize};

use crate::app::{Command, CommandResult};
use crate::hangman::game::keyboard::build_dictionary_keyboard;
use crate::hangman::strategy::suggest::suggest_move;
use crate::hangman::{Guesser, Hangman, Playout, Proof, Strategy, Suggestion};
use crate::task::Task;

/// The step budget for the proof of one position: about a second.
pub(super) const POSITION_BUDGET: u64 = 1_000_000;

/// Suggests the next guess in a position, and lists its first `limit` candidates.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SuggestLetter {
    pub pattern: String,
    pub misses: String,
    pub guesser: Guesser,
    pub limit: usize,
}

impl Command for SuggestLetter {
    const NAME: &'static str = "hangman-suggest";
    type Target = Hangman;
    /// The suggestion, and the candidates, one per line.
    type Output = (Suggestion, String);

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let position = hangman.position(&self.pattern, &self.misses)?;
        self.guesser.validate_options()?;
        let hangman = hangman.clone();
        // One task, without `Task::map`: a greedy suggestion takes microseconds, and completes in the first slice.
        Ok(Task::new(|step_budget| async move {
            let suggestion = suggest_move(hangman.strategies(), &position, self.guesser, &step_budget).await;
            let mut lines = String::with_capacity(512);
            lines.extend(hangman.candidates(&position, self.limit).iter().flat_map(|entry| [entry.word(), "\n"]));
            Ok((suggestion, lines))
        }))
    }
}

/// The output of [`SolvePosition`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// The normalised pattern.
    pub pattern: String,
    /// The normalised misses.
    pub misses: String,
    pub suggestion: Suggestion,
    /// One per line, in dictionary order.
    pub candidates: String,
    /// The number of offensive words omitted from `candidates`.
    pub omitted_count: usize,
    pub keyboard: String,
}

/// [`SuggestLetter`] for the app: omits offensive candidates, and adds the normalised position and the keyboard.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SolvePosition {
    pub pattern: String,
    pub misses: String,
    pub guesser: Guesser,
    /// The maximum number of candidates to list.
    pub limit: u32,
}

impl Command for SolvePosition {
    const NAME: &'static str = "hangman-solve";
    type Target = Hangman;
    type Output = Solution;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let position = hangman.position(&self.pattern, &self.misses)?;
        let hangman = hangman.clone();
        Ok(hangman.suggest(&position, &self.guesser)?.map(move |suggestion| {
            let mut candidates = hangman.candidates(&position, self.limit as usize);
            let unfiltered_count = candidates.len();
            candidates.retain(|entry| !entry.flags().offensive);
            Ok(Solution {
                pattern: position.pattern(),
                misses: position.misses().iter().collect(),
                suggestion,
                candidates: candidates.iter().flat_map(|entry| [entry.word(), "\n"]).collect(),
                omitted_count: unfiltered_count - candidates.len(),
                keyboard: build_dictionary_keyboard(hangman.dictionary()).into_iter().collect(),
            })
        }))
    }
}

/// Runs [`Hangman::play`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayWord {
    pub word: String,
    pub guesser: Guesser,
}

impl Command for PlayWord {
    const NAME: &'static str = "hangman-play";
    type Target = Hangman;
    type Output = Playout;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        Ok(hangman.play(&self.word, &self.guesser)?.map(Ok))
    }
}

/// Runs [`Hangman::prove`] with a budget of about a second.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ProveLetter {
    pub pattern: String,
    pub misses: String,
    pub letter: char,
    /// The lives at the start of the game.
    pub lives: u32,
}

impl Command for ProveLetter {
    const NAME: &'static str = "hangman-prove-letter";
    type Target = Hangman;
    type Output = Option<Proof>;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let position = hangman.position(&self.pattern, &self.misses)?;
        let guesser = Guesser::new(Strategy::Optimal, self.lives).with_budget(POSITION_BUDGET);
        Ok(hangman.prove(&position, Some(self.letter), &guesser)?.map(Ok))
    }
}
