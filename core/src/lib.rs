//! Word chain, hangman and place-name generation for any word list.
//!
//! The crate does no I/O, reads no clock and has no global generator: every result depends only on
//! its inputs and its seed.
//!
//! Start from a [`words::Dictionary`], and make a [`chain::WordChain`], a [`hangman::Hangman`] or a
//! [`names::NameModel`] of it. Long calls return a [`Task`], and errors implement [`Explain`].
//!
//! # Options
//!
//! Later releases may add options, so start from the default and call its `with_*` setters:
//!
//! ```
//! use bukva_core::chain::{GameOptions, Level};
//!
//! let options = GameOptions::default().with_level(Level::Perfect).with_seed(7);
//! assert_eq!(options.level, Level::Perfect);
//! ```
//!
//! # Stability
//!
//! The items that the manual shows are stable, with the types in their signatures. `CHANGELOG.md` has the upgrade step
//! for each breaking change.
#![deny(missing_docs)]

#[macro_use]
mod setters;

#[doc(hidden)]
pub mod app;
pub mod chain;
pub mod hangman;
pub mod names;
pub mod words;

mod explain;
mod letter_model;
mod messages;
mod random;
mod range;
mod sort;
mod task;

pub use explain::Explain;
pub use messages::Language;
pub use range::RangeError;
pub use task::{Job, Progress, Task};
