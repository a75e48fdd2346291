//! The settings and callbacks passed to a view, on the site and in a widget.

use std::ops::RangeInclusive;
use std::str::FromStr;

use bukva_protocol::to_js;
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::platform::dictionaries;
use crate::platform::prelude::*;
use crate::platform::settings::{Changes, Settings};

/// The version that share links carry as `v`.
pub const LINK_VERSION: u32 = 1;

/// The prefix that distinguishes user lists from bundled ones: `dictionary=my:<id>`.
pub const STORED_PREFIX: &str = "my:";

/// A view's settings, with callbacks for changing them and for emitting events.
#[derive(Clone, PartialEq)]
pub struct View {
    /// The game's slug.
    pub game: &'static str,
    /// The URL of the game's static page in the UI language, which supplies the preview of a shared link.
    pub page_url: AttrValue,
    pub settings: Settings,
    pub on_change: Callback<Changes>,
    pub on_event: Callback<(&'static str, JsValue)>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct ViewProps {
    pub view: View,
}

impl View {
    pub fn new(
        lang: Lang,
        game: &'static str,
        settings: Settings,
        on_change: Callback<Changes>,
        on_event: Callback<(&'static str, JsValue)>,
    ) -> Self {
        let page_url = format!("{}{}", crate::platform::get_site_url(), get_page_file_name(lang, game)).into();
        Self { game, page_url, settings, on_change, on_event }
    }

    pub fn get(&self, name: &str) -> Option<AttrValue> {
        self.settings.get(name)
    }

    pub fn get_or(&self, name: &str, default: &'static str) -> AttrValue {
        self.get(name).unwrap_or(AttrValue::Static(default))
    }

    /// Parses the setting `name`; `None` if it is absent or invalid.
    pub fn parse_setting<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }

    /// Splits the comma-separated setting `name` into trimmed, non-empty items.
    pub fn get_list(&self, name: &str) -> Vec<String> {
        self.get_or(name, "").split(',').map(str::trim).filter(|item| !item.is_empty()).map(Into::into).collect()
    }

    /// Parses the `seed` setting. A negative value wraps to `u32`, as in the library.
    pub fn get_seed(&self) -> Option<u32> {
        self.parse_setting::<i64>("seed").map(|seed| seed as u32)
    }

    /// Parses the integer setting `name`, clamped to `range`.
    pub fn get_number(&self, name: &str, range: RangeInclusive<u32>, default: u32) -> u32 {
        self.parse_setting::<u32>(name).map_or(default, |value| value.clamp(*range.start(), *range.end()))
    }

    /// Parses the boolean setting `name`. As in HTML, an attribute with no value is true.
    pub fn get_flag(&self, name: &str, default: bool) -> bool {
        self.get(name).map_or(default, |value| !matches!(value.as_str(), "false" | "off" | "no" | "0"))
    }

    /// Returns a copy in which the setting `name` is `value`, without emitting a change.
    pub fn with_setting(&self, name: &'static str, value: AttrValue) -> Self {
        Self { settings: self.settings.with_value(name, Some(value)), ..self.clone() }
    }

    pub fn set(&self, name: &'static str, value: impl ToString) {
        self.apply_changes(vec![(name, Some(value.to_string().into()))]);
    }

    /// Changes several settings at once.
    pub fn apply_changes(&self, changes: Changes) {
        self.on_change.emit(changes);
    }

    /// Creates a callback that writes its argument to the setting `name`.
    pub fn create_setter<T: ToString + 'static>(&self, name: &'static str) -> Callback<T> {
        self.on_change.reform(move |value: T| vec![(name, Some(value.to_string().into()))])
    }

    /// Returns the custom word list from the `words` or `src` setting, with the `language` setting applied.
    pub fn get_custom_source(&self) -> Option<Source> {
        let text = self.get("words").map(|words| Source::Text(words.to_string()));
        let words = text.or_else(|| self.get("src").map(|url| Source::Url(url.to_string())))?;
        Some(words.with_language(self.get("language").as_deref()))
    }

    /// Resolves the dictionary source: custom words, else the `dictionary` setting, else the game's default.
    pub fn resolve_source(&self, lang: Lang) -> Source {
        let default_name = &dictionaries::get_default(self.game, lang).name;
        self.get_custom_source().unwrap_or_else(|| parse_source(&self.get_or("dictionary", default_name)))
    }

    /// A widget dispatches this as the DOM event `bukva-<name>`.
    pub fn emit_event(&self, name: &'static str, detail: &impl Serialize) {
        self.on_event.emit((name, to_js(detail).unwrap_or_default()));
    }

    /// Builds an absolute share link to `mode` of this game.
    pub fn build_share_link(&self, mode: &str, settings: &Settings) -> String {
        format!("{}{}", self.page_url, build_route(self.game, mode, settings))
    }
}

/// Builds an in-site link. It always has a query, so that `settings` override the view's saved settings.
pub fn build_route(game: &str, mode: &str, settings: &Settings) -> String {
    format!("#/{game}/{mode}?{}", settings.with_value("v", Some(LINK_VERSION.to_string().into())).to_query())
}

/// Returns the file name of a game's static page, and of its article in `examples`.
pub fn get_page_file_name(lang: Lang, game: &str) -> String {
    format!("{game}-{}.html", t!(lang, "common-pages-language"))
}

/// Whether the link's `v` setting is greater than `LINK_VERSION`.
pub fn has_unsupported_version(settings: &Settings) -> bool {
    settings.get("v").and_then(|version| version.trim().parse().ok()).is_some_and(|version: u32| version > LINK_VERSION)
}

/// Converts a list picker value to a `Source`.
pub fn parse_source(name: &str) -> Source {
    name.strip_prefix(STORED_PREFIX).map_or_else(|| Source::Bundled(name.into()), |id| Source::Stored(id.into()))
}

/// Builds the changes after which [`View::resolve_source`] returns `source`.
pub fn build_source_changes(source: &Source) -> Changes {
    let (name, value) = match source {
        Source::Bundled(name) => ("dictionary", name.clone()),
        Source::Stored(id) => ("dictionary", format!("{STORED_PREFIX}{id}")),
        Source::Text(words) | Source::Pasted(words, _) | Source::LinkWords(words) => ("words", words.clone()),
        Source::Url(url) => ("src", url.clone()),
        Source::InLanguage(source, tag) => {
            return [build_source_changes(source), vec![("language", Some(tag.clone().into()))]].concat();
        }
    };
    vec![("dictionary", None), ("words", None), ("src", None), ("language", None), (name, Some(value.into()))]
}
