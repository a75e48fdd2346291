//! A sequence of entries.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::words::Dictionary;

/// An ordered sequence of dictionary entries. It serialises as their display forms.
#[derive(Clone)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain", type = "string[]"))]
pub struct Words {
    pub(super) dictionary: Dictionary,
    pub(crate) entry_indexes: Vec<u32>,
}

impl Words {
    /// The number of words.
    pub fn len(&self) -> usize {
        self.entry_indexes.len()
    }

    /// Whether the sequence is empty.
    pub fn is_empty(&self) -> bool {
        self.entry_indexes.is_empty()
    }

    /// The display forms.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entry_indexes.iter().map(|&entry_index| self.dictionary.entry(entry_index as usize).word())
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
