use serde::{Deserialize, Serialize};

use super::quality::measure_quality;
use super::{SourceQuality, compute_surprisal};
use crate::letter_model::{LetterModel, Smoothing};
use crate::names::letters::SymbolTable;
use crate::names::training::{sample_evenly, select_name_entries};
use crate::names::{NameError, NameModel, Request, Training};
use crate::sort::sort_indexes;
use crate::words::Dictionary;
use crate::{Progress, Task};

/// The maximum number of sources in one recognisability measurement.
pub const MAX_COMPARED_SOURCES: usize = 16;

/// The maximum size of each half of a source's sample, and the number of generated names.
const MAX_SPLIT_SIZE: usize = 500;
const MIN_SOURCE_SIZE: usize = 40;
const CLASSIFIER_ORDER: usize = 3;

/// The classification results of one source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Recognised {
    /// The fraction of its generated names that were assigned to this source.
    pub invented: f64,
    /// The fraction of its held-out real names that were assigned to this source.
    pub real: f64,
    /// The fraction of its generated names assigned to each source: a row of the confusion matrix.
    pub taken_for: Vec<f64>,
    /// The measurements of a model of the whole source.
    pub quality: SourceQuality,
}

/// The accuracy with which a classifier assigns generated names to their sources.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Recognisability {
    /// One result per source, in input order.
    pub sources: Vec<Recognised>,
    /// The source indices, in descending order of `invented`.
    pub ranking: Vec<usize>,
    /// The mean of `invented` over the sources.
    pub invented: f64,
    /// The mean of `real` over the sources.
    pub real: f64,
}

impl NameModel {
    /// Measures how often a classifier assigns generated names to their source, for 2 to 16 `dictionaries`.
    ///
    /// Up to 1,000 names of each dictionary are split alternately between the generator and the classifier, which has a
    /// smoothed model of order 3 per source. It classifies 500 generated names and the generator's training names. Each
    /// source also gets a [`SourceQuality`].
    ///
    /// ```
    /// use bukva_core::Job;
    /// use bukva_core::names::{NameModel, Training};
    /// use bukva_core::words::Dictionary;
    ///
    /// let build_dictionary = |suffix: &str| {
    ///     let stems = ('a'..='j').flat_map(|initial| "aeiou".chars().map(move |vowel| format!("{initial}{vowel}")));
    ///     Dictionary::from_words(stems.map(|stem| stem + suffix))
    /// };
    /// let dictionaries = [build_dictionary("rington")?, build_dictionary("shevsk")?];
    /// let result = NameModel::measure_recognisability(&dictionaries, Training::default(), 1)?.run();
    /// assert_eq!(result.real, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NameError::SourceCount`] for another number of dictionaries, [`NameError::TooFewNames`] if one has fewer than
    /// 40 names, and [`NameError::OutOfRange`] or [`NameError::TooManyLetters`] as in [`train`](Self::train).
    pub fn measure_recognisability(
        dictionaries: &[Dictionary],
        training: Training,
        seed: u32,
    ) -> Result<Task<Recognisability>, NameError> {
        training.validate_order()?;
        if !(2..=MAX_COMPARED_SOURCES).contains(&dictionaries.len()) {
            return Err(NameError::SourceCount { min: 2, max: MAX_COMPARED_SOURCES as u32 });
        }
        let dictionaries: Vec<_> = dictionaries.iter().map(select_name_entries).collect();
        if let Some(name_count) = dictionaries.iter().map(Dictionary::len).find(|&count| count < MIN_SOURCE_SIZE) {
            return Err(NameError::TooFewNames { min: MIN_SOURCE_SIZE, actual: name_count });
        }
        let samples: Vec<_> =
            dictionaries.iter().map(|dictionary| sample_evenly(dictionary, 2 * MAX_SPLIT_SIZE)).collect();
        let classifier = Classifier::new(&samples)?;
        let training_sets: Result<Vec<_>, _> =
            samples.iter().map(|names| Dictionary::from_words(names.iter().step_by(2))).collect();
        let training_sets = training_sets.map_err(|_| NameError::EmptyDictionary)?;
        let models = dictionaries.iter().map(|dictionary| Self::train(dictionary, training));
        let models = models.collect::<Result<Vec<_>, _>>()?;
        let initial_progress = Progress::new(0, 1).in_stage(0, training_sets.len() as u32);
        Ok(Task::with_initial_progress(initial_progress, |step_budget| async move {
            let mut sources = Vec::new();
            for (source_index, training_set) in training_sets.iter().enumerate() {
                step_budget.begin_stage(source_index, training_sets.len());
                let task = Self::train(training_set, training)
                    .and_then(|model| model.generate(&Request::new(MAX_SPLIT_SIZE as u32, seed)))
                    .unwrap_or_else(|_| unreachable!("`dictionaries` and `training` were validated"));
                step_budget.end_slice().await;
                let names = step_budget.run_job(task).await.names;
                let confusion_row = classifier.classify_names(&names.iter().map(String::as_str).collect::<Vec<_>>());
                let real_recall = classifier.classify_names(&training_set.words().collect::<Vec<_>>())[source_index];
                let generated_recall = confusion_row[source_index];
                let quality = measure_quality(&models[source_index], seed, &step_budget).await;
                sources.push(Recognised {
                    invented: generated_recall,
                    real: real_recall,
                    taken_for: confusion_row,
                    quality,
                });
                step_budget.end_slice().await;
            }
            summarize_sources(sources)
        }))
    }
}

/// A maximum-likelihood classifier with one letter model per source.
struct Classifier {
    letters: SymbolTable,
    models: Vec<LetterModel>,
}

impl Classifier {
    /// Trains on the names at odd indices of each of `samples`.
    fn new(samples: &[Vec<&str>]) -> Result<Self, NameError> {
        let letters = SymbolTable::from_names(&samples.concat()).ok_or(NameError::TooManyLetters)?;
        let train_model = |names: &Vec<&str>| {
            let corpus = letters.encode_corpus(&names.iter().copied().skip(1).step_by(2).collect::<Vec<_>>());
            LetterModel::from_text(&corpus, letters.symbol_count(), CLASSIFIER_ORDER, Smoothing::KneserNey)
        };
        Ok(Self { models: samples.iter().map(train_model).collect(), letters })
    }

    /// Returns the fraction of `names` that is assigned to each source.
    fn classify_names(&self, names: &[&str]) -> Vec<f64> {
        let mut counts = vec![0_u32; self.models.len()];
        for name in names {
            let surprisals =
                self.models.iter().map(|model| compute_surprisal(model, self.letters.encode_name(name), 0.0));
            let minimum = surprisals.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
            counts[minimum.map_or(0, |(source_index, _)| source_index)] += 1;
        }
        counts.into_iter().map(|count| f64::from(count) / names.len().max(1) as f64).collect()
    }
}

fn summarize_sources(sources: Vec<Recognised>) -> Recognisability {
    let ranking = sort_indexes(sources.len(), &|a, b| sources[b].invented.total_cmp(&sources[a].invented));
    let compute_mean =
        |get_recall: fn(&Recognised) -> f64| sources.iter().map(get_recall).sum::<f64>() / sources.len() as f64;
    Recognisability {
        invented: compute_mean(|source| source.invented),
        real: compute_mean(|source| source.real),
        ranking,
        sources,
    }
}
