//! Words whose author sees no preview, such as those of a widget's `words` attribute.

use super::parse::read_text;
use super::{Layout, ParseOptions, WarningCode};
use crate::Progress;
use crate::task::Task;
use crate::words::plain::parse_plain_words;
use crate::words::{COMMAS, Dictionary, ListError, Report};

/// Ambiguous input gets the simplest reading: there is no header, and commas separate entries rather than columns.
pub fn parse_inline_words(text: &str, language: Option<&str>) -> Task<Result<Dictionary, ListError>> {
    let (text, options) =
        (text.to_owned(), ParseOptions { language: language.map(String::from), ..ParseOptions::default() });
    Task::with_initial_progress(Progress::default(), |step_budget| async move {
        if let Some(dictionary) = parse_plain_words(&text, options.language.as_deref()) {
            return Ok(dictionary);
        }
        let dictionary = read_text(&text, Report::default(), &options, &step_budget).await?;
        match simplify_options(&text, &dictionary, options) {
            Some(options) => read_text(&text, Report::default(), &options, &step_budget).await,
            None => Ok(dictionary),
        }
    })
}

/// Returns the options for the simplest reading of `text`, or `None` if the reading in `dictionary` is certain.
fn simplify_options(text: &str, dictionary: &Dictionary, options: ParseOptions) -> Option<ParseOptions> {
    let report = dictionary.report();
    let is_structured = match report.layout {
        Some(Layout::Lines | Layout::Separated) => false,
        Some(Layout::Table) => report.header && dictionary.len() > 1,
        _ => true,
    };
    let has_commas = report.separator.as_deref().is_some_and(|separator| COMMAS.contains(&separator))
        && report.row_separator.is_none();
    let has_clues = report.clue_column.is_some() && !has_commas;
    let is_certain =
        report.warnings.iter().all(|warning| matches!(warning.code, WarningCode::NotWords | WarningCode::ManyRepeats));
    if is_structured || is_certain && (dictionary.len() > 1 || has_clues) {
        return None;
    }
    let is_one_line = !text.trim().contains('\n');
    let separator =
        COMMAS.into_iter().find(|comma| text.contains(comma)).or(is_one_line.then_some(" ")).filter(|_| !has_clues);
    Some(ParseOptions {
        layout: separator.map(|_| Layout::Separated),
        separator: separator.map(String::from),
        header: Some(false),
        ..options
    })
}
