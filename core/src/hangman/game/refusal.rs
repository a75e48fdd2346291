use serde::Serialize;

use crate::explain::impl_explain;

/// The reason that a move is rejected. A rejected move costs no life.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The guess has been made before.
    Repeated {
        /// The normalised key of the letter or word.
        guess: String,
    },
    /// The guess has no letter.
    NotALetter,
    /// The letter's script differs from the hidden word's.
    WrongLayout {
        /// The typed letter.
        letter: char,
        /// The letter on the same keyboard key in the hidden word's script, if known.
        meant: Option<char>,
    },
    /// A whole-word guess has a different letter count from the hidden word.
    WrongLength {
        /// The number of letters in the hidden word.
        letters: usize,
    },
    /// No hints remain, or only one letter is hidden.
    NoHints,
    /// The computer has tried every letter of its dictionary.
    OutOfLetters,
    /// In a game with the wheel, a letter was guessed before the spin.
    SpinFirst,
    /// The game has no wheel, or the last spin awaits its guess.
    NoSpinDue,
    /// A cell was opened without a spin of the sector `plus`.
    NoPlus,
    /// The pattern has no hidden cell at this index.
    NotHidden {
        /// The index that was passed.
        index: usize,
    },
}

impl std::error::Error for Refusal {}

impl_explain!(Refusal {
    Self::GameOver => "game-over.hangman",
    Self::Repeated { guess } => "repeated" (guess),
    Self::NotALetter => "not-a-letter",
    Self::WrongLayout { letter, .. } => "wrong-layout" (letter),
    Self::WrongLength { letters } => "wrong-length" (letterCount = letters),
    Self::NoHints => "no-hints",
    Self::OutOfLetters => "out-of-letters",
    Self::SpinFirst => "spin-first",
    Self::NoSpinDue => "no-spin-due",
    Self::NoPlus => "no-plus",
    Self::NotHidden { index } => "not-hidden" (index),
});
