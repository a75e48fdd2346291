//! The calls on all words of the dictionary or of one length.

use std::sync::Arc;

use super::Hangman;
use crate::hangman::analysis::study::{Study, StudyOptions, run_study};
use crate::hangman::analysis::sweep::{Scope, Sweep, WordLosses, start_sweep, start_sweep_by_word};
use crate::hangman::analysis::win_rates::{WinRateOptions, compute_win_rates};
use crate::hangman::analysis::worst_word::find_worst_word;
use crate::hangman::error::HangmanError;
use crate::hangman::index::LengthIndex;
use crate::hangman::strategy::equilibrium::{Equilibrium, solve_equilibrium};
use crate::hangman::strategy::guesser::Guesser;
use crate::hangman::strategy::mixture_cache::{SolverMethod, get_default_rounds, get_max_rounds};
use crate::hangman::strategy::optimal::{Optimum, find_optimum};
use crate::range::check_range;
use crate::task::Task;

impl Hangman {
    /// Plays many words and counts the games lost. `Spelling` takes milliseconds for each move; the
    /// other strategies share their work between the dictionary's words.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman, Scope, Strategy};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let sweep = hangman.sweep(&Guesser::new(Strategy::Planner, 1), &Scope::default())?.run();
    /// assert_eq!(sweep.games, 4);
    /// assert_eq!(sweep.lost, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option of `guesser` or `scope` is out of range, or one of `scope.words` has no letters or is too long.
    pub fn sweep(&self, guesser: &Guesser, scope: &Scope) -> Result<Task<Sweep>, HangmanError> {
        guesser.validate_options()?;
        scope.validate_options(self.lexicon())?;
        Ok(start_sweep(self.strategies().clone(), *guesser, scope.clone()))
    }

    /// The same games as [`sweep`](Self::sweep), word by word, most losses first.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman, Scope, Strategy};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["ax", "bx", "cx"])?)?;
    /// let rows = hangman.sweep_by_word(&Guesser::new(Strategy::Greedy, 2), &Scope::default())?.run();
    /// assert_eq!(rows[0].word, "cx");
    /// assert_eq!(rows[0].losses, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The same as for [`sweep`](Self::sweep).
    pub fn sweep_by_word(&self, guesser: &Guesser, scope: &Scope) -> Result<Task<Vec<WordLosses>>, HangmanError> {
        guesser.validate_options()?;
        scope.validate_options(self.lexicon())?;
        Ok(start_sweep_by_word(self.strategies().clone(), *guesser, scope.clone()))
    }

    /// Finds the words that `Proportional` loses most often.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Hangman, StudyOptions};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "bca", "cab", "zzz"])?)?;
    /// let options = StudyOptions::default().with_lives(1).with_exhaustive(true);
    /// let study = hangman.hardest_words(&options)?.run();
    /// assert_eq!(study.words[0].word, "zzz");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::OutOfRange`] for the lives or a number of games.
    pub fn hardest_words(&self, options: &StudyOptions) -> Result<Task<Study>, HangmanError> {
        self.hardest_words_part(options, 0, 1)
    }

    /// Runs the zero-based `part` of `parts` equal partitions of a study, for use on several threads. The
    /// [merged](Study::merge) result does not depend on `parts`.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Hangman, StudyOptions};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let options = StudyOptions::default();
    /// let mut study = hangman.hardest_words_part(&options, 0, 2)?.run();
    /// study.merge(hangman.hardest_words_part(&options, 1, 2)?.run());
    /// assert_eq!(study, hangman.hardest_words(&options)?.run());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::OutOfRange`] for the lives, a game count, or a `part` that is not below `parts`.
    pub fn hardest_words_part(
        &self,
        options: &StudyOptions,
        part: u32,
        parts: u32,
    ) -> Result<Task<Study>, HangmanError> {
        options.validate_options()?;
        check_range("part", part, 0.0..=f64::from(parts) - 1.0)?;
        let lexicon = self.lexicon().clone();
        let words = lexicon.iter_word_ids().filter(|id| id.word % parts == part).collect();
        let options = *options;
        Ok(Task::new(|step_budget| async move { run_study(&lexicon, words, options, &step_budget).await }))
    }

    /// The win rate of `guesser` on the words of `length`, for each value in `options.lives`.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman, WinRateOptions};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["ax", "bx", "cx", "dx"])?)?;
    /// let options = WinRateOptions::default().with_lives([1, 2, 4]);
    /// assert_eq!(hangman.win_rates(2, &Guesser::default(), &options)?.run(), [0.25, 0.5, 1.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::NoSuchLength`], or [`HangmanError::OutOfRange`] for a field of `options` or `guesser`.
    pub fn win_rates(
        &self,
        length: usize,
        guesser: &Guesser,
        options: &WinRateOptions,
    ) -> Result<Task<Vec<f64>>, HangmanError> {
        guesser.validate_options()?;
        options.validate_options()?;
        let index = self.lexicon().get_length_index(length)?.clone();
        let context = self.strategies().clone();
        let guesser = *guesser;
        let options = options.clone();
        Ok(Task::new(|step_budget| async move {
            compute_win_rates(&context, &index, guesser, &options, &step_budget).await
        }))
    }

    /// Finds the word of `length` that `guesser` loses most often, and plays it in 2,000 independent games.
    ///
    /// For `Proportional`, words are replayed until one has a significantly higher loss rate than all others, up to
    /// 16,384 games. Offensive words are excluded; the result is `None` if there are no others.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman, Strategy};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["ax", "bx", "cx"])?)?;
    /// let worst = hangman.worst_word(2, &Guesser::new(Strategy::Greedy, 2))?.run().unwrap();
    /// assert_eq!(worst.word, "cx");
    /// assert_eq!(worst.losses, worst.games);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::NoSuchLength`], or [`HangmanError::OutOfRange`] for a setting of the guesser.
    pub fn worst_word(&self, length: usize, guesser: &Guesser) -> Result<Task<Option<WordLosses>>, HangmanError> {
        guesser.validate_options()?;
        let index = self.lexicon().get_length_index(length)?.clone();
        let context = self.strategies().clone();
        let guesser = *guesser;
        Ok(Task::new(|step_budget| async move { find_worst_word(&context, &index, guesser, &step_budget).await }))
    }

    /// Computes the minimum number of words of `length` lost with `guesser.lives`, by an exact search.
    ///
    /// With no [`budget`](Guesser::budget) it runs to completion, which takes from milliseconds to hours on a real
    /// dictionary. If the budget is exhausted first, the result has a lower and an upper bound.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman, Strategy};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let optimum = hangman.optimum(3, &Guesser::new(Strategy::Optimal, 1))?.run();
    /// assert_eq!((optimum.lost, optimum.optimal), (2, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::NoSuchLength`], or [`HangmanError::OutOfRange`] for a setting of the guesser.
    pub fn optimum(&self, length: usize, guesser: &Guesser) -> Result<Task<Optimum>, HangmanError> {
        guesser.validate_options()?;
        let index = self.lexicon().get_length_index(length)?.clone();
        let context = self.strategies().clone();
        let guesser = *guesser;
        Ok(Task::new(
            |step_budget| async move { find_optimum(&context.solutions, &index, &guesser, &step_budget).await },
        ))
    }

    /// Approximates the equilibrium on the words of `length` by multiplicative weights, with the `lives` and `rounds`
    /// of `guesser`.
    ///
    /// Afterwards [`Strategy::Equilibrium`](crate::hangman::Strategy::Equilibrium) samples from this mixture for that
    /// length and those lives, unless its `rounds` is set.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman, Strategy};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["ax", "bx", "cx"])?)?;
    /// let solved = hangman.equilibrium(2, &Guesser::new(Strategy::Equilibrium, 2))?.run();
    /// // Two lives are enough to try two of the three words.
    /// assert!((solved.guarantee - 2.0 / 3.0).abs() < 0.01);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::NoSuchLength`], or [`HangmanError::OutOfRange`] for a setting of the guesser.
    pub fn equilibrium(&self, length: usize, guesser: &Guesser) -> Result<Task<Equilibrium>, HangmanError> {
        guesser.validate_options()?;
        let index = self.lexicon().get_length_index(length)?;
        let rounds = guesser.rounds.unwrap_or(get_default_rounds(index, guesser));
        check_range("rounds", rounds, 1..=get_max_rounds(index))?;
        Ok(self.start_equilibrium(index.clone(), guesser.lives, SolverMethod::Rounds(rounds)))
    }

    /// Bounds the value of the game on `length` between the guarantee and a proven upper bound. It runs until they are
    /// within `tolerance`, or the guesser's [`budget`](Guesser::budget) is exhausted. A `tolerance` below 10⁻⁶ counts
    /// as 10⁻⁶.
    ///
    /// The strategy then samples from this mixture, as after [`equilibrium`](Self::equilibrium).
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman, Strategy};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["ax", "bx", "cx"])?)?;
    /// let solved = hangman.equilibrium_within(2, 0.001, &Guesser::new(Strategy::Equilibrium, 2))?.run();
    /// assert!(solved.guarantee > 0.665 && solved.upper_bound < Some(0.668));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::NoSuchLength`], or [`HangmanError::OutOfRange`] for `tolerance` or a setting of
    /// the guesser.
    pub fn equilibrium_within(
        &self,
        length: usize,
        tolerance: f64,
        guesser: &Guesser,
    ) -> Result<Task<Equilibrium>, HangmanError> {
        guesser.validate_options()?;
        check_range("tolerance", tolerance, 0..=1)?;
        let index = self.lexicon().get_length_index(length)?.clone();
        Ok(self.start_equilibrium(index, guesser.lives, SolverMethod::Bounds { tolerance, budget: guesser.budget }))
    }

    fn start_equilibrium(&self, index: Arc<LengthIndex>, lives: u32, method: SolverMethod) -> Task<Equilibrium> {
        let context = self.strategies().clone();
        Task::new(|step_budget| async move { solve_equilibrium(&context, &index, lives, method, &step_budget).await })
    }
}
