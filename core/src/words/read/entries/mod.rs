//! Stage 3: from cells to entries and details. Each non-empty cell gets exactly one outcome, which the report counts.

mod decoration;
mod details;

use std::borrow::Cow;
use std::ops::Range;

use self::decoration::Decoration;
use self::details::DetailParser;
use super::grid::{Format, MAX_COLUMNS, Row};
use super::roles::{Roles, RowRole};
use super::values::{is_number, is_placeholder};
use crate::task::StepBudget;
use crate::words::orthography::normalize_language_tag;
use crate::words::{
    Cell, CellCounts, Column, DictionaryBuilder, GridRow, Layout, ListError, ListKind, ListProperties,
    MAX_ENTRY_LENGTH, ParseOptions, Report, Role, SkipReason, Warning, WarningCode,
};

/// The number of rows in [`Report::grid`].
const MAX_REPORTED_ROWS: usize = 200;
/// A longer cell is rejected without cleaning.
const MAX_CELL_BYTES: usize = 1 << 13;

/// The role of a cell, and for [`Role::Skipped`] the reason.
type Outcome = (Role, Option<SkipReason>);

pub(super) struct EntryReader {
    pub builder: DictionaryBuilder,
    roles: Roles,
    decoration: Decoration,
    detail_parser: DetailParser,
    /// The topic of the last heading.
    topic: String,
    /// The outcome of each cell of the current row.
    outcomes: Vec<Outcome>,
    cell_counts: CellCounts,
    reported_rows: Vec<GridRow>,
    /// The number of columns of the widest row of entries.
    width: usize,
    uneven_row: Option<Warning>,
}

impl EntryReader {
    pub fn new(roles: Roles, options: &ParseOptions) -> Self {
        let language = options.language.as_deref().and_then(normalize_language_tag);
        let kind = if roles.columns.get_column(Role::Latitude).and(roles.columns.get_column(Role::Longitude)).is_some()
        {
            ListKind::Towns
        } else {
            ListKind::Words
        };
        Self {
            builder: DictionaryBuilder::new(ListProperties {
                kind,
                marks: options.marks,
                language,
                ..ListProperties::default()
            }),
            decoration: Decoration::detect(&roles.samples[roles.columns.get_word_column()]),
            detail_parser: DetailParser::new(&roles),
            topic: String::new(),
            outcomes: Vec::new(),
            cell_counts: CellCounts::default(),
            reported_rows: Vec::new(),
            width: roles.samples.len(),
            uneven_row: None,
            roles,
        }
    }

    pub async fn read_row(
        &mut self,
        row: &Row<'_>,
        next: Option<&Row<'_>>,
        step_budget: &StepBudget,
    ) -> Result<(), ListError> {
        let row_role = self.roles.classify_row(row, next);
        let outcome = match row_role {
            RowRole::Entries => (Role::Unused, None),
            RowRole::Header => (Role::Header, None),
            RowRole::Heading(topic) => {
                self.set_topic(topic);
                (Role::Topic, None)
            }
            RowRole::Skipped(reason) => {
                self.builder.skip_line(
                    row.line,
                    &row.iter_filled().take(MAX_COLUMNS).collect::<Vec<_>>().join(" "),
                    reason,
                )?;
                (Role::Skipped, Some(reason))
            }
        };
        self.outcomes.clear();
        self.outcomes.resize(row.cells.len(), outcome);
        if matches!(row_role, RowRole::Entries) {
            for start in (0..row.cells.len()).step_by(self.roles.period) {
                self.read_entry(row, start..start.saturating_add(self.roles.period).min(row.cells.len()))?;
                step_budget.consume_steps(1).await;
            }
        }
        self.record_outcomes(row);
        Ok(())
    }

    /// Reads one entry from the cells of `row` in `range`.
    #[inline(never)]
    fn read_entry(&mut self, row: &Row<'_>, range: Range<usize>) -> Result<(), ListError> {
        let columns = Role::ASSIGNABLE.map(|role| {
            self.roles.columns.get_column(role).filter(|&index| index < range.len()).map(|index| range.start + index)
        });
        let mut cells = columns.map(|column| column.map_or("", |index| row.get_cell(index)));
        let [mut word, _, topic, ..] = cells;
        let is_separated = self.roles.period == 1;
        // “Pets: cat, dog” starts with its topic.
        if is_separated
            && range.start == 0
            && let Some((label, entry)) = word.split_once(": ")
        {
            self.set_topic(label);
            word = entry;
        } else if self.roles.repeats_topics && !topic.is_empty() {
            self.set_topic(topic);
        }
        self.width = self.width.max(row.get_width().min(range.len()));
        if let Err(reason) = self.push_word(word, row, is_separated && range.end == row.cells.len()) {
            // A row that has only a row number is not reported as skipped.
            let other_cell = row.cells[range.clone()].iter().find(|cell| !cell.is_empty() && !is_number(cell));
            if let Some(text) = Some(word).filter(|word| !word.is_empty()).or(other_cell.map(|cell| &**cell)) {
                self.outcomes[range].fill((Role::Skipped, Some(reason)));
                self.builder.skip_line(row.line, text, reason)?;
            }
            return Ok(());
        }
        if topic.is_empty() {
            cells[Role::Topic as usize] =
                self.roles.header.get(range.start).filter(|_| is_separated).unwrap_or(&self.topic);
        }
        let details = self.detail_parser.parse_details(cells);
        let [has_clue, has_topic, has_country] =
            [details.clue, details.topic, details.country].map(|text| text.is_some());
        let has_position = details.position.is_some();
        let has_values =
            [true, has_clue, has_topic, has_country, details.population.is_some(), has_position, has_position];
        for role in Role::ASSIGNABLE.into_iter().rev().filter(|&role| has_values[role as usize]) {
            if let Some(index) = columns[role as usize] {
                self.outcomes[index] = (role, None);
            }
        }
        self.builder.rows.push_details(&details);
        self.builder.check_entry_count()
    }

    fn set_topic(&mut self, topic: &str) {
        // Every entry below copies it.
        const MAX_TOPIC_BYTES: usize = 400;
        topic[..topic.floor_char_boundary(MAX_TOPIC_BYTES)].clone_into(&mut self.topic);
    }

    /// Cleans and adds the word in `cell`. With `ends_sentence`, a final full stop belongs to `row`.
    fn push_word(&mut self, cell: &str, row: &Row<'_>, ends_sentence: bool) -> Result<(), SkipReason> {
        // Later lines of a cell are remarks or examples.
        let first_line = &cell[..cell.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(cell.len())];
        if self.roles.width.is_some_and(|width| row.get_width() > width || first_line.len() < cell.len()) {
            self.uneven_row.get_or_insert_with(|| Warning::new(WarningCode::UnevenRows, row.text, ""));
        }
        if cell.is_empty() || self.roles.layout == Layout::Table && is_placeholder(cell) {
            return Err(SkipReason::EmptyCell);
        } else if first_line.len() > MAX_CELL_BYTES {
            return Err(SkipReason::TooLong);
        }
        self.builder.rows.push_row(&self.decoration.strip(first_line, ends_sentence)?)
    }

    fn record_outcomes(&mut self, row: &Row<'_>) {
        let cells = row.cells.iter().zip(&self.outcomes);
        cells.clone().filter(|(cell, _)| !cell.is_empty()).for_each(|(_, &(role, _))| self.cell_counts.add_cell(role));
        if self.reported_rows.len() < MAX_REPORTED_ROWS {
            let to_cell = |(text, &(role, reason)): (&Cow<'_, str>, &Outcome)| Cell {
                text: text.chars().take(MAX_ENTRY_LENGTH).collect(),
                role,
                reason,
            };
            let cells = cells.take(row.get_width().min(MAX_COLUMNS)).map(to_cell).collect();
            self.reported_rows.push(GridRow { line: row.line, cells });
        }
    }

    /// Returns the builder, and the report of the rows that have been read from a grid in `format`.
    pub fn finish_reading(self, format: Format) -> (DictionaryBuilder, Report) {
        let Roles { layout, header, period, columns, samples, warnings, .. } = self.roles;
        let width = if period > 1 && layout != Layout::Lines { self.width.min(MAX_COLUMNS) } else { 0 };
        let to_column = |index: usize| {
            let name = header.get(index).or(format.columns.get(index).map(|column| &column.name));
            let examples = samples.get(index).into_iter().flatten().map(String::as_str);
            Column { role: Some(columns.get_role(index)), ..Column::new(name.map_or("", |name| name), examples) }
        };
        let get_column = |role| columns.get_column(role).filter(|_| width > 0);
        let report = Report {
            layout: Some(layout),
            header: !header.is_empty(),
            columns: (0..width).map(to_column).collect(),
            column: get_column(Role::Word),
            clue_column: get_column(Role::Clue),
            topic_column: get_column(Role::Topic),
            country_column: get_column(Role::Country),
            population_column: get_column(Role::Population),
            warnings: [
                Vec::from_iter(format.warning),
                warnings,
                Vec::from_iter(self.uneven_row),
                self.detail_parser.warnings,
            ]
            .concat(),
            separator: format.separator,
            row_separator: format.row_separator,
            bases: format.bases,
            base: format.base,
            cells: self.cell_counts,
            grid: self.reported_rows,
            ..Report::default()
        };
        (self.builder, report)
    }
}
