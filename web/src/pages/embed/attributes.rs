//! Derives a widget's attributes from the Embed page's settings.

use super::ROWS_ATTRIBUTE;
use crate::games;
use crate::platform::dictionaries;
use crate::platform::settings::Settings;
use crate::ui::game::{Game, Mode};
use crate::ui::prelude::*;
use crate::ui::view::STORED_PREFIX;

/// The lists that a view uses and that exist only in this browser.
pub enum MissingLists {
    /// The id of a list that `words` or `src` can replace.
    One(String),
    /// A widget can include only one.
    Several,
}

/// Collects the settings that `mode` supports. The dictionary is always explicit, since its default depends on the
/// reader's language.
pub fn collect_attributes(lang: Lang, view: &View, game: &Game, mode: &Mode) -> Result<Settings, MissingLists> {
    let chart_attributes = ["chart", "bare", ROWS_ATTRIBUTE.name].into_iter().filter(|_| !mode.charts.is_empty());
    let settings = chart_attributes
        .chain(mode.attributes.iter().map(|attribute| attribute.name))
        .chain(game.passthrough_settings.iter().chain(mode.user_data_keys).copied())
        .chain(["lang", "theme", "seed", "words", "language", "src"])
        .map(|name| (name, view.get(name).filter(|value| !value.is_empty())))
        .chain([("shared", view.get("shared").filter(|_| mode.slug == "world"))])
        .collect();
    let attributes = Settings::default().with_value("mode", Some(mode.slug.into())).with_changes(settings);
    let has_custom_list = attributes.get("words").or(attributes.get("src")).is_some();
    let widget_lang = attributes.get("lang").and_then(|tag| Lang::from_tag(&tag)).unwrap_or(lang);
    let (attributes, mut local_ids) = if mode.attributes.iter().any(|attribute| attribute.name == "dictionary") {
        let default_name = dictionaries::get_default(game.slug, widget_lang).name.as_str();
        let name = attributes.get("dictionary").unwrap_or(default_name.into());
        let local_ids = if name.starts_with(STORED_PREFIX) { vec![name.to_string()] } else { Vec::new() };
        (attributes.with_value("dictionary", (!has_custom_list).then_some(name)), local_ids)
    } else {
        games::pin_name_sources(widget_lang, &attributes, has_custom_list)
    };
    match local_ids.len() {
        2.. => Err(MissingLists::Several),
        1 if !has_custom_list => Err(MissingLists::One(local_ids.remove(0))),
        _ => Ok(attributes),
    }
}
