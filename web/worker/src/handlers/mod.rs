//! The request handlers, in one module per game.

use bukva_core::app::words::DescribeDictionary;
use bukva_protocol::{Failure, Request, RunCommand, from_js, to_js};
use futures::future::LocalBoxFuture;
use wasm_bindgen::JsValue;

use crate::Context;

/// Defines a module's `find_dispatcher`, from its requests listed by the split that contains their handlers.
macro_rules! handles {
    ($($split:ident: [$($request:ty),* $(,)?]),* $(,)?) => {
        pub(super) fn find_dispatcher(name: &str) -> Option<bukva_protocol::Lazy<$crate::handlers::Dispatcher>> {
            $(if [$(<$request as bukva_protocol::Request>::NAME),*].contains(&name) {
                return Some(bukva_protocol::lazy!($split, $crate::handlers::Dispatcher, |name, body, context| {
                    $(if name == <$request as bukva_protocol::Request>::NAME {
                        return Box::pin($crate::handlers::run_handler::<$request>(body, context));
                    })*
                    unreachable!("`name` should be one of the split's requests")
                }));
            })*
            None
        }
    };
}

mod chain;
mod command;
mod hangman;
mod lists;
mod names;

/// A request that the worker handles. Register each one in its module's `handles!`.
pub trait Handler: Request {
    /// Cancellation drops the future at its next `await`.
    async fn handle_request(self, context: &Context) -> Result<Self::Reply, Failure>;
}

/// Starts the handler of the request with the given name and body.
type Dispatcher = for<'a> fn(&str, JsValue, &'a Context) -> LocalBoxFuture<'a, Result<JsValue, Failure>>;

pub async fn dispatch_request(name: &str, body: JsValue, context: &Context) -> Result<JsValue, Failure> {
    // Every game sends this request, so it is in the main module.
    if name == RunCommand::<DescribeDictionary>::NAME {
        return run_handler::<RunCommand<DescribeDictionary>>(body, context).await;
    }
    let finders = [chain::find_dispatcher, hangman::find_dispatcher, lists::find_dispatcher, names::find_dispatcher];
    let dispatcher = finders.iter().find_map(|find| find(name)).ok_or_else(|| Failure::internal(name))?;
    dispatcher.load().await?(name, body, context).await
}

async fn run_handler<R: Handler>(body: JsValue, context: &Context) -> Result<JsValue, Failure> {
    to_js(&from_js::<R>(body)?.handle_request(context).await?)
}
