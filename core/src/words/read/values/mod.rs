//! Classification and parsing of single cell values.

mod countries;
mod labels;
mod numbers;

pub(in crate::words) use countries::find_country_code;
pub(super) use labels::{Label, classify_header, classify_label, is_group_label, rank_header};
pub(super) use numbers::{Unit, parse_amount, parse_degrees, parse_population};

use crate::words::orthography::is_article;
use crate::words::{COMMAS, Script};

/// No header, number or code has more bytes than this.
const MAX_LABEL_BYTES: usize = 80;

/// Whether `c` is a comma or a semicolon of any script.
pub(super) fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';') || !c.is_alphanumeric() && COMMAS.iter().any(|comma| comma.starts_with(c))
}

/// Whether `cell` is a number or a date, with at most a short unit.
pub(super) fn is_number(cell: &str) -> bool {
    let letter_count = || cell.chars().filter(|c| c.is_alphabetic()).count();
    cell.len() <= MAX_LABEL_BYTES && cell.contains(char::is_numeric) && letter_count() * 3 <= cell.len()
}

/// Whether `cell` is a code such as “RU”, “A2” or “Q649”.
pub(super) fn is_code(cell: &str) -> bool {
    cell.len() <= MAX_LABEL_BYTES
        && cell.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'-'))
        && (1..=3).contains(&cell.bytes().filter(u8::is_ascii_uppercase).count())
}

/// Whether `cell` is what a spreadsheet or a database writes for a missing value or an error.
pub(super) fn is_placeholder(cell: &str) -> bool {
    matches!(
        cell,
        "" | "NA" | "N/A" | "n/a" | "#N/A" | "#Н/Д" | "н/д" | "NULL" | "NaN" | "\\N" | "-" | "–" | "—" | "ー"
    ) || cell.starts_with('#') && cell.ends_with(['!', '?']) && !cell.contains(char::is_lowercase)
}

/// Whether `cell` is a URL, a file name, a hash, a boolean or a plural ending.
pub(super) fn is_technical(cell: &str) -> bool {
    const EXTENSIONS: [&str; 8] = ["mp3", "wav", "ogg", "jpg", "jpeg", "png", "svg", "gif"];
    cell.contains("://")
        || cell.len() >= 8
            && cell.contains(char::is_numeric)
            && cell.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        || cell.rsplit_once('.').is_some_and(|(_, extension)| EXTENSIONS.contains(&extension))
        || ["true", "false"].iter().any(|boolean| boolean.eq_ignore_ascii_case(cell))
        || is_plural_ending(cell)
}

/// Whether `text` is a dictionary's plural ending: “-n”, “-”, “¨-e”, “-ä, e”.
pub(super) fn is_plural_ending(text: &str) -> bool {
    const MAX_ENDING_LENGTH: usize = 8;
    text.trim_start_matches(['"', '=']).starts_with(['-', '–', '¨', '\u{308}', '⸚'])
        && text.chars().nth(MAX_ENDING_LENGTH).is_none()
        && !text.contains(char::is_numeric)
        && !text.starts_with("- ")
}

/// Whether `cell` is an IPA transcription or pinyin.
pub(super) fn is_pronunciation(cell: &str) -> bool {
    cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']) || cell.contains(|c| "ˈˌːɪʊʃʒɔɑʌǎǐǒǔāēīōū".contains(c))
}

/// Returns the script of the first letter. Kana count as [`Script::Other`], like the kanji that they mix with.
pub(super) fn detect_script(text: &str) -> Option<Script> {
    let script = Script::from_char(text.chars().find(|c| c.is_alphabetic())?);
    Some(if script == Script::Kana { Script::Other } else { script })
}

/// Counts the words of `text` that have a letter, except a leading article.
pub(super) fn count_words(text: &str) -> usize {
    let mut words = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
    let Some(first_word) = words.next() else { return 0 };
    let other_count = words.count();
    other_count + usize::from(other_count == 0 || !is_article(first_word))
}

/// Whether the first letter of `text` is uppercase.
pub(super) fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

/// Returns `text` without its bullet, or its number followed by a full stop or a bracket.
pub(super) fn strip_list_marker(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(['•', '·', '◦', '▪', '●', '・', '\u{f0b7}']) {
        return Some(rest.trim_start());
    }
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = if after_number.len() < text.len() { &['.', ')'] } else { &['-', '–', '—', '*', '+'] };
    after_number.strip_prefix(marks)?.strip_prefix(char::is_whitespace).map(str::trim_start)
}

/// Returns the percentage of `values` that satisfy `predicate`, or 0 if there are none.
pub(super) fn compute_percentage(values: &[&str], predicate: &dyn Fn(&str) -> bool) -> usize {
    values.iter().filter(|value| predicate(value)).count() * 100 / values.len().max(1)
}

/// Returns the number of distinct `values`.
pub(super) fn count_distinct(values: &[&str]) -> usize {
    values.iter().collect::<hashbrown::HashSet<_>>().len()
}

/// Whether any of `substrings` occurs in `text`.
#[inline(never)]
pub(super) fn contains_any(text: &str, substrings: &[&str]) -> bool {
    substrings.iter().any(|substring| text.contains(substring))
}
