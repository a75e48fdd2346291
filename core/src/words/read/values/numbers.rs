//! Parses formatted numbers: “1,234,567”, “1 234 567 (2020)”, “1.2M”, “ок. 1,2 млн чел.”.

use super::labels::split_words;
use super::{MAX_LABEL_BYTES, contains_any};

const UNITS: [(f64, &str); 4] = [
    (1e3, "k thousand thousands thous ths тыс тысяч тысяча тысячи тысячах к 千"),
    (1e4, "万"),
    (1e6, "m mn mln mio million millions млн миллион миллиона миллионов миллионах"),
    (1e9, "bn billion billions млрд миллиард миллиарда"),
];

/// A word that multiplies a number.
#[derive(Clone, Copy)]
pub(in crate::words::read) struct Unit {
    factor: f64,
    /// English writes 1,234 thousand for over a million, and Russian for just over a thousand.
    is_english: bool,
}

impl Unit {
    fn from_word(word: &str) -> Option<Self> {
        let (factor, _) = UNITS.iter().find(|(_, names)| names.split(' ').any(|name| name == word))?;
        Some(Self { factor: *factor, is_english: word.is_ascii() && word != "mio" })
    }

    /// The unit of “Население, тыс. чел.” or “Population ('000)”.
    pub fn from_header(header: &str) -> Option<Self> {
        let has_zeros = contains_any(header, &["'000", "’000", "000s"]);
        split_words(header)
            .iter()
            .find_map(|word| Self::from_word(word))
            .or_else(|| Self::from_word("k").filter(|_| has_zeros))
    }
}

/// Parses a non-negative integer. `unit` is that of the column; a unit in `cell` overrides it.
pub(in crate::words::read) fn parse_population(cell: &str, unit: Option<Unit>) -> Option<u32> {
    let amount = parse_amount(cell, unit)?;
    // A multiple of the column's unit is rounded, so it need not be an integer.
    let is_whole = unit.is_some() || (amount - amount.round()).abs() < 1e-3;
    (is_whole && amount <= f64::from(u32::MAX)).then(|| amount.round() as u32)
}

/// Parses a non-negative number, ignoring the words around it.
pub(in crate::words::read) fn parse_amount(cell: &str, unit: Option<Unit>) -> Option<f64> {
    if let (Ok(integer), None) = (cell.parse::<u32>(), unit) {
        return Some(integer.into());
    }
    let cell = to_ascii_digits(cell.split(['(', '[']).next().filter(|cell| cell.len() <= MAX_LABEL_BYTES)?);
    let (prefix, text) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    if prefix.ends_with(['-', '.', ',']) && !prefix.contains(char::is_alphabetic) {
        return None;
    }
    let end = text.find(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && !".,'’_".contains(c));
    let (number, suffix) = text.split_at(end.unwrap_or(text.len()));
    // A spreadsheet's “1,2E+06”.
    if suffix.starts_with(['E', 'e'])
        && let Ok(amount) = text.trim().replace(',', ".").parse::<f64>()
    {
        return Some(amount * unit.map_or(1.0, |unit| unit.factor));
    }
    let cell_unit = split_words(suffix).first().and_then(|word| Unit::from_word(word));
    // “1 млн 200 тыс.” is a sum of two terms. A range such as “100-200” is rejected.
    let rest =
        if suffix.contains(|c: char| c.is_ascii_digit()) { cell_unit.and(parse_next_term(suffix))? } else { 0.0 };
    let unit = cell_unit.or(unit);
    let digits = parse_digits(number.trim_end_matches(|c: char| !c.is_ascii_digit()), unit)?;
    (!suffix.contains('%')).then(|| digits * unit.map_or(1.0, |unit| unit.factor) + rest)
}

/// Converts full-width, Arabic and Persian digits and marks to ASCII.
fn to_ascii_digits(text: &str) -> String {
    let digit = |c: char, zero: char| char::from_digit(u32::from(c) - u32::from(zero), 10).unwrap_or(c);
    let to_ascii = |c| match c {
        '０'..='９' => digit(c, '０'),
        '٠'..='٩' => digit(c, '٠'),
        '۰'..='۹' => digit(c, '۰'),
        '，' | '٬' => ',',
        '．' | '٫' => '.',
        '－' | '−' => '-',
        _ => c,
    };
    text.chars().map(to_ascii).collect()
}

/// Parses the number that follows the unit in `suffix`.
fn parse_next_term(suffix: &str) -> Option<f64> {
    let rest = suffix.trim_start_matches(|c: char| c.is_alphabetic() || c.is_whitespace() || c == '.');
    rest.starts_with(|c: char| c.is_ascii_digit()).then(|| parse_amount(rest, None))?
}

/// Parses digits with optional group separators and decimals.
fn parse_digits(number: &str, unit: Option<Unit>) -> Option<f64> {
    let (whole, decimals) = match number.rfind(['.', ',']) {
        Some(offset) if is_decimal_mark(&number[..offset], &number[offset..=offset], &number[offset + 1..], unit) => {
            number.split_at(offset)
        }
        _ => (number, ""),
    };
    let groups: Vec<&str> = whole.split(|c: char| !c.is_ascii_digit()).collect();
    // India writes 12,34,567.
    let is_grouped = match &groups[..] {
        [first, middle @ .., last] => {
            first.len() <= 3 && last.len() == 3 && middle.iter().all(|group| matches!(group.len(), 2 | 3))
        }
        _ => true,
    };
    (groups.concat() + &decimals.replace(',', ".")).parse().ok().filter(|_| is_grouped)
}

/// Populations are integers, so without `unit` the mark in both “1.234” and “1,234” is a group separator.
fn is_decimal_mark(before: &str, mark: &str, after: &str, unit: Option<Unit>) -> bool {
    let could_group = after.len() == 3 && before != "0" && before.len() <= 3;
    let groups_with_unit = unit.is_none_or(|unit| unit.is_english && mark == ",");
    let is_group_mark = before.contains(mark) || could_group && groups_with_unit;
    !is_group_mark
}

/// Parses decimal degrees, such as “-12,05” or “12.05° S”, in the range `-limit..=limit`.
pub(in crate::words::read) fn parse_degrees(cell: &str, limit: f32) -> Option<f32> {
    let number = cell.trim_end_matches(['N', 'E', 'S', 'W', '°', ' ']);
    let degrees: f32 = to_ascii_digits(number).replace(',', ".").parse().ok()?;
    let sign = if cell.ends_with(['S', 'W']) { -1.0 } else { 1.0 };
    Some(sign * degrees).filter(|degrees| degrees.abs() <= limit)
}
