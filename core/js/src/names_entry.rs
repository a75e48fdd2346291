//! The crate root of the wasm for `bukva/names`.
#![allow(dead_code, reason = "`lib.rs` uses every item of the shared modules")]

mod deserializer;
mod dictionary;
mod error;
mod job;
mod names;
mod values;
mod world;

fn main() {}
