//! Displays the values of a chart on a tap or an arrow key, since a phone and a keyboard cannot hover.

use crate::platform::prelude::*;

/// A position in a chart's SVG, as fractions of its width and height, and the values there.
#[derive(Clone, PartialEq)]
pub struct ReadoutPoint {
    pub x: f64,
    pub y: f64,
    pub text: AttrValue,
}

#[derive(PartialEq, Properties)]
pub struct ReadoutProps {
    /// The chart's accessible name.
    pub label: AttrValue,
    /// In the order of the arrow keys.
    pub points: Rc<[ReadoutPoint]>,
    /// Renders the SVG, given the selected point.
    pub render_chart: Callback<Option<ReadoutPoint>, Html>,
}

#[component]
pub fn Readout(ReadoutProps { label, points, render_chart }: &ReadoutProps) -> Html {
    let lang = use_host().lang;
    let container = use_node_ref();
    let selected_index = use_state_eq(|| None::<usize>);
    let onclick = {
        let (container, points, setter) = (container.clone(), points.clone(), selected_index.setter());
        move |event: MouseEvent| {
            let svg = container.cast::<web_sys::Element>().and_then(|element| element.query_selector("svg").ok()?);
            let Some(bounds) = svg.map(|svg| svg.get_bounding_client_rect()) else { return };
            let x = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
            let y = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
            let compute_distance = |index: &usize| (points[*index].x - x).powi(2) + (points[*index].y - y).powi(2);
            setter.set(
                (0..points.len()).min_by(|left, right| compute_distance(left).total_cmp(&compute_distance(right))),
            );
        }
    };
    let last_index = points.len().saturating_sub(1);
    let selection = selected_index.clone();
    let onkeydown = move |event: KeyboardEvent| {
        selection.set(match event.key().as_str() {
            "ArrowLeft" => Some(selection.map_or(last_index, |index| index.saturating_sub(1).min(last_index))),
            "ArrowRight" => Some(selection.map_or(0, |index| (index + 1).min(last_index))),
            "Home" => Some(0),
            "End" => Some(last_index),
            "Escape" => None,
            _ => return,
        });
        event.prevent_default();
    };
    let setter = selected_index.setter();
    let point = selected_index.and_then(|index| points.get(index));
    html! {
        <div class="chart-readout" ref={container} tabindex="0" role="application" data-repeatable=""
            aria-label={t!(lang, "common-chart-arrow-keys", what = label)} {onclick} {onkeydown} onfocusout={move |_| setter.set(None)}>
            { render_chart.emit(point.cloned()) }
            <p aria-live="polite">
                if let Some(point) = point {
                    <span>{ point.text.clone() }</span>
                }
            </p>
        </div>
    }
}
