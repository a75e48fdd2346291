//! The protocol between Bukva's page and its worker: the request, reply and failure types.
//!
//! Both sides depend on this crate, and neither on the other.

pub mod requests;

mod browser_errors;
mod command;
mod failure;
mod lazy;
mod message;
mod source;

pub use browser_errors::{log_panics, to_code_download_failure, to_download_failure, to_storage_failure};
pub use command::{RemoteTarget, RunCommand};
pub use failure::{AppError, Failure};
#[doc(hidden)]
pub use lazy::unwrap_ready;
pub use lazy::{Lazy, download_split};
pub use message::{Activity, Message, MessageKind, Request, from_js, to_js};
pub use source::Source;
#[doc(hidden)]
pub use wasm_split_helpers;
