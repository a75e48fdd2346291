//! The form for entering the length of the word that the computer will guess.

use bukva_core::app::hangman::BLANK;
use bukva_core::app::words::MAX_ENTRY_LENGTH;

use crate::ui::prelude::*;

const PRESET_LENGTHS: std::ops::RangeInclusive<usize> = 3..=14;

#[derive(PartialEq, Properties)]
pub struct LengthFormProps {
    /// Called with a pattern in which every letter is blank.
    pub on_start: Callback<String>,
}

#[component]
pub fn LengthForm(LengthFormProps { on_start }: &LengthFormProps) -> Html {
    let lang = use_host().lang;
    let lengths_input = use_state(AttrValue::default);
    let render_length_button = |length: usize| {
        let onclick = on_start.reform(move |_| build_blank_pattern(length));
        html! { <button type="button" {onclick}>{ length }</button> }
    };
    let pattern = parse_lengths(&lengths_input);
    let is_invalid = pattern.is_none();
    let on_submit = on_start.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(pattern) = &pattern {
            on_submit.emit(pattern.clone());
        }
    };
    let question = t!(lang, "hangman-play-think-of-a-word");
    let custom_length_form = html! {
        <form class="controls" {onsubmit}>
            { ui::render_text_field(
                t!(lang, "hangman-play-length-each-word-such"),
                (*lengths_input).clone(),
                AttrValue::default(),
                ui::create_state_setter(&lengths_input),
            ) }
            <button type="submit" class="button" disabled={is_invalid}>{ t!(lang, "common-start") }</button>
        </form>
    };
    html! {
        <div class="hangman-start stack">
            <p class="answer">{ question.clone() }</p>
            <div class="hangman-keys" role="group" aria-label={question}>{ for PRESET_LENGTHS.map(render_length_button) }</div>
            { ui::render_collapsible(t!(lang, "hangman-play-another-length-or-phrase"), custom_length_form) }
        </div>
    }
}

fn build_blank_pattern(length: usize) -> String {
    std::iter::repeat_n(BLANK, length).collect()
}

/// Parses `lengths`, separated by spaces, commas or hyphens, into a blank pattern.
fn parse_lengths(lengths: &str) -> Option<String> {
    let parse_part = |length: &str| {
        length.parse::<u8>().ok().filter(|&length| length > 0).map(|length| build_blank_pattern(length.into()))
    };
    let parse_word =
        |word: &str| word.split('-').map(parse_part).collect::<Option<Vec<_>>>().map(|parts| parts.join("-"));
    let pattern = lengths
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .map(parse_word)
        .collect::<Option<Vec<_>>>()?
        .join(" ");
    (1..=MAX_ENTRY_LENGTH).contains(&pattern.len()).then_some(pattern)
}

#[cfg(test)]
mod tests {
    use super::parse_lengths;

    #[test]
    fn parse_lengths_builds_blank_pattern_or_rejects_input() {
        assert_eq!(parse_lengths(" 3, 1-2").as_deref(), Some("___ _-__"));
        assert_eq!(["", "0", "3-", "cat", "150 150"].map(parse_lengths), [const { None }; 5]);
    }
}
