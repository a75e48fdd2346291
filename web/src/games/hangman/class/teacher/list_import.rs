//! Imports words and their clues from a list in My lists.

use bukva_core::app::hangman::{EntryPage, ListEntries};
use bukva_core::app::words::MAX_ENTRIES;
use bukva_core::hangman::class::MAX_WORDS;
use bukva_protocol::RunCommand;

use super::appending::append_words;
use crate::ui::prelude::*;
use crate::ui::view::parse_source;

#[derive(PartialEq, Properties)]
pub struct ListImportProps {
    pub set_id: u32,
    /// The number of words already in the set.
    pub word_count: usize,
}

#[component]
pub fn ListImport(ListImportProps { set_id, word_count }: &ListImportProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let selected_list = use_state(|| None::<AttrValue>);
    let start_position = use_state(|| 1);
    let import_count = use_state(|| 20);
    let task = use_task::<()>();
    // The last import, once it is committed.
    let saved_page = use_state(|| None::<EntryPage>);
    let lists: Vec<_> = ui::iter_user_list_choices(&host).collect();
    let Some(list) = lists.iter().find(|list| Some(&list.0) == selected_list.as_ref()).or(lists.first()) else {
        return html! { <p>{ t!(lang, "class-no-lists-yet") }{ " " }<a href="#/lists">{ t!(lang, "common-my-lists") }</a></p> };
    };

    let remaining_capacity = MAX_WORDS.saturating_sub(*word_count);
    let request = RunCommand::new(
        parse_source(&list.0),
        ListEntries { offset: *start_position as usize - 1, count: remaining_capacity.min(*import_count as usize) },
    );
    let on_add = {
        let task = task.clone();
        let set_id = *set_id;
        let (store, start_position, saved_page) = (host.store.clone(), start_position.setter(), saved_page.setter());
        Callback::from(move |()| {
            let request = request.clone();
            let (store, start_position, saved_page) = (store.clone(), start_position.clone(), saved_page.clone());
            saved_page.set(None);
            task.start(async move |engine| {
                let page = engine.send_request(&request).await?;
                append_words(&engine, &store, set_id, &page).await?;
                start_position.set((request.command.offset + page.words.len() + 1) as u32);
                // Cancelling the task must not drop the commit.
                let (store, saved_page) = (store.clone(), saved_page.clone());
                wasm_bindgen_futures::spawn_local(
                    async move { saved_page.set(store.commit().await.ok().and(Some(page))) },
                );
                Ok(())
            });
        })
    };
    let on_list = {
        let selected_list = selected_list.setter();
        let start_position = start_position.setter();
        Callback::from(move |list| {
            selected_list.set(Some(list));
            start_position.set(1);
        })
    };
    html! {
        <>
            <div class="controls">
                { ui::render_select(t!(lang, "class-list"), &list.0, &lists, on_list) }
                { render_range_fields(lang, &start_position, &import_count, remaining_capacity) }
                { ui::render_button(t!(lang, "class-add-the-words"), (remaining_capacity > 0).then_some(on_add)) }
            </div>
            { task.render_status() }
            if let Some(page) = &*saved_page {
                { ui::render_notice(t!(lang, "class-words-added", n = page.words.len(), all = page.entry_count)) }
            }
            if remaining_capacity == 0 {
                { ui::render_aside(t!(lang, "hangman-play-link-holds-most-words", n = MAX_WORDS)) }
            }
        </>
    }
}

/// Renders the fields for the 1-based position of the first word to import, and for the number of words.
pub fn render_range_fields(
    lang: Lang,
    start_position: &UseStateHandle<u32>,
    import_count: &UseStateHandle<u32>,
    remaining_capacity: usize,
) -> Html {
    let max_count = remaining_capacity.max(1) as u32;
    html! {
        <>
            { ui::render_number_field(t!(lang, "class-from-word"), **start_position, 1..=MAX_ENTRIES as u32, ui::create_state_setter(start_position)) }
            { ui::render_number_field(t!(lang, "class-how-many"), max_count.min(**import_count), 1..=max_count, ui::create_state_setter(import_count)) }
        </>
    }
}
