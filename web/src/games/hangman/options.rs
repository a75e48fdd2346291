//! The settings that Hangman's views share, and their controls.

use bukva_core::app::hangman::DEFAULT_LIVES;

use super::strategies::STRATEGIES;
use crate::platform::dictionaries;
use crate::ui::game::Attribute;
use crate::ui::prelude::*;

pub const MAX_LIVES: u32 = 12;

pub const DICTIONARY: Attribute = Attribute::new_choice("dictionary", ui::DICTIONARY_LABEL, |lang| {
    ui::build_list_choices(lang, dictionaries::list_for_game("hangman"))
});
pub const LIVES: Attribute = Attribute::new_choice("lives", text!("hangman-lives"), |lang| {
    ui::build_number_choices(lang, &mut (1..=MAX_LIVES as usize))
});
pub const STRATEGY: Attribute =
    Attribute::new_choice("strategy", text!("hangman-strategy"), |lang| build_choices(lang, &STRATEGIES));

/// One value of a setting, with its slug and localised labels.
pub struct SettingChoice<T> {
    pub value: T,
    pub slug: &'static str,
    pub title: Text,
    pub summary: Text,
}

/// Returns the entry of `table` that the setting `name` selects, or else the one whose slug is `default`.
pub fn get_selected_choice<T>(
    view: &View,
    name: &str,
    table: &'static [SettingChoice<T>],
    default: &str,
) -> &'static SettingChoice<T> {
    let find_choice = |slug: &str| table.iter().find(|choice| choice.slug == slug);
    view.get(name).and_then(|slug| find_choice(&slug)).or_else(|| find_choice(default)).unwrap_or(&table[0])
}

pub fn build_choices<T>(lang: Lang, table: &[SettingChoice<T>]) -> Vec<ui::Choice> {
    table.iter().map(|choice| (AttrValue::Static(choice.slug), lang.translate(&choice.title))).collect()
}

pub fn get_lives(view: &View) -> u32 {
    view.get_number(LIVES.name, 1..=MAX_LIVES, DEFAULT_LIVES)
}

pub fn render_lives_picker(lang: Lang, view: &View, lives: u32) -> Html {
    LIVES.render_field(lang, view, &lives.to_string())
}

/// Returns the default dictionary for `lang`, or `None` if the settings specify a dictionary or custom words.
pub fn get_default_dictionary(view: &View, lang: Lang) -> Option<&'static str> {
    let is_specified = view.get(DICTIONARY.name).is_some() || view.get_custom_source().is_some();
    (!is_specified).then(|| dictionaries::get_default(view.game, lang).name.as_str())
}

/// Writes `name` to the `dictionary` setting, so that changing the UI language does not replace the current game.
#[hook]
pub fn use_pinned_dictionary(view: &View, name: Option<&'static str>) {
    ui::use_pinned_setting(view, DICTIONARY.name, name.map(AttrValue::Static));
}
