//! The trained data of a model.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::capitalisation::Capitalisation;
use super::filters::Filters;
use super::letters::{SymbolTable, is_separator, to_lowercase_chars};
use super::mixture::{Mixture, TrainingSet};
use super::pieces::{PieceModel, PieceSource};
use super::{MAX_LENGTH, NameError, Training};
use crate::letter_model::LetterModel;
use crate::words::{Dictionary, is_letter};

/// The approximate maximum size of the training text, which bounds a model to a few megabytes.
const MAX_TRAINING_CHARACTERS: usize = 200_000;
const MAX_SOURCES: usize = 16;
/// Up to this many names, components are built lazily; a larger model would delay its first request too long.
const MAX_LAZY_TRAINING_NAMES: usize = 10_000;

#[derive(Clone)]
pub(super) struct Source {
    pub dictionary: Dictionary,
    pub training: Training,
    /// The weights of a model's sources sum to 1.
    pub weight: f64,
}

/// Each `OnceLock` component is built on first use, because most requests need only some of them.
pub(super) struct ModelData {
    pub sources: Vec<Source>,
    pub capitalisation: Capitalisation,
    typical_lengths: RangeInclusive<usize>,
    /// The 95th percentile of the lengths of the names of several words; 0 if there are none.
    max_multi_word_length: usize,
    pub letters: SymbolTable,
    /// The lowercase training names, indexed by source.
    names: Vec<Vec<String>>,
    letter_models: OnceLock<Arc<[LetterModel]>>,
    mixture: OnceLock<Mixture>,
    filters: OnceLock<Filters>,
    pieces: OnceLock<PieceModel>,
}

impl ModelData {
    pub fn new(sources: Vec<Source>) -> Result<Self, NameError> {
        sources.iter().try_for_each(|source| source.training.validate_order())?;
        let sources = normalize_sources(sources)?;
        let max_characters = MAX_TRAINING_CHARACTERS / sources.len();
        let original_names: Vec<_> =
            sources.iter().map(|source| select_training_names(&source.dictionary, max_characters)).collect();
        let orthography = sources[0].dictionary.orthography();
        let names: Vec<Vec<_>> = (sources.iter().zip(&original_names))
            .map(|(source, names)| {
                names.iter().map(|name| source.dictionary.orthography().to_lowercase(name)).collect()
            })
            .collect();
        let sets = build_training_sets(&sources, &names);
        let all_names: Vec<&str> = names.iter().flatten().map(String::as_str).collect();
        Ok(Self {
            letters: SymbolTable::from_names(&all_names).ok_or(NameError::TooManyLetters)?,
            capitalisation: Capitalisation::new(&original_names.concat(), orthography),
            typical_lengths: compute_typical_lengths(&sets, |_| true),
            max_multi_word_length: *compute_typical_lengths(&sets, |name| name.contains(is_separator)).end(),
            letter_models: OnceLock::new(),
            mixture: OnceLock::new(),
            filters: OnceLock::new(),
            pieces: OnceLock::new(),
            names,
            sources,
        })
    }

    /// The functions that build the components which a large model needs before its first request, in order.
    pub fn list_eager_stages(&self) -> &'static [fn(&Self)] {
        const STAGES: &[fn(&ModelData)] = &[
            |model| _ = model.get_letter_models(),
            |model| _ = model.get_mixture(),
            |model| _ = model.get_filters(),
            |model| _ = model.uses_pieces().then(|| model.get_pieces()),
        ];
        if self.count_source_names() > MAX_LAZY_TRAINING_NAMES { STAGES } else { &[] }
    }

    pub fn count_source_names(&self) -> usize {
        self.sources.iter().map(|source| source.dictionary.len()).sum()
    }

    /// A blend with any letter model is sampled by letters.
    pub fn uses_pieces(&self) -> bool {
        self.sources.iter().all(|source| source.training.uses_pieces())
    }

    /// The default range of lengths, which is wider if every name has several words.
    pub fn get_typical_lengths(&self, is_multi_word: bool) -> RangeInclusive<usize> {
        let (min_length, max_length) = self.typical_lengths.clone().into_inner();
        min_length..=if is_multi_word { max_length.max(self.max_multi_word_length) } else { max_length }
    }

    /// One letter model per source.
    #[inline]
    pub fn get_letter_models(&self) -> &Arc<[LetterModel]> {
        let train_models =
            || self.get_training_sets().iter().map(|set| set.train_letter_model(&self.letters)).collect();
        self.letter_models.get_or_init(train_models)
    }

    #[inline]
    pub fn get_mixture(&self) -> &Mixture {
        let build_mixture =
            || Mixture::new(self.letters.clone(), &self.get_training_sets(), self.get_letter_models().clone());
        self.mixture.get_or_init(build_mixture)
    }

    #[inline]
    pub fn get_filters(&self) -> &Filters {
        self.filters.get_or_init(|| {
            let names: Vec<_> = self.collect_name_chars().into_iter().flatten().collect();
            let dictionaries = self.sources.iter().map(|source| source.dictionary.clone()).collect();
            Filters::new(&names, dictionaries, *self.typical_lengths.end())
        })
    }

    #[inline]
    pub fn get_pieces(&self) -> &PieceModel {
        self.pieces.get_or_init(|| {
            let names = self.collect_name_chars();
            let sources = self.sources.iter().zip(&names).map(|(source, names)| PieceSource {
                names,
                is_ranked: !source.dictionary.is_alphabetical(),
                weight: source.weight as f32,
            });
            PieceModel::new(&sources.collect::<Vec<_>>(), &self.letters, self.get_filters())
        })
    }

    /// Lowercases `text` by the rules of the source's language, in which I may map to ı.
    pub fn to_lowercase(&self, text: &str) -> String {
        self.sources[0].dictionary.orthography().to_lowercase(text)
    }

    fn get_training_sets(&self) -> Vec<TrainingSet<'_>> {
        build_training_sets(&self.sources, &self.names)
    }

    fn collect_name_chars(&self) -> Vec<Vec<Vec<char>>> {
        self.names.iter().map(|names| names.iter().map(|name| to_lowercase_chars(name)).collect()).collect()
    }
}

fn build_training_sets<'a>(sources: &[Source], names: &'a [Vec<String>]) -> Vec<TrainingSet<'a>> {
    let sets = sources.iter().zip(names).map(|(source, names)| TrainingSet {
        names: names.iter().map(String::as_str).collect(),
        training: source.training,
        weight: source.weight,
    });
    sets.collect()
}

/// Validates `sources`, removes those of weight 0, and scales the weights to a sum of 1.
fn normalize_sources(mut sources: Vec<Source>) -> Result<Vec<Source>, NameError> {
    let total_weight: f64 = sources.iter().map(|source| source.weight).sum();
    if !(total_weight > 0.0 && total_weight.is_finite()) || sources.iter().any(|source| source.weight < 0.0) {
        return Err(NameError::BadWeights);
    }
    for Source { dictionary, .. } in &mut sources {
        *dictionary = select_name_entries(dictionary);
    }
    if sources.iter().any(|source| source.dictionary.is_empty()) {
        return Err(NameError::EmptyDictionary);
    }
    let get_script = |source: &Source| source.dictionary.alphabet().script();
    if let Some(other_script) =
        sources.iter().map(get_script).find(|&other_script| other_script != get_script(&sources[0]))
    {
        return Err(NameError::MixedScripts(get_script(&sources[0]), other_script));
    }
    sources.retain(|source| source.weight > 0.0);
    sources.iter_mut().for_each(|source| source.weight /= total_weight);
    if sources.len() > MAX_SOURCES {
        return Err(NameError::SourceCount { min: 1, max: MAX_SOURCES as u32 });
    }
    Ok(sources)
}

/// Returns the entries of `dictionary` that can be names: apart from apostrophes, they start and end with a letter.
pub(super) fn select_name_entries(dictionary: &Dictionary) -> Dictionary {
    let is_name = |word: &str| {
        // Hebrew's apostrophe is the geresh.
        let unquoted_word = word.trim_matches(['\'', '׳']);
        unquoted_word.starts_with(char::is_alphabetic) && unquoted_word.ends_with(is_letter)
    };
    if dictionary.words().all(is_name) {
        dictionary.clone()
    } else {
        dictionary.filter_entries(|entry| is_name(entry.word()))
    }
}

/// Returns at most `max_count` names at regular intervals, because `dictionary` may be sorted alphabetically.
pub(super) fn sample_evenly(dictionary: &Dictionary, max_count: usize) -> Vec<&str> {
    let entry_count = dictionary.len() as u64;
    let sample_size = dictionary.len().min(max_count) as u64;
    (0..sample_size).map(|index| dictionary.entry((index * entry_count / sample_size) as usize).word()).collect()
}

/// Returns an even sample of about `max_characters` characters, or the whole `dictionary` if it is smaller.
fn select_training_names(dictionary: &Dictionary, max_characters: usize) -> Vec<&str> {
    let character_count: u64 = dictionary.words().map(|name| name.chars().count() as u64).sum();
    sample_evenly(
        dictionary,
        (dictionary.len() as u64 * max_characters as u64 / character_count).min(u64::from(u32::MAX)) as usize,
    )
}

/// The 5th to 95th percentile of the lengths of the names that satisfy `is_included`.
fn compute_typical_lengths(sets: &[TrainingSet<'_>], is_included: fn(&str) -> bool) -> RangeInclusive<usize> {
    let mut length_distribution = [0.0; MAX_LENGTH as usize + 1];
    for source in sets {
        for name in source.names.iter().filter(|name| is_included(name)) {
            length_distribution[name.chars().count().min(MAX_LENGTH as usize)] +=
                source.weight / source.names.len() as f64;
        }
    }
    let total_probability: f64 = length_distribution.iter().sum();
    let find_percentile = |quantile: f64| {
        let mut cumulative_probability = 0.0;
        let exceeds_quantile = |length_probability: &f64| {
            cumulative_probability += length_probability;
            cumulative_probability > quantile * total_probability
        };
        length_distribution.iter().position(exceeds_quantile).unwrap_or(0)
    };
    // The 1e-9 margins round both bounds inwards when a percentile falls exactly between two lengths.
    find_percentile(0.05 + 1e-9)..=find_percentile(0.95 - 1e-9)
}
