//! Decodes and validates everything that comes from a link, a backup or the store.

mod link;

use std::ops::RangeInclusive;

#[cfg(any(test, fuzzing))]
pub use link::compress_json;
#[cfg(test)]
pub use link::decompress_json;
pub use link::{decode_link, encode_link};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::platform::prelude::*;

/// Converts the data of one version to the next version. Returns `None` if it is corrupt.
pub type Migration = fn(Value) -> Option<Value>;

/// A type with a versioned JSON form.
pub trait Format: Serialize + DeserializeOwned {
    /// The first migration reads version 1.
    const MIGRATIONS: &[Migration] = &[];
    const VERSION: u32 = Self::MIGRATIONS.len() as u32 + 1;

    /// Checks the limit of every string, list and number, and every invariant that a view relies on.
    fn validate(&self) -> Result<(), DecodeError>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DecodeError {
    /// The data is truncated, modified, inconsistent or of another type.
    Corrupt,
    /// The data's version is newer than this release supports.
    UnsupportedVersion,
    /// The value or length of `field` is outside `min..=max`.
    OutOfRange { field: &'static str, min: i64, max: i64, actual: i64 },
}

impl DecodeError {
    /// Explains why a link was refused.
    pub fn format_message(self, lang: Lang) -> AttrValue {
        match self {
            Self::Corrupt => t!(lang, "common-link-damaged"),
            Self::UnsupportedVersion => t!(lang, "shell-link-made-later-version"),
            Self::OutOfRange { .. } => t!(lang, "common-link-over-limit", cause = self.format_cause(lang)),
        }
    }

    /// Names the limit that was exceeded. Empty for the other errors.
    pub fn format_cause(self, lang: Lang) -> AttrValue {
        let Self::OutOfRange { field, min, max, actual } = self else { return AttrValue::default() };
        let [min, max, actual] = [min, max, actual].map(|number| number.to_string());
        t!(lang, "common-out-of-range", field = field, min = min, max = max, actual = actual)
    }
}

/// Migrates `data` from `version`, deserialises it and validates it.
pub fn decode_value<T: Format>(version: u32, data: Value) -> Result<T, DecodeError> {
    let value: T =
        serde_json::from_value(migrate_value(T::MIGRATIONS, version, data)?).or(Err(DecodeError::Corrupt))?;
    value.validate()?;
    Ok(value)
}

fn migrate_value(migrations: &[Migration], version: u32, data: Value) -> Result<Value, DecodeError> {
    let first_index = version.checked_sub(1).ok_or(DecodeError::Corrupt)? as usize;
    let remaining_migrations = migrations.get(first_index..).ok_or(DecodeError::UnsupportedVersion)?;
    remaining_migrations.iter().try_fold(data, |data, migrate| migrate(data)).ok_or(DecodeError::Corrupt)
}

/// Checks a number, or the length of a list.
pub fn check_range<N: TryInto<i64>>(
    field: &'static str,
    actual: N,
    range: RangeInclusive<N>,
) -> Result<(), DecodeError> {
    let (min, max) = range.into_inner();
    let [min, max, actual] = [min, max, actual].map(|number| number.try_into().unwrap_or(i64::MAX));
    if (min..=max).contains(&actual) { Ok(()) } else { Err(DecodeError::OutOfRange { field, min, max, actual }) }
}

/// Checks that `text` has at most `max_length` characters, including whitespace.
pub fn check_text(field: &'static str, text: &str, max_length: usize) -> Result<(), DecodeError> {
    check_range(field, text.chars().count(), 0..=max_length)
}

/// Checks an invariant that only corrupt data violates.
pub fn check_invariant(is_satisfied: bool) -> Result<(), DecodeError> {
    if is_satisfied { Ok(()) } else { Err(DecodeError::Corrupt) }
}
