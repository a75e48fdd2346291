//! The layout of Explore mode: each section has a question, a one-sentence answer, a chart and a table.

use std::ops::Range;

use super::game::Chart;
use super::view::View;
use crate::platform::prelude::*;

/// Renders one section under the heading `question`. Start `content` with [`render_answer`](super::render_answer).
pub fn render_finding(question: AttrValue, content: Html) -> Html {
    html! { <section class="finding stack">{ super::render_unless_bare(html! { <h2>{ question }</h2> }) }{ content }</section> }
}

/// Renders the shared `controls`, then the chart selected by the `chart` setting.
///
/// Rendering one chart at a time keeps the page fast on mobile and gives each chart its own link. A widget that has a
/// `chart` attribute, or is bare, renders only that chart.
pub fn render_explore(view: &View, charts: &'static [Chart], controls: Html) -> Html {
    render_grouped_explore(view, charts, &[], controls)
}

/// The charts that answer one question.
pub struct ChartGroup {
    pub question: Text,
    pub chart_indexes: Range<usize>,
}

/// As [`render_explore`], with the charts' buttons under the questions of `groups`. A narrow view shows only the buttons
/// of the selected chart's group.
pub fn render_grouped_explore(
    view: &View,
    charts: &'static [Chart],
    groups: &'static [ChartGroup],
    controls: Html,
) -> Html {
    html! { <Explore view={view.clone()} charts={Charts(charts, groups)} {controls} /> }
}

struct Charts(&'static [Chart], &'static [ChartGroup]);

impl PartialEq for Charts {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

#[derive(PartialEq, Properties)]
struct ExploreProps {
    view: View,
    charts: Charts,
    controls: Html,
}

#[component]
fn Explore(ExploreProps { view, charts: Charts(charts, groups), controls }: &ExploreProps) -> Html {
    let Host { lang, is_widget, .. } = use_host();
    let requested_slug = view.get("chart");
    let is_bare = super::use_presentation().is_bare;
    let is_standalone = *use_state(|| is_bare || (is_widget && requested_slug.is_some()));
    let selected_index = charts.iter().position(|chart| requested_slug.as_ref().is_none_or(|slug| slug == chart.slug));
    let content = match selected_index {
        Some(selected_index) => {
            html! { <div key={selected_index}>{ (charts[selected_index].render)(view.clone()) }</div> }
        }
        None => super::render_error(t!(
            lang,
            "common-there-is-no-chart",
            chart = requested_slug.unwrap_or_default(),
            known = charts.iter().map(|chart| chart.slug).collect::<Vec<_>>().join(", "),
        )),
    };
    if is_standalone {
        return content;
    }
    let render_chart_button = |(index, chart): (usize, &Chart)| {
        let slug = chart.slug;
        let aria_pressed = (Some(index) == selected_index).to_string();
        let onclick = view.create_setter("chart").reform(move |_| slug);
        html! { <button type="button" aria-pressed={aria_pressed} {onclick}>{ lang.translate(&chart.title) }</button> }
    };
    let render_group = |ChartGroup { question, chart_indexes }: &ChartGroup| {
        let is_current = selected_index.is_some_and(|index| chart_indexes.contains(&index));
        let first_slug = charts[chart_indexes.start].slug;
        let onclick = view.create_setter("chart").reform(move |_| first_slug);
        html! {
            <>
                <button type="button" class="question" aria-current={is_current.to_string()} {onclick}>{ lang.translate(question) }</button>
                <div class="pills">{ for chart_indexes.clone().map(|index| render_chart_button((index, &charts[index]))) }</div>
            </>
        }
    };
    html! {
        <div class="explore">
            { super::render_controls(controls.clone()) }
            <div class="pills topics" role="group" aria-label={t!(lang, "common-questions")}>
                if groups.is_empty() {
                    { for charts.iter().enumerate().map(render_chart_button) }
                } else {
                    { for groups.iter().map(render_group) }
                }
            </div>
            <div>{ content }</div>
        </div>
    }
}
