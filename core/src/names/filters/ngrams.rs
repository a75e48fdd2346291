//! The trigrams of the source, and the 6-grams that identify one of its names.

use crate::names::letters::{PrehashedMap, PrehashedSet, hash_chars};

/// A name borrows from a real one if it has a substring of this length that no other real name has.
pub(crate) const BORROWED_LENGTH: usize = 6;
/// Pads a name at both ends.
pub(crate) const NAME_BOUNDARY: char = '\0';
const SEVERAL_OWNERS: u32 = u32::MAX;

pub(crate) struct NgramIndex {
    trigrams: PrehashedSet,
    /// The index of the name that has a substring of [`BORROWED_LENGTH`], or [`SEVERAL_OWNERS`].
    owners: PrehashedMap<u32>,
}

impl NgramIndex {
    pub(super) fn new(names: &[Vec<char>]) -> Self {
        let character_count: usize = names.iter().map(Vec::len).sum();
        let mut index = Self { trigrams: PrehashedSet::default(), owners: PrehashedMap::default() };
        index.trigrams.reserve((character_count / 2).min(10_000));
        index.owners.reserve(character_count / 2);
        for (name_index, name) in (0..).zip(names) {
            for centre in 0..name.len() {
                index.trigrams.insert(pack_trigram(get_trigram(name, centre)));
            }
            for substring in name.windows(BORROWED_LENGTH) {
                let owner = index.owners.entry(hash_chars(substring)).or_insert(name_index);
                if *owner != name_index {
                    *owner = SEVERAL_OWNERS;
                }
            }
        }
        index
    }

    pub fn has_trigram(&self, trigram: [char; 3]) -> bool {
        self.trigrams.contains(&pack_trigram(trigram))
    }

    /// Whether `name` has a trigram that the source lacks, among those whose middle letter is at one of `centres`.
    pub fn has_unseen_trigram(&self, name: &[char], mut centres: std::ops::Range<usize>) -> bool {
        centres.any(|centre| !self.has_trigram(get_trigram(name, centre)))
    }

    pub fn is_borrowed(&self, name: &[char]) -> bool {
        let has_one_owner =
            |substring| self.owners.get(&hash_chars(substring)).is_some_and(|&owner| owner != SEVERAL_OWNERS);
        name.windows(BORROWED_LENGTH).any(has_one_owner)
    }
}

fn get_trigram(name: &[char], centre: usize) -> [char; 3] {
    [centre.wrapping_sub(1), centre, centre + 1].map(|index| name.get(index).copied().unwrap_or(NAME_BOUNDARY))
}

/// A code point has 21 bits, so three fit exactly.
fn pack_trigram([first, second, third]: [char; 3]) -> u64 {
    u64::from(first) << 42 | u64::from(second) << 21 | u64::from(third)
}
