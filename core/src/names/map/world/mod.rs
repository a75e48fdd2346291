//! A world of several cultures, each with its own region, place names and personal names.
//!
//! ```
//! use bukva_core::Job;
//! use bukva_core::names::map::Feature;
//! use bukva_core::names::map::world::{Culture, Shape, WorldSettings, make_world};
//!
//! # use bukva_core::names::{NameModel, Training};
//! # use bukva_core::words::Dictionary;
//! # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
//! # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
//! let settings = WorldSettings::default().with_seed(7).with_shape(Shape::Coast).with_towns(12);
//! let world = make_world(&[Culture::new(model)], &settings)?.run();
//! assert_eq!(world.places.iter().filter(|place| place.feature == Feature::Town).count(), 11);
//! assert!(world.places.iter().any(|place| place.feature == Feature::Realm && !place.name.is_empty()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod geography;
mod inheritance;
pub(crate) mod label_guides;
pub(crate) mod layout;
mod name_base;
pub(crate) mod naming;
mod people;
pub(crate) mod plan;
mod regions;

pub use geography::Layer;
pub use name_base::name_base;
pub use naming::Culture;
use naming::name_world_places;
use plan::{DEFAULT_PEOPLE_PER_CULTURE, WorldPlan};
use serde::{Deserialize, Serialize};

use super::Feature;
pub use super::shape::Shape;
use crate::Task;
use crate::names::letters::fold_char;
use crate::names::{NameError, Shortfall};

/// The options of [`make_world`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct WorldSettings {
    /// The seed of the terrain and of the names.
    pub seed: u32,
    /// The outline of the land; an island by default.
    #[cfg_attr(feature = "typescript", tsify(type = "WorldShape"))]
    pub shape: Shape,
    /// The number of towns, from 5 to 80, capitals included; 24 by default. It grows to hold the locked towns of `keep`.
    pub towns: u32,
    /// The number of people per culture, up to 30; 6 by default.
    pub people: u32,
    /// The places of a previous world. A name is retained if it is locked or its place has the same culture; an empty
    /// name is regenerated.
    #[cfg_attr(feature = "typescript", tsify(type = "WorldPlace[]"))]
    pub keep: Vec<Place>,
    /// Names that must not be generated.
    pub avoid: Vec<String>,
}

impl Default for WorldSettings {
    fn default() -> Self {
        Self {
            seed: 0,
            shape: Shape::Island,
            towns: 24,
            people: DEFAULT_PEOPLE_PER_CULTURE,
            keep: Vec::new(),
            avoid: Vec::new(),
        }
    }
}

setters!(WorldSettings {
    with_seed(seed: u32),
    with_shape(shape: Shape),
    with_towns(towns: u32),
    with_people(people: u32),
    with_keep(keep: items Place),
    with_avoid(avoid: items String),
});

/// The result of [`make_world`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct World {
    /// The map's layers in drawing order, without towns and labels.
    pub layers: Vec<Layer>,
    /// Realms, towns, people, rivers, lakes, mountain ranges and the sea, with distinct names.
    pub places: Vec<Place>,
    /// The cause, if a place has an empty name.
    pub shortfall: Option<Shortfall>,
}

/// Generates a map with a region for each of 1 to 5 `cultures`, and names its places. The same seed, shape and counts give
/// the same map on every platform and in every release.
///
/// # Errors
///
/// [`NameError::OutOfRange`] if the number of cultures, `settings.towns` or `settings.people` is out of range.
pub fn make_world(cultures: &[Culture], settings: &WorldSettings) -> Result<Task<World>, NameError> {
    let plan = WorldPlan::new(settings.seed, cultures.len() as u32, settings.towns).with_people(settings.people);
    plan.validate_counts()?;
    let min_town_count = plan.cultures + inheritance::count_locked_towns(&settings.keep, cultures.len()) as u32;
    let town_count = plan.towns.max(min_town_count.min(*WorldPlan::TOWN_COUNT_RANGE.end()));
    let geography_task = plan.with_shape(settings.shape).with_towns(town_count).build_geography()?;
    let cultures = cultures.iter().cloned().enumerate().collect();
    let settings = settings.clone();
    Ok(Task::new(|step_budget| async move {
        let geography = step_budget.run_job(geography_task).await;
        let mut places = geography.merge_places(&settings.keep);
        let shortfall = name_world_places(&mut places, cultures, settings.seed, settings.avoid, &step_budget).await;
        World { layers: geography.layers().to_vec(), places, shortfall }
    }))
}

/// A named entity of a world: a place or a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "World"))]
#[non_exhaustive]
pub struct Place {
    /// The kind of entity.
    #[cfg_attr(feature = "typescript", tsify(type = "WorldFeature"))]
    pub feature: Feature,
    /// The zero-based index of its culture.
    pub culture: usize,
    /// Empty before naming, or if the model is exhausted.
    pub name: String,
    /// Whether `name` is retained when the culture of the place changes.
    #[serde(default)]
    pub locked: bool,
    /// The distance from the map's left edge. A person has the position of the capital.
    pub x: u16,
    /// The distance from the map's top edge.
    pub y: u16,
}

impl Place {
    /// Whether the name equals `name`, ignoring case and diacritics.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.name.chars().map(fold_char).eq(name.chars().map(fold_char))
    }
}
