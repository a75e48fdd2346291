//! Text exports of Anki: a table of HTML fields under directives such as `#separator:tab`.

use super::lines::{get_first_line, is_comment, iter_lines};
use super::markup;
use crate::words::Role;
use crate::words::read::grid::{DeclaredColumn, Format, MAX_COLUMNS, Row, RowKind, Style, get_offset};
use crate::words::read::values::contains_any;

const SEPARATORS: [(&str, &str); 6] =
    [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("space", " "), ("pipe", "|"), ("colon", ":")];
/// The columns that are not fields of a note. A directive such as `#deck column:2` gives the position of each.
const INTERNAL_COLUMNS: [(&str, Role); 4] =
    [("guid", Role::Unused), ("notetype", Role::Unused), ("deck", Role::Topic), ("tags", Role::Topic)];
/// Markup that identifies an export without directives.
const MARKUP_SIGNS: [&str; 6] = ["[sound:", "&nbsp;", "<br>", "<br />", "<div>", "{{c1::"];
const MAX_DIRECTIVES: usize = 20;

/// The directives that start a text: those of Anki, or Excel's `sep=;`.
#[derive(Default)]
pub(super) struct Directives<'a> {
    /// Their length in bytes.
    pub length: usize,
    pub separator: Option<&'a str>,
    is_anki: bool,
    is_plain_text: bool,
    column_names: &'a str,
    internal_indexes: [Option<usize>; INTERNAL_COLUMNS.len()],
}

impl<'a> Directives<'a> {
    pub fn parse(text: &'a str) -> Self {
        if text.trim_start_matches('"').starts_with("sep=") {
            let separator = get_first_line(text).trim_matches('"').get(4..).filter(|separator| separator.len() == 1);
            return Self { length: separator.map_or(0, |_| get_first_line(text).len()), separator, ..Self::default() };
        }
        let mut directives = Self::default();
        for line in iter_lines(text).take(MAX_DIRECTIVES).take_while(|line| is_comment(line)) {
            if line.strip_prefix('#').is_some_and(|directive| directives.apply_directive(directive)) {
                (directives.length, directives.is_anki) = (get_offset(text, line) + line.len(), true);
            }
        }
        directives
    }

    /// Returns whether `line` is a known directive.
    fn apply_directive(&mut self, line: &'a str) -> bool {
        let Some((key, padded_value)) = line.split_once(':') else { return false };
        // A spreadsheet that saves the file again pads the line with empty cells.
        let value = padded_value.trim().trim_end_matches([',', ';']);
        match key.trim().to_ascii_lowercase().as_str() {
            "separator" => {
                let named = SEPARATORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
                self.separator = named.map(|(_, sign)| *sign).or(padded_value.get(..1).filter(|_| value.len() < 2));
            }
            "html" => self.is_plain_text = value.eq_ignore_ascii_case("false"),
            "columns" => self.column_names = padded_value,
            key => {
                let is_named = |&(name, _): &(&str, Role)| key.strip_suffix(" column") == Some(name);
                let Some(index) = INTERNAL_COLUMNS.iter().position(is_named) else { return false };
                let number = value.parse().ok().filter(|number| (1..=MAX_COLUMNS).contains(number));
                self.internal_indexes[index] = number.map(|number| number - 1);
            }
        }
        true
    }

    /// Adds the declared columns to `format`, and returns the function that removes Anki's markup from a row.
    pub fn apply_to_format(self, format: &mut Format, head: &str) -> impl Fn(Row<'a>) -> Row<'a> + use<'a> {
        let names = self.column_names.split_terminator(format.separator.as_deref().unwrap_or("\t")).take(MAX_COLUMNS);
        format.columns = names.map(|name| DeclaredColumn { name: name.trim().into(), role: None }).collect();
        for (&(name, role), index) in INTERNAL_COLUMNS.iter().zip(self.internal_indexes) {
            let Some(index) = index else { continue };
            format.columns.resize(format.columns.len().max(index + 1), DeclaredColumn::default());
            format.columns[index] = DeclaredColumn { name: name.into(), role: Some(role) };
        }
        let has_markup = self.is_anki || format.style == Style::Delimited && contains_any(head, &MARKUP_SIGNS);
        format.style = if self.is_anki { Style::Cards } else { format.style };
        move |row| if has_markup && row.kind == RowKind::Data { self.clean_row(row) } else { row }
    }

    fn clean_row(&self, mut row: Row<'a>) -> Row<'a> {
        let front = (0..MAX_COLUMNS).find(|&index| !self.internal_indexes.contains(&Some(index))).unwrap_or_default();
        let is_cloze_card = contains_any(row.get_cell(front), &["[...]", "class=\"cloze\""]);
        for (index, cell) in row.cells.iter_mut().enumerate() {
            *cell = self.extract_text(index, cell).into();
        }
        // A cloze becomes a card of its answer and its sentence. The field that this displaces moves to the end.
        let answer_side = is_cloze_card.then(|| row.get_cell(front + 1));
        if let Some((answer, sentence)) = markup::split_cloze(row.get_cell(front), answer_side) {
            let replaced_range = front..row.cells.len().min(front + 2);
            let displaced_field = row.cells.splice(replaced_range, [answer.into(), sentence.into()]).nth(1);
            row.cells.extend(displaced_field);
        }
        row
    }

    /// Returns a field without its markup, or the part of a deck or of tags that serves as a topic.
    fn extract_text(&self, index: usize, cell: &str) -> String {
        let get_innermost = |path: &str| path.rsplit("::").next().unwrap_or_default().to_owned();
        // Anki adds these two tags automatically.
        let find_tag = || cell.split_whitespace().find(|tag| !matches!(*tag, "leech" | "marked")).unwrap_or_default();
        let internal_column = self.internal_indexes.iter().position(|&internal_index| internal_index == Some(index));
        match internal_column.map(|position| INTERNAL_COLUMNS[position].0) {
            Some("deck") => get_innermost(cell),
            Some("tags") => get_innermost(find_tag()).replace('_', " "),
            Some(_) => cell.into(),
            None if self.is_plain_text => markup::strip_media(cell).trim().into(),
            None => markup::strip_media(&markup::extract_html_text(cell)).trim().into(),
        }
    }
}
