//! Held-out cross-entropy.

use super::compute_surprisal;
use crate::letter_model::LetterModel;
use crate::names::letters::SymbolTable;
use crate::names::training::{sample_evenly, select_name_entries};
use crate::names::{ModelKind, NameError, NameModel, Training};
use crate::words::Dictionary;
use crate::{Progress, Task};

/// A larger dictionary is subsampled to this many names.
const MAX_SAMPLE_SIZE: usize = 5000;
const FOLD_COUNT: usize = 10;
/// The weight of a uniform distribution mixed into the classic model, which gives probability 0 to an unseen n-gram.
const CLASSIC_UNIFORM_WEIGHT: f64 = 0.01;

impl NameModel {
    /// Measures the cross-entropy of a model on held-out names, in bits per letter, by 10-fold cross-validation.
    ///
    /// Name `n` is in fold `n % 10`, and the end of a name counts as a letter. At most 5,000 names are used. The
    /// classic model is interpolated with 1% of a uniform distribution.
    ///
    /// ```
    /// use bukva_core::Job;
    /// use bukva_core::names::{NameModel, Training};
    /// use bukva_core::words::Dictionary;
    ///
    /// let towns = Dictionary::from_words(('a'..='z').map(|letter| format!("{letter}ington")))?;
    /// let bits = NameModel::measure_bits_per_letter(&towns, Training::default())?.run();
    /// assert!(bits < 2.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NameError::TooFewNames`] if `dictionary` has fewer than ten names, and [`NameError::OutOfRange`] or
    /// [`NameError::TooManyLetters`] as in [`train`](Self::train).
    pub fn measure_bits_per_letter(dictionary: &Dictionary, training: Training) -> Result<Task<f64>, NameError> {
        training.validate_order()?;
        let dictionary = select_name_entries(dictionary);
        if dictionary.len() < FOLD_COUNT {
            return Err(NameError::TooFewNames { min: FOLD_COUNT, actual: dictionary.len() });
        }
        let letters =
            SymbolTable::from_names(&sample_evenly(&dictionary, MAX_SAMPLE_SIZE)).ok_or(NameError::TooManyLetters)?;
        Ok(Task::with_initial_progress(Progress::new(0, FOLD_COUNT as u64), |step_budget| async move {
            let names = sample_evenly(&dictionary, MAX_SAMPLE_SIZE);
            let mut total_bits = 0.0;
            for fold_index in 0..FOLD_COUNT {
                total_bits += measure_fold(&names, fold_index, &letters, training);
                step_budget.report_progress(Progress::new(fold_index as u64 + 1, FOLD_COUNT as u64));
                step_budget.end_slice().await;
            }
            total_bits / names.iter().map(|name| name.chars().count() + 1).sum::<usize>() as f64
        }))
    }
}

/// Returns the surprisal of one fold in bits, under a model trained on the other folds.
fn measure_fold(names: &[&str], fold_index: usize, letters: &SymbolTable, training: Training) -> f64 {
    let training_names = names.iter().copied().enumerate().filter(|(index, _)| index % FOLD_COUNT != fold_index);
    let corpus = letters.encode_corpus(&training_names.map(|(_, name)| name).collect::<Vec<_>>());
    let model =
        LetterModel::from_text(&corpus, letters.symbol_count(), training.resolve_order(), training.kind.to_smoothing());
    let uniform_weight = if training.kind == ModelKind::Classic { CLASSIC_UNIFORM_WEIGHT } else { 0.0 };
    let test_names = names.iter().skip(fold_index).step_by(FOLD_COUNT);
    test_names.map(|name| compute_surprisal(&model, letters.encode_name(name), uniform_weight)).sum()
}
