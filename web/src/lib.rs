//! Bukva's site and widgets. Imports run one way: `shell` → `pages` → `games` → `ui` → `platform`.

#[macro_use]
mod platform;
#[macro_use]
mod ui;

#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod games;
mod pages;
mod shell;
#[cfg(test)]
mod source_rules;

pub use shell::{Widget, start_site};
