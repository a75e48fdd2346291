//! Euler trails of a balanced arc multiset.

use super::Network;

/// A node of a circular linked list. Each letter has one list, of its arcs with a nonzero remaining count.
struct ArcNode {
    to: usize,
    remaining_count: u32,
    next: usize,
}

/// The cursor value of a letter with no remaining arc.
const EMPTY_LIST: usize = usize::MAX;

/// Hierholzer's algorithm: the edges of a trail that uses each arc `arc_counts[arc]` times. The arcs must be connected.
pub(in crate::chain) fn build_euler_trail(network: &Network, arc_counts: &[u32]) -> Vec<u32> {
    let mut out_degrees = vec![0; network.vertex_count];
    let mut in_degrees = vec![0; network.vertex_count];
    for (&[from, to], &count) in network.arcs.iter().zip(arc_counts) {
        out_degrees[from] += count;
        in_degrees[to] += count;
    }
    let has_surplus = |&letter: &usize| out_degrees[letter] > in_degrees[letter];
    let start =
        (0..out_degrees.len()).find(has_surplus).or(out_degrees.iter().position(|&total| total > 0)).unwrap_or(0);
    // Each letter uses its arcs in round-robin order, to avoid long runs of the same letter pair.
    let mut nodes = Vec::<ArcNode>::with_capacity(arc_counts.len());
    let mut list_cursors = vec![EMPTY_LIST; out_degrees.len()];
    for (arc_index, (&[from, to], &remaining_count)) in network.arcs.iter().zip(arc_counts).enumerate() {
        let mut next = arc_index;
        if remaining_count > 0
            && let Some(previous_node) = nodes.get_mut(std::mem::replace(&mut list_cursors[from], arc_index))
        {
            next = std::mem::replace(&mut previous_node.next, arc_index);
        }
        nodes.push(ArcNode { to, remaining_count, next });
    }
    // One array holds both stacks: the current walk at the front, and the completed trail at the back.
    let mut trail = vec![0; out_degrees.iter().sum::<u32>() as usize];
    let mut letter = start;
    let mut stack_length = 0;
    let mut trail_start = trail.len();
    while stack_length < trail_start {
        let cursor = list_cursors[letter];
        if cursor == EMPTY_LIST {
            stack_length -= 1;
            trail_start -= 1;
            trail[trail_start] = trail[stack_length];
            letter = network.arcs[trail[stack_length] as usize][0];
            continue;
        }
        let arc = nodes[cursor].next;
        nodes[arc].remaining_count -= 1;
        if nodes[arc].remaining_count > 0 {
            list_cursors[letter] = arc;
        } else if arc == cursor {
            list_cursors[letter] = EMPTY_LIST;
        } else {
            nodes[cursor].next = nodes[arc].next;
        }
        trail[stack_length] = arc as u32;
        letter = nodes[arc].to;
        stack_length += 1;
    }
    trail.retain(|&arc| (arc as usize) < network.edge_count);
    trail
}
