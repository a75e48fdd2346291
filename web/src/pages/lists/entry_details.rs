//! The table of per-entry metadata: clues, topics and geographic data.

use bukva_core::app::words::{DictionaryEntry, ListSummary};

use crate::ui::prelude::*;

/// A column header and the function that formats an entry's cell.
type Field = (ui::Column, fn(Lang, &DictionaryEntry) -> Option<AttrValue>);

/// Renders a table of the non-empty metadata columns; nothing for a list without metadata.
pub fn render_entry_details(lang: Lang, summary: &ListSummary) -> Html {
    let entries = &summary.first_details;
    if entries.is_empty() {
        return Html::default();
    }
    let mut fields = Vec::from(build_fields(lang));
    fields.retain(|(_, format_cell)| entries.iter().any(|entry| format_cell(lang, entry).is_some()));
    let build_row =
        |entry| fields.iter().map(|(_, format_cell)| format_cell(lang, entry).unwrap_or_default()).collect();
    let rows = entries.iter().map(build_row).collect();
    let columns = fields.iter().map(|(column, _)| column.clone()).collect();
    html! {
        <div class="stack entry-details">
            if summary.clue_count + summary.topic_count > 0 {
                <p>
                    if summary.clue_count > 0 {
                        { t!(lang, "lists-entries-with-a-clue", n = summary.clue_count, all = summary.health.size) }{ " " }
                    }
                    if summary.topic_count > 0 {
                        { t!(lang, "lists-n-topics", n = summary.topic_count) }
                    }
                </p>
            }
            { ui::render_short_table(t!(lang, "lists-what-goes-with-the-words"), columns, rows) }
        </div>
    }
}

fn build_fields(lang: Lang) -> [Field; 6] {
    use ui::Column::{Number, Text};
    [
        (Text(t!(lang, "lists-entry")), |_, entry| Some(entry.word.clone().into())),
        (Text(t!(lang, "lists-clue")), |_, entry| entry.clue.clone().map(Into::into)),
        (Text(t!(lang, "lists-topic")), |_, entry| entry.topic.clone().map(Into::into)),
        (Text(t!(lang, "lists-country")), |lang, entry| entry.country.as_ref().map(|code| lang.get_country_name(code))),
        (Number(t!(lang, "lists-population")), |lang, entry| entry.population.map(|n| lang.format_count(n as usize))),
        (Number(t!(lang, "lists-position")), |_, entry| {
            entry.position.map(|(latitude, longitude)| format!("{latitude:.1}°, {longitude:.1}°").into())
        }),
    ]
}
