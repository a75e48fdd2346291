//! One worker and its pending requests.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use bukva_protocol::{Activity, Failure, Message, MessageKind, from_js, to_js};
use futures::channel::oneshot;
use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use yew::Callback;

/// Timeout for a `may_hang` request to acknowledge cancellation, after which the worker is replaced.
const CANCEL_TIMEOUT_MS: u32 = 1000;

#[wasm_bindgen(raw_module = "bukva:channel")]
extern "C" {
    /// A worker, or the same module on the main thread where workers are blocked.
    type Channel;

    #[wasm_bindgen(constructor)]
    fn new(on_message: &JsValue, on_break: &JsValue) -> Channel;

    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &Channel, message: &JsValue);

    #[wasm_bindgen(method)]
    fn close(this: &Channel);

    #[wasm_bindgen(js_name = getPoolSize)]
    pub fn get_pool_size() -> usize;

    #[wasm_bindgen(js_name = areWorkersBlocked)]
    pub fn are_workers_blocked() -> bool;
}

struct PendingRequest {
    id: u32,
    /// Stored for resending if the worker is replaced.
    message: JsValue,
    on_progress: Callback<Activity>,
    reply_sender: oneshot::Sender<Result<JsValue, Failure>>,
}

#[derive(Default)]
pub struct Worker {
    channel: RefCell<Option<Channel>>,
    pending_requests: RefCell<Vec<PendingRequest>>,
    last_id: Cell<u32>,
}

impl Worker {
    pub async fn send_request(
        self: &Rc<Self>,
        name: &str,
        body: JsValue,
        may_hang: bool,
        on_progress: Callback<Activity>,
    ) -> Result<JsValue, Failure> {
        let id = self.last_id.get().wrapping_add(1);
        self.last_id.set(id);
        let message = to_js(&Message { id, kind: MessageKind::Request, name: name.into(), body })?;
        let (reply_sender, reply_receiver) = oneshot::channel();
        self.post_message(&message);
        self.pending_requests.borrow_mut().push(PendingRequest { id, message, on_progress, reply_sender });
        let _guard = CancelOnDrop { worker: self, id, may_hang };
        reply_receiver.await.unwrap_or_else(|_| Err(Failure::internal(name)))
    }

    fn post_message(self: &Rc<Self>, message: &JsValue) {
        let open_channel = || {
            Channel::new(&self.create_handler(Self::handle_message), &self.create_handler(Self::fail_pending_requests))
        };
        self.channel.borrow_mut().get_or_insert_with(open_channel).post_message(message);
    }

    fn create_handler(self: &Rc<Self>, method: fn(&Self, JsValue)) -> JsValue {
        let worker: Weak<Self> = Rc::downgrade(self);
        let call_method = move |value| {
            if let Some(worker) = worker.upgrade() {
                method(&worker, value);
            }
        };
        Closure::<dyn Fn(JsValue)>::new(call_method).into_js_value()
    }

    fn find_pending_index(&self, id: u32) -> Option<usize> {
        self.pending_requests.borrow().iter().position(|request| request.id == id)
    }

    fn handle_message(&self, message: JsValue) {
        let Ok(Message { id, kind, body, .. }) = from_js(message) else { return };
        let Some(index) = self.find_pending_index(id) else { return };
        if kind == MessageKind::Progress {
            let on_progress = self.pending_requests.borrow()[index].on_progress.clone();
            return on_progress.emit(from_js(body).unwrap_or_default());
        }
        let result = match kind {
            MessageKind::Reply => Ok(body),
            _ => Err(from_js(body).unwrap_or_else(|failure| failure)),
        };
        // The receiver has been dropped if the request was cancelled.
        let _ = self.pending_requests.borrow_mut().remove(index).reply_sender.send(result);
    }

    /// Fails all pending requests after a download error or a worker crash. The next request starts a new worker.
    fn fail_pending_requests(&self, cause: JsValue) {
        self.close_channel();
        let failure = match cause.as_string() {
            Some(crash_message) => Failure::internal(&crash_message),
            None => bukva_protocol::to_code_download_failure(&cause),
        };
        for request in self.pending_requests.take() {
            let _ = request.reply_sender.send(Err(failure.clone()));
        }
    }

    fn close_channel(&self) {
        if let Some(channel) = self.channel.take() {
            channel.close();
        }
    }

    fn replace_worker(self: &Rc<Self>) {
        self.close_channel();
        self.pending_requests.borrow_mut().retain(|request| !request.reply_sender.is_canceled());
        for request in self.pending_requests.borrow().iter() {
            self.post_message(&request.message);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.close_channel();
    }
}

struct CancelOnDrop<'a> {
    worker: &'a Rc<Worker>,
    id: u32,
    may_hang: bool,
}

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        let id = self.id;
        if self.worker.find_pending_index(id).is_none() {
            return;
        }
        self.worker.post_message(&to_js(&Message::new(id, MessageKind::Cancel, JsValue::NULL)).unwrap_or_default());
        if self.may_hang {
            let worker = Rc::downgrade(self.worker);
            let replace_unresponsive_worker = move || {
                if let Some(worker) = worker.upgrade().filter(|worker| worker.find_pending_index(id).is_some()) {
                    worker.replace_worker();
                }
            };
            Timeout::new(CANCEL_TIMEOUT_MS, replace_unresponsive_worker).forget();
        }
    }
}
