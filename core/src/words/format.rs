//! The versioned text format that bundled, stored and exported lists share.

use super::{
    Details, Dictionary, DictionaryBuilder, Entry, Flags, ListError, ListKind, ListProperties, MAX_ENTRIES, Marks,
};
use crate::task::{StepBudget, block_on};

pub(super) const SIGNATURE: &str = "#bukva-list ";
const FORMAT_VERSION: u32 = 1;
const COLUMN_NAMES: [&str; 13] = [
    "word",
    "familiarity",
    "country",
    "population",
    "lat",
    "lon",
    "written",
    "aliases",
    "flags",
    "clue",
    "topic",
    "former",
    "spellings",
];
/// The number of columns in the first release's format.
const V1_COLUMN_COUNT: usize = 9;
const UNKNOWN_COLUMN_INDEX: usize = COLUMN_NAMES.len();
const KIND_NAMES: [(&str, ListKind); 3] =
    [("words", ListKind::Words), ("cities", ListKind::Cities), ("towns", ListKind::Towns)];

impl Dictionary {
    /// Reads a list in Bukva's own format, as [`to_list`](Self::to_list) writes it.
    ///
    /// ```
    /// use bukva_core::words::Dictionary;
    ///
    /// let cities = Dictionary::from_list("#bukva-list 1\n#kind\tcities\nword\tcountry\nLima\tPE\n")?;
    /// assert_eq!(cities.entry(0).details().country, Some("PE"));
    /// assert!(Dictionary::from_list(&cities.to_list())?.has("lima"));
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    ///
    /// # Errors
    /// [`ListError::NotAList`] or [`ListError::LaterVersion`] for an invalid first line, [`ListError::Damaged`] for an
    /// invalid cell, and [`ListError::TooManyEntries`].
    pub fn from_list(text: &str) -> Result<Self, ListError> {
        block_on(async |step_budget| Self::read_list(text, step_budget).await)
    }

    pub(super) async fn read_list(text: &str, step_budget: &StepBudget) -> Result<Self, ListError> {
        let mut remaining_text = text.trim_start_matches('\u{feff}');
        check_version(read_line(&mut remaining_text))?;

        let mut properties = ListProperties::default();
        let mut line_number = 2;
        let header = loop {
            let text = read_line(&mut remaining_text);
            let Some(property) = text.strip_prefix('#') else { break text };
            read_property(property, &mut properties);
            line_number += 1;
        };
        let find_column_index =
            |name| COLUMN_NAMES.iter().position(|&column_name| column_name == name).unwrap_or(UNKNOWN_COLUMN_INDEX);
        let column_indexes: Vec<_> = header.split('\t').map(find_column_index).collect();
        if column_indexes[0] != 0 {
            return Err(ListError::Damaged { line: line_number, column: COLUMN_NAMES[0] });
        }

        let mut builder = DictionaryBuilder::new(properties);
        let row_count = remaining_text.as_bytes().chunks(128).map(count_line_ends).sum::<usize>() + 1;
        // Metadata takes about half of the bytes of a list that has any.
        builder.rows.reserve(row_count.min(MAX_ENTRIES), remaining_text.len() / column_indexes.len().min(2));
        while !remaining_text.is_empty() {
            line_number += 1;
            read_row(&mut remaining_text, line_number, &column_indexes, &mut builder)?;
            step_budget.consume_steps(1).await;
        }
        Ok(builder.build_dictionary(step_budget).await)
    }

    /// Writes the list with its metadata and merged duplicates, in the format of `docs/formats.md`.
    pub fn to_list(&self) -> String {
        let mut text = format!("{SIGNATURE}{FORMAT_VERSION}\n");
        write_properties(self.properties(), &mut text);
        let columns = self.select_detail_columns();
        text += COLUMN_NAMES[0];
        text.extend(columns.iter().flat_map(|&column| ["\t", COLUMN_NAMES[column]]));
        for entry in self.iter_unmerged() {
            text.push('\n');
            text += entry.word();
            if !columns.is_empty() {
                let cells = format_detail_cells(&entry.details());
                for column in &columns {
                    text.push('\t');
                    text += &sanitize_cell(&cells[column - 1]);
                }
                text.truncate(text.trim_end_matches('\t').len());
            }
        }
        text + "\n"
    }

    /// Returns the indexes in [`COLUMN_NAMES`] of the metadata columns to write.
    fn select_detail_columns(&self) -> Vec<usize> {
        let mut is_used = [false; COLUMN_NAMES.len()];
        for details in self.iter_unmerged().map(Entry::details).filter(|details| *details != Details::default()) {
            for (is_used, cell) in is_used[1..].iter_mut().zip(format_detail_cells(&details)) {
                *is_used |= !cell.is_empty();
            }
        }
        // A stored list's id is a checksum of this text, so a list that uses only the first release's columns must
        // serialise with all of them.
        if is_used.contains(&true) && !is_used[V1_COLUMN_COUNT..].contains(&true) {
            return (1..V1_COLUMN_COUNT).collect();
        }
        (1..COLUMN_NAMES.len()).filter(|&column| is_used[column]).collect()
    }
}

/// [`Dictionary::from_list`] for the bytes of a bundled or stored list. Invalid UTF-8 is [`ListError::NotAList`].
pub fn parse_list_bytes(bytes: &[u8]) -> Result<Dictionary, ListError> {
    Dictionary::from_list(str::from_utf8(bytes).map_err(|_| ListError::NotAList)?)
}

fn read_line<'a>(remaining_text: &mut &'a str) -> &'a str {
    let (line, tail) = remaining_text.split_once('\n').unwrap_or((remaining_text, ""));
    *remaining_text = tail;
    line.trim_end_matches('\r')
}

/// Counts the newlines in `chunk`, which must be shorter than 256 bytes. The `u8` sum enables auto-vectorisation.
#[inline(never)]
fn count_line_ends(chunk: &[u8]) -> usize {
    chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>().into()
}

/// Consumes one line of `remaining_text` and adds it to `builder`. Scanning bytes is several times faster than `split`
/// on short cells.
#[inline(never)]
fn read_row(
    remaining_text: &mut &str,
    line_number: usize,
    column_indexes: &[usize],
    builder: &mut DictionaryBuilder,
) -> Result<(), ListError> {
    let mut cells = [""; UNKNOWN_COLUMN_INDEX + 1];
    let mut remaining_columns = column_indexes.iter();
    loop {
        let bytes = remaining_text.as_bytes();
        let end = bytes.iter().position(|byte| matches!(byte, b'\t' | b'\n')).unwrap_or(bytes.len());
        let is_last = bytes.get(end) != Some(&b'\t');
        let length = end - usize::from(is_last && bytes[..end].last() == Some(&b'\r'));
        cells[remaining_columns.next().map_or(UNKNOWN_COLUMN_INDEX, |&column_index| column_index)] =
            &remaining_text[..length];
        *remaining_text = remaining_text.get(end + 1..).unwrap_or_default();
        if is_last {
            break;
        }
    }
    if builder.add_entry(line_number, cells[0])? && column_indexes.len() > 1 {
        builder
            .rows
            .push_details(&read_details(&cells).map_err(|column| ListError::Damaged { line: line_number, column })?);
    }
    Ok(())
}

fn check_version(first_line: &str) -> Result<(), ListError> {
    match first_line.strip_prefix(SIGNATURE).and_then(|version| version.trim().parse().ok()) {
        Some(FORMAT_VERSION) => Ok(()),
        Some(version) if version > FORMAT_VERSION => Err(ListError::LaterVersion { version }),
        _ => Err(ListError::NotAList),
    }
}

fn read_property(line: &str, properties: &mut ListProperties) {
    let mut cells = line.split('\t');
    match (cells.next(), cells.next()) {
        (Some("kind"), Some(name)) => {
            properties.kind = KIND_NAMES.iter().find(|kind| kind.0 == name).map_or(ListKind::Words, |kind| kind.1);
        }
        (Some("language"), Some(tag)) => properties.language = Some(tag.into()),
        (Some("marks"), Some("keep")) => properties.marks = Marks::Keep,
        (Some("edition"), Some(edition)) => properties.edition = edition.parse().ok(),
        (Some("taken"), Some(names)) => properties.reserved_names = names.into(),
        (Some("features"), Some(templates)) => properties.feature_templates = templates.into(),
        _ => {}
    }
}

fn write_properties(properties: &ListProperties, text: &mut String) {
    let kind = KIND_NAMES.iter().find(|kind| kind.1 == properties.kind).map(|kind| kind.0);
    let marks = (properties.marks == Marks::Keep).then_some("keep");
    let [reserved_names, features] = [&properties.reserved_names, &properties.feature_templates]
        .map(|value| Some(value.as_str()).filter(|value| !value.is_empty()));
    let language = properties.language.as_deref();
    let edition = properties.edition.map(|edition| edition.to_string());
    for (name, value) in [
        ("kind", kind),
        ("language", language),
        ("marks", marks),
        ("edition", edition.as_deref()),
        ("features", features),
        ("taken", reserved_names),
    ] {
        if let Some(value) = value {
            *text += &format!("#{name}\t{}\n", sanitize_cell(value));
        }
    }
}

/// Parses the metadata cells. The error is the name of the invalid column.
fn read_details<'a>(cells: &[&'a str; UNKNOWN_COLUMN_INDEX + 1]) -> Result<Details<'a>, &'static str> {
    let [
        _,
        familiarity,
        country,
        population,
        lat,
        lon,
        written_form,
        aliases,
        flags,
        clue,
        topic,
        former_name,
        spellings,
        _,
    ] = *cells;
    let read_text = |cell: &'a str| Some(cell).filter(|cell| !cell.is_empty());
    let parse_decimal =
        |cell: &'a str, column| read_text(cell).map(|cell| read_decimal(cell).ok_or(column)).transpose();
    let has_flag = |letter| flags.bytes().any(|byte| byte == letter);
    Ok(Details {
        familiarity: parse_decimal(familiarity, "familiarity")?,
        country: read_text(country),
        population: read_text(population).map(str::parse).transpose().map_err(|_| "population")?,
        position: parse_decimal(lat, "lat")?.zip(parse_decimal(lon, "lon")?),
        written_form: read_text(written_form),
        aliases,
        spellings,
        former_name: read_text(former_name),
        flags: Flags {
            offensive: has_flag(b'o'),
            district: has_flag(b'd'),
            village: has_flag(b'v'),
            disputed: has_flag(b'x'),
            safe: has_flag(b's'),
            capital: has_flag(b'c'),
            easy: has_flag(b'e'),
        },
        clue: read_text(clue),
        topic: read_text(topic),
    })
}

fn read_decimal(cell: &str) -> Option<f32> {
    cell.parse().ok().filter(|value: &f32| value.is_finite())
}

/// Returns one cell per column of [`COLUMN_NAMES`], except the first.
fn format_detail_cells(details: &Details<'_>) -> [String; COLUMN_NAMES.len() - 1] {
    fn format_cell(value: Option<impl ToString>) -> String {
        value.map_or_else(String::new, |value| value.to_string())
    }
    let format_decimal = |value: Option<f32>| format_cell(value.filter(|value| value.is_finite()));
    let Flags { offensive, district, village, disputed, safe, capital, easy } = details.flags;
    let flags =
        [(offensive, 'o'), (district, 'd'), (village, 'v'), (disputed, 'x'), (safe, 's'), (capital, 'c'), (easy, 'e')];
    [
        format_decimal(details.familiarity),
        format_cell(details.country),
        format_cell(details.population),
        format_decimal(details.position.map(|position| position.0)),
        format_decimal(details.position.map(|position| position.1)),
        format_cell(details.written_form),
        details.aliases.into(),
        flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect(),
        format_cell(details.clue),
        format_cell(details.topic),
        format_cell(details.former_name),
        details.spellings.into(),
    ]
}

fn sanitize_cell(text: &str) -> String {
    text.replace(['\t', '\n', '\r'], " ")
}

#[cfg(test)]
mod tests {
    use super::read_decimal;

    #[test]
    fn read_decimal_accepts_only_finite_numbers() {
        assert_eq!(read_decimal("-51.5"), Some(-51.5));
        assert_eq!(["-", ".", "1.2.3", "NaN", "1,5", &"9".repeat(50)].map(read_decimal), [None; 6]);
    }
}
