//! Calls the list reader, the text decoder and the workbook reader. Each is a split that is downloaded on first use.

use bukva_core::Task;
use bukva_core::app::words::{
    Sheet, is_workbook, parse_inline_words, parse_plain_words, parse_sheet, parse_text_file, read_sheet,
};
use bukva_core::words::{ColumnChoice, Dictionary, ListError, Parse, ParseOptions};
use bukva_protocol::{Failure, Lazy, from_js, lazy};
use js_sys::Uint8Array;

use crate::context::run_in_slices;
use crate::platform;

type ParseTask = Task<Result<Dictionary, ListError>>;
type TextFileParser = fn(Vec<u8>, &ParseOptions) -> ParseTask;
type SheetReader = fn(Vec<u8>, Option<ColumnChoice>) -> Task<Result<Sheet, ListError>>;

struct Reader {
    parse_text: fn(String, &ParseOptions) -> ParseTask,
    parse_pasted_text: fn(&str, &str) -> ParseTask,
    parse_sheet: fn(Sheet, &ParseOptions) -> ParseTask,
    parse_inline_words: fn(&str, Option<&str>) -> ParseTask,
    is_workbook: fn(&[u8]) -> bool,
    log_report: fn(&Dictionary),
}

const READER: Lazy<&Reader> = lazy!(
    reader,
    &'static Reader,
    &Reader { parse_text: Parse::text, parse_pasted_text, parse_sheet, parse_inline_words, is_workbook, log_report }
);

/// Separate from [`READER`], since only text files need the large encoding tables.
const DECODER: Lazy<TextFileParser> = lazy!(decoder, TextFileParser, parse_text_file);

/// Separate from [`READER`], since only workbooks need calamine.
const SHEET_READER: Lazy<SheetReader> = lazy!(workbook, SheetReader, read_sheet);

pub async fn start_parsing_text(text: String, options: &ParseOptions) -> Result<ParseTask, Failure> {
    Ok((READER.load().await?.parse_text)(text, options))
}

/// Returns the task that parses a text file, or a sheet of a workbook.
pub async fn start_parsing_file(bytes: &Uint8Array, options: &ParseOptions) -> Result<ParseTask, Failure> {
    let (reader, bytes) = (READER.load().await?, bytes.to_vec());
    if !(reader.is_workbook)(&bytes) {
        return Ok(DECODER.load().await?(bytes, options));
    }
    let sheet = run_in_slices(SHEET_READER.load().await?(bytes, options.sheet.clone()), &|_| {}).await?;
    Ok((reader.parse_sheet)(sheet, options))
}

/// Reads a `Source::Pasted`.
pub async fn read_pasted_text(text: &str, options_json: &str) -> Result<Dictionary, Failure> {
    Ok(run_in_slices((READER.load().await?.parse_pasted_text)(text, options_json), &|_| {}).await?)
}

/// Invalid `options_json` means the default options, as it does in the preview.
fn parse_pasted_text(text: &str, options_json: &str) -> ParseTask {
    let options = js_sys::JSON::parse(options_json).ok().and_then(|value| from_js(value).ok());
    Parse::text(text, &options.unwrap_or_default())
}

/// Reads the value of a `words` setting.
pub async fn read_inline_words(text: &str, language: Option<&str>) -> Result<Dictionary, Failure> {
    match parse_plain_words(text, language) {
        Some(dictionary) => Ok(dictionary),
        None => run_and_log_report((READER.load().await?.parse_inline_words)(text, language)).await,
    }
}

/// Reads the file of a widget's `src`.
pub async fn read_file(bytes: &Uint8Array, language: Option<&str>) -> Result<Dictionary, Failure> {
    let options = language.map_or_else(ParseOptions::default, |tag| ParseOptions::default().with_language(tag));
    run_and_log_report(start_parsing_file(bytes, &options).await?).await
}

async fn run_and_log_report(task: ParseTask) -> Result<Dictionary, Failure> {
    let dictionary = run_in_slices(task, &|_| {}).await?;
    (READER.load().await?.log_report)(&dictionary);
    Ok(dictionary)
}

/// Logs the warnings and first skipped lines to the console: a widget has no preview, and only its author can fix the
/// list.
fn log_report(dictionary: &Dictionary) {
    let report = dictionary.report();
    for warning in &report.warnings {
        platform::log_warning(&format!("Bukva: {warning}"));
    }
    for skipped_line in report.skipped.iter().take(10) {
        platform::log_warning(&format!("Bukva: “{}” was left out: it {}.", skipped_line.text, skipped_line.reason));
    }
}
