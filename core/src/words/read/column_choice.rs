//! The value of an option that selects a column, a sheet or a name base.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::explain::to_excerpt;
use crate::words::ListError;
use crate::words::selection::is_same_label;

/// One column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string | number | false"))]
#[non_exhaustive]
pub enum ColumnChoice {
    /// By its index, from 0.
    Index(usize),
    /// By its header or JSON path, in any case.
    Name(String),
    /// No column, which leaves a detail unread. In JavaScript it is `false`.
    None,
}

impl ColumnChoice {
    /// Returns the index in `names` of the option `sheet`, if it is set.
    pub(super) fn find_sheet(choice: Option<&Self>, names: &[String]) -> Result<Option<usize>, ListError> {
        let Some(choice) = choice.filter(|&choice| *choice != Self::None) else { return Ok(None) };
        let to_error = |available| ListError::NoSuchSheet { sheet: choice.to_string(), available };
        choice.find_index(&Vec::from_iter(names.iter().map(String::as_str))).map(Some).map_err(to_error)
    }

    /// Returns the index of this choice in `names`. The error lists the indexes and the names.
    pub(super) fn find_index(&self, names: &[&str]) -> Result<usize, String> {
        let index = match self {
            Self::Index(index) => Some(*index).filter(|&index| index < names.len()),
            // The last key of a JSON path also selects it.
            Self::Name(choice) => names.iter().position(|name| is_same_label(name, choice)).or_else(|| {
                names.iter().position(|name| name.rsplit('.').next().is_some_and(|key| is_same_label(key, choice)))
            }),
            Self::None => None,
        };
        let format_name = |(index, name): (usize, &str)| match name {
            "" => index.to_string(),
            _ => format!("{index} ({})", to_excerpt(name)),
        };
        index.ok_or_else(|| {
            names
                .iter()
                .copied()
                .enumerate()
                .map(format_name)
                .reduce(|list, name| list + ", " + &name)
                .unwrap_or("—".into())
        })
    }
}

impl fmt::Display for ColumnChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => index.fmt(formatter),
            Self::Name(name) => name.fmt(formatter),
            Self::None => false.fmt(formatter),
        }
    }
}

// Not derived: the error of `#[serde(untagged)]` would not name the expected type for an index such as -1.
impl Serialize for ColumnChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Index(index) => serializer.serialize_u32(u32::try_from(*index).unwrap_or(u32::MAX)),
            Self::Name(name) => serializer.serialize_str(name),
            Self::None => serializer.serialize_bool(false),
        }
    }
}

impl<'de> Deserialize<'de> for ColumnChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ChoiceVisitor)
    }
}

#[derive(Clone, Copy)]
struct ChoiceVisitor;

impl Visitor<'_> for ChoiceVisitor {
    type Value = ColumnChoice;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a column's name, or its index from 0")
    }

    fn visit_u64<E: de::Error>(self, index: u64) -> Result<ColumnChoice, E> {
        Ok(ColumnChoice::Index(usize::try_from(index).unwrap_or(usize::MAX)))
    }

    fn visit_i64<E: de::Error>(self, index: i64) -> Result<ColumnChoice, E> {
        self.visit_u64(u64::try_from(index).map_err(|_| E::invalid_value(de::Unexpected::Signed(index), &self))?)
    }

    fn visit_bool<E: de::Error>(self, is_on: bool) -> Result<ColumnChoice, E> {
        if is_on { Err(E::invalid_value(de::Unexpected::Bool(true), &self)) } else { Ok(ColumnChoice::None) }
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<ColumnChoice, E> {
        Ok(ColumnChoice::Name(name.into()))
    }
}
