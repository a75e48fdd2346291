//! The grid of a JSON document. Each innermost item is a row, and the values that share a path of keys are a column.
//!
//! An object is either a *record*, whose keys name columns, or a *map*, whose keys are cells. A row repeats the cells of
//! the records and maps that contain it, so the key or the name of a group becomes a column.

use std::borrow::Cow;

use super::json_value::{JsonValue, Member, format_fields};
use crate::words::read::grid::{DeclaredColumn, Format, Grid, MAX_COLUMNS, Row, RowKind, Style};
use crate::words::read::values::{Label, classify_header, classify_label};
use crate::words::{Layout, Role, SkipReason};

const MAX_DEPTH: usize = 16;
/// Paths and the cells of groups are copied for every row, so their lengths are limited.
const MAX_KEY_BYTES: usize = 100;
const MAX_GROUP_CELL_BYTES: usize = 2100;
/// The members from which the shape of an object is detected.
const SAMPLE_MEMBERS: usize = 30;

/// The path and the role of a column, and a cell. The path of map keys or of tuple items is an id that starts with NUL.
type Field<'a> = (Cow<'a, str>, Option<Role>, Cow<'a, str>);
/// Rows with the fields that are to become their cells.
type Items<'a> = Box<dyn Iterator<Item = (Row<'a>, Vec<Field<'a>>)> + Send + 'a>;

/// What a value inherits from the collections around it.
#[derive(Clone, Default)]
struct Context<'a> {
    /// The keys of the enclosing records, joined by dots.
    path: Cow<'a, str>,
    fields: Vec<Field<'a>>,
    depth: usize,
    /// Whether the value is in an array.
    is_item: bool,
    /// Whether the value is one row: an object with the keys of its siblings, or a dictionary's short array.
    is_record: bool,
}

pub(super) fn open_json<'a>(text: &'a str, values: Vec<JsonValue<'a>>) -> Grid<'a> {
    let is_item = values.len() > 1;
    let create_context =
        move |value: JsonValue<'_>| Context { is_item, is_record: is_item && value.is_object(), ..Context::default() };
    let mut paths: Vec<Cow<'a, str>> = Vec::new();
    let rows = values.into_iter().flat_map(move |value| read_value(value, create_context(value))).map(
        move |(mut row, fields)| {
            for (path, role, text) in fields {
                let index = paths.iter().position(|known| *known == path).unwrap_or(paths.len().min(MAX_COLUMNS - 1));
                if index == paths.len() {
                    let name = if path.starts_with('\0') { "" } else { &path };
                    row.new_columns.push(DeclaredColumn { name: name.into(), role });
                    paths.push(path);
                }
                row.cells.resize(row.cells.len().max(index + 1), "".into());
                // Several values of one column go on separate lines.
                match &mut row.cells[index] {
                    cell if cell.is_empty() => *cell = text,
                    cell => cell.to_mut().extend([";\n", &text]),
                }
            }
            row
        },
    );
    Grid::new(text, rows, Format { style: Style::Records, layout: Some(Layout::Json), ..Format::default() })
}

fn read_value<'a>(value: JsonValue<'a>, mut context: Context<'a>) -> Items<'a> {
    if value.is_scalar() || value.is_array() && context.is_record || context.depth > MAX_DEPTH {
        flatten_value(context.path, value, context.depth, None, &mut context.fields);
    } else if value.is_array() && context.is_item && value.iter_members().all(|(_, item)| item.is_scalar()) {
        for (index, (_, item)) in value.iter_members().enumerate() {
            flatten_value(format!("\0{} {index}", context.path).into(), item, 0, None, &mut context.fields);
        }
    } else if value.is_array() || !context.is_record && is_map(value) {
        context.is_record = has_records(value) || is_dictionary(value);
        return read_members(Box::new(value.iter_members()), value.is_object(), context);
    } else {
        let is_root = !context.is_record && !context.is_item && context.fields.is_empty();
        let (lists, mut fields) = partition_fields(value, is_root);
        let description = if is_root && !lists.is_empty() { format_fields(fields.drain(..)) } else { Vec::new() };
        for (key, field) in fields {
            let role = (!lists.is_empty()).then_some(Role::Topic);
            flatten_value(join_path(&context.path, key), field, context.depth, role, &mut context.fields);
        }
        if !lists.is_empty() {
            let description = Row::new(&value.0[..0], RowKind::Skipped(SkipReason::OtherField), description);
            return Box::new(std::iter::once((description, Vec::new())).chain(read_lists(lists, context)));
        }
    }
    Box::new(std::iter::once((Row::new(value.0, RowKind::Data, Vec::new()), context.fields)))
}

/// Reads the lists of a record: as the columns of one table, or else as groups.
fn read_lists<'a>(lists: Vec<Member<'a>>, context: Context<'a>) -> Items<'a> {
    if !are_parallel(&lists) {
        let is_map = lists.len() > 1;
        return read_members(Box::new(lists.into_iter()), is_map, Context { is_record: false, ..context });
    }
    let mut columns: Vec<_> = lists.into_iter().map(|(key, list)| (key, list.iter_members())).collect();
    Box::new(std::iter::from_fn(move || {
        let (mut fields, mut source) = (context.fields.clone(), None);
        for (key, items) in &mut columns {
            let (_, item) = items.next()?;
            source.get_or_insert(item.0);
            flatten_value(join_path(&context.path, key.clone()), item, 0, None, &mut fields);
        }
        Some((Row::new(source?, RowKind::Data, Vec::new()), fields))
    }))
}

fn read_members<'a>(
    members: Box<dyn Iterator<Item = Member<'a>> + Send + 'a>,
    is_map: bool,
    parent: Context<'a>,
) -> Items<'a> {
    Box::new(members.flat_map(move |(key, value)| {
        let mut context = Context { depth: parent.depth + 1, is_item: key.is_empty() && !is_map, ..parent.clone() };
        if is_map {
            let role = (!value.is_scalar() && !parent.is_record).then_some(Role::Topic);
            context.fields.push(create_field(format!("\0key {}", parent.depth).into(), role, key));
        } else {
            context.path = join_path(&parent.path, key);
        }
        read_value(value, context)
    }))
}

/// Adds the scalars of `value` to `fields`.
fn flatten_value<'a>(
    path: Cow<'a, str>,
    value: JsonValue<'a>,
    depth: usize,
    role: Option<Role>,
    fields: &mut Vec<Field<'a>>,
) {
    if value.is_scalar() || depth > MAX_DEPTH {
        return fields.push(create_field(path, role, value.to_text()));
    }
    for (key, member) in value.iter_members().take(if role.is_some() { SAMPLE_MEMBERS } else { usize::MAX }) {
        flatten_value(join_path(&path, key), member, depth + 1, role, fields);
    }
}

fn create_field<'a>(path: Cow<'a, str>, role: Option<Role>, text: Cow<'a, str>) -> Field<'a> {
    let text =
        if role.is_some() { text[..text.floor_char_boundary(MAX_GROUP_CELL_BYTES)].to_owned().into() } else { text };
    (path, role, text)
}

fn join_path<'a>(path: &Cow<'a, str>, key: Cow<'a, str>) -> Cow<'a, str> {
    match (path.is_empty(), key.len()) {
        (_, 0) => path.clone(),
        (true, ..=MAX_KEY_BYTES) => key,
        _ => [path, ".", &key[..key.floor_char_boundary(MAX_KEY_BYTES)]].concat().into(),
    }
}

/// Whether the keys of `object` are data: most are unknown as headers, and the values have one type.
fn is_map(object: JsonValue<'_>) -> bool {
    let members: Vec<Member<'_>> = object.iter_members().take(SAMPLE_MEMBERS).collect();
    let known_count = members.iter().filter(|(key, _)| classify_label(key).is_some()).count();
    let scalar_count = members.iter().filter(|(_, value)| value.is_scalar()).count();
    let has_groups = scalar_count == 0 && members.len() > 1 && members.iter().all(|(key, _)| key != "words");
    known_count * 2 < members.len() && (has_groups || [scalar_count, SAMPLE_MEMBERS].contains(&members.len()))
}

/// Whether the first two members of `collection` are objects that share most of their keys, other than names of groups.
fn has_records(collection: JsonValue<'_>) -> bool {
    let has_field = |object: JsonValue<'_>| {
        object.iter_members().any(|(key, value)| value.is_scalar() || classify_label(&key).is_some())
    };
    let objects = collection.iter_members().take(2).filter(|&(_, value)| value.is_object() && has_field(value));
    let mut key_lists =
        objects.map(|(_, object)| Vec::from_iter(object.iter_members().take(SAMPLE_MEMBERS).map(|(key, _)| key)));
    let (Some(first), Some(second)) = (key_lists.next(), key_lists.next()) else { return false };
    first.iter().filter(|key| second.contains(key)).count() * 2 > first.len().min(second.len())
}

/// Whether `collection` maps many keys to a few values each, as words to their translations.
fn is_dictionary(collection: JsonValue<'_>) -> bool {
    let is_short_array =
        |(key, value): &Member<'_>| !key.is_empty() && value.is_array() && value.iter_members().nth(5).is_none();
    collection.iter_members().take(SAMPLE_MEMBERS).filter(is_short_array).count() * 3 > SAMPLE_MEMBERS * 2
}

/// Splits the fields of a record into the lists whose items are rows, and the rest. A record that has its own word has
/// no such lists: its arrays are details, such as tags or synonyms.
fn partition_fields(record: JsonValue<'_>, is_root: bool) -> (Vec<Member<'_>>, Vec<Member<'_>>) {
    const WORD: Label = Label::Role(Role::Word);
    let fields: Vec<Member<'_>> = record.iter_members().collect();
    let has_scalar = |label| fields.iter().any(|(key, value)| value.is_scalar() && classify_header(key) == Some(label));
    if fields.iter().all(|(_, value)| value.is_scalar()) || has_scalar(WORD) {
        return (Vec::new(), fields);
    }
    let is_group = has_scalar(Label::Role(Role::Topic)) && !has_scalar(Label::Name) && !has_scalar(Label::Language);
    let holds_entries = |key: &str| {
        classify_header(key) == Some(WORD) || ["items", "list", "data", "cards", "questions"].contains(&key)
    };
    let main_list = fields.iter().find(|(key, value)| value.is_array() && holds_entries(key)).map(|&(_, list)| list);
    let has_main_records = main_list.is_some_and(has_records);
    fields.into_iter().partition(|(key, value)| {
        let is_nested = || value.iter_members().any(|(_, item)| !item.is_scalar());
        let is_list = || match value.is_array() {
            true => !has_main_records && !["tags", "authors", "columns"].contains(&&**key) || is_nested(),
            false => main_list.is_none() && (is_map(*value) || is_nested()),
        };
        !value.is_scalar()
            && (holds_entries(key) || (is_root || is_group && classify_header(key).is_none()) && is_list())
    })
}

/// Whether `lists` are the columns of one table, as in `{ "words": […], "clues": […] }`.
fn are_parallel(lists: &[Member<'_>]) -> bool {
    let count_scalars = |(_, list): &Member<'_>| list.iter_members().filter(|(_, item)| item.is_scalar()).count();
    let is_column = |(key, list): &Member<'_>| {
        list.is_array() && (classify_header(key).is_some() || !key.contains(char::is_alphabetic))
    };
    let details =
        [Label::Language, Label::Role(Role::Clue), Label::Role(Role::Population), Label::Role(Role::Latitude)];
    let has_detail = lists.iter().filter_map(|(key, _)| classify_header(key)).any(|label| details.contains(&label));
    let has_equal_lengths = || lists.windows(2).all(|pair| count_scalars(&pair[0]) == count_scalars(&pair[1]).max(1));
    lists.len() > 1 && has_detail && lists.iter().all(is_column) && has_equal_lengths()
}
