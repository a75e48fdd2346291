//! A quiz in which the player classifies names as real or generated.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::letters::to_lowercase_chars;
use super::{Batch, NameError, NameModel, Request, Shortfall};
use crate::Task;
use crate::random::{self, Generator};

const QUESTION_COUNT: u32 = 10;
/// After this many failed samples of a real name, the question retains its generated name.
const MAX_SAMPLE_ATTEMPTS: usize = 20;

/// A name that is either real or generated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// The display form of the name.
    pub name: String,
    /// The nearest real name to a generated `name`; `None` if `name` is real.
    pub nearest: Option<String>,
}

impl NameModel {
    /// Builds ten questions, each real with probability 0.5. Real names come from the last two thirds of a source and
    /// are within [`usual_lengths`](Self::usual_lengths), so that neither popularity nor length identifies them.
    /// The task returns a [`Shortfall`] if the model cannot generate enough names.
    ///
    /// # Errors
    ///
    /// [`NameError::TooFewNames`] if the sources have fewer than 20 names.
    pub fn quiz(&self, seed: u32) -> Result<Task<Result<Vec<Question>, Shortfall>>, NameError> {
        let min_name_count = 2 * QUESTION_COUNT as usize;
        if self.count_source_names() < min_name_count {
            return Err(NameError::TooFewNames { min: min_name_count, actual: self.count_source_names() });
        }
        let model = self.clone();
        Ok(self.generate(&Request::new(QUESTION_COUNT, seed))?.map(move |Batch { names, shortfall }| match shortfall {
            Some(shortfall) => Err(shortfall),
            None => Ok(build_questions(&model, names, seed)),
        }))
    }
}

/// Replaces each of the generated `names` by a real name with probability 0.5.
fn build_questions(model: &NameModel, mut names: Vec<String>, seed: u32) -> Vec<Question> {
    let mut generator = random::derive_rng(seed, random::hash_stream_id("quiz"), 0);
    for index in 0..names.len() {
        if generator.random() {
            continue;
        }
        let mut candidates = (0..MAX_SAMPLE_ATTEMPTS).filter_map(|_| sample_real_name(model, &mut generator));
        if let Some(real_name) = candidates.find(|candidate| !names.iter().any(|name| name == candidate)) {
            names[index] = real_name.into();
        }
    }
    let build_question = |name: String| {
        let nearest = model.nearest(&name);
        Question { name, nearest: (nearest.edits > 0).then_some(nearest.name) }
    };
    names.into_iter().map(build_question).collect()
}

/// Samples a source by weight, and then one of its names. Returns `None` for an atypical length or an offensive entry.
fn sample_real_name<'a>(model: &'a NameModel, generator: &mut Generator) -> Option<&'a str> {
    let sources = &model.0.sources;
    let weights = sources.iter().map(|source| source.weight);
    let source = &sources[random::find_cumulative_index(weights, generator.random::<f64>())?];
    let entry_count = source.dictionary.len() as u32;
    let entry = source.dictionary.entry(generator.random_range(entry_count / 3..entry_count) as usize);
    let has_typical_length = model.usual_lengths().contains(&to_lowercase_chars(entry.word()).len());
    (has_typical_length && !entry.flags().offensive).then(|| entry.word())
}
