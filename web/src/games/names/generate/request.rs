//! Builds a generation request from the settings, and renders their controls.

use bukva_core::names::{NameFeature, Request};

use crate::games::names::{FEATURE_ATTRIBUTE, MULTI_WORD_ATTRIBUTE, model};
use crate::ui::prelude::*;

pub const MAX_NAME_COUNT: u32 = 200;
const DEFAULT_NAME_COUNT: u32 = 12;

const CONSTRAINT_SETTINGS: [&str; 9] =
    ["starts-with", "ends-with", "contains", "excludes", "min-length", "max-length", "pattern", "regex", "multi-word"];
const GENERATION_SETTINGS: [&str; 9] =
    ["feature", "first", "kind", "order", "temperature", "filters", "count", "like", "seed"];
const FEATURES: [(&str, NameFeature); 6] = [
    ("town", NameFeature::Town),
    ("river", NameFeature::River),
    ("lake", NameFeature::Lake),
    ("mountains", NameFeature::Mountains),
    ("sea", NameFeature::Sea),
    ("realm", NameFeature::Realm),
];

/// Returns the name of every setting that affects a batch, except `source`.
pub fn list_setting_names() -> Vec<&'static str> {
    [&CONSTRAINT_SETTINGS[..], &GENERATION_SETTINGS].concat()
}

pub fn build_request(view: &View, seed: u32) -> Request {
    let get_text = |name| view.get_or(name, "").to_string();
    let parse_substrings = |name| get_text(name).split(',').map(|substring| substring.trim().to_owned()).collect();
    let mut request = Request::new(view.get_number("count", 1..=MAX_NAME_COUNT, DEFAULT_NAME_COUNT), seed);
    request.starts_with = get_text("starts-with");
    request.ends_with = get_text("ends-with");
    request.contains = parse_substrings("contains");
    request.excludes = parse_substrings("excludes");
    request.min_length = view.parse_setting("min-length");
    request.max_length = view.parse_setting("max-length");
    request.pattern = get_text("pattern");
    request.multi_word = parse_multi_word(view);
    request.feature = parse_feature(view).1;
    request.like = get_text("like");
    request.temperature = model::parse_temperature(view);
    request.filters = view.get_flag("filters", true);
    request
}

fn parse_multi_word(view: &View) -> Option<bool> {
    view.get("multi-word").map(|_| view.get_flag("multi-word", true))
}

/// Returns the `feature` setting and its value. An unknown one means a town.
fn parse_feature(view: &View) -> (&'static str, NameFeature) {
    let setting = view.get_or("feature", "");
    FEATURES.into_iter().find(|feature| feature.0.eq_ignore_ascii_case(setting.trim())).unwrap_or(FEATURES[0])
}

pub fn render_feature_select(lang: Lang, view: &View) -> Html {
    FEATURE_ATTRIBUTE.render_field(lang, view, parse_feature(view).0)
}

fn render_multi_word_select(lang: Lang, view: &View) -> Html {
    let mut choices = vec![(AttrValue::default(), t!(lang, "names-generate-as-usual"))];
    choices.extend(MULTI_WORD_ATTRIBUTE.choices.into_iter().flat_map(|build_choices| build_choices(lang)));
    let value = parse_multi_word(view).map(|is_multi_word| is_multi_word.to_string()).unwrap_or_default();
    ui::render_select(lang.translate(&MULTI_WORD_ATTRIBUTE.label), &value, &choices, view.create_setter("multi-word"))
}

fn count_active_constraints(view: &View) -> usize {
    CONSTRAINT_SETTINGS.iter().filter(|name| !view.get_or(name, "").is_empty()).count()
}

pub fn format_summary(lang: Lang, view: &View) -> AttrValue {
    match count_active_constraints(view) {
        0 => t!(lang, "names-generate-shape-the-names"),
        constraint_count => t!(lang, "names-generate-shape-the-names-constraints", n = constraint_count),
    }
}

pub fn render_controls(lang: Lang, view: &View, is_cyrillic: bool) -> Html {
    let render_field = |name, label, examples: [&'static str; 2]| {
        ui::render_text_field(
            label,
            view.get_or(name, ""),
            examples[usize::from(is_cyrillic)].into(),
            view.create_setter(name),
        )
    };
    let mut length_choices = ui::build_number_choices(lang, &mut (3..=24));
    length_choices.insert(0, (AttrValue::default(), t!(lang, "names-generate-as-usual")));
    let render_length_select =
        |name, label| ui::render_select(label, &view.get_or(name, ""), &length_choices, view.create_setter(name));
    let on_clear = view.on_change.reform(|()| CONSTRAINT_SETTINGS.iter().map(|&name| (name, None)).collect());
    let count = view.get_number("count", 1..=MAX_NAME_COUNT, DEFAULT_NAME_COUNT);
    let filters_label = t!(lang, "names-generate-filter-out-copies-junk");
    let advanced_controls = ui::concat_nodes([
        render_field("regex", t!(lang, "names-generate-regular-expression"), ["(au|ow)$", "(ау|ов)$"]),
        model::render_kind_and_order_controls(lang, view),
        ui::render_checkbox(filters_label, view.get_flag("filters", true), view.create_setter("filters")),
    ]);
    html! {
        <div class="name-fields">
            <div class="name-pairs">
                { render_field("starts-with", t!(lang, "names-starts-with"), ["Ro, Ba", "Ро, Ба"]) }
                { render_field("ends-with", t!(lang, "names-ends-with"), ["burg, au", "бург, ау"]) }
                { render_field("contains", t!(lang, "names-generate-contains"), ["en", "ен"]) }
                { render_field("excludes", t!(lang, "names-generate-excludes"), ["z, ch", "ц, ай"]) }
                { render_length_select("min-length", t!(lang, "names-generate-shortest")) }
                { render_length_select("max-length", t!(lang, "names-generate-longest")) }
                { render_multi_word_select(lang, view) }
                { render_field("pattern", t!(lang, "common-pattern"), ["B@#*n", "Б@#*н"]) }
                { ui::render_aside(t!(lang, "names-generate-in-a-pattern")) }
                if count_active_constraints(view) > 0 {
                    { ui::render_button(t!(lang, "names-generate-clear-the-constraints"), on_clear) }
                }
            </div>
            <div class="controls">
                { model::render_first_select(lang, view) }
                { model::render_temperature_slider(lang, view) }
                { ui::render_number_field(t!(lang, "names-generate-how-many"), count, 1..=MAX_NAME_COUNT, view.create_setter("count")) }
            </div>
            { ui::render_collapsible(t!(lang, "names-generate-more-settings"), ui::render_controls(advanced_controls)) }
        </div>
    }
}

/// Renders a banner with the `like` setting's name and a button that clears it.
pub fn render_similarity_banner(lang: Lang, view: &View) -> Html {
    let Some(name) = view.get("like") else { return Html::default() };
    html! {
        <div class="banner">
            <p>{ t!(lang, "names-generate-names-like", name = name) }</p>
            { ui::render_button(t!(lang, "names-generate-any-names"), view.create_setter("like").reform(|()| "")) }
        </div>
    }
}
