use super::axis::{Axis, PLOT_HEIGHT, render_x_tick};
use super::{Labels, Unit, format_percent_length, format_pixels, get_series_class};
use crate::platform::prelude::*;

/// The points of one series, from left to right.
pub type Line = Vec<(f64, f64)>;

const MAX_POINTS_WITH_MARKERS: usize = 30;
/// The side of the square `viewBox` of the polylines, which is stretched to fill the plot.
const CANVAS_SIZE: f64 = 10_000.0;

/// Renders a line chart whose x values are in `x_unit`. All `lines` must have the same x values.
pub fn render_line_chart(lang: Lang, labels: &Labels, x_unit: Unit, lines: &[Line]) -> Html {
    let x_axis = Axis::from_values(&mut lines.iter().flatten().map(|point| point.0), x_unit);
    let y_axis = Axis::from_values(&mut lines.iter().flatten().map(|point| point.1), labels.unit);
    let normalize_point = |&(x, y): &(f64, f64)| (x_axis.normalize_value(x), 1.0 - y_axis.normalize_value(y));
    let render_series = |(series, line): (usize, &Line)| {
        let format_vertex =
            |(x, y): (f64, f64)| format!("{},{} ", format_pixels(x * CANVAS_SIZE), format_pixels(y * CANVAS_SIZE));
        let render_marker = |point: &(f64, f64)| {
            let (x, y) = normalize_point(point);
            html! {
                <circle cx={format_percent_length(x)} cy={format_pixels(y * PLOT_HEIGHT)} r="3">
                    <title>{ format!("{}: {}", x_unit.format_value(lang, point.0), labels.unit.format_value(lang, point.1)) }</title>
                </circle>
            }
        };
        html! {
            <g class={get_series_class(series)}>
                <svg viewBox="0 0 10000 10000" preserveAspectRatio="none">
                    <polyline points={line.iter().map(normalize_point).map(format_vertex).collect::<String>()} />
                </svg>
                { for line.iter().filter(|_| line.len() <= MAX_POINTS_WITH_MARKERS).map(render_marker) }
            </g>
        }
    };
    let ticks = x_axis.iter_ticks(lang).map(|(position, label)| render_x_tick(position, label, Classes::new()));
    let build_point = |(index, &(x, _)): (usize, &(f64, f64))| {
        let values: Vec<f64> = lines.iter().map(|line| line[index].1).collect();
        labels.build_readout_point(lang, x_axis.normalize_value(x), &x_unit.format_value(lang, x), &values)
    };
    let marks = ticks.chain(lines.iter().enumerate().map(render_series)).collect();
    let points = lines.iter().take(1).flatten().enumerate().map(build_point).collect();
    let plot = y_axis.render_plot(lang, labels, marks, points, false);
    let build_csv_row = |(index, point): (usize, &(f64, f64))| {
        let values = lines.iter().map(|line| labels.unit.format_cell(line[index].1));
        std::iter::once(x_unit.format_cell(point.0)).chain(values).collect()
    };
    labels.render_figure(lines.iter().take(1).flatten().enumerate().map(build_csv_row), plot)
}
