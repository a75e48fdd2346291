use super::view::{STORED_PREFIX, View};
use super::{Choice, render_select};
use crate::platform::dictionaries::{self, BundledDictionary};
use crate::platform::prelude::*;
use crate::platform::settings::Settings;

pub const DICTIONARY_LABEL: Text = text!("common-dictionary");

/// Builds one choice per bundled dictionary, labelled with its title.
pub fn build_list_choices(lang: Lang, bundled: impl IntoIterator<Item = &'static BundledDictionary>) -> Vec<Choice> {
    bundled.into_iter().map(|dictionary| (AttrValue::Static(&dictionary.name), dictionary.get_title(lang))).collect()
}

/// Iterates over choices for the user's lists, with values that `view::parse_source` accepts.
pub fn iter_user_list_choices(host: &Host) -> impl Iterator<Item = Choice> {
    host.user_lists.iter().map(|list| (format!("{STORED_PREFIX}{}", list.id).into(), list.name.clone()))
}

/// Returns the name of the user list with `value` in [`iter_user_list_choices`], or a placeholder if it is not stored
/// in this browser.
pub fn get_user_list_title(host: &Host, value: &str) -> AttrValue {
    let choice = iter_user_list_choices(host).find(|list| list.0 == value);
    choice.map_or_else(|| t!(host.lang, "common-list-not-here"), |list| list.1)
}

/// Returns the title of the list that `settings` select.
pub fn get_list_title(host: &Host, settings: &Settings) -> AttrValue {
    let Some(name) = settings.get("dictionary").filter(|_| settings.get("words").is_none()) else {
        return t!(host.lang, "common-words-of-the-link");
    };
    let bundled = dictionaries::get_all().iter().find(|bundled| name == bundled.name);
    bundled.map_or_else(|| get_user_list_title(host, &name), |bundled| bundled.get_title(host.lang))
}

/// Renders the picker for the `dictionary` setting, with bundled and user lists. A widget with custom words has no
/// picker; on the site, a link's custom words are an extra option, so that the user can switch to another list.
pub fn render_list_picker(host: &Host, view: &View) -> Html {
    let has_custom_words = view.get_custom_source().is_some();
    if has_custom_words && host.is_widget {
        return Html::default();
    }
    let mut choices = build_list_choices(host.lang, dictionaries::list_for_game(view.game));
    choices.extend(iter_user_list_choices(host));
    let mut selected_value = view.get_or("dictionary", &dictionaries::get_default(view.game, host.lang).name);
    if has_custom_words {
        selected_value = AttrValue::default();
        choices.push((selected_value.clone(), t!(host.lang, "common-words-of-the-link")));
    }
    let is_known = selected_value.starts_with(STORED_PREFIX)
        || dictionaries::get_all().iter().any(|list| selected_value == list.name);
    if is_known && choices.iter().all(|choice| choice.0 != selected_value) {
        choices.push((selected_value.clone(), get_list_title(host, &view.settings)));
    }
    let on_change = view.on_change.reform(|name| vec![("dictionary", Some(name)), ("words", None)]);
    render_select(host.lang.translate(&DICTIONARY_LABEL), &selected_value, &choices, on_change)
}
