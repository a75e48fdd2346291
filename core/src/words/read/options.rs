//! The options of the list reader.

use serde::{Deserialize, Serialize};

use super::ColumnChoice;
use crate::words::{Column, ListError, Marks, Role};

/// How to read a list. Each option that is `None` is detected.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct ParseOptions {
    /// A label of the WHATWG Encoding Standard, such as `windows-1251`. Text needs none.
    pub encoding: Option<String>,
    /// The column of a table, or the field of a JSON file, that holds the entries. Give its name, or its index from 0.
    pub column: Option<ColumnChoice>,
    /// The column of clues: definitions, translations or riddles.
    pub clue_column: Option<ColumnChoice>,
    /// The column of topics.
    pub topic_column: Option<ColumnChoice>,
    /// The column of countries, as ISO 3166-1 codes or as names in English or Russian.
    pub country_column: Option<ColumnChoice>,
    /// The column of populations, such as “1,234,567” or “1,2 млн”.
    pub population_column: Option<ColumnChoice>,
    /// The column of latitudes, in decimal degrees.
    pub latitude_column: Option<ColumnChoice>,
    /// The column of longitudes, in decimal degrees.
    pub longitude_column: Option<ColumnChoice>,
    /// A workbook's sheet, by its name or its index from 0. By default it is the first visible one that has a value.
    pub sheet: Option<ColumnChoice>,
    /// One of a file's name bases, by its name or its index from 0. By default all are read.
    pub base: Option<ColumnChoice>,
    /// How the entries are arranged.
    pub layout: Option<Layout>,
    /// The delimiter between cells or entries.
    pub separator: Option<String>,
    /// The row delimiter, such as the `;` between the cards of a Quizlet export. With a line break, rows are lines.
    pub row_separator: Option<String>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    /// Whether keys keep the diacritics of Latin letters. By default they are folded, so that ü is played as u.
    pub marks: Marks,
    /// The list's language, as a BCP 47 tag such as `es`. It selects the rules for its letters, and is a hint for
    /// detecting the encoding.
    pub language: Option<String>,
    /// The user's language, as a hint for detecting the encoding of a list that names none.
    pub encoding_hint: Option<String>,
}

setters!(ParseOptions {
    with_encoding(encoding: some_into String),
    with_column(column: some ColumnChoice),
    with_clue_column(clue_column: some ColumnChoice),
    with_topic_column(topic_column: some ColumnChoice),
    with_country_column(country_column: some ColumnChoice),
    with_population_column(population_column: some ColumnChoice),
    with_latitude_column(latitude_column: some ColumnChoice),
    with_longitude_column(longitude_column: some ColumnChoice),
    with_sheet(sheet: some ColumnChoice),
    with_base(base: some ColumnChoice),
    with_layout(layout: some Layout),
    with_separator(separator: some_into String),
    with_row_separator(row_separator: some_into String),
    with_header(header: some bool),
    with_marks(marks: Marks),
    with_language(language: some_into String),
    with_encoding_hint(encoding_hint: some_into String),
});

impl ParseOptions {
    pub(super) fn get_column_choice(&self, role: Role) -> Option<&ColumnChoice> {
        match role {
            Role::Word => self.column.as_ref(),
            Role::Clue => self.clue_column.as_ref(),
            Role::Topic => self.topic_column.as_ref(),
            Role::Country => self.country_column.as_ref(),
            Role::Population => self.population_column.as_ref(),
            Role::Latitude => self.latitude_column.as_ref(),
            Role::Longitude => self.longitude_column.as_ref(),
            _ => None,
        }
    }

    /// Iterates over the options that select a column.
    pub(super) fn iter_column_choices(&self) -> impl Iterator<Item = &ColumnChoice> {
        let choices = Role::ASSIGNABLE.into_iter().filter_map(|role| self.get_column_choice(role));
        choices.filter(|&choice| *choice != ColumnChoice::None)
    }

    /// Whether the options specify how the text is split, so that its format must not be detected.
    pub(super) fn has_syntax(&self) -> bool {
        let has_separator = [&self.separator, &self.row_separator].into_iter().flatten().any(|text| !text.is_empty());
        has_separator || self.layout.is_some_and(|layout| layout != Layout::Bukva)
    }

    /// Returns the index in `bases` of the option `base`, if it is set.
    pub(super) fn find_base(&self, bases: &[Column]) -> Result<Option<usize>, ListError> {
        let Some(choice) = self.base.as_ref().filter(|&choice| *choice != ColumnChoice::None) else { return Ok(None) };
        let to_error = |available| ListError::NoSuchBase { base: choice.to_string(), available };
        choice.find_index(&Vec::from_iter(bases.iter().map(|base| &*base.name))).map(Some).map_err(to_error)
    }
}

/// How the entries of a list are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// One per line, with an optional number or count.
    Lines,
    /// In one column of a table.
    Table,
    /// One after another, with a separator between them.
    Separated,
    /// In JSON or JSON Lines.
    Json,
    /// In a hunspell `.dic` file.
    Hunspell,
    /// In Bukva's own format, which is always recognised by its first line.
    Bukva,
    /// In the name bases of Azgaar's Fantasy Map Generator, one base per line.
    NameBases,
}
