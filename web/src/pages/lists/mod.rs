//! The page that manages user lists.

mod add_section;
mod backup;
mod drafts;
mod entry_details;
mod forms;
mod health;
mod input;
mod letter_controls;
mod parse_result;
mod preview;
mod saved_card;
mod saved_language;
mod saved_section;
mod wiki;
mod wiki_import;
mod wiki_status;

use bukva_protocol::requests::lists::SavedListInfo;

use self::input::Input;
use crate::platform::store::{Draft, Registration, register, wrap_value};
use crate::platform::user_lists::use_stored_lists;
use crate::ui::prelude::*;

pub static COLLECTIONS: &[Registration] = &[
    register(&drafts::PASTED_TEXT).with_legacy_slot("lists-pasted", wrap_value),
    register(&drafts::LONG_PASTE),
    register(&drafts::FORM_DRAFT).with_legacy_slot("lists-form", wrap_value),
];

#[component]
pub fn ListsPage() -> Html {
    let Host { lang, store, .. } = use_host();
    let long_paste = store.open(&drafts::LONG_PASTE);
    let lists = use_stored_lists();
    let saved_section = use_node_ref();
    let selected_input = use_state(|| long_paste.get("").map(|draft| Input::new(draft.0.as_str(), String::new())));
    let last_saved_list = use_state(|| None::<Rc<SavedListInfo>>);

    let set_selected_input = selected_input.setter();
    let set_last_saved_list = last_saved_list.setter();
    let on_choose = Callback::from(move |input: Option<Input>| {
        match input.as_ref().filter(|input| input.import.is_none()).and_then(|input| input.data.0.as_string()) {
            Some(text) => _ = long_paste.put(Draft(text)),
            None => _ = long_paste.remove(""),
        }
        set_selected_input.set(input);
        set_last_saved_list.set(None);
    });
    let set_last_saved_list = last_saved_list.setter();
    let on_saved = Callback::from(move |saved_list| set_last_saved_list.set(Some(saved_list)));
    let page = html! {
        <>
            <h1>{ t!(lang, "common-my-lists") }</h1>
            <p class="lede">
                { t!(lang, "lists-play-explore-every-game") }
            </p>
            { saved_section::render_saved_lists(lang, lists, last_saved_list.as_ref(), &saved_section) }
            <add_section::AddSection selected_input={(*selected_input).clone()} on_choose={on_choose.clone()} {on_saved} />
            <backup::BackupSection />
        </>
    };
    let on_drop = on_choose.reform(|files| Input::from_first_file(&files));
    html! { <ui::DropArea class="view stack lists" {on_drop}>{ page }</ui::DropArea> }
}
