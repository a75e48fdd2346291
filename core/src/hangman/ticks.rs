//! Cost accounting in ticks. A tick is about the cost of reading one word's row in the index.

const TICKS_PER_STEP: u64 = 200;

/// Loops with short iterations accumulate this many ticks before they charge the `StepBudget`.
pub(crate) const TICKS_PER_BATCH: u64 = 20 * TICKS_PER_STEP;

/// Converts `steps` to ticks. 0 counts as one step.
pub(crate) fn steps_to_ticks(steps: u64) -> u64 {
    steps.max(1).saturating_mul(TICKS_PER_STEP)
}

/// Converts `ticks` to steps, rounding up.
pub(crate) fn ticks_to_steps(ticks: u64) -> u64 {
    ticks.div_ceil(TICKS_PER_STEP)
}
