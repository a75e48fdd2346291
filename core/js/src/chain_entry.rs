//! The crate root of the wasm for `bukva/chain`.
#![allow(dead_code, reason = "`lib.rs` uses every item of the shared modules")]

mod chain;
mod chain_table;
mod deserializer;
mod dictionary;
mod error;
mod job;
mod values;

fn main() {}
