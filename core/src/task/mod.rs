//! The job model: long computations are `async` functions, returned to the caller as a [`Task`].
//!
//! There is no I/O and no executor. A function charges its work to a [`StepBudget`], and is suspended when the steps
//! of the current [`Job::advance`] call are exhausted.

mod collections;
mod job;
mod progress;
mod step_budget;

use std::fmt;
use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex, PoisonError};

pub use job::Job;
pub use progress::Progress;
pub(crate) use step_budget::StepBudget;

/// The slice size when a job is run to completion.
const MAX_SLICE_STEPS: u64 = 1 << 30;

type BoxedFuture<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// The return type of every long call. Call [`Job::run`] for the result, or [`Job::advance`] to compute it in slices.
#[must_use = "a task does nothing until it is run"]
pub struct Task<T> {
    step_budget: Arc<StepBudget>,
    /// `None` after completion. The mutex is never locked: it only makes the task `Sync`.
    future: Mutex<Option<BoxedFuture<T>>>,
    /// The maximum reported so far, so that progress is monotonic across consecutive searches.
    progress: Progress,
}

impl<T> Task<T> {
    /// Calls `start` immediately. Progress that it reports before its `async` block is the initial progress.
    pub(crate) fn new<F>(start: impl FnOnce(Arc<StepBudget>) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        Self::with_initial_progress(Progress::new(0, 1), start)
    }

    /// Like [`new`](Self::new), for a task whose total is known before it runs.
    pub(crate) fn with_initial_progress<F>(progress: Progress, start: impl FnOnce(Arc<StepBudget>) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        let step_budget = Arc::new(StepBudget::new(progress));
        let future: BoxedFuture<T> = Box::pin(start(step_budget.clone()));
        Self { progress: step_budget.progress(), future: Mutex::new(Some(future)), step_budget }
    }
}

impl<T: Send + 'static> Task<T> {
    /// A task that completes with `output` on its first step.
    pub(crate) fn ready(output: T) -> Self {
        Self::new(|_| std::future::ready(output))
    }

    /// A task that passes this task's output through `convert`.
    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U + Send + 'static) -> Task<U> {
        Task::with_initial_progress(
            self.progress,
            |step_budget| async move { convert(step_budget.run_job(self).await) },
        )
    }
}

impl<T> Job for Task<T> {
    type Output = T;

    fn advance(&mut self, steps: u64) -> Option<T> {
        let future = self.future.get_mut().unwrap_or_else(PoisonError::into_inner);
        let output = self.step_budget.poll_future(future.as_mut()?.as_mut(), steps);
        if output.is_some() {
            *future = None;
        }
        let progress = self.step_budget.progress();
        if progress.fraction() >= self.progress.fraction() {
            self.progress = progress;
        }
        output
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}

impl<T> fmt::Debug for Task<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Task").field("progress", &self.progress).finish_non_exhaustive()
    }
}

/// Runs an `async` function to completion. Unlike a [`Task`], it may borrow its arguments.
pub(crate) fn block_on<T>(function: impl AsyncFnOnce(&StepBudget) -> T) -> T {
    let step_budget = StepBudget::new(Progress::default());
    let mut future = pin!(function(&step_budget));
    loop {
        if let Some(output) = step_budget.poll_future(future.as_mut(), MAX_SLICE_STEPS) {
            return output;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sums the integers below `count`, at one step each.
    fn build_sum_task(count: u64) -> Task<u64> {
        Task::new(|step_budget| async move {
            let mut sum = 0;
            for term in 0..count {
                sum += term;
                step_budget.report_progress(Progress::new(term + 1, count));
                step_budget.consume_steps(1).await;
            }
            sum
        })
    }

    #[test]
    fn advance_suspends_when_the_steps_are_exhausted() {
        let mut task = build_sum_task(100).map(|sum| sum + 1);
        assert_eq!(task.advance(30), None);
        assert_eq!(task.progress(), Progress::new(30, 100));
        assert_eq!(task.run(), 4951);
    }

    #[test]
    fn progress_is_monotonic_across_stages() {
        let mut task = Task::new(|step_budget| async move {
            for stage in 0..2 {
                step_budget.begin_stage(stage, 2);
                step_budget.run_job(build_sum_task(10)).await;
                // The second subtask restarts from 0 within the same stage.
                step_budget.run_job(build_sum_task(10)).await;
            }
        });
        let mut fractions = vec![];
        while task.advance(3).is_none() {
            fractions.push(task.progress().fraction());
        }
        assert!(fractions.is_sorted(), "{fractions:?}");
        assert!(fractions.contains(&0.5) && fractions.contains(&1.0), "{fractions:?}");
    }
}
