//! Computes proven lower and upper bounds on the value of the game.
//!
//! With many lives an exact search over all words is infeasible. The host may restrict itself to any subset, so an
//! upper bound for a subgame on its most probable words holds for the full game. Both are solved in alternation.

mod plan_mixture;
mod pool;
mod solver;

use std::sync::Arc;

use plan_mixture::PlanMixture;
use solver::ValueSolver;

use super::history::Checkpoint;
use crate::hangman::index::LengthIndex;
use crate::hangman::ticks::steps_to_ticks;
use crate::task::{Progress, StepBudget};

/// The host's weights are integers, so a smaller gap between the bounds cannot be guaranteed.
const MIN_TOLERANCE: f64 = 1e-6;
/// The word count of the first subgame, per life.
const SUBGAME_WORDS_PER_LIFE: usize = 3;
/// The interval between checkpoints is the round count divided by this, plus one.
const CHECKPOINT_SPACING: u32 = 8;

/// A mixed strategy for each player, and the bounds that they prove.
pub(crate) struct GameValue {
    pub mixture: PlanMixture,
    pub guarantee: f64,
    /// The word probabilities against which no guesser's win rate exceeds `upper_bound`.
    pub host_distribution: Vec<f64>,
    pub upper_bound: f64,
    pub history: Vec<Checkpoint>,
}

/// Successive subgames on the host's most probable words.
struct SubgameSequence {
    /// The word count of the next subgame.
    word_count: usize,
    solver: Option<ValueSolver>,
    /// The ticks that the current subgame may use before its words are selected again.
    tick_budget: u64,
    previous_ticks: u64,
    /// The lowest upper bound of any subgame. `best_distribution` proves it.
    upper_bound: f64,
    best_distribution: Vec<f64>,
}

impl SubgameSequence {
    fn get_elapsed_ticks(&self) -> u64 {
        self.previous_ticks + self.solver.as_ref().map_or(0, ValueSolver::get_elapsed_ticks)
    }

    /// Starts a subgame on the support of `best_distribution`, plus the most probable words of `full_game`.
    async fn start_subgame(
        &mut self,
        index: &Arc<LengthIndex>,
        full_game: &ValueSolver,
        lives: u32,
        tolerance: f64,
        step_budget: &StepBudget,
    ) {
        let mut prices = full_game.get_host_weights().to_vec();
        prices
            .iter_mut()
            .zip(&self.best_distribution)
            .filter(|(_, probability)| **probability > 0.0)
            .for_each(|(price, _)| *price = f64::MAX);
        let mut words: Vec<u32> = index.get_word_range().filter(|&word| prices[word as usize] > 0.0).collect();
        step_budget.sort_by(&mut words, |&a, &b| prices[b as usize].total_cmp(&prices[a as usize])).await;
        words.truncate(self.word_count);
        step_budget.sort_by(&mut words, u32::cmp).await;
        let shapes = words.chunk_by(|&a, &b| index.get_shape(a).words.contains(&b)).map(<[u32]>::to_vec).collect();
        self.solver = Some(ValueSolver::new(index, shapes, lives, tolerance, step_budget).await);
        self.tick_budget = full_game.get_elapsed_ticks();
        self.previous_ticks += prices.len() as u64;
    }

    /// Plays a round, and ends the subgame when it cannot lower the bound by more than `tolerance`.
    async fn play_round(&mut self, tolerance: f64, remaining_ticks: u64, step_budget: &StepBudget) {
        let Some(solver) = &mut self.solver else { return };
        if solver.guarantee < 1.0 {
            solver.play_round(remaining_ticks, step_budget).await;
        }
        if solver.upper_bound < self.upper_bound {
            self.upper_bound = solver.upper_bound;
            self.best_distribution = solver.best_distribution.clone();
        }
        let is_converged = self.upper_bound - solver.guarantee <= tolerance;
        if is_converged || solver.get_elapsed_ticks() > self.tick_budget {
            if is_converged {
                self.word_count = solver.get_host_weights().len().min(self.word_count + self.word_count / 3);
            } else if !solver.can_prove {
                self.word_count -= self.word_count / 4;
            }
            self.previous_ticks += solver.get_elapsed_ticks();
            self.solver = None;
        }
    }
}

/// Runs until the bounds are within `tolerance`, or `budget` steps are used.
pub(crate) async fn compute_game_value(
    index: &Arc<LengthIndex>,
    lives: u32,
    tolerance: f64,
    budget: Option<u64>,
    step_budget: &StepBudget,
) -> GameValue {
    let tolerance = tolerance.max(MIN_TOLERANCE);
    let budget = budget.map_or(u64::MAX, steps_to_ticks);
    let mut full_game = ValueSolver::new(index, index.group_words_by_shape(), lives, tolerance, step_budget).await;
    let mut subgames = SubgameSequence {
        word_count: SUBGAME_WORDS_PER_LIFE * lives as usize,
        solver: None,
        tick_budget: 0,
        previous_ticks: 0,
        upper_bound: 1.0,
        best_distribution: Vec::new(),
    };
    let mut history = Vec::new();
    let mut next_checkpoint = 1;
    for rounds in 0.. {
        let upper_bound = full_game.upper_bound.min(subgames.upper_bound);
        let gap = upper_bound - full_game.guarantee;
        let elapsed_ticks = full_game.get_elapsed_ticks() + subgames.get_elapsed_ticks();
        let is_done = gap <= tolerance || elapsed_ticks >= budget;
        if is_done || rounds == next_checkpoint {
            history.push(Checkpoint { rounds, guarantee: full_game.guarantee, upper_bound: Some(upper_bound) });
            next_checkpoint += 1 + rounds / CHECKPOINT_SPACING;
        }
        if is_done {
            break;
        }
        step_budget.report_progress(estimate_progress(tolerance / gap, elapsed_ticks as f64 / budget as f64));
        // A subgame only supplies an upper bound, so its tolerance scales with the current gap.
        let subgame_tolerance = tolerance.max(gap / 4.0) / 2.0;
        if full_game.can_prove || full_game.get_elapsed_ticks() <= subgames.get_elapsed_ticks() {
            full_game.play_round(budget - elapsed_ticks, step_budget).await;
        } else if subgames.solver.is_none() {
            subgames.start_subgame(index, &full_game, lives, subgame_tolerance, step_budget).await;
        } else {
            subgames.play_round(subgame_tolerance, budget - elapsed_ticks, step_budget).await;
        }
    }
    let upper_bound = full_game.upper_bound.min(subgames.upper_bound);
    let mut host_distribution = if subgames.upper_bound < full_game.upper_bound {
        subgames.best_distribution
    } else {
        full_game.best_distribution
    };
    // Without a proof the upper bound is 1, which holds for any distribution.
    host_distribution.resize(index.entries.len(), 1.0 / index.entries.len() as f64);
    GameValue { mixture: full_game.mixture, guarantee: full_game.guarantee, host_distribution, upper_bound, history }
}

/// The cost of halving the gap keeps growing, so progress is estimated as `(tolerance / gap)²`.
fn estimate_progress(tolerance_ratio: f64, budget_fraction: f64) -> Progress {
    Progress::from_fraction((tolerance_ratio * tolerance_ratio).max(budget_fraction))
}
