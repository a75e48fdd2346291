//! Tightens the bounds on the minimum loss within a tick budget.

use super::{EXACT_BREADTH, LossSearch};
use crate::task::StepBudget;

/// Lower and upper bounds on the minimum loss.
#[derive(Clone, Copy)]
pub(crate) struct LossBounds {
    /// No guesser has a lower loss.
    pub lower_bound: u32,
    /// The loss that the search achieves at `breadth`.
    pub upper_bound: u32,
    pub breadth: usize,
}

impl LossBounds {
    pub fn is_tight(&self) -> bool {
        self.lower_bound >= self.upper_bound
    }

    fn from_exact_loss(loss: u32) -> Self {
        Self { lower_bound: loss, upper_bound: loss, breadth: EXACT_BREADTH }
    }
}

impl LossSearch {
    /// Searches at breadth 1 with no tick budget.
    pub async fn compute_greedy_bounds(
        &mut self,
        shapes: &[Vec<u32>],
        lives: u32,
        step_budget: &StepBudget,
    ) -> LossBounds {
        self.set_breadth(1);
        self.set_tick_budget(u64::MAX);
        let upper_bound = self.compute_loss(shapes, lives, u32::MAX, step_budget).await.unwrap_or(u32::MAX);
        LossBounds { lower_bound: 0, upper_bound, breadth: 1 }
    }

    /// Makes `bounds` exact if the exact search completes within `tick_budget`.
    pub async fn try_exact_search(
        &mut self,
        shapes: &[Vec<u32>],
        lives: u32,
        bounds: &mut LossBounds,
        tick_budget: u64,
        step_budget: &StepBudget,
    ) {
        // An optimal plan of limited breadth may break ties differently from the exact search, unless it is greedy with
        // loss 0.
        if bounds.breadth == EXACT_BREADTH || (bounds.breadth == 1 && bounds.upper_bound == 0) {
            return;
        }
        self.set_breadth(EXACT_BREADTH);
        self.set_tick_budget(tick_budget);
        if let Some(loss) = self.compute_loss(shapes, lives, bounds.upper_bound + 1, step_budget).await {
            *bounds = LossBounds::from_exact_loss(loss);
        }
    }

    /// Lowers the upper bound by searches of increasing breadth, within `tick_budget`.
    pub async fn tighten_upper_bound(
        &mut self,
        shapes: &[Vec<u32>],
        lives: u32,
        bounds: &mut LossBounds,
        tick_budget: u64,
        step_budget: &StepBudget,
    ) {
        self.set_tick_budget(tick_budget);
        while !bounds.is_tight() {
            let start_ticks = self.elapsed_ticks;
            self.set_breadth(bounds.breadth + 1 + bounds.breadth / 6);
            let Some(loss) = self.compute_loss(shapes, lives, bounds.upper_bound + 1, step_budget).await else {
                return;
            };
            bounds.upper_bound = loss;
            bounds.breadth = self.breadth;
            if self.breadth == EXACT_BREADTH {
                bounds.lower_bound = loss;
            }
            // A wider search is expected to cost at least twice as much as the last.
            if self.elapsed_ticks + 2 * (self.elapsed_ticks - start_ticks) >= self.tick_limit {
                return;
            }
        }
    }

    /// Raises the lower bound by exact searches with increasing limits, within `tick_budget`.
    pub async fn tighten_lower_bound(
        &mut self,
        shapes: &[Vec<u32>],
        lives: u32,
        bounds: &mut LossBounds,
        tick_budget: u64,
        step_budget: &StepBudget,
    ) {
        self.set_breadth(EXACT_BREADTH);
        self.set_tick_budget(tick_budget);
        let min_increment = bounds.upper_bound.saturating_sub(bounds.lower_bound).div_ceil(8);
        while !bounds.is_tight() {
            // The first query is very cheap, and its result is often far above its limit.
            let increment = if bounds.lower_bound == 0 {
                1
            } else {
                ((bounds.upper_bound - bounds.lower_bound) / 3).max(min_increment)
            };
            let limit = bounds.upper_bound.min(bounds.lower_bound + increment);
            let Some(loss) = self.compute_loss(shapes, lives, limit, step_budget).await else { return };
            if loss < limit {
                *bounds = LossBounds::from_exact_loss(loss);
            }
            bounds.lower_bound = loss;
        }
    }
}
