//! Builds the HTML snippets that embed a widget.

use wasm_bindgen::prelude::*;

use crate::platform::export::escape_markup;
use crate::platform::get_site_url;
use crate::platform::settings::Settings;
use crate::ui::prelude::*;
use crate::ui::view::LINK_VERSION;

/// The height of an iframe that is not resized, in pixels.
const FIXED_IFRAME_HEIGHT: u32 = 640;

#[wasm_bindgen(raw_module = "bukva:widget-size")]
extern "C" {
    #[wasm_bindgen(js_name = predictPhoneHeight)]
    fn predict_phone_height(game: &str, query: &str) -> u32;
}

fn build_script_tag() -> String {
    format!("<script type=\"module\" src=\"{}embed.js\"></script>\n", escape_markup(&get_site_url()))
}

/// Builds a custom element snippet. The empty `<svg>` reserves the height until the element is defined, and unlike a
/// `style` attribute is allowed by any Content Security Policy.
pub fn build_element_snippet(game: &str, attributes: &Settings) -> String {
    let format_attribute = |(name, value): &(AttrValue, AttrValue)| format!(" {name}=\"{}\"", escape_markup(value));
    format!(
        "{}<bukva-{game}{}><svg width=\"0\" height=\"{}\" aria-hidden=\"true\"></svg></bukva-{game}>",
        build_script_tag(),
        attributes.iter().map(format_attribute).collect::<String>(),
        predict_phone_height(game, &attributes.to_query())
    )
}

pub fn build_iframe_url(game: &str, attributes: &Settings) -> String {
    let query = attributes.with_value("mode", None).with_value("v", Some(LINK_VERSION.to_string().into())).to_query();
    format!("{}embed.html#/{game}/{}?{query}", get_site_url(), attributes.get("mode").unwrap_or_default())
}

/// Builds an `<iframe>` snippet. `is_auto_height` adds the script tag, since only the embedding page can resize an
/// iframe.
pub fn build_iframe_snippet(game: &str, attributes: &Settings, title: &str, is_auto_height: bool) -> String {
    let source = escape_markup(&build_iframe_url(game, attributes));
    let (script, flag) = if is_auto_height { (build_script_tag(), " data-auto-height") } else { (String::new(), "") };
    let height = if is_auto_height { predict_phone_height(game, &attributes.to_query()) } else { FIXED_IFRAME_HEIGHT };
    format!(
        "{script}<iframe src=\"{source}\" title=\"{}\" width=\"100%\" height=\"{height}\" frameborder=\"0\" \
         loading=\"lazy\" allow=\"clipboard-write\"{flag}></iframe>",
        escape_markup(title)
    )
}
