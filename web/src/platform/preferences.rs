//! The user's overrides of the browser's language and theme.

use bukva_protocol::{from_js, to_js};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::prelude::*;

#[wasm_bindgen(raw_module = "bukva:preferences")]
extern "C" {
    #[wasm_bindgen(js_name = readPreferences)]
    fn read_preferences() -> JsValue;

    #[wasm_bindgen(js_name = writePreferences)]
    fn write_preferences(preferences: JsValue);

    #[wasm_bindgen(js_name = watchPreferences)]
    fn watch_preferences(on_change: JsValue);
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub language: Option<String>,
    pub theme: Option<String>,
}

impl Preferences {
    pub fn load() -> Self {
        Self::parse_js(read_preferences())
    }

    pub fn save(&self) {
        write_preferences(to_js(self).unwrap_or_default());
    }

    /// Drops any value that this release does not know.
    pub fn parse_js(value: JsValue) -> Self {
        let Self { language, theme } = from_js(value).unwrap_or_default();
        Self {
            language: language.filter(|tag| Lang::from_tag(tag).is_some()),
            theme: theme.filter(|theme| theme == "light" || theme == "dark"),
        }
    }

    /// Returns a copy that takes from `defaults` whatever the user has not selected.
    pub fn with_defaults(&self, defaults: Self) -> Self {
        Self { language: self.language.clone().or(defaults.language), theme: self.theme.clone().or(defaults.theme) }
    }

    pub fn resolve_lang(&self) -> Lang {
        self.language.as_deref().and_then(Lang::from_tag).unwrap_or_else(Lang::from_browser)
    }

    pub fn is_dark(&self) -> bool {
        self.theme
            .as_ref()
            .map_or_else(|| super::matches_media("(prefers-color-scheme: dark)"), |theme| theme == "dark")
    }
}

/// Returns the preferences, and follows their changes. Only the site's root component may call it.
#[hook]
pub fn use_preferences() -> Preferences {
    let preferences = use_state_eq(Preferences::load);
    let setter = preferences.setter();
    use_memo((), |()| {
        let on_change = move |value| setter.set(Preferences::parse_js(value));
        watch_preferences(Closure::<dyn Fn(JsValue)>::new(on_change).into_js_value());
    });
    Preferences::clone(&preferences)
}
