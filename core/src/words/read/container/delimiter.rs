//! The delimiters between cells, and between cards.

use std::ops::Range;

use crate::words::read::values::{detect_script, is_comma};

pub(super) const TAB: Delimiter<'_> = Delimiter::Literal("\t");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Delimiter<'a> {
    Literal(&'a str),
    /// A comma or a semicolon with no space after it, unlike those of the text inside a cell.
    Unspaced(&'a str),
    /// The commas and semicolons of all scripts.
    Commas(&'a str),
    /// A hyphen or a dash between spaces.
    Dash,
    /// A colon outside a time of day or a URL.
    Colon,
    /// An equals sign outside an HTML tag.
    Equals,
    /// The first of [`SIGNS`](Self::SIGNS), or else a dash that lacks one of its spaces.
    AnySign,
    /// The space or hyphen between a word and its translation in another script.
    ScriptChange,
    BlankLine,
}

impl<'a> Delimiter<'a> {
    /// The signs that people mix in one list of words and clues.
    pub const SIGNS: [Self; 3] = [Self::Dash, Self::Equals, Self::Colon];

    /// Returns the delimiter for the option `separator` or `row_separator`.
    pub fn from_text(text: &'a str) -> Self {
        match text {
            " - " | " – " | " — " => Self::Dash,
            ":" | ": " => Self::Colon,
            "=" | " = " => Self::Equals,
            "\n\n" | "\r\n\r\n" => Self::BlankLine,
            _ => Self::Literal(text),
        }
    }

    pub fn to_text(self) -> &'a str {
        match self {
            Self::Literal(text) | Self::Unspaced(text) | Self::Commas(text) => text,
            Self::Dash | Self::AnySign => " — ",
            Self::Colon => ": ",
            Self::Equals => " = ",
            Self::ScriptChange => " ",
            Self::BlankLine => "\n\n",
        }
    }

    pub fn split(self, text: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(text);
        std::iter::from_fn(move || {
            let text = rest?.trim_start_matches(' ');
            let (cell, after) = self.split_once(text).unzip();
            rest = after;
            Some(cell.unwrap_or(text))
        })
    }

    /// Splits `text` at the first occurrence that is outside brackets and outside a leading quotation.
    pub fn split_once(self, text: &str) -> Option<(&str, &str)> {
        if self == TAB {
            return text.split_once('\t');
        }
        let after_quotation = text.strip_prefix('"').and_then(|rest| rest.split_once('"')).map(|(_, after)| after);
        let mut start = text.len()
            - after_quotation.filter(|after| !after.starts_with(char::is_alphanumeric)).unwrap_or(text).len();
        loop {
            let found = self.find_from(text, start)?;
            // An opening bracket that ends its cell, as in “:(”, encloses nothing.
            let before = text[start..found.start].trim_end();
            let is_open = before.rmatches(['(', ')']).next() == Some("(") && !before.ends_with('(');
            match is_open.then(|| text[found.start..].match_indices(['(', ')']).next()).flatten() {
                Some((offset, ")")) => start = found.start + offset,
                _ => return Some((&text[..found.start], &text[found.end..])),
            }
        }
    }

    fn find_from(self, text: &str, start: usize) -> Option<Range<usize>> {
        // `accepts` takes the text before and after a sign. A sign at the start of a line is a bullet.
        let find_sign = |signs: &dyn Fn(char) -> bool, accepts: &dyn Fn(&str, &str) -> bool| {
            let matches = text[start..].match_indices(signs).map(|(offset, sign)| (start + offset, sign.len()));
            let mut ranges = matches.map(|(offset, length)| offset..offset + length);
            ranges.find(|sign| {
                accepts(&text[..sign.start], &text[sign.end..]) && !text[..sign.start].trim_end().is_empty()
            })
        };
        let is_dash = |c| matches!(c, '-' | '–' | '—');
        // The dash after a comma is a plural ending: “der Koffer, -”, “die Lampe, -n”.
        let find_dash = |accepts: &dyn Fn(&str, &str) -> bool| {
            find_sign(&is_dash, &|before, after| accepts(before, after) && !before.ends_with(", "))
        };
        match self {
            Self::Literal(sign) | Self::Unspaced(sign) => {
                let offsets =
                    (start..text.len()).filter(|&offset| sign.as_bytes().first() == Some(&text.as_bytes()[offset]));
                let mut ranges = offsets
                    .filter(|&offset| text[offset..].starts_with(sign))
                    .map(|offset| offset..offset + sign.len());
                ranges.find(|range| matches!(self, Self::Literal(_)) || !text[range.end..].starts_with(' '))
            }
            Self::Commas(_) => find_sign(&is_comma, &|_, _| true),
            Self::Dash => find_dash(&|before, after| {
                after.chars().next().is_none_or(char::is_whitespace)
                    && before.strip_suffix('-').unwrap_or(before).ends_with(char::is_whitespace)
            }),
            Self::Colon => find_sign(&|c| matches!(c, ':' | '：'), &|before, after| {
                let is_time = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
                !is_time && !after.starts_with("//") && !after.trim().is_empty()
            }),
            Self::Equals => find_sign(&|c| c == '=', &|_, after| {
                after.bytes().take(100).find(|byte| b"<>".contains(byte)) != Some(b'>')
            }),
            Self::AnySign => {
                let first_sign = Self::SIGNS
                    .into_iter()
                    .filter_map(|sign| sign.find_from(text, start))
                    .min_by_key(|range| range.start);
                first_sign.or_else(|| {
                    find_dash(&|before, after| {
                        before.ends_with(' ') || after.starts_with(' ') || text[before.len()..].starts_with('—')
                    })
                })
            }
            Self::ScriptChange => {
                let script = detect_script(text);
                find_sign(&|c| c == ' ' || is_dash(c), &|_, after| {
                    after.starts_with(char::is_alphabetic) && detect_script(after) != script
                })
            }
            Self::BlankLine => find_sign(&|c| c == '\n', &|_, after| after.starts_with(['\n', '\r'])),
        }
    }
}
