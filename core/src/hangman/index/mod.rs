//! The dictionary as arrays of letter indexes and as bit sets, grouped by word length.

mod candidates;
mod counting;
mod groups;
mod length;
mod letter;
mod letter_bits;
mod lexicon;
mod postings;

pub(crate) use candidates::Candidates;
pub(crate) use groups::{Answer, Group, GroupStack, Split, find_best_letter};
pub(crate) use length::{LengthIndex, LetterLookup, Separators, Shape, WordId};
pub(crate) use letter::{Letter, SEPARATOR, iter_distinct_letters};
pub(crate) use lexicon::Lexicon;
