//! Converts the options with which release 069b0dd read a class set or a challenge.

use bukva_core::words::{ColumnChoice, Layout, ParseOptions};
use serde::Deserialize;
use serde_json::Value;

use crate::ui::parse_preview::ParseState;

const LONG_DASHES: [&str; 2] = [" — ", " – "];

/// A first line with one of these in its second cell was a header that swapped the columns.
const WORD_HEADERS: &str = "word words term phrase answer слово слова термин ответ palabra wort mot";

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Separator {
    #[default]
    Automatic,
    Tab,
    Colon,
    Dash,
    Comma,
    Semicolon,
}

impl Separator {
    /// Returns the texts that preceded a clue. The first is the value of the option `separator`.
    fn list_signs(self) -> &'static [&'static str] {
        match self {
            Self::Automatic => &[":", " - ", " — ", " – "],
            Self::Tab => &["\t"],
            Self::Colon => &[":"],
            Self::Dash => &[" - ", " — ", " – "],
            Self::Comma => &[","],
            Self::Semicolon => &[";"],
        }
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct ReadingV1 {
    separator: Separator,
    swapped: bool,
}

impl ReadingV1 {
    fn to_options(self) -> ParseOptions {
        let mut options = ParseOptions::default();
        if self.separator != Separator::Automatic {
            options = options.with_layout(Layout::Table).with_separator(self.separator.list_signs()[0]);
        }
        if self.swapped {
            options = options.with_column(ColumnChoice::Index(1)).with_clue_column(ColumnChoice::Index(0));
        }
        options
    }
}

/// Converts version 1 of a challenge draft's options.
pub fn convert_challenge_reading(data: Value) -> Option<Value> {
    let options = serde_json::from_value::<ReadingV1>(data).ok()?.to_options();
    serde_json::to_value(ParseState { options, is_confirmed: false }).ok()
}

/// Converts version 1 of a class set.
pub fn convert_set(mut set: Value) -> Option<Value> {
    let reading: ReadingV1 = serde_json::from_value(set.get("reading")?.clone()).ok()?;
    let (text, options) = convert_text(set.get("text")?.as_str()?, reading);
    set["is_confirmed"] = (!text.trim().is_empty()).into();
    set["reading"] = serde_json::to_value(options).ok()?;
    set["text"] = text.into();
    Some(set)
}

/// Returns a text and options that give the same words and clues. The text changes only where no options would.
fn convert_text(text: &str, ReadingV1 { separator, swapped }: ReadingV1) -> (String, ParseOptions) {
    use Separator::{Automatic, Colon, Comma, Dash, Semicolon, Tab};
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let mut signs = separator.list_signs().to_vec();
    if separator == Automatic && !is_glossary(text) {
        signs.retain(|sign| !LONG_DASHES.contains(sign));
    }
    // A tab took precedence over every other sign, except in CSV.
    let delimiter = if matches!(separator, Comma | Semicolon) { signs[0] } else { "\t" };
    let split_line = |line: &'_ str, signs: &[&str]| {
        let cells = signs.iter().filter_map(|sign| line.split_once(sign)).min_by_key(|(first, _)| first.len());
        cells.map(|(first, second)| (first.trim().to_owned(), second.trim().to_owned()))
    };
    let split_cells = |line: &str| split_line(line, &[delimiter]).or_else(|| split_line(line, &signs));
    let clue_count = lines.iter().filter_map(|line| split_cells(line)).count();
    if lines.is_empty() {
        return (text.into(), ReadingV1 { separator, swapped }.to_options());
    } else if separator == Automatic && clue_count == 0 {
        return (text.into(), ParseOptions::default().with_layout(Layout::Lines).with_header(false));
    }
    let candidates = if separator == Automatic { vec![Tab, Colon, Dash] } else { vec![separator] };
    let is_equivalent =
        |candidate: &Separator| lines.iter().all(|line| split_line(line, candidate.list_signs()) == split_cells(line));
    // A line without a clue was not swapped.
    let has_unswapped_lines = swapped && clue_count < lines.len();
    let equivalent_separator = candidates.into_iter().find(is_equivalent).filter(|_| !has_unswapped_lines);
    let convert_line = |line: &str| match split_cells(line) {
        _ if line.contains(delimiter) || line.trim().is_empty() => format!("{line}\n"),
        Some((first, second)) => format!("{first}\t{second}\n"),
        None if swapped => format!("{delimiter}{line}\n"),
        None => format!("{line}\n"),
    };
    let (text, separator) = match equivalent_separator {
        Some(separator) => (text.into(), separator),
        None => (text.lines().map(convert_line).collect(), if delimiter == "\t" { Tab } else { separator }),
    };
    let mut options = ReadingV1 { separator, swapped }.to_options();
    // Detection must not swap two columns. A wider table may start with numbers, which it skips.
    let is_word_header = |cell: String| WORD_HEADERS.split(' ').any(|header| header == cell.to_lowercase());
    let has_swapping_header = split_cells(lines[0]).is_some_and(|(_, second)| is_word_header(second));
    let has_two_columns = clue_count > 0 && lines.iter().all(|line| line.matches(delimiter).count() < 2);
    if has_two_columns && !swapped && !has_swapping_header {
        options = options.with_column(ColumnChoice::Index(0)).with_clue_column(ColumnChoice::Index(1));
    }
    (text, options)
}

/// Whether most lines, and at least two, have one word before a long dash. Otherwise that dash was part of a phrase.
fn is_glossary(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let count_words = |text: &str| text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count();
    let is_definition = |line: &&str| {
        LONG_DASHES.iter().filter_map(|dash| line.split_once(dash)).any(|(word, _)| count_words(word) == 1)
    };
    let definition_count = lines.clone().filter(is_definition).count();
    definition_count >= 2 && definition_count * 2 > lines.count()
}
