use std::cell::RefCell;
use std::rc::Rc;

use bukva_protocol::{Message, MessageKind, from_js, to_js};
use futures::future::{AbortHandle, abortable};
use wasm_bindgen::JsValue;

use crate::cache::DictionaryCache;
use crate::{Context, handlers};

/// Runs requests concurrently as cooperative tasks, and posts their progress and replies.
pub struct Server {
    post_message: js_sys::Function,
    cache: Rc<DictionaryCache>,
    abort_handles: Rc<RefCell<Vec<(u32, AbortHandle)>>>,
}

impl Server {
    pub fn new(post_message: js_sys::Function) -> Self {
        Self { post_message, cache: Rc::default(), abort_handles: Rc::default() }
    }

    pub fn receive(&self, message: JsValue) {
        let Ok(message) = from_js::<Message>(message) else { return };
        if message.kind == MessageKind::Request {
            self.start_request(message);
        } else if let Some((_, request_handle)) = self.abort_handles.borrow().iter().find(|(id, _)| *id == message.id) {
            request_handle.abort();
        }
    }

    fn start_request(&self, Message { id, name, body, .. }: Message) {
        let context = Context::new(id, self.post_message.clone(), self.cache.clone());
        let abort_handles = self.abort_handles.clone();
        let handler_context = context.clone();
        let (request_future, abort_handle) = abortable(async move {
            // Yield first, so that a cancellation that is already queued aborts the request before it starts.
            handler_context.yield_now().await;
            handlers::dispatch_request(&name, body, &handler_context).await
        });
        abort_handles.borrow_mut().push((id, abort_handle));
        wasm_bindgen_futures::spawn_local(async move {
            let result = request_future.await;
            abort_handles.borrow_mut().retain(|(other_id, _)| *other_id != id);
            match result {
                Ok(Ok(reply)) => context.send_message(MessageKind::Reply, reply),
                Ok(Err(failure)) => context.send_message(MessageKind::Failure, to_js(&failure).unwrap_or_default()),
                Err(_) => context.send_message(MessageKind::Cancelled, JsValue::NULL),
            }
        });
    }
}
