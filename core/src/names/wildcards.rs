//! The notation of `Request::pattern`.

use super::letters::{is_consonant, is_vowel};
use crate::words::is_letter;

/// Whether `token` is a letter or a wildcard, rather than a separator or an invalid character.
pub(super) fn is_letter_or_wildcard(token: char) -> bool {
    is_letter(token) || matches!(token, '?' | '_' | '@' | '#' | '*')
}

/// Whether `c` matches `token`, which is a literal or a wildcard other than `*`.
pub(super) fn matches_token(token: char, c: char) -> bool {
    match token {
        '?' | '_' => is_letter(c),
        '@' => is_vowel(c),
        '#' => is_consonant(c),
        _ => token == c,
    }
}

/// The length of the shortest text that matches `pattern`.
pub(super) fn count_fixed_chars(pattern: &[char]) -> usize {
    pattern.iter().filter(|&&token| token != '*').count()
}
