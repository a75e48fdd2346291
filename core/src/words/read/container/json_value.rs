//! Lazy access to JSON. serde_json reads one member at a time, so no tree is built and the reader can suspend.

use std::borrow::Cow;

use serde_json::value::RawValue;

use crate::words::ListError;

/// The source text of a valid JSON value.
#[derive(Clone, Copy)]
pub(super) struct JsonValue<'a>(pub &'a str);

/// A key, which is empty in an array, and its value.
pub(super) type Member<'a> = (Cow<'a, str>, JsonValue<'a>);

impl<'a> JsonValue<'a> {
    /// Returns the top-level values: one, or several in JSON Lines.
    pub fn parse_document(text: &'a str) -> Result<Vec<Self>, ListError> {
        let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
        values
            .map(|value| value.map(|raw| Self(raw.get())).map_err(|error| ListError::BadJson { line: error.line() }))
            .collect()
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_scalar(self) -> bool {
        !self.is_object() && !self.is_array()
    }

    pub fn iter_members(self) -> impl Iterator<Item = Member<'a>> + Clone {
        let mut rest = if self.is_scalar() { "" } else { self.0[1..self.0.len() - 1].trim_start() };
        let mut read_value = move || {
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
            let value = values.next()?.ok()?;
            rest = rest[values.byte_offset()..].trim_start().trim_start_matches([',', ':']);
            Some(Self(value.get()))
        };
        std::iter::from_fn(move || {
            Some((if self.is_object() { read_value()?.to_text() } else { "".into() }, read_value()?))
        })
    }

    pub fn find_field(self, name: &str) -> Option<Self> {
        self.iter_members().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// Returns the trimmed text of a scalar. `null` is empty.
    pub fn to_text(self) -> Cow<'a, str> {
        match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(text) if !text.contains('\\') => text.trim().into(),
            // serde_json rejects an unpaired surrogate.
            Some(_) => {
                serde_json::from_str::<String>(self.0).as_deref().map_or("\u{fffd}", str::trim).to_owned().into()
            }
            None => if self.0 == "null" { "" } else { self.0 }.into(),
        }
    }
}

/// Returns the fields that only describe a list, as cells.
pub(super) fn format_fields<'a>(fields: impl Iterator<Item = Member<'a>>) -> Vec<Cow<'a, str>> {
    fields.map(|(key, value)| format!("{key}: {}", value.0).into()).collect()
}
