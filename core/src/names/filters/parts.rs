//! Checks the parts of a name: its words, delimited by spaces and hyphens.

use std::ops::Range;

use super::Flaw;
use crate::names::letters::{
    PrehashedMap, extend_hash, hash_chars, is_alphabetic, is_russian_adjective, is_vowel, split_words,
};
use crate::random::find_cumulative_index;
use crate::words::MAX_ENTRY_LENGTH;

/// Bit flags for the roles that a substring has in the source.
type Roles = u16;

/// The substring is a complete name.
const ONLY_PART: Roles = 1;
/// The first part of a multi-part name.
const FIRST_PART: Roles = 2;
/// A part between two others.
const MIDDLE_PART: Roles = 4;
/// The last part of a multi-part name.
const LAST_PART: Roles = 8;
const NAME_FINAL_PART: Roles = ONLY_PART | LAST_PART;
const WHOLE_PART: Roles = FIRST_PART | MIDDLE_PART | NAME_FINAL_PART;
/// A proper prefix of a part.
const PART_PREFIX: Roles = 16;
/// A proper suffix of a part.
const PART_SUFFIX: Roles = 32;
/// The last `ENDING_LENGTH` letters of a name.
const NAME_ENDING: Roles = 64;
/// The inflections of two consecutive parts.
const INFLECTION_PAIR: Roles = 128;
/// The substring is a whole part more than once.
const REPEATED_PART: Roles = 256;

/// A part up to this length is rejected as a fragment unless the source has it in the same position.
const MAX_PARTICLE_LENGTH: usize = 3;
const ENDING_LENGTH: usize = 3;
const INFLECTION_LENGTH: usize = 2;
/// Prefixes and suffixes need one entry per letter, so they are not recorded once `roles` has this many entries.
const MAX_AFFIX_ENTRIES: usize = 100_000;

pub(super) struct PartFilter {
    /// The role flags, keyed by substring hash.
    roles: PrehashedMap<Roles>,
    /// The 97th percentile of the part lengths.
    max_part_length: usize,
    /// The upper bound of the typical name lengths. An explicitly requested longer name may exceed `max_part_length`.
    max_name_length: usize,
    /// 2 if over a quarter of the source's names have two words that no other name has, as personal names do; else 1.
    pub max_novel_part_count: usize,
}

impl PartFilter {
    pub fn new(names: &[Vec<char>], max_name_length: usize) -> Self {
        let mut length_histogram = [0_usize; MAX_ENTRY_LENGTH + 1];
        names
            .iter()
            .flat_map(|name| split_parts(name))
            .for_each(|part| length_histogram[part.0.len().min(MAX_ENTRY_LENGTH)] += 1);
        let percentile_rank = length_histogram.iter().sum::<usize>() * 97 / 100;
        let max_part_length = find_cumulative_index(length_histogram.iter().copied(), percentile_rank).unwrap_or(0);
        let mut filter =
            Self { roles: PrehashedMap::default(), max_part_length, max_name_length, max_novel_part_count: 1 };
        filter.roles.reserve(MAX_AFFIX_ENTRIES.min(12 * names.len()));
        names.iter().for_each(|name| filter.record_name(name));
        let has_unique_parts = |name: &&Vec<char>| {
            let is_unique = |span: &Range<usize>| filter.get_roles(&name[span.clone()]) & REPEATED_PART == 0;
            split_words(name).filter(|span| span.len() < name.len()).filter(is_unique).count() > 1
        };
        filter.max_novel_part_count += usize::from(4 * names.iter().filter(has_unique_parts).count() > names.len());
        filter
    }

    fn record_name(&mut self, name: &[char]) {
        let has_capacity = self.roles.len() < MAX_AFFIX_ENTRIES;
        let mut record_role = |hash: u64, role: Roles| {
            let roles = self.roles.entry(hash).or_default();
            *roles |= if *roles & WHOLE_PART != 0 && role & WHOLE_PART != 0 { role | REPEATED_PART } else { role };
        };
        let mut previous_part = None;
        for (span, position) in split_parts(name) {
            let part = &name[span.clone()];
            record_role(hash_chars(part), position);
            if let Some(first_part) = previous_part.replace(part) {
                record_role(hash_inflections(first_part, part), INFLECTION_PAIR);
            }
            let mut prefix_hash = hash_chars(&part[..MAX_PARTICLE_LENGTH.min(part.len())]);
            for length in (MAX_PARTICLE_LENGTH + 1..part.len()).filter(|_| has_capacity) {
                prefix_hash = extend_hash(prefix_hash, part[length - 1]);
                record_role(prefix_hash, PART_PREFIX);
                record_role(hash_chars(&part[part.len() - length..]), PART_SUFFIX);
            }
        }
        record_role(hash_chars(get_ending(name)), NAME_ENDING);
    }

    pub fn find_flaw(&self, name: &[char], generated_range: Range<usize>) -> Option<Flaw> {
        let mut previous_part = None;
        let mut novel_part_count = 0;
        split_parts(name).find_map(|(span, position)| {
            let part = &name[span.clone()];
            let roles = self.get_roles(part);
            let preceding_part: Option<(Range<usize>, Roles)> = previous_part.replace((span.clone(), roles));
            let is_user_supplied =
                position != ONLY_PART && (span.end < generated_range.start || span.start > generated_range.end);
            if is_user_supplied || !part.first().is_some_and(|&c| is_alphabetic(c)) {
                return None;
            }
            if roles & WHOLE_PART == 0 && !part.iter().any(|&c| is_vowel(c)) {
                return Some(Flaw::NoVowel);
            }
            if position != ONLY_PART
                && split_parts(name).any(|(other_span, _)| other_span.start < span.start && name[other_span] == *part)
            {
                return Some(Flaw::Stutter);
            }
            // Skip the remaining checks if the part's ending is user-supplied, or the name is at most
            // `MAX_PARTICLE_LENGTH` long.
            if span.end <= generated_range.start || span.end > generated_range.end || name.len() <= MAX_PARTICLE_LENGTH
            {
                return None;
            }
            let is_fully_generated = span.start >= generated_range.start;
            let is_too_long = part.len() > self.max_part_length && name.len() <= self.max_name_length;
            novel_part_count += usize::from(is_fully_generated && roles & WHOLE_PART == 0);
            if is_fully_generated && (novel_part_count > self.max_novel_part_count || is_too_long) {
                Some(Flaw::RunOn)
            } else if self.is_fragment(part, roles, position) {
                Some(Flaw::Stump)
            } else if roles & WHOLE_PART == 0 && is_common_adjective(part) {
                Some(Flaw::LoosePart)
            } else {
                let violates_agreement = |(first_span, first_roles): (Range<usize>, Roles)| {
                    // The source may have no evidence on the user's own word.
                    let first_part = &name[first_span.clone()];
                    let is_checked = first_span.end > generated_range.start
                        || is_bound(first_roles)
                        || is_russian_adjective(first_part);
                    let roles = self.roles.get(&hash_inflections(first_part, part));
                    is_checked && roles.is_none_or(|roles| roles & INFLECTION_PAIR == 0)
                };
                (position == LAST_PART && is_bound(roles) || preceding_part.is_some_and(violates_agreement))
                    .then_some(Flaw::LoosePart)
            }
        })
    }

    fn get_roles(&self, substring: &[char]) -> Roles {
        self.roles.get(&hash_chars(substring)).copied().unwrap_or(0)
    }

    /// Whether `part` is a prefix or suffix of a real name, such as "Петрог" or "Нинск", or has an unseen ending.
    fn is_fragment(&self, part: &[char], roles: Roles, position: Roles) -> bool {
        match position {
            _ if part.len() <= MAX_PARTICLE_LENGTH => roles & position == 0,
            ONLY_PART if roles & (WHOLE_PART | PART_PREFIX | PART_SUFFIX) != 0 => true,
            _ if roles & WHOLE_PART != 0 => false,
            // Matches "Усск": a suffix without a stem.
            _ if !part[1..].iter().any(|&c| is_vowel(c)) => true,
            _ => {
                roles & (PART_PREFIX | PART_SUFFIX) != 0
                    || position & NAME_FINAL_PART != 0 && self.get_roles(get_ending(part)) & NAME_ENDING == 0
            }
        }
    }
}

/// Whether a part with these `roles` never ends a name, like "Santa", "sur" and "Нижний".
fn is_bound(roles: Roles) -> bool {
    roles & WHOLE_PART != 0 && roles & NAME_FINAL_PART == 0
}

/// Whether `part` is a Russian adjective that is not derived from a proper name, unlike Покровский. Such an adjective
/// needs a lexical meaning, so a generated one, such as Серальный or Красновый, is invalid.
fn is_common_adjective(part: &[char]) -> bool {
    is_russian_adjective(part) && !matches!(part, [.., 'с' | 'ц', 'к', _, _] | [.., 'к', 'о', 'й'])
}

/// Two words agree if two consecutive words of the source end as they do: Верхняя …ка, Las …as.
fn hash_inflections(first_part: &[char], second_part: &[char]) -> u64 {
    let [first, second] = [first_part, second_part].map(|part| &part[part.len().saturating_sub(INFLECTION_LENGTH)..]);
    second.iter().copied().fold(extend_hash(hash_chars(first), ' '), extend_hash)
}

fn get_ending(name: &[char]) -> &[char] {
    &name[name.len().saturating_sub(ENDING_LENGTH)..]
}

/// The span and position flag of each part of `name`.
fn split_parts(name: &[char]) -> impl Iterator<Item = (Range<usize>, Roles)> {
    split_words(name).map(|span| {
        let position = match (span.start == 0, span.end == name.len()) {
            (true, true) => ONLY_PART,
            (true, false) => FIRST_PART,
            (false, false) => MIDDLE_PART,
            (false, true) => LAST_PART,
        };
        (span, position)
    })
}
