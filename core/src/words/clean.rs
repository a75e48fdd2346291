//! Normalisation of raw text to a display form.

use std::borrow::Cow;

use super::brackets::remove_bracketed_parts;
use super::compatibility_forms::is_half_width_kana;
use super::key::is_letter;
use super::orthography::{HALF_SPACE, is_optional_mark};
use super::unicode::{get_nfkc_form, is_combining_mark, to_nfc, to_nfd};
use super::{Script, SkipReason};

/// The maximum length of an entry, in characters.
pub const MAX_ENTRY_LENGTH: usize = 200;

/// The normalised form of a dash between two words.
pub(crate) const SPACED_DASH: &str = " — ";

/// Returns the display form of `raw_text`: stress marks and bracketed parts are removed, dashes and apostrophes are
/// normalised, and whitespace is collapsed. The function is idempotent.
///
/// # Errors
/// A [`SkipReason`] if the text is too long, has invalid characters, or has no letter.
pub fn clean_entry(raw_text: &str) -> Result<Cow<'_, str>, SkipReason> {
    let display_form = if scan_plain_text(raw_text, |_, _| ()) {
        Cow::Borrowed(raw_text)
    } else {
        Cow::Owned(hyphenate_name(to_display_form(&remove_bracketed_parts(raw_text))))
    };
    if is_too_long(&display_form) {
        return Err(SkipReason::TooLong);
    }
    if matches!(display_form, Cow::Owned(_)) {
        validate_letters(&display_form)?;
    }
    Ok(display_form)
}

/// Whether `text` has more than [`MAX_ENTRY_LENGTH`] characters.
pub(super) fn is_too_long(text: &str) -> bool {
    text.len() > MAX_ENTRY_LENGTH && text.chars().count() > MAX_ENTRY_LENGTH
}

/// Fast path: returns whether `raw_text` is already normalised, as nearly all Latin and Russian entries are. Calls
/// `visit_chunk` with each character and the run of lowercase letters after it, which equal their keys.
#[inline]
pub(super) fn scan_plain_text(mut raw_text: &str, mut visit_chunk: impl FnMut(char, &str)) -> bool {
    let mut follows_letter = false;
    while let Some(c) = raw_text.chars().next() {
        let is_letter = match c {
            'a'..='z' | 'A'..='Z' | 'А'..='я' | 'ё' | 'Ё' | 'ぁ'..='ゖ' => true,
            'À'..='ɏ' | 'Ḁ'..='ỿ' if c != '×' && c != '÷' => true,
            ' ' | '-' | '\'' if follows_letter => false,
            _ => return false,
        };
        let (lowercase_run, rest) = split_lowercase_run(&raw_text[c.len_utf8()..]);
        visit_chunk(c, lowercase_run);
        follows_letter = is_letter || !lowercase_run.is_empty();
        raw_text = rest;
    }
    follows_letter
}

/// Splits off the leading run of a to z and а to я. These dominate most lists, so they are matched as bytes, without
/// UTF-8 decoding.
#[inline(always)]
fn split_lowercase_run(text: &str) -> (&str, &str) {
    // The UTF-8 encodings of а and я.
    const LOWERCASE_A: u16 = 0xd0b0;
    const LOWERCASE_YA: u16 = 0xd18f;
    let mut rest = text.as_bytes();
    while let [b'a'..=b'z', tail @ ..] = rest {
        rest = tail;
    }
    while let [lead, trail, tail @ ..] = rest
        && matches!(u16::from_be_bytes([*lead, *trail]), LOWERCASE_A..=LOWERCASE_YA)
    {
        rest = tail;
    }
    text.split_at(text.len() - rest.len())
}

/// Replaces the spaced dashes of a name with hyphens. A name consists of single words, and the last is not lowercase.
fn hyphenate_name(text: String) -> String {
    let Some((_, last_part)) = text.rsplit_once(SPACED_DASH) else { return text };
    let name = text.replace(SPACED_DASH, "-");
    if last_part.starts_with(char::is_lowercase) || name.contains([' ', ',', '!', '?']) { text } else { name }
}

fn validate_letters(display_form: &str) -> Result<(), SkipReason> {
    if display_form.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
        Err(SkipReason::Unreadable)
    } else if !display_form.contains(|c: char| c.is_alphabetic() && !is_optional_mark(c)) {
        Err(SkipReason::NoLetters)
    } else {
        Ok(())
    }
}

/// Returns [`normalize_text`] of `raw_text`, without the dashes that stand alone at its start or end.
pub(crate) fn to_display_form(raw_text: &str) -> String {
    let text = normalize_characters(raw_text);
    let words: Vec<&str> = text.split(' ').skip_while(|word| is_dash(word)).collect();
    join_words(&words[..words.iter().rposition(|word| !is_dash(word)).map_or(0, |index| index + 1)])
}

/// Normalises Unicode, punctuation and whitespace without validation, so it also applies to user input.
pub(crate) fn normalize_text(raw_text: &str) -> String {
    let text = normalize_characters(raw_text);
    if text.contains('-') { join_words(&text.split(' ').collect::<Vec<_>>()) } else { text }
}

fn is_dash(word: &str) -> bool {
    word.bytes().all(|byte| byte == b'-')
}

/// Joins `words` with spaces, except next to a hyphen. A dash between two other words becomes [`SPACED_DASH`].
fn join_words(words: &[&str]) -> String {
    let mut text = String::new();
    let is_text = |index: usize| words.get(index).is_some_and(|word| !is_dash(word));
    for (index, word) in words.iter().enumerate() {
        if is_dash(word) && is_text(index.wrapping_sub(1)) && is_text(index + 1) {
            text.push_str(SPACED_DASH);
            continue;
        }
        if index > 0 && !text.ends_with([' ', '-']) && !word.starts_with('-') {
            text.push(' ');
        }
        text.push_str(word);
    }
    text
}

/// Converts to NFC, maps every dash to `-`, removes invisible characters, and collapses whitespace.
fn normalize_characters(raw_text: &str) -> String {
    let mut display_form = String::with_capacity(raw_text.len());
    let mut has_pending_space = false;
    let mut has_pending_half_space = false;
    let mut visible_chars = raw_text.chars().filter(|&c| !is_invisible(c)).map(widen_kana);
    for c in to_nfc(&mut strip_stress_marks(&mut visible_chars)).map(unify_punctuation) {
        if c.is_whitespace() {
            has_pending_space = true;
            continue;
        }
        if c == HALF_SPACE {
            has_pending_half_space = true;
            continue;
        }
        let previous = display_form.chars().next_back();
        // Keys drop Latin diacritics, so a combining mark that NFC did not compose must not become a letter.
        if is_combining_mark(c) && previous.is_some_and(|base| Script::from_char(base) == Script::Latin) {
            continue;
        }
        if has_pending_space && previous.is_some() {
            display_form.push(' ');
        } else if has_pending_half_space
            && is_word_character(c)
            && !is_combining_mark(c)
            && previous.is_some_and(is_word_character)
        {
            display_form.push(HALF_SPACE);
        }
        has_pending_space = false;
        has_pending_half_space = false;
        display_form.push(c);
    }
    display_form
}

/// Whether `c` is a letter or a pattern wildcard.
fn is_word_character(c: char) -> bool {
    is_letter(c) || matches!(c, '_' | '?' | '*')
}

/// Returns `chars` in NFD, without stress marks.
fn strip_stress_marks(chars: &mut dyn Iterator<Item = char>) -> impl Iterator<Item = char> {
    let mut base = ' ';
    to_nfd(chars).filter(move |&c| {
        if !is_combining_mark(c) {
            base = c;
        }
        !(matches!(c, '\u{300}' | '\u{301}') && "аеиоуыэюяієАЕИОУЫЭЮЯІЄ".contains(base))
    })
}

/// Matches soft hyphens, zero-width spaces, bidirectional marks and byte-order marks, which are common in pasted text.
fn is_invisible(c: char) -> bool {
    let is_direction_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
    is_direction_mark || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200d}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Converts half-width katakana to full-width. Other compatibility forms are unchanged.
fn widen_kana(c: char) -> char {
    if is_half_width_kana(c) { get_nfkc_form(c).chars().next().unwrap_or(c) } else { c }
}

fn unify_punctuation(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '’' | '‘' | '`' | 'ʻ' | 'ʼ' | '´' | '′' => '\'',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Orthography;

    #[test]
    fn fast_path_matches_full_normalization_and_keys() {
        for c in '\0'..='\u{3100}' {
            for text in [format!("{c}"), format!("{c}я{c}z"), format!("a {c}{c}"), format!("Да{c}-é'{c}")] {
                let mut key = String::new();
                if scan_plain_text(&text, |first, lowercase_run| {
                    Orthography::default().push_key(first, &mut key);
                    key.push_str(lowercase_run);
                }) {
                    assert_eq!(
                        (to_display_form(&remove_bracketed_parts(&text)), validate_letters(&text)),
                        (text.clone(), Ok(()))
                    );
                    assert_eq!(key, Orthography::default().compute_key(&text));
                }
            }
        }
    }
}
