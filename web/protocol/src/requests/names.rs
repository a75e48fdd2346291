//! The requests of place names.

use bukva_core::names::{self, NameModel, Training};
use bukva_core::words::Dictionary;
use serde::{Deserialize, Serialize};

use crate::{Failure, RemoteTarget, Request, Source};

/// The sources and training options of a model.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ModelSpec {
    /// Pairs of source and blend weight.
    pub sources: Vec<(Source, u32)>,
    pub training: Training,
    /// The number of best-known entries of each source to learn from; all if `None`.
    pub first: Option<usize>,
}

impl RemoteTarget for NameModel {
    type Spec = ModelSpec;
}

impl RemoteTarget for Vec<Dictionary> {
    type Spec = Vec<Source>;
}

/// Generates a batch of names, each with its nearest real name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GenerateBatch {
    pub model: ModelSpec,
    pub request: names::Request,
    /// The names of a shared link. If not empty, they are described and nothing is generated.
    pub shared_names: Vec<String>,
}

/// Like [`GenerateBatch`], with a regular expression that the names must match.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GenerateMatchingBatch(pub GenerateBatch, pub String);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct NameCard {
    pub name: String,
    /// Empty if the name is not a town's, or the source of a shared link is unavailable.
    pub nearest_name: String,
    pub edit_distance: usize,
    /// The reason for which the filters would reject the name; set only for unfiltered output.
    pub flaw: Option<Failure>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GeneratedBatch {
    pub cards: Vec<NameCard>,
    pub shortfall: Option<Failure>,
    /// The number of training names, if it is too small for a varied output.
    pub small_source_size: Option<usize>,
}

impl Request for GenerateBatch {
    const NAME: &'static str = "names-invent";
    type Reply = GeneratedBatch;
}

impl Request for GenerateMatchingBatch {
    const NAME: &'static str = "names-invent-matching";
    const MAY_HANG: bool = true;
    type Reply = GeneratedBatch;
}
