//! The calls that read a list.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::entries::EntryReader;
use super::grid::{Grid, Row, get_offset};
use super::roles::{Roles, SAMPLE_ROWS};
use super::{ColumnChoice, Layout, ParseOptions, Sheet, Warning, WarningCode, container, decode, review};
use crate::task::{StepBudget, Task, block_on};
use crate::words::format::SIGNATURE;
use crate::words::{Dictionary, ListError, Report};
use crate::{Job, Progress};

impl Dictionary {
    /// Reads a word list in any usual encoding and layout: lines, CSV, JSON, hunspell, workbooks and more.
    /// The [`report`](Self::report) says how it was read, and warns of every doubtful choice.
    ///
    /// ```
    /// use bukva_core::words::{Dictionary, ParseOptions};
    ///
    /// let file = b"id;name\r\n1;\xce\xf0\xb8\xeb\r\n2;\xca\xe0\xe7\xe0\xed\xfc\r\n";
    /// let cities = Dictionary::parse(file, &ParseOptions::default())?;
    /// assert_eq!(cities.words().collect::<Vec<_>>(), ["Орёл", "Казань"]);
    /// assert_eq!(cities.report().encoding.as_deref(), Some("windows-1251"));
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`decode`] and of [`parse_text`](Self::parse_text). For a workbook, also [`ListError::BadWorkbook`],
    /// [`ListError::WorkbookTooLarge`] and [`ListError::NoSuchSheet`].
    pub fn parse(bytes: &[u8], options: &ParseOptions) -> Result<Self, ListError> {
        super::check_size(bytes.len())?;
        Parse::file(bytes.to_vec(), options).run()
    }

    /// Like [`parse`](Self::parse), for text that is already decoded.
    ///
    /// ```
    /// use bukva_core::words::{ColumnChoice, Dictionary, ParseOptions};
    ///
    /// let options = ParseOptions::default().with_column(ColumnChoice::Name("ru".into()));
    /// let pets = Dictionary::parse_text("en,ru\ncat,кот\ndog,пёс", &options)?;
    /// assert!(pets.words().eq(["кот", "пёс"]));
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    ///
    /// # Errors
    /// - [`ListError::TooLarge`] or [`ListError::TooManyEntries`] for a list beyond the limits.
    /// - [`ListError::NotText`] for binary data, a web page or a script.
    /// - [`ListError::BadJson`] for broken JSON.
    /// - [`ListError::NoSuchColumn`] or [`ListError::BadSeparator`] for options that do not fit.
    /// - Those of [`from_list`](Self::from_list), for a list in Bukva's own format.
    pub fn parse_text(text: &str, options: &ParseOptions) -> Result<Self, ListError> {
        block_on(async |step_budget| read_text(text, Report::default(), options, step_budget).await)
    }
}

/// The calls that read a list as a [`Task`].
///
/// Progress counts the bytes of the text. It has no stages until the file has been decoded or unpacked.
///
/// ```
/// use bukva_core::Job;
/// use bukva_core::words::{Parse, ParseOptions};
///
/// let task = Parse::text("1. cat\n2. dog\n3. owl", &ParseOptions::default());
/// assert!(task.run()?.words().eq(["cat", "dog", "owl"]));
/// # Ok::<(), bukva_core::words::ListError>(())
/// ```
#[derive(Debug)]
pub enum Parse {}

type ParseResult = Result<Dictionary, ListError>;

impl Parse {
    /// [`Dictionary::parse`] as a task.
    pub fn file(bytes: Vec<u8>, options: &ParseOptions) -> Task<ParseResult> {
        #[cfg(feature = "workbooks")]
        if container::is_workbook(&bytes) {
            let options = options.clone();
            return Task::with_initial_progress(Progress::default(), |step_budget| async move {
                let sheet = step_budget.run_job(container::read_sheet(bytes, options.sheet.clone())).await?;
                step_budget.run_job(parse_sheet(sheet, &options)).await
            });
        }
        parse_text_file(bytes, options)
    }

    /// [`Dictionary::parse_text`] as a task.
    pub fn text(text: impl Into<String>, options: &ParseOptions) -> Task<ParseResult> {
        start_task(text.into(), Report::default(), options.clone())
    }

    /// Reads the `text` and `encoding` that [`decode`](fn@decode) returned for the same `options`. It links neither the
    /// encoding tables nor the workbook reader.
    ///
    /// # Errors
    /// [`ListError::NotText`] immediately. The task returns the other errors of [`Dictionary::parse_text`].
    pub fn decoded(
        text: impl Into<String>,
        encoding: String,
        options: &ParseOptions,
    ) -> Result<Task<ParseResult>, ListError> {
        let text = text.into();
        container::check_text(&text, options)?;
        Ok(start_task(text, Report { encoding: Some(encoding), ..Report::default() }, options.clone()))
    }
}

/// [`Parse::file`] for any file but a workbook. It does not link the workbook reader.
pub fn parse_text_file(bytes: Vec<u8>, options: &ParseOptions) -> Task<ParseResult> {
    let options = options.clone();
    Task::with_initial_progress(Progress::default(), |step_budget| async move {
        let (text, encoding) = decode(&bytes, &options)?;
        let source = Report { encoding: Some(encoding), ..Report::default() };
        let Cow::Owned(mut text) = text else { return read_text(&text, source, &options, &step_budget).await };
        drop(bytes);
        text.shrink_to_fit();
        read_text(&text, source, &options, &step_budget).await
    })
}

/// Reads the `sheet` that `read_sheet` returned for `options.sheet`.
pub fn parse_sheet(sheet: Sheet, options: &ParseOptions) -> Task<ParseResult> {
    let mut options = options.clone();
    // The lines of a single column can have a separator of their own.
    if sheet.is_table {
        (options.separator, options.row_separator) = (Some("\t".into()), Some("\n".into()));
    }
    let name = sheet.names.get(sheet.index).map_or("", String::as_str);
    let warnings =
        Vec::from_iter(sheet.alternative.map(|other| Warning::new(WarningCode::SeveralSheets, name, &other)));
    let source = Report { sheets: sheet.names, sheet: Some(sheet.index), warnings, ..Report::default() };
    start_task(sheet.text, source, options)
}

fn start_task(text: String, source: Report, options: ParseOptions) -> Task<ParseResult> {
    Task::with_initial_progress(Progress::default(), |step_budget| async move {
        read_text(&text, source, &options, &step_budget).await
    })
}

/// `source` has the fields of the report that describe where `text` came from.
pub(super) async fn read_text(
    text: &str,
    source: Report,
    options: &ParseOptions,
    step_budget: &StepBudget,
) -> ParseResult {
    ColumnChoice::find_sheet(options.sheet.as_ref(), &source.sheets)?;
    if source.encoding.is_none() {
        container::check_bytes(text.as_bytes())?;
    }
    // DOS files end with Ctrl+Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    container::check_text(text, options)?;
    // End the slice, so that the caller sees the total even if reading takes only a few steps.
    step_budget.report_progress(Progress::new(0, text.len() as u64));
    step_budget.end_slice().await;

    let (dictionary, mut report) = if text.starts_with(SIGNATURE) {
        let mut list = Dictionary::read_list(text, step_budget).await?;
        if let Some(language) = &options.language {
            list = list.apply_language(language, step_budget).await;
        }
        (list, Report { layout: Some(Layout::Bukva), ..Report::default() })
    } else {
        read_grid(container::open_grid(text, &mut String::new(), options, step_budget).await?, options, step_budget)
            .await?
    };
    report = Report { encoding: source.encoding, sheets: source.sheets, sheet: source.sheet, ..report };
    report.warnings.extend(source.warnings);
    report.warnings.extend(review::find_warnings(&dictionary, &report, options));
    Ok(dictionary.with_parse_report(report))
}

/// Runs stages 2 and 3.
async fn read_grid(
    mut grid: Grid<'_>,
    options: &ParseOptions,
    step_budget: &StepBudget,
) -> Result<(Dictionary, Report), ListError> {
    /// The number of entries after which the size of the whole list is estimated.
    const ESTIMATION_ENTRIES: u32 = 1 << 13;
    const BYTES_PER_STEP: usize = 64;
    options.find_base(&grid.format.bases)?;
    let sample: Vec<Row<'_>> = grid.by_ref().take(SAMPLE_ROWS).collect();
    let mut reader = EntryReader::new(Roles::detect(&sample, &grid.format, options)?, options);
    let (text, mut has_reserved) = (grid.text, false);
    let mut rows = VecDeque::from(sample);
    while let Some(row) = rows.pop_front() {
        rows.extend(grid.next());
        reader.read_row(&row, rows.front(), step_budget).await?;
        let end = get_offset(text, row.text) + row.text.len();
        // Buffers that double would need up to twice the memory.
        if reader.builder.rows.len() >= ESTIMATION_ENTRIES && !std::mem::replace(&mut has_reserved, true) {
            reader.builder.rows.reserve_multiple(text.len() as f64 / end as f64);
        }
        let progress = Progress::new(end as u64, text.len() as u64);
        step_budget.consume_steps_with_progress((1 + row.text.len() / BYTES_PER_STEP) as u64, progress).await;
    }
    let (builder, report) = reader.finish_reading(grid.format);
    Ok((builder.build_dictionary(step_budget).await, report))
}
