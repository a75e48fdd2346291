//! Translates the constraints on a whole name into constraints on the slot of one template.

use std::ops::RangeInclusive;

use super::pattern::{find_middle_pattern, matches_pattern};
use super::roots::RootCutter;
use super::template::{Slot, Template};
use crate::names::constraints::Constraints;
use crate::names::letters::to_lowercase_chars;
use crate::names::wildcards::{count_fixed_chars, is_letter_or_wildcard};
use crate::names::{NameModel, Request};
use crate::words::is_letter;

const MIN_ROOT_LENGTH: usize = 3;
/// The maximum lengths of a root and of a whole word in a slot, unless the constraints need more.
const MAX_ROOT_LENGTH: usize = 6;
const MAX_WORD_LENGTH: usize = 10;

/// A template that can satisfy the constraints.
pub(super) struct Plan {
    template: Template,
    /// The lowercase text before and after the slot.
    prefix: Vec<char>,
    suffix: Vec<char>,
    /// The patterns that the slot's text must all match.
    patterns: Vec<Vec<char>>,
    lengths: RangeInclusive<usize>,
    /// Steers the model towards towns that match `patterns`.
    pub town_request: Request,
    pub weight: f64,
    /// The number of consecutive requests for towns that gave no name.
    pub failure_count: u32,
}

impl Plan {
    /// Returns `None` if `template` conflicts with `constraints` or with `request.multi_word`.
    pub fn new(
        model: &NameModel,
        template: &Template,
        weight: f64,
        constraints: &Constraints,
        request: &Request,
    ) -> Option<Self> {
        let [prefix, suffix] =
            [&template.prefix, &template.suffix].map(|text| to_lowercase_chars(&model.0.to_lowercase(text)));
        let is_in_template = |text: &&Vec<char>| contains_text(&prefix, text) || contains_text(&suffix, text);
        if request.multi_word.is_some_and(|is_multi_word| is_multi_word != template.is_multi_word())
            || constraints.excludes.iter().any(|text| is_in_template(&text))
        {
            return None;
        }
        let find_middle = |pattern: &[char]| find_middle_pattern(pattern, &prefix, &suffix).map(<[char]>::to_vec);
        let start_pattern = find_middle(&[&constraints.prefix[..], &['*']].concat())?;
        let end_pattern = find_middle(&[&['*'], &constraints.suffix[..]].concat())?;
        let pattern = find_middle(if constraints.pattern.is_empty() { &['*'] } else { &constraints.pattern })?;
        let substrings: Vec<&Vec<char>> = constraints.contains.iter().filter(|text| !is_in_template(text)).collect();

        let to_literal = |pattern: &[char]| pattern.iter().filter(|&&c| c != '*').collect::<String>();
        let mut town_request = Request::default()
            .with_multi_word(false)
            .with_filters(request.filters)
            .with_like(&request.like)
            .with_starts_with(to_literal(&start_pattern))
            .with_pattern(pattern.iter().collect::<String>())
            .with_contains(substrings.iter().map(|text| to_literal(text)))
            .with_excludes(&request.excludes);
        town_request.temperature = request.temperature;
        let is_word = template.slot == Slot::Word;
        if is_word {
            town_request.ends_with = to_literal(&end_pattern);
        } else {
            town_request.contains.push(to_literal(&end_pattern));
            town_request.pattern.push('*');
        }
        if town_request.pattern.chars().all(|c| c == '*') {
            town_request.pattern.clear();
        }

        let mut patterns = vec![start_pattern, end_pattern, pattern];
        patterns.extend(substrings.into_iter().map(|text| [&['*'], &text[..], &['*']].concat()));
        let template_length = prefix.len() + suffix.len();
        let fixed_length = patterns.iter().map(|pattern| count_fixed_chars(pattern)).sum::<usize>();
        let min_length = constraints.lengths.start().saturating_sub(template_length);
        let usual_max_length = if is_word { MAX_WORD_LENGTH } else { MAX_ROOT_LENGTH };
        let max_length = (constraints.lengths.end().checked_sub(template_length)?)
            .min(usual_max_length.max(min_length.max(fixed_length) + 2));
        let lengths = min_length.max(if is_word { 1 } else { MIN_ROOT_LENGTH })..=max_length;
        if is_word && constraints.has_explicit_length {
            town_request.max_length = Some(max_length as u32);
        }
        if min_length > *model.usual_lengths().start() {
            town_request.min_length = Some(min_length as u32);
        }
        let is_satisfiable = |pattern: &Vec<char>| {
            pattern.iter().copied().all(is_letter_or_wildcard)
                && count_fixed_chars(pattern) <= max_length
                && (pattern.contains(&'*') || lengths.contains(&pattern.len()))
        };
        if lengths.is_empty() || !patterns.iter().all(is_satisfiable) {
            return None;
        }
        patterns.push(vec![template.initial, '*']);
        let template = template.clone();
        Some(Self { template, prefix, suffix, patterns, lengths, town_request, weight, failure_count: 0 })
    }

    /// Returns the slot's lowercase text and the name that `town` gives, if it has a suitable root.
    pub fn build_name(&self, model: &NameModel, cutter: &RootCutter, town: &str) -> Option<(Vec<char>, String)> {
        let mut word = to_lowercase_chars(&model.0.to_lowercase(town));
        let slot = self.template.slot;
        let is_valid = |length: usize| {
            let root = &word[..length];
            self.lengths.contains(&length)
                && root.iter().all(|&c| is_letter(c))
                && self.patterns.iter().all(|pattern| matches_pattern(pattern, root))
                && (slot == Slot::Word || cutter.can_join(&self.prefix, root, slot, &self.suffix))
        };
        let min_length = if slot == Slot::Word { word.len() } else { MIN_ROOT_LENGTH };
        // After a failure, any cut is better than no name.
        let required_variety = if self.failure_count == 0 { cutter.required_variety } else { 0 };
        let (_, length) = (min_length..=word.len())
            .map(|length| (cutter.measure_variety(&word[length..]), length))
            .filter(|&(variety, length)| variety >= required_variety && is_valid(length))
            .max()?;
        word.truncate(length);
        let text: String = if self.prefix.last().is_some_and(|&c| is_letter(c)) {
            word.iter().collect()
        } else {
            town.chars().take(length).collect()
        };
        Some((word, [&*self.template.prefix, &text, &self.template.suffix].concat()))
    }
}

pub(super) fn contains_text(text: &[char], substring: &[char]) -> bool {
    text.windows(substring.len()).any(|window| window == substring)
}
