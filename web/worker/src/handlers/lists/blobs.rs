use bukva_protocol::requests::lists::JsPayload;
use bukva_protocol::{AppError, Failure, to_storage_failure};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

pub(super) fn create_blob(bytes: &Uint8Array) -> Result<JsPayload, Failure> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(bytes)).map_err(to_storage_failure)?;
    Ok(JsPayload(blob.into()))
}

pub(super) fn create_text_blob(text: &str) -> Result<JsPayload, Failure> {
    create_blob(&text.as_bytes().into())
}

pub(super) async fn read_blob(payload: &JsPayload) -> Result<Uint8Array, Failure> {
    let buffer = JsFuture::from(payload.0.unchecked_ref::<Blob>().array_buffer()).await;
    Ok(Uint8Array::new(&buffer.map_err(to_read_failure)?))
}

pub(super) fn to_read_failure(_: JsValue) -> Failure {
    AppError::UnreadableFile.into()
}
