//! Post-game analysis: finds the move that turned a winning position into a losing one.

use serde::{Deserialize, Serialize};

use super::Game;
use super::position::{Position, Turn};
use crate::chain::Outcome;
use crate::chain::solve::{MAX_ESTIMATE_STEPS, Query, QueryResult, Solver, estimate_position};
use crate::task::{StepBudget, Task};

/// An estimated mistake must lower the player's chance from above 50% to below 50%, by at least this many points.
const MIN_CHANCE_DROP: u8 = 30;

/// The options of [`Game::review`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// The total search budget for all positions, in steps.
    pub budget: u64,
    /// Whether to estimate the positions that the search leaves unknown.
    pub estimate: bool,
}

impl Default for ReviewOptions {
    fn default() -> Self {
        Self { budget: 2_000_000, estimate: false }
    }
}

setters!(ReviewOptions { with_budget(budget: u64), with_estimate(estimate: bool) });

/// The evaluation of a move under perfect play on a shared list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The mover's outcome before the move.
    pub before: Outcome,
    /// The mover's outcome after the move.
    pub after: Outcome,
    /// For a move that turned a win into a loss, a winning alternative. For a move that ended in ん in an undecided
    /// position, a non-fatal alternative.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub better: Option<String>,
    /// The percentage of simulated games that the mover won. Set if `after` is unknown and `estimate` was requested.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chance: Option<u8>,
}

/// The move that lowered a player's estimated chance from above 50% to below 50%.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct EstimatedSlip {
    /// The 1-based move number.
    pub move_number: usize,
    /// The mover's chance before the move, in percent.
    pub before: u8,
    /// The mover's chance after the move, in percent.
    pub after: u8,
    /// The recommended alternative.
    pub better: String,
}

/// The result of a review.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// One for each of the game's [`moves`](super::State::moves).
    pub moves: Vec<ReviewedMove>,
    /// The 1-based number of the last move on which a losing player turned a win into a loss, or ended in ん in an
    /// undecided position. Absent if that player had a winning position again later.
    pub turning_point: Option<usize>,
    /// A winning move for a player who exited in a winning position.
    pub missed_win: Option<String>,
    /// The 1-based number of the last move that ended in ん.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fatal_move: Option<usize>,
    /// The estimated decisive mistake. Set only if `estimate` was requested and there is no turning point or missed
    /// win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub estimated_slip: Option<EstimatedSlip>,
    /// Whether the outcomes are proofs rather than estimates.
    pub proven: bool,
}

/// The evaluation of a position for the player to move.
#[derive(Clone, Copy)]
struct Evaluation {
    outcome: Outcome,
    /// In percent; `None` for an unknown outcome with no estimate.
    chance: Option<u8>,
    /// A winning entry or, in an undecided position, a promising one.
    best_entry: Option<usize>,
}

impl Game {
    /// Solves every position of the game.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let game = chain.new_game(&GameOptions::default())?.play("ice")?.play("egg")?;
    /// let review = game.review(&ReviewOptions::default()).run();
    /// assert_eq!(review.turning_point, Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self, options: &ReviewOptions) -> Task<Review> {
        let game = self.clone();
        let options = options.clone();
        Task::new(|step_budget| async move {
            let evaluations = game.evaluate_positions(&options, &step_budget).await;
            let mut review = Review { proven: game.is_provable(), ..Review::default() };
            for (turn, pair) in game.turns.iter().zip(evaluations.windows(2)) {
                game.review_turn(&mut review, turn, pair[0], pair[1]);
            }
            if review.turning_point.is_some() || review.missed_win.is_some() {
                review.estimated_slip = None;
            }
            review
        })
    }

    /// Evaluates the position before each turn, and the final one. Each gets an equal share of the remaining budget.
    async fn evaluate_positions(&self, options: &ReviewOptions, step_budget: &StepBudget) -> Vec<Evaluation> {
        let chain = &self.chain;
        let graph = chain.graph();
        let position_count = self.turns.len() + 1;
        let mut position = self.initial_position.clone();
        let mut remaining_budget = options.budget;
        let mut evaluations = Vec::with_capacity(position_count);
        for index in 0..position_count {
            step_budget.begin_stage(index, position_count);
            let letter = position.get_vertex(chain);
            let weights = &position.remaining.weights;
            let has_moves = position.count_unused_entries(chain, position.letter) > 0;
            let queries = if has_moves { Query::list_for_position(graph, letter) } else { Vec::new() };
            let budget = remaining_budget / (position_count - index) as u64;
            let (results, consumed_steps) = Solver::solve_queries(graph, weights, &queries, budget, step_budget).await;
            remaining_budget = remaining_budget.saturating_sub(consumed_steps);

            let QueryResult { outcome, winning_edges } = QueryResult::merge_best(&results);
            evaluations.push(if outcome == Outcome::Unknown {
                self.evaluate_undecided_position(&position, options.estimate, step_budget).await
            } else {
                let chance = Some(if outcome == Outcome::Win { 100 } else { 0 });
                Evaluation { outcome, chance, best_entry: chain.find_best_entry(&position.remaining, &winning_edges) }
            });
            if let Some(turn) = self.turns.get(index) {
                position.apply_turn(chain, turn, self.options.step_back);
            }
        }
        evaluations
    }

    /// Recommends the estimate's best move or, without one, the move that leaves the fewest replies.
    async fn evaluate_undecided_position(
        &self,
        position: &Position,
        should_estimate: bool,
        step_budget: &StepBudget,
    ) -> Evaluation {
        let chain = &self.chain;
        let graph = chain.graph();
        let remaining = &position.remaining;
        let letter = position.get_vertex(chain);
        let mut remaining_steps = MAX_ESTIMATE_STEPS;
        let estimate = match letter {
            Some(letter) if should_estimate => {
                estimate_position(graph, &remaining.weights, letter, &mut remaining_steps, step_budget).await
            }
            _ => None,
        };
        let best_edge = estimate.as_ref().and_then(|estimate| estimate.best_edge);
        let moves = remaining.iter_moves(graph, letter).filter(|&edge| !graph.is_fatal(edge));
        let edge = best_edge.or_else(|| moves.min_by_key(|&edge| remaining.count_replies(graph, edge)));
        let chance = estimate.map(|estimate| estimate.chance);
        Evaluation { outcome: Outcome::Unknown, chance, best_entry: chain.find_best_entry(remaining, edge.as_slice()) }
    }

    fn review_turn(&self, review: &mut Review, turn: &Turn, before: Evaluation, next_evaluation: Evaluation) {
        let chain = &self.chain;
        let best_word = before.best_entry.map(|entry| chain.get_word(entry));
        let was_winning = before.outcome == Outcome::Win;
        let is_loser = Some(turn.player) != self.position.get_winner();
        // An earlier mistake is not decisive if the player has a winning position again.
        if is_loser && was_winning {
            review.turning_point = None;
        }
        if is_loser && before.chance > Some(50) {
            review.estimated_slip = None;
        }
        let Some(name) = turn.as_name() else {
            review.missed_win = best_word.filter(|_| was_winning);
            return;
        };
        let move_number = review.moves.len() + 1;
        let is_fatal = chain.letter_rules().is_fatal(name.ends_on);
        let after = if is_fatal { Outcome::Loss } else { next_evaluation.outcome.to_opponent_outcome() };
        let chance =
            if is_fatal { Some(0) } else { next_evaluation.chance.map(|opponent_chance| 100 - opponent_chance) };
        let better = best_word.clone().filter(|_| is_fatal || (was_winning && after == Outcome::Loss));
        if is_fatal {
            review.fatal_move = Some(move_number);
        }
        if is_loser && better.is_some() {
            review.turning_point = Some(move_number);
        }
        // Moves on the same edge are equivalent, so any difference between their estimates is sampling noise.
        let get_edge = |entry: Option<usize>| entry.and_then(|entry| chain.graph().get_entry_edge(entry));
        if let (Some(chance_before), Some(chance_after), Some(better)) = (before.chance, chance, best_word)
            && is_loser
            && chance_before > 50
            && chance_after < 50
            && chance_before - chance_after >= MIN_CHANCE_DROP
            && get_edge(before.best_entry) != get_edge(name.entry)
        {
            review.estimated_slip =
                Some(EstimatedSlip { move_number, before: chance_before, after: chance_after, better });
        }
        let chance = chance.filter(|_| after == Outcome::Unknown);
        review.moves.push(ReviewedMove { before: before.outcome, after, better, chance });
    }
}
