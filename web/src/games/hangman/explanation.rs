//! Explains a suggested letter, in the Solver and in the game in which the computer guesses.

use bukva_core::app::hangman::compute_hit_chances;
use bukva_core::hangman::{LetterChance, Suggestion};

use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

pub fn explain_suggestion(lang: Lang, suggestion: &Suggestion) -> String {
    let chance = compute_hit_chances(suggestion).into_iter().find(|chance| Some(chance.letter) == suggestion.letter);
    let Some(LetterChance { letter, probability, .. }) = chance else { return String::new() };
    let letter = lang.to_uppercase_letter(letter);
    let percentage = lang.format_percent(probability, 0);
    let candidate_count = suggestion.candidate_count;
    let reason = match candidate_count {
        0 => t!(lang, "hangman-no-word-dictionary-fits", letter = letter, share = percentage),
        _ if !suggestion.spelling.is_empty() => {
            t!(lang, "hangman-spelling-alone-chance", letter = letter, share = percentage)
        }
        1 => t!(lang, "hangman-only-one-word-dictionary"),
        _ => t!(lang, "hangman-words-fit-them", n = candidate_count, letter = letter, share = percentage),
    };
    let loss_forecast = match suggestion.losses.filter(|_| candidate_count > 1) {
        None => return reason.to_string(),
        Some(0) => t!(lang, "hangman-lives-left-enough-any"),
        Some(loss_count) => t!(lang, "hangman-plan-finds-them-lives", won = candidate_count - loss_count as usize),
    };
    format!("{reason} {loss_forecast}")
}

/// Renders the probabilities of the `max_letters` most probable letters and of the suggested letter.
pub fn render_letter_chart(lang: Lang, suggestion: &Suggestion, max_letters: usize) -> Html {
    let is_suggested = |chance: &LetterChance| Some(chance.letter) == suggestion.letter;
    let visible_chances = compute_hit_chances(suggestion)
        .into_iter()
        .enumerate()
        .filter(|(rank, chance)| *rank < max_letters || is_suggested(chance));
    let build_bar = |(_, chance): (usize, LetterChance)| {
        Bar::new(lang.to_uppercase_letter(chance.letter), chance.probability, is_suggested(&chance))
    };
    let bars: Vec<Bar> = visible_chances.map(build_bar).collect();
    let value_title = if suggestion.spelling.is_empty() {
        t!(lang, "hangman-share-words-letter")
    } else {
        t!(lang, "hangman-chance-letter-spelling")
    };
    if bars.is_empty() {
        return Html::default();
    }
    html! { <div class="letter-shares">{ charts::render_bar_chart(lang, &Labels::new(value_title, Unit::Percent(1)), &bars) }</div> }
}
