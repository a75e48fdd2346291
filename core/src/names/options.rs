use serde::{Deserialize, Serialize};

use super::{NameError, NameFeature};
use crate::letter_model::Smoothing;
use crate::range::check_range;

/// The maximum order of a model.
pub const MAX_ORDER: u32 = 5;
/// The maximum number of characters in a generated name.
pub(super) const MAX_LENGTH: u32 = 64;
/// The maximum number of names in a batch.
pub(super) const MAX_COUNT: u32 = 100_000;
pub(crate) const MIN_TEMPERATURE: f64 = 0.05;
pub(crate) const MAX_TEMPERATURE: f64 = 10.0;

/// The kind of Markov model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ModelKind {
    /// A chain over the stems, endings and generic words of the source.
    #[default]
    Pieces,
    /// A chain over letters, with interpolated modified Kneser-Ney smoothing.
    Smoothed,
    /// A chain over letters, with unsmoothed maximum-likelihood estimates.
    Classic,
}

impl ModelKind {
    /// The order used when `Training::order` is `None`.
    pub(crate) fn get_default_order(self) -> u32 {
        if self == Self::Classic { 3 } else { MAX_ORDER }
    }

    pub(super) fn to_smoothing(self) -> Smoothing {
        if self == Self::Classic { Smoothing::None } else { Smoothing::KneserNey }
    }
}

/// The options of model training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct Training {
    /// Pieces by default.
    pub kind: ModelKind,
    /// The context length in letters, from 1 to 5; by default 5 if smoothed and 3 if classic. Pieces have no
    /// order, so with that kind an order selects the smoothed model.
    pub order: Option<u32>,
}

setters!(Training { with_kind(kind: ModelKind), with_order(order: some u32) });

impl Training {
    /// Options with an explicit `kind` and `order`.
    pub fn new(kind: ModelKind, order: u32) -> Self {
        Self { kind, order: Some(order) }
    }

    pub(super) fn validate_order(self) -> Result<(), NameError> {
        Ok(check_range("order", self.order.unwrap_or(1), 1..=MAX_ORDER)?)
    }

    pub(crate) fn uses_pieces(self) -> bool {
        self.kind == ModelKind::Pieces && self.order.is_none()
    }

    /// The temperature of the letter model when `Request::temperature` is `None`. That of the piece model is 1.
    pub(crate) fn get_letter_temperature(self) -> f64 {
        if self.kind == ModelKind::Classic { 1.0 } else { 0.8 }
    }

    pub(super) fn resolve_order(self) -> usize {
        self.order.unwrap_or(self.kind.get_default_order()) as usize
    }
}

/// The options of name generation. Constraints ignore case, and lengths include separators.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Request {
    /// The number of names; 10 by default, and at most 100,000.
    pub count: u32,
    /// The random seed. Equal seeds give equal names.
    pub seed: u32,
    /// The kind of place to name; a town by default. The constraints apply to the whole name, with any generic term.
    pub feature: NameFeature,
    /// The required prefix, or a comma-separated list of alternatives.
    pub starts_with: String,
    /// The required suffix, or a comma-separated list of alternatives.
    pub ends_with: String,
    /// Substrings that must all occur in every name.
    pub contains: Vec<String>,
    /// Substrings that must not occur. One string may hold several, separated by commas or spaces.
    pub excludes: Vec<String>,
    /// A pattern for the whole name: `?` or `_` matches a letter, `@` a vowel, `#` a consonant and `*` any substring.
    pub pattern: String,
    /// The minimum number of characters; by default the source's 5th percentile.
    pub min_length: Option<u32>,
    /// The maximum number of characters, at most 64; by default the source's 95th percentile.
    pub max_length: Option<u32>,
    /// Whether every name has a space or a hyphen, or none does. By default such names are as frequent as in the source.
    pub multi_word: Option<bool>,
    /// The sampling temperature, from 0.05 to 10; by default 0.8 if smoothed, and otherwise 1.
    pub temperature: Option<f64>,
    /// `false` disables the filters, so that the output includes copies, duplicates and malformed names.
    pub filters: bool,
    /// A reference name whose trigrams get a higher weight.
    pub like: String,
    /// Names that must not be generated.
    pub avoid: Vec<String>,
    /// The maximum number of sampling steps; by default 200,000 plus 300 per name.
    pub budget: Option<u32>,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            count: 10,
            seed: 0,
            feature: NameFeature::Town,
            starts_with: String::new(),
            ends_with: String::new(),
            contains: Vec::new(),
            excludes: Vec::new(),
            pattern: String::new(),
            min_length: None,
            max_length: None,
            multi_word: None,
            temperature: None,
            filters: true,
            like: String::new(),
            avoid: Vec::new(),
            budget: None,
        }
    }
}

setters!(Request {
    with_count(count: u32),
    with_seed(seed: u32),
    with_feature(feature: NameFeature),
    with_starts_with(starts_with: into String),
    with_ends_with(ends_with: into String),
    with_contains(contains: items String),
    with_excludes(excludes: items String),
    with_pattern(pattern: into String),
    with_min_length(min_length: some u32),
    with_max_length(max_length: some u32),
    with_multi_word(multi_word: some bool),
    with_temperature(temperature: some f64),
    with_filters(filters: bool),
    with_like(like: into String),
    with_avoid(avoid: items String),
    with_budget(budget: some u32),
});

impl Request {
    /// A request for `count` names with no constraints.
    pub fn new(count: u32, seed: u32) -> Self {
        Self { count, seed, ..Self::default() }
    }

    pub(super) fn resolve_budget(&self) -> u64 {
        self.budget.map_or(200_000 + 300 * u64::from(self.count), u64::from)
    }
}
