//! The main thread's client for the worker pool.

mod worker;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use bukva_core::Progress;
use bukva_core::app::sort_cold_by;
use bukva_protocol::{Activity, Failure, Request, from_js, to_js};
use futures::future::try_join_all;
use wasm_bindgen::JsValue;
use worker::Worker;
use yew::Callback;

/// Sends typed requests to a pool of workers, each started when it is first needed.
///
/// Dropping the future of a request cancels it, so a stale reply never arrives.
#[derive(Clone)]
pub struct Engine {
    workers: Rc<[Rc<Worker>]>,
    on_progress: Callback<Activity>,
}

impl PartialEq for Engine {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.workers, &other.workers)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self { workers: (0..worker::get_pool_size()).map(|_| Rc::default()).collect(), on_progress: Callback::noop() }
    }
}

impl Engine {
    /// Returns a handle to the same pool that reports request progress to `on_progress`.
    pub fn with_progress_callback(&self, on_progress: Callback<Activity>) -> Self {
        Self { workers: self.workers.clone(), on_progress }
    }

    /// The maximum number of workers that [`send_requests`](Self::send_requests) uses.
    pub fn pool_size(&self) -> usize {
        self.workers.len()
    }

    /// Sends `request` to worker 0, which caches the indexes that the views use.
    pub async fn send_request<R: Request>(&self, request: &R) -> Result<R::Reply, Failure> {
        from_js(self.workers[0].send_request(R::NAME, to_js(request)?, R::MAY_HANG, self.on_progress.clone()).await?)
    }

    /// Distributes `requests` over the pool; each idle worker takes the next one. Replies are in request order, so the
    /// result does not depend on the pool size.
    pub async fn send_requests<R: Request>(&self, requests: &[R]) -> Result<Vec<R::Reply>, Failure> {
        let replies = RefCell::new(Vec::new());
        self.stream_replies(requests, |request_index, reply| replies.borrow_mut().push((request_index, reply))).await?;
        let mut replies = replies.take();
        sort_cold_by(&mut replies, |left, right| left.0.cmp(&right.0));
        Ok(replies.into_iter().map(|(_, reply)| reply).collect())
    }

    /// Like [`send_requests`](Self::send_requests), but passes each reply and its request index to `on_reply` on
    /// arrival. Progress is reported right after each call.
    pub async fn stream_replies<R: Request>(
        &self,
        requests: &[R],
        on_reply: impl Fn(usize, R::Reply),
    ) -> Result<(), Failure> {
        let bodies = requests.iter().map(to_js).collect::<Result<Vec<_>, _>>()?;
        let on_body = |request_index, body| from_js(body).map(|reply| on_reply(request_index, reply));
        self.distribute_requests(R::NAME, &bodies, R::MAY_HANG, &on_body).await
    }

    async fn distribute_requests(
        &self,
        name: &str,
        bodies: &[JsValue],
        may_hang: bool,
        on_reply: &dyn Fn(usize, JsValue) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let request_progress = Rc::new(RefCell::new(vec![Progress::new(0, 1); bodies.len()]));
        let on_progress = self.on_progress.clone();
        let on_request_progress = Callback::from(move |(request_index, activity): (usize, Activity)| {
            let Activity::Computing(progress) = activity else { return on_progress.emit(activity) };
            request_progress.borrow_mut()[request_index] = progress;
            let total_progress = combine_progress(&request_progress.borrow());
            on_progress.emit(Activity::Computing(total_progress));
        });
        let next_index = Cell::new(0);
        let run_worker = async |worker: &Rc<Worker>| {
            while let Some(body) = bodies.get(next_index.get()) {
                let request_index = next_index.replace(next_index.get() + 1);
                let reply = worker
                    .send_request(
                        name,
                        body.clone(),
                        may_hang,
                        on_request_progress.reform(move |activity| (request_index, activity)),
                    )
                    .await?;
                on_reply(request_index, reply)?;
                on_request_progress.emit((request_index, Activity::Computing(Progress::new(1, 1))));
            }
            Ok::<(), Failure>(())
        };
        // When workers are blocked, channels run on the main thread, where a second one would only duplicate the
        // dictionary.
        let workers = if worker::are_workers_blocked() { &self.workers[..1] } else { &self.workers[..] };
        try_join_all(workers.iter().map(run_worker)).await?;
        Ok(())
    }
}

/// Combines the progress of equally weighted requests.
fn combine_progress(request_progress: &[Progress]) -> Progress {
    const STEPS_PER_REQUEST: u64 = 1000;
    let completed_steps = request_progress.iter().map(Progress::fraction).sum::<f64>() * STEPS_PER_REQUEST as f64;
    Progress::new(completed_steps as u64, request_progress.len() as u64 * STEPS_PER_REQUEST)
}
