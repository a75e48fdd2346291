//! The form for guessing the whole word.

use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WholeWordProps {
    pub on_guess: Callback<String>,
    /// The number of actions processed. `was_rejected` is whether the last one was rejected.
    pub processed_count: usize,
    pub was_rejected: bool,
}

#[component]
pub fn WholeWord(WholeWordProps { on_guess, processed_count, was_rejected }: &WholeWordProps) -> Html {
    let lang = use_host().lang;
    let word_input = use_state(AttrValue::default);
    let submitted_word = use_mut_ref(|| None::<AttrValue>);
    // Clear the input only if the word was accepted, so that a rejected word can be corrected.
    use_effect_with((*processed_count, *was_rejected), {
        let word_input = word_input.clone();
        let submitted_word = submitted_word.clone();
        move |&(_, was_rejected)| {
            if submitted_word.take().as_ref() == Some(&*word_input) && !was_rejected {
                word_input.set(AttrValue::default());
            }
        }
    });
    let text = (*word_input).clone();
    let on_guess = on_guess.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if !text.trim().is_empty() {
            submitted_word.replace(Some(text.clone()));
            on_guess.emit(text.to_string());
        }
    };
    let label = t!(lang, "hangman-play-the-whole-word");
    html! {
        <form {onsubmit}>
            { ui::render_text_field(label.clone(), (*word_input).clone(), label, ui::create_state_setter(&word_input)) }
            <button type="submit" class="button">{ t!(lang, "hangman-play-guess") }</button>
        </form>
    }
}
