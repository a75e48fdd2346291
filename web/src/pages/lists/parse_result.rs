//! The result of parsing a list: its words and skipped lines.

use bukva_core::Explain;
use bukva_protocol::requests::lists::PreviewReply;

use super::health::{render_health_report, render_word_sample};
use crate::ui::prelude::*;

/// Formats a summary such as “Found 5 entries. Skipped 2 lines.”
pub fn format_outcome(lang: Lang, result: &PreviewReply) -> AttrValue {
    let mut sentences = vec![match result.summary.health.size {
        0 => t!(lang, "lists-no-words-were-found"),
        n => t!(lang, "lists-found-entries", n = n),
    }];
    if result.report.duplicates > 0 {
        sentences.push(t!(lang, "lists-merged-repeats", n = result.report.duplicates));
    }
    if result.skipped_count > 0 {
        sentences.push(t!(lang, "lists-skipped-lines", n = result.skipped_count));
    }
    sentences.iter().map(AttrValue::as_str).collect::<Vec<_>>().join(" ").into()
}

pub fn render_parse_result(lang: Lang, result: &PreviewReply) -> Html {
    let summary = &result.summary;
    html! {
        <>
            { render_word_sample(lang, summary) }
            if result.skipped_count > 0 {
                { render_skipped_lines(lang, result) }
            }
            if summary.health.size > 0 {
                { render_health_report(lang, &summary.health) }
            }
        </>
    }
}

fn render_skipped_lines(lang: Lang, result: &PreviewReply) -> Html {
    let reported_lines = &result.report.skipped;
    let title = if reported_lines.len() < result.skipped_count {
        t!(lang, "lists-skipped-lines-the-first", n = reported_lines.len())
    } else {
        t!(lang, "lists-skipped-lines-title")
    };
    let columns = vec![
        ui::Column::Number(t!(lang, "lists-line")),
        ui::Column::Text(t!(lang, "common-text")),
        ui::Column::Text(t!(lang, "lists-why")),
    ];
    let rows = reported_lines.iter().map(|skipped_line| {
        vec![
            lang.format_count(skipped_line.line),
            skipped_line.text.clone().into(),
            skipped_line.reason.message(lang.to_core_language()).into(),
        ]
    });
    ui::render_collapsible_table(title, columns, rows.collect())
}
