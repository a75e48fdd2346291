//! Procedurally generated lands with named places. [`world::make_world`] makes one.
//!
//! Helpers with many callers are `#[inline(never)]`, to reduce the size of the wasm.

mod drawing;
mod naming;
mod point;
mod relief;
pub(crate) mod shape;
mod terrain;
pub mod world;

use serde::{Deserialize, Serialize};

use super::NameFeature;

/// The width of a map, in the units of its paths and places.
pub(crate) const MAP_WIDTH: u32 = 900;
/// The height of a map, in the same units.
pub(crate) const MAP_HEIGHT: u32 = 600;

/// The kind of a named entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "World"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Feature {
    /// A capital.
    Capital,
    /// A town other than a capital.
    Town,
    /// A river.
    River,
    /// A lake.
    Lake,
    /// A mountain range.
    Mountains,
    /// The sea.
    Sea,
    /// The region of one culture.
    Realm,
    /// An inhabitant of a realm.
    Person,
}

impl Feature {
    /// The stable, lowercase serialised form, such as `river`.
    pub(crate) fn to_code(self) -> &'static str {
        match self {
            Self::Capital => "capital",
            Self::Person => "person",
            _ => self.to_name_feature().to_code(),
        }
    }

    /// The kind of request that generates its name.
    fn to_name_feature(self) -> NameFeature {
        match self {
            Self::Capital | Self::Town | Self::Person => NameFeature::Town,
            Self::River => NameFeature::River,
            Self::Lake => NameFeature::Lake,
            Self::Mountains => NameFeature::Mountains,
            Self::Sea => NameFeature::Sea,
            Self::Realm => NameFeature::Realm,
        }
    }

    /// Whether it is a town or a capital.
    pub(crate) fn is_settlement(self) -> bool {
        matches!(self, Self::Capital | Self::Town)
    }
}
