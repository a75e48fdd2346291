//! Handles the requests of `bukva-protocol` off the main thread, by calling `bukva-core`.

mod bundled;
mod cache;
mod context;
mod handlers;
mod platform;
mod reader;
mod server;
mod source;
mod storage;

use context::Context;
use handlers::Handler;
pub use server::Server;
