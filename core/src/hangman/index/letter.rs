/// A letter's index in the dictionary's alphabet.
pub(crate) type Letter = u16;

/// The placeholder for any non-letter character. These are visible from the start of a game.
pub(crate) const SEPARATOR: Letter = Letter::MAX;

/// The first occurrence of each letter in `spelling`, without separators.
#[inline]
pub(crate) fn iter_distinct_letters(spelling: &[Letter]) -> impl Iterator<Item = Letter> {
    let is_first_occurrence = |&position: &usize| spelling[..position].iter().all(|&other| other != spelling[position]);
    (0..spelling.len())
        .filter(is_first_occurrence)
        .map(|position| spelling[position])
        .filter(|&letter| letter != SEPARATOR)
}
