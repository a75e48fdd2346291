//! Columnar storage of row metadata. Each column ends at its last non-default value, so an unused column allocates
//! nothing.

use super::packed::PackedStrings;
use super::{Details, Flags};

#[derive(Clone, Default)]
pub(super) struct Metadata {
    familiarities: Vec<Option<f32>>,
    populations: Vec<Option<u32>>,
    positions: Vec<Option<(f32, f32)>>,
    flags: Vec<Flags>,
    countries: PackedStrings,
    written_forms: PackedStrings,
    aliases: PackedStrings,
    spellings: PackedStrings,
    former_names: PackedStrings,
    clues: PackedStrings,
    topics: PackedStrings,
}

impl Metadata {
    /// Stores the `details` of `row`. Rows must be pushed in ascending order, and may be omitted.
    #[inline]
    pub fn push_row(&mut self, row: usize, details: &Details<'_>) {
        push_value(&mut self.familiarities, row, details.familiarity);
        push_value(&mut self.populations, row, details.population);
        push_value(&mut self.positions, row, details.position);
        push_text(&mut self.former_names, row, details.former_name);
        push_value(&mut self.flags, row, details.flags);
        push_text(&mut self.countries, row, details.country);
        push_text(&mut self.written_forms, row, details.written_form);
        push_text(&mut self.aliases, row, Some(details.aliases));
        push_text(&mut self.spellings, row, Some(details.spellings));
        push_text(&mut self.clues, row, details.clue);
        push_text(&mut self.topics, row, details.topic);
    }

    /// Reserves capacity in the columns that a parsed table can fill. `extra_capacity` maps a current length to the
    /// additional capacity.
    pub fn reserve_capacity(&mut self, extra_capacity: impl Fn(usize) -> usize) {
        self.populations.reserve_exact(extra_capacity(self.populations.len()));
        self.positions.reserve_exact(extra_capacity(self.positions.len()));
        for column in [&mut self.countries, &mut self.clues, &mut self.topics] {
            column.reserve(extra_capacity(column.len()), extra_capacity(column.text.len()));
        }
    }

    #[inline]
    pub fn get_flags(&self, row: u32) -> Flags {
        get_value(&self.flags, row)
    }

    #[inline]
    pub fn get_details(&self, row: u32) -> Details<'_> {
        Details {
            familiarity: get_value(&self.familiarities, row),
            population: get_value(&self.populations, row),
            position: get_value(&self.positions, row),
            flags: get_value(&self.flags, row),
            country: get_text(&self.countries, row),
            written_form: get_text(&self.written_forms, row),
            aliases: get_text(&self.aliases, row).unwrap_or_default(),
            spellings: get_text(&self.spellings, row).unwrap_or_default(),
            former_name: get_text(&self.former_names, row),
            clue: get_text(&self.clues, row),
            topic: get_text(&self.topics, row),
        }
    }

    pub fn shrink_to_fit(&mut self) {
        self.familiarities.shrink_to_fit();
        self.populations.shrink_to_fit();
        self.positions.shrink_to_fit();
        self.flags.shrink_to_fit();
        self.countries.shrink_to_fit();
        self.written_forms.shrink_to_fit();
        self.aliases.shrink_to_fit();
        self.spellings.shrink_to_fit();
        self.former_names.shrink_to_fit();
        self.clues.shrink_to_fit();
        self.topics.shrink_to_fit();
    }
}

#[inline]
fn push_value<Value: Copy + Default + PartialEq>(column: &mut Vec<Value>, row: usize, value: Value) {
    if value != Value::default() {
        column.resize(row, Value::default());
        column.push(value);
    }
}

#[inline]
fn push_text(column: &mut PackedStrings, row: usize, text: Option<&str>) {
    if let Some(text) = text.filter(|text| !text.is_empty()) {
        column.push_at(row, text);
    }
}

#[inline]
fn get_value<Value: Copy + Default>(column: &[Value], row: u32) -> Value {
    column.get(row as usize).copied().unwrap_or_default()
}

#[inline]
fn get_text(column: &PackedStrings, row: u32) -> Option<&str> {
    let row = row as usize;
    (row < column.len()).then(|| column.get(row)).filter(|text| !text.is_empty())
}
