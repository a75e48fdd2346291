//! A comparison of both model kinds at every order.

use serde::{Deserialize, Serialize};

use super::generate_unfiltered_sample;
use crate::Task;
use crate::names::filters::is_obscene;
use crate::names::{Batch, MAX_ORDER, ModelKind, NameError, NameModel, Training};
use crate::words::Dictionary;

const MODEL_KINDS: [ModelKind; 2] = [ModelKind::Classic, ModelKind::Smoothed];
const MODEL_COUNT: u32 = MODEL_KINDS.len() as u32 * MAX_ORDER;
const EXAMPLE_COUNT: usize = 5;

/// One row of the comparison: the measurements of one model kind and order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OrderComparison {
    /// The model's kind and order.
    pub training: Training,
    /// The first five unfiltered names that are not obscene.
    pub samples: Vec<String>,
    /// The fraction of the unfiltered names that are in the dictionary.
    pub copies: f64,
    /// The result of [`NameModel::measure_bits_per_letter`].
    pub bits: f64,
}

/// The unstarted measurements of one model.
struct ModelEvaluation {
    training: Training,
    cross_entropy_task: Task<f64>,
    generation_task: Task<Batch>,
}

impl ModelEvaluation {
    fn new(dictionary: &Dictionary, model_index: u32, seed: u32) -> Result<Self, NameError> {
        let training = Training::new(MODEL_KINDS[(model_index / MAX_ORDER) as usize], model_index % MAX_ORDER + 1);
        let cross_entropy_task = NameModel::measure_bits_per_letter(dictionary, training)?;
        let model = NameModel::train(dictionary, training)?;
        let generation_task = generate_unfiltered_sample(&model, seed.wrapping_add(model_index));
        Ok(Self { training, cross_entropy_task, generation_task })
    }
}

impl OrderComparison {
    /// Measures the classic model at orders 1 to 5, and then the smoothed model. Each generates 1,000 names.
    ///
    /// ```
    /// use bukva_core::Job;
    /// use bukva_core::names::{ModelKind, OrderComparison, Training};
    /// use bukva_core::words::Dictionary;
    ///
    /// let towns = Dictionary::from_words(('a'..='j').map(|letter| format!("{letter}ington")))?;
    /// let rows = OrderComparison::new(&towns, 1)?.run();
    /// assert_eq!(rows[4].training, Training::new(ModelKind::Classic, 5));
    /// assert_eq!(rows[4].copies, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NameError::TooFewNames`] if `dictionary` has fewer than ten names, and [`NameError::TooManyLetters`] as in
    /// [`NameModel::train`].
    pub fn new(dictionary: &Dictionary, seed: u32) -> Result<Task<Vec<Self>>, NameError> {
        let mut first_evaluation = Some(ModelEvaluation::new(dictionary, 0, seed)?);
        let dictionary = dictionary.clone();
        let stage_count = 2 * MODEL_COUNT as usize;
        Ok(Task::new(|step_budget| async move {
            let mut rows = Vec::new();
            for model_index in 0..MODEL_COUNT {
                step_budget.begin_stage(2 * rows.len(), stage_count);
                let evaluation = first_evaluation.take().unwrap_or_else(|| {
                    ModelEvaluation::new(&dictionary, model_index, seed)
                        .unwrap_or_else(|_| unreachable!("the first evaluation validated `dictionary`"))
                });
                step_budget.end_slice().await;
                let bits = step_budget.run_job(evaluation.cross_entropy_task).await;
                step_budget.begin_stage(2 * rows.len() + 1, stage_count);
                let mut names = step_budget.run_job(evaluation.generation_task).await.names;
                let is_copy = |name: &&String| dictionary.find_index(&dictionary.compute_key(name)).is_some();
                let copy_fraction = names.iter().filter(is_copy).count() as f64 / names.len().max(1) as f64;
                names.retain(|name| !is_obscene(name));
                names.truncate(EXAMPLE_COUNT);
                rows.push(Self { training: evaluation.training, samples: names, copies: copy_fraction, bits });
            }
            rows
        }))
    }
}
