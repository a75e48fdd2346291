//! The sampling weights of one request: the model's probabilities, adjusted for temperature and similarity.

use crate::letter_model::{END, State, Symbol};
use crate::names::constraints::normalize_input;
use crate::names::graph::clamp_min;
use crate::names::mixture::Mixture;
use crate::names::options::{MAX_TEMPERATURE, MIN_TEMPERATURE};
use crate::names::pieces::PieceModel;
use crate::names::{MAX_LENGTH, NameError, NameModel, Request};
use crate::range::check_range;

/// Prevents underflow, so that a weight of 0 always denotes an impossible letter.
const MIN_WEIGHT: f32 = 1e-20;
/// The minimum probability of a letter inside the requested prefix or suffix.
const MIN_LITERAL_PROBABILITY: f32 = 1e-4;
/// The weight factor for each trigram shared with `Request::like`.
const SIMILARITY_BOOST: f32 = 7.0;

#[derive(Clone)]
pub(crate) struct Weights {
    pub model: NameModel,
    /// With the filters, sampling is restricted to trigrams of the source.
    pub has_filters: bool,
    /// Whether the piece model is sampled, instead of the letter model.
    pub uses_pieces: bool,
    exponent: f32,
    /// The symbols of `Request::like`, between two `END` symbols; empty without it.
    reference_symbols: Vec<Symbol>,
}

impl Weights {
    /// With `allows_pieces` false, a piece model is replaced by the letter model to which it backs off.
    pub fn new(model: &NameModel, request: &Request, allows_pieces: bool) -> Result<Self, NameError> {
        let sources = &model.0.sources;
        let uses_pieces = allows_pieces && model.0.uses_pieces();
        let default_temperature = if uses_pieces { 1.0 } else { sources[0].training.get_letter_temperature() };
        let temperature = request.temperature.unwrap_or(default_temperature);
        check_range("temperature", temperature, MIN_TEMPERATURE..=MAX_TEMPERATURE)?;
        let reference_name = normalize_input(request.like.trim()).into_iter().take(MAX_LENGTH as usize);
        let mut reference_symbols: Vec<_> = reference_name.map(|c| model.0.letters.get_symbol(c)).collect();
        if !reference_symbols.is_empty() {
            reference_symbols = [&[END, END], &reference_symbols[..], &[END]].concat();
        }
        let exponent = (1.0 / temperature) as f32;
        Ok(Self { model: model.clone(), has_filters: request.filters, uses_pieces, exponent, reference_symbols })
    }

    /// Whether the temperature is above 1, which requests unusual names.
    pub fn is_high_temperature(&self) -> bool {
        self.exponent < 1.0
    }

    pub fn is_tempered(&self) -> bool {
        self.exponent != 1.0
    }

    pub fn has_reference_name(&self) -> bool {
        !self.reference_symbols.is_empty()
    }

    pub(in crate::names) fn get_pieces(&self) -> Option<&PieceModel> {
        self.uses_pieces.then(|| self.model.0.get_pieces())
    }

    #[inline]
    pub fn get_mixture(&self) -> &Mixture {
        self.model.0.get_mixture()
    }

    /// Returns the symbols that may follow `context`, and writes their tempered probabilities to `probabilities`.
    pub fn write_distribution(&self, context: &[State], probabilities: &mut [f32]) -> &[Symbol] {
        self.get_mixture().write_distribution(context, probabilities);
        let symbols = self.get_allowed_symbols(context);
        let mut total_weight = f32::MIN_POSITIVE;
        for &symbol in symbols {
            let probability = &mut probabilities[usize::from(symbol)];
            *probability = self.apply_temperature(*probability);
            total_weight += *probability;
        }
        symbols.iter().for_each(|&symbol| probabilities[usize::from(symbol)] /= total_weight);
        symbols
    }

    #[inline]
    fn get_allowed_symbols(&self, context: &[State]) -> &[Symbol] {
        if self.has_filters { self.get_mixture().get_seen_symbols(context) } else { &self.get_mixture().all_symbols }
    }

    #[inline]
    pub fn apply_temperature(&self, probability: f32) -> f32 {
        let weight = match self.exponent {
            _ if probability == 0.0 => return 0.0,
            1.0 => probability,
            // The smoothed model's default temperature of 0.8: two square roots are much faster than a general power.
            1.25 => probability * probability.sqrt().sqrt(),
            exponent => libm::exp(libm::log(f64::from(probability)) * f64::from(exponent)) as f32,
        };
        clamp_min(MIN_WEIGHT, weight)
    }

    #[inline]
    pub fn get_similarity_factor(&self, trigram: &[Symbol]) -> f32 {
        if self.reference_symbols.windows(3).any(|other| other == trigram) { SIMILARITY_BOOST } else { 1.0 }
    }

    /// The weight of the user's `symbols` after `context`. It is 0 only if one of the first `checked_count` symbols is
    /// impossible.
    pub fn compute_literal_weight(&self, context: &[State], symbols: &[Symbol], checked_count: usize) -> f32 {
        let mut context = context.to_vec();
        let mut weight = 1.0;
        for (index, &symbol) in symbols.iter().enumerate() {
            let probability = self.get_mixture().compute_probability(&context, symbol);
            let is_unseen = || self.has_filters && !self.get_allowed_symbols(&context).contains(&symbol);
            if index < checked_count && (probability == 0.0 || is_unseen()) {
                return 0.0;
            }
            weight = clamp_min(MIN_WEIGHT, weight * self.apply_temperature(probability.max(MIN_LITERAL_PROBABILITY)));
            self.get_mixture().advance_context(&mut context, symbol);
        }
        weight
    }
}
