//! Previews a file, and imports a range of its words and clues.

use bukva_core::app::hangman::ListEntries;
use bukva_core::hangman::class::MAX_WORDS;
use bukva_protocol::requests::lists::{JsPayload, ListFileEntries, PreviewList};
use web_sys::File;

use super::appending::append_words;
use super::list_import::render_range_fields;
use crate::games::hangman::word_lines::ROLES;
use crate::ui::parse_preview::{ParsePreview, ParseState, use_confirmation};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FileImportProps {
    pub set_id: u32,
    pub file: File,
    /// The number of words already in the set.
    pub word_count: usize,
    pub on_close: Callback<()>,
}

#[component]
pub fn FileImport(FileImportProps { set_id, file, word_count, on_close }: &FileImportProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let state = use_state(ParseState::default);
    let on_change = ui::create_state_setter(&state);
    let start_position = use_state(|| 1);
    let import_count = use_state(|| MAX_WORDS as u32);
    let list = PreviewList { input: JsPayload(file.into()), options: state.options.clone() };
    let preview_query = use_query(Some(list.clone()));
    let import_task = use_task::<()>();
    let container = ui::use_focus(true);

    let preview = preview_query.get_value();
    let report = preview.as_ref().map(|preview| Rc::new(preview.report.clone()));
    let entry_count = preview.map_or(0, |preview| preview.summary.health.size + preview.report.duplicates);
    let remaining_capacity = MAX_WORDS.saturating_sub(*word_count);
    let has_range = entry_count > remaining_capacity;
    let (offset, count) =
        if has_range { (*start_position as usize - 1, *import_count as usize) } else { (0, entry_count) };
    let range = ListEntries { offset, count: count.min(remaining_capacity) };
    let can_add = preview_query.get_fresh_value().is_some() && offset < entry_count && range.count > 0;
    let on_add = (can_add && !import_task.is_running()).then(|| {
        let (task, set_id, on_close) = (import_task.clone(), *set_id, on_close.clone());
        let request = ListFileEntries { list, range };
        Callback::from(move |()| {
            let (request, store, on_close) = (request.clone(), store.clone(), on_close.clone());
            task.start(async move |engine| {
                append_words(&engine, &store, set_id, &engine.send_request(&request).await?).await?;
                on_close.emit(());
                Ok(())
            });
        })
    });
    let (on_add, question) = use_confirmation(report.clone(), &state, &on_change, on_add);
    html! {
        <section class="card stack class-file" ref={container} tabindex="-1" aria-label={t!(lang, "common-preview")}>
            <h3 dir="auto">{ file.name() }</h3>
            { preview_query.render_result(|_| ui::render_paragraph("answer", t!(lang, "lists-found-entries", n = entry_count))) }
            <ParsePreview {report} failure={preview_query.get_failure()} state={(*state).clone()} {on_change} roles={ROLES}
                is_file=true is_asking={question.is_some()} />
            if has_range {
                { ui::render_aside(t!(lang, "hangman-play-link-holds-most-words", n = MAX_WORDS)) }
                { ui::render_controls(render_range_fields(lang, &start_position, &import_count, remaining_capacity)) }
            }
            <div class="row">
                { ui::render_primary_button(t!(lang, "class-add-the-words"), on_add) }
                { ui::render_button(t!(lang, "common-cancel"), on_close.clone()) }
            </div>
            { question.unwrap_or_default() }
            { import_task.render_status() }
        </section>
    }
}
