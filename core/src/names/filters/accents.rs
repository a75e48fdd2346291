//! Checks the number and position of accents, which an n-gram model cannot enforce. A Greek word has exactly one, near
//! its end; a Spanish word has at most one.

use std::ops::Range;

use crate::names::letters::{is_separator, is_vowel, split_words};

/// Higher accent counts are clamped to this value.
const MAX_ACCENT_COUNT: usize = 3;
/// An accent count is typical if at least 1 word in this many has it.
const MIN_FREQUENCY_DENOMINATOR: usize = 20;

/// Acute-accent statistics of the source's words with two or more syllables.
pub(super) struct AccentFilter {
    /// Indexed by the number of accents in a word.
    is_typical_count: [bool; MAX_ACCENT_COUNT + 1],
    max_trailing_syllables: usize,
}

#[derive(Default)]
struct AccentProfile {
    syllable_count: usize,
    accent_count: usize,
    /// The number of syllables after the last accent; 0 with no accent.
    trailing_syllable_count: usize,
}

impl AccentFilter {
    pub fn new(names: &[Vec<char>]) -> Self {
        let mut counts = [0; MAX_ACCENT_COUNT + 1];
        let mut max_trailing_syllables = 0;
        let has_accents = names.iter().flatten().any(|&c| is_accented(c));
        let words = names.iter().filter(|_| has_accents).flat_map(|name| name.split(|&c| is_separator(c)));
        for profile in words.map(AccentProfile::from_word).filter(|profile| profile.syllable_count > 1) {
            counts[profile.accent_count] += 1;
            max_trailing_syllables = max_trailing_syllables.max(profile.trailing_syllable_count);
        }
        let word_count: usize = counts.iter().sum();
        let mut is_typical_count = counts.map(|count| count * MIN_FREQUENCY_DENOMINATOR >= word_count);
        // One accent is always valid, even if accents are rare in the source.
        is_typical_count[1] = true;
        Self { is_typical_count, max_trailing_syllables }
    }

    /// Checks only the words of `name` that overlap `generated_range`.
    pub fn has_invalid_accents(&self, name: &[char], generated_range: Range<usize>) -> bool {
        if self.is_typical_count[0] && !name[generated_range.clone()].iter().any(|&c| is_accented(c)) {
            return false;
        }
        split_words(name).any(|span| {
            let is_generated = span.start < generated_range.end && span.end > generated_range.start;
            let AccentProfile { syllable_count, accent_count, trailing_syllable_count } =
                AccentProfile::from_word(&name[span]);
            is_generated
                && syllable_count > 1
                && (!self.is_typical_count[accent_count] || trailing_syllable_count > self.max_trailing_syllables)
        })
    }
}

impl AccentProfile {
    /// Consecutive vowels count as one syllable.
    fn from_word(word: &[char]) -> Self {
        let mut profile = Self::default();
        for vowel_group in
            word.split(|&c| !is_vowel(c) && !is_accented(c)).filter(|vowel_group| !vowel_group.is_empty())
        {
            let accent_count = vowel_group.iter().filter(|&&c| is_accented(c)).count();
            profile.syllable_count += 1;
            profile.accent_count = (profile.accent_count + accent_count).min(MAX_ACCENT_COUNT);
            profile.trailing_syllable_count =
                if accent_count == 0 && profile.accent_count > 0 { profile.trailing_syllable_count + 1 } else { 0 };
        }
        profile
    }
}

fn is_accented(c: char) -> bool {
    matches!(c, 'á' | 'é' | 'í' | 'ó' | 'ú' | 'ý' | 'ά' | 'έ' | 'ή' | 'ί' | 'ό' | 'ύ' | 'ώ' | 'ΐ' | 'ΰ')
}
