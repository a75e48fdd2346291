//! The decoration around entries: numbers, bullets, counts, quotes, full stops, plural endings and grammar marks.
//!
//! An ambiguous kind is removed only if most entries have it, so that “Apollo 11” keeps its number in a plain list.

use std::borrow::Cow;

use crate::words::SkipReason;
use crate::words::orthography::is_settlement_prefix;
use crate::words::read::values::{
    compute_percentage, contains_any, count_distinct, count_words, is_comma, is_plural_ending, strip_list_marker,
};

const STOPS: [char; 2] = ['.', '。'];
const QUOTES: [(char, char); 7] =
    [('"', '"'), ('«', '»'), ('“', '”'), ('„', '“'), ('\'', '\''), ('‘', '’'), ('「', '」')];
/// The types of settlement by which Wikipedia qualifies its titles.
const SETTLEMENT_QUALIFIERS: [&str; 5] = ["(город", "(село", "(деревня", "(посёлок", "(хутор"];

const MIN_LONG_LIST: usize = 10;

/// The kinds of decoration that a list has.
pub(super) struct Decoration {
    /// “12 Орёл”.
    has_numbers: bool,
    /// “жижа 900”.
    has_counts: bool,
    /// “Орёл.”
    has_stops: bool,
    /// “г. Орёл” or “Орёл (город)”. Such a register also lists numbered objects, such as “Лагерь 7”, which are no names.
    has_settlement_types: bool,
    /// Underscores stand for spaces, as in a wiki's URLs.
    has_underscores: bool,
}

impl Decoration {
    pub fn detect(cells: &[String]) -> Self {
        let sample: Vec<&str> =
            cells.iter().map(|cell| strip_wrapping(cell)).filter(|text| text.contains(char::is_alphabetic)).collect();
        let has_majority =
            |predicate: &dyn Fn(&str) -> bool| compute_percentage(&sample, predicate) > 50 && sample.len() > 1;
        // Ranks and counts are ordered, unless the list is too long for all its entries to have numbers by chance.
        let is_removable = |strip: fn(&str) -> Option<&str>, is_leading: bool| {
            let stems: Vec<&str> = sample.iter().map(|text| strip(text).unwrap_or(text)).collect();
            let parse_number = |text: &&str| {
                let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
                if is_leading { numbers.next() } else { numbers.next_back() }
            };
            let numbers: Vec<u64> = sample.iter().filter_map(parse_number).collect();
            let is_ordered = numbers.iter().rev().is_sorted() || is_leading && numbers.is_sorted();
            has_majority(&|text| strip(text).is_some())
                && (is_ordered || numbers.len() >= MIN_LONG_LIST)
                && count_distinct(&stems) * 4 > sample.len() * 3
        };
        let has_settlement_type = |text: &str| {
            contains_any(text, &SETTLEMENT_QUALIFIERS)
                || strip_settlement_type(strip_number(text).unwrap_or(text)).is_some()
        };
        Self {
            has_numbers: is_removable(strip_number, true),
            has_counts: is_removable(strip_count, false),
            has_stops: has_majority(&|text| {
                text.strip_suffix(STOPS).is_some_and(|word| !word.contains(['.', ',']) && count_words(word) <= 2)
            }),
            has_settlement_types: has_majority(&has_settlement_type),
            has_underscores: !sample.iter().any(|text| text.contains(' ')),
        }
    }

    /// Returns `cell` without its decoration. With `ends_sentence`, a final full stop belongs to the row.
    pub fn strip<'a>(&self, cell: &'a str, ends_sentence: bool) -> Result<Cow<'a, str>, SkipReason> {
        let mut text = strip_wrapping(cell);
        text = strip_list_marker(text).or_else(|| self.has_numbers.then(|| strip_number(text))?).unwrap_or(text);
        text = strip_grammar_mark(text).unwrap_or(text);
        if (self.has_stops || ends_sentence) && !text.ends_with("..") {
            text = text.trim_end_matches(STOPS);
        }
        if self.has_counts {
            text = strip_count(text).unwrap_or(text);
        }
        if self.has_settlement_types {
            text = strip_settlement_type(text).unwrap_or(text);
            if text.starts_with(char::is_numeric) || text.ends_with(char::is_numeric) {
                return Err(if text.starts_with(char::is_numeric) { SkipReason::BadStart } else { SkipReason::BadEnd });
            }
        }
        let text = strip_wrapping(strip_annotation(text).unwrap_or(text));
        Ok(if self.has_underscores && text.contains('_') { text.replace('_', " ").into() } else { text.into() })
    }
}

/// Strips the part of speech or the gender from “challenge n.” and “schola f.”.
fn strip_grammar_mark(text: &str) -> Option<&str> {
    const MARKS: [&str; 13] = ["n", "v", "vt", "vi", "adj", "adv", "prep", "conj", "pron", "m", "f", "nt", "pl"];
    let (entry, mark) = text.strip_suffix('.')?.rsplit_once(' ')?;
    MARKS.contains(&mark).then_some(entry)
}

/// Strips the plural ending from “die Lampe, -n”, or the remark from “cat # purrs”.
fn strip_annotation(text: &str) -> Option<&str> {
    let (entry, rest) = text.split_at(text.bytes().position(|byte| matches!(byte, b',' | b'#'))?);
    let is_remark = rest.starts_with("# ") && entry.ends_with(char::is_whitespace);
    (is_remark || is_plural_ending(rest.strip_prefix(',')?.split('(').next()?.trim())).then_some(entry)
}

/// Strips the type from “г. Орёл”, “г.Орёл” and “Орёл г”.
fn strip_settlement_type(text: &str) -> Option<&str> {
    let prefixed = text.split_once(['.', ' ']).map(|(kind, name)| (kind, name.trim_start()));
    let suffixed = text.trim_end_matches('.').rsplit_once(' ').map(|(name, kind)| (kind, name));
    let has_type = |(kind, name): &(&str, &str)| is_settlement_prefix(kind) && name.starts_with(char::is_uppercase);
    prefixed.filter(has_type).or(suffixed.filter(has_type)).map(|(_, name)| name)
}

/// Strips stray separators, quotes, Markdown's emphasis and a wiki's link.
fn strip_wrapping(text: &str) -> &str {
    if text.starts_with(char::is_alphabetic) && text.ends_with(char::is_alphabetic) {
        return text;
    }
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '|' || is_comma(c));
    let strip_emphasis =
        |mark: &str| text.strip_prefix(mark)?.strip_suffix(mark).filter(|inner| !inner.starts_with(' '));
    let text = ["**", "__", "*", "`"].into_iter().find_map(strip_emphasis).unwrap_or(text);
    let text = text.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")?.split('|').next()).unwrap_or(text);
    let strip_quotes = |&(open, close): &(char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| open == '\'' || !inner.contains(open))
    };
    QUOTES.iter().find_map(strip_quotes).unwrap_or(text).trim()
}

fn is_numeric_filler(c: char) -> bool {
    c.is_numeric() || c.is_whitespace() || ".,:=%-–—".contains(c)
}

/// Strips the number from “12 Орёл”, “12.Орёл”, “#12 Орёл” and “[12] Орёл”, but not from “12th”.
fn strip_number(text: &str) -> Option<&str> {
    let number = text.trim_start_matches(['#', '№', '(', '[', '（', ' ']);
    let rest =
        number.strip_prefix(char::is_numeric)?.trim_start_matches(|c| is_numeric_filler(c) || ")]）．、".contains(c));
    let mark = number[..number.len() - rest.len()].chars().next_back()?;
    (!rest.is_empty() && !mark.is_numeric() && (mark != '-' || number.contains(" -"))).then_some(rest)
}

/// Strips the count from “жижа 900”, “жижа: 0.5” and “жижа — 1 200”, but not from “Арзамас-16” or “Son las 3:30”.
fn strip_count(text: &str) -> Option<&str> {
    let word = text.trim_end_matches(is_numeric_filler);
    let count = &text[word.len()..];
    let is_separate = count.starts_with(|c: char| c.is_whitespace() || matches!(c, ':' | '=' | ','));
    let is_time = count.trim_start_matches(|c: char| !c.is_numeric()).contains(':');
    (is_separate && !is_time && !word.is_empty() && count.contains(char::is_numeric)).then_some(word)
}
