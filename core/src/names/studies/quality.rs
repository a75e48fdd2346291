//! The fractions of copies, malformed names and distinct names in a model's output.

use serde::{Deserialize, Serialize};

use super::generate_unfiltered_sample;
use crate::names::letters::{PrehashedSet, hash_chars, to_lowercase_chars};
use crate::names::{Flaw, NameModel, Request};
use crate::task::StepBudget;

const BATCH_COUNT: u32 = 50;
const BATCH_SIZE: u32 = 20;
const EXAMPLE_COUNT: usize = 3;

/// The quality of one source's names. Every number is a fraction of 1,000 names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SourceQuality {
    /// The unfiltered names that are real, or one edit from a real name.
    pub copies: f64,
    /// The unfiltered names that have any other flaw, except an unusual length.
    pub junk: f64,
    /// The distinct names in 50 filtered batches of 20 with different seeds.
    pub variety: f64,
    /// The first three names of those batches.
    pub examples: Vec<String>,
}

pub(super) async fn measure_quality(model: &NameModel, seed: u32, step_budget: &StepBudget) -> SourceQuality {
    let unfiltered_names = step_budget.run_job(generate_unfiltered_sample(model, seed)).await.names;
    let mut copy_count = 0;
    let mut malformed_count = 0;
    for name in &unfiltered_names {
        match model.flaw(name) {
            Some(Flaw::Copy | Flaw::NearCopy) => copy_count += 1,
            Some(Flaw::Length) | None => {}
            Some(_) => malformed_count += 1,
        }
        step_budget.consume_steps(5).await;
    }
    let mut name_hashes = PrehashedSet::default();
    let mut examples = Vec::new();
    for batch_index in 0..BATCH_COUNT {
        let task = model.generate(&Request::new(BATCH_SIZE, seed.wrapping_add(batch_index)));
        let task = task.unwrap_or_else(|_| unreachable!("a request without constraints is valid"));
        let names = step_budget.run_job(task).await.names;
        name_hashes.extend(names.iter().map(|name| hash_chars(&to_lowercase_chars(name))));
        let is_exhausted = names.len() < BATCH_SIZE as usize;
        examples.extend(names.into_iter().take(EXAMPLE_COUNT - examples.len()));
        // A short batch has every name that the search can find, so the other batches would repeat it.
        if is_exhausted {
            break;
        }
    }
    let sample_size = unfiltered_names.len().max(1) as f64;
    SourceQuality {
        copies: f64::from(copy_count) / sample_size,
        junk: f64::from(malformed_count) / sample_size,
        variety: name_hashes.len() as f64 / f64::from(BATCH_COUNT * BATCH_SIZE),
        examples,
    }
}
