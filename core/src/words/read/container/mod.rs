//! Stage 1: from bytes to a grid. A file that declares its format is read as that format.

mod anki;
mod decode;
mod delimiter;
mod detection;
mod hunspell;
mod javascript;
mod json;
mod json_value;
mod lines;
mod markup;
mod name_bases;
mod punctuation;
mod sheet;
mod signature;
mod text_rows;
#[cfg(feature = "workbooks")]
mod workbook;

pub use decode::decode;
pub use sheet::Sheet;
pub use signature::{FileKind, is_workbook};
pub(super) use signature::{check_bytes, check_text};
#[cfg(feature = "workbooks")]
pub use workbook::read_sheet;

use self::json_value::JsonValue;
use self::lines::{get_head, is_comment, iter_lines};
use super::grid::{Format, Grid, Row, RowKind};
use crate::task::StepBudget;
use crate::words::{Layout, ListError, MAX_ENTRIES, ParseOptions};

/// A literal of JavaScript or Python is first converted to JSON, in `buffer`.
pub(super) async fn open_grid<'a>(
    text: &'a str,
    buffer: &'a mut String,
    options: &'a ParseOptions,
    step_budget: &StepBudget,
) -> Result<Grid<'a>, ListError> {
    if options.layout == Some(Layout::Json) || !options.has_syntax() && javascript::starts_with_literal(text) {
        let (text, values) = match JsonValue::parse_document(text) {
            Ok(values) => (text, values),
            Err(_) => {
                *buffer = javascript::convert_to_json(text, step_budget).await?;
                (buffer.as_str(), JsonValue::parse_document(buffer)?)
            }
        };
        let has_many_items = |list: &JsonValue<'_>| list.iter_members().nth(MAX_ENTRIES).is_some();
        if text.bytes().filter(|&byte| byte == b',').count() >= MAX_ENTRIES && values.iter().any(has_many_items) {
            return Err(ListError::TooManyEntries);
        }
        return match name_bases::parse_json_bases(&values) {
            Some(bases) => name_bases::open_bases(text, bases, options),
            None => Ok(json::open_json(text, values)),
        };
    }
    // Reject an oversized list before any row is cleaned.
    if text.len() > 2 * MAX_ENTRIES && text.lines().filter(|line| !line.is_empty()).nth(MAX_ENTRIES).is_some() {
        return Err(ListError::TooManyEntries);
    }
    let lines: Vec<&str> = iter_lines(get_head(text)).filter(|line| !is_comment(line)).collect();
    let has_layout = |layout, is_detected: fn(&[&str]) -> bool| {
        options.layout == Some(layout) || !options.has_syntax() && options.column.is_none() && is_detected(&lines)
    };
    if has_layout(Layout::NameBases, name_bases::are_name_bases) {
        name_bases::open_bases(text, iter_lines(text).map(name_bases::parse_line).collect(), options)
    } else if has_layout(Layout::Hunspell, hunspell::is_hunspell) {
        Ok(hunspell::open_hunspell(text))
    } else {
        open_delimited(text, options)
    }
}

fn open_delimited<'a>(text: &'a str, options: &'a ParseOptions) -> Result<Grid<'a>, ListError> {
    let directives = anki::Directives::parse(text);
    let (preamble, body) = text.split_at(directives.length);
    let separator = options.separator.as_deref().filter(|separator| !separator.is_empty()).or(directives.separator);
    if separator.is_some_and(|separator| separator.contains(['\n', '\r', '"'])) {
        return Err(ListError::BadSeparator);
    }
    let head = get_head(body);
    let (dialect, warning) = detection::detect_dialect(head, separator, options);
    let [separator, row_separator] =
        [dialect.delimiter, dialect.row_separator].map(|sign| Some(sign?.to_text().into()));
    let mut format = Format { style: dialect.style, separator, row_separator, warning, ..Format::default() };
    let clean_row = directives.apply_to_format(&mut format, head);
    let declarations = iter_lines(preamble).map(|line| Row::from_line(line, RowKind::Declaration));
    Ok(Grid::new(text, declarations.chain(text_rows::TextRows::new(body, dialect).map(clean_row)), format))
}
