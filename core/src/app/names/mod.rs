//! The commands of place names, and the accessors that only the app needs.

mod commands;

pub use commands::{
    BuildQuiz, CompareOrders, CountRejections, DescribeNames, MeasureBitsPerLetter, MeasureRecognisability,
    NameDescription, NameGenerator, NamePredicate, NameWorldPlaces,
};

pub use crate::names::map::world::label_guides::LabelGuides;
use crate::names::map::world::{Culture, Place};
use crate::names::map::{self, Feature};

pub use crate::names::map::world::geography::Geography;
pub use crate::names::map::world::layout::WorldLayout;
pub use crate::names::map::world::plan::WorldPlan;
pub use crate::names::options::MAX_ORDER;
use crate::names::options::{MAX_TEMPERATURE, MIN_TEMPERATURE};
pub use crate::names::studies::MAX_COMPARED_SOURCES;
use crate::names::{ModelKind, NameError, NameModel, Training};
use crate::words::Dictionary;

pub const MAP_WIDTH: u32 = map::MAP_WIDTH;
pub const MAP_HEIGHT: u32 = map::MAP_HEIGHT;

/// Trains one model on pairs of dictionary and weight.
pub fn train_blend(parts: &[(Dictionary, f64)], training: Training) -> Result<NameModel, NameError> {
    NameModel::train_blend(parts, training)
}

/// Returns the first `count` entries of `dictionary`. A model trained on them generates none of the other entries.
pub fn select_best_known(dictionary: &Dictionary, count: usize) -> Dictionary {
    dictionary.select_best_known(count)
}

/// Returns the number of training names if it is too small for a varied output.
pub fn get_small_source_size(model: &NameModel) -> Option<usize> {
    model.has_small_source().then(|| model.count_source_names())
}

pub fn get_default_order(kind: ModelKind) -> u32 {
    kind.get_default_order()
}

pub fn get_default_temperature(training: Training) -> f64 {
    if training.uses_pieces() { 1.0 } else { training.get_letter_temperature() }
}

/// Returns the serialised form of `feature`, such as `river`.
pub fn get_feature_code(feature: Feature) -> &'static str {
    feature.to_code()
}

/// Whether `feature` is a town or a capital.
pub fn is_settlement(feature: Feature) -> bool {
    feature.is_settlement()
}

/// Sets the temperature of the place names of `culture`, clamped to the valid range.
pub fn with_temperature(culture: Culture, temperature: Option<f64>) -> Culture {
    Culture {
        temperature: temperature
            .filter(|value| !value.is_nan())
            .map(|value| value.clamp(MIN_TEMPERATURE, MAX_TEMPERATURE)),
        ..culture
    }
}

/// Creates a place of culture 0 without a position, to pass its name to [`Geography::merge_places`].
pub fn create_place(feature: Feature, name: String, locked: bool) -> Place {
    Place { feature, culture: 0, name, locked, x: 0, y: 0 }
}

/// Whether the name of `place` equals `name`, ignoring case and diacritics.
pub fn has_name(place: &Place, name: &str) -> bool {
    place.has_name(name)
}
