//! Makes the sources of an embedded view independent of the reader's language and of this browser's storage.

use super::blend::{BlendPart, CUSTOM_SOURCE_ID, DEFAULT_SOURCE_ID, parse_blend, to_setting};
use super::default_cultures::{DEFAULT_CULTURE_COUNT, iter_default_cultures};
use crate::platform::settings::Settings;
use crate::ui::prelude::*;
use crate::ui::view::STORED_PREFIX;

/// Returns `attributes` with explicit sources, and the ids of the stored or pasted lists among them. Each such list is
/// replaced with [`CUSTOM_SOURCE_ID`], which refers to the widget's `words` or `src`.
pub fn pin_sources(lang: Lang, attributes: &Settings, has_custom_list: bool) -> (Settings, Vec<String>) {
    let mut local_ids = Vec::new();
    let mut pin_blend = |setting: &str| {
        let mut parts = parse_blend(lang, setting);
        for BlendPart { id, .. } in &mut parts {
            if id == CUSTOM_SOURCE_ID || id.starts_with(STORED_PREFIX) {
                let local_id = std::mem::replace(id, CUSTOM_SOURCE_ID.into());
                if !local_ids.contains(&local_id) {
                    local_ids.push(local_id);
                }
            }
        }
        to_setting(&parts)
    };
    let is_selected = |name, slug| attributes.get(name).is_some_and(|value| value == slug);
    let (name, value) = if is_selected("mode", "world") {
        let default_cultures: Vec<String> = iter_default_cultures(lang).take(DEFAULT_CULTURE_COUNT).collect();
        let setting = attributes.get("cultures").unwrap_or(default_cultures.join(";").into());
        let cultures: Vec<String> = setting.split(';').map(&mut pin_blend).collect();
        ("cultures", attributes.get("shared").is_none().then(|| cultures.join(";")))
    } else if is_selected("chart", "recognisability") {
        ("sources", attributes.get("sources").map(|setting| pin_blend(&setting)))
    } else {
        let default_source = (!has_custom_list).then_some(DEFAULT_SOURCE_ID.into());
        (
            "source",
            attributes
                .get("source")
                .or(attributes.get("dictionary"))
                .or(default_source)
                .map(|setting| pin_blend(&setting)),
        )
    };
    (attributes.with_value("dictionary", None).with_value(name, value.map(Into::into)), local_ids)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the pinned setting `name`, followed by the ids of the local lists.
    fn pin_setting(tag: &str, settings: &[(&'static str, &'static str)], name: &str) -> Vec<String> {
        let changes = settings.iter().map(|&(name, value)| (name, Some(value.into()))).collect();
        let (pinned, local_ids) =
            pin_sources(Lang::from_tag(tag).unwrap(), &Settings::default().with_changes(changes), false);
        [vec![pinned.get(name).unwrap().to_string()], local_ids].concat()
    }

    #[test]
    fn sources_get_an_explicit_script() {
        assert_eq!(pin_setting("ru", &[], "source"), ["de-ru"]);
        assert_eq!(pin_setting("en", &[("source", "ie")], "source"), ["ie-latin"]);
        assert_eq!(pin_setting("ru", &[("mode", "world"), ("cultures", "de;it")], "cultures"), ["de-ru;it-latin"]);
    }

    #[test]
    fn local_lists_are_reported_once_and_replaced() {
        assert_eq!(pin_setting("en", &[("source", "my:Ab:70,de:30")], "source"), ["own:70,de-latin:30", "my:Ab"]);
        assert_eq!(pin_setting("en", &[("mode", "world"), ("cultures", "own;own")], "cultures"), ["own;own", "own"]);
        let comparison = [("chart", "recognisability"), ("source", "own"), ("sources", "my:a,my:b")];
        assert_eq!(pin_setting("en", &comparison, "sources")[1..], ["my:a", "my:b"]);
    }
}
