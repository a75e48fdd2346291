//! The "Another word" button for a game with misses. It requires confirmation, since revealing the word cannot be
//! undone.

use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GiveUpProps {
    pub on_give_up: Callback<()>,
}

#[component]
pub fn GiveUp(GiveUpProps { on_give_up }: &GiveUpProps) -> Html {
    let lang = use_host().lang;
    let is_confirming = use_state(|| false);
    let confirmation_ref = ui::use_focus(*is_confirming);
    let button_ref = use_node_ref();
    let setter = is_confirming.setter();
    let on_open = move |_| setter.set(true);
    let setter = is_confirming.setter();
    let focus_target = button_ref.clone();
    let on_cancel = Callback::from(move |()| {
        setter.set(false);
        ui::focus_element(&focus_target);
    });
    let warning = t!(lang, "hangman-play-leaving-counts-as-loss");
    html! {
        <>
            <button type="button" class="button" ref={button_ref} aria-expanded={is_confirming.to_string()} onclick={on_open}>
                { t!(lang, "hangman-play-another-word") }
            </button>
            if *is_confirming {
                <div class="banner hangman-give-up" role="group" aria-label={warning.clone()} ref={confirmation_ref} tabindex="-1">
                    <p>{ warning }</p>
                    { ui::render_button(t!(lang, "hangman-play-give-up"), on_give_up.clone()) }
                    { ui::render_button(t!(lang, "hangman-play-play-on"), on_cancel) }
                </div>
            }
        </>
    }
}
