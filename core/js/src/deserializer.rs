//! A serde deserialiser for options and saved games, whose errors have a path, an expected type and an actual value.
//!
//! It reads only the properties that the Rust type declares, inherited ones included. A property that is `null` or
//! `undefined` is absent, and numbers are capped at `u32::MAX`, so that `Infinity` means no limit. An unknown
//! property is an error in options, and is ignored in a saved game.

use std::fmt::{self, Display};

use bukva_core::app::Diagnostic;
use js_sys::{Array, Reflect};
use serde::Serializer as _;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use wasm_bindgen::prelude::*;

use crate::error::{BukvaError, JsException, to_js_args};
use crate::values::{create_object, set_property};

#[wasm_bindgen(raw_module = "../option-names.js")]
extern "C" {
    /// Returns `undefined` if every property of `options` is among the space-separated `fields`.
    #[wasm_bindgen(catch, js_name = findUnknownField)]
    fn find_unknown_field(options: &JsValue, fields: &str, is_root: bool) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = createUnknownOptionError)]
    fn create_unknown_option_error(unknown_option: JsValue, parent_path: &str) -> BukvaError;
}

/// The kind of value that is being deserialised, which determines the handling of unknown properties.
#[derive(Clone, Copy, PartialEq)]
pub enum ValueKind {
    /// A call's options. They may include names that TypeScript consumes.
    Options,
    NestedOption,
    /// A saved game or an internal value. Its unknown properties are ignored.
    Data,
}

/// Deserialises `value`. An exception from a getter is caught, since unwinding would skip the wasm's destructors.
pub fn deserialize_value<T: DeserializeOwned>(value: &JsValue, kind: ValueKind) -> Result<T, OptionError> {
    T::deserialize(ValueDeserializer(value, kind))
}

/// A property that cannot be deserialised.
#[derive(Debug, Default)]
pub struct OptionError(Box<ErrorDetails>);

#[derive(Debug, Default)]
struct ErrorDetails {
    /// The property's path from the root, such as `used[1]`.
    path: String,
    /// `None` until the error reaches the innermost deserialiser, because visitors describe errors only in prose.
    cause: Option<ErrorCause>,
}

#[derive(Debug)]
enum ErrorCause {
    /// `expected` names a `.type` message of the catalogue, and `choices` are the variants of an enum.
    Mismatch { expected: &'static str, choices: &'static [&'static str], actual: JsValue },
    /// The result of `find_unknown_field`.
    UnknownOption(JsValue),
    /// The exception that a getter threw.
    Exception(JsValue),
}

impl OptionError {
    /// Records a type mismatch, unless a nested value has already recorded a cause.
    fn with_mismatch(mut self, expected: &'static str, choices: &'static [&'static str], actual: &JsValue) -> Self {
        self.0.cause.get_or_insert_with(|| ErrorCause::Mismatch { expected, choices, actual: actual.clone() });
        self
    }

    /// Prepends a field name or an `[index]` to the path.
    fn with_parent(mut self, segment: &str) -> Self {
        let path = &mut self.0.path;
        let separator = if path.is_empty() || path.starts_with('[') { "" } else { "." };
        *path = [segment, separator, path].concat();
        self
    }

    fn from_cause(cause: ErrorCause) -> Self {
        Self(Box::new(ErrorDetails { path: String::new(), cause: Some(cause) }))
    }

    fn from_exception(exception: JsValue) -> Self {
        Self::from_cause(ErrorCause::Exception(exception))
    }

    /// Converts to `bad-option`, or to `bad-argument` if a getter threw.
    pub fn into_exception(self) -> JsException {
        let ErrorDetails { path, cause } = *self.0;
        let (expected, choices, actual) = match cause {
            Some(ErrorCause::Exception(exception)) => {
                let args = to_js_args(&Diagnostic::new("bad-argument.getter").with_arg("path", path));
                return JsException(BukvaError::new("bad-argument", args, create_object(&[("cause", exception)])));
            }
            Some(ErrorCause::UnknownOption(option)) => return JsException(create_unknown_option_error(option, &path)),
            Some(ErrorCause::Mismatch { expected, choices, actual }) => (expected, choices, actual),
            None => ("valid", &[][..], JsValue::UNDEFINED),
        };
        let mut diagnostic = Diagnostic::new("bad-option").with_arg("path", path).with_arg("expected", expected);
        if !choices.is_empty() {
            diagnostic = diagnostic.with_arg("choices", choices.to_vec());
        }
        let args = to_js_args(&diagnostic);
        set_property(&args, "actual", &actual);
        JsException(BukvaError::new(&diagnostic.code, args, JsValue::UNDEFINED))
    }
}

impl Display for OptionError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "cannot deserialise `{}`", self.0.path)
    }
}

impl std::error::Error for OptionError {}

impl de::Error for OptionError {
    fn custom<T: Display>(_: T) -> Self {
        Self::default()
    }

    fn missing_field(field: &'static str) -> Self {
        Self::default().with_mismatch("valid", &[], &JsValue::UNDEFINED).with_parent(field)
    }
}

#[derive(Clone, Copy)]
struct ValueDeserializer<'a>(&'a JsValue, ValueKind);

impl ValueDeserializer<'_> {
    /// Checks that the value is an object and, unless it is data, that it has no property besides `fields`.
    fn check_object(self, fields: &[&str]) -> DeserializeResult<()> {
        if !self.0.is_object() || self.0.is_array() {
            return Err(OptionError::default().with_mismatch("object", &[], self.0));
        }
        if self.1 == ValueKind::Data {
            return Ok(());
        }
        let option = find_unknown_field(self.0, &fields.join(" "), self.1 == ValueKind::Options)
            .map_err(OptionError::from_exception)?;
        if option.is_undefined() { Ok(()) } else { Err(OptionError::from_cause(ErrorCause::UnknownOption(option))) }
    }

    /// Passes a number, a string or a boolean to `visitor`, which rejects the types that it does not accept.
    fn deserialize_scalar<'de, V: Visitor<'de>>(
        self,
        expected: &'static str,
        visitor: V,
    ) -> DeserializeResult<V::Value> {
        let result = if let Some(number) = self.0.as_f64() {
            // Unlike `min`, `clamp` preserves NaN.
            let number = number.clamp(f64::NEG_INFINITY, u32::MAX.into());
            let integer = number as u32;
            if f64::from(integer) == number { visitor.visit_u64(integer.into()) } else { visitor.visit_f64(number) }
        } else if let Some(text) = self.0.as_string() {
            visitor.visit_string(text)
        } else if let Some(flag) = self.0.as_bool() {
            visitor.visit_bool(flag)
        } else {
            Err(OptionError::default())
        };
        result.map_err(|error| error.with_mismatch(expected, &[], self.0))
    }
}

type DeserializeResult<T> = Result<T, OptionError>;

macro_rules! forward_to_deserialize_scalar {
    ($($($method:ident)+ => $expected:literal,)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> DeserializeResult<V::Value> {
            self.deserialize_scalar($expected, visitor)
        }
    )+)+};
}

impl<'de> de::Deserializer<'de> for ValueDeserializer<'_> {
    type Error = OptionError;

    forward_to_deserialize_scalar! {
        deserialize_bool => "boolean",
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => "count",
        deserialize_f32 deserialize_f64 => "number",
        deserialize_char deserialize_str deserialize_string => "string",
        // `ColumnChoice` is the only option that accepts several types.
        deserialize_any => "column",
    }

    // No option or saved game has one of these types.
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 bytes byte_buf unit unit_struct tuple_struct map identifier ignored_any
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> DeserializeResult<V::Value> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> DeserializeResult<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> DeserializeResult<V::Value> {
        let result = match self.0.dyn_ref::<Array>() {
            Some(array) => visitor.visit_seq(ArrayAccess { array, kind: self.1, indexes: 0..array.length() }),
            None => Err(OptionError::default()),
        };
        result.map_err(|error| error.with_mismatch("array", &[], self.0))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> DeserializeResult<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> DeserializeResult<V::Value> {
        self.check_object(fields)?;
        visitor.visit_map(ObjectAccess { object: self.0, kind: self.1, fields: fields.iter(), property: None })
    }

    /// Supports unit variants only.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> DeserializeResult<V::Value> {
        let result = match self.0.as_string() {
            Some(variant) => visitor.visit_enum(variant.as_str().into_deserializer()),
            None => Err(OptionError::default()),
        };
        result.map_err(|error| error.with_mismatch("choice", variants, self.0))
    }
}

/// Deserialises the result of a property lookup.
fn deserialize_property<'de, S: DeserializeSeed<'de>>(
    lookup: Result<JsValue, JsValue>,
    parent_kind: ValueKind,
    seed: S,
) -> DeserializeResult<S::Value> {
    let value = lookup.map_err(OptionError::from_exception)?;
    let kind = if parent_kind == ValueKind::Data { ValueKind::Data } else { ValueKind::NestedOption };
    seed.deserialize(ValueDeserializer(&value, kind)).map_err(|error| error.with_mismatch("valid", &[], &value))
}

struct ArrayAccess<'a> {
    array: &'a Array,
    kind: ValueKind,
    indexes: std::ops::Range<u32>,
}

impl<'de> de::SeqAccess<'de> for ArrayAccess<'_> {
    type Error = OptionError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> DeserializeResult<Option<S::Value>> {
        let Some(index) = self.indexes.next() else { return Ok(None) };
        let element = deserialize_property(Reflect::get_u32(self.array, index), self.kind, seed);
        element.map(Some).map_err(|error| error.with_parent(&format!("[{index}]")))
    }
}

struct ObjectAccess<'a> {
    object: &'a JsValue,
    kind: ValueKind,
    fields: std::slice::Iter<'static, &'static str>,
    /// The field that `next_key_seed` returned last, with the result of its lookup.
    property: Option<(&'static str, Result<JsValue, JsValue>)>,
}

impl ObjectAccess<'_> {
    /// Advances to the next field that the object defines.
    fn find_next_field(&mut self) -> Option<&'static str> {
        self.property = self.fields.find_map(|&field| {
            // serde-wasm-bindgen interns variant names, which avoids decoding the UTF-8 key on every call.
            let key = serde_wasm_bindgen::Serializer::new().serialize_unit_variant("", 0, field).ok()?;
            let lookup = Reflect::get(self.object, &key);
            (!lookup.as_ref().is_ok_and(JsValue::is_null_or_undefined)).then_some((field, lookup))
        });
        self.property.as_ref().map(|(field, _)| *field)
    }
}

impl<'de> de::MapAccess<'de> for ObjectAccess<'_> {
    type Error = OptionError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> DeserializeResult<Option<S::Value>> {
        self.find_next_field().map(|field| seed.deserialize(field.into_deserializer())).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> DeserializeResult<S::Value> {
        let (field, lookup) = self.property.take().expect("serde calls `next_key_seed` before `next_value_seed`");
        deserialize_property(lookup, self.kind, seed).map_err(|error| error.with_parent(field))
    }
}
