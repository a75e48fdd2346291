use crate::platform::prelude::*;

const SHORT_TABLE_ROW_COUNT: usize = 5;
const INITIAL_ROW_COUNT: usize = 40;
const ROWS_PER_PAGE: usize = 100;

/// A column header. The variant determines the cell alignment.
#[derive(Clone, PartialEq)]
pub enum Column {
    Text(AttrValue),
    Number(AttrValue),
}

impl Column {
    fn get_class(&self) -> Option<&'static str> {
        matches!(self, Self::Number(_)).then_some("number")
    }
}

/// Renders a paginated text table. `caption` is its accessible name.
pub fn render_table(caption: AttrValue, columns: Vec<Column>, rows: Vec<Vec<AttrValue>>) -> Html {
    super::render_table_section(html! { <Table {caption} {columns} {rows} initial_count={INITIAL_ROW_COUNT} /> })
}

/// [`render_table`] in a collapsed section titled `caption`.
pub fn render_collapsible_table(caption: AttrValue, columns: Vec<Column>, rows: Vec<Vec<AttrValue>>) -> Html {
    super::render_table_section(super::render_collapsible(caption.clone(), render_table(caption, columns, rows)))
}

/// Renders a table that initially displays `SHORT_TABLE_ROW_COUNT` rows.
pub fn render_short_table(caption: AttrValue, columns: Vec<Column>, rows: Vec<Vec<AttrValue>>) -> Html {
    html! { <Table {caption} {columns} {rows} initial_count={SHORT_TABLE_ROW_COUNT} /> }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    caption: AttrValue,
    columns: Vec<Column>,
    rows: Vec<Vec<AttrValue>>,
    initial_count: usize,
}

#[component]
fn Table(TableProps { caption, columns, rows, initial_count }: &TableProps) -> Html {
    let (visible_count, show_more_button) = super::use_rows(rows.len(), *initial_count, ROWS_PER_PAGE);
    let render_header = |column: &Column| {
        let (Column::Text(label) | Column::Number(label)) = column;
        html! { <th scope="col" class={column.get_class()}>{ label.clone() }</th> }
    };
    let render_cell =
        |(text, column): (&AttrValue, &Column)| html! { <td class={column.get_class()}>{ text.clone() }</td> };
    html! {
        <div class="stack">
            { super::render_scroll_area(caption.clone(), html! {
                <table>
                    <thead><tr>{ for columns.iter().map(render_header) }</tr></thead>
                    <tbody>
                        for row in rows.iter().take(visible_count) {
                            <tr>{ for row.iter().zip(columns).map(render_cell) }</tr>
                        }
                    </tbody>
                </table>
            }) }
            { show_more_button }
        </div>
    }
}
