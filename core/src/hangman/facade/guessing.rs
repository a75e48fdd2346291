//! The calls on one position or one word.

use super::Hangman;
use crate::hangman::analysis::proof::{Proof, find_proof};
use crate::hangman::error::HangmanError;
use crate::hangman::position::{Matches, Position};
use crate::hangman::strategy::guesser::Guesser;
use crate::hangman::strategy::playout::{Playout, play_word};
use crate::hangman::strategy::suggest::suggest_move;
use crate::hangman::strategy::suggestion::Suggestion;
use crate::task::Task;
use crate::words::Entry;

impl Hangman {
    /// Parses a position. Case is ignored, and `_`, `?` or `*` is a hidden letter. `pattern` may have spaces between
    /// its cells, and `misses` commas between its letters. If `pattern` has none of those wildcards, dashes that cannot
    /// be hyphens are hidden letters.
    ///
    /// ```
    /// # use bukva_core::hangman::Hangman;
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let position = hangman.position("A ? ?", "e, g")?;
    /// assert_eq!(position.pattern(), "a__");
    /// assert_eq!(position.misses(), ['e', 'g']);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `pattern` is empty or too long, either argument has an invalid character, a letter is from another script, or
    /// a letter is both revealed and missed.
    pub fn position(&self, pattern: &str, misses: &str) -> Result<Position, HangmanError> {
        self.lexicon().parse_position(pattern, misses)
    }

    /// The first `limit` words that match `position`, in dictionary order.
    ///
    /// ```
    /// # use bukva_core::hangman::Hangman;
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let candidates = hangman.candidates(&hangman.position("a__", "e")?, 10);
    /// assert!(candidates.iter().map(|entry| entry.word()).eq(["abc", "abd"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&self, position: &Position, limit: usize) -> Vec<Entry<'_>> {
        let lexicon = self.lexicon();
        let Some(Matches { index, candidates, .. }) = lexicon.find_matches(position) else { return Vec::new() };
        candidates.iter().take(limit).map(|word| lexicon.get_entry(index, word)).collect()
    }

    /// Suggests the next guess. The remaining lives are `guesser.lives` minus the misses of `position`. If none
    /// remains, the strategies that plan return the most frequent letter, and count every candidate as lost.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let position = hangman.position("a__", "e")?;
    /// let suggestion = hangman.suggest(&position, &Guesser::default())?.run();
    /// assert_eq!(suggestion.letter, Some('b'));
    /// assert_eq!(suggestion.candidate_count, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::OutOfRange`] for a setting of the guesser.
    pub fn suggest(&self, position: &Position, guesser: &Guesser) -> Result<Task<Suggestion>, HangmanError> {
        guesser.validate_options()?;
        let context = self.strategies().clone();
        let guesser = *guesser;
        let position = position.clone();
        Ok(Task::new(|step_budget| async move { suggest_move(&context, &position, guesser, &step_budget).await }))
    }

    /// Plays `word`, which may be any word or phrase. Only letters that occur in the dictionary are guessed.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let playout = hangman.play("abd", &Guesser::default())?.run();
    /// assert!(playout.won);
    /// assert_eq!(playout.guesses, ['a', 'b', 'c', 'd']);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `word` has no letters or is too long, or an option of `guesser` is out of range.
    pub fn play(&self, word: &str, guesser: &Guesser) -> Result<Task<Playout>, HangmanError> {
        guesser.validate_options()?;
        let key = self.lexicon().to_secret_key(word)?;
        let context = self.strategies().clone();
        let guesser = *guesser;
        Ok(Task::new(|step_budget| async move { play_word(&context, &key, guesser, &step_budget).await }))
    }

    /// Solves `position` exactly, and determines whether `letter` is an optimal guess.
    ///
    /// The result is `None` if the guesser's [`budget`](Guesser::budget) is exhausted, no word matches, no life remains, or
    /// the word is complete. Lives are counted as in [`suggest`](Self::suggest).
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{Guesser, Hangman, Strategy};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let position = hangman.position("___", "")?;
    /// let proof = hangman.prove(&position, Some('a'), &Guesser::new(Strategy::Optimal, 1))?.run().unwrap();
    /// // The most frequent letter is not optimal.
    /// assert_eq!((proof.letter, proof.losses), ('e', 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`HangmanError::OutOfRange`] for a setting of the guesser.
    pub fn prove(
        &self,
        position: &Position,
        letter: Option<char>,
        guesser: &Guesser,
    ) -> Result<Task<Option<Proof>>, HangmanError> {
        guesser.validate_options()?;
        let lexicon = self.lexicon().clone();
        let guesser = *guesser;
        let position = position.clone();
        Ok(Task::new(|step_budget| async move { find_proof(&lexicon, &position, letter, guesser, &step_budget).await }))
    }
}
