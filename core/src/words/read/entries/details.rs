//! From the cells beside an entry to its details.

use crate::words::read::roles::Roles;
use crate::words::read::values::{Unit, find_country_code, is_placeholder, parse_degrees, parse_population};
use crate::words::unicode::{is_combining_mark, to_nfc};
use crate::words::{Details, Role, Warning, WarningCode};

/// A longer clue is truncated.
const MAX_CLUE_LENGTH: usize = 500;
/// A longer topic or country is truncated.
const MAX_NAME_LENGTH: usize = 80;

/// Converts the cells of one entry at a time, and reuses its buffers.
#[derive(Default)]
pub(super) struct DetailParser {
    clue: String,
    topic: String,
    country: String,
    population_unit: Option<Unit>,
    /// Among codes “NA” is Namibia, and among names it is a missing value.
    has_country_codes: bool,
    /// The first warning of each code.
    pub warnings: Vec<Warning>,
}

impl DetailParser {
    pub fn new(roles: &Roles) -> Self {
        let get_column = |role| roles.columns.get_column(role);
        Self {
            population_unit: get_column(Role::Population).and_then(|index| Unit::from_header(roles.header.get(index)?)),
            has_country_codes: get_column(Role::Country)
                .is_some_and(|index| roles.samples[index].iter().all(|value| value.len() == 2)),
            ..Self::default()
        }
    }

    /// `cells` has the text for each of [`Role::ASSIGNABLE`].
    pub fn parse_details(&mut self, cells: [&str; Role::ASSIGNABLE.len()]) -> Details<'_> {
        let namibia = Some(cells[Role::Country as usize]).filter(|&cell| self.has_country_codes && cell == "NA");
        let [_, clue, topic, country, population, latitude, longitude] =
            cells.map(|cell| Some(cell).filter(|&cell| !is_placeholder(cell) && cell != "?"));
        let country_code = country.or(namibia).and_then(find_country_code);
        let parsed_population = population.and_then(|cell| parse_population(cell, self.population_unit));
        let position = latitude
            .and_then(|cell| parse_degrees(cell, 90.0))
            .zip(longitude.and_then(|cell| parse_degrees(cell, 180.0)));
        for (code, invalid_cell) in [
            (WarningCode::UnknownCountry, country.filter(|_| country_code.is_none())),
            (WarningCode::BadPopulation, population.filter(|_| parsed_population.is_none())),
            (WarningCode::BadPosition, longitude.and(latitude).filter(|_| position.is_none())),
        ] {
            if let Some(cell) = invalid_cell.filter(|_| self.warnings.iter().all(|warning| warning.code != code)) {
                self.warnings.push(Warning::new(code, cell, ""));
            }
        }
        // Of several topics, such as the tags of a JSON record, the first is used.
        let topic =
            topic.map(|text| text.split_once('\n').and_then(|(first, _)| first.strip_suffix(';')).unwrap_or(text));
        Details {
            clue: clue.map(|text| write_line(text, MAX_CLUE_LENGTH, &mut self.clue)),
            topic: topic.map(|text| write_label(text, &mut self.topic)),
            country: country_code.or_else(|| country.map(|text| write_label(text, &mut self.country))),
            population: parsed_population,
            position,
            ..Details::default()
        }
    }
}

/// [`write_line`] for a topic or a country. Entries are grouped by these, so they are converted to NFC.
fn write_label<'a>(text: &str, buffer: &'a mut String) -> &'a str {
    let composed_text: Option<String> = text.contains(is_combining_mark).then(|| to_nfc(&mut text.chars()).collect());
    write_line(composed_text.as_deref().unwrap_or(text), MAX_NAME_LENGTH, buffer)
}

/// Writes `text` to `buffer` on one line, truncated to `max_length` characters.
fn write_line<'a>(text: &str, max_length: usize, buffer: &'a mut String) -> &'a str {
    buffer.clear();
    let end =
        if text.len() > max_length { text.char_indices().nth(max_length).map(|(offset, _)| offset) } else { None };
    let words = text[..end.unwrap_or(text.len())].split(|c: char| c.is_whitespace() || c.is_control());
    for word in words.filter(|word| !word.is_empty()) {
        if !buffer.is_empty() {
            buffer.push(' ');
        }
        buffer.push_str(word);
    }
    buffer.extend(end.map(|_| '…'));
    buffer
}
