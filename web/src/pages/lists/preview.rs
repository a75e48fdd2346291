//! The preview of a parsed list, before it is saved.

use bukva_core::words::{Layout, ParseOptions, Role, Script};
use bukva_protocol::requests::lists::{PreviewList, PreviewReply, SaveList, SavedListInfo};
use wasm_bindgen::JsCast;
use web_sys::Blob;

use super::forms::{normalize_name, render_name_form, save_text_file};
use super::input::Input;
use super::letter_controls::{render_diacritics_control, render_language_control};
use super::parse_result::{format_outcome, render_parse_result};
use crate::platform::user_lists::request_persistence;
use crate::ui::parse_preview::{ParsePreview, ParseState, render_warnings, use_confirmation};
use crate::ui::prelude::*;

/// The maximum file size for which the UI language is used as an encoding hint. The hint outweighs content detection,
/// so the Russian UI would decode a Polish or Hebrew list as Cyrillic.
const MAX_HINTED_FILE_BYTES: f64 = 40.0;

#[derive(PartialEq, Properties)]
pub struct ListPreviewProps {
    pub input: Input,
    /// Called with the saved list, or `None` if the input was discarded.
    pub on_done: Callback<Option<Rc<SavedListInfo>>>,
}

#[component]
pub fn ListPreview(ListPreviewProps { input, on_done }: &ListPreviewProps) -> Html {
    let lang = use_host().lang;
    let state = use_state(|| ParseState { options: build_initial_options(input, lang), is_confirmed: false });
    let on_change = ui::create_state_setter(&state);
    let truncates_titles = use_state(|| true);
    let data = input.full_titles.as_ref().filter(|_| !*truncates_titles).unwrap_or(&input.data);
    let preview_query = use_query(Some(PreviewList { input: data.clone(), options: state.options.clone() }));
    // Focus a file's preview, since it may be off screen. Typed text keeps focus in the paste box.
    let container = ui::use_focus(input.source_id != 0);

    let latest_result = preview_query.get_value();
    use_announcement(latest_result.as_ref().map(|result| format_outcome(lang, result)));

    let non_empty_result = preview_query.get_fresh_value().filter(|result| result.summary.health.size > 0);
    let report = latest_result.as_ref().map(|result| &result.report);
    let is_latin = latest_result.as_ref().is_some_and(|result| result.summary.health.script == Script::Latin);
    let has_marks = is_latin && report.is_some_and(|report| report.layout != Some(Layout::Bukva));
    let is_file = !input.data.0.is_string();
    let base = report.and_then(|report| report.bases.get(report.base?));
    let initial_name = base.map_or_else(|| input.name.clone(), |base| base.name.clone().into());
    let title = t!(lang, "common-preview");
    html! {
        <section class="card stack list-preview" ref={container} tabindex="-1" aria-label={title.clone()}>
            <h3>{ title }</h3>
            if input.ignored_file_count > 0 {
                { ui::render_notice(t!(lang, "lists-only-was-read", name = input.name)) }
            }
            if let Some(result) = &latest_result {
                { ui::render_answer(format_outcome(lang, result)) }
            }
            if input.full_titles.is_none() {
                <ParsePreview report={report.cloned().map(Rc::new)} failure={preview_query.get_failure()} state={(*state).clone()}
                    on_change={on_change.clone()} roles={&Role::ASSIGNABLE[..]} {is_file} />
            } else if let Some(report) = report {
                { render_warnings(lang, report, &state, false) }
            }
            if input.full_titles.as_ref().is_some_and(|full_titles| *full_titles != input.data) {
                { ui::render_checkbox(
                    t!(lang, "lists-cut-titles-comma-salem"),
                    *truncates_titles,
                    ui::create_state_setter(&truncates_titles),
                ) }
            }
            { preview_query.render_result(|result| render_parse_result(lang, result)) }
            if let Some(result) = &latest_result {
                { render_language_control(lang, &state, &on_change, &result.summary) }
            }
            if has_marks {
                { render_diacritics_control(lang, &state, &on_change) }
            }
            <SaveForm {initial_name} parse_result={non_empty_result} state={(*state).clone()} {on_change} on_done={on_done.clone()} />
        </section>
    }
}

fn build_initial_options(input: &Input, lang: Lang) -> ParseOptions {
    let mut options = ParseOptions::default();
    if input.full_titles.is_some() {
        options = options.with_layout(Layout::Lines).with_header(false);
    }
    if input.data.0.dyn_ref::<Blob>().is_some_and(|file| file.size() <= MAX_HINTED_FILE_BYTES) {
        options = options.with_encoding_hint(lang.tag());
    }
    options
}

#[derive(PartialEq, Properties)]
struct SaveFormProps {
    initial_name: AttrValue,
    /// `None` while there is nothing to save.
    parse_result: Option<Rc<PreviewReply>>,
    state: ParseState,
    on_change: Callback<ParseState>,
    on_done: Callback<Option<Rc<SavedListInfo>>>,
}

/// The form that names and saves the list. If storage fails, it offers the list as a download.
#[component]
fn SaveForm(SaveFormProps { initial_name, parse_result, state, on_change, on_done }: &SaveFormProps) -> Html {
    let lang = use_host().lang;
    let suggested_name = if initial_name.is_empty() { t!(lang, "lists-my-words") } else { initial_name.clone() };
    let name = use_state_eq(|| suggested_name.clone());
    // Update `name` when the selected name base changes, unless the user has edited it.
    let previous_suggestion = use_mut_ref(|| suggested_name.clone());
    let name_state = name.clone();
    use_effect_with(initial_name.clone(), move |_| {
        if previous_suggestion.replace(suggested_name.clone()) == *name_state {
            name_state.set(suggested_name);
        }
    });
    let save_task = use_task::<()>();
    let list_name = normalize_name(&name);
    let on_save = parse_result.clone().filter(|_| !save_task.is_running() && !list_name.is_empty()).map(|result| {
        let save_task = save_task.clone();
        let on_done = on_done.clone();
        Callback::from(move |()| {
            let name = list_name.clone();
            let request = SaveList { content: result.content.clone(), name, entry_count: result.summary.health.size };
            let on_done = on_done.clone();
            save_task.start(async move |engine| {
                on_done.emit(Some(Rc::new(engine.send_request(&request).await?)));
                request_persistence();
                Ok(())
            });
        })
    });
    let report = parse_result.as_ref().map(|result| Rc::new(result.report.clone()));
    let (on_save, question) = use_confirmation(report, state, on_change, on_save);
    let on_save = on_save.map(|on_save| on_save.reform(|_: String| ()));
    let download_fallback = parse_result.clone().filter(|_| save_task.get_failure().is_some()).map(|result| {
        let name = (*name).clone();
        let on_download = Callback::from(move |()| save_text_file(&name, &result.content));
        html! { <div>{ ui::render_button(t!(lang, "lists-download-the-list-instead"), on_download) }</div> }
    });

    html! {
        <>
            { render_name_form(lang, &name, t!(lang, "lists-save-the-list"), on_save, on_done.reform(|()| None)) }
            { question.unwrap_or_default() }
            { save_task.render_status() }
            { download_fallback.unwrap_or_default() }
        </>
    }
}
