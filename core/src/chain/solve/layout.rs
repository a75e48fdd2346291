//! The graph that the search plays on: the undecided letters within reach, with equivalent letters and edges merged.

use std::ops::Range;

use crate::chain::graph::Graph;
use crate::sort::sort_indexes;

const ABSENT: u32 = u32::MAX;

/// A move of a node. A *cell* is a set of edges that are interchangeable in play.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: u32,
    pub target: u32,
    /// The move is legal if the cell's weight exceeds this number of entries, which are reserved for the other player.
    pub reserved_weight: u32,
}

/// A *node* is a set of last letters with the same replies. If any entry is reserved, each player has a node of their
/// own for each such set.
pub(super) struct Layout {
    pub moves: Vec<Move>,
    /// The weight of each cell when each edge has its maximum weight.
    pub max_weights: Vec<u32>,
    move_offsets: Vec<usize>,
    side_count: usize,
    group_by_letter: Vec<u32>,
    cell_by_edge: Vec<u32>,
}

/// Assigns consecutive numbers to the distinct non-empty `keys`. Returns each key's number, and one index per number.
fn group_equal_keys(keys: &[Vec<u32>]) -> (Vec<u32>, Vec<usize>) {
    let mut groups = vec![ABSENT; keys.len()];
    let mut representatives: Vec<usize> = Vec::new();
    for index in sort_indexes(keys.len(), &|left, right| keys[left].cmp(&keys[right])) {
        if !keys[index].is_empty() {
            if representatives.last().is_none_or(|&previous| keys[previous] != keys[index]) {
                representatives.push(index);
            }
            groups[index] = representatives.len() as u32 - 1;
        }
    }
    (groups, representatives)
}

impl Layout {
    /// Covers every position that starts on one of `roots` and has at most `max_weights` entries on each edge. Side 0
    /// may not use the last `reserved_weights` entries of an edge.
    pub fn new(graph: &Graph, max_weights: &[u32], reserved_weights: &[u32], roots: Vec<usize>) -> Self {
        let iter_edges = |row| graph.get_outgoing_edges(row).filter(|&edge| max_weights[edge] > 0);
        // A letter's key is its non-empty rows. The terminator keeps a dead end's key from being empty.
        let mut letter_keys = vec![Vec::new(); graph.letters.len()];
        let mut edges = Vec::new();
        let mut is_row_visited = vec![false; graph.letters.len()];
        let mut stack = roots;
        while let Some(letter) = stack.pop() {
            if letter_keys[letter].is_empty() {
                for row in graph.iter_answering_letters(letter).filter(|&row| iter_edges(row).next().is_some()) {
                    letter_keys[letter].push(row as u32);
                    if !std::mem::replace(&mut is_row_visited[row], true) {
                        edges.extend(iter_edges(row));
                        stack.extend(iter_edges(row).map(|edge| graph.edges[edge].to));
                    }
                }
                letter_keys[letter].push(ABSENT);
            }
        }
        let (group_by_letter, group_letters) = group_equal_keys(&letter_keys);

        let mut row_keys = vec![Vec::new(); graph.letters.len()];
        for (group, &letter) in (0..).zip(&group_letters) {
            for row in graph.iter_answering_letters(letter).filter(|&row| is_row_visited[row]) {
                row_keys[row].push(group);
            }
        }
        let (group_by_row, _) = group_equal_keys(&row_keys);

        // An edge with reserved entries has a cell of its own, so that the cell's reserved weight is constant.
        let build_edge_key = |&edge: &usize| {
            let ends = graph.edges[edge];
            let tag = if reserved_weights[edge] > 0 { edge as u32 } else { ABSENT };
            vec![group_by_row[ends.from], group_by_letter[ends.to], tag]
        };
        let (cells, cell_edge_indexes) = group_equal_keys(&edges.iter().map(build_edge_key).collect::<Vec<_>>());
        let mut cell_by_edge = vec![ABSENT; graph.edges.len()];
        let mut cell_weights = vec![0; cell_edge_indexes.len()];
        for (&edge, &cell) in edges.iter().zip(&cells) {
            cell_by_edge[edge] = cell;
            cell_weights[cell as usize] += max_weights[edge];
        }

        let side_count = if edges.iter().any(|&edge| reserved_weights[edge] > 0) { 2 } else { 1 };
        let mut moves_by_node = vec![Vec::new(); group_letters.len() * side_count];
        for (cell, &edge_index) in (0..).zip(&cell_edge_indexes) {
            let edge = edges[edge_index];
            let ends = graph.edges[edge];
            for &group in &row_keys[ends.from] {
                for side in 0..side_count {
                    let target = group_by_letter[ends.to] * side_count as u32 + (side_count - 1 - side) as u32;
                    let reserved_weight = if side == 0 { reserved_weights[edge] } else { 0 };
                    moves_by_node[group as usize * side_count + side].push(Move { cell, target, reserved_weight });
                }
            }
        }
        let mut moves = Vec::new();
        let mut move_offsets = vec![0];
        for node_moves in moves_by_node {
            moves.extend(node_moves);
            move_offsets.push(moves.len());
        }
        Self { moves, max_weights: cell_weights, move_offsets, side_count, group_by_letter, cell_by_edge }
    }

    /// The cost of building the layout.
    pub fn count_steps(&self) -> u64 {
        (self.cell_by_edge.len() / 200 + self.group_by_letter.len() / 4 + self.moves.len() / 2) as u64
    }

    /// The total of `edge_weights` in each cell.
    pub fn sum_cell_weights(&self, edge_weights: &[u32]) -> Vec<u32> {
        let mut cell_weights = vec![0; self.max_weights.len()];
        for (&cell, &weight) in self.cell_by_edge.iter().zip(edge_weights).filter(|&(&cell, _)| cell != ABSENT) {
            cell_weights[cell as usize] += weight;
        }
        cell_weights
    }

    pub fn count_nodes(&self) -> usize {
        self.move_offsets.len() - 1
    }

    /// The node on which `side`, 0 or 1, must answer `letter`. The letter must be within reach of a root.
    pub fn get_node(&self, letter: usize, side: usize) -> usize {
        self.group_by_letter[letter] as usize * self.side_count + side % self.side_count
    }

    /// The cell of `edge`; `None` if the edge is out of reach or has no entry.
    pub fn get_cell(&self, edge: usize) -> Option<usize> {
        Some(self.cell_by_edge[edge]).filter(|&cell| cell != ABSENT).map(|cell| cell as usize)
    }

    #[inline]
    pub fn get_moves(&self, node: usize) -> &[Move] {
        &self.moves[self.get_move_indexes(node)]
    }

    /// The indexes in `moves` of the moves of `node`.
    #[inline]
    pub fn get_move_indexes(&self, node: usize) -> Range<usize> {
        self.move_offsets[node]..self.move_offsets[node + 1]
    }
}
