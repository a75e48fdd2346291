//! The computer as the guesser: the six strategies, one move, and one game.

pub mod context;
pub mod equilibrium;
pub mod greedy;
pub mod guesser;
pub mod history;
pub mod mixture;
pub mod mixture_cache;
pub mod optimal;
pub mod planner;
pub mod playout;
pub mod proportional;
pub mod suggest;
pub mod suggestion;

mod cache_lock;
mod spelling;
mod value;
