//! The nodes of the search tree, their hashes and their results.

use crate::hangman::index::{Group, Letter};
use crate::random::mix_bits;

/// The result of searching a position.
#[derive(Clone, Copy, Default)]
pub(crate) struct Evaluation {
    /// The minimum loss. If `letter` is `None` it is only a lower bound, unless the position is trivial.
    pub loss: u32,
    /// The most frequent letter that achieves `loss`.
    pub letter: Option<Letter>,
}

/// A group of words on the stack, with the remaining lives.
#[derive(Clone)]
pub(super) struct Node {
    pub group: Group,
    /// The [`hash_words`] of the group.
    pub hash: u64,
    pub weight: u32,
    pub lives: u32,
}

impl Node {
    pub fn with_one_life_fewer(&self) -> Self {
        Self { lives: self.lives - 1, ..self.clone() }
    }

    /// Each miss eliminates at least one word, so no word is lost if the word count does not exceed `lives`.
    pub fn is_safe(&self) -> bool {
        self.group.len() <= self.lives as usize
    }
}

/// A letter and its weight, packed so that ascending order is descending weight, then alphabet order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RankedLetter(pub u64);

impl RankedLetter {
    pub fn new(letter: Letter, weight: u32) -> Self {
        Self(u64::from(!weight) << Letter::BITS | u64::from(letter))
    }

    pub fn letter(self) -> Letter {
        self.0 as Letter
    }

    pub fn weight(self) -> u32 {
        !((self.0 >> Letter::BITS) as u32)
    }
}

/// An order-independent hash of `words`. It is a sum, so the hash of a subset can be subtracted.
pub(super) fn hash_words(words: &[u32]) -> u64 {
    words.iter().fold(0, |sum, &word| sum.wrapping_add(mix_bits(word.into())))
}

/// An order-independent hash of `words` and `lives`.
pub(crate) fn hash_position(words: &[u32], lives: u32) -> u64 {
    hash_words(words).wrapping_add(lives.into())
}
