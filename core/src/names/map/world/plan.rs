//! The parameters of a world's map.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::names::NameError;
use crate::names::map::Feature;
use crate::names::map::shape::Shape;
use crate::range::check_range;

pub(super) const DEFAULT_PEOPLE_PER_CULTURE: u32 = 6;

/// The inputs of map generation. A plan gives the same map on every platform and in every release, because links
/// store only the plan and the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WorldPlan {
    /// The seed of the terrain.
    pub seed: u32,
    /// The number of cultures.
    pub cultures: u32,
    /// The number of towns, including one capital per culture.
    pub towns: u32,
    /// The number of people in each culture.
    pub people: u32,
    /// The outline of the land.
    pub shape: Shape,
    /// Whether the land has the fewer natural features, and the town sites, of a `mode="map"` island.
    #[serde(default, rename = "sparse", skip_serializing_if = "std::ops::Not::not")]
    pub is_sparse: bool,
}

setters!(WorldPlan { with_seed(seed: u32), with_cultures(cultures: u32), with_towns(towns: u32), with_people(people: u32), with_shape(shape: Shape) });

impl WorldPlan {
    /// The valid range of `cultures`.
    pub const CULTURE_COUNT_RANGE: RangeInclusive<u32> = 1..=5;
    /// The valid range of `towns`.
    pub const TOWN_COUNT_RANGE: RangeInclusive<u32> = 5..=80;
    /// The valid range of `people`.
    pub const PERSON_COUNT_RANGE: RangeInclusive<u32> = 0..=30;

    /// The number of settlements of [`new_sparse`](Self::new_sparse).
    pub(super) const SPARSE_TOWN_COUNT: u32 = 11;

    /// An island with six people in each culture.
    pub fn new(seed: u32, cultures: u32, towns: u32) -> Self {
        Self { seed, cultures, towns, people: DEFAULT_PEOPLE_PER_CULTURE, shape: Shape::Island, is_sparse: false }
    }

    /// The island of a map link: one culture, eleven settlements and no people.
    pub fn new_sparse(seed: u32) -> Self {
        Self { people: 0, is_sparse: true, ..Self::new(seed, 1, Self::SPARSE_TOWN_COUNT) }
    }

    /// The features of the places other than realms, settlements and people, each with its count. The counts do not
    /// depend on the seed or the shape, so a new land has a place for every locked name.
    pub fn count_natural_features(self) -> [(Feature, usize); 4] {
        let [river_count, lake_count, range_count] = if self.is_sparse { [3, 2, 2] } else { [6, 4, 3] };
        [
            (Feature::River, river_count),
            (Feature::Lake, lake_count),
            (Feature::Mountains, range_count),
            (Feature::Sea, 1),
        ]
    }

    /// Whether `other` has the same terrain.
    pub fn has_same_land(self, other: Self) -> bool {
        (self.seed, self.shape, self.is_sparse) == (other.seed, other.shape, other.is_sparse)
    }

    /// Validates `cultures`, `towns` and `people`.
    ///
    /// # Errors
    ///
    /// [`NameError::OutOfRange`] if a count is out of its range.
    pub fn validate_counts(self) -> Result<(), NameError> {
        check_range("cultures", self.cultures, Self::CULTURE_COUNT_RANGE)?;
        check_range("towns", self.towns, Self::TOWN_COUNT_RANGE)?;
        Ok(check_range("people", self.people, Self::PERSON_COUNT_RANGE)?)
    }
}
