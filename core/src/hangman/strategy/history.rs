//! The convergence history of an equilibrium solver.

use serde::{Deserialize, Serialize};

/// The bounds on the game's value after `rounds` rounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Checkpoint {
    /// The number of completed rounds.
    pub rounds: u32,
    /// The highest lower bound so far.
    pub guarantee: f64,
    /// The lowest upper bound so far. Present only if a `tolerance` was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upper_bound: Option<f64>,
}
