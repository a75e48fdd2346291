//! A mixture of the letter models of one or more sources.

use std::sync::Arc;

use super::Training;
use super::letters::SymbolTable;
use crate::letter_model::{LetterModel, Smoothing, State, Symbol};

/// The training names of one source, and its weight in the mixture.
pub(super) struct TrainingSet<'a> {
    pub names: Vec<&'a str>,
    pub training: Training,
    pub weight: f64,
}

impl TrainingSet<'_> {
    pub fn train_letter_model(&self, letters: &SymbolTable) -> LetterModel {
        let Self { names, training, .. } = self;
        LetterModel::from_text(
            &letters.encode_corpus(names),
            letters.symbol_count(),
            training.resolve_order(),
            training.kind.to_smoothing(),
        )
    }
}

/// A context is a slice of states: that of `trigram_model`, then that of each source's model.
pub(super) struct Mixture {
    pub letters: SymbolTable,
    pub all_symbols: Vec<Symbol>,
    models: Arc<[LetterModel]>,
    /// An unsmoothed model that records every trigram of any source.
    trigram_model: LetterModel,
    /// The normalised weight of each source, indexed by state of `trigram_model` and then by source.
    mixture_weights: Vec<f32>,
}

impl Mixture {
    /// `models` has one letter model per training set.
    pub fn new(letters: SymbolTable, training_sets: &[TrainingSet<'_>], models: Arc<[LetterModel]>) -> Self {
        let corpora: Vec<_> = training_sets.iter().map(|source| letters.encode_corpus(&source.names)).collect();
        let mut combined_corpus = corpora[0].clone();
        corpora[1..].iter().for_each(|corpus| combined_corpus.extend(&corpus[1..]));
        let trigram_model = LetterModel::from_text(&combined_corpus, letters.symbol_count(), 2, Smoothing::None);
        let mixture_weights = compute_mixture_weights(&trigram_model, training_sets, &corpora);
        Self {
            all_symbols: (0..letters.symbol_count() as Symbol).collect(),
            letters,
            models,
            trigram_model,
            mixture_weights,
        }
    }

    /// Returns the context after reading `prefix`.
    pub fn build_context(&self, prefix: &[char]) -> Vec<State> {
        let mut context: Vec<_> =
            [&self.trigram_model].into_iter().chain(&*self.models).map(LetterModel::get_start_state).collect();
        prefix.iter().for_each(|&c| self.advance_context(&mut context, self.letters.get_symbol(c)));
        context
    }

    #[inline]
    pub fn advance_context(&self, context: &mut [State], symbol: Symbol) {
        context[0] = self.trigram_model.get_next_state(context[0], symbol);
        self.models
            .iter()
            .zip(&mut context[1..])
            .for_each(|(model, state)| *state = model.get_next_state(*state, symbol));
    }

    /// Truncates each source's state to the last `length` symbols.
    pub fn truncate_context(&self, context: &mut [State], length: usize) {
        self.models
            .iter()
            .zip(&mut context[1..])
            .for_each(|(model, state)| *state = model.truncate_context(*state, length));
    }

    /// Estimates the number of contexts of at most `length` symbols.
    pub fn estimate_context_count(&self, length: usize) -> usize {
        self.models.iter().map(|model| model.count_states_within(length)).sum::<usize>() * self.models.len().min(2)
    }

    /// The symbols that complete a trigram of any source after `context`.
    #[inline]
    pub fn get_seen_symbols(&self, context: &[State]) -> &[Symbol] {
        // A state shorter than two symbols means that no source has the last bigram, so no trigram matches.
        let is_full_bigram = context[0] as usize >= self.trigram_model.count_states_within(1)
            || context[0] == self.trigram_model.get_start_state();
        if is_full_bigram { self.trigram_model.get_successors(context[0]) } else { &[] }
    }

    /// Writes the probability of every symbol after `context` to `probabilities`.
    #[inline]
    pub fn write_distribution(&self, context: &[State], probabilities: &mut [f32]) {
        probabilities.fill(0.0);
        self.iter_components(context)
            .for_each(|(model, state, mixture_weight)| model.add_distribution(state, mixture_weight, probabilities));
    }

    pub fn compute_probability(&self, context: &[State], symbol: Symbol) -> f32 {
        self.iter_components(context)
            .map(|(model, state, mixture_weight)| mixture_weight * model.score_transition(state, symbol).0)
            .sum()
    }

    #[inline]
    fn iter_components(&self, context: &[State]) -> impl Iterator<Item = (&LetterModel, State, f32)> {
        let mixture_weights = &self.mixture_weights[context[0] as usize * self.models.len()..];
        self.models
            .iter()
            .zip(&context[1..])
            .zip(mixture_weights)
            .map(|((model, &state), &mixture_weight)| (model, state, mixture_weight))
    }
}

/// Weights each source by its blend weight times its frequency of the last bigram. A name therefore stays in one
/// language within a syllable, and switches at bigrams that the languages share.
fn compute_mixture_weights(
    trigram_model: &LetterModel,
    training_sets: &[TrainingSet<'_>],
    corpora: &[Vec<Symbol>],
) -> Vec<f32> {
    const BIGRAM_PSEUDOCOUNT: f32 = 0.1;
    let source_count = training_sets.len();
    let mut mixture_weights = vec![BIGRAM_PSEUDOCOUNT; trigram_model.state_count() * source_count];
    for (source_index, corpus) in corpora.iter().enumerate().filter(|_| source_count > 1) {
        let mut state = trigram_model.get_start_state();
        for &symbol in &corpus[1..] {
            state = trigram_model.get_next_state(state, symbol);
            mixture_weights[state as usize * source_count + source_index] += 1.0;
        }
    }
    for (state, mixture_weights) in mixture_weights.chunks_mut(source_count).enumerate() {
        for (mixture_weight, source) in mixture_weights.iter_mut().zip(training_sets) {
            let bigram_frequency = if state < trigram_model.count_states_within(1) {
                1.0
            } else {
                *mixture_weight / source.names.len() as f32
            };
            *mixture_weight = (source.weight as f32 * bigram_frequency).max(f32::MIN_POSITIVE);
        }
        let total_weight: f32 = mixture_weights.iter().sum();
        mixture_weights.iter_mut().for_each(|mixture_weight| *mixture_weight /= total_weight);
    }
    mixture_weights
}
