use super::{MAX_SLICE_STEPS, Progress};

/// A computation that the caller advances in slices, to report progress or cancel between them.
///
/// A step is about a microsecond of work. The result never depends on how the work was sliced.
/// Dropping a job cancels it.
///
/// ```
/// # use bukva_core::Job;
/// # use bukva_core::names::Request;
/// # use bukva_core::names::{NameModel, Training};
/// # use bukva_core::words::Dictionary;
/// # let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
/// # let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
/// let mut job = model.generate(&Request::new(2, 7))?;
/// let batch = loop {
///     match job.advance(100) {
///         Some(batch) => break batch,
///         None => println!("{:.0}% done", 100.0 * job.progress().fraction()),
///     }
/// };
/// assert_eq!(batch, model.generate(&Request::new(2, 7))?.run());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Job {
    /// The result type.
    type Output;

    /// Runs for about `steps` steps, and for at least one. Returns the result once, on completion. A completed job
    /// must not be advanced again.
    fn advance(&mut self, steps: u64) -> Option<Self::Output>;

    /// The current progress.
    fn progress(&self) -> Progress;

    /// Runs the job to completion.
    fn run(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.advance(MAX_SLICE_STEPS) {
                return output;
            }
        }
    }
}
