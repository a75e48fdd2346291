//! The proof and disproof numbers of unsolved positions: cached ones, and estimates for new leaves.

use super::layout::{Layout, Move};
use crate::random::mix_bits;

const MIN_TABLE_LENGTH: usize = 1 << 8;
/// 64 MB.
const MAX_TABLE_LENGTH: usize = 1 << 22;

/// The proof and disproof numbers: the estimated costs of proving that a player wins, and that the player loses.
#[derive(Clone, Copy, Default)]
pub(super) struct Costs {
    pub win: f32,
    pub loss: f32,
}

impl Costs {
    pub fn to_opponent_costs(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }
}

/// A direct-mapped cache of the costs for the player to move. A collision affects only the order of the search.
pub(super) struct CostTable {
    entries: Vec<(u64, Costs)>,
    insertion_count: u64,
}

impl CostTable {
    pub fn new() -> Self {
        Self { entries: vec![Default::default(); MIN_TABLE_LENGTH], insertion_count: 0 }
    }

    /// The index in `entries` and the key of a position. No key is 0, which marks an empty entry.
    #[inline]
    fn locate_entry(&self, node: usize, board_hash: u64) -> (usize, u64) {
        let key = mix_bits(board_hash.wrapping_add(node as u64));
        (key as usize & (self.entries.len() - 1), key | 1)
    }

    #[inline]
    pub fn get_costs(&self, node: usize, board_hash: u64) -> Option<Costs> {
        let (index, key) = self.locate_entry(node, board_hash);
        let (stored_key, costs) = self.entries[index];
        (stored_key == key).then_some(costs)
    }

    pub fn insert_costs(&mut self, node: usize, board_hash: u64, costs: Costs) {
        self.insertion_count += 1;
        if self.insertion_count > self.entries.len() as u64 && self.entries.len() < MAX_TABLE_LENGTH {
            // An index gains one bit, so each entry is found in one of its two copies.
            self.entries.extend_from_within(..);
        }
        let (index, key) = self.locate_entry(node, board_hash);
        self.entries[index] = (key, costs);
    }
}

/// The exponentially decayed win rate of a move.
#[derive(Clone, Copy, Default)]
struct WinRate {
    win_count: f32,
    trial_count: f32,
}

impl WinRate {
    fn record_result(&mut self, has_won: bool) {
        const DECAY_FACTOR: f32 = 0.99;
        self.win_count = self.win_count * DECAY_FACTOR + f32::from(has_won);
        self.trial_count = self.trial_count * DECAY_FACTOR + 1.0;
    }
}

/// The results of the moves that the search has solved, by cell and by target node.
pub(super) struct MoveHistory {
    cell_win_rates: Vec<WinRate>,
    target_win_rates: Vec<WinRate>,
}

impl MoveHistory {
    pub fn new(layout: &Layout) -> Self {
        Self {
            cell_win_rates: vec![WinRate::default(); layout.max_weights.len()],
            target_win_rates: vec![WinRate::default(); layout.count_nodes()],
        }
    }

    pub fn record_result(&mut self, solved_move: Move, has_won: bool) {
        self.cell_win_rates[solved_move.cell as usize].record_result(has_won);
        self.target_win_rates[solved_move.target as usize].record_result(has_won);
    }

    /// Estimates the mover's costs from the win rate of the move's cell, with that of its target as the prior.
    #[inline]
    pub fn estimate_costs(&self, candidate: Move) -> Costs {
        const MIN_PROBABILITY: f32 = 0.02;
        let cell = self.cell_win_rates[candidate.cell as usize];
        let target = self.target_win_rates[candidate.target as usize];
        let prior = (target.win_count + 1.0) / (target.trial_count + 2.0);
        let probability = (cell.win_count + prior) / (cell.trial_count + 1.0);
        Costs { win: 1.0 / (probability + MIN_PROBABILITY), loss: 1.0 / (1.0 - probability + MIN_PROBABILITY) }
    }
}
