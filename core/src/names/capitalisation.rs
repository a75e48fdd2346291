//! Restores the source's capitalisation: Ростов-на-Дону, Frankfurt am Main, Villeneuve-d'Ascq.

use super::letters::{PrehashedMap, hash_chars};
use crate::words::{HALF_SPACE, Orthography, is_letter};

/// The kind of boundary that precedes a word.
#[derive(Clone, Copy, PartialEq)]
enum Boundary {
    Start,
    Separator,
    /// An apostrophe after one letter, as in d'Ascq.
    Elision,
    Apostrophe,
}

/// Capitalisation statistics. Each vote is +1 for an uppercase letter and -1 for a lowercase one, so a positive sum
/// selects uppercase.
#[derive(Default)]
pub(super) struct Capitalisation {
    votes_by_boundary: [i32; 4],
    /// Keyed by the hash of a word that follows a separator.
    votes_by_word: PrehashedMap<i32>,
    word_interior_votes: i32,
    orthography: Orthography,
    /// Positive if the uppercase of i is İ, as in Turkish. Used when the list has no language.
    dotted_i_votes: i32,
    /// Positive if both letters of IJ are capitalised, as in Dutch. Used when the list has no language.
    ij_digraph_votes: i32,
}

/// Words up to this length are often particles, so they do not vote in `votes_by_boundary` after a separator.
const MAX_PARTICLE_LENGTH: usize = 3;
const IJ_DIGRAPH: [char; 2] = ['i', 'j'];

impl Capitalisation {
    pub fn new(names: &[&str], orthography: Orthography) -> Self {
        let mut capitalisation = Self { orthography, ..Self::default() };
        let mut original_chars = Vec::new();
        let mut lowercase_chars = Vec::new();
        for text in names {
            original_chars.clear();
            original_chars.extend(text.chars());
            lowercase_chars.clear();
            lowercase_chars.extend(original_chars.iter().map(|&c| orthography.to_lowercase_char(c)));
            let get_vote = |index: usize| if original_chars[index] == lowercase_chars[index] { -1 } else { 1 };
            for_each_word(&lowercase_chars, |boundary, start, end| {
                if boundary == Boundary::Separator {
                    *capitalisation.votes_by_word.entry(hash_chars(&lowercase_chars[start..end])).or_default() +=
                        get_vote(start);
                }
                if boundary != Boundary::Separator || end - start > MAX_PARTICLE_LENGTH {
                    capitalisation.votes_by_boundary[boundary as usize] += get_vote(start);
                }
                capitalisation.word_interior_votes += (start + 1..end).map(get_vote).sum::<i32>();
                capitalisation.dotted_i_votes +=
                    i32::from(original_chars[start] == 'İ') - i32::from(original_chars[start] == 'I');
                if original_chars[start] == 'I' && lowercase_chars[start..end].starts_with(&IJ_DIGRAPH) {
                    capitalisation.ij_digraph_votes += get_vote(start + 1);
                }
            });
        }
        capitalisation
    }

    /// Converts the lowercase `name` to its display form.
    pub fn apply_case(&self, name: &[char]) -> String {
        let mut display_form = String::with_capacity(2 * name.len());
        let mut copied_length = 0;
        for_each_word(name, |boundary, start, end| {
            display_form.extend(&name[copied_length..start]);
            let word = &name[start..end];
            let (initial_chars, remaining_chars) = word.split_at(if self.starts_with_digraph(word) { 2 } else { 1 });
            let is_capital = self.is_capital(boundary, word);
            display_form.extend(initial_chars.iter().map(|&c| if is_capital { self.to_uppercase(c) } else { c }));
            display_form.extend(
                remaining_chars.iter().map(|&c| if self.word_interior_votes > 0 { self.to_uppercase(c) } else { c }),
            );
            copied_length = end;
        });
        display_form.extend(&name[copied_length..]);
        display_form
    }

    fn starts_with_digraph(&self, word: &[char]) -> bool {
        let digraph = self.orthography.digraph().or((self.ij_digraph_votes > 0).then_some(IJ_DIGRAPH));
        digraph.is_some_and(|digraph| word.starts_with(&digraph))
    }

    fn is_capital(&self, boundary: Boundary, word: &[char]) -> bool {
        let word_votes = if boundary == Boundary::Separator {
            self.votes_by_word.get(&hash_chars(word)).copied().unwrap_or(0)
        } else {
            0
        };
        let fallback_votes = if boundary == Boundary::Apostrophe {
            self.word_interior_votes
        } else {
            self.votes_by_boundary[Boundary::Start as usize]
        };
        [word_votes, self.votes_by_boundary[boundary as usize]]
            .into_iter()
            .find(|&votes| votes != 0)
            .unwrap_or(fallback_votes)
            > 0
    }

    /// Returns `c` unchanged if its uppercase form has two letters, as for ß.
    fn to_uppercase(&self, c: char) -> char {
        if c == 'i' && self.dotted_i_votes > 0 { 'İ' } else { self.orthography.to_uppercase_char(c) }
    }
}

/// Calls `visit_word` with the preceding boundary, start index and end index of each letter sequence in `name`.
fn for_each_word(name: &[char], mut visit_word: impl FnMut(Boundary, usize, usize)) {
    let mut start = 0;
    let mut previous_length = 0;
    for word in name.split(|&c| !is_letter(c) && c != HALF_SPACE) {
        if !word.is_empty() {
            let boundary = match previous_length {
                0 => Boundary::Start,
                _ if name[start - 1] != '\'' => Boundary::Separator,
                1 => Boundary::Elision,
                _ => Boundary::Apostrophe,
            };
            visit_word(boundary, start, start + word.len());
            previous_length = word.len();
        }
        start += word.len() + 1;
    }
}
