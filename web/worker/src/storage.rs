//! The worker's access to the lists and backups in IndexedDB.

use bukva_core::app::words::parse_list_bytes;
use bukva_core::words::Dictionary;
use bukva_protocol::{Failure, to_storage_failure};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "bukva:database")]
extern "C" {
    #[wasm_bindgen(catch, js_name = putList)]
    pub(crate) async fn put_list(content: Uint8Array, name: &str, size: usize) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = readRawContent)]
    pub(crate) async fn read_raw_content(id: &str) -> Result<Uint8Array, JsValue>;

    #[wasm_bindgen(catch, js_name = readVerifiedContent)]
    async fn read_verified_content(id: &str) -> Result<Uint8Array, JsValue>;
}

#[wasm_bindgen(raw_module = "bukva:backup")]
extern "C" {
    #[wasm_bindgen(catch, js_name = createBackup)]
    pub(crate) async fn create_backup(records: JsValue, preferences: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = restoreBackup)]
    pub(crate) async fn restore_backup(file: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = isBackup)]
    pub(crate) async fn is_backup(file: &JsValue) -> Result<JsValue, JsValue>;
}

pub(crate) async fn load_stored_list(id: &str) -> Result<Dictionary, Failure> {
    let content = read_verified_content(id).await.map_err(to_storage_failure)?.to_vec();
    Ok(parse_list_bytes(&content)?)
}
