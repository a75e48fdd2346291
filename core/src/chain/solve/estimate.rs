//! A Monte Carlo estimate of a position that the search left undecided.
//!
//! Two players play the reduced position repeatedly. They never move to a letter that is labelled as winning, and they
//! weight moves by recent win rate. With a fixed policy the results would predict the winner poorly.

use rand::RngExt;

use super::Outcome;
use super::layout::{Layout, Move};
use super::reduce::ReducedPosition;
use crate::Progress;
use crate::chain::graph::Graph;
use crate::random::{self, Generator};
use crate::task::StepBudget;

/// The training games only update the move statistics. The estimate is the win rate in the evaluation games.
const TRAINING_GAME_COUNT: u32 = 100;
const EVALUATION_GAME_COUNT: u32 = 100;
const MOVE_VISITS_PER_STEP: usize = 100;

/// The limit on the steps for one position: of its own estimate, or of all those of its moves.
pub(in crate::chain) const MAX_ESTIMATE_STEPS: u64 = 1_000_000;

/// The simulation result for the player to move.
pub(in crate::chain) struct Estimate {
    /// The win percentage, clamped to 1 to 99 because it is not a proof.
    pub chance: u8,
    /// The edge of the first move in the most wins.
    pub best_edge: Option<usize>,
}

/// Exponentially decayed win and game counts of a move.
#[derive(Clone, Copy, Default)]
struct MoveStatistics {
    wins: f32,
    game_count: f32,
}

/// The state of one simulated game.
#[derive(Clone)]
struct Playout {
    /// Indexed by cell.
    weights: Vec<u32>,
    /// The outcome on each node by retrograde analysis. Moves among the undecided nodes do not invalidate it.
    labels: Vec<Outcome>,
    /// The number of each node's non-empty cells whose target is not labelled as a win.
    safe_move_counts: Vec<u32>,
    /// The cost of the game so far.
    move_visit_count: usize,
}

struct Simulation {
    layout: Layout,
    /// For each node, the source node and the cell of each move that ends on it.
    incoming_moves: Vec<Vec<(usize, usize)>>,
    root: usize,
    initial_playout: Playout,
    /// Indexed by cell.
    statistics: Vec<MoveStatistics>,
    generator: Generator,
}

impl Simulation {
    fn new(layout: Layout, letter: usize) -> Self {
        let mut incoming_moves = vec![Vec::new(); layout.count_nodes()];
        let mut safe_move_counts = vec![0; layout.count_nodes()];
        for (node, safe_move_count) in safe_move_counts.iter_mut().enumerate() {
            for candidate in layout.get_moves(node) {
                incoming_moves[candidate.target as usize].push((node, candidate.cell as usize));
                *safe_move_count += 1;
            }
        }
        Self {
            root: layout.get_node(letter, 0),
            initial_playout: Playout {
                weights: layout.max_weights.clone(),
                labels: vec![Outcome::Unknown; layout.count_nodes()],
                safe_move_counts,
                move_visit_count: layout.max_weights.len() / 8,
            },
            statistics: vec![MoveStatistics::default(); layout.max_weights.len()],
            generator: random::create_rng(0),
            incoming_moves,
            layout,
        }
    }

    /// Makes a randomised choice that favours a high recent win rate and few safe replies. Returns `None` if no move is
    /// safe.
    fn choose_move(&mut self, playout: &Playout, node: usize) -> Option<Move> {
        let is_safe = |candidate: &Move| {
            playout.weights[candidate.cell as usize] > 0 && playout.labels[candidate.target as usize] != Outcome::Win
        };
        self.layout.get_moves(node).iter().copied().filter(is_safe).min_by_key(|candidate| {
            let MoveStatistics { wins, game_count } = self.statistics[candidate.cell as usize];
            let win_rate = (wins + 0.5) / (game_count + 1.0);
            let noise_factor = 1.0 + self.generator.random::<f32>();
            let reply_count = playout.safe_move_counts[candidate.target as usize];
            // The cost is non-negative, so its bit pattern has the same order as its value.
            (reply_count as f32 * noise_factor / (win_rate * win_rate + 0.01)).to_bits()
        })
    }

    /// Labels nodes by retrograde analysis, as [`ReducedPosition`] does, after `last_move` emptied its cell.
    fn propagate_labels(&self, playout: &mut Playout, last_move: Move) {
        let incoming_moves = &self.incoming_moves[last_move.target as usize];
        playout.move_visit_count += incoming_moves.len();
        // Pairs of node and whether it has a move to a losing node. Otherwise it has lost a safe move.
        let mut stack: Vec<(usize, bool)> = Vec::new();
        stack
            .extend(incoming_moves.iter().filter(|pair| pair.1 == last_move.cell as usize).map(|pair| (pair.0, false)));
        while let Some((node, has_winning_move)) = stack.pop() {
            playout.safe_move_counts[node] -= u32::from(!has_winning_move);
            let is_single_loop =
                |candidate: &Move| candidate.target as usize == node && playout.weights[candidate.cell as usize] == 1;
            playout.labels[node] = match playout.safe_move_counts[node] {
                _ if playout.labels[node] != Outcome::Unknown => continue,
                _ if has_winning_move => Outcome::Win,
                0 => Outcome::Loss,
                1 if self.layout.get_moves(node).iter().any(is_single_loop) => Outcome::Win,
                _ => continue,
            };
            playout.move_visit_count += self.incoming_moves[node].len();
            let legal_moves = self.incoming_moves[node].iter().filter(|pair| playout.weights[pair.1] > 0);
            stack.extend(legal_moves.map(|pair| (pair.0, playout.labels[node] == Outcome::Loss)));
        }
    }

    /// Plays until the labels decide the game, and updates the statistics. Returns the cell of the first move if it
    /// won, and the number of steps consumed.
    fn play_game(&mut self) -> (Option<usize>, u64) {
        const DECAY_FACTOR: f32 = 0.98;
        let mut playout = self.initial_playout.clone();
        let mut cells = Vec::new();
        let mut node = self.root;
        while playout.labels[node] == Outcome::Unknown
            && let Some(chosen_move) = self.choose_move(&playout, node)
        {
            let cell = chosen_move.cell as usize;
            playout.move_visit_count += 2 + self.layout.get_moves(node).len();
            cells.push(cell);
            playout.weights[cell] -= 1;
            if playout.weights[cell] == 0 {
                self.propagate_labels(&mut playout, chosen_move);
            }
            node = chosen_move.target as usize;
        }
        let is_win = (playout.labels[node] == Outcome::Win) == cells.len().is_multiple_of(2);
        for (ply, &cell) in cells.iter().enumerate().rev() {
            let statistics = &mut self.statistics[cell];
            statistics.wins = statistics.wins * DECAY_FACTOR + f32::from(ply.is_multiple_of(2) == is_win);
            statistics.game_count = statistics.game_count * DECAY_FACTOR + 1.0;
        }
        (cells.first().copied().filter(|_| is_win), 1 + (playout.move_visit_count / MOVE_VISITS_PER_STEP) as u64)
    }
}

/// Estimates the position of the player who must answer `letter`. Returns `None` if the labels decide it.
/// The cost is subtracted from `remaining_steps`. The result is `None` if they run out.
pub(in crate::chain) async fn estimate_position(
    graph: &Graph,
    weights: &[u32],
    letter: usize,
    remaining_steps: &mut u64,
    step_budget: &StepBudget,
) -> Option<Estimate> {
    const GAME_COUNT: u32 = TRAINING_GAME_COUNT + EVALUATION_GAME_COUNT;
    let reserved_weights = vec![0; weights.len()];
    let reduced = ReducedPosition::new(graph, weights, &reserved_weights);
    *remaining_steps = remaining_steps.saturating_sub(reduced.count_steps());
    step_budget.consume_steps(reduced.count_steps()).await;
    if reduced.labels[letter] != Outcome::Unknown {
        return None;
    }
    let layout = Layout::new(graph, &reduced.compute_undecided_weights(graph), &reserved_weights, vec![letter]);
    step_budget.consume_steps(layout.count_steps()).await;
    let mut wins_by_first_cell = vec![0; layout.max_weights.len()];
    let mut simulation = Simulation::new(layout, letter);
    for game_index in 0..GAME_COUNT {
        let (winning_cell, steps) = simulation.play_game();
        if let Some(cell) = winning_cell.filter(|_| game_index >= TRAINING_GAME_COUNT) {
            wins_by_first_cell[cell] += 1;
        }
        step_budget.report_progress(Progress::new((game_index + 1).into(), GAME_COUNT.into()));
        step_budget.consume_steps(steps).await;
        *remaining_steps = remaining_steps.saturating_sub(steps);
        if *remaining_steps == 0 {
            return None;
        }
    }
    let percent = 100 * wins_by_first_cell.iter().sum::<u32>() / EVALUATION_GAME_COUNT;
    let count_wins = |&edge: &usize| simulation.layout.get_cell(edge).map_or(0, |cell| wins_by_first_cell[cell]);
    let best_edge = graph.iter_reply_edges(letter).filter(|edge| count_wins(edge) > 0).max_by_key(count_wins);
    Some(Estimate { chance: percent.clamp(1, 99) as u8, best_edge })
}
