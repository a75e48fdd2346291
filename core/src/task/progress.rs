use serde::{Deserialize, Serialize};

/// The completed part of a [`Job`](crate::Job).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// The index of the current stage.
    pub stage: u32,
    /// The number of stages.
    pub stages: u32,
    /// The completed units of the current stage, out of `total`.
    pub done: u64,
    /// The number of units in the current stage.
    pub total: u64,
}

impl Progress {
    /// The progress of a job with one stage.
    pub fn new(done: u64, total: u64) -> Self {
        Self { stage: 0, stages: 1, done, total }
    }

    /// A `fraction` from 0 to 1 as the progress of a job with one stage.
    pub(crate) fn from_fraction(fraction: f64) -> Self {
        const RESOLUTION: u64 = 10_000;
        Self::new((fraction.min(1.0) * RESOLUTION as f64) as u64, RESOLUTION)
    }

    /// This progress as stage `stage` of a job with `stages` stages.
    pub(crate) fn in_stage(self, stage: u32, stages: u32) -> Self {
        let within_stage = if self.stages > 1 { Self::from_fraction(self.fraction()) } else { self };
        Self { stage, stages, ..within_stage }
    }

    /// The completed fraction of the whole job, from 0 to 1. All stages have equal weight.
    pub fn fraction(&self) -> f64 {
        let stage_fraction = (self.done as f64 / self.total.max(1) as f64).min(1.0);
        (f64::from(self.stage) + stage_fraction) / f64::from(self.stages.max(1))
    }
}
