use std::cell::Cell;
use std::rc::Rc;

use bukva_core::app::{Command, Diagnostic};
use bukva_core::{Job, Progress};
use bukva_protocol::{Activity, Failure, Message, MessageKind, Source, to_js};
use wasm_bindgen::JsValue;

use crate::cache::{DictionaryCache, ListPart, LoadedDictionary};
use crate::{bundled, platform};

/// The duration of a slice. It is short enough for the main thread, where jobs run if workers are blocked.
const SLICE_MS: f64 = 12.0;
const STEPS_PER_CLOCK_READ: u64 = 1_000;
const PROGRESS_INTERVAL_MS: f64 = 80.0;

/// The state of [`Context::run_on_head_first`].
#[derive(Clone, Copy, PartialEq)]
enum HeadUse {
    Forbidden,
    Allowed,
    /// A head has been loaded in place of a whole list.
    Used,
}

/// The per-request context of a handler: the dictionary cache, job execution and progress reporting.
#[derive(Clone)]
pub struct Context {
    request_id: u32,
    post_message: js_sys::Function,
    cache: Rc<DictionaryCache>,
    last_report_time: Rc<Cell<f64>>,
    head_use: Cell<HeadUse>,
}

impl Context {
    pub(crate) fn new(request_id: u32, post_message: js_sys::Function, cache: Rc<DictionaryCache>) -> Self {
        Self {
            request_id,
            post_message,
            cache,
            last_report_time: Rc::new(Cell::new(platform::now())),
            head_use: Cell::new(HeadUse::Forbidden),
        }
    }

    /// Returns the dictionary of `source` with its cached indexes, and loads it on first use. It is the whole list,
    /// except within [`run_on_head_first`](Self::run_on_head_first).
    pub async fn load_dictionary(&self, source: &Source) -> Result<Rc<LoadedDictionary>, Failure> {
        let uses_head = self.head_use.get() != HeadUse::Forbidden && self.has_only_head(source);
        if uses_head {
            self.head_use.set(HeadUse::Used);
        }
        self.load_part(source, uses_head).await
    }

    /// Returns the entries of `source` that have a topic, and possibly others: a head has all of them.
    pub async fn load_topic_entries(&self, source: &Source) -> Result<Rc<LoadedDictionary>, Failure> {
        self.load_part(source, self.has_only_head(source)).await
    }

    /// Whether `source` has a head, and the whole list is not loaded.
    fn has_only_head(&self, source: &Source) -> bool {
        matches!(source, Source::Bundled(name) if !self.cache.is_loaded(source, ListPart::Whole) && bundled::is_split(name))
    }

    async fn load_part(&self, source: &Source, is_head: bool) -> Result<Rc<LoadedDictionary>, Failure> {
        let is_waiting_for_tail =
            !is_head && self.cache.is_loaded(source, ListPart::Head) && !self.cache.is_loaded(source, ListPart::Whole);
        if is_waiting_for_tail {
            self.report_activity(Activity::WaitingForTail);
        }
        let list = self.cache.load_dictionary(source, if is_head { ListPart::Head } else { ListPart::Whole }).await?;
        if is_waiting_for_tail {
            self.report_activity(Activity::Loading);
        }
        Ok(list)
    }

    /// Runs `compute` with the head in place of each large list that is not loaded, if `tries_head`. If it then fails,
    /// runs it again on the whole lists, unless the failure is transient.
    ///
    /// `compute` must call [`check_head`](Self::check_head) before it returns a result.
    pub async fn run_on_head_first<T>(
        &self,
        tries_head: bool,
        compute: impl AsyncFn() -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.head_use.set(if tries_head { HeadUse::Allowed } else { HeadUse::Forbidden });
        loop {
            let result = compute().await;
            let has_used_head = self.head_use.replace(HeadUse::Forbidden) == HeadUse::Used;
            if !has_used_head || result.as_ref().err().is_none_or(Failure::is_transient) {
                return result;
            }
        }
    }

    /// Fails if a head is in use and `needs_tail` returns true. The failure never reaches the page.
    pub fn check_head(&self, needs_tail: impl FnOnce() -> bool) -> Result<(), Failure> {
        if self.head_use.get() == HeadUse::Used && needs_tail() {
            Err(Diagnostic::new("needs-tail").into())
        } else {
            Ok(())
        }
    }

    /// Runs `job` in slices, reporting its progress and yielding to other requests between them.
    pub async fn run_job<J: Job>(&self, job: J) -> J::Output {
        run_in_slices(job, &|progress| self.report_progress(progress)).await
    }

    /// Starts `command` on `target`, and runs it like [`run_job`](Self::run_job).
    pub async fn run_command<C: Command>(&self, command: C, target: &C::Target) -> Result<C::Output, Failure> {
        Ok(self.run_job(command.start(target)?).await?)
    }

    /// Posts `progress` to the page, at most once per `PROGRESS_INTERVAL_MS`.
    pub fn report_progress(&self, progress: Progress) {
        let now = platform::now();
        if now - self.last_report_time.get() >= PROGRESS_INTERVAL_MS {
            self.last_report_time.set(now);
            self.report_activity(Activity::Computing(progress));
        }
    }

    fn report_activity(&self, activity: Activity) {
        self.send_message(MessageKind::Progress, to_js(&activity).unwrap_or_default());
    }

    /// Yields to the event loop, so that other requests and cancellations are received.
    pub async fn yield_now(&self) {
        platform::yield_to_event_loop().await;
    }

    pub(crate) fn send_message(&self, kind: MessageKind, body: JsValue) {
        if let Ok(message) = to_js(&Message::new(self.request_id, kind, body)) {
            // Posting fails only after the page has closed, so the error is ignored.
            let _ = self.post_message.call1(&JsValue::NULL, &message);
        }
    }
}

pub(crate) async fn run_in_slices<J: Job>(mut job: J, on_progress: &dyn Fn(Progress)) -> J::Output {
    loop {
        let deadline = platform::now() + SLICE_MS;
        while platform::now() < deadline {
            if let Some(output) = job.advance(STEPS_PER_CLOCK_READ) {
                return output;
            }
        }
        on_progress(job.progress());
        platform::yield_to_event_loop().await;
    }
}
