use std::pin::Pin;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use super::{Job, Progress};

/// The steps that remain in the current slice of a [`Task`](super::Task), and the progress that it has reported.
pub(crate) struct StepBudget {
    remaining_steps: AtomicU64,
    state: Mutex<ProgressState>,
}

struct ProgressState {
    /// The latest report, relative to the current stage if there is one.
    reported: Progress,
    /// The index of the current stage and the stage count, after `begin_stage`.
    stage: Option<(u32, u32)>,
}

impl StepBudget {
    pub(super) fn new(progress: Progress) -> Self {
        let state = ProgressState { reported: progress, stage: None };
        Self { remaining_steps: AtomicU64::new(0), state: Mutex::new(state) }
    }

    /// Charges completed work to the budget, and suspends if no step remains.
    #[inline]
    pub fn consume_steps(&self, steps: u64) -> impl Future<Output = ()> {
        self.remaining_steps.store(self.remaining_steps.load(Relaxed).saturating_sub(steps), Relaxed);
        std::future::poll_fn(|_| if self.remaining_steps.load(Relaxed) == 0 { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Like [`consume_steps`](Self::consume_steps), but reports `progress` on suspension. A report takes a lock, which
    /// is too slow for each iteration of a hot loop.
    pub async fn consume_steps_with_progress(&self, steps: u64, progress: Progress) {
        let suspension = self.consume_steps(steps);
        if self.remaining_steps.load(Relaxed) == 0 {
            self.report_progress(progress);
        }
        suspension.await;
    }

    /// Suspends, so that the caller sees the latest progress.
    pub fn end_slice(&self) -> impl Future<Output = ()> {
        self.consume_steps(u64::MAX)
    }

    /// Runs `job` to completion, and reports its progress as this task's.
    ///
    /// A job does not return its unused steps, so its completion ends the slice.
    pub async fn run_job<J: Job>(&self, mut job: J) -> J::Output {
        loop {
            let steps = self.remaining_steps.load(Relaxed);
            let output = job.advance(steps);
            self.report_progress(job.progress());
            self.consume_steps(steps).await;
            if let Some(output) = output {
                return output;
            }
        }
    }

    /// Starts stage `stage` of `stage_count`. Later reports are relative to that stage.
    pub fn begin_stage(&self, stage: usize, stage_count: usize) {
        *self.lock_state() =
            ProgressState { reported: Progress::new(0, 1), stage: Some((stage as u32, stage_count as u32)) };
    }

    pub fn report_progress(&self, progress: Progress) {
        self.lock_state().reported = progress;
    }

    pub(super) fn progress(&self) -> Progress {
        let state = self.lock_state();
        state.stage.map_or(state.reported, |(stage, stage_count)| state.reported.in_stage(stage, stage_count))
    }

    /// Polls `future` with a slice of `steps` steps, and at least one.
    pub(super) fn poll_future<F: Future + ?Sized>(&self, future: Pin<&mut F>, steps: u64) -> Option<F::Output> {
        self.remaining_steps.store(steps.max(1), Relaxed);
        match future.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => Some(output),
            Poll::Pending => None,
        }
    }

    fn lock_state(&self) -> MutexGuard<'_, ProgressState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
