//! Warnings that are detected on the finished dictionary.

use super::values::{contains_any, count_words};
use crate::words::{Cell, Dictionary, ParseOptions, Report, Role, SkipReason, Warning, WarningCode};

/// No name has more words than this, though a saying may.
const MAX_NAME_WORDS: usize = 6;
/// With fewer entries outside ASCII than this, a guessed legacy encoding is often wrong.
const MIN_ENCODING_EVIDENCE: usize = 5;
/// Hebrew letters have the bytes of lowercase Cyrillic ones, so that guess needs more entries.
const MIN_HEBREW_EVIDENCE: usize = 10;
const SAMPLE_WORDS: usize = 1000;

pub(super) fn find_warnings(dictionary: &Dictionary, report: &Report, options: &ParseOptions) -> Vec<Warning> {
    let guessed_encoding =
        report.encoding.as_deref().filter(|name| options.encoding.is_none() && !name.starts_with("utf"));
    let encoding_warning = guessed_encoding.and_then(|encoding| check_encoding_evidence(dictionary, encoding));
    let warnings = [
        check_entry_shapes(report),
        encoding_warning,
        check_mojibake(dictionary),
        check_skipped_count(dictionary),
        check_duplicate_count(dictionary),
    ];
    warnings.into_iter().flatten().collect()
}

/// Warns of markup, a program or a log: a fifth or more of the rows start with a cell, or have a word cell, that is unlike
/// an entry. The raw cells are checked, since cleaning reduces `print("a")` to a word.
fn check_entry_shapes(report: &Report) -> Option<Warning> {
    // Such text can also split like a table, which then has no column names.
    let is_unnamed = report.columns.iter().all(|column| column.name.is_empty());
    let is_checked = |&(index, cell): &(usize, &Cell)| match cell.role {
        Role::Word => true,
        Role::Clue => is_unnamed && cell.text.ends_with("()"),
        _ => is_unnamed && index == 0 && (cell.role == Role::Unused || cell.reason == Some(SkipReason::NoLetters)),
    };
    let cells = report.grid.iter().flat_map(|row| row.cells.iter().enumerate().filter(is_checked));
    let texts = cells.map(|(_, cell)| cell.text.lines().next().unwrap_or_default());
    let mut unusual_texts = texts.clone().filter(|text| is_unlike_an_entry(text));
    let is_frequent = unusual_texts.clone().count() * 5 >= texts.count();
    unusual_texts.next().filter(|_| is_frequent).map(|example| Warning::new(WarningCode::NotWords, example, ""))
}

/// Whether `text` is more like a sentence, an address, a statement or a time stamp than like a word or a name.
fn is_unlike_an_entry(text: &str) -> bool {
    let name = text.split_once(" (").map_or(text, |(name, _)| name);
    let is_time = |part: &[u8]| matches!(part, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5']);
    name.contains(['=', '{', '}', '<', '>', '\\', '@', '$'])
        || contains_any(text, &["://", "()", "(\"", "('", "')"])
        || count_words(name) > MAX_NAME_WORDS
        || text.as_bytes().windows(6).any(is_time)
}

/// Iterates over the skipped lines that should have been entries.
fn iter_invalid_lines(dictionary: &Dictionary) -> impl Iterator<Item = &str> {
    let skipped = dictionary.report().skipped.iter();
    skipped
        .filter(|line| !matches!(line.reason, SkipReason::Title | SkipReason::Comment | SkipReason::OtherField))
        .map(|line| &*line.text)
}

fn check_encoding_evidence(dictionary: &Dictionary, encoding: &str) -> Option<Warning> {
    let required_count =
        if matches!(encoding, "windows-1255" | "iso-8859-8") { MIN_HEBREW_EVIDENCE } else { MIN_ENCODING_EVIDENCE };
    let evidence = dictionary.words().chain(iter_invalid_lines(dictionary)).filter(|text| !text.is_ascii());
    let evidence: Vec<&str> = evidence.take(required_count).collect();
    let example = evidence.first().filter(|_| evidence.len() < required_count)?;
    Some(Warning::new(WarningCode::Encoding, &format!("{example} ({encoding})"), ""))
}

fn check_mojibake(dictionary: &Dictionary) -> Option<Warning> {
    let sample = dictionary.words().take(SAMPLE_WORDS).chain(iter_invalid_lines(dictionary).take(SAMPLE_WORDS));
    let sample: Vec<&str> = sample.filter(|text| !text.is_ascii()).collect();
    let example = sample.iter().find(|text| is_garbled(text))?;
    let count = sample.iter().filter(|text| is_garbled(text)).count();
    (count * 4 >= sample.len()).then(|| Warning::new(WarningCode::Garbled, example, ""))
}

/// Whether text was decoded wrongly, now or before it was saved.
fn is_garbled(text: &str) -> bool {
    let has_pair = |test: fn(char, char) -> bool| text.chars().zip(text.chars().skip(1)).any(|(a, b)| test(a, b));
    let count_lead_bytes = |leads: &str| text.chars().step_by(2).take_while(|&c| leads.contains(c)).count();
    // UTF-8, as in “KÃ¶ln” and “РњРѕСЃРєРІР°”.
    has_pair(|lead, trail| "ÃÐÑ".contains(lead) && matches!(trail, '\u{80}'..='\u{bf}'))
        || count_lead_bytes("РС") >= 4
        // Kana, as in “‚Л‚±”.
        || count_lead_bytes("‚ѓƒ") >= 2
        // Cyrillic, as in “Ìîñêâà”.
        || text.chars().take_while(|c| matches!(c, 'À'..='ÿ')).count() >= 5
        // Any other script, which gives capitals in the middle of words, as in “жиЧь”.
        || has_pair(|first, second| !first.is_ascii() && first.is_lowercase() && second.is_uppercase())
}

fn check_skipped_count(dictionary: &Dictionary) -> Option<Warning> {
    let example = iter_invalid_lines(dictionary).next()?;
    let are_many = iter_invalid_lines(dictionary).count() * 2 > dictionary.iter_unmerged().len();
    are_many.then(|| Warning::new(WarningCode::ManySkipped, example, ""))
}

fn check_duplicate_count(dictionary: &Dictionary) -> Option<Warning> {
    if dictionary.report().duplicates <= 3 * dictionary.len() {
        return None;
    }
    // The first line that is not the next entry repeats an earlier one.
    let mut entries = dictionary.words();
    let repeat = dictionary.iter_unmerged().map(|line| line.word()).find(|&word| entries.next() != Some(word))?;
    Some(Warning::new(WarningCode::ManyRepeats, repeat, ""))
}
