//! The input form for a player's move.

use std::cell::RefCell;

use bukva_core::app::chain::Action;
use web_sys::HtmlInputElement;

use super::session::Session;
use crate::games::chain::entry_kind::EntryKind;
use crate::ui::prelude::*;

/// The board's handle to the input. Hints and spelling suggestions also dispatch actions through it.
pub struct NameField {
    pub input: NodeRef,
    /// The input's value when the latest action was dispatched.
    submitted_value: Rc<RefCell<String>>,
}

/// Clears the input when `save` changes, which means that the submitted name was accepted, and when
/// `typing_index` changes, so that a player never gets another's unfinished text.
#[hook]
pub fn use_name_field(save: Option<String>, typing_index: Option<usize>) -> NameField {
    let field = NameField { input: use_node_ref(), submitted_value: use_mut_ref(String::new) };
    let input = field.input.clone();
    let submitted_value = field.submitted_value.clone();
    use_effect_with(save, move |_| {
        let accepted_value = submitted_value.take();
        if let Some(input) = input.cast::<HtmlInputElement>().filter(|input| input.value() == accepted_value) {
            input.set_value("");
        }
    });
    let input = field.input.clone();
    use_effect_with(typing_index, move |_| {
        input.cast::<HtmlInputElement>().inspect(|input| input.set_value(""));
    });
    field
}

impl NameField {
    /// Creates a callback that focuses the input and dispatches an action. It is a no-op if `is_waiting`.
    pub fn create_action_callback(&self, session: &Session, is_waiting: bool) -> Callback<Action> {
        let session = session.clone();
        let input = self.input.clone();
        let submitted_value = self.submitted_value.clone();
        Callback::from(move |action| {
            if let Some(input) = input.cast::<HtmlInputElement>().filter(|_| !is_waiting) {
                submitted_value.replace(input.value());
                let _ = input.focus();
                session.dispatch_action(action);
            }
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct NameFormProps {
    pub input: NodeRef,
    /// The required first letter, and its alternate.
    pub letters: [Option<char>; 2],
    pub entry_kind: EntryKind,
    /// If true, submitting emits `Action::Insist` instead of `Action::PlayWord`.
    pub is_over: bool,
    pub hidden: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn NameForm(props: &NameFormProps) -> Html {
    let lang = use_host().lang;
    let is_over = props.is_over;
    let input = props.input.clone();
    let on_action = props.on_action.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default();
        if !name.is_empty() {
            on_action.emit(if is_over { Action::Insist(name) } else { Action::PlayWord(name) });
        }
    };
    let label = if props.entry_kind == EntryKind::City {
        t!(lang, "chain-play-your-city")
    } else {
        t!(lang, "common-your-word")
    };
    let prefixes: Vec<_> =
        props.letters.iter().flatten().map(|&letter| format!("{}…", lang.to_uppercase_letter(letter))).collect();
    let placeholder = if prefixes.is_empty() { label.clone() } else { prefixes.join(" / ").into() };
    let submit_label = if is_over { t!(lang, "chain-play-insist") } else { t!(lang, "chain-play-say") };
    html! {
        <form class="chain-say" hidden={props.hidden} {onsubmit}>
            <input type="text" dir={lang.get_list_direction()} ref={props.input.clone()} aria-label={label} {placeholder}
                autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="send" maxlength="200" />
            <button type="submit" class={classes!("button", (!is_over).then_some("primary"))}>{ submit_label }</button>
        </form>
    }
}
