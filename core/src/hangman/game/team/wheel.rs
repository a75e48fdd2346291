//! The sectors of the wheel, and the seeded spin.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::random;

const SPIN_STREAM_ID: u64 = 1;

/// The points per cell of a whole word that is named without a spin of points: those of the lowest such sector.
pub(super) const MIN_WHEEL_POINTS: u32 = 100;

/// The type of a sector of the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "kebab-case")]
pub enum Sector {
    /// A hit scores the spin's points for each cell.
    Points,
    /// The turn passes.
    Zero,
    /// The player's score becomes 0, and the turn passes.
    Bankrupt,
    /// A hit doubles the player's score.
    Double,
    /// The player opens any cell, with all cells of its letter, for no points.
    Plus,
}

/// The outcome of a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct Spin {
    /// The type of the sector.
    pub sector: Sector,
    /// The points per cell. 0 unless the sector is `points`.
    pub points: u32,
    /// The index of the sector among the wheel's 16.
    pub index: usize,
}

/// The type and points of each sector, clockwise. Saves refer to these indexes.
pub const WHEEL: [(Sector, u32); 16] = [
    (Sector::Points, MIN_WHEEL_POINTS),
    (Sector::Points, 350),
    (Sector::Double, 0),
    (Sector::Points, 200),
    (Sector::Points, 500),
    (Sector::Points, 150),
    (Sector::Zero, 0),
    (Sector::Points, 300),
    (Sector::Points, 250),
    (Sector::Points, 600),
    (Sector::Plus, 0),
    (Sector::Points, 150),
    (Sector::Points, 400),
    (Sector::Points, 200),
    (Sector::Bankrupt, 0),
    (Sector::Points, 750),
];

/// The outcome of the spin that follows `spin_count` earlier spins of a game.
pub(super) fn compute_spin(seed: u32, spin_count: usize) -> Spin {
    let index = random::derive_rng(seed, SPIN_STREAM_ID, spin_count as u32).random_range(0..WHEEL.len() as u32);
    let (sector, points) = WHEEL[index as usize];
    Spin { sector, points, index: index as usize }
}
