//! The JavaScript functions that the worker imports.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "bukva:download")]
extern "C" {
    /// The names of all bundled files.
    #[wasm_bindgen(js_name = getAssetNames)]
    pub fn get_asset_names() -> js_sys::Array;

    /// Downloads a bundled file, such as `lists/ru-nouns.tsv`.
    #[wasm_bindgen(catch, js_name = downloadAsset)]
    pub async fn download_asset(name: &str) -> Result<js_sys::Uint8Array, JsValue>;

    /// Downloads the list at a widget author's `url`.
    #[wasm_bindgen(catch, js_name = downloadUrl)]
    pub async fn download_url(url: &str) -> Result<js_sys::Uint8Array, JsValue>;
}

#[wasm_bindgen(raw_module = "bukva:pause")]
extern "C" {
    /// Yields to the event loop, so that queued messages and input events are handled.
    #[wasm_bindgen(js_name = yieldToEventLoop)]
    pub async fn yield_to_event_loop();
}

#[wasm_bindgen]
extern "C" {
    /// The time in milliseconds, for slice deadlines. No result may depend on it.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    pub fn log_warning(message: &str);
}
