//! List input from the file picker, drag and drop, and the clipboard.

use bukva_protocol::requests::lists::JsPayload;
use web_sys::{ClipboardEvent, File, FileList};

use super::wiki_import::CategoryImport;
use crate::platform::generate_seed;
use crate::ui::prelude::*;

/// A longer paste goes directly to the preview, since a textarea would take seconds to lay it out.
const MAX_TEXTAREA_PASTE_BYTES: usize = 100_000;

/// Unparsed list data for the preview.
#[derive(Clone, PartialEq)]
pub struct Input {
    pub data: JsPayload,
    /// A name for the list; may be empty.
    pub name: AttrValue,
    /// Identifies the input: random for a file, and 0 for the paste box.
    pub source_id: u32,
    /// For a wiki import, the full titles. `data` has the same titles, one per line, truncated at the first comma.
    pub full_titles: Option<JsPayload>,
    /// The import that the titles came from.
    pub import: Option<CategoryImport>,
    /// The number of other files in the same drop, which are ignored.
    pub ignored_file_count: u32,
}

impl Input {
    pub fn new(data: impl Into<wasm_bindgen::JsValue>, name: String) -> Self {
        Self {
            data: JsPayload(data.into()),
            name: name.into(),
            source_id: generate_seed(),
            full_titles: None,
            import: None,
            ignored_file_count: 0,
        }
    }

    /// Creates an input from the paste box; `None` if `text` is blank.
    pub fn from_text(text: &str) -> Option<Self> {
        (!text.trim().is_empty()).then(|| Self { source_id: 0, ..Self::new(text, String::new()) })
    }

    pub fn from_import(import: CategoryImport) -> Self {
        let truncated_input = Self::new(import.format_titles(true), import.name());
        Self { full_titles: Some(JsPayload(import.format_titles(false))), import: Some(import), ..truncated_input }
    }

    fn from_file(file: File) -> Self {
        let name = file.name();
        Self::new(file, name.rsplit_once('.').map_or(name.as_str(), |parts| parts.0).into())
    }

    pub fn from_first_file(files: &FileList) -> Option<Self> {
        files.get(0).map(|file| Self { ignored_file_count: files.length() - 1, ..Self::from_file(file) })
    }
}

pub fn render_file_form(
    lang: Lang,
    text: AttrValue,
    on_type: Callback<AttrValue>,
    on_input: &Callback<Option<Input>>,
) -> Html {
    let on_long_paste = on_input.clone();
    let onpaste = move |event: Event| {
        let clipboard_data = wasm_bindgen::JsCast::unchecked_ref::<ClipboardEvent>(&event).clipboard_data();
        if let Some(long_text) = clipboard_data
            .and_then(|data| data.get_data("text").ok())
            .filter(|data| data.len() > MAX_TEXTAREA_PASTE_BYTES)
        {
            event.prevent_default();
            on_long_paste.emit(Some(Input::new(long_text, String::new())));
        }
    };
    html! {
        <div class="split list-inputs">
            <div class="drop-zone">
                { ui::render_file_button(t!(lang, "lists-choose-a-file"), on_input.reform(|file| Some(Input::from_file(file)))) }
                <p>{ t!(lang, "lists-or-drop-it-here") }</p>
                { ui::render_aside(t!(lang, "lists-text-csv-json-or")) }
            </div>
            <div {onpaste}>
                { ui::render_text_area(
                    t!(lang, "lists-or-paste-the-words"),
                    text,
                    t!(lang, "lists-one-line-commas-or"),
                    on_type,
                ) }
            </div>
        </div>
    }
}
