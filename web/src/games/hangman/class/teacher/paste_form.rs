//! Imports results from pasted links, or from a file of links.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::result_import::{ImportReport, MAX_TEXT_BYTES, import_payloads};
use crate::games::hangman::class::result_batch::extract_payloads;
use crate::platform::store::{Category, Collection, Draft, Store};
use crate::ui::prelude::*;

pub static PASTED_LINKS: Collection<Draft> = Collection::new("class/pasted-links", Category::Other);

#[derive(PartialEq, Properties)]
pub struct PasteFormProps {
    /// The set whose table is displayed. The report links to the tables of other sets.
    #[prop_or_default]
    pub current_set_id: Option<u32>,
}

#[component]
pub fn PasteForm(PasteFormProps { current_set_id }: &PasteFormProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let draft = use_records(&PASTED_LINKS);
    let report = use_state(|| None::<ImportReport>);
    let on_add = {
        let (store, report) = (store.clone(), report.setter());
        Callback::from(move |()| {
            let (store, report) = (store.clone(), report.clone());
            spawn_local(async move { report.set(Some(import_draft(&store).await)) });
        })
    };
    let report_setter = report.setter();
    let on_file = Callback::from(move |file| {
        let (store, report) = (store.clone(), report_setter.clone());
        spawn_local(async move { report.set(Some(import_file(&store, file).await)) });
    });
    html! {
        <div class="class-paste stack">
            { ui::render_text_area(t!(lang, "class-paste-links"), draft.get_text(), t!(lang, "class-paste-example"), draft.create_setter()) }
            <div class="row">
                { ui::render_button(t!(lang, "class-add-results"), on_add) }
                { ui::render_file_button(t!(lang, "class-open-file"), on_file) }
            </div>
            { report.as_ref().map(|report| report.render_banners(lang, *current_set_id)).unwrap_or_default() }
        </div>
    }
}

async fn import_text(store: &Store, text: &str) -> ImportReport {
    if text.len() > MAX_TEXT_BYTES {
        return ImportReport::new_oversized();
    }
    import_payloads(store, &extract_payloads(text)).commit(store).await
}

/// Imports the pasted text. Clears it once all of its results are stored, unless it was edited meanwhile.
async fn import_draft(store: &Store) -> ImportReport {
    let draft = store.open(&PASTED_LINKS);
    let text = draft.get_text();
    let report = import_text(store, &text).await;
    if report.is_success() && draft.get_text() == text {
        draft.remove("");
    }
    report
}

async fn import_file(store: &Store, file: File) -> ImportReport {
    if file.size() > MAX_TEXT_BYTES as f64 {
        return ImportReport::new_oversized();
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    import_text(store, &text.unwrap_or_default()).await
}
