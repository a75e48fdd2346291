//! A parser for simple inline lists, so that a widget need not download the list reader.

use super::{Dictionary, is_letter};

const MAX_TEXT_BYTES: usize = 10_000;
const MAX_WORDS_PER_ENTRY: usize = 4;

/// Returns the dictionary of `text` if it has two or more entries of letters, all separated by commas, by semicolons or
/// by line breaks. [`parse_inline_words`](super::read::parse_inline_words) starts with this reading.
pub fn parse_plain_words(text: &str, language: Option<&str>) -> Option<Dictionary> {
    let text = Some(text.trim()).filter(|text| text.len() <= MAX_TEXT_BYTES)?;
    let separator = [',', ';', '\n'].into_iter().find(|&separator| text.contains(separator))?;
    let entries: Vec<&str> = text.split(separator).map(|entry| entry.trim_matches(' ')).collect();
    if !entries.iter().copied().all(is_plain_entry) {
        return None;
    }
    // The reader explains a skipped entry to the author.
    Dictionary::from_words_in(entries, language.unwrap_or_default())
        .ok()
        .filter(|dictionary| dictionary.report().skipped.is_empty())
}

/// Whether `entry` consists of runs of letters, joined by single spaces or hyphens.
fn is_plain_entry(entry: &str) -> bool {
    let words = entry.split([' ', '-']);
    words.clone().count() <= MAX_WORDS_PER_ENTRY
        && words.into_iter().all(|word| !word.is_empty() && word.chars().all(is_letter))
}
