use super::axis::{Axis, PLOT_HEIGHT, render_x_tick};
use super::{Labels, Unit, format_percent_length, format_pixels, get_series_class};
use crate::platform::prelude::*;
use crate::ui::render_limited_rows;

/// A labelled value, or one value for each series.
#[derive(Clone)]
pub struct Bar {
    pub label: AttrValue,
    pub values: Vec<f64>,
    /// Whether the bar has the accent colour, in a single-series chart.
    pub is_highlighted: bool,
}

impl Bar {
    pub fn new(label: impl Into<AttrValue>, value: f64, is_highlighted: bool) -> Self {
        Self { label: label.into(), values: vec![value], is_highlighted }
    }

    pub fn from_values(label: impl Into<AttrValue>, values: Vec<f64>) -> Self {
        Self { label: label.into(), values, is_highlighted: false }
    }

    fn to_csv_row(&self, unit: Unit) -> Vec<String> {
        std::iter::once(self.label.to_string())
            .chain(self.values.iter().map(|&value| unit.format_cell(value)))
            .collect()
    }

    fn get_class(&self, series_index: usize) -> &'static str {
        if self.values.len() > 1 || self.is_highlighted { get_series_class(series_index) } else { "series-plain" }
    }
}

fn build_zero_based_axis(labels: &Labels, bars: &[Bar]) -> Axis {
    Axis::from_values(&mut bars.iter().flat_map(|bar| bar.values.iter().copied()).chain([0.0]), labels.unit)
}

/// Renders vertical bars, for short labels such as letters and numbers. With more than 35 bars the chart scrolls.
pub fn render_column_chart(lang: Lang, labels: &Labels, bars: &[Bar]) -> Html {
    const MAX_BARS_WITHOUT_SCROLLING: usize = 35;
    let axis = build_zero_based_axis(labels, bars);
    let slot_width = 1.0 / bars.len().max(1) as f64;
    let max_label_length = bars.iter().map(|bar| bar.label.chars().count()).max().unwrap_or(1);
    let is_dense = bars.len() * max_label_length > 22;
    let render_column = |(index, bar): (usize, &Bar)| {
        let width = 0.76 * slot_width / bar.values.len() as f64;
        let render_bar = |(series_index, &value): (usize, &f64)| {
            let x = format_percent_length((index as f64 + 0.12) * slot_width + series_index as f64 * width);
            let height = (axis.normalize_value(value) * PLOT_HEIGHT).round().max(if value > 0.0 { 1.0 } else { 0.0 });
            html! {
                <rect class={bar.get_class(series_index)} {x} y={format_pixels(PLOT_HEIGHT - height)} width={format_percent_length(width)} height={format_pixels(height)}>
                    <title>{ format!("{}: {}", bar.label, labels.unit.format_value(lang, value)) }</title>
                </rect>
            }
        };
        let class = classes!(is_dense.then_some("dense"), bar.is_highlighted.then_some("marked"));
        html! {
            <g>
                { for bar.values.iter().enumerate().map(render_bar) }
                { render_x_tick((index as f64 + 0.5) * slot_width, bar.label.clone(), class) }
            </g>
        }
    };
    let build_point = |(index, bar): (usize, &Bar)| {
        labels.build_readout_point(lang, (index as f64 + 0.5) * slot_width, &bar.label, &bar.values)
    };
    let marks = bars.iter().enumerate().map(render_column).collect();
    let points = bars.iter().enumerate().map(build_point).collect();
    let chart = axis.render_plot(lang, labels, marks, points, bars.len() > MAX_BARS_WITHOUT_SCROLLING);
    labels.render_figure(bars.iter().map(|bar| bar.to_csv_row(labels.unit)), chart)
}

/// [`render_column_chart`] for `bars` in rank order, truncated to the widget's `rows` limit.
pub fn render_ranked_column_chart(lang: Lang, labels: Labels, bars: Vec<Bar>) -> Html {
    render_limited_rows(bars, move |bars| render_column_chart(lang, &labels, bars))
}

/// Renders horizontal bars with value labels, for long labels such as words.
pub fn render_bar_chart(lang: Lang, labels: &Labels, bars: &[Bar]) -> Html {
    let labels = labels.clone();
    render_limited_rows(bars.to_vec(), move |bars| render_bar_rows(lang, &labels, bars))
}

fn render_bar_rows(lang: Lang, labels: &Labels, bars: &[Bar]) -> Html {
    let max_value =
        bars.iter().flat_map(|bar| &bar.values).fold(f64::MIN_POSITIVE, |maximum, &value| maximum.max(value));
    let render_row = |bar: &Bar| {
        let render_bar = |(series_index, &value): (usize, &f64)| {
            html! {
                <dd>
                    <svg height="14" aria-hidden="true">
                        <rect class={bar.get_class(series_index)} width={format_percent_length(value / max_value)} height="14" rx="1" />
                    </svg>
                    <span>{ labels.unit.format_value(lang, value) }</span>
                </dd>
            }
        };
        html! { <div><dt>{ bar.label.clone() }</dt>{ for bar.values.iter().enumerate().map(render_bar) }</div> }
    };
    let chart = html! { <dl class="bar-rows">{ for bars.iter().map(render_row) }</dl> };
    labels.render_figure(bars.iter().map(|bar| bar.to_csv_row(labels.unit)), chart)
}
