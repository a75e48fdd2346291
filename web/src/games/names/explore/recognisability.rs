//! Compares sources by their copies, junk and variety, and by how often a classifier attributes their generated names.

use bukva_core::app::names::{MAX_COMPARED_SOURCES, MeasureRecognisability};
use bukva_core::names::{Recognisability, Recognised};
use bukva_protocol::RunCommand;

use crate::games::names::blend::parse_blend;
use crate::games::names::sources::{self, use_sources};
use crate::games::names::{icons, model, spaces};
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

/// Resolves to one of the presets, by the reader's language.
const DEFAULT_SOURCES: &str = "de,ie,ru,br,cn";
const RUSSIAN_PRESET: &str = "de-ru,ie-ru,ru-ru,br-ru,cn-ru";
const LATIN_PRESET: &str = "de-latin,ie-latin,ru-latin,br-latin,cn-latin";

#[component]
pub fn Ranking(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let seed = ui::use_seed(view);
    let sources = use_sources(view);
    let ids: Vec<_> =
        parse_blend(lang, &view.get_or("sources", DEFAULT_SOURCES)).into_iter().map(|part| part.id).collect();
    let notice = ids.iter().find_map(|id| sources.render_source_notice(id));
    let compared_sources = ids.iter().map(|id| sources.resolve_source(id)).collect();
    let task = use_query(notice.is_none().then(|| {
        RunCommand::new(
            compared_sources,
            MeasureRecognisability { training: model::parse_training_options(view), seed },
        )
    }));
    // The previous result stays rendered while the next is computed, so retain its source ids for the titles.
    let displayed_ids = use_mut_ref(Vec::new);
    if task.get_fresh_value().is_some() {
        displayed_ids.replace(ids.clone());
    }
    let titles: Vec<_> = displayed_ids.borrow().iter().map(|id| sources::format_source_title(&host, id)).collect();

    let content = html! {
        <>
            { notice.unwrap_or_else(|| task.render_result(|report| render_ranking(lang, &titles, report))) }
            <ul class="name-chips">{ for ids.iter().map(|id| render_source_chip(&host, view, &ids, id)) }</ul>
            { render_controls(&host, view, &ids) }
            { ui::render_aside(t!(lang, "names-explore-half-each-list-teaches")) }
        </>
    };
    ui::render_finding(t!(lang, "names-explore-whose-names-easiest-recognise"), content)
}

/// Renders a source's chip. Its remove button is enabled only if `ids` has more than two entries.
fn render_source_chip(host: &Host, view: &View, ids: &[String], id: &str) -> Html {
    let lang = host.lang;
    let name = sources::format_source_title(host, id);
    let remaining_ids = ids.iter().filter(|other| *other != id).cloned().collect::<Vec<_>>().join(",");
    let on_remove = (ids.len() > 2).then(|| view.create_setter("sources").reform(move |()| remaining_ids.clone()));
    let label = t!(lang, "names-remove-name", name = name);
    html! { <li><span>{ name }</span>{ icons::render_icon_button(icons::CROSS, label, None, on_remove) }</li> }
}

fn render_controls(host: &Host, view: &View, ids: &[String]) -> Html {
    let lang = host.lang;
    let mut choices = sources::build_source_choices(host);
    choices.retain(|choice| ids.len() < MAX_COMPARED_SOURCES && !ids.iter().any(|id| choice.0 == id.as_str()));
    choices.insert(0, (AttrValue::default(), t!(lang, "names-explore-choose")));
    let joined_ids = ids.join(",");
    let presets = [
        (RUSSIAN_PRESET, text!("names-explore-five-in-russian")),
        (LATIN_PRESET, text!("names-explore-five-in-latin-script")),
    ];
    let preset_control = ui::render_segmented_control(
        t!(lang, "names-explore-compare"),
        &joined_ids,
        &ui::translate_choices(lang, &presets),
        view.create_setter("sources"),
    );
    let on_add = view.create_setter("sources").reform(move |id: AttrValue| format!("{joined_ids},{id}"));
    html! {
        <div class="controls">
            { preset_control }
            { ui::render_select(t!(lang, "names-explore-add-a-source"), "", &choices, on_add) }
            { model::render_kind_and_order_controls(lang, view) }
        </div>
    }
}

fn render_ranking(lang: Lang, titles: &[AttrValue], report: &Recognisability) -> Html {
    let Recognisability { sources, ranking, .. } = report;
    let get_title = |source: usize| titles.get(source).cloned().unwrap_or_default();
    let best_index = ranking[0];
    let worst_index = ranking[ranking.len() - 1];
    let answer = t!(
        lang,
        "names-explore-leads-invented-names-recognised",
        first = get_title(best_index),
        best = lang.format_percent(sources[best_index].invented, 0),
        last = get_title(worst_index),
        worst = lang.format_percent(sources[worst_index].invented, 0),
        invented = lang.format_percent(report.invented, 0),
        real = lang.format_percent(report.real, 0),
    );
    let build_bar =
        |&source: &usize| Bar::from_values(get_title(source), vec![sources[source].invented, sources[source].real]);
    let labels = Labels::new(t!(lang, "names-explore-names-recognised"), Unit::Percent(0))
        .with_series(vec![t!(lang, "names-explore-invented-series"), t!(lang, "names-explore-real-series")]);
    let caption = t!(lang, "names-explore-what-invented-names-taken");
    html! {
        <>
            { ui::render_answer(answer) }
            { render_quality_table(lang, report, get_title) }
            { charts::render_bar_chart(lang, &labels, &ranking.iter().map(build_bar).collect::<Vec<_>>()) }
            { ui::render_table_section(ui::concat_nodes([ui::render_heading(caption.clone()), ui::render_scroll_area(caption, render_confusion_matrix(lang, report, get_title))])) }
        </>
    }
}

fn render_quality_table(lang: Lang, report: &Recognisability, get_title: impl Fn(usize) -> AttrValue) -> Html {
    let columns = vec![
        Column::Text(t!(lang, "names-explore-made-from")),
        Column::Number(t!(lang, "names-explore-recognised")),
        Column::Number(t!(lang, "names-explore-copies")),
        Column::Number(t!(lang, "names-explore-junk")),
        Column::Number(t!(lang, "names-explore-variety")),
        Column::Text(t!(lang, "names-explore-examples")),
    ];
    let build_row = |&source: &usize| {
        let Recognised { invented, quality, .. } = &report.sources[source];
        let mut row = vec![get_title(source)];
        row.extend(
            [*invented, quality.copies, quality.junk, quality.variety].map(|value| lang.format_percent(value, 0)),
        );
        row.push(spaces::join_names(&quality.examples).into());
        row
    };
    let table = ui::render_table(
        t!(lang, "names-explore-side-by-side"),
        columns,
        report.ranking.iter().map(build_row).collect(),
    );
    let legend = ui::render_aside(t!(lang, "names-explore-quality-legend"));
    ui::render_table_section(html! { <div class="name-quality">{ table }{ legend }</div> })
}

/// Renders the confusion matrix: one row per source, with the fraction of its generated names attributed to each
/// source.
fn render_confusion_matrix(lang: Lang, report: &Recognisability, get_title: impl Fn(usize) -> AttrValue) -> Html {
    let Recognisability { sources, ranking, .. } = report;
    let render_row = |&source: &usize| {
        let render_cell = |&predicted_source: &usize| {
            let fraction = sources[source].taken_for[predicted_source];
            let class =
                if predicted_source == source { Some("right") } else { (fraction >= 0.02).then_some("confused") };
            let text = if fraction > 0.0 { lang.format_percent(fraction, 1) } else { "–".into() };
            html! { <td class={classes!("number", class)}>{ text }</td> }
        };
        html! { <tr><th scope="row">{ get_title(source) }</th>{ for ranking.iter().map(render_cell) }</tr> }
    };
    let render_header = |&source: &usize| html! { <th scope="col" class="number">{ get_title(source) }</th> };
    html! {
        <table class="confusion">
            <thead>
                <tr><th scope="col">{ t!(lang, "names-explore-made-from") }</th>{ for ranking.iter().map(render_header) }</tr>
            </thead>
            <tbody>{ ui::limit_rendered_rows(ranking.iter().map(render_row).collect()) }</tbody>
        </table>
    }
}
