//! [`Hangman`], the public entry point. It owns the index and the caches, validates arguments and starts tasks.

mod analysis;
mod guessing;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::error::HangmanError;
use super::game::Game;
use super::game::context::GameContext;
use super::game::options::GameOptions;
use super::game::save::SavedGame;
use super::game::team::TeamGame;
use super::game::team::options::TeamOptions;
use super::game::team::save::SavedTeamGame;
use super::index::Lexicon;
use super::strategy::context::StrategyContext;
use super::strategy::suggestion::{LetterCount, count_letter_frequencies};
use crate::task::{Task, block_on};
use crate::words::Dictionary;

/// A dictionary indexed for hangman. Clones share the index and the caches.
///
/// Construction takes time linear in the dictionary size, and about 130 bytes per word for every 32 letters of the
/// alphabet.
#[derive(Clone)]
pub struct Hangman(Arc<GameContext>);

/// A length, and the number of words that have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct LengthCount {
    /// The length in characters, including separators.
    pub length: usize,
    /// The number of words.
    pub words: usize,
}

impl Hangman {
    /// Indexes a dictionary.
    ///
    /// ```
    /// # use bukva_core::hangman::Hangman;
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// assert_eq!(hangman.lengths()[0].words, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::EmptyDictionary`]; [`HangmanError::TooLarge`] for more than 30,000 different letters, or if
    /// the index would pass 600 MB; and [`HangmanError::OutOfMemory`].
    pub fn new(dictionary: &Dictionary) -> Result<Self, HangmanError> {
        GameContext::new(dictionary).map(Self)
    }

    /// [`new`](Self::new) as a task.
    pub fn new_task(dictionary: &Dictionary) -> Task<Result<Self, HangmanError>> {
        let dictionary = dictionary.clone();
        Task::new(|step_budget| async move {
            Ok(Self(GameContext::from_lexicon(Lexicon::build(&dictionary, &step_budget).await?)))
        })
    }

    /// The word of `daily_words` for `day`, where day 0 is 1 January 2026. The list repeats in both directions. With
    /// `daily-en.tsv` or `daily-ru.tsv` it is the site's daily word. `None` if the list is empty.
    ///
    /// ```
    /// # use bukva_core::hangman::Hangman;
    /// # use bukva_core::words::Dictionary;
    /// let daily_words = Dictionary::from_words(["otter", "heron", "badger"])?;
    /// assert_eq!(Hangman::daily_word(&daily_words, 4), Some("heron"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn daily_word(daily_words: &Dictionary, day: i32) -> Option<&str> {
        Some(daily_words.entry(day.checked_rem_euclid(daily_words.len() as i32)? as usize).word())
    }

    /// The dictionary that was indexed. Vietnamese words that differ only in tone are one entry of it.
    pub fn dictionary(&self) -> &Dictionary {
        &self.lexicon().dictionary
    }

    /// The lengths of the dictionary's words, shortest first.
    pub fn lengths(&self) -> Vec<LengthCount> {
        let indexes = self.lexicon().indexes.iter();
        indexes.map(|index| LengthCount { length: index.length, words: index.entries.len() }).collect()
    }

    /// Each letter with the number of words that contain it, most frequent first. `length` restricts the count to words
    /// of that length.
    pub fn letter_frequencies(&self, length: Option<usize>) -> Vec<LetterCount> {
        count_letter_frequencies(self.lexicon(), length)
    }

    /// Starts a game. The first call without `options.word` grades the hosts' words, which takes tens of milliseconds.
    ///
    /// ```
    /// # use bukva_core::hangman::{GameOptions, Hangman};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let game = hangman.new_game(&GameOptions::default().with_word("abd"))?;
    /// let game = game.guess("a")?.guess("e")?;
    /// assert_eq!(game.state().pattern, "a__");
    /// assert_eq!(game.state().lives_left, 9);
    /// assert!(game.guess("abd")?.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `lives` is out of range, `word` has no letters or is too long, no entry has `topic`, or the host has no
    /// eligible word.
    pub fn new_game(&self, options: &GameOptions) -> Result<Game, HangmanError> {
        block_on(async |step_budget| Game::new(&self.0, options, step_budget).await)
    }

    /// [`new_game`](Self::new_game) as a task, since the equilibrium host solves a game to select its word.
    pub fn new_game_task(&self, options: &GameOptions) -> Task<Result<Game, HangmanError>> {
        let (context, options) = (self.0.clone(), options.clone());
        Task::new(|step_budget| async move { Game::new(&context, &options, &step_budget).await })
    }

    /// Restores a saved game. Its word need not be in this dictionary.
    ///
    /// ```
    /// # use bukva_core::hangman::{GameOptions, Hangman};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let game = hangman.new_game(&GameOptions::default())?.guess("a")?;
    /// assert_eq!(hangman.restore_game(&game.save())?.state(), game.state());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::NotASave`], [`HangmanError::LaterVersion`], or [`HangmanError::DamagedSave`] if a
    /// move breaks the rules.
    pub fn restore_game(&self, saved_game: &SavedGame) -> Result<Game, HangmanError> {
        Game::from_save(&self.0, saved_game)
    }

    /// Starts one word of a game in turns.
    ///
    /// ```
    /// # use bukva_core::hangman::{Hangman, TeamOptions};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["otter"])?)?;
    /// let game = hangman.new_team_game(&TeamOptions::default().with_players(["Red", "Blue"]))?;
    /// let state = game.guess("t")?.guess("a")?.guess("otter")?.state();
    /// assert_eq!((state.scores, state.winner), (vec![2, 3], Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`new_game`](Self::new_game); and [`HangmanError::OutOfRange`] for `players`, `scores` or `turn`.
    pub fn new_team_game(&self, options: &TeamOptions) -> Result<TeamGame, HangmanError> {
        block_on(async |step_budget| TeamGame::new(&self.0, options, step_budget).await)
    }

    /// [`new_team_game`](Self::new_team_game) as a task.
    pub fn new_team_game_task(&self, options: &TeamOptions) -> Task<Result<TeamGame, HangmanError>> {
        let (context, options) = (self.0.clone(), options.clone());
        Task::new(|step_budget| async move { TeamGame::new(&context, &options, &step_budget).await })
    }

    /// Restores a saved game in turns. Its word need not be in this dictionary.
    ///
    /// # Errors
    ///
    /// As [`restore_game`](Self::restore_game).
    pub fn restore_team_game(&self, saved_game: &SavedTeamGame) -> Result<TeamGame, HangmanError> {
        block_on(async |step_budget| TeamGame::from_save(&self.0, saved_game, step_budget).await)
    }

    /// [`restore_team_game`](Self::restore_team_game) as a task.
    pub fn restore_team_game_task(&self, saved_game: &SavedTeamGame) -> Task<Result<TeamGame, HangmanError>> {
        let (context, saved_game) = (self.0.clone(), saved_game.clone());
        Task::new(|step_budget| async move { TeamGame::from_save(&context, &saved_game, &step_budget).await })
    }

    pub(crate) fn lexicon(&self) -> &Arc<Lexicon> {
        self.0.lexicon()
    }

    pub(crate) fn strategies(&self) -> &Arc<StrategyContext> {
        &self.0.strategies
    }

    /// The difficulty grade of each entry, from 0 to 2. `None` for an entry that the hosts do not use.
    pub(crate) fn compute_host_grades(&self) -> Vec<Option<u8>> {
        self.0.get_host_pool().compute_entry_grades(self.lexicon())
    }
}

impl fmt::Debug for Hangman {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Hangman").field(self.dictionary()).finish()
    }
}
