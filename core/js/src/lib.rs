//! The wasm exports under the TypeScript classes in `ts/`. They only convert values and call the core.
//!
//! This is the crate root of the entry `bukva`. Each `*_entry.rs` is the root of another wasm module, and declares a
//! subset of these modules.

mod chain;
mod chain_table;
mod deserializer;
mod dictionary;
mod error;
mod hangman;
mod hangman_teams;
mod job;
mod names;
mod reader;
mod values;
mod world;
