//! The copy and download buttons for a list of names.

use std::collections::BTreeMap;

use crate::platform::export;
use crate::ui::prelude::*;

/// Renders a copy button and text, CSV and JSON downloads. Each of `rows` is a name and its value for `column`.
pub fn render_export_buttons(lang: Lang, file_stem: &str, column: &'static str, rows: Vec<[String; 2]>) -> Html {
    let lines = AttrValue::from(rows.iter().map(|[name, _]| name.as_str()).collect::<Vec<_>>().join("\n"));
    let text = format!("{lines}\n");
    let get_text = Callback::from(move |()| text.clone());
    let csv_rows = rows.clone();
    let get_csv = Callback::from(move |()| write_names_csv(column, &csv_rows));
    let get_json = Callback::from(move |()| write_names_json(column, &rows));
    html! {
        <>
            { ui::render_copy_button(t!(lang, "names-copy-all"), lines) }
            { ui::render_download_button(t!(lang, "common-text"), format!("{file_stem}.txt"), get_text) }
            { ui::render_download_button("CSV".into(), format!("{file_stem}.csv"), get_csv) }
            { ui::render_download_button("JSON".into(), format!("{file_stem}.json"), get_json) }
        </>
    }
}

fn write_names_csv(column: &str, rows: &[[String; 2]]) -> String {
    let mut table = vec![vec!["name".into(), column.into()]];
    table.extend(rows.iter().map(|row| row.to_vec()));
    export::write_csv(&table)
}

fn write_names_json(column: &str, rows: &[[String; 2]]) -> String {
    let objects: Vec<_> = rows.iter().map(|[name, value]| BTreeMap::from([("name", name), (column, value)])).collect();
    serde_json::to_string_pretty(&objects).expect("maps of strings are valid JSON") + "\n"
}
