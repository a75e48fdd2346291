//! The validated, lowercase constraints of a request.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::letters::to_lowercase_chars;
use super::wildcards::{count_fixed_chars, is_letter_or_wildcard};
use super::{MAX_LENGTH, NameError, Request};
use crate::words::normalize_text;

/// A request field that can cause a shortfall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Constraint {
    /// The required prefix.
    StartsWith,
    /// The required suffix.
    EndsWith,
    /// The required substrings.
    Contains,
    /// The forbidden substrings.
    Excludes,
    /// The wildcard pattern.
    Pattern,
    /// The length range, explicit or default.
    Length,
    /// The requirement of one word, or of several.
    MultiWord,
    /// The caller's predicate, such as a regular expression.
    Regex,
}

/// The NFA states of a pattern must fit in a `u64`.
const MAX_LITERAL_LENGTH: usize = 60;
const MAX_SUBSTRING_COUNT: usize = 60;
/// The maximum number of prefix and suffix pairs.
const MAX_ALTERNATIVES: usize = 100;
/// The letters added for the model to generate when the default length range would leave none.
const MIN_FREE_LETTERS: usize = 3;

#[derive(Clone)]
pub(super) struct Constraints {
    pub prefix: Vec<char>,
    pub suffix: Vec<char>,
    pub contains: Vec<Vec<char>>,
    pub excludes: Vec<Vec<char>>,
    pub pattern: Vec<char>,
    pub multi_word: Option<bool>,
    pub lengths: RangeInclusive<usize>,
    pub has_explicit_length: bool,
}

/// Normalises `text` like a training name, but preserves leading and trailing spaces: "Bad " differs from "Bad".
pub(super) fn normalize_input(text: &str) -> Vec<char> {
    // The `|` delimiters prevent whitespace trimming.
    let delimited_chars = to_lowercase_chars(&normalize_text(&["|", text, "|"].concat()));
    delimited_chars[1..delimited_chars.len() - 1].to_vec()
}

/// Splits `text` at commas and semicolons, and strips the whitespace after each delimiter.
fn split_values(text: &str) -> impl Iterator<Item = &str> {
    let segments = text.split([',', ';', '،', '؛', '、', '，']).enumerate();
    segments
        .map(|(index, segment)| if index == 0 { segment } else { segment.trim_start() })
        .filter(|segment| !segment.is_empty())
}

/// Parses a list of prefixes or suffixes. Returns one empty affix if `text` has none.
fn parse_affixes(text: &str) -> Vec<Vec<char>> {
    let mut affixes: Vec<_> = split_values(text).map(normalize_input).collect();
    affixes.resize(affixes.len().max(1), Vec::new());
    affixes
}

/// Splits "z ch" into two substrings; "bad " and " " remain one each.
fn split_at_spaces(text: &str) -> Vec<&str> {
    let words: Vec<_> = text.split_whitespace().collect();
    if words.len() > 1 { words } else { vec![text] }
}

impl Constraints {
    /// Returns the constraints for each prefix and suffix pair in `request`; at least one.
    pub fn parse_alternatives(
        request: &Request,
        typical_lengths: &RangeInclusive<usize>,
    ) -> Result<Vec<Self>, NameError> {
        let prefixes = parse_affixes(request.starts_with.trim_start());
        let suffixes = parse_affixes(request.ends_with.trim_end());
        if prefixes.len().saturating_mul(suffixes.len()) > MAX_ALTERNATIVES {
            return Err(NameError::LongConstraint);
        }
        let pairs = prefixes.iter().flat_map(|prefix| suffixes.iter().map(move |suffix| (prefix, suffix)));
        pairs.map(|(prefix, suffix)| Self::new(request, prefix, suffix, typical_lengths.clone())).collect()
    }

    fn new(
        request: &Request,
        prefix: &[char],
        suffix: &[char],
        typical_lengths: RangeInclusive<usize>,
    ) -> Result<Self, NameError> {
        let contains = request.contains.iter().flat_map(|text| split_values(text));
        let excludes = request.excludes.iter().flat_map(|text| split_values(text)).flat_map(split_at_spaces);
        let mut constraints = Self {
            prefix: prefix.to_vec(),
            suffix: suffix.to_vec(),
            contains: contains.map(normalize_input).filter(|substring| !substring.is_empty()).collect(),
            excludes: excludes.map(normalize_input).filter(|substring| !substring.is_empty()).collect(),
            pattern: normalize_input(request.pattern.trim()),
            multi_word: request.multi_word,
            lengths: 1..=MAX_LENGTH as usize,
            has_explicit_length: request.min_length.or(request.max_length).is_some(),
        };
        constraints.pattern.dedup_by(|next, previous| (*next, *previous) == ('*', '*'));
        let Self { prefix, suffix, contains, excludes, pattern, .. } = &constraints;
        if let Some(&c) = pattern.iter().find(|&&c| !is_letter_or_wildcard(c) && !matches!(c, ' ' | '-' | '\'' | '・'))
        {
            return Err(NameError::BadPattern(c));
        }
        let max_literal_length =
            [prefix, suffix, pattern].into_iter().chain(contains).chain(excludes).map(Vec::len).max();
        if contains.len() + excludes.len() > MAX_SUBSTRING_COUNT || max_literal_length > Some(MAX_LITERAL_LENGTH) {
            return Err(NameError::LongConstraint);
        }
        constraints.lengths = constraints.resolve_length_range(request, typical_lengths);
        Ok(constraints)
    }

    /// Uses the explicit bounds of `request`, and otherwise `typical_lengths`, widened to fit the literals and the
    /// pattern.
    fn resolve_length_range(&self, request: &Request, typical_lengths: RangeInclusive<usize>) -> RangeInclusive<usize> {
        let pattern_length = count_fixed_chars(&self.pattern);
        let literal_length = self.prefix.len() + self.suffix.len() + self.contains.iter().map(Vec::len).sum::<usize>();
        let min_length = request.min_length.map(|length| length as usize);
        let max_length = request.max_length.map(|length| length as usize);
        let required_length = pattern_length.max(literal_length).max(min_length.unwrap_or(0)).min(MAX_LENGTH as usize);
        let (lower_bound, upper_bound) = match typical_lengths.into_inner() {
            _ if pattern_length > 0 && pattern_length == self.pattern.len() => (1, pattern_length),
            _ if !request.filters => (1, MAX_LENGTH as usize),
            (lower_bound, upper_bound) if required_length == 0 => (lower_bound, upper_bound),
            (lower_bound, upper_bound) => (
                lower_bound,
                if required_length + 1 < upper_bound { upper_bound } else { required_length + MIN_FREE_LETTERS },
            ),
        };
        let lower_bound = max_length
            .filter(|&max_length| max_length <= lower_bound)
            .map_or(lower_bound, |max_length| max_length.saturating_sub(MIN_FREE_LETTERS));
        min_length.unwrap_or(lower_bound).max(1)..=max_length.unwrap_or(upper_bound).min(MAX_LENGTH as usize)
    }

    /// The literals that every name must contain, each with its constraint.
    pub fn iter_required_literals(&self) -> impl Iterator<Item = (Constraint, &Vec<char>)> {
        let affixes = [(Constraint::StartsWith, &self.prefix), (Constraint::EndsWith, &self.suffix)];
        affixes.into_iter().chain(self.contains.iter().map(|substring| (Constraint::Contains, substring)))
    }

    /// The constraints that the request sets explicitly.
    pub fn list_active_constraints(&self) -> Vec<Constraint> {
        let candidates = [
            (Constraint::StartsWith, !self.prefix.is_empty()),
            (Constraint::EndsWith, !self.suffix.is_empty()),
            (Constraint::Contains, !self.contains.is_empty()),
            (Constraint::Excludes, !self.excludes.is_empty()),
            (Constraint::Pattern, !self.pattern.is_empty()),
            (Constraint::MultiWord, self.multi_word.is_some()),
            (Constraint::Length, self.has_explicit_length),
        ];
        candidates.into_iter().filter_map(|(constraint, is_active)| is_active.then_some(constraint)).collect()
    }

    pub fn without_constraint(&self, constraint: Constraint) -> Self {
        let mut relaxed_constraints = self.clone();
        match constraint {
            Constraint::StartsWith => relaxed_constraints.prefix.clear(),
            Constraint::EndsWith => relaxed_constraints.suffix.clear(),
            Constraint::Contains => relaxed_constraints.contains.clear(),
            Constraint::Excludes => relaxed_constraints.excludes.clear(),
            Constraint::Pattern => relaxed_constraints.pattern.clear(),
            Constraint::Length => relaxed_constraints.lengths = 1..=MAX_LENGTH as usize,
            Constraint::MultiWord => relaxed_constraints.multi_word = None,
            Constraint::Regex => {}
        }
        relaxed_constraints
    }
}
