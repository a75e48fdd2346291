//! Tests with a pseudo-locale, defined only by the catalogue that `build.rs` generates and its entry in `LOCALES`.

use bukva_core::Language;
use yew::virtual_dom::VNode;

use super::chrome;
use super::route::Route;
use crate::games::GAMES;
use crate::pages;
use crate::platform::dictionaries;
use crate::platform::preferences::Preferences;
use crate::ui::prelude::*;

fn get_pseudo_lang() -> Lang {
    Lang::from_tag("qps-ploc").unwrap()
}

fn collect_texts(node: &Html) -> Vec<String> {
    match node {
        VNode::VText(text) => vec![text.text.to_string()],
        VNode::VTag(tag) => tag.children().map(collect_texts).unwrap_or_default(),
        VNode::VList(list) => list.iter().flat_map(collect_texts).collect(),
        _ => Vec::new(),
    }
}

fn filter_untranslated(texts: Vec<String>) -> Vec<String> {
    assert!(texts.len() > 5);
    texts.into_iter().filter(|text| text.contains(|c: char| c.is_ascii_alphabetic())).collect()
}

fn collect_header_texts(tag: &str) -> Vec<String> {
    let preferences = Preferences { language: Some(tag.into()), theme: Some("dark".into()) };
    collect_texts(&chrome::render_menu_items(&Route::Home, preferences.resolve_lang(), &preferences))
}

#[test]
fn header_lists_pseudo_locale_and_is_translated() {
    assert!(collect_header_texts("en").contains(&"Ｐｓｅｕｄｏ".into()));
    assert_eq!(filter_untranslated(collect_header_texts("qps")), ["English"]);
}

#[test]
fn home_page_and_game_metadata_are_translated() {
    let lang = get_pseudo_lang();
    let mut rendered_texts = collect_texts(&pages::render_home_page(lang));
    for mode in GAMES.iter().flat_map(|game| game.modes) {
        rendered_texts.extend(mode.charts.iter().map(|chart| lang.translate(&chart.title).to_string()));
        for attribute in mode.attributes {
            rendered_texts.push(lang.translate(&attribute.label).to_string());
            if let Some(choices) = attribute.choices.filter(|_| attribute.name != "dictionary") {
                rendered_texts.extend(choices(lang).into_iter().map(|(_, label)| label.to_string()));
            }
        }
    }
    assert_eq!(filter_untranslated(rendered_texts), [""; 0]);
}

#[test]
fn counts_use_locale_plurals_and_separators() {
    assert_eq!(
        [1, 1234].map(|n: usize| t!(get_pseudo_lang(), "lists-n-entries", n = n)),
        ["1 ｅｎｔｒｙ", "1_234 ｅｎｔｒｉｅｓ"]
    );
}

#[test]
fn missing_translations_fall_back_to_english() {
    let dictionary = dictionaries::get_default("chain", get_pseudo_lang());
    assert_eq!(dictionary.get_title(get_pseudo_lang()), "Cities, in English");
    assert_eq!(get_pseudo_lang().to_core_language(), Language::English);
}
