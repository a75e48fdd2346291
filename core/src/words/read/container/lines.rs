//! Line splitting.

use crate::words::read::grid::get_offset;

/// The limits of the part of a text from which its syntax is detected.
const MAX_HEAD_BYTES: usize = 1 << 16;
const MAX_HEAD_LINES: usize = 300;

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Iterates over the non-blank lines of `text`.
pub(super) fn iter_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_line_break).filter(|line| !line.trim().is_empty())
}

pub(super) fn get_first_line(text: &str) -> &str {
    // Matching the first byte of each line break avoids decoding the other characters.
    let mut candidates = text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'\n'..=b'\r' | 0xc2 | 0xe2));
    candidates.find(|&(offset, _)| text[offset..].starts_with(is_line_break)).map_or(text, |(end, _)| &text[..end])
}

/// Returns the first lines of `text` after its leading comments.
pub(super) fn get_head(text: &str) -> &str {
    let rest = iter_lines(text).find(|line| !is_comment(line)).map_or("", |line| &text[get_offset(text, line)..]);
    let head = &rest[..rest.floor_char_boundary(MAX_HEAD_BYTES)];
    let mut line_ends = head.match_indices('\n').map(|(offset, _)| offset);
    let end = if head == rest { line_ends.nth(MAX_HEAD_LINES) } else { line_ends.take(MAX_HEAD_LINES).last() };
    &head[..end.unwrap_or(head.len())]
}

/// “#1 Москва”, “#N/A” and the header “#,name” are not comments.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(' ');
    let is_rank = |rest: &str| {
        rest.starts_with(char::is_numeric)
            && rest.trim_start_matches(|c: char| c.is_numeric() || c == '.').starts_with([' ', '\t'])
    };
    let is_text = |rest: &str| !is_rank(rest) && !rest.starts_with([',', ';', '\t', '|']);
    let has_hash = line.strip_prefix('#').is_some_and(is_text) && !line.starts_with("#N/A");
    has_hash || line.starts_with("//") || line.starts_with("```")
}
