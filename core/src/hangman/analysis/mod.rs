//! Analyses of a dictionary or a position, by simulation or by exact search.

pub mod proof;
pub mod seats;
pub mod study;
pub mod sweep;
pub mod win_rates;
pub mod worst_word;

mod losses;
