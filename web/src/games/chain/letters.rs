//! Formats the letters on which a reply may start.

use crate::ui::prelude::*;

/// Formats `letter` in uppercase, with its `alternate` if it has one: "력 or 역".
pub fn format_answering_letters(lang: Lang, letter: char, alternate: Option<char>) -> AttrValue {
    let letter = lang.to_uppercase_letter(letter);
    match alternate {
        Some(alternate) => {
            t!(lang, "chain-letter-or-alternate", letter = letter, alternate = lang.to_uppercase_letter(alternate))
        }
        None => letter,
    }
}
