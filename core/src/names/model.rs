use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::constraints::normalize_input;
use super::filters::{Flaw, Nearest};
use super::generation::start_generation;
use super::letters::{is_separator, to_lowercase_chars};
use super::training::{ModelData, Source};
use super::{Batch, NameError, Request, Training};
use crate::Task;
use crate::letter_model::{END, Symbol};
use crate::sort::sort_cold_by;
use crate::words::{Dictionary, MAX_ENTRY_LENGTH};

/// A source with fewer names than this yields few distinct new names.
const SMALL_SOURCE_THRESHOLD: usize = 50;

/// A generative model of the names in one list or a blend of lists. Clones share their data.
#[derive(Clone)]
pub struct NameModel(pub(super) Arc<ModelData>);

/// A candidate for the next letter, from [`NameModel::next_letters`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct NextLetter {
    /// A lowercase character of the source, or "" for the end of the name.
    pub letter: String,
    /// The probability of `letter`, before temperature and filters.
    pub probability: f64,
    /// Whether `letter` completes a trigram of the source, which the filters require.
    pub seen: bool,
}

impl NameModel {
    /// Trains a model on `dictionary`, in time and memory linear in its size.
    ///
    /// ```
    /// use bukva_core::names::{ModelKind, NameModel, Training};
    /// use bukva_core::words::Dictionary;
    ///
    /// let towns = Dictionary::from_words(["Rosenheim", "Regensburg", "Oldenburg"])?;
    /// let model = NameModel::train(&towns, Training::new(ModelKind::Classic, 2))?;
    /// assert_eq!(model.nearest("Rosenhain").name, "Rosenheim");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NameError::OutOfRange`] if the order is out of range, [`NameError::EmptyDictionary`] if the list is empty,
    /// and [`NameError::TooManyLetters`] if it has more than 4,000 different characters.
    pub fn train(dictionary: &Dictionary, training: Training) -> Result<Self, NameError> {
        Self::train_blend(&[(dictionary.clone(), 1.0)], training)
    }

    /// Equivalent to training each dictionary of `parts` and calling [`blend`](Self::blend), but trains only once.
    pub(crate) fn train_blend(parts: &[(Dictionary, f64)], training: Training) -> Result<Self, NameError> {
        let to_source = |(dictionary, weight): &(Dictionary, f64)| Source {
            dictionary: dictionary.clone(),
            training,
            weight: *weight,
        };
        Self::from_sources(parts.iter().map(to_source).collect())
    }

    /// Blends `parts`, which are models of one script with their weights. It retrains every source.
    ///
    /// ```
    /// # use bukva_core::names::{NameModel, Training};
    /// # use bukva_core::words::Dictionary;
    /// # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
    /// # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
    /// let irish = NameModel::train(&Dictionary::from_words(["Kilkenny", "Killarney"])?, Training::default())?;
    /// let blend = NameModel::blend(&[(model, 70.0), (irish, 30.0)])?;
    /// assert_eq!(blend.nearest("Kilkeny").name, "Kilkenny");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NameError::BadWeights`] if a weight is negative or not finite, or none is positive;
    /// [`NameError::MixedScripts`] if the sources are in different scripts; [`NameError::SourceCount`] for more than 16
    /// sources; [`NameError::TooManyLetters`] if together they have more than 4,000 different characters.
    pub fn blend(parts: &[(Self, f64)]) -> Result<Self, NameError> {
        Self::from_sources(Self::collect_sources(parts))
    }

    /// [`train`](Self::train) as a task.
    pub fn train_task(dictionary: &Dictionary, training: Training) -> Task<Result<Self, NameError>> {
        let source = Source { dictionary: dictionary.clone(), training, weight: 1.0 };
        Self::start_training(vec![source])
    }

    /// [`blend`](Self::blend) as a task.
    pub fn blend_task(parts: &[(Self, f64)]) -> Task<Result<Self, NameError>> {
        Self::start_training(Self::collect_sources(parts))
    }

    fn collect_sources(parts: &[(Self, f64)]) -> Vec<Source> {
        let mut sources = Vec::new();
        for (model, weight) in parts {
            let scale_weight = |source: &Source| Source { weight: source.weight * weight, ..source.clone() };
            sources.extend(model.0.sources.iter().map(scale_weight));
        }
        sources
    }

    fn start_training(sources: Vec<Source>) -> Task<Result<Self, NameError>> {
        Task::new(|step_budget| async move {
            let model_data = ModelData::new(sources)?;
            let stages = model_data.list_eager_stages();
            for (stage, build_component) in stages.iter().enumerate() {
                step_budget.begin_stage(stage + 1, stages.len() + 1);
                step_budget.end_slice().await;
                build_component(&model_data);
            }
            Ok(Self(Arc::new(model_data)))
        })
    }

    fn from_sources(sources: Vec<Source>) -> Result<Self, NameError> {
        let model_data = ModelData::new(sources)?;
        model_data.list_eager_stages().iter().for_each(|build_component| build_component(&model_data));
        Ok(Self(Arc::new(model_data)))
    }

    /// Returns a task that generates the names of `request`. An unsatisfiable request is not an error: its batch has a
    /// [`Shortfall`](super::Shortfall).
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::names::Request;
    /// # use bukva_core::names::{NameModel, Training};
    /// # use bukva_core::words::Dictionary;
    /// # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
    /// # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
    /// let batch = model.generate(&Request::new(2, 7).with_ends_with("burg"))?.run();
    /// assert_eq!(batch.names.iter().filter(|name| name.ends_with("burg")).count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NameError::OutOfRange`] for `count` or `temperature`; [`NameError::BadPattern`] or
    /// [`NameError::LongConstraint`], if that part of the request is out of bounds.
    pub fn generate(&self, request: &Request) -> Result<Task<Batch>, NameError> {
        start_generation(self, request, None, true)
    }

    /// Like [`generate`](Self::generate), but accepts only the names for which `predicate` returns `true`, such as the
    /// matches of a regular expression. `predicate` receives display forms, and does not guide the search.
    ///
    /// # Errors
    ///
    /// Those of [`generate`](Self::generate).
    pub fn generate_matching(
        &self,
        request: &Request,
        predicate: impl FnMut(&str) -> bool + Send + 'static,
    ) -> Result<Task<Batch>, NameError> {
        start_generation(self, request, Some(Box::new(predicate)), true)
    }

    /// The distribution of the letter after `prefix`, in descending order of probability. A piece model reports that of
    /// the smoothed model.
    ///
    /// ```
    /// # use bukva_core::names::{NameModel, Training};
    /// # use bukva_core::words::Dictionary;
    /// # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
    /// # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
    /// assert_eq!(model.next_letters("Oldenbu")[0].letter, "r");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_letters(&self, prefix: &str) -> Vec<NextLetter> {
        let mixture = self.0.get_mixture();
        let context = mixture.build_context(&normalize_input(&self.0.to_lowercase(prefix.trim_start())));
        let mut probabilities = vec![0.0; mixture.letters.symbol_count()];
        mixture.write_distribution(&context, &mut probabilities);
        let total_probability: f64 = probabilities.iter().map(|&probability| f64::from(probability)).sum();
        let mut ranked_symbols: Vec<usize> =
            (0..probabilities.len()).filter(|&symbol| probabilities[symbol] > 0.0).collect();
        sort_cold_by(&mut ranked_symbols, |&a, &b| probabilities[b].total_cmp(&probabilities[a]));
        let describe_symbol = |symbol: Symbol| NextLetter {
            letter: if symbol == END { String::new() } else { mixture.letters.get_letter(symbol).into() },
            probability: f64::from(probabilities[usize::from(symbol)]) / total_probability,
            seen: mixture.get_seen_symbols(&context).contains(&symbol),
        };
        ranked_symbols.into_iter().map(|symbol| describe_symbol(symbol as Symbol)).collect()
    }

    /// The real name with the smallest edit distance to `name`, by a linear scan of every source.
    ///
    /// ```
    /// # use bukva_core::names::{NameModel, Training};
    /// # use bukva_core::words::Dictionary;
    /// # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
    /// # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
    /// let nearest = model.nearest("Rosenhain");
    /// assert_eq!(nearest.name, "Rosenheim");
    /// assert_eq!(nearest.edits, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn nearest(&self, name: &str) -> Nearest {
        self.0.get_filters().real_name_index.find_nearest(name)
    }

    /// The reason for which the filters reject `name`, or `None` if they accept it.
    ///
    /// ```
    /// # use bukva_core::names::Flaw;
    /// # use bukva_core::names::{NameModel, Training};
    /// # use bukva_core::words::Dictionary;
    /// # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
    /// # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
    /// assert_eq!(model.flaw("Oldenberg"), Some(Flaw::NearCopy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn flaw(&self, name: &str) -> Option<Flaw> {
        let name = to_lowercase_chars(&self.0.to_lowercase(name));
        if name.is_empty() || name.len() > MAX_ENTRY_LENGTH {
            return Some(Flaw::Length);
        }
        let has_typical_length =
            self.0.get_typical_lengths(name.iter().any(|&c| is_separator(c))).contains(&name.len());
        let flaw = self.0.get_filters().find_flaw(&name, 0..name.len(), &mut Vec::new());
        if has_typical_length || flaw.is_some_and(|flaw| flaw != Flaw::UnseenRun) { flaw } else { Some(Flaw::Length) }
    }

    /// The lengths from the 5th to the 95th percentile of the source.
    pub fn usual_lengths(&self) -> RangeInclusive<usize> {
        self.0.get_typical_lengths(false)
    }

    /// The total number of names in the sources.
    pub(crate) fn count_source_names(&self) -> usize {
        self.0.count_source_names()
    }

    /// Whether the sources have fewer than [`SMALL_SOURCE_THRESHOLD`] names.
    pub(crate) fn has_small_source(&self) -> bool {
        self.count_source_names() < SMALL_SOURCE_THRESHOLD
    }
}

impl fmt::Debug for NameModel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("NameModel").field("source_size", &self.count_source_names()).finish_non_exhaustive()
    }
}
