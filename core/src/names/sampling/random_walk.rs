//! Rejection sampling, which needs no completion table but cannot detect exhaustion.

use rand::RngExt;

use super::{Automaton, Weights};
use crate::letter_model::{END, LetterModel, Symbol};
use crate::names::ModelKind;
use crate::names::constraints::Constraints;
use crate::names::graph::FINAL_NODE;
use crate::names::pieces::PieceModel;
use crate::random::{Generator, find_cumulative_index};

/// The walk has a credit, in walks over pieces, which is about the cost of a small completion table. Each accepted name
/// restores a part of it.
const MAX_CREDIT: u32 = 12_000;
const CREDIT_PER_ACCEPTANCE: u32 = 600;
const CANDIDATE_COST: u32 = 6;
/// The cost of a walk that computes the distribution before each letter.
const LETTER_WALK_COST: u32 = 20;
/// The upper bound on the fraction of names that borrow from a real one.
const BORROWING_PROBABILITY: f32 = 0.33;
/// A profile that this many walks have not met is sampled again. In the last three quarters of them it allows borrowing.
const MAX_WALKS_PER_PROFILE: u32 = 600;

/// The properties of the next name of the piece model. They are sampled before the name and retained until one is
/// accepted, so that their frequencies do not depend on the filters.
#[derive(Default)]
struct Profile {
    is_multi_word: bool,
    allows_borrowing: bool,
    remaining_walks: u32,
}

enum Walker<'a> {
    /// With the cumulative tempered weights of each node's edges.
    Pieces(&'a PieceModel, Vec<f32>),
    /// One classic model at temperature 1, whose stored probabilities need no adjustment.
    Counts(&'a LetterModel),
    Letters,
}

pub(crate) struct RandomWalk<'a> {
    walker: Walker<'a>,
    weights: &'a Weights,
    constraints: &'a Constraints,
    automaton: &'a Automaton,
    generator: Generator,
    profile: Profile,
    credit: u32,
    symbols: Vec<Symbol>,
}

impl<'a> RandomWalk<'a> {
    /// Returns `None` if the request's weights exist only in the graph of a completion table.
    pub fn new(
        weights: &'a Weights,
        constraints: &'a Constraints,
        automaton: &'a Automaton,
        generator: Generator,
    ) -> Option<Self> {
        let model = &weights.model.0;
        let walker = match (weights.get_pieces(), &model.sources[..]) {
            _ if weights.has_reference_name() => return None,
            // The piece model's backoff to letters is negligible up to temperature 1.
            (Some(_), _) if weights.is_high_temperature() => return None,
            (Some(pieces), _) => Walker::Pieces(pieces, accumulate_weights(pieces, weights)),
            (None, [source]) if source.training.kind == ModelKind::Classic && !weights.is_tempered() => {
                Walker::Counts(&model.get_letter_models()[0])
            }
            (None, _) => Walker::Letters,
        };
        let profile = Profile::default();
        Some(Self { walker, weights, constraints, automaton, generator, profile, credit: MAX_CREDIT, symbols: vec![] })
    }

    pub fn has_credit(&self) -> bool {
        self.credit > 0
    }

    /// The approximate duration of a walk in microseconds.
    pub fn get_steps_per_walk(&self) -> u64 {
        if matches!(self.walker, Walker::Letters) { 3 + self.automaton.letters.symbol_count() as u64 / 64 } else { 1 }
    }

    /// Samples one candidate into `name`. Returns whether it satisfies the constraints.
    pub fn sample_name(&mut self, name: &mut Vec<char>) -> bool {
        self.symbols.clear();
        let (result, cost) = match self.walker {
            Walker::Pieces(..) => (self.walk_pieces(), 1),
            Walker::Counts(model) => (self.walk_counts(model), 1),
            Walker::Letters => (self.walk_letters(), LETTER_WALK_COST),
        };
        self.credit = self.credit.saturating_sub(cost);
        let is_valid = result.is_some()
            && self.constraints.lengths.contains(&self.symbols.len())
            && self.automaton.accepts_text(&self.symbols);
        if !is_valid {
            return false;
        }
        name.clear();
        name.extend(self.symbols.iter().map(|&symbol| self.automaton.letters.get_letter(symbol)));
        let is_candidate = self.matches_profile(name);
        self.credit = self.credit.saturating_sub(if is_candidate { CANDIDATE_COST } else { 0 });
        is_candidate
    }

    pub fn record_acceptance(&mut self) {
        self.credit = MAX_CREDIT.min(self.credit + CREDIT_PER_ACCEPTANCE);
        self.profile.remaining_walks = 0;
    }

    fn matches_profile(&self, name: &[char]) -> bool {
        let Walker::Pieces(pieces, _) = self.walker else { return true };
        let min_length = pieces.min_preferred_length.min(*self.constraints.lengths.end());
        // A stem that ends as its ending starts: Глин|инск.
        let repeats_bigram = || name.windows(4).any(|window| window[0] == window[2] && window[1] == window[3]);
        !self.weights.has_filters
            || name.len() >= min_length
                && !repeats_bigram()
                && (self.profile.allows_borrowing || !self.weights.model.0.get_filters().ngrams.is_borrowed(name))
    }

    fn walk_pieces(&mut self) -> Option<()> {
        let Walker::Pieces(pieces, cumulative_weights) = &self.walker else { return None };
        if self.profile.remaining_walks == 0 {
            let is_multi_word = self.generator.random::<f32>() < pieces.multi_word_fraction;
            self.profile = Profile {
                is_multi_word: self.constraints.multi_word.unwrap_or(is_multi_word),
                allows_borrowing: self.generator.random::<f32>() < BORROWING_PROBABILITY,
                remaining_walks: MAX_WALKS_PER_PROFILE,
            };
        }
        self.profile.remaining_walks -= 1;
        self.profile.allows_borrowing |= 4 * self.profile.remaining_walks < 3 * MAX_WALKS_PER_PROFILE;
        let mut node = if self.profile.is_multi_word { pieces.multi_word_node } else { pieces.last_word_node };
        while node != FINAL_NODE {
            let edge_range = pieces.graph.get_edge_range(node);
            let (total_weight, lower_weights) = cumulative_weights[edge_range.clone()].split_last()?;
            let quantile = if lower_weights.is_empty() { 0.0 } else { self.generator.random::<f32>() * total_weight };
            let edge = &pieces.graph.edges[edge_range.start + lower_weights.partition_point(|&sum| sum <= quantile)];
            // `extend` calls `memory.copy`, which is slow for a few bytes.
            pieces.graph.get_text(edge).iter().for_each(|&symbol| self.symbols.push(symbol));
            node = edge.target;
        }
        Some(())
    }

    fn walk_counts(&mut self, model: &LetterModel) -> Option<()> {
        let mut state = model.get_start_state();
        while self.symbols.len() <= *self.constraints.lengths.end() {
            let (symbol, next_state) = model.sample_symbol(state, self.generator.random())?;
            if symbol == END {
                return Some(());
            }
            self.symbols.push(symbol);
            state = next_state;
        }
        None
    }

    fn walk_letters(&mut self) -> Option<()> {
        let mixture = self.weights.get_mixture();
        let mut context = mixture.build_context(&[]);
        let mut probabilities = vec![0.0; mixture.letters.symbol_count()];
        while self.symbols.len() <= *self.constraints.lengths.end() {
            let symbols = self.weights.write_distribution(&context, &mut probabilities);
            let weights = symbols.iter().map(|&symbol| probabilities[usize::from(symbol)]);
            let symbol = symbols[find_cumulative_index(weights, self.generator.random::<f32>())?];
            if symbol == END {
                return Some(());
            }
            self.symbols.push(symbol);
            mixture.advance_context(&mut context, symbol);
        }
        None
    }
}

fn accumulate_weights(pieces: &PieceModel, weights: &Weights) -> Vec<f32> {
    let mut cumulative_weights = Vec::with_capacity(pieces.graph.edges.len());
    for node in 0..pieces.graph.node_count() as u32 {
        let mut sum = 0.0;
        cumulative_weights.extend(pieces.graph.edges[pieces.graph.get_edge_range(node)].iter().map(|edge| {
            sum += weights.apply_temperature(edge.weight);
            sum
        }));
    }
    cumulative_weights
}
