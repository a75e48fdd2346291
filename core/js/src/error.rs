//! The exceptions of the exports. They cross as a code and arguments, and `ts/messages.ts` formats the message.

use bukva_core::app::{Arg, Diagnostic};
use wasm_bindgen::prelude::*;

use crate::values::{create_object, set_property, to_js};

#[wasm_bindgen(raw_module = "../errors.js")]
extern "C" {
    pub type BukvaError;

    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, args: JsValue, options: JsValue) -> BukvaError;

    /// Formats a message in the current language.
    #[wasm_bindgen(js_name = formatInCurrentLanguage)]
    pub fn format_in_current_language(code: &str, args: JsValue) -> JsValue;
}

pub type JsResult<T = JsValue> = Result<T, JsException>;

/// A [`BukvaError`] to throw. `?` converts any error of the core to it.
pub struct JsException(pub BukvaError);

impl From<JsException> for JsValue {
    fn from(exception: JsException) -> Self {
        exception.0.into()
    }
}

impl<Cause: Into<Diagnostic>> From<Cause> for JsException {
    fn from(cause: Cause) -> Self {
        let diagnostic = cause.into();
        Self(BukvaError::new(&diagnostic.code, to_js_args(&diagnostic), JsValue::UNDEFINED))
    }
}

/// The error for a computer's move whose game changed before the search finished.
pub fn create_game_changed_error() -> JsException {
    Diagnostic::new("game-changed").into()
}

/// Converts the arguments of `diagnostic` to a plain object.
pub fn to_js_args(diagnostic: &Diagnostic) -> JsValue {
    let args = create_object(&[]);
    for (name, arg) in &diagnostic.args {
        let value = match arg {
            Arg::Text(text) => text.into(),
            Arg::Number(number) => (*number).into(),
            Arg::List(items) => to_js(items),
        };
        set_property(&args, name, &value);
    }
    args
}
