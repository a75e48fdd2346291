//! The interface of Bukva's own app and npm package. It is not public API, and may change in any release.
//!
//! Each submodule has the [`Command`]s of one game, and re-exports the types that only these two hosts need.

pub mod chain;
pub mod hangman;
pub mod names;
pub mod words;

mod command;
mod diagnostic;

pub use crate::sort::{sort_cold_by, sort_cold_by_key};
pub use command::{Command, CommandResult};
pub use diagnostic::{Arg, Diagnostic, MessageCatalogue, ToArg};
