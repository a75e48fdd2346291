//! The messages that carry requests and replies.

use bukva_core::Progress;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::Failure;

/// A request to the worker. Each type implements `Handler` in the worker's crate.
pub trait Request: Serialize + DeserializeOwned + 'static {
    /// The identifier in messages. Unique among requests.
    const NAME: &'static str;

    /// Whether the handler may block without yielding, as on a user's regular expression. If it does not stop soon
    /// after cancellation, the worker is replaced.
    const MAY_HANG: bool = false;

    type Reply: Serialize + DeserializeOwned + 'static;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MessageKind {
    Request,
    Cancel,
    Progress,
    Reply,
    Failure,
    Cancelled,
}

/// What a pending request is doing: the body of a [`MessageKind::Progress`] message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    #[default]
    Loading,
    /// The head of a list is loaded, and the request needs its tail.
    WaitingForTail,
    Computing(Progress),
}

/// A message from the page to the worker, or from the worker to the page.
#[derive(Serialize, Deserialize)]
pub struct Message {
    /// The request id, which the page assigns.
    pub id: u32,
    pub kind: MessageKind,
    /// [`Request::NAME`] if `kind` is [`MessageKind::Request`], and otherwise empty.
    pub name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub body: JsValue,
}

impl Message {
    pub fn new(id: u32, kind: MessageKind, body: JsValue) -> Self {
        Self { id, kind, name: String::new(), body }
    }
}

/// Serialises `value` to plain objects and numbers, which both `postMessage` and `JSON.stringify` preserve.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> Result<JsValue, Failure> {
    const SERIALIZER: serde_wasm_bindgen::Serializer =
        serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true).serialize_missing_as_null(true);
    value.serialize(&SERIALIZER).map_err(to_conversion_failure)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, Failure> {
    serde_wasm_bindgen::from_value(value).map_err(to_conversion_failure)
}

fn to_conversion_failure(error: serde_wasm_bindgen::Error) -> Failure {
    Failure::internal(&error.to_string())
}
