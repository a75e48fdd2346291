//! The part of a [`Report`](super::Report) that accounts for the columns and cells of a file.

use serde::{Deserialize, Serialize};

use super::SkipReason;
use crate::explain::to_excerpt;

/// The role of a column, or the outcome of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Role {
    /// An entry.
    Word,
    /// A definition, a translation or a riddle.
    Clue,
    /// A topic, in a column or as the heading of a group.
    Topic,
    /// A country.
    Country,
    /// A number of inhabitants.
    Population,
    /// Degrees north.
    Latitude,
    /// Degrees east.
    Longitude,
    /// In a column that is not read, or a detail that is missing or invalid.
    Unused,
    /// A column name or a directive. Only a cell has this role.
    Header,
    /// In a row that gave no entry. Only a cell has this role.
    Skipped,
}

impl Role {
    /// The roles that an option can assign to a column, in declaration order.
    pub const ASSIGNABLE: [Self; 7] =
        [Self::Word, Self::Clue, Self::Topic, Self::Country, Self::Population, Self::Latitude, Self::Longitude];
}

/// A column of a table, a field of a JSON file, or a name base.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Column {
    /// Its header or JSON path; empty if it has none.
    pub name: String,
    /// Its first few values.
    pub examples: Vec<String>,
    /// Its role; `None` for a name base.
    pub role: Option<Role>,
}

impl Column {
    pub(super) fn new<'a>(name: &str, values: impl Iterator<Item = &'a str>) -> Self {
        Self { name: to_excerpt(name), examples: values.take(3).map(to_excerpt).collect(), role: None }
    }
}

/// The number of non-empty cells with each outcome. Every such cell is counted exactly once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CellCounts {
    /// Entries, including duplicates.
    pub entries: usize,
    /// Clues, topics, countries, populations and coordinates.
    pub details: usize,
    /// Column names and directives.
    pub headers: usize,
    /// Cells of unused columns, and invalid details.
    pub unused: usize,
    /// Cells of the skipped lines.
    pub skipped: usize,
}

impl CellCounts {
    pub(super) fn add_cell(&mut self, role: Role) {
        *match role {
            Role::Word => &mut self.entries,
            Role::Header => &mut self.headers,
            Role::Unused => &mut self.unused,
            Role::Skipped => &mut self.skipped,
            _ => &mut self.details,
        } += 1;
    }
}

/// A row of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GridRow {
    /// The 1-based line number.
    pub line: usize,
    /// Its first 256 cells, without the empty ones at its end.
    pub cells: Vec<Cell>,
}

/// A cell of a file, and its outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cell {
    /// Its text before cleaning, cut to 200 characters.
    pub text: String,
    /// Its outcome.
    pub role: Role,
    /// The reason, if the role is `skipped`.
    pub reason: Option<SkipReason>,
}
