//! The letter graph as a network in which every chain is a trail.

use crate::chain::graph::{Graph, GroupedIndexes};

/// The first `edge_count` arcs are the graph's edges. The others are *links*, which use no entry: one leads from each
/// letter to its alternate.
pub(in crate::chain) struct Network {
    pub vertex_count: usize,
    pub edge_count: usize,
    /// Pairs of tail and head vertex.
    pub arcs: Vec<[usize; 2]>,
}

impl Network {
    pub fn new(graph: &Graph) -> Self {
        let vertex_count = graph.letters.len();
        let links = (0..vertex_count).filter_map(|letter| Some([letter, graph.get_alternate(letter)?]));
        let arcs = graph.edges.iter().map(|edge| [edge.from, edge.to]).chain(links).collect();
        Self { vertex_count, edge_count: graph.edges.len(), arcs }
    }

    /// The weakly connected components of the arcs that have a nonzero item in `arc_counts`, as the smallest vertex of
    /// each vertex's component.
    pub fn find_component_roots(&self, arc_counts: &[u32]) -> Vec<usize> {
        let used_arcs = self.arcs.iter().zip(arc_counts).filter(|&(_, &count)| count > 0);
        let endpoints: Vec<u32> = used_arcs.flat_map(|(arc, _)| arc.map(|vertex| vertex as u32)).collect();
        let half_arcs = GroupedIndexes::from_keys(self.vertex_count, &endpoints);
        let mut roots = vec![usize::MAX; self.vertex_count];
        let mut stack = Vec::new();
        for root in 0..self.vertex_count {
            stack.push(root);
            while let Some(vertex) = stack.pop() {
                if roots[vertex] == usize::MAX {
                    roots[vertex] = root;
                    let get_neighbour = |&half_arc: &u32| endpoints[half_arc as usize ^ 1] as usize;
                    stack.extend(half_arcs.get_group(vertex).iter().map(get_neighbour));
                }
            }
        }
        roots
    }
}
