//! Script-specific rules that apply regardless of the list's language.

use std::borrow::Cow;

use crate::words::Script;
use crate::words::compatibility_forms::is_presentation_form;
use crate::words::unicode::get_nfkc_form;

/// The zero-width non-joiner, used inside Persian words. Like a hyphen, it is never hidden in hangman.
pub(crate) const HALF_SPACE: char = '\u{200c}';

/// The commas and semicolons of all scripts: after those of ASCII, the semicolons and then the commas of Chinese and
/// Japanese, Arabic, Greek, Armenian, Ethiopic, Burmese, Mongolian and N'Ko.
pub(crate) const COMMAS: [&str; 19] =
    [",", ";", "；", "؛", "፤", "\u{387}", "\u{37e}", "﹔", "，", "、", "､", "﹐", "﹑", "،", "՝", "፣", "၊", "᠂", "߸"];

/// Whether `c` is an optional diacritic: a Hebrew point, an Arabic vowel sign or a tatweel.
pub(crate) fn is_optional_mark(c: char) -> bool {
    let is_hebrew = matches!(c, '\u{591}'..='\u{5c7}') && !matches!(c, '\u{5be}' | '\u{5c0}' | '\u{5c3}' | '\u{5c6}');
    is_hebrew
        || matches!(c, '\u{610}'..='\u{61a}' | '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}' | '\u{6d6}'..='\u{6dc}')
}

/// Whether `c` is a combining accent that NFC did not compose with the preceding Greek letter, as in the uppercase of
/// ΐ.
pub(super) fn is_uncomposed_greek_accent(c: char, key_prefix: &str) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
        && key_prefix.ends_with(|previous_char| Script::from_char(previous_char) == Script::Greek)
}

/// Returns `text` with its presentation forms decomposed by NFKC.
pub(crate) fn decompose_ligatures(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(is_presentation_form) {
        return text.into();
    }
    let mut decomposed_text = String::with_capacity(text.len());
    for c in text.chars() {
        if is_presentation_form(c) {
            decomposed_text.push_str(get_nfkc_form(c));
        } else {
            decomposed_text.push(c);
        }
    }
    decomposed_text.into()
}

/// Maps a Hebrew final letter or an Arabic alef variant to its base letter.
pub(crate) fn to_base_form(c: char) -> char {
    match c {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        'أ' | 'إ' | 'آ' | 'ٱ' => 'ا',
        _ => c,
    }
}

/// Whether the first letter of `text` belongs to a right-to-left script.
pub fn is_right_to_left(text: &str) -> bool {
    let first_letter = text.chars().find(|c| c.is_alphabetic());
    matches!(first_letter, Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'))
}
