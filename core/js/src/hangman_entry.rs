//! The crate root of the wasm for `bukva/hangman`.
#![allow(dead_code, reason = "`lib.rs` uses every item of the shared modules")]

mod deserializer;
mod dictionary;
mod error;
mod hangman;
mod hangman_teams;
mod job;
mod values;

fn main() {}
