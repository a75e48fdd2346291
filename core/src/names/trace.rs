//! Traces the generation of one name, with the distribution before each letter.

use serde::{Deserialize, Serialize};

use super::generation::start_generation;
use super::{NameError, NameModel, Nearest, NextLetter, Request, Shortfall};
use crate::Task;

/// The maximum length of [`TraceStep::letters`].
const MAX_LETTERS_PER_STEP: usize = 8;

/// The options of [`NameModel::trace`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct TraceOptions {
    /// The random seed. Equal seeds give equal names.
    pub seed: u32,
    /// The required prefix.
    pub beginning: String,
    /// Whether `beginning` is the complete name.
    pub is_ended: bool,
}

setters!(TraceOptions { with_seed(seed: u32), with_beginning(beginning: into String), with_is_ended(is_ended: bool) });

/// The sampling of one letter, or of the end of the name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TraceStep {
    /// Up to eight letters with the highest probability. A sampled letter of lower rank replaces the last.
    pub letters: Vec<NextLetter>,
    /// The index of the sampled letter in `letters`; `None` if its probability is 0.
    pub taken: Option<usize>,
}

/// The result of [`NameModel::trace`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trace {
    /// The display form of the name.
    pub name: String,
    /// The real name with the smallest edit distance to `name`.
    pub nearest: Nearest,
    /// One step per character, and one for the end of the name.
    pub steps: Vec<TraceStep>,
}

impl NameModel {
    /// Samples one name from the letter model, and records the distribution before each letter. If the filters reject
    /// every name with the prefix `options.beginning`, an unfiltered name is traced. The task returns a [`Shortfall`]
    /// if the model has no name with that prefix.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::names::TraceOptions;
    /// # use bukva_core::names::{NameModel, Training};
    /// # use bukva_core::words::Dictionary;
    /// # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
    /// # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
    /// let options = TraceOptions::default().with_beginning("Ro");
    /// let trace = model.trace(&options)?.run().expect("the model has a name with this prefix");
    /// let second = &trace.steps[1];
    /// assert_eq!(second.letters[second.taken.unwrap()].letter, "o");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NameError::LongConstraint`] if the beginning has more than 60 characters, and [`NameError::BadPattern`] if an
    /// ended name has a character that a pattern cannot hold.
    pub fn trace(&self, options: &TraceOptions) -> Result<Task<Result<Trace, Shortfall>>, NameError> {
        let pattern = if options.is_ended { &options.beginning } else { "" };
        let request = Request::new(1, options.seed).with_starts_with(&options.beginning).with_pattern(pattern);
        let filtered_task = start_generation(self, &request, None, false)?;
        let model = self.clone();
        Ok(Task::new(|step_budget| async move {
            let mut batch = step_budget.run_job(filtered_task).await;
            if batch.names.is_empty() {
                let task = start_generation(&model, &request.with_filters(false), None, false);
                batch = step_budget
                    .run_job(task.unwrap_or_else(|_| unreachable!("`request` was validated by the first call")))
                    .await;
            }
            let name = batch.names.pop().ok_or_else(|| batch.shortfall.expect("an empty batch has a shortfall"))?;
            Ok(build_trace(&model, name))
        }))
    }
}

fn build_trace(model: &NameModel, name: String) -> Trace {
    let offsets = name.char_indices().map(|(offset, _)| offset).chain([name.len()]);
    let steps = offsets.map(|offset| build_step(model, &name[..offset], name[offset..].chars().next())).collect();
    Trace { nearest: model.nearest(&name), name, steps }
}

/// `next_char` is `None` at the end of the name.
fn build_step(model: &NameModel, prefix: &str, next_char: Option<char>) -> TraceStep {
    let next_letter = model.0.to_lowercase(&String::from_iter(next_char));
    let mut letters = model.next_letters(prefix);
    let mut sampled_index = letters.iter().position(|candidate| candidate.letter == next_letter);
    if let Some(rank) = sampled_index.filter(|&rank| rank >= MAX_LETTERS_PER_STEP) {
        letters.swap(rank, MAX_LETTERS_PER_STEP - 1);
        sampled_index = Some(MAX_LETTERS_PER_STEP - 1);
    }
    letters.truncate(MAX_LETTERS_PER_STEP);
    TraceStep { letters, taken: sampled_index }
}
