//! Displays a word's clue during the game and its definition afterwards.

use bukva_core::words::Script;
use bukva_protocol::requests::hangman::{ClueList, LookUpMeaning, Meaning};

use crate::platform::dictionaries::{self, BundledDictionary};
use crate::ui::game::Attribute;
use crate::ui::prelude::*;

const STEM_LENGTH: usize = 4;

const CLUE_TIMINGS: [(&str, Text); 3] = [
    ("start", text!("hangman-play-clue-from-start")),
    ("request", text!("hangman-play-clue-on-request")),
    ("end", text!("hangman-play-clue-after-game")),
];

pub const CLUE: Attribute =
    Attribute::new_choice("clue", text!("hangman-play-clue"), |lang| ui::translate_choices(lang, &CLUE_TIMINGS));

/// When a clue is displayed. The variants index `CLUE_TIMINGS`.
#[derive(Clone, Copy, PartialEq)]
pub enum ClueTiming {
    Start,
    Request,
    End,
}

impl ClueTiming {
    /// Reads the `clue` setting. The default is `Request` for a bundled clue list unless `is_easy`, and `Start`
    /// otherwise.
    pub fn from_settings(view: &View, source: &Source, is_easy: bool) -> Self {
        let is_selected = |timing: &Self| view.get(CLUE.name).is_some_and(|slug| slug == timing.to_slug());
        let default = if is_easy || find_bundled_clue_list(source).is_none() { Self::Start } else { Self::Request };
        [Self::Start, Self::Request, Self::End].into_iter().find(is_selected).unwrap_or(default)
    }

    pub fn to_slug(self) -> &'static str {
        CLUE_TIMINGS[self as usize].0
    }
}

/// The parameters for looking up a word's clue or definition.
#[derive(Clone, PartialEq)]
pub struct ClueLookup {
    pub source: Source,
    pub topic: Option<String>,
    pub timing: ClueTiming,
}

impl ClueLookup {
    fn build_request(&self, word: &str, clues: Option<ClueList>) -> LookUpMeaning {
        LookUpMeaning { source: self.source.clone(), topic: self.topic.clone(), word: word.into(), clues }
    }
}

fn get_clue_list(dictionary: &BundledDictionary) -> Option<ClueList> {
    Some(ClueList { name: dictionary.clues.clone()?, language: dictionary.language.clone() })
}

fn find_bundled_clue_list(source: &Source) -> Option<ClueList> {
    let Source::Bundled(name) = source else { return None };
    dictionaries::get_all().iter().find(|dictionary| dictionary.name == *name).and_then(get_clue_list)
}

#[derive(PartialEq, Properties)]
pub struct LookupProps {
    pub lookup: ClueLookup,
    pub word: AttrValue,
}

#[derive(PartialEq, Properties)]
pub struct ClueProps {
    pub lookup: ClueLookup,
    pub word: AttrValue,
    pub is_open: bool,
    pub on_open: Callback<()>,
}

/// Renders the clue for `word`. A custom list uses only its own clues, never the bundled ones.
#[component]
pub fn Clue(ClueProps { lookup, word, is_open, on_open }: &ClueProps) -> Html {
    let lang = use_host().lang;
    let was_requested = use_state_eq(|| false);
    let should_display = lookup.timing == ClueTiming::Start || *is_open || *was_requested;
    let meaning = use_query(should_display.then(|| lookup.build_request(word, find_bundled_clue_list(&lookup.source))));
    let has_clue = matches!(meaning.get_fresh_value().as_deref(), Some(Meaning::Clue(_) | Meaning::Country(_)));
    let on_open = on_open.clone();
    use_effect_with(*was_requested && has_clue, move |&has_opened| {
        if has_opened {
            on_open.emit(());
        }
    });
    let container = ui::use_focus(*was_requested);
    let render_clue = |meaning: &Rc<Meaning>| match &**meaning {
        Meaning::Clue(clue) => html! { <p class="hangman-clue" dir="auto">{ clue }</p> },
        Meaning::Country(code) => ui::render_paragraph("hangman-clue", format_country_clue(lang, word, code)),
        _ if *was_requested => ui::render_aside(t!(lang, "hangman-play-no-clue")),
        _ => Html::default(),
    };
    let setter = was_requested.setter();
    html! {
        <div class="hangman-clue-box" ref={container} tabindex="-1">
            if should_display {
                { meaning.render_result(render_clue) }
            } else {
                { ui::render_button(t!(lang, "hangman-play-show-the-clue"), Callback::from(move |()| setter.set(true))) }
            }
        </div>
    }
}

#[component]
pub fn WordMeaning(LookupProps { lookup, word }: &LookupProps) -> Html {
    let lang = use_host().lang;
    let clues = match lookup.source {
        Source::Bundled(_) => find_bundled_clue_list(&lookup.source),
        _ => get_clue_list(dictionaries::find_common_words(
            word.chars().find(|c| c.is_alphabetic()).map(Script::from_char),
        )),
    };
    let meaning = use_query(Some(lookup.build_request(word, clues)));
    // The game is over, so a failed download is ignored rather than reported.
    let text = match meaning.get_fresh_value().as_deref() {
        Some(Meaning::Clue(text) | Meaning::Written(text)) => format!(" — {text}"),
        Some(Meaning::Country(code)) => format!(" — {}", lang.get_country_name(code)),
        None if meaning.is_running() => return html! { <p aria-busy="true" /> },
        _ => String::new(),
    };
    render_written_word(word.clone(), text)
}

/// Renders `word` in its own case, which the cells do not show, followed by `suffix`.
pub fn render_written_word(word: AttrValue, suffix: String) -> Html {
    html! { <p class="hangman-meaning" dir="auto"><b>{ word }</b>{ suffix }</p> }
}

fn format_country_clue(lang: Lang, city: &str, code: &str) -> AttrValue {
    let country = lang.get_country_name(code);
    if has_common_stem(city, &country) {
        t!(lang, "hangman-play-named-like-country")
    } else {
        t!(lang, "hangman-play-country", country = country)
    }
}

/// Whether the names have words with the same `STEM_LENGTH`-character prefix, as "Mexico City" and "Mexico" do.
fn has_common_stem(first_name: &str, second_name: &str) -> bool {
    let extract_stems = |name: &str| -> Vec<String> {
        let parts = name.split([' ', '-']).filter(|part| part.chars().count() >= STEM_LENGTH);
        parts.map(|part| part.to_lowercase().chars().take(STEM_LENGTH).collect()).collect()
    };
    extract_stems(first_name).iter().any(|stem| extract_stems(second_name).contains(stem))
}

#[cfg(test)]
mod tests {
    use super::has_common_stem;

    #[test]
    fn common_stem_of_city_and_country_is_detected() {
        assert!(has_common_stem("Mexico City", "Mexico") && has_common_stem("Бразилиа", "Бразилия"));
        assert!(!has_common_stem("New Plymouth", "New Zealand") && !has_common_stem("Paris", "France"));
    }
}
