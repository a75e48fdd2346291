//! A text area for custom words and clues, and a preview of the parsed lines.

use bukva_core::app::hangman::{ParseWordLines, ParsedLines};
use bukva_core::app::words::MAX_ENTRY_LENGTH;
use bukva_core::hangman::class::{Line, MAX_WORDS, Remark};
use bukva_core::words::{Layout, ParseOptions, Report, Role};
use bukva_protocol::RunCommand;

use crate::platform::engine::Engine;
use crate::ui::TaskHandle;
use crate::ui::parse_preview::{LineRemark, ParsePreview, ParseState, clear_column_options};
use crate::ui::prelude::*;

/// The column roles that hangman uses.
pub const ROLES: &[Role] = &[Role::Word, Role::Clue];

/// Parses `text` in the worker. A blank text does not load the reader, and columns that `text` lacks are detected.
pub async fn parse_words(engine: &Engine, text: &str, options: &ParseOptions) -> Result<ParsedLines, Failure> {
    if text.trim().is_empty() {
        return Ok(ParsedLines {
            lines: Vec::new(),
            report: Report::default(),
            is_truncated: false,
            suggested_language: None,
        });
    }
    let mut request = RunCommand::new((), ParseWordLines { text: text.into(), options: options.clone() });
    match engine.send_request(&request).await {
        Err(failure) if matches!(failure.code(), "no-such-column" | "no-such-base") => {
            clear_column_options(&mut request.command.options);
            engine.send_request(&request).await
        }
        result => result,
    }
}

#[hook]
pub fn use_parsed_words(text: &str, options: &ParseOptions) -> TaskHandle<ParsedLines> {
    let key = (text.to_owned(), options.clone());
    ui::use_keyed_task(Some(key), async |(text, options), engine| parse_words(&engine, text, options).await)
}

pub fn render_words_input(lang: Lang, text: &str, on_input: Callback<AttrValue>) -> Html {
    let label = t!(lang, "hangman-play-words-or-phrases-one");
    html! {
        <>
            { ui::render_text_area(label, text.to_owned().into(), t!(lang, "hangman-play-challenge-example"), on_input) }
            { ui::render_aside(t!(lang, "hangman-play-give-clue-write-after")) }
        </>
    }
}

/// Returns the first error in `parsed_words` that prevents creating a link.
pub fn get_validation_error(lang: Lang, parsed_words: &ParsedLines) -> Option<AttrValue> {
    let get_line_error = |line: &Line| match line.remark? {
        Remark::NoLetters => Some(t!(lang, "hangman-play-line-no-letters-guess", n = line.number)),
        Remark::TooLong => Some(t!(lang, "hangman-play-line-word-or-clue", n = line.number, max = MAX_ENTRY_LENGTH)),
        _ => None,
    };
    let exceeds_word_limit = parsed_words.is_truncated || parsed_words.iter_playable_lines().count() > MAX_WORDS;
    let word_limit_error = exceeds_word_limit.then(|| t!(lang, "hangman-play-link-holds-most-words", n = MAX_WORDS));
    parsed_words.lines.iter().find_map(get_line_error).or(word_limit_error)
}

/// Where a preview is displayed.
#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    SetEditor,
    /// Below the question about ambiguities, so it omits their warnings, and the table of a plain list.
    Question,
    /// As `Question`, and omits the word count, which the link's label has.
    Challenge,
}

pub fn render_preview(
    lang: Lang,
    parse_task: &TaskHandle<ParsedLines>,
    state: ParseState,
    on_change: Callback<ParseState>,
    screen: Screen,
) -> Html {
    let parsed_words = parse_task.get_value();
    let report = parsed_words.as_ref().map(|parsed_words| Rc::new(parsed_words.report.clone()));
    let is_blank = report.as_ref().is_some_and(|report| report.layout.is_none());
    let remarks = parsed_words.map(|parsed_words| list_remarks(lang, &parsed_words)).unwrap_or_default();
    let is_compact = screen != Screen::SetEditor;
    let render_summary = |parsed_words: &Rc<ParsedLines>| {
        html! {
            if !is_blank {
                { get_validation_error(lang, parsed_words).map(ui::render_error).unwrap_or_default() }
                if screen != Screen::Challenge {
                    <p><b>{ t!(lang, "class-as-understood", n = parsed_words.iter_playable_lines().count()) }</b></p>
                }
            }
        }
    };
    html! {
        <div class="stack">
            { parse_task.render_result(render_summary) }
            if !is_blank {
                <ParsePreview {report} failure={parse_task.get_failure()} {state} {on_change} roles={ROLES} {remarks}
                    {is_compact} is_asking={is_compact} />
            }
        </div>
    }
}

/// Lists the remarks on entries. The grid itself gives the reason for a skipped line.
fn list_remarks(lang: Lang, parsed_words: &ParsedLines) -> Vec<LineRemark> {
    let report = &parsed_words.report;
    let format_remark = |line: &Line| {
        let remark = match line.remark? {
            Remark::TooLong if !line.clue.is_empty() => t!(lang, "class-remark-too-long"),
            Remark::Repeated => t!(lang, "class-remark-repeated"),
            Remark::Mended => t!(lang, "class-remark-mended"),
            Remark::TwoScripts => t!(lang, "class-remark-two-scripts"),
            Remark::ClueTellsWord => t!(lang, "class-remark-clue-tells-word"),
            _ => return None,
        };
        let shares_line = report.layout == Some(Layout::Separated);
        Some((line.number, if shares_line { format!("{}: {remark}", line.word).into() } else { remark }))
    };
    parsed_words.lines.iter().filter_map(format_remark).collect()
}
