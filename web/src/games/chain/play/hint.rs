//! Renders a hint: first a textual clue, then the word itself.

use bukva_core::app::chain::Action;
use bukva_core::chain::Hint;

use crate::ui::prelude::*;

/// Describes the hinted word without revealing its letters.
pub fn format_clue(lang: Lang, hint: &Hint) -> AttrValue {
    if let Some(clue) = &hint.clue {
        return clue.clone().into();
    }
    let location_sentence = hint.country.as_ref().map(|code| {
        let country = t!(lang, "chain-play-country-in-a-clue", code = code, country = lang.get_country_name(code));
        match hint.population {
            _ if hint.capital => t!(lang, "chain-play-capital-of", country = country),
            Some(population) => t!(lang, "chain-play-city-of-n-in", country = country, n = population),
            None => t!(lang, "chain-play-city-in", country = country),
        }
    });
    let near = hint.near.as_ref().filter(|_| !hint.capital);
    let distance_sentence = near.map(|near| t!(lang, "chain-play-km-from", n = near.kilometres, city = near.word));
    let sentences: Vec<_> = location_sentence.iter().chain(&distance_sentence).map(AttrValue::as_str).collect();
    match (sentences.is_empty(), hint.word.is_some()) {
        (true, true) => t!(lang, "chain-play-this-one-fits"),
        (true, false) => t!(lang, "chain-play-fill-the-gaps"),
        (false, _) => sentences.join(" ").into(),
    }
}

/// Formats the hint for screen readers, adding the letter count that the dot pattern conveys only visually.
pub fn format_announcement(lang: Lang, hint: &Hint) -> String {
    let format_masked_hint = || {
        let letter_count = hint.pattern.chars().filter(|&c| c == '·' || c.is_alphabetic()).count();
        format!("{} {}. {}", format_clue(lang, hint), t!(lang, "chain-play-n-letters", n = letter_count), hint.pattern)
    };
    hint.word.clone().unwrap_or_else(format_masked_hint)
}

pub fn render_hint(lang: Lang, hint: &Hint, on_action: &Callback<Action>) -> Html {
    let answer = match hint.word.clone() {
        Some(word) => {
            ui::render_button(word.clone().into(), on_action.reform(move |()| Action::PlayWord(word.clone())))
        }
        None => html! { <b class="chain-pattern" dir="auto">{ hint.pattern.clone() }</b> },
    };
    html! { <div class="banner chain-hint"><p>{ format_clue(lang, hint) }</p>{ answer }</div> }
}
