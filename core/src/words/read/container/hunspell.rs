//! Hunspell dictionaries: an entry count, then a word per line with its affix flags after a slash.

use super::lines::{is_comment, iter_lines};
use crate::words::read::grid::{DeclaredColumn, Format, Grid, Row, RowKind, Style};
use crate::words::read::values::compute_percentage;
use crate::words::{Layout, Role, SkipReason};

fn is_count(line: &str) -> bool {
    let count = line.split('#').next().unwrap_or_default().trim();
    !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit())
}

/// The flags may start anywhere in the file, so a count over lines without other delimiters is enough.
pub(super) fn is_hunspell(lines: &[&str]) -> bool {
    let is_word_line = |line: &str| {
        let word = line.split('/').next().unwrap_or_default();
        !is_count(line)
            && (line.starts_with('\t') || line.contains(" po:") || !word.contains([',', ';', '\t', '|', ' ']))
    };
    let has_flags = |line: &str| {
        let flags = line.split_once('/').map_or("", |(_, flags)| flags);
        is_word_line(line)
            && !flags.is_empty()
            && flags.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b','))
    };
    match lines {
        [first, rest @ ..] if is_count(first) => compute_percentage(rest, &is_word_line) >= 75,
        _ => lines.len() > 2 && compute_percentage(lines, &has_flags) > 50,
    }
}

pub(super) fn open_hunspell(text: &str) -> Grid<'_> {
    let mut has_read_data = false;
    let rows = iter_lines(text).map(move |line| {
        if is_comment(line) || line.starts_with(['\t', '/']) {
            return Row::from_line(line, RowKind::Skipped(SkipReason::Comment));
        } else if !std::mem::replace(&mut has_read_data, true) && is_count(line) {
            return Row::from_line(line, RowKind::Declaration);
        }
        // Without flags, a field such as “po:noun” follows a space.
        let find_field = || line[..line.find(':')?].rfind(' ');
        let (word, flags) = line.split_at(line.find(['/', '\t']).or_else(find_field).unwrap_or(line.len()));
        Row::new(line, RowKind::Data, vec![word.trim().into(), flags.trim().into()])
    });
    let columns = vec![DeclaredColumn::default(), DeclaredColumn { name: "flags".into(), role: Some(Role::Unused) }];
    let layout = Some(Layout::Hunspell);
    Grid::new(text, rows, Format { style: Style::Records, layout, columns, ..Format::default() })
}
