//! Stage 2: the roles of a grid's rows and columns, detected from its first rows.

mod columns;
mod header;
mod headings;
mod period;
mod profile;
mod totals;

use self::columns::assign_columns;
use self::header::{Preamble, find_preamble, is_above_rule};
use self::headings::HeadingRule;
use self::period::{find_header_period, is_word_grid};
use self::profile::{ColumnProfile, profile_columns};
use self::totals::Totals;
use super::grid::{Format, Row, RowKind, Style, find_mode};
use super::values::is_group_label;
use crate::words::{Layout, ListError, ParseOptions, Role, SkipReason, Warning, WarningCode};

/// The number of rows from which roles are detected.
pub(super) const SAMPLE_ROWS: usize = 500;

pub(super) enum RowRole<'a> {
    Entries,
    /// Column names, or a directive.
    Header,
    /// The topic of the rows that follow.
    Heading(&'a str),
    Skipped(SkipReason),
}

/// The index of the column that has each of [`Role::ASSIGNABLE`]. A column of countries can also be the clues.
#[derive(Clone, Copy, Default)]
pub(super) struct ColumnRoles([Option<usize>; Role::ASSIGNABLE.len()]);

impl ColumnRoles {
    pub fn get_column(&self, role: Role) -> Option<usize> {
        self.0[role as usize]
    }

    pub fn get_word_column(&self) -> usize {
        self.get_column(Role::Word).unwrap_or_default()
    }

    pub fn get_role(&self, column: usize) -> Role {
        Role::ASSIGNABLE.into_iter().find(|&role| self.get_column(role) == Some(column)).unwrap_or(Role::Unused)
    }
}

pub(super) struct Roles {
    pub layout: Layout,
    /// The cells of the header; empty if there is none.
    pub header: Vec<String>,
    /// The columns repeat their roles with this period: 1 if every cell is an entry, or the width of tables that stand
    /// side by side.
    pub period: usize,
    /// Present if a row with more cells than this may have shifted.
    pub width: Option<usize>,
    pub columns: ColumnRoles,
    /// The first values of each column of one period.
    pub samples: Vec<Vec<String>>,
    /// Whether a topic applies to the rows below it, as a merged cell does.
    pub repeats_topics: bool,
    pub warnings: Vec<Warning>,
    /// The number of title and header rows that are still to be classified.
    remaining_preamble_rows: usize,
    heading_rule: HeadingRule,
    totals: Option<Totals>,
}

impl Roles {
    pub fn detect(sample: &[Row<'_>], format: &Format, options: &ParseOptions) -> Result<Self, ListError> {
        let heading_rule = HeadingRule::detect(sample, format.style, options);
        let is_data = |&index: &usize| {
            sample[index].kind == RowKind::Data
                && heading_rule.classify(&sample[index], sample.get(index + 1)).is_none()
        };
        let rows: Vec<&Row<'_>> = (0..sample.len()).filter(is_data).map(|index| &sample[index]).collect();
        let Preamble { header, row_count, has_known_names, warning } =
            find_preamble(sample, &rows, format, options, heading_rule.has_groups);
        let body = &rows[row_count..];
        let mut warnings = Vec::from_iter(warning.or_else(|| heading_rule.find_warning(sample, options)));

        let mut period = find_header_period(&header).unwrap_or(usize::MAX);
        let mut profiles = profile_columns(body, &header, format, period);
        let has_column_choice = options.iter_column_choices().next().is_some();
        let is_separated = match options.layout.or(format.layout) {
            Some(Layout::Separated | Layout::NameBases) => true,
            Some(Layout::Table | Layout::Lines | Layout::Hunspell) => false,
            _ if has_column_choice || format.style == Style::Lines => false,
            _ if header.iter().filter(|name| is_group_label(name)).count() > 1 => true,
            _ if has_known_names || format.has_declared_columns() => false,
            _ if !is_word_grid(body, &profiles, format.style, !header.is_empty()) => false,
            _ => {
                let is_certain =
                    body.len() == 1 || heading_rule.has_groups || body.iter().all(|row| row.get_cell(0).contains(": "));
                let example = body.iter().find(|row| !is_certain && row.count_filled() > 1);
                warnings.retain(|warning| warning.code != WarningCode::MaybeHeader);
                warnings.extend(example.map(|row| Warning::new(WarningCode::LineSplit, row.text, "")));
                true
            }
        };
        if is_separated {
            (period, profiles) = (1, profile_columns(body, &[], format, 1));
        }
        let default_options = ParseOptions::default();
        let columns =
            assign_columns(&profiles, format, if is_separated { &default_options } else { options }, &mut warnings)?;
        let layout = format.layout.unwrap_or(match format.style {
            _ if is_separated => Layout::Separated,
            Style::Lines if !has_column_choice => Layout::Lines,
            _ => Layout::Table,
        });
        let is_free_table = layout == Layout::Table && format.style.has_free_rows();
        // Without a header, extra cells cannot displace an entry in the first column.
        let can_shift = is_free_table && (columns.get_word_column() > 0 || !header.is_empty());
        let has_merged_cells =
            |index: usize| profiles[index].has_merged_cells(body.len()) && !body[0].get_cell(index).is_empty();
        let copy_values = |profile: &ColumnProfile<'_>| profile.values.iter().map(|&value| value.into()).collect();
        Ok(Self {
            layout,
            period,
            width: can_shift.then(|| find_mode(body.iter().map(|row| row.cells.len())).0.max(header.len())),
            columns,
            repeats_topics: is_free_table && columns.get_column(Role::Topic).is_some_and(has_merged_cells),
            totals: Totals::new(body, profiles.len(), columns.get_word_column()).filter(|_| is_free_table),
            samples: profiles.iter().map(copy_values).collect(),
            header,
            warnings,
            remaining_preamble_rows: row_count,
            heading_rule,
        })
    }

    /// Returns the role of `row`. Rows must be passed in order, each with the one after it.
    pub fn classify_row<'r>(&mut self, row: &'r Row<'_>, next: Option<&Row<'_>>) -> RowRole<'r> {
        if let Some(role) = self.heading_rule.classify(row, next) {
            return role;
        }
        match row.kind {
            RowKind::Heading => RowRole::Heading(row.get_cell(0)),
            RowKind::Declaration => RowRole::Header,
            RowKind::Skipped(reason) => RowRole::Skipped(reason),
            RowKind::Data if self.remaining_preamble_rows > 0 => {
                self.remaining_preamble_rows -= 1;
                let is_header = self.remaining_preamble_rows == 0 && !self.header.is_empty();
                if is_header { RowRole::Header } else { RowRole::Skipped(SkipReason::Title) }
            }
            RowKind::Data if self.header.len() > 1 && row.cells.iter().eq(&self.header) || is_above_rule(row, next) => {
                RowRole::Header
            }
            RowKind::Data => {
                let is_total = self.totals.as_mut().is_some_and(|totals| totals.is_total(row, next.is_none()));
                if is_total { RowRole::Skipped(SkipReason::Title) } else { RowRole::Entries }
            }
        }
    }
}
