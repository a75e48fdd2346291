//! Quality measurements of a model.

mod cross_entropy;
mod orders;
mod quality;
mod recognition;
mod rejections;

pub use orders::OrderComparison;
pub use quality::SourceQuality;
pub use recognition::{MAX_COMPARED_SOURCES, Recognisability, Recognised};
pub use rejections::{Rejection, RejectionStudy};

use super::{Batch, NameModel, Request};
use crate::Task;
use crate::letter_model::{LetterModel, Symbol};

/// The number of unfiltered names that a study samples.
const UNFILTERED_SAMPLE_SIZE: u32 = 1000;

fn generate_unfiltered_sample(model: &NameModel, seed: u32) -> Task<Batch> {
    let request = Request::new(UNFILTERED_SAMPLE_SIZE, seed).with_filters(false);
    model.generate(&request).unwrap_or_else(|_| unreachable!("a request without constraints is valid"))
}

/// The surprisal of `symbols` in bits, with `model` interpolated with a uniform distribution by `uniform_weight`.
fn compute_surprisal(model: &LetterModel, symbols: impl Iterator<Item = Symbol>, uniform_weight: f64) -> f64 {
    let mut state = model.get_start_state();
    let mut nats = 0.0;
    for symbol in symbols {
        let (probability, next_state) = model.score_transition(state, symbol);
        nats -=
            libm::log((1.0 - uniform_weight) * f64::from(probability) + uniform_weight / model.alphabet_size() as f64);
        state = next_state;
    }
    nats / std::f64::consts::LN_2
}
