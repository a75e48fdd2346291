use serde::{Deserialize, Serialize};

use super::generate_unfiltered_sample;
use crate::Task;
use crate::names::filters::is_obscene;
use crate::names::{Flaw, NameModel};
use crate::sort::sort_cold_by;

const MAX_EXAMPLES_PER_FLAW: usize = 4;
const MAX_ACCEPTED_EXAMPLES: usize = 12;

/// The names that the filters reject for one flaw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rejection {
    /// The flaw that these names share.
    pub flaw: Flaw,
    /// The number of rejected names.
    pub count: usize,
    /// Up to four distinct names, none of them obscene; empty for [`Flaw::Obscenity`].
    pub examples: Vec<String>,
}

/// The filters' results on a sample of unfiltered names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RejectionStudy {
    /// The sample size.
    pub drawn: usize,
    /// The rejections by flaw, in descending order of `count`.
    pub reasons: Vec<Rejection>,
    /// Up to twelve distinct names that the filters accept.
    pub passed: Vec<String>,
}

impl RejectionStudy {
    /// Generates 1,000 unfiltered names, and counts their flaws.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::names::{Flaw, RejectionStudy};
    /// # use bukva_core::names::{NameModel, Training};
    /// # use bukva_core::words::Dictionary;
    /// # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
    /// # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
    /// let rejections = RejectionStudy::new(&model, 1).run();
    /// assert_eq!(rejections.drawn, 1000);
    /// assert!(rejections.reasons.iter().any(|reason| reason.flaw == Flaw::Copy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(model: &NameModel, seed: u32) -> Task<Self> {
        let model = model.clone();
        generate_unfiltered_sample(&model, seed).map(move |batch| {
            let mut study = Self { drawn: batch.names.len(), reasons: Vec::new(), passed: Vec::new() };
            for name in batch.names {
                match model.flaw(&name) {
                    Some(flaw) => study.record_rejection(name, flaw),
                    None => add_example(&mut study.passed, name, MAX_ACCEPTED_EXAMPLES),
                }
            }
            sort_cold_by(&mut study.reasons, |a, b| b.count.cmp(&a.count));
            study
        })
    }

    fn record_rejection(&mut self, name: String, flaw: Flaw) {
        let index = self.reasons.iter().position(|reason| reason.flaw == flaw).unwrap_or_else(|| {
            self.reasons.push(Rejection { flaw, count: 0, examples: Vec::new() });
            self.reasons.len() - 1
        });
        let reason = &mut self.reasons[index];
        reason.count += 1;
        if flaw != Flaw::Obscenity && !is_obscene(&name) {
            add_example(&mut reason.examples, name, MAX_EXAMPLES_PER_FLAW);
        }
    }
}

fn add_example(examples: &mut Vec<String>, name: String, max_count: usize) {
    if examples.len() < max_count && !examples.contains(&name) {
        examples.push(name);
    }
}
