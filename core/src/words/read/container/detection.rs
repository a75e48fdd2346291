//! Dialect detection: rows are lines, and the delimiter is the one that gives the most regular grid. Another row
//! separator is considered only if lines give no regular grid.

use super::delimiter::{Delimiter, TAB};
use super::lines::{get_first_line, iter_lines};
use super::punctuation::{find_unsplit_line, is_clear_pair, is_plausible_split, is_saying, is_word_sequence};
use super::text_rows::{Dialect, TextRows};
use crate::words::read::grid::{Format, Grid, Row, RowKind, Style, find_mode};
use crate::words::read::values::count_words;
use crate::words::{COMMAS, Layout, ParseOptions, Warning, WarningCode};

/// The percentage of rows that a delimiter must split if it is also common inside entries.
const HIGH_COVERAGE: usize = 80;
/// The prior of such a delimiter.
const WEAK_PRIOR: usize = 10;

/// `separator` is the option, or the file's declaration.
pub(super) fn detect_dialect<'a>(
    head: &'a str,
    separator: Option<&'a str>,
    options: &'a ParseOptions,
) -> (Dialect<'a>, Option<Warning>) {
    let delimiters = match separator {
        _ if options.layout == Some(Layout::Lines) => return (Dialect::default(), None),
        Some(text @ ("," | ";")) => vec![Delimiter::Literal(text), Delimiter::Unspaced(text)],
        Some(text) => vec![Delimiter::from_text(text)],
        None => list_delimiters(head),
    };
    let is_separated = options.layout == Some(Layout::Separated);
    let is_forced = separator.is_some() || is_separated || options.layout == Some(Layout::Table);
    let trials = delimiters.iter().map(|&delimiter| Trial::run(head, delimiter, is_separated));
    // `max_by_key` returns the last of equal values, and the earliest candidate should win.
    let best = trials
        .filter(|trial| separator.is_some() || trial.is_eligible(is_forced))
        .rev()
        .max_by_key(Trial::compute_score);

    let row_separator = options.row_separator.as_deref().filter(|text| !text.is_empty());
    let is_regular = |trial: &Trial<'_>| trial.regularity >= 90 && trial.split_rows.len() >= trial.width.min(3);
    let has_lines = row_separator
        .map_or(is_separated || best.as_ref().is_some_and(is_regular), |text| matches!(text, "\n" | "\r\n"));
    if !has_lines && let Some(dialect) = detect_cards(head, &delimiters, row_separator) {
        return (dialect, None);
    }
    let lines: Vec<&str> = iter_lines(head).map(str::trim).collect();
    let warn = |code, line: Option<&str>| line.map(|line| Warning::new(code, line, ""));
    match best {
        // A spreadsheet can save a file with another separator than the one that the file declares.
        Some(trial) if trial.split_rows.is_empty() => (
            trial.dialect,
            warn(WarningCode::LineKept, find_unsplit_line(&lines).filter(|_| options.separator.is_none())),
        ),
        Some(Trial { mut dialect, split_rows, other_rows, coverage, width, .. }) => {
            let has_title = split_rows.len() > 2 && other_rows.last().is_some_and(|row| row.line < split_rows[0].line);
            dialect.accepts_other_signs =
                separator.is_none() && (dialect.is_pair || dialect.delimiter == Some(TAB) && width == 2 && !has_title);
            let saying = find_saying(dialect, &split_rows).filter(|_| !is_forced);
            // If the dash does not prevail, the first sign of each line counts.
            if dialect.accepts_other_signs && coverage < HIGH_COVERAGE && dialect.delimiter == Some(Delimiter::Dash) {
                dialect.delimiter = Some(Delimiter::AnySign);
            }
            (dialect, warn(WarningCode::LineSplit, saying))
        }
        None if is_separated || matches!(lines[..], [line] if is_word_sequence(line)) => {
            let dialect =
                Dialect { style: Style::Prose, delimiter: Some(Delimiter::Literal(" ")), ..Dialect::default() };
            (dialect, warn(WarningCode::LineSplit, lines.first().copied().filter(|_| !is_forced)))
        }
        None => (Dialect::default(), warn(WarningCode::LineKept, find_unsplit_line(&lines))),
    }
}

/// Lists the delimiters that may occur in `head`.
fn list_delimiters(head: &str) -> Vec<Delimiter<'_>> {
    let literals = ["\t", ";", ",", "· ", "\u{3000}", "  "].into_iter().filter(|text| head.contains(text));
    let mut delimiters: Vec<_> = literals.chain(list_sign_runs(head)).map(Delimiter::Literal).collect();
    let script_comma = COMMAS.into_iter().find(|comma| !comma.is_ascii() && head.contains(comma));
    delimiters.extend([";", ","].map(Delimiter::Unspaced).into_iter().chain(script_comma.map(Delimiter::Commas)));
    [&delimiters[..], &Delimiter::SIGNS, &[Delimiter::ScriptChange]].concat()
}

/// Lists the first few distinct runs of signs in `head`, such as `|`, `::` and `->`.
fn list_sign_runs(head: &str) -> Vec<&str> {
    let (mut runs, has_url) = (Vec::new(), head.contains("://"));
    for run in head.split(|c| !"|/:=#@~*$%&+<>-;→".contains(c)) {
        let is_text = matches!(run, "" | "-" | "--" | ":" | "=" | ";" | "**" | "@" | "<" | "</" | ">" | "&" | "%");
        if runs.len() < 4 && run.len() <= 5 && !is_text && !(has_url && run.contains('/')) && !runs.contains(&run) {
            runs.push(run);
        }
    }
    runs
}

/// Returns the style of `delimiter` in `head`, and its prior: higher if it rarely occurs inside a cell.
fn classify_delimiter(delimiter: Delimiter<'_>, head: &str) -> (Style, usize) {
    let is_spaced = |text: &str| head.matches(&format!("{text} ")).count() * 2 > head.matches(text).count();
    match delimiter {
        TAB => (Style::Delimited, 110),
        Delimiter::Literal(";") if is_spaced(";") => (Style::Prose, 35),
        Delimiter::Literal(",") if is_spaced(",") => (Style::Prose, 30),
        Delimiter::Commas(_) | Delimiter::Literal("· " | "\u{3000}" | " ") => (Style::Prose, 32),
        Delimiter::Literal(";" | "|") | Delimiter::Unspaced(";") => (Style::Delimited, 70),
        Delimiter::Literal(",") | Delimiter::Unspaced(_) => (Style::Delimited, 60),
        Delimiter::Literal("  ") => (Style::Delimited, WEAK_PRIOR),
        Delimiter::Literal("/" | "#" | "*" | "+" | "$" | "~") | Delimiter::ScriptChange => (Style::Pairs, WEAK_PRIOR),
        Delimiter::Literal(_) => (Style::Pairs, 70),
        _ => (Style::Pairs, 60),
    }
}

/// The result of splitting the head of a text in one dialect.
struct Trial<'a> {
    dialect: Dialect<'a>,
    prior: usize,
    /// The rows that the delimiter splits into plausible cells.
    split_rows: Vec<Row<'a>>,
    other_rows: Vec<Row<'a>>,
    /// The percentage of split rows. Probable titles and headings are not counted.
    coverage: usize,
    /// The percentage of rows with `width` cells, which is the most frequent number.
    regularity: usize,
    width: usize,
}

impl<'a> Trial<'a> {
    /// A sign splits a line only once, unless it gives a regular table of more than two columns.
    fn run(head: &'a str, delimiter: Delimiter<'a>, is_separated: bool) -> Self {
        let (mut style, prior) = classify_delimiter(delimiter, head);
        // One line with a custom separator is a list of entries.
        if style == Style::Pairs && matches!(delimiter, Delimiter::Literal(_)) && iter_lines(head).nth(1).is_none() {
            style = Style::Delimited;
        }
        let dialect = Dialect { style, delimiter: Some(delimiter), ..Dialect::default() };
        let table = Self::measure(head, dialect, prior);
        let is_wide = table.width > 2 && table.regularity >= HIGH_COVERAGE && table.split_rows.len() > 1;
        let is_pair = style == Style::Pairs && !is_separated && (!is_wide || delimiter == Delimiter::ScriptChange);
        if is_pair { Self::measure(head, Dialect { is_pair, ..dialect }, prior) } else { table }
    }

    fn measure(head: &'a str, dialect: Dialect<'a>, prior: usize) -> Self {
        let grid = Grid::new(head, TextRows::new(head, dialect), Format::default());
        let rows: Vec<Row<'a>> = grid.filter(|row| row.kind == RowKind::Data).collect();
        let is_only_row = rows.len() == 1;
        let (split_rows, other_rows): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|row| is_plausible_split(row, dialect, is_only_row));
        let first_line = split_rows.first().map_or(0, |row| row.line);
        let is_heading = |row: &&Row<'_>| {
            row.cells.len() == 1 && (row.line < first_line || row.starts_block || row.text.ends_with(':'))
        };
        let heading_count = other_rows.iter().filter(is_heading).count().min(split_rows.len());
        let row_count = (split_rows.len() + other_rows.len() - heading_count).max(1);
        let (width, regular_count) = find_mode(split_rows.iter().map(|row| row.cells.len()));
        let [coverage, regularity] = [split_rows.len(), regular_count].map(|count| count * 100 / row_count);
        Self { dialect, prior, split_rows, other_rows, coverage, regularity, width }
    }

    fn is_eligible(&self, is_forced: bool) -> bool {
        let Self { dialect, split_rows, other_rows, coverage, .. } = self;
        let is_frequent = *coverage >= HIGH_COVERAGE && split_rows.len() + other_rows.len() > 1;
        let cell_count: usize = split_rows.iter().map(|row| row.cells.len()).sum();
        match dialect.delimiter {
            _ if split_rows.iter().all(|row| row.count_filled() < 2) => false,
            _ if self.prior == WEAK_PRIOR => is_frequent && split_rows.len() > 1,
            Some(delimiter) if delimiter == TAB || is_forced => true,
            Some(Delimiter::Colon) => self.is_glossary() || *coverage >= HIGH_COVERAGE,
            Some(Delimiter::Dash) => self.is_glossary() || is_frequent && find_saying(*dialect, split_rows).is_none(),
            // A wrapped list can have more lines of one entry than of many.
            _ => {
                *coverage > 50 || dialect.style == Style::Prose && cell_count >= 2 * split_rows.len() + other_rows.len()
            }
        }
    }

    /// Whether the split rows are words with clues, and the other rows are words without.
    fn is_glossary(&self) -> bool {
        const MAX_SHORT_LIST_ROWS: usize = 30;
        let clear_count = self.split_rows.iter().filter(|row| is_clear_pair(row, self.dialect)).count();
        let sentence_count =
            self.other_rows.iter().filter(|row| !row.starts_block && count_words(row.text) > 3).count();
        let has_enough = self.other_rows.len() < MAX_SHORT_LIST_ROWS || self.coverage >= 20;
        has_enough && clear_count * 2 > self.split_rows.len() && clear_count > sentence_count
    }

    fn compute_score(&self) -> usize {
        let Some(first) = self.split_rows.first() else { return 0 };
        // A table's delimiter also splits its header.
        let splits_top =
            first.cells.len() == self.width && self.other_rows.first().is_none_or(|row| row.line > first.line);
        // Of two delimiters that split every row, the one that ends the first cell earlier is the outer one.
        let tie_breaker = 100 - first.get_cell(0).len() * 100 / first.text.len();
        (self.coverage + self.regularity + self.prior + 12 * usize::from(splits_top)) * 100 + tie_breaker
    }
}

/// Returns an example if more than a third of the `rows` that a dash splits may be sayings.
fn find_saying<'a>(dialect: Dialect<'_>, rows: &[Row<'a>]) -> Option<&'a str> {
    let mut sayings = rows.iter().filter(|row| dialect.delimiter == Some(Delimiter::Dash) && is_saying(row));
    (sayings.clone().count() * 3 > rows.len()).then(|| sayings.next())?.map(|row| row.text)
}

/// Finds the two separators of flash cards, as Quizlet exports them: each row has the delimiter once.
fn detect_cards<'a>(
    head: &'a str,
    delimiters: &[Delimiter<'a>],
    row_separator_option: Option<&'a str>,
) -> Option<Dialect<'a>> {
    let runs = list_sign_runs(head).into_iter().filter(|run| run.len() > 1);
    let row_separators =
        row_separator_option.map_or_else(|| ["\n\n", ";", ","].into_iter().chain(runs).collect(), |text| vec![text]);
    let mut best = (0, None);
    for row_separator in row_separators.into_iter().map(Delimiter::from_text) {
        let pieces = row_separator.split(head).map(|piece| piece.trim_matches([' ', '\r', '\n']));
        let pieces: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
        // Blocks of two lines can also be groups of entries, so they are only as certain as a table.
        let line_break = (row_separator == Delimiter::BlankLine && pieces.len() > 2)
            .then_some((Delimiter::Literal("\n"), Style::Delimited));
        let is_side = |&&delimiter: &&Delimiter<'_>| {
            delimiters.len() <= 2
                || classify_delimiter(delimiter, head).1 >= 60 && !matches!(delimiter, Delimiter::Literal("," | ";"))
        };
        for (delimiter, style) in
            delimiters.iter().filter(is_side).map(|&delimiter| (delimiter, Style::Cards)).chain(line_break)
        {
            let sides = pieces.iter().map(|piece| delimiter.split_once(piece));
            let is_card = |(front, back): (&str, &str)| {
                get_first_line(front) == front.trim_end_matches('\r') && delimiter.split_once(back).is_none()
            };
            let card_count = sides.clone().flatten().filter(|&sides| is_card(sides)).count();
            let is_regular = card_count > 1
                && card_count * 3 >= pieces.len() * 2
                && card_count * 10 >= sides.clone().flatten().count() * 9;
            if card_count >= best.0
                && (row_separator_option.is_some() || is_regular && sides.take(1).flatten().any(is_card))
            {
                let (delimiter, row_separator) = (Some(delimiter), Some(row_separator));
                best = (
                    card_count + 1,
                    Some(Dialect { style, delimiter, row_separator, is_pair: true, ..Dialect::default() }),
                );
            }
        }
    }
    best.1
}
