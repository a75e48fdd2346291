//! The on-screen keyboard, and letter input from the physical keyboard.

use bukva_core::app::words::is_right_to_left;

use crate::platform::keys::use_keys;
use crate::ui::prelude::*;

/// A larger keyboard would be unusable, and the text fields accept any letter.
const MAX_KEYS: usize = 150;

/// The alphabet, the guessed letters and the letter to highlight.
pub struct KeyboardState<'a> {
    pub alphabet: &'a str,
    pub hits: &'a str,
    pub misses: &'a str,
    pub suggested_letter: Option<char>,
}

/// Renders the keyboard. A guessed key stays an enabled button, so that it does not lose focus.
pub fn render_keyboard(lang: Lang, state: &KeyboardState, on_letter: &Callback<char>) -> Html {
    let render_key = |letter: char| {
        let uppercase_letter = lang.to_uppercase_letter(letter);
        let (class, label) = if state.hits.contains(letter) {
            (Some("hit"), Some(t!(lang, "hangman-in-the-word", letter = uppercase_letter)))
        } else if state.misses.contains(letter) {
            (Some("miss"), Some(t!(lang, "hangman-a-miss", letter = uppercase_letter)))
        } else {
            ((state.suggested_letter == Some(letter)).then_some("suggested"), None)
        };
        html! { <button type="button" {class} aria-label={label} onclick={on_letter.reform(move |_| letter)}>{ uppercase_letter }</button> }
    };
    let direction = lang.with_right_to_left(is_right_to_left(state.alphabet)).get_list_direction();
    html! {
        <div class="hangman-keys" data-repeatable="" dir={direction} role="group" aria-label={t!(lang, "hangman-letters")}>
            { for lang.get_orthography().sort_letters(state.alphabet).chars().take(MAX_KEYS).map(render_key) }
        </div>
    }
}

/// Calls `on_letter` for each letter key press. Other keys keep their default browser behaviour.
#[hook]
pub fn use_letter_keys(on_letter: Callback<char>) {
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let key = event.key();
        let mut chars = key.chars();
        if let (Some(letter), None, false) = (chars.next(), chars.next(), event.repeat())
            && letter.is_alphabetic()
        {
            event.prevent_default();
            on_letter.emit(letter);
        }
    }));
}
