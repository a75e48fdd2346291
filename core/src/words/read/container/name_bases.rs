//! The name bases of Azgaar's Fantasy Map Generator, as JSON or as lines of
//! `name|min length|max length|doubled letters|multi-word rate|names`.

use super::json_value::{JsonValue, format_fields};
use super::lines::is_comment;
use crate::words::read::grid::{Format, Grid, MAX_COLUMNS, Row, RowKind, Style};
use crate::words::read::values::{compute_percentage, is_number};
use crate::words::{Column, Layout, ListError, MAX_ENTRIES, ParseOptions, SkipReason, Warning, WarningCode};

/// The rows of one base: a heading, its settings and its names. Any other line is one skipped row.
type BaseRows<'a> = Vec<Row<'a>>;

/// Returns the name, the settings and the names of a base.
fn split_base(line: &str) -> Option<[&str; 3]> {
    let fields: Vec<&str> = line.splitn(6, '|').collect();
    let [name, min_length, max_length, _, rate, names] = fields[..] else { return None };
    let has_numbers = is_number(min_length) && is_number(max_length) && (is_number(rate) || rate.trim().is_empty());
    let settings = &line[name.len() + 1..line.len() - names.len() - 1];
    has_numbers.then(|| [name.trim().trim_start_matches('"'), settings, names.trim_end().trim_end_matches('"')])
}

pub(super) fn are_name_bases(lines: &[&str]) -> bool {
    let is_base = |line: &str| split_base(line).is_some_and(|[.., names]| names.contains(',') && !names.contains('|'));
    compute_percentage(lines, &is_base) >= 50
}

pub(super) fn parse_line(line: &str) -> BaseRows<'_> {
    let Some([name, settings, names]) = split_base(line) else {
        let reason = if is_comment(line) { SkipReason::Comment } else { SkipReason::Title };
        return vec![Row::from_line(line, RowKind::Skipped(reason))];
    };
    let names =
        Row::new(names, RowKind::Data, names.split(',').take(MAX_ENTRIES + 1).map(|name| name.trim().into()).collect());
    vec![Row::from_line(name, RowKind::Heading), Row::from_line(settings, RowKind::Declaration), names]
}

/// Returns `None` unless `values` is one base or one array of bases, each with `name` and `places.names`.
pub(super) fn parse_json_bases<'a>(values: &[JsonValue<'a>]) -> Option<Vec<BaseRows<'a>>> {
    let parse_base = |base: JsonValue<'a>| {
        let (names, name) = (base.find_field("places")?.find_field("names")?, base.find_field("name")?);
        let other_fields = format_fields(base.iter_members().filter(|(key, _)| key != "name" && key != "places"));
        Some(vec![
            Row::new(name.0, RowKind::Heading, vec![name.to_text()]),
            Row::new(name.0, RowKind::Skipped(SkipReason::OtherField), other_fields),
            Row::new(names.0, RowKind::Data, names.iter_members().map(|(_, name)| name.to_text()).collect()),
        ])
    };
    let &[root] = values else { return None };
    root.0[..root.0.floor_char_boundary(1 << 16)].find("\"places\"")?;
    if root.is_object() {
        Some(vec![parse_base(root)?])
    } else {
        root.iter_members().map(|(_, base)| parse_base(base)).collect()
    }
}

/// Returns the grid of the base that `options` selects, or of all.
pub(super) fn open_bases<'a>(
    text: &'a str,
    mut groups: Vec<BaseRows<'a>>,
    options: &ParseOptions,
) -> Result<Grid<'a>, ListError> {
    let is_base = |rows: &BaseRows<'_>| rows[0].kind == RowKind::Heading;
    let to_column = |rows: &BaseRows<'_>| Column::new(rows[0].get_cell(0), rows[2].iter_filled());
    let bases: Vec<Column> = groups.iter().filter(|rows| is_base(rows)).take(MAX_COLUMNS).map(to_column).collect();
    let (base, layout) = (options.find_base(&bases)?, Some(Layout::NameBases));
    if let Some(index) = base {
        groups = groups.into_iter().filter(is_base).skip(index).take(1).collect();
    }
    let names = bases.get(..2).filter(|_| options.base.is_none());
    let warning = names.map(|pair| Warning::new(WarningCode::SeveralBases, &pair[0].name, &pair[1].name));
    let format = Format { style: Style::Records, layout, bases, base, warning, ..Format::default() };
    Ok(Grid::new(text, groups.into_iter().flatten(), format))
}
