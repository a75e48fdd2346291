//! Conversion of options from JavaScript, and of results to JavaScript.

use bukva_core::Explain;
use js_sys::{Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::deserializer::{OptionError, ValueKind, deserialize_value};
use crate::error::{JsResult, format_in_current_language, to_js_args};

/// Deserialises an options object. An error has the path of the invalid option.
pub fn parse_options<T: Tsify + DeserializeOwned>(options: &Ts<T>) -> JsResult<T> {
    deserialize_value(&options.js_value(), ValueKind::Options).map_err(OptionError::into_exception)
}

/// Deserialises a saved game, or fails with `error`.
pub fn parse_save<T: DeserializeOwned, Error>(save: &JsValue, error: Error) -> Result<T, Error> {
    deserialize_value(save, ValueKind::Data).map_err(|_| error)
}

/// Serialises `value` to plain objects, arrays and numbers. `None` becomes `undefined`.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("every integer in a result is a safe JavaScript integer")
}

/// Like [`to_js`], but typed with the TypeScript declaration of `T`.
pub fn to_ts<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// Creates a plain object with the properties `fields`.
pub fn create_object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        set_property(&object, name, value);
    }
    object
}

/// Sets a property of a plain object that this crate created.
pub fn set_property(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).expect("setting a property of a plain object cannot fail");
}

/// Serialises a refusal, warning or flaw, which is returned and not thrown, and adds `code` and `message` to its
/// fields.
pub fn to_js_with_message<Cause: Explain + Serialize>(cause: &Cause) -> JsValue {
    let fields = Some(to_js(cause)).filter(JsValue::is_object).unwrap_or_else(|| create_object(&[]));
    let diagnostic = cause.to_diagnostic();
    set_property(&fields, "code", &cause.code().into());
    set_property(&fields, "message", &format_in_current_language(&diagnostic.code, to_js_args(&diagnostic)));
    fields
}
