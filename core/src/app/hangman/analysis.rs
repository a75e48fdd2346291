//! The commands on all words of a dictionary or of one length.

use serde::{Deserialize, Serialize};

use crate::app::{Command, CommandResult};
use crate::hangman::{Equilibrium, Guesser, Hangman, Optimum, Scope, Study, StudyOptions, Sweep, WordLosses};

/// Runs [`Hangman::sweep`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SweepTotals {
    pub guesser: Guesser,
    pub scope: Scope,
}

impl Command for SweepTotals {
    const NAME: &'static str = "hangman-sweep";
    type Target = Hangman;
    type Output = Sweep;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        Ok(hangman.sweep(&self.guesser, &self.scope)?.map(Ok))
    }
}

/// Runs [`Hangman::sweep_by_word`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SweepByWord {
    pub guesser: Guesser,
    pub scope: Scope,
}

impl Command for SweepByWord {
    const NAME: &'static str = "hangman-sweep-by-word";
    type Target = Hangman;
    type Output = Vec<WordLosses>;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        Ok(hangman.sweep_by_word(&self.guesser, &self.scope)?.map(Ok))
    }
}

impl Command for StudyOptions {
    const NAME: &'static str = "hangman-hardest-words";
    type Target = Hangman;
    type Output = Study;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        Ok(hangman.hardest_words(&self)?.map(Ok))
    }
}

/// Runs [`Hangman::optimum`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ComputeOptimum {
    pub length: usize,
    pub guesser: Guesser,
}

impl Command for ComputeOptimum {
    const NAME: &'static str = "hangman-optimum";
    type Target = Hangman;
    type Output = Optimum;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        Ok(hangman.optimum(self.length, &self.guesser)?.map(Ok))
    }
}

/// Runs [`Hangman::equilibrium_within`] if `tolerance` is set, and otherwise [`Hangman::equilibrium`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ComputeEquilibrium {
    pub length: usize,
    pub guesser: Guesser,
    pub tolerance: Option<f64>,
}

impl Command for ComputeEquilibrium {
    const NAME: &'static str = "hangman-equilibrium";
    type Target = Hangman;
    type Output = Equilibrium;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let task = match self.tolerance {
            Some(tolerance) => hangman.equilibrium_within(self.length, tolerance, &self.guesser)?,
            None => hangman.equilibrium(self.length, &self.guesser)?,
        };
        Ok(task.map(Ok))
    }
}
