//! The requests of a world of several cultures.

use bukva_core::app::names::{Geography, WorldLayout};
use bukva_core::names::map::world::Place;
use serde::{Deserialize, Serialize};

use super::names::ModelSpec;
use crate::{Failure, Request, Source};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BuildGeography(pub WorldLayout);

impl Request for BuildGeography {
    const NAME: &'static str = "world-survey";
    type Reply = Geography;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CultureSpec {
    pub model: ModelSpec,
    pub given: Option<Source>,
    pub family: Option<Source>,
}

/// Returns the places of `layout`, with names inherited from `previous_places` where possible and generated otherwise.
/// A transient failure to load a source fails the request. Any other failure affects only its culture.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct NameWorld {
    pub layout: WorldLayout,
    pub previous_places: Vec<Place>,
    /// `None` for a culture whose source is not available.
    pub cultures: Vec<Option<CultureSpec>>,
    pub invents_people: bool,
    pub temperature: Option<f64>,
    pub seed: u32,
    pub excluded_names: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct NamedWorld {
    /// A name is empty if its culture's sources failed to load or are exhausted.
    pub places: Vec<Place>,
    /// Pairs of culture index and the failure to load its sources.
    pub failures: Vec<(usize, Failure)>,
}

impl Request for NameWorld {
    const NAME: &'static str = "world-name";
    type Reply = NamedWorld;
}
