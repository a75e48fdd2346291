//! Spelling suggestions for a name that is not in the list.

use super::{WordChain, hangul};
use crate::sort::sort_cold_by;
use crate::words::{MAX_ENTRY_LENGTH, Script, to_loose_key};

const MAX_EDIT_DISTANCE: usize = 2;
const MAX_SUGGESTIONS: usize = 3;
/// If there is an exact match, inexact ones must rank below this limit. This keeps Москва as a suggestion for "Moscow".
const INEXACT_MATCH_RANK_LIMIT: usize = 100;

/// The characters of the same physical keys in the English and Russian layouts: unshifted first, then shifted.
const ENGLISH_KEYS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~";
const RUSSIAN_KEYS: &str = "йцукенгшщзхъфывапролджэячсмитьбюехъжэбюе";
/// The phonetic romanisation of the letters а to я.
const ROMANISED_LETTERS: [&str; 32] = [
    "a", "b", "v", "g", "d", "e", "zh", "z", "i", "i", "k", "l", "m", "n", "o", "p", "r", "s", "t", "u", "f", "h",
    "ts", "ch", "sh", "sh", "", "i", "", "e", "iu", "ia",
];

/// A normalised form of the input, with its edit distance threshold.
struct FuzzyQuery {
    letters: Vec<char>,
    /// Converts an entry's key to the same normal form as `letters`.
    normalise_key: fn(&str) -> Vec<char>,
    max_distance: usize,
}

impl FuzzyQuery {
    fn compute_edit_distance(&self, key: &str) -> Option<usize> {
        let letters = (self.normalise_key)(key);
        // These two lower bounds reject most entries, and are much cheaper than the edit distance.
        let unmatched_count = letters.iter().filter(|letter| !self.letters.contains(letter)).count();
        if letters.len().abs_diff(self.letters.len()) > self.max_distance || unmatched_count > self.max_distance {
            return None;
        }
        let distance = strsim::osa_distance(&String::from_iter(&self.letters), &String::from_iter(letters));
        (distance <= self.max_distance).then_some(distance)
    }
}

/// Splits Hangul syllables, since two edits of syllables would match almost every Korean word.
fn normalise_spelling(key: &str) -> Vec<char> {
    let mut letters = Vec::with_capacity(key.len());
    for letter in to_loose_key(key) {
        hangul::push_jamo(letter, &mut letters);
    }
    letters
}

/// Romanises a Latin or Cyrillic key, and removes the differences between common transliteration schemes.
fn to_phonetic_key(key: &str) -> Vec<char> {
    let mut phonemes = Vec::new();
    for letter in to_loose_key(key) {
        match letter {
            'а'..='я' => ROMANISED_LETTERS[letter as usize - 'а' as usize]
                .chars()
                .for_each(|phoneme| push_phoneme(&mut phonemes, phoneme)),
            'y' | 'j' => push_phoneme(&mut phonemes, 'i'),
            'w' => push_phoneme(&mut phonemes, 'v'),
            'x' => phonemes.extend(['k', 's']),
            _ => push_phoneme(&mut phonemes, letter),
        }
    }
    let mut phonemes: Vec<char> =
        phonemes.into_iter().map(|phoneme| if matches!(phoneme, 'c' | 'q') { 'k' } else { phoneme }).collect();
    phonemes.dedup();
    phonemes
}

/// Appends `letter`, or merges it with the previous one if they form a digraph.
fn push_phoneme(phonemes: &mut Vec<char>, letter: char) {
    let merged_phoneme = match (phonemes.last(), letter) {
        (Some('c'), 'h') => 'č',
        (Some('s'), 'h') | (Some('s' | 'š'), 'č') => 'š',
        (Some('k'), 'h') => 'h',
        (Some('p'), 'h') => 'f',
        (Some('i'), 'e' | 'o') => 'e',
        _ => return phonemes.push(letter),
    };
    phonemes.pop();
    push_phoneme(phonemes, merged_phoneme);
}

/// Maps `text` to the characters of the same physical keys in the keyboard layout of `script`.
fn convert_keyboard_layout(script: Script, text: &str) -> String {
    let (source_keys, target_keys) =
        if script == Script::Cyrillic { (ENGLISH_KEYS, RUSSIAN_KEYS) } else { (RUSSIAN_KEYS, ENGLISH_KEYS) };
    let convert_character = |character: char| {
        source_keys
            .chars()
            .zip(target_keys.chars())
            .find(|&(key, _)| key == character)
            .map_or(character, |(_, target_key)| target_key)
    };
    text.to_lowercase().chars().map(convert_character).collect()
}

impl WordChain {
    /// Whether any character of `key` is in the list's script.
    pub(super) fn is_in_script(&self, key: &str) -> bool {
        key.chars().any(|character| Script::from_char(character) == self.dictionary().alphabet().script())
    }

    fn build_fuzzy_queries(&self, text: &str) -> Vec<FuzzyQuery> {
        let dictionary = self.dictionary();
        let key = dictionary.compute_key(text);
        if self.is_in_script(&key) {
            return vec![FuzzyQuery {
                letters: normalise_spelling(&key),
                normalise_key: normalise_spelling,
                max_distance: MAX_EDIT_DISTANCE,
            }];
        }
        let converted_letters =
            normalise_spelling(&dictionary.compute_key(&convert_keyboard_layout(dictionary.alphabet().script(), text)));
        let phonemes = to_phonetic_key(&key);
        // Short inputs match many names by chance, so the threshold scales with length.
        vec![
            FuzzyQuery {
                max_distance: (converted_letters.len() / 5).min(1),
                letters: converted_letters,
                normalise_key: normalise_spelling,
            },
            FuzzyQuery {
                max_distance: (phonemes.len() / 3).min(MAX_EDIT_DISTANCE),
                letters: phonemes,
                normalise_key: to_phonetic_key,
            },
        ]
    }

    /// Returns up to three names that match `text` as a misspelling, a transliteration or input in the wrong keyboard
    /// layout, sorted by edit distance and then by rank. `is_playable` receives an entry index and the key of one of
    /// its names.
    pub(super) fn suggest_spellings(&self, text: &str, is_playable: impl Fn(usize, &str) -> bool) -> Vec<String> {
        if text.chars().count() > MAX_ENTRY_LENGTH || !text.contains(char::is_alphabetic) {
            return Vec::new();
        }
        let dictionary = self.dictionary();
        let queries = self.build_fuzzy_queries(text);
        let mut candidates = Vec::new();
        for (entry_index, entry) in dictionary.entries().enumerate().filter(|(_, entry)| !entry.flags().offensive) {
            let score_name = |key: &str, name| {
                let queries = if is_playable(entry_index, key) { &queries[..] } else { &[] };
                Some((
                    queries.iter().filter_map(|query| query.compute_edit_distance(key)).min()?,
                    self.get_rank(entry_index),
                    name,
                ))
            };
            let aliases = entry.iter_aliases().filter_map(|alias| score_name(&dictionary.compute_key(alias), alias));
            candidates.extend(
                score_name(entry.key(), entry.word()).into_iter().chain(aliases).min_by_key(|&(distance, ..)| distance),
            );
        }
        sort_cold_by(&mut candidates, Ord::cmp);
        let has_exact_match = candidates.first().is_some_and(|&(distance, ..)| distance == 0);
        candidates.retain(|&(distance, rank, _)| distance == 0 || rank < INEXACT_MATCH_RANK_LIMIT || !has_exact_match);
        // Closer matches among the obscure entries must not displace a best-known one.
        let best_known_index = candidates.iter().position(|&(_, rank, _)| rank < INEXACT_MATCH_RANK_LIMIT);
        if let Some(index) = best_known_index.filter(|&index| index >= MAX_SUGGESTIONS) {
            candidates.swap(MAX_SUGGESTIONS - 1, index);
        }
        candidates.into_iter().take(MAX_SUGGESTIONS).map(|(.., name)| name.into()).collect()
    }
}
