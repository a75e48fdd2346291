use super::{Labels, Readout, ReadoutPoint, format_pixels};
use crate::platform::prelude::*;

pub const PLOT_HEIGHT: f64 = 220.0;

/// The number format of chart values.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Count,
    /// Fractions from 0 to 1, formatted as percentages with this precision.
    Percent(usize),
    /// Numbers with this many decimal places.
    Decimal(usize),
}

impl Unit {
    pub fn format_value(self, lang: Lang, value: f64) -> AttrValue {
        match self {
            Self::Count => lang.format_decimal(value, 0),
            Self::Percent(precision) => lang.format_percent(value, precision),
            Self::Decimal(precision) => lang.format_decimal(value, precision),
        }
    }

    /// Formats `value` as a locale-independent number for CSV export.
    pub fn format_cell(self, value: f64) -> String {
        let value = if matches!(self, Self::Percent(_)) { value * 100.0 } else { value };
        ((value * 1e4).round() / 1e4).to_string()
    }

    /// Formats the header of a column of [`format_cell`](Self::format_cell) values.
    pub fn format_header(self, title: &str) -> String {
        if matches!(self, Self::Percent(_)) { format!("{title} (%)") } else { title.into() }
    }
}

/// A numeric range, extended to round tick values.
pub struct Axis {
    first_tick: f64,
    step: f64,
    step_count: usize,
    unit: Unit,
}

impl Axis {
    pub fn from_values(values: &mut dyn Iterator<Item = f64>, unit: Unit) -> Self {
        let finite_values = values.filter(|value| value.is_finite());
        let (min_value, max_value) = finite_values
            .fold((f64::MAX, f64::MIN), |(min_value, max_value), value| (min_value.min(value), max_value.max(value)));
        let (min_value, max_value) =
            if min_value < max_value { (min_value, max_value) } else { (0.0, max_value.max(1.0)) };
        let raw_step = ((max_value - min_value) / 6.0).max(if unit == Unit::Count { 1.0 } else { 1e-9 });
        let magnitude = 10_f64.powi(raw_step.log10().floor() as i32);
        let step = magnitude
            * [1.0, 2.0, 5.0].into_iter().find(|multiplier| multiplier * magnitude >= raw_step).unwrap_or(10.0);
        let first_tick = (min_value / step + 1e-9).floor() * step;
        Self { first_tick, step, step_count: (((max_value - first_tick) / step - 1e-9).ceil() as usize).max(1), unit }
    }

    /// Maps `value` to its position on the axis, from 0 to 1.
    pub fn normalize_value(&self, value: f64) -> f64 {
        ((value - self.first_tick) / (self.step * self.step_count as f64)).clamp(0.0, 1.0)
    }

    /// Iterates over each tick's normalised position and label, with the minimum precision that `step` needs.
    pub fn iter_ticks(&self, lang: Lang) -> impl Iterator<Item = (f64, AttrValue)> {
        let get_precision = |step: f64| (-step.log10() - 1e-6).ceil().max(0.0) as usize;
        let unit = match self.unit {
            Unit::Percent(_) => Unit::Percent(get_precision(self.step * 100.0)),
            _ => Unit::Decimal(get_precision(self.step)),
        };
        let get_tick_value = move |tick| self.first_tick + self.step * tick as f64;
        (0..=self.step_count).map(move |tick| {
            (self.normalize_value(get_tick_value(tick)), unit.format_value(lang, get_tick_value(tick)))
        })
    }

    /// Renders a plot of `marks` with `self` as the vertical axis.
    pub fn render_plot(
        &self,
        lang: Lang,
        labels: &Labels,
        marks: Html,
        points: Rc<[ReadoutPoint]>,
        is_scrollable: bool,
    ) -> Html {
        let render_grid_line = |(position, label): (f64, AttrValue)| {
            let y = format_pixels((1.0 - position) * PLOT_HEIGHT);
            html! {
                <g>
                    <line class="grid" x2="100%" y1={y.clone()} y2={y.clone()} />
                    <text class="tick-left" x="-6" {y}>{ label }</text>
                </g>
            }
        };
        let is_wide = self.iter_ticks(lang).any(|(_, label)| label.chars().count() > 4);
        let grid: Html = self.iter_ticks(lang).map(render_grid_line).collect();
        let title = labels.value_title.clone();
        let render_chart = Callback::from(move |selected_point: Option<ReadoutPoint>| {
            let cursor = selected_point.map(|point| super::format_percent_length(point.x));
            let plot = html! {
                <div class={classes!("plot", is_wide.then_some("wide-ticks"))}>
                    <svg height={format_pixels(PLOT_HEIGHT)} role="img" aria-label={title.clone()}>
                        { grid.clone() }
                        { marks.clone() }
                        if let Some(x) = cursor {
                            <line class="cursor" x1={x.clone()} x2={x} y2="100%" />
                        }
                    </svg>
                </div>
            };
            if is_scrollable {
                html! { <div class="scroller long-chart" tabindex="0" role="group" aria-label={title.clone()}>{ plot }</div> }
            } else {
                plot
            }
        });
        html! { <Readout label={labels.value_title.clone()} {points} {render_chart} /> }
    }
}

/// Renders a horizontal-axis label at `position`, from 0 to 1.
pub fn render_x_tick(position: f64, label: AttrValue, class: Classes) -> Html {
    let x = super::format_percent_length(position);
    let y = format_pixels(PLOT_HEIGHT + 17.0);
    html! { <text class={classes!("tick-below", class)} {x} {y}>{ label }</text> }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn get_tick_labels(values: &[f64], unit: Unit) -> Vec<AttrValue> {
        Axis::from_values(&mut values.iter().copied(), unit).iter_ticks(Lang::DEFAULT).map(|tick| tick.1).collect()
    }

    #[test]
    fn format_cell_is_locale_independent() {
        let cells = [
            Unit::Count.format_cell(18_163.0),
            Unit::Percent(0).format_cell(0.123_456_78),
            Unit::Decimal(1).format_cell(2.94),
        ];
        assert_eq!(cells, ["18163", "12.3457", "2.94"]);
    }

    #[test]
    fn ticks_are_round_and_span_value_range() {
        assert_eq!(get_tick_labels(&[0.0, 18_163.0], Unit::Count), ["0", "5,000", "10,000", "15,000", "20,000"]);
        assert_eq!(get_tick_labels(&[1.0, 12.0], Unit::Count), ["0", "2", "4", "6", "8", "10", "12"]);
        assert_eq!(get_tick_labels(&[0.0, 2.0], Unit::Count), ["0", "1", "2"]);
        assert_eq!(get_tick_labels(&[0.22, 0.6], Unit::Percent(1)), ["20%", "30%", "40%", "50%", "60%"]);
        assert_eq!(get_tick_labels(&[f64::NAN], Unit::Count), ["0", "1"]);
    }
}
