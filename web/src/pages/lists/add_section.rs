//! The "Add a list" section: the input methods and their shared preview.

use bukva_protocol::requests::lists::SavedListInfo;

use super::drafts::{FORM_DRAFT, PASTED_TEXT, clear_pasted_text, create_draft_setter, restore_pasted_text};
use super::input::{Input, render_file_form};
use super::preview::ListPreview;
use super::wiki::WikiForm;
use super::wiki_import::CategoryImport;
use crate::ui::parse_preview::is_edit;
use crate::ui::prelude::*;

const METHODS: [(&str, Text); 2] = [("file", text!("lists-file-or-text")), ("wiki", text!("common-wikipedia"))];

#[derive(PartialEq, Properties)]
pub struct AddSectionProps {
    /// A file, a long paste or a wiki import. It takes precedence over the paste box in the preview.
    pub selected_input: Option<Input>,
    pub on_choose: Callback<Option<Input>>,
    pub on_saved: Callback<Rc<SavedListInfo>>,
}

#[component]
pub fn AddSection(props: &AddSectionProps) -> Html {
    let AddSectionProps { selected_input, on_choose, .. } = props;
    let Host { lang, store, .. } = use_host();
    let pasted_draft = use_records(&PASTED_TEXT);
    let pasted_text = Rc::new(pasted_draft.get_text().to_string());
    let is_wiki = use_records(&FORM_DRAFT).get_or_default().method.as_deref() == Some("wiki");
    let input = selected_input.clone().or_else(|| Input::from_text(&pasted_text).filter(|_| !is_wiki));
    let text_generation = use_text_generation(&pasted_text);
    let on_done = use_on_done(props, pasted_text.clone());

    // An import finishes asynchronously, so `on_finish` must read the preview state at completion time.
    let is_preview_open = use_mut_ref(|| false);
    is_preview_open.replace(input.is_some());
    let on_import_ready = on_choose.clone();
    let on_finish = Callback::from(move |import: CategoryImport| {
        if !*is_preview_open.borrow() {
            on_import_ready.emit(Some(Input::from_import(import)));
        }
    });
    let on_method = create_draft_setter(&store, |form| &mut form.method);
    let on_type = on_choose.reform(move |text: AttrValue| {
        pasted_draft.create_setter().emit(text);
        None
    });
    let method = if is_wiki { "wiki" } else { "file" };
    let previewed_import = selected_input.as_ref().and_then(|input| input.import.clone());
    let get_preview_key = |input: &Input| {
        if input.source_id == 0 { format!("text-{text_generation}") } else { input.source_id.to_string() }
    };
    let preview =
        input.map(|input| html! { <ListPreview key={get_preview_key(&input)} input={input.clone()} {on_done} /> });
    html! {
        <section class="stack">
            <h2>{ t!(lang, "lists-add-a-list") }</h2>
            { ui::render_segmented_control(t!(lang, "lists-take-the-words-from"), method, &ui::translate_choices(lang, &METHODS), on_method) }
            <div hidden={is_wiki}>{ render_file_form(lang, pasted_text.to_string().into(), on_type, on_choose) }</div>
            <WikiForm is_visible={is_wiki} {previewed_import} on_choose={on_choose.clone()} {on_finish} />
            <div class="stack">{ preview }</div>
        </section>
    }
}

/// Returns a counter that increments when `text` is replaced rather than edited. It keys the preview, so that parse
/// options reset for a new text.
#[hook]
fn use_text_generation(text: &Rc<String>) -> u32 {
    let state = use_mut_ref(|| (text.clone(), 0));
    let (last_text, generation) = &mut *state.borrow_mut();
    if !is_edit(last_text, text) {
        *generation += 1;
    }
    *last_text = text.clone();
    *generation
}

/// Returns the callback that closes the preview. It clears only the input that was previewed.
#[hook]
fn use_on_done(props: &AddSectionProps, pasted_text: Rc<String>) -> Callback<Option<Rc<SavedListInfo>>> {
    let Host { lang, store, .. } = use_host();
    let undo = ui::use_undo();
    let selected_input = props.selected_input.clone();
    let on_choose = props.on_choose.clone();
    let on_saved = props.on_saved.clone();
    Callback::from(move |saved_list: Option<Rc<SavedListInfo>>| {
        on_choose.emit(None);
        if selected_input.is_none() {
            clear_pasted_text(&store, &pasted_text);
        }
        match (saved_list, selected_input.clone()) {
            (Some(saved_list), selected_input) => {
                if let Some(import) = selected_input.and_then(|input| input.import).filter(CategoryImport::is_finished)
                {
                    import.discard();
                }
                on_saved.emit(saved_list);
            }
            (None, None) => {
                let store = store.clone();
                let pasted_text = pasted_text.clone();
                let on_undo = Callback::from(move |()| restore_pasted_text(&store, &pasted_text));
                undo.show_prompt(t!(lang, "lists-pasted-words-cleared"), on_undo);
            }
            // A long paste bypasses the paste box, so undo must restore the `Input` itself.
            (None, Some(input)) if input.import.is_none() && input.data.0.is_string() => {
                undo.show_prompt(
                    t!(lang, "lists-pasted-words-cleared"),
                    on_choose.reform(move |()| Some(input.clone())),
                );
            }
            (None, Some(_)) => {}
        }
    })
}
