//! Every request with its reply, by the part of the app that sends it.

pub mod chain;
pub mod hangman;
pub mod lists;
pub mod names;
pub mod world;
