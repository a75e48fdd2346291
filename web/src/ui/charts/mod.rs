//! SVG charts. Horizontal coordinates are percentages and vertical ones are pixels, so that a chart fills any width
//! without measuring or scaling its text.

mod axis;
mod bars;
mod figure;
mod heat_map;
mod lines;
mod readout;

pub use axis::Unit;
pub use bars::{Bar, render_bar_chart, render_column_chart, render_ranked_column_chart};
pub use figure::{DataTable, render_figure};
pub use heat_map::HeatMap;
pub use lines::{Line, render_line_chart};
pub use readout::{Readout, ReadoutPoint};

use crate::platform::prelude::*;

/// A chart's titles, unit and series names. Screen readers use the chart's table, if it has one.
#[derive(Clone)]
pub struct Labels {
    /// The title of the values, displayed above the chart.
    value_title: AttrValue,
    /// The title of the horizontal axis; may be empty.
    x_title: AttrValue,
    unit: Unit,
    /// The names of the series, where there are several.
    series: Vec<AttrValue>,
}

impl Labels {
    pub fn new(value_title: AttrValue, unit: Unit) -> Self {
        Self { value_title, x_title: AttrValue::default(), unit, series: Vec::new() }
    }

    pub fn with_x_title(self, across: AttrValue) -> Self {
        Self { x_title: across, ..self }
    }

    pub fn with_series(self, series: Vec<AttrValue>) -> Self {
        Self { series, ..self }
    }

    /// Describes `values`, one per series, at the horizontal position `x`.
    fn build_readout_point(&self, lang: Lang, x: f64, x_label: &str, values: &[f64]) -> ReadoutPoint {
        let format_value = |(series_index, &value): (usize, &f64)| {
            let name = self.series.get(series_index).map(|name| format!("{name} ")).unwrap_or_default();
            name + &self.unit.format_value(lang, value)
        };
        let values: Vec<String> = values.iter().enumerate().map(format_value).collect();
        ReadoutPoint { x, y: 0.0, text: format!("{x_label}: {}", values.join(" · ")).into() }
    }

    /// Builds the CSV header row: the x-axis title, then one header per series.
    fn build_headers(&self) -> Vec<String> {
        let format_series_header = |name: &AttrValue| self.unit.format_header(&format!("{}: {name}", self.value_title));
        let mut headers = vec![self.x_title.to_string()];
        headers.extend(self.series.iter().map(format_series_header));
        headers.extend(self.series.is_empty().then(|| self.unit.format_header(&self.value_title)));
        headers
    }

    /// Renders `chart` with its caption and legend. Each of `rows` is a label followed by one value per series.
    fn render_figure(&self, rows: impl Iterator<Item = Vec<String>>, chart: Html) -> Html {
        let content = html! {
            <>
                <figcaption>
                    <span>{ self.value_title.clone() }</span>
                    for (series_index, name) in self.series.iter().enumerate() {
                        <span class={classes!("legend", get_series_class(series_index))}><span class="swatch" />{ name.clone() }</span>
                    }
                </figcaption>
                { chart }
                if !self.x_title.is_empty() {
                    <p class="chart-across">{ self.x_title.clone() }</p>
                }
            </>
        };
        render_figure("", std::iter::once(self.build_headers()).chain(rows).collect(), content)
    }
}

fn get_series_class(series_index: usize) -> &'static str {
    ["series-0", "series-1", "series-2", "series-3", "series-4"][series_index % 5]
}

/// Formats `fraction` of the width as an SVG percentage length.
fn format_percent_length(fraction: f64) -> String {
    format!("{}%", Lang::DEFAULT.format_decimal(fraction.clamp(0.0, 1.0) * 100.0, 2))
}

fn format_pixels(length: f64) -> String {
    (length.round() as i32).to_string()
}
