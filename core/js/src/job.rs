use bukva_core::app::{Command, Diagnostic};
use bukva_core::{Job, Task};
use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::values::{to_js, to_ts};

/// The completed part of a long call.
#[derive(Serialize, Tsify)]
pub struct Progress {
    /// The completed fraction of the whole call, from 0 to 1.
    fraction: f64,
    /// The index of the current stage.
    stage: u32,
    /// The number of stages.
    stages: u32,
    /// The completed units of the current stage, out of `total`.
    done: f64,
    /// The number of units in the current stage.
    total: f64,
}

trait ErasedJob {
    fn advance(&mut self, steps: u64) -> Option<JsResult>;
    fn progress(&self) -> bukva_core::Progress;
}

impl<J: Job, Convert: FnMut(J::Output) -> JsResult> ErasedJob for (J, Convert) {
    fn advance(&mut self, steps: u64) -> Option<JsResult> {
        self.0.advance(steps).map(&mut self.1)
    }

    fn progress(&self) -> bukva_core::Progress {
        self.0.progress()
    }
}

/// A job that is already complete.
impl ErasedJob for JsValue {
    fn advance(&mut self, _: u64) -> Option<JsResult> {
        Some(Ok(self.clone()))
    }

    fn progress(&self) -> bukva_core::Progress {
        bukva_core::Progress::new(1, 1)
    }
}

/// Runs a task that returns a list, then converts the items to JavaScript values at one step each.
struct ListConversion<List: IntoIterator> {
    task: Task<Result<List, Diagnostic>>,
    pending_items: Option<List::IntoIter>,
    converted_items: Array,
}

impl<List: IntoIterator<Item: Serialize, IntoIter: ExactSizeIterator>> ErasedJob for ListConversion<List> {
    fn advance(&mut self, steps: u64) -> Option<JsResult> {
        let Some(items) = &mut self.pending_items else {
            match self.task.advance(steps)? {
                Ok(items) => self.pending_items = Some(items.into_iter()),
                Err(diagnostic) => return Some(Err(diagnostic.into())),
            }
            return None;
        };
        for item in items.take(steps as usize) {
            self.converted_items.push(&to_js(&item));
        }
        (items.len() == 0).then(|| Ok(self.converted_items.clone().into()))
    }

    /// The task's progress, or the conversion's if the task returned a lazy list without doing any work.
    fn progress(&self) -> bukva_core::Progress {
        let task_progress = self.task.progress();
        match &self.pending_items {
            Some(items) if task_progress.fraction() == 0.0 => {
                let converted_count = u64::from(self.converted_items.length());
                bukva_core::Progress::new(converted_count, converted_count + items.len() as u64)
            }
            _ => task_progress,
        }
    }
}

/// A type-erased job. An export that returns one serves both the synchronous and the `…Async` variant of a call.
#[wasm_bindgen]
pub struct RawJob(Box<dyn ErasedJob>);

impl RawJob {
    pub fn new<J: Job + 'static>(job: J, convert: impl FnMut(J::Output) -> JsResult + 'static) -> Self {
        Self(Box::new((job, convert)))
    }

    pub fn from_output(output: JsValue) -> Self {
        Self(Box::new(output))
    }

    /// Starts `command` on `target`. Its output crosses the boundary through serde.
    pub fn start<C: Command<Output: Serialize>>(command: C, target: &C::Target) -> JsResult<Self> {
        Self::start_converted(command, target, |output| Ok(to_js(&output)))
    }

    /// Like [`start`](Self::start), for an output that needs its own conversion.
    pub fn start_converted<C: Command>(
        command: C,
        target: &C::Target,
        mut convert: impl FnMut(C::Output) -> JsResult + 'static,
    ) -> JsResult<Self> {
        Ok(Self::new(command.start(target)?, move |output| convert(output?)))
    }

    /// Like [`start`](Self::start), for an output that is too long to convert in one slice.
    pub fn start_list<C>(command: C, target: &C::Target) -> JsResult<Self>
    where
        C: Command<Output: IntoIterator<Item: Serialize, IntoIter: ExactSizeIterator>>,
    {
        Ok(Self(Box::new(ListConversion {
            task: command.start(target)?,
            pending_items: None,
            converted_items: Array::new(),
        })))
    }
}

#[wasm_bindgen]
impl RawJob {
    /// Runs for about `steps` steps. Returns the result, or `undefined` if the job is incomplete.
    pub fn advance(&mut self, steps: u32) -> JsResult {
        self.0.advance(steps.into()).unwrap_or(Ok(JsValue::UNDEFINED))
    }

    pub fn progress(&self) -> Ts<Progress> {
        let progress = self.0.progress();
        to_ts(&Progress {
            fraction: progress.fraction(),
            stage: progress.stage,
            stages: progress.stages,
            done: progress.done as f64,
            total: progress.total as f64,
        })
    }
}
