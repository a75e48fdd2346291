//! Depth-first proof-number search (df-pn) over stored proofs. It uses an explicit stack so that it can be suspended.

use super::board::Board;
use super::costs::{CostTable, Costs, MoveHistory};
use super::layout::{Layout, Move};
use super::proofs::{Proof, ProofStore};

/// Costs and tree sizes are clamped to this value, so that they stay finite.
const MAX_COST: f32 = 1e30;
const NO_THRESHOLDS: Costs = Costs { win: f32::INFINITY, loss: f32::INFINITY };

/// Operation costs, in work units.
const SELECTION_COST: u64 = 30;
const CHILD_COST: u64 = 30;
const TABLE_COST: u64 = 600;

/// Determines when the search leaves an undecided move for one of its siblings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strategy {
    /// When its cost reaches 1.5 times that of the second-best move.
    ProofNumber,
    /// Never. The moves with the fewest replies come first. A long, narrow proof, such as one that drains a letter, is
    /// found much sooner in this way, because proof numbers count each transposition in it again.
    DepthFirst,
}

/// An undecided move.
#[derive(Clone, Copy)]
struct Child {
    candidate: Move,
    /// For the player who makes the move.
    costs: Costs,
}

#[derive(Clone, Copy)]
struct Frame {
    node: usize,
    /// The frame is popped when either of the node's costs reaches its threshold.
    thresholds: Costs,
    /// The index in `children` of the node's first undecided move.
    children_start: usize,
    /// The index in `children` of the move that is being searched.
    current_child: usize,
}

/// The state that all searches on one [`Layout`] share, and the stack of the current one.
pub(super) struct Search {
    pub layout: Layout,
    pub board: Board,
    /// The result of the current search, once it is complete.
    pub root_proof: Option<Proof>,
    strategy: Strategy,
    proofs: ProofStore,
    cost_table: CostTable,
    history: MoveHistory,
    stack: Vec<Frame>,
    children: Vec<Child>,
    /// The dense bit set of the proof under construction.
    pending_bounds: Vec<u64>,
}

impl Search {
    pub fn new(layout: Layout) -> Self {
        let board = Board::new(&layout.max_weights);
        Self {
            root_proof: None,
            strategy: Strategy::ProofNumber,
            proofs: ProofStore::new(layout.count_nodes()),
            cost_table: CostTable::new(),
            history: MoveHistory::new(&layout),
            stack: Vec::new(),
            children: Vec::new(),
            pending_bounds: vec![0; board.violations.len()],
            layout,
            board,
        }
    }

    pub fn get_work_units(&self) -> u64 {
        self.proofs.work_units
    }

    /// Starts a search from `root` on the current board. The previous search must be complete or stopped.
    pub fn start_search(&mut self, root: usize, strategy: Strategy) {
        self.strategy = strategy;
        self.proofs.prefers_lower_bounds = strategy == Strategy::DepthFirst;
        self.root_proof = self.visit_node(root, NO_THRESHOLDS);
    }

    /// Restores the board, and returns the costs of the root unless it is solved.
    pub fn stop_search(&mut self) -> Option<Costs> {
        let mut root_costs = None;
        while let Some(frame) = self.stack.last() {
            let (costs, ..) = self.select_child(frame.children_start);
            self.return_costs(costs);
            root_costs = Some(costs);
        }
        root_costs
    }

    /// Searches until the root is solved or the work reaches `work_limit`.
    pub fn run_until(&mut self, work_limit: u64) {
        while self.proofs.work_units < work_limit
            && let Some(&Frame { node, thresholds, children_start, .. }) = self.stack.last()
        {
            let proof = if self.children.len() == children_start {
                self.stack.pop();
                self.derive_loss(node).or_else(|| self.expand_node(node, thresholds))
            } else {
                self.search_best_child(thresholds, children_start)
            };
            if let Some(proof) = proof {
                self.return_proof(proof);
            }
        }
    }

    /// Makes the top frame's most promising move and visits its target, or pops the frame if it reached a threshold.
    fn search_best_child(&mut self, thresholds: Costs, children_start: usize) -> Option<Proof> {
        self.proofs.work_units += SELECTION_COST + 2 * (self.children.len() - children_start) as u64;
        let (costs, best_index, second_win_cost) = self.select_child(children_start);
        if costs.win >= thresholds.win || costs.loss >= thresholds.loss {
            self.return_costs(costs);
            return None;
        }
        let child = self.children[best_index];
        let child_thresholds = match self.strategy {
            Strategy::DepthFirst => NO_THRESHOLDS,
            Strategy::ProofNumber => Costs {
                win: thresholds.win.min(1.5 * second_win_cost),
                // The minimum ensures progress where rounding absorbs the difference.
                loss: (thresholds.loss - costs.loss + child.costs.loss).max(1.001 * child.costs.loss),
            },
        };
        self.stack.last_mut()?.current_child = best_index;
        self.board.remove_entry(child.candidate.cell as usize);
        self.visit_node(child.candidate.target as usize, child_thresholds.to_opponent_costs())
    }

    /// The top frame's costs, the index of its child with the lowest win cost, and the second-lowest win cost.
    #[inline]
    fn select_child(&self, children_start: usize) -> (Costs, usize, f32) {
        let (mut best_index, mut best_cost, mut second_cost) = (children_start, f32::INFINITY, f32::INFINITY);
        let mut loss_cost = 0.0;
        for (index, child) in (children_start..).zip(&self.children[children_start..]) {
            loss_cost += child.costs.loss;
            if child.costs.win < best_cost {
                (best_index, best_cost, second_cost) = (index, child.costs.win, best_cost);
            } else if child.costs.win < second_cost {
                second_cost = child.costs.win;
            }
        }
        // A stopped frame may have no children. A cost of 0 would make the thresholds of its siblings 0.
        (Costs { win: best_cost.min(MAX_COST), loss: loss_cost.clamp(0.5, MAX_COST) }, best_index, second_cost)
    }

    /// Pops the top frame unsolved, and passes its `costs` to its parent.
    fn return_costs(&mut self, costs: Costs) {
        let Some(frame) = self.stack.pop() else { return };
        self.children.truncate(frame.children_start);
        if self.strategy == Strategy::ProofNumber {
            self.cost_table.insert_costs(frame.node, self.board.hash, costs);
        }
        if let Some(parent) = self.stack.last() {
            let child = &mut self.children[parent.current_child];
            child.costs = costs.to_opponent_costs();
            self.board.add_entry(child.candidate.cell as usize);
        }
    }

    /// Applies `proof`, which solves the position after the top frame's current move.
    fn return_proof(&mut self, mut proof: Proof) {
        while let Some(&Frame { node, children_start, current_child, .. }) = self.stack.last() {
            let solved_move = self.children.swap_remove(current_child).candidate;
            self.board.add_entry(solved_move.cell as usize);
            self.history.record_result(solved_move, proof.winning_cell.is_none());
            if proof.winning_cell.is_some() {
                return;
            }
            self.stack.pop();
            self.children.truncate(children_start);
            proof = self.derive_win(node, solved_move, proof);
        }
        self.root_proof = Some(proof);
    }

    /// Returns a proof for `node`, or else pushes its frame.
    fn visit_node(&mut self, node: usize, thresholds: Costs) -> Option<Proof> {
        self.proofs.find_proof(node, &self.board.violations).or_else(|| self.expand_node(node, thresholds))
    }

    /// Pushes a frame with the undecided moves of `node`, unless a stored proof shows that one of its moves wins.
    fn expand_node(&mut self, node: usize, thresholds: Costs) -> Option<Proof> {
        let children_start = self.children.len();
        for move_index in self.layout.get_move_indexes(node) {
            let candidate = self.layout.moves[move_index];
            if !self.board.is_legal(candidate) {
                continue;
            }
            self.board.remove_entry(candidate.cell as usize);
            // The table is read first, so that its cache miss overlaps with the lookup.
            let cached_costs = (self.strategy == Strategy::ProofNumber)
                .then(|| self.cost_table.get_costs(candidate.target as usize, self.board.hash))
                .flatten();
            let proof = self.proofs.find_proof(candidate.target as usize, &self.board.violations);
            self.board.add_entry(candidate.cell as usize);
            self.proofs.work_units += CHILD_COST;
            match proof {
                Some(proof) if proof.winning_cell.is_none() => {
                    self.children.truncate(children_start);
                    return Some(self.derive_win(node, candidate, proof));
                }
                Some(_) => {}
                None => {
                    let costs = self.estimate_costs(candidate, cached_costs);
                    self.children.push(Child { candidate, costs });
                }
            }
        }
        self.stack.push(Frame { node, thresholds, children_start, current_child: children_start });
        None
    }

    #[inline]
    fn estimate_costs(&mut self, candidate: Move, cached_costs: Option<Costs>) -> Costs {
        if self.strategy == Strategy::ProofNumber {
            self.proofs.work_units += TABLE_COST;
            return cached_costs.map_or_else(|| self.history.estimate_costs(candidate), Costs::to_opponent_costs);
        }
        let replies = self.layout.get_moves(candidate.target as usize);
        self.proofs.work_units += 2 * replies.len() as u64;
        let reply_count = replies.iter().filter(|&&reply| self.board.is_legal(reply)).count();
        let costs = self.history.estimate_costs(candidate);
        Costs { win: costs.win * (reply_count as f32 + 0.1), ..costs }
    }

    /// Requires, in the proof under construction, that `proof` applies after a move on `cell`.
    fn merge_proof(&mut self, proof: Proof, cell: usize) {
        let bound_words = self.proofs.get_bound_words(proof);
        self.board.merge_bounds_before_move(&mut self.pending_bounds, bound_words, cell);
        self.proofs.work_units += 3 * bound_words.len() as u64;
    }

    /// Stores a proof that `node` wins, from the `proof` that the opponent loses after `winning_move`.
    fn derive_win(&mut self, node: usize, winning_move: Move, proof: Proof) -> Proof {
        let cell = winning_move.cell as usize;
        self.merge_proof(proof, cell);
        let (word_index, bit) = self.board.locate_bit(cell, winning_move.reserved_weight);
        self.pending_bounds[word_index + 1] |= bit;
        self.proofs.insert_proof(node, Some(cell), proof.tree_size + 1.0, &mut self.pending_bounds)
    }

    /// Stores a proof that `node` loses. Returns `None` if the refutation of one of its moves has been evicted.
    fn derive_loss(&mut self, node: usize) -> Option<Proof> {
        let mut tree_size = 1.0;
        for move_index in self.layout.get_move_indexes(node) {
            let candidate = self.layout.moves[move_index];
            let cell = candidate.cell as usize;
            let is_legal = self.board.is_legal(candidate);
            if is_legal {
                self.board.remove_entry(cell);
            }
            // An empty cell that has a refutation needs no upper bound of 0, so the proof covers more positions.
            let refutation = (is_legal || candidate.reserved_weight == 0)
                .then(|| self.proofs.find_proof(candidate.target as usize, &self.board.violations))
                .flatten()
                .filter(|proof| proof.winning_cell.is_some());
            if is_legal {
                self.board.add_entry(cell);
            }
            if let Some(proof) = refutation {
                self.merge_proof(proof, cell);
                tree_size += proof.tree_size;
            } else if is_legal {
                self.pending_bounds.fill(0);
                return None;
            } else if candidate.reserved_weight < self.layout.max_weights[cell] {
                let (word_index, bit) = self.board.locate_bit(cell, candidate.reserved_weight);
                self.pending_bounds[word_index] |= bit;
            }
        }
        Some(self.proofs.insert_proof(node, None, tree_size.min(MAX_COST), &mut self.pending_bounds))
    }
}
