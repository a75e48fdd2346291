//! Generates the names of rivers, lakes, mountain ranges, seas and realms.
//!
//! The model generates a town, `RootCutter` removes its ending, and a `Template` from the source list's `features`
//! property supplies the rest: Dornheim, Dorn, Dornbach.

mod pattern;
mod plan;
mod roots;
mod search;
mod template;

use serde::{Deserialize, Serialize};

pub(super) use self::search::start_feature_generation;

/// The kind of place that a [`Request`](super::Request) names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NameFeature {
    /// A name like those of the source list.
    #[default]
    Town,
    /// A river.
    River,
    /// A lake.
    Lake,
    /// A mountain range.
    Mountains,
    /// A sea.
    Sea,
    /// A country or a region.
    Realm,
}

impl NameFeature {
    /// The serialised form, which is also the feature's key in the `features` property.
    pub(crate) fn to_code(self) -> &'static str {
        match self {
            Self::Town => "town",
            Self::River => "river",
            Self::Lake => "lake",
            Self::Mountains => "mountains",
            Self::Sea => "sea",
            Self::Realm => "realm",
        }
    }
}
