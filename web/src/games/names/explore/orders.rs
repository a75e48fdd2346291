//! Orders 1 to 5, compared by samples, copies and held-out bits.

use bukva_core::app::names::CompareOrders;
use bukva_core::names::OrderComparison;
use bukva_protocol::RunCommand;

use crate::games::names::settings::create_reseed_callback;
use crate::games::names::sources::{format_source_title, use_sources};
use crate::games::names::{model, spaces};
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

#[component]
pub fn Orders(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let seed = ui::use_seed(view);
    let sources = use_sources(view);
    let id = &sources.parts[0].id;
    let notice = sources.render_notice();
    let task = use_query(notice.is_none().then(|| RunCommand::new(sources.resolve_source(id), CompareOrders { seed })));
    let blend_notice = t!(lang, "names-explore-orders-compared-one-list", name = format_source_title(&host, id));
    let content = html! {
        <>
            if sources.parts.len() > 1 {
                { ui::render_notice(blend_notice) }
            }
            { notice.unwrap_or_else(|| task.render_result(|rows| render_comparison(lang, view, rows))) }
        </>
    };
    ui::render_finding(t!(lang, "names-explore-how-many-letters-should"), content)
}

fn render_comparison(lang: Lang, view: &View, rows: &[OrderComparison]) -> Html {
    let (classic, smoothed) = rows.split_at(rows.len() / 2);
    let best_classic_index = find_min_bits_index(classic);
    let best_smoothed_index = find_min_bits_index(smoothed);
    let answer = t!(
        lang,
        "names-explore-classic-model-predicts-unseen",
        order = best_classic_index + 1,
        bits = lang.format_decimal(classic[best_classic_index].bits, 2),
        copies = lang.format_percent(classic[classic.len() - 1].copies, 0),
        smoothed_order = best_smoothed_index + 1,
        smoothed_bits = lang.format_decimal(smoothed[best_smoothed_index].bits, 2),
    );
    let kind_labels = model::LETTER_KINDS.map(|(_, title)| lang.translate(&title)).to_vec();
    let order_label = t!(lang, "names-explore-order");
    let bits_label = t!(lang, "names-explore-bits-a-letter");
    let copies_label = t!(lang, "names-explore-copies");
    let render_chart = |value_title: AttrValue, unit, get_value: fn(&OrderComparison) -> f64| {
        let build_bar = |index| {
            Bar::from_values(
                lang.format_count(index + 1),
                vec![get_value(&smoothed[index]), get_value(&classic[index])],
            )
        };
        let labels = Labels::new(value_title, unit).with_x_title(order_label.clone()).with_series(kind_labels.clone());
        charts::render_column_chart(lang, &labels, &(0..classic.len()).map(build_bar).collect::<Vec<_>>())
    };
    html! {
        <>
            { ui::render_answer(answer) }
            <div class="split">
                { render_chart(bits_label, Unit::Decimal(1), |row| row.bits) }
                { render_chart(copies_label, Unit::Percent(0), |row| row.copies) }
            </div>
            { render_results_table(lang, &kind_labels[1], classic) }
            { render_results_table(lang, &kind_labels[0], smoothed) }
            { ui::render_table_section(html! { <div>{ ui::render_button(t!(lang, "names-explore-other-samples"), create_reseed_callback(view)) }</div> }) }
            { ui::render_aside(t!(lang, "names-explore-bits-measure-model-surprise")) }
        </>
    }
}

/// Returns the index of the row with the minimum `bits`, or the lowest such index on a tie.
fn find_min_bits_index(rows: &[OrderComparison]) -> usize {
    (0..rows.len()).min_by(|&left, &right| rows[left].bits.total_cmp(&rows[right].bits)).unwrap_or(0)
}

/// Renders the results table for one model kind.
fn render_results_table(lang: Lang, kind: &AttrValue, rows: &[OrderComparison]) -> Html {
    let columns = vec![
        Column::Text(t!(lang, "names-explore-order")),
        Column::Number(t!(lang, "names-explore-bits-a-letter")),
        Column::Number(t!(lang, "names-explore-copies")),
        Column::Text(t!(lang, "names-explore-raw-samples")),
    ];
    let build_row = |(index, row): (usize, &OrderComparison)| {
        let samples = spaces::join_names(&row.samples).into();
        vec![
            lang.format_count(index + 1),
            lang.format_decimal(row.bits, 2),
            lang.format_percent(row.copies, 0),
            samples,
        ]
    };
    ui::render_table_section(html! {
        <div class="stack name-samples">
            <h3>{ kind.clone() }</h3>
            { ui::render_table(kind.clone(), columns, rows.iter().enumerate().map(build_row).collect()) }
        </div>
    })
}
