//! Links pieces into a graph, from the end of a name towards its start.

use super::PieceModel;
use super::calibration::Calibration;
use super::inventory::Inventory;
use crate::letter_model::Symbol;
use crate::names::filters::NgramIndex;
use crate::names::graph::{FINAL_NODE, Node, TransitionGraph};
use crate::names::letters::{PrehashedMap, SymbolTable, extend_hash, hash_chars};

/// The quality of a joint whose three letters occur in the source, but at no cut.
const UNCUT_JOINT_QUALITY: f32 = 0.07;
/// A joint's quality is capped, since the frequency of its endings is already counted.
const MAX_JOINT_QUALITY: f32 = 1.0;
const MAX_MIN_PREFERRED_LENGTH: usize = 6;

/// The nodes at which a source starts a word, each with its initial.
type InitialNodes = Vec<(char, Node)>;

/// Nodes with the weights of the edges that will lead to them.
type Alternatives = Vec<(Node, f32)>;

pub(super) struct GraphBuilder<'a> {
    letters: &'a SymbolTable,
    ngrams: &'a NgramIndex,
    graph: TransitionGraph,
    /// For each node of the current source, whether its edges have qualities.
    has_qualities: Vec<bool>,
    source_weight: f32,
    /// The nodes of all sources for each joint, with the joint's key.
    joints: Vec<(u64, Alternatives)>,
    joint_indices: PrehashedMap<usize>,
    last_word_nodes: Alternatives,
    multi_word_nodes: Alternatives,
    min_preferred_length: usize,
    symbol_buffer: Vec<Symbol>,
}

impl<'a> GraphBuilder<'a> {
    pub fn new(letters: &'a SymbolTable, ngrams: &'a NgramIndex) -> Self {
        Self {
            letters,
            ngrams,
            graph: TransitionGraph::default(),
            has_qualities: Vec::new(),
            source_weight: 0.0,
            joints: Vec::new(),
            joint_indices: PrehashedMap::default(),
            last_word_nodes: Vec::new(),
            multi_word_nodes: Vec::new(),
            min_preferred_length: MAX_MIN_PREFERRED_LENGTH,
            symbol_buffer: Vec::new(),
        }
    }

    pub fn add_source(&mut self, inventory: &Inventory<'_>, weight: f32) {
        let first_node = self.graph.node_count() as Node;
        self.has_qualities.clear();
        self.source_weight = weight;
        self.min_preferred_length = self.min_preferred_length.min(inventory.median_word_length.saturating_sub(1));
        let last_initial_nodes = self.add_words(inventory, None);
        let last_word_node = self.add_word_start(&last_initial_nodes, |_| true);
        let trailing_nodes = self.add_trailing_words(inventory, last_word_node);
        let initial_nodes = [last_initial_nodes, self.add_words(inventory, Some(&trailing_nodes))];
        let multi_word_node = self.add_leading_words(inventory, &initial_nodes);
        // Neither fraction is 0, so that either kind of name can be requested.
        let multi_word_fraction = inventory.multi_word_fraction.clamp(1e-4, 1.0 - 1e-4);
        let fractions = [1.0 - multi_word_fraction, multi_word_fraction];
        let starts = [(last_word_node, &mut self.last_word_nodes), (multi_word_node, &mut self.multi_word_nodes)];
        for ((node, alternatives), fraction) in starts.into_iter().zip(fractions) {
            if let Some(node) = node {
                self.graph.add_edge(&[], node, fraction);
                alternatives.push((node, weight * fraction));
            }
        }
        if self.finish_node(false).is_some() {
            Calibration { graph: &mut self.graph, first_node, has_qualities: &self.has_qualities }
                .calibrate_weights(inventory.name_count, multi_word_fraction);
        }
    }

    /// Joins the sources. At each joint a name selects a source again, so a stem may take another source's ending.
    pub fn build_model(self) -> PieceModel {
        let Self { mut graph, joints, last_word_nodes, multi_word_nodes, min_preferred_length, .. } = self;
        let mut new_targets: Vec<Node> = (0..graph.node_count() as Node).collect();
        let mut joint_nodes = PrehashedMap::default();
        for (key, alternatives) in joints {
            let joint_node = add_choice(&mut graph, &alternatives);
            alternatives.iter().for_each(|&(node, _)| new_targets[node as usize] = joint_node);
            joint_nodes.insert(key, joint_node);
        }
        for edge in graph.edges.iter_mut().filter(|edge| edge.has_text()) {
            edge.target = new_targets[edge.target as usize];
        }
        let starts = [last_word_nodes, multi_word_nodes].map(|alternatives| {
            let total_weight: f32 = alternatives.iter().map(|(_, weight)| weight).sum();
            (add_choice(&mut graph, &alternatives), total_weight.max(f32::MIN_POSITIVE))
        });
        add_choice(&mut graph, &starts);
        graph.normalize_weights();
        let [(last_word_node, one_word_weight), (multi_word_node, multi_word_weight)] = starts;
        let multi_word_fraction = multi_word_weight / (one_word_weight + multi_word_weight);
        PieceModel { graph, last_word_node, multi_word_node, multi_word_fraction, joint_nodes, min_preferred_length }
    }

    /// Adds the paths that spell a word, and then continue at one of `trailing_nodes`, if any, or end.
    fn add_words(&mut self, inventory: &Inventory<'_>, trailing_nodes: Option<&PrehashedMap<Node>>) -> InitialNodes {
        let has_trailing_words = trailing_nodes.is_some();
        let find_word_end = |text: &[char]| match trailing_nodes {
            Some(nodes) => nodes.get(&hash_chars(get_last_bigram(text))).copied(),
            None => Some(FINAL_NODE),
        };
        // Keyed by the stem's last letter.
        let mut ending_nodes = PrehashedMap::<InitialNodes>::default();
        for group in &inventory.endings.groups {
            group.pieces.iter().for_each(|piece| self.add_edge(piece.text, find_word_end(piece.text), piece.quality));
            if let Some(node) = self.finish_node(true) {
                ending_nodes.entry(group.key[0].into()).or_default().push((group.key[1], node));
            }
        }
        let mut joint_nodes = PrehashedMap::default();
        for piece in inventory.stems.groups.iter().flat_map(|group| &group.pieces) {
            let bigram = get_last_bigram(piece.text);
            joint_nodes.entry(hash_chars(bigram)).or_insert_with(|| {
                self.add_joint(inventory, bigram, ending_nodes.get(&u64::from(bigram[1]))?, has_trailing_words)
            });
        }
        let find_joint = |text: &[char]| joint_nodes[&hash_chars(get_last_bigram(text))];
        let mut initial_nodes = Vec::new();
        for (table, find_target) in [
            (&inventory.stems, &find_joint as &dyn Fn(&[char]) -> Option<Node>),
            (&inventory.whole_words, &find_word_end),
        ] {
            for group in &table.groups {
                group.pieces.iter().for_each(|piece| self.add_edge(piece.text, find_target(piece.text), piece.quality));
                initial_nodes.extend(self.finish_node(true).map(|node| (group.key[0], node)));
            }
        }
        initial_nodes
    }

    /// Returns the nodes, keyed by the hash of the two preceding letters.
    fn add_trailing_words(&mut self, inventory: &Inventory<'_>, last_word_node: Option<Node>) -> PrehashedMap<Node> {
        let mut nodes = PrehashedMap::default();
        for group in &inventory.trailing_words.groups {
            for piece in &group.pieces {
                self.add_edge(
                    piece.text,
                    if piece.text.len() == 1 { last_word_node } else { Some(FINAL_NODE) },
                    piece.quality,
                );
            }
            nodes.extend(self.finish_node(true).map(|node| (hash_chars(group.key), node)));
        }
        nodes
    }

    /// Adds the node between the stems that end with `bigram` and those of `ending_nodes` that may follow it.
    fn add_joint(
        &mut self,
        inventory: &Inventory<'_>,
        bigram: &[char],
        ending_nodes: &InitialNodes,
        has_trailing_words: bool,
    ) -> Option<Node> {
        let bigram_hash = hash_chars(bigram);
        for &(initial, node) in ending_nodes {
            if self.ngrams.has_trigram([bigram[0], bigram[1], initial]) {
                let cut_quality = inventory.joint_qualities.get(&extend_hash(bigram_hash, initial)).unwrap_or(&0.0);
                self.graph.add_edge(&[], node, (UNCUT_JOINT_QUALITY + cut_quality).min(MAX_JOINT_QUALITY));
            }
        }
        let node = self.finish_node(true)?;
        let key = if has_trailing_words { extend_hash(bigram_hash, ' ') } else { bigram_hash };
        let joint_index = *self.joint_indices.entry(key).or_insert(self.joints.len());
        if joint_index == self.joints.len() {
            self.joints.push((key, Vec::new()));
        }
        self.joints[joint_index].1.push((node, self.source_weight));
        Some(node)
    }

    fn add_word_start(&mut self, initial_nodes: &InitialNodes, is_allowed: impl Fn(char) -> bool) -> Option<Node> {
        for &(_, node) in initial_nodes.iter().filter(|(initial, _)| is_allowed(*initial)) {
            self.graph.add_edge(&[], node, 1.0);
        }
        self.finish_node(false)
    }

    /// Adds the start of the names of several words. Leading words keep their initials, as l' and ash- require.
    fn add_leading_words(&mut self, inventory: &Inventory<'_>, initial_nodes: &[InitialNodes; 2]) -> Option<Node> {
        let mut edges = Vec::new();
        for (table, initial_nodes) in inventory.leading_words.iter().zip(initial_nodes) {
            for group in &table.groups {
                let is_allowed =
                    |initial| group.key.is_empty() || group.pieces.iter().any(|piece| piece.text == [initial]);
                let quality: f32 = group.pieces.iter().map(|piece| piece.quality).sum();
                edges.push((group.key, self.add_word_start(initial_nodes, is_allowed), quality));
            }
        }
        edges.into_iter().for_each(|(text, target, weight)| self.add_edge(text, target, weight));
        self.finish_node(false)
    }

    /// Adds nothing if `target` is `None`.
    fn add_edge(&mut self, text: &[char], target: Option<Node>, weight: f32) {
        if let Some(target) = target {
            self.symbol_buffer.clear();
            self.symbol_buffer.extend(text.iter().map(|&c| self.letters.get_symbol(c)));
            self.graph.add_edge(&self.symbol_buffer, target, weight);
        }
    }

    /// Returns `None`, and creates no node, if there is no edge for it.
    fn finish_node(&mut self, has_qualities: bool) -> Option<Node> {
        self.graph.has_pending_edges().then(|| {
            self.has_qualities.push(has_qualities);
            self.graph.finish_node()
        })
    }
}

fn add_choice(graph: &mut TransitionGraph, alternatives: &[(Node, f32)]) -> Node {
    alternatives.iter().for_each(|&(node, weight)| graph.add_edge(&[], node, weight));
    graph.finish_node()
}

fn get_last_bigram(text: &[char]) -> &[char] {
    &text[text.len() - 2..]
}
