//! The information available to the guesser: revealed cells and missed letters.

use std::sync::Arc;

use super::error::HangmanError;
use super::index::{Candidates, LengthIndex, Lexicon, Separators, Shape};
use crate::random::mix_bits;
use crate::words::clean::SPACED_DASH;
use crate::words::{HALF_SPACE, MAX_ENTRY_LENGTH, Script, is_letter};

/// The pattern character of a hidden letter.
pub const BLANK: char = '_';

/// The pattern character of an underscore that is part of the word.
const ESCAPED_BLANK: char = '‗';

/// Returns the pattern character of the revealed `character`.
pub(super) fn escape_blank(character: char) -> char {
    if character == BLANK { ESCAPED_BLANK } else { character }
}

fn is_wildcard(character: char) -> bool {
    matches!(character, BLANK | '?' | '*' | '＿' | '？' | '＊')
}

/// A word with some letters hidden, and the guessed letters that it does not contain.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    cells: Vec<Option<char>>,
    misses: Vec<char>,
}

impl Position {
    /// The initial position for `key`: all letters are hidden.
    pub(crate) fn from_hidden_key(key: &[char]) -> Self {
        Self {
            cells: key.iter().map(|&character| (!is_letter(character)).then_some(character)).collect(),
            misses: Vec::new(),
        }
    }

    /// The characters of the key; `None` where one is hidden.
    pub(crate) fn cells(&self) -> &[Option<char>] {
        &self.cells
    }

    /// The cells as text, with `_` for each hidden letter.
    pub fn pattern(&self) -> String {
        self.cells.iter().map(|cell| cell.map_or(BLANK, escape_blank)).collect()
    }

    /// The missed letters, in the order of their guesses.
    pub fn misses(&self) -> &[char] {
        &self.misses
    }

    /// Whether no letter is hidden.
    pub fn is_solved(&self) -> bool {
        !self.cells.contains(&None)
    }

    pub(crate) fn has_guessed(&self, letter: char) -> bool {
        self.cells.contains(&Some(letter)) || self.misses.contains(&letter)
    }

    /// Reveals `letter` wherever `key` has it, or records a miss. Returns whether it was a hit.
    pub(crate) fn apply_guess(&mut self, letter: char, key: &[char]) -> bool {
        self.cells
            .iter_mut()
            .zip(key)
            .filter(|(_, character)| **character == letter)
            .for_each(|(cell, _)| *cell = Some(letter));
        let is_hit = key.contains(&letter);
        if !is_hit {
            self.misses.push(letter);
        }
        is_hit
    }

    /// The indexes of the cells equal to `value`. `None` selects the hidden cells.
    pub(crate) fn find_cell_indexes(&self, value: Option<char>) -> Vec<u8> {
        (0..).zip(&self.cells).filter(|(_, cell)| **cell == value).map(|(cell_index, _)| cell_index).collect()
    }

    /// A hash that is the same on every platform.
    pub(crate) fn compute_hash(&self) -> u64 {
        let cells = self.cells.iter().map(|cell| cell.map_or(0, u64::from));
        let misses = self.misses.iter().map(|&miss| !u64::from(miss));
        cells.chain(misses).fold(0, |hash, part| mix_bits(hash ^ part))
    }

    fn collect_separators(&self) -> Separators {
        (0..)
            .zip(&self.cells)
            .filter_map(|(cell_index, cell)| Some((cell_index, cell.filter(|&character| !is_letter(character))?)))
            .collect()
    }
}

/// The non-empty candidate set of a position, with its index and shape.
pub(crate) struct Matches<'a> {
    pub index: &'a Arc<LengthIndex>,
    pub shape: &'a Shape,
    pub candidates: Candidates,
}

impl Lexicon {
    /// See `Hangman::position`.
    pub fn parse_position(&self, pattern: &str, misses: &str) -> Result<Position, HangmanError> {
        let parse_cell = |character: char| match character {
            _ if is_wildcard(character) => Ok(None),
            ESCAPED_BLANK => Ok(Some(BLANK)),
            _ if is_letter(character) => self.validate_letter(character).map(Some),
            _ if self.is_separator(character) => Ok(Some(character)),
            _ => Err(HangmanError::BadPattern(character)),
        };
        let mut key = self.dictionary.compute_key(pattern);
        if key.contains(SPACED_DASH) && self.resolve_wildcards(&key).is_none() {
            key = key.replace(SPACED_DASH, "-");
        }
        let cells = match self.resolve_wildcards(&key) {
            Some(cells) => cells,
            None => self.convert_dashes_to_blanks(key.chars().map(parse_cell).collect::<Result<_, _>>()?),
        };
        if cells.len() > MAX_ENTRY_LENGTH {
            return Err(HangmanError::TooLong);
        }
        if !cells.iter().any(|cell| cell.is_none_or(is_letter)) {
            return Err(HangmanError::EmptyPattern);
        }
        let mut position = Position { cells, misses: Vec::new() };
        let is_spaced_out = position.cells.iter().skip(1).step_by(2).all(|&cell| cell == Some(' '));
        if is_spaced_out && self.find_shape(&position).is_none() {
            position.cells.retain(|&cell| cell != Some(' '));
        }
        for character in self
            .dictionary
            .compute_key(misses)
            .chars()
            .filter(|character| !matches!(character, ' ' | ',' | ';' | '、' | '،' | '؛'))
        {
            if !is_letter(character) {
                return Err(HangmanError::BadMiss(character));
            } else if position.cells.contains(&Some(character)) {
                return Err(HangmanError::RevealedAndMissed(character));
            } else if !position.misses.contains(&character) {
                position.misses.push(self.validate_letter(character)?);
            }
        }
        Ok(position)
    }

    /// Returns the cells of the pattern `key` under which it has candidates, if there are any. A wildcard is
    /// punctuation where an entry has that character, as in “¿___ ___?”. If several shapes match, a pattern with `_`
    /// takes the one with the most punctuation, and any other pattern the one with the least.
    fn resolve_wildcards(&self, key: &str) -> Option<Vec<Option<char>>> {
        let index = self.get_length_index(key.chars().count()).ok()?;
        let parse_cell = |c| if c == ESCAPED_BLANK { Some(BLANK) } else { Some(c).filter(|&c| !is_wildcard(c)) };
        let characters: Vec<char> = key.chars().collect();
        let has_blank = key.contains(BLANK);
        let mut best_match: Option<(usize, Position)> = None;
        for Shape { separators, .. } in &index.shapes {
            let separator_count = separators.len();
            let is_better =
                best_match.as_ref().is_none_or(|(best_count, _)| (separator_count > *best_count) == has_blank);
            let is_in_key = |&(cell_index, c): &(u8, char)| characters[usize::from(cell_index)] == escape_blank(c);
            if is_better && separators.iter().all(is_in_key) {
                let mut position = Position { cells: key.chars().map(parse_cell).collect(), misses: Vec::new() };
                separators.iter().for_each(|&(cell_index, c)| position.cells[usize::from(cell_index)] = Some(c));
                if self.find_matches(&position).is_some() {
                    best_match = Some((separator_count, position));
                }
            }
        }
        best_match.map(|(_, position)| position.cells)
    }

    /// In a pattern with no blanks, treats dashes as blanks if one is leading, trailing or doubled, or if only that
    /// reading has candidates.
    fn convert_dashes_to_blanks(&self, cells: Vec<Option<char>>) -> Vec<Option<char>> {
        let dash = Some('-');
        if cells.len() < 2 || cells.contains(&None) || !cells.contains(&dash) {
            return cells;
        }
        let converted_cells: Vec<Option<char>> =
            cells.iter().map(|cell| cell.filter(|&character| character != '-')).collect();
        let has_candidates = |cells: &[Option<char>]| {
            self.find_matches(&Position { cells: cells.to_vec(), misses: Vec::new() }).is_some()
        };
        let has_non_hyphen_dash = cells.split(|&cell| cell == dash).any(<[_]>::is_empty);
        if has_non_hyphen_dash || (has_candidates(&converted_cells) && !has_candidates(&cells)) {
            converted_cells
        } else {
            cells
        }
    }

    /// Fails with [`HangmanError::ForeignLetter`] at the first letter of `word` that is outside the dictionary's script.
    pub fn validate_script(&self, word: &str) -> Result<(), HangmanError> {
        let key = self.dictionary.compute_key(word);
        key.chars()
            .filter(|&character| is_letter(character))
            .try_for_each(|letter| self.validate_letter(letter).map(drop))
    }

    /// Rejects a `letter` that is neither in the alphabet nor in its script, such as a Latin a in a Russian word.
    fn validate_letter(&self, letter: char) -> Result<char, HangmanError> {
        let is_native =
            self.find_letter(letter).is_some() || Script::from_char(letter) == self.dictionary.alphabet().script();
        if is_native { Ok(letter) } else { Err(HangmanError::ForeignLetter(letter)) }
    }

    fn is_separator(&self, character: char) -> bool {
        let mut shapes = self.indexes.iter().flat_map(|index| &index.shapes);
        matches!(character, ' ' | '-' | '\'' | HALF_SPACE)
            || shapes.any(|shape| shape.separators.iter().any(|separator| separator.1 == character))
    }

    fn find_shape(&self, position: &Position) -> Option<(&Arc<LengthIndex>, &Shape)> {
        let index = self.get_length_index(position.cells.len()).ok()?;
        Some((index, index.find_shape(&position.collect_separators())?))
    }

    pub(crate) fn find_matches(&self, position: &Position) -> Option<Matches<'_>> {
        let (index, shape) = self.find_shape(position)?;
        let mut candidates = Candidates::default();
        candidates.reset(shape.words.clone());
        for (cell_index, &cell) in position.cells.iter().enumerate() {
            if let Some(character) =
                cell.filter(|&character| is_letter(character) && !position.cells[..cell_index].contains(&cell))
            {
                candidates.filter_by_letter(index, self.find_letter(character)?, &position.find_cell_indexes(cell));
            }
        }
        for letter in position.misses.iter().filter_map(|&character| self.find_letter(character)) {
            candidates.filter_by_letter(index, letter, &[]);
        }
        (candidates.len() > 0).then_some(Matches { index, shape, candidates })
    }
}
