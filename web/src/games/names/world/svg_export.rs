//! Writes the elements of a standalone SVG map. Styles are presentation attributes, which all SVG editors support.

use crate::platform::export::escape_markup;

const WATER_COLOUR: &str = "#d9e5e6";
const GROUND_COLOUR: &str = "#faf3e1";

pub fn format_root_tag(width: f64, height: f64) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" \
         stroke-linejoin=\"round\" stroke-linecap=\"round\" font-family=\"Georgia, 'Noto Serif', serif\">\n"
    )
}

pub fn format_layer_attributes(layer: &str) -> String {
    let [fill, stroke, width] = match layer {
        "water" => [WATER_COLOUR, "none", "0"],
        "shallows" => ["none", "#c9dadd", "22"],
        "ground" => [GROUND_COLOUR, "#4a4237", "1.6"],
        "realm-0" => ["#f6e3b4", "#4a4237", "0.6"],
        "realm-1" => ["#dde8c4", "#4a4237", "0.6"],
        "realm-2" => ["#f5d6cb", "#4a4237", "0.6"],
        "realm-3" => ["#e3d9ea", "#4a4237", "0.6"],
        "realm-4" => ["#e6dcc8", "#4a4237", "0.6"],
        "borders" => ["none", "#8a3a2a", "1.8"],
        "forests" => ["#d5dfbc", "#6f8459", "1"],
        "roads" => ["none", "#a5593f", "1.2"],
        "rivers" => ["#5b8ca6", "none", "0"],
        "lakes" => [WATER_COLOUR, "#5b8ca6", "1.4"],
        "peaks" => [GROUND_COLOUR, "#4a4237", "1.3"],
        "slopes" => ["#b9ad96", "none", "0"],
        "towns" => ["#b0331c", GROUND_COLOUR, "1.5"],
        "margin" => [GROUND_COLOUR, "none", "0"],
        "scale-bar" | "compass" => [GROUND_COLOUR, "#4a4237", "1"],
        "frame-bars" | "scale-shading" | "compass-shading" => ["#4a4237", "none", "0"],
        _ => ["none", "#4a4237", "1.2"],
    };
    let extra_attribute = match layer {
        "roads" => r#" stroke-dasharray="1 5""#,
        "margin" => r#" fill-rule="evenodd""#,
        _ => "",
    };
    format!(r#"fill="{fill}" stroke="{stroke}" stroke-width="{width}"{extra_attribute}"#)
}

pub fn format_path_element(layer: &str, d: &str) -> String {
    format!("<path id=\"{layer}\" {} d=\"{d}\"/>\n", format_layer_attributes(layer))
}

/// Formats a `<text>` element. `feature` selects the style, and `position` holds the positioning attributes.
pub fn format_text_element(feature: &str, position: &str, font_size: f64, text: &str) -> String {
    let (style, halo) = match feature {
        "sea" => ("fill=\"#2c5f7c\" font-style=\"italic\"", WATER_COLOUR),
        "river" | "lake" => ("fill=\"#2c5f7c\" font-style=\"italic\"", GROUND_COLOUR),
        "mountains" => ("fill=\"#6b4a1e\" font-style=\"italic\"", GROUND_COLOUR),
        "capital" => ("fill=\"#211d18\" font-weight=\"bold\"", GROUND_COLOUR),
        "realm" => ("fill=\"#8a3a2a\" font-weight=\"bold\"", GROUND_COLOUR),
        _ => ("fill=\"#211d18\"", GROUND_COLOUR),
    };
    format!(
        "<text {position} font-size=\"{font_size}\" {style} stroke=\"{halo}\" stroke-width=\"4\" paint-order=\"stroke\">{}</text>\n",
        escape_markup(text)
    )
}
