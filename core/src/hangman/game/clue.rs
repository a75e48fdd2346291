//! The lookup of a word's clue.

use super::Game;
use super::host::Host;
use crate::words::{Dictionary, Entry};

/// The entry whose key is that of `word`. Unlike [`Dictionary::find`], it tries no alias or variant.
pub fn find_exact_entry<'a>(dictionary: &'a Dictionary, word: &str) -> Option<Entry<'a>> {
    let entry = dictionary.entry(dictionary.find_index(&dictionary.compute_key(word))?);
    // In hangman's index, words that differ only in tone share a key, but each has its own clue.
    let is_tone_variant = dictionary.orthography().has_tones() && entry.word() != word;
    is_tone_variant.then(|| dictionary.iter_unmerged().find(|row| row.word() == word)).flatten().or(Some(entry))
}

impl Game {
    /// The clue that the game's dictionary has for the word, or else the one in `clues`, such as `clues-en.tsv`. There is
    /// none while the evil host can change its word.
    ///
    /// ```
    /// # use bukva_core::hangman::{GameOptions, Hangman};
    /// # use bukva_core::words::Dictionary;
    /// let game = Hangman::new(&Dictionary::from_words(["otter"])?)?.new_game(&GameOptions::default())?;
    /// let clues = Dictionary::from_list("#bukva-list 1\nword\tclue\notter\tIt swims on its back")?;
    /// assert_eq!(game.clue(Some(&clues)), Some("It swims on its back"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clue<'a>(&'a self, clues: Option<&'a Dictionary>) -> Option<&'a str> {
        if self.record.host == Some(Host::Evil) && !self.is_over() {
            return None;
        }
        let find_clue = |dictionary: &'a Dictionary| find_exact_entry(dictionary, &self.record.word)?.details().clue;
        find_clue(self.dictionary()).or_else(|| find_clue(clues?))
    }
}
