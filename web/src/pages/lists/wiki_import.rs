//! Bindings to the category imports in `static/js/wiki.js`, and their error messages.

use wasm_bindgen::prelude::*;

use crate::ui::prelude::*;

#[wasm_bindgen(raw_module = "bukva:wiki")]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type CategoryImport;

    #[wasm_bindgen(constructor)]
    pub fn new(wiki: &str, category: &str, depth: u32) -> CategoryImport;

    /// Resolves to whether it has finished.
    #[wasm_bindgen(method)]
    pub async fn run(this: &CategoryImport) -> JsValue;

    #[wasm_bindgen(method)]
    pub fn stop(this: &CategoryImport);

    #[wasm_bindgen(method)]
    pub fn discard(this: &CategoryImport);

    #[wasm_bindgen(method, js_name = undoDiscard)]
    pub fn undo_discard(this: &CategoryImport);

    #[wasm_bindgen(method, js_name = formatTitles)]
    pub fn format_titles(this: &CategoryImport, cuts_at_comma: bool) -> JsValue;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &CategoryImport) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn count(this: &CategoryImport) -> usize;

    #[wasm_bindgen(method, getter)]
    pub fn fraction(this: &CategoryImport) -> f64;

    #[wasm_bindgen(method, getter, js_name = waitSeconds)]
    pub fn wait_seconds(this: &CategoryImport) -> u32;

    #[wasm_bindgen(method, getter)]
    pub fn id(this: &CategoryImport) -> f64;

    #[wasm_bindgen(method, getter, js_name = isRunning)]
    pub fn is_running(this: &CategoryImport) -> bool;

    #[wasm_bindgen(method, getter, js_name = isFinished)]
    pub fn is_finished(this: &CategoryImport) -> bool;

    #[wasm_bindgen(method, getter, js_name = isUnstored)]
    pub fn is_unstored(this: &CategoryImport) -> bool;

    #[wasm_bindgen(method, getter)]
    fn failure(this: &CategoryImport) -> Option<js_sys::Error>;

    #[wasm_bindgen(js_name = listImports)]
    fn list_imports() -> Vec<CategoryImport>;

    #[wasm_bindgen(js_name = watchImports)]
    fn watch_imports(on_change: &JsValue) -> js_sys::Function;
}

/// Returns the unsaved imports, newest first. They are stopped when the component unmounts.
#[hook]
pub fn use_imports() -> Vec<CategoryImport> {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let unsubscribe = watch_imports(&Closure::<dyn Fn()>::new(move || redraw.force_update()).into_js_value());
        move || drop(unsubscribe.call0(&JsValue::NULL))
    });
    list_imports()
}

/// The error that stopped an import.
#[derive(Clone, PartialEq)]
pub struct ImportError {
    code: String,
    detail: String,
}

impl ImportError {
    /// Returns `None` if the user cancelled the import or left the page.
    pub fn from_import(import: &CategoryImport) -> Option<Self> {
        import.failure().map(|error| Self { code: error.name().into(), detail: error.message().into() })
    }

    pub fn can_resume(&self) -> bool {
        !matches!(self.code.as_str(), "bad-wiki" | "no-category" | "no-articles" | "too-many-titles")
    }

    pub fn format_message(&self, lang: Lang) -> AttrValue {
        let detail = &self.detail;
        match self.code.as_str() {
            "bad-wiki" => t!(lang, "wiki-no-mediawiki-answers-at", detail = detail),
            "no-category" => t!(lang, "wiki-wiki-no-category-or", detail = detail),
            "no-articles" => t!(lang, "wiki-holds-no-articles-depth", detail = detail),
            "too-many-titles" => t!(lang, "wiki-list-cannot-more-than"),
            "wiki-busy" => {
                t!(lang, "wiki-the-wiki-is-overloaded")
            }
            "wiki-garbled" => t!(lang, "wiki-sent-a-page", detail = detail),
            "wiki-unreachable" => t!(lang, "wiki-could-not-reach", detail = detail),
            _ => t!(lang, "wiki-wiki-refused-request", detail = detail),
        }
    }
}
