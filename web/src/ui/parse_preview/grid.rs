//! The first rows of a file, with a role menu above each column and the outcome of each cell.

use bukva_core::Explain;
use bukva_core::words::{Cell, CellCounts, Column, GridRow, Layout, Report, Role};

use super::LineRemark;
use super::state::{ParseState, assign_role};
use crate::ui::prelude::*;

const INITIAL_ROW_COUNT: usize = 12;
const ROWS_PER_PAGE: usize = 50;

const ROLES: [(Role, &str, Text); 8] = [
    (Role::Word, "word", text!("hangman-word")),
    (Role::Clue, "clue", text!("lists-clue")),
    (Role::Topic, "topic", text!("lists-topic")),
    (Role::Country, "country", text!("lists-country")),
    (Role::Population, "population", text!("lists-population")),
    (Role::Latitude, "latitude", text!("lists-latitude")),
    (Role::Longitude, "longitude", text!("lists-longitude")),
    (Role::Unused, "unused", text!("lists-not-used")),
];

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub report: Rc<Report>,
    pub state: ParseState,
    pub on_change: Callback<ParseState>,
    pub roles: &'static [Role],
    pub remarks: Vec<LineRemark>,
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let GridProps { report, remarks, .. } = props;
    let lang = use_host().lang;
    let (visible_count, show_more_button) = ui::use_paging(report.grid.len(), INITIAL_ROW_COUNT, ROWS_PER_PAGE);
    let (first_rows, later_rows) = report.grid.split_at(visible_count);
    // A remark is visible even if its row is beyond the current page.
    let rows =
        first_rows.iter().chain(later_rows.iter().filter(|row| remarks.iter().any(|remark| remark.0 == row.line)));
    let width = rows.clone().map(|row| row.cells.len()).max().unwrap_or(0).max(report.columns.len());
    let menu_count = if report.columns.len() > 1 { report.columns.len() } else { 0 };
    // An empty column, such as the margin of a sheet, would push the words off a phone's screen.
    let is_visible = |&index: &usize| {
        let has_role = report.columns.get(index).is_none_or(|column| column.role != Some(Role::Unused));
        has_role || report.grid.iter().any(|row| row.cells.get(index).is_some_and(|cell| !cell.text.is_empty()))
    };
    let columns: Vec<usize> = (0..width).filter(is_visible).collect();
    let table = html! {
        <table>
            <thead>
                <tr>
                    <th scope="col" class="number">{ t!(lang, "lists-line") }</th>
                    <>{ for (0..menu_count).filter(is_visible).map(|index| render_role_menu(lang, props, index)) }</>
                    if width > menu_count {
                        <th scope="col" colspan={(width - menu_count).to_string()}>
                            { if menu_count == 0 { t!(lang, "class-words") } else { t!(lang, "common-text") } }
                        </th>
                    }
                </tr>
            </thead>
            <tbody>{ for rows.map(|row| render_row(lang, props, row, &columns)) }</tbody>
        </table>
    };
    html! {
        <div class="stack parse-grid">
            { ui::render_scroll_area(t!(lang, "lists-grid"), table) }
            { show_more_button }
            { ui::render_paragraph("aside", format_cell_counts(lang, &report.cells)) }
        </div>
    }
}

fn render_role_menu(lang: Lang, props: &GridProps, index: usize) -> Html {
    let column = &props.report.columns[index];
    let current_role = column.role.unwrap_or(Role::Unused);
    let is_offered = |role| role == current_role || role == Role::Unused || props.roles.contains(&role);
    let offered_roles = ROLES.iter().filter(|entry| is_offered(entry.0));
    let choices: Vec<ui::Choice> =
        offered_roles.map(|(_, slug, label)| ((*slug).into(), lang.translate(label))).collect();
    let value = ROLES.iter().find(|entry| entry.0 == current_role).map_or("", |entry| entry.1);
    let report = props.report.clone();
    let on_select = props.state.create_updater(&props.on_change, move |state, slug: AttrValue| {
        if let Some(&(role, ..)) = ROLES.iter().find(|entry| slug == entry.1) {
            assign_role(&mut state.options, &report, index, role);
        }
    });
    html! {
        <th scope="col">
            // The field names of a JSON file are in no row.
            if props.report.layout == Some(Layout::Json) {
                <bdi>{ column.name.clone() }</bdi>
            }
            { ui::render_select(t!(lang, "lists-column", n = index + 1), value, &choices, on_select) }
        </th>
    }
}

fn render_row(lang: Lang, props: &GridProps, row: &GridRow, columns: &[usize]) -> Html {
    let main_cell_index = (row.cells.iter().position(|cell| cell.role == Role::Word))
        .or(row.cells.iter().position(|cell| !cell.text.is_empty()));
    let render_cell = |index: usize| {
        let Some(cell) = row.cells.get(index).filter(|cell| !cell.text.is_empty()) else { return html! { <td /> } };
        let is_first_of_role = row.cells[..index].iter().all(|other| other.text.is_empty() || other.role != cell.role);
        let note = format_outcome(lang, props.report.as_ref(), row, cell).filter(|_| is_first_of_role);
        let remarks = props.remarks.iter().filter(|remark| remark.0 == row.line && main_cell_index == Some(index));
        let class = match cell.role {
            Role::Word => "word",
            Role::Header => "header",
            Role::Skipped => "skipped",
            Role::Unused => "unused",
            _ => "detail",
        };
        html! {
            <td {class}>
                <bdi>{ cell.text.clone() }</bdi>
                <>{ for note.map(|note| html! { <small>{ note }</small> }) }</>
                <>{ for remarks.map(|remark| html! { <small class="remark">{ remark.1.clone() }</small> }) }</>
            </td>
        }
    };
    html! { <tr><th scope="row" class="number">{ row.line }</th>{ for columns.iter().copied().map(render_cell) }</tr> }
}

/// Describes the outcome of `cell`, unless its column's menu does.
fn format_outcome(lang: Lang, report: &Report, row: &GridRow, cell: &Cell) -> Option<AttrValue> {
    let is_in_unused_column =
        |(other, column): (&Cell, &Column)| std::ptr::eq(other, cell) && column.role == Some(Role::Unused);
    match cell.role {
        Role::Header => Some(t!(lang, "lists-header-cell")),
        Role::Skipped => Some(t!(lang, "lists-skipped-cell", reason = cell.reason?.message(lang.to_core_language()))),
        Role::Topic if row.cells.iter().all(|other| other.role != Role::Word) => Some(t!(lang, "lists-topic")),
        Role::Unused if !row.cells.iter().zip(&report.columns).any(is_in_unused_column) => {
            Some(t!(lang, "lists-not-used"))
        }
        _ => None,
    }
}

/// Formats a line such as “Cells: 7 · words: 3 · details: 2 · headers: 2”.
fn format_cell_counts(lang: Lang, counts: &CellCounts) -> AttrValue {
    let &CellCounts { entries, details, headers, unused, skipped, .. } = counts;
    let mut line = t!(lang, "lists-cells", n = entries + details + headers + unused + skipped).to_string();
    for (count, part) in [
        (entries, t!(lang, "lists-cells-words", n = entries)),
        (details, t!(lang, "lists-cells-details", n = details)),
        (headers, t!(lang, "lists-cells-headers", n = headers)),
        (unused, t!(lang, "lists-cells-unused", n = unused)),
        (skipped, t!(lang, "lists-cells-skipped", n = skipped)),
    ] {
        if count > 0 {
            line.extend([" · ", &part]);
        }
    }
    line.into()
}
