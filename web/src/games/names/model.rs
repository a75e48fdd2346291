//! The settings of the model: `kind`, `order`, `first` and `temperature`.

use bukva_core::app::names::{MAX_ORDER, get_default_order, get_default_temperature};
use bukva_core::names::{ModelKind, Training};

use crate::ui::game::Attribute;
use crate::ui::prelude::*;

const KINDS: [(&str, Text); 3] = [("pieces", text!("names-pieces")), LETTER_KINDS[0], LETTER_KINDS[1]];
pub const LETTER_KINDS: [(&str, Text); 2] =
    [("smoothed", text!("names-smoothed")), ("classic", text!("names-classic"))];

const FIRST_CHOICES: [usize; 4] = [100, 300, 500, 1000];

pub const KIND_ATTRIBUTE: Attribute =
    Attribute::new_choice("kind", text!("names-model"), |lang| ui::translate_choices(lang, &KINDS));
pub const ORDER_ATTRIBUTE: Attribute =
    Attribute::new_choice("order", text!("names-order-letters-remembered"), build_order_choices);

fn build_order_choices(lang: Lang) -> Vec<ui::Choice> {
    ui::build_number_choices(lang, &mut (1..=MAX_ORDER as usize))
}

/// An `order` without a `kind` selects the smoothed model.
pub fn parse_training_options(view: &View) -> Training {
    let default_kind = if view.get_or("order", "").is_empty() { "pieces" } else { "smoothed" };
    match &*view.get_or("kind", default_kind) {
        "smoothed" | "classic" => parse_letter_training_options(view),
        _ => Training::default(),
    }
}

/// For a view that shows letters, in which the smoothed model replaces the piece model.
pub fn parse_letter_training_options(view: &View) -> Training {
    let kind = if view.get_or("kind", "") == "classic" { ModelKind::Classic } else { ModelKind::Smoothed };
    Training::new(kind, view.get_number("order", 1..=MAX_ORDER, get_default_order(kind)))
}

/// Parses the number of best-known entries to learn from. 0 gives `None`, which means all.
pub fn parse_first(view: &View) -> Option<usize> {
    view.parse_setting("first").filter(|&count| count > 0)
}

pub fn render_first_select(lang: Lang, view: &View) -> Html {
    let first = parse_first(view);
    let counts = FIRST_CHOICES.into_iter().chain(first.filter(|count| !FIRST_CHOICES.contains(count)));
    // All entries are 0 rather than unset, which in a world would fall back to a widget's attribute.
    let mut choices = vec![("0".into(), t!(lang, "names-all-entries"))];
    choices.extend(counts.map(|count| (count.to_string().into(), t!(lang, "names-best-known-entries", n = count))));
    let value = first.unwrap_or(0).to_string();
    ui::render_select(t!(lang, "names-source-size"), &value, &choices, view.create_setter("first"))
}

pub fn parse_temperature(view: &View) -> Option<f64> {
    view.parse_setting::<f64>("temperature").filter(|number| number.is_finite())
}

pub fn render_kind_and_order_controls(lang: Lang, view: &View) -> Html {
    render_training_controls(lang, view, parse_training_options(view), &KINDS)
}

pub fn render_letter_model_controls(lang: Lang, view: &View) -> Html {
    render_training_controls(lang, view, parse_letter_training_options(view), &LETTER_KINDS)
}

fn render_training_controls(lang: Lang, view: &View, training: Training, kinds: &[(&'static str, Text)]) -> Html {
    let kind = match training.kind {
        ModelKind::Smoothed => "smoothed",
        ModelKind::Classic => "classic",
        _ => "pieces",
    };
    html! {
        <>
            { ui::render_segmented_control(lang.translate(&KIND_ATTRIBUTE.label), kind, &ui::translate_choices(lang, kinds), view.create_setter("kind")) }
            if let Some(order) = training.order {
                { ui::render_segmented_control(lang.translate(&ORDER_ATTRIBUTE.label), &order.to_string(), &build_order_choices(lang), view.create_setter("order")) }
            }
        </>
    }
}

pub fn render_temperature_slider(lang: Lang, view: &View) -> Html {
    let temperature = parse_temperature(view).unwrap_or(get_default_temperature(parse_training_options(view)));
    let on_input = view
        .create_setter("temperature")
        .reform(|tenths: u32| Lang::DEFAULT.format_decimal(f64::from(tenths) / 10.0, 1));
    let label = t!(lang, "names-familiar-to-wild");
    ui::render_slider(label, (temperature * 10.0).round() as u32, 3..=20, lang.format_decimal(temperature, 1), on_input)
}
