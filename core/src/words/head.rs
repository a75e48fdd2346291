//! The head and the tail of a large bundled list, which let a game start before the whole list has arrived.
//!
//! A head is a valid list: some of the rows, in order, including every row with a topic. Its properties `head` (the
//! version), `alphabet`, `grades`, `ambiguous-entries` and `tail-*` describe the whole list; see [`TailSummary`].
//! Spaces separate the items of a value, and an empty property is omitted.
//!
//! A tail is `#bukva-tail 2`, and then a line for each row of the whole list. For a row of the head, that line has only
//! what the head omits: nothing, or the last column, `spellings`, with the tabs before it.

use super::{Dictionary, ListError};

/// The value of a head's `head` property.
pub(crate) const HEAD_VERSION: &str = "1";
const TAIL_SIGNATURE: &str = "#bukva-tail 2\n";

/// The facts about a whole list that the entries of its head do not determine.
///
/// Only the head itself has one. A dictionary that is derived from it, by a filter or with other keys, has none.
pub(crate) struct TailSummary {
    /// The number of entries that are not in the head.
    pub entry_count: usize,
    /// The countries that occur only in the tail, separated by spaces.
    pub countries: String,
    /// The number of the tail's playable entries for each first letter, under the default rules of word chain. Empty
    /// unless the head is a prefix of the list.
    pub first_letter_counts: Vec<(char, u32)>,
    /// The indexes of the head's entries that have a name or an alias that also matches an entry of the tail.
    pub ambiguous_entries: Vec<u32>,
    /// The hangman difficulty grade of each entry of the head, as an ASCII digit.
    pub grades: String,
}

/// Parses a head. Its alphabet is that of the whole list.
pub fn parse_list_head(text: &str) -> Result<Dictionary, ListError> {
    if find_property(text, "head") != HEAD_VERSION {
        return Err(ListError::NotAList);
    }
    let parse_numbers = |name| -> Result<Vec<u32>, ListError> {
        let numbers = find_property(text, name).split_terminator(' ');
        numbers.map(|number| number.parse().map_err(|_| ListError::NotAList)).collect()
    };
    let first_letters = find_property(text, "tail-first-letters").chars();
    let summary = TailSummary {
        entry_count: *parse_numbers("tail-entries")?.first().ok_or(ListError::NotAList)? as usize,
        countries: find_property(text, "tail-countries").into(),
        first_letter_counts: first_letters.zip(parse_numbers("tail-first-letter-counts")?).collect(),
        ambiguous_entries: parse_numbers("ambiguous-entries")?,
        grades: find_property(text, "grades").into(),
    };
    Ok(Dictionary::from_list(text)?.with_tail_summary(summary, find_property(text, "alphabet")))
}

/// Returns the value of the property `name`, or `""` if `text` has none.
fn find_property<'a>(text: &'a str, name: &str) -> &'a str {
    let mut properties = text.split_terminator('\n').map_while(|line| line.strip_prefix('#'));
    properties.find_map(|property| property.strip_prefix(name)?.strip_prefix('\t')).unwrap_or_default()
}

/// Parses the whole list. A line of `tail` that is empty or starts with a tab continues the next row of `head`.
pub fn parse_split_list(head: &str, tail: &str) -> Result<Dictionary, ListError> {
    let mut text = String::with_capacity(head.len() + tail.len());
    let mut head_lines = head.split_terminator('\n');
    for line in head_lines.by_ref() {
        text.extend([line, "\n"]);
        // The column names are the last line before the rows.
        if !line.starts_with('#') {
            break;
        }
    }
    for line in tail.strip_prefix(TAIL_SIGNATURE).ok_or(ListError::NotAList)?.split_terminator('\n') {
        if line.is_empty() || line.starts_with('\t') {
            text += head_lines.next().ok_or(ListError::NotAList)?;
        }
        text.extend([line, "\n"]);
    }
    if head_lines.next().is_some() {
        return Err(ListError::NotAList);
    }
    Dictionary::from_list(&text)
}
