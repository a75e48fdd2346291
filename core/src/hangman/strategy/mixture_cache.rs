//! An LRU cache of the mixed strategies that `equilibrium` samples from, computed on first use.

use std::sync::Arc;

use super::cache_lock::CacheLock;
use super::guesser::Guesser;
use super::mixture::{self, Mixture, compute_win_rate};
use super::value::{self, GameValue};
use crate::hangman::hash_map::HashMap;
use crate::hangman::index::LengthIndex;
use crate::hangman::search::plan::Plan;
use crate::hangman::ticks::steps_to_ticks;
use crate::random::Generator;
use crate::task::StepBudget;

/// The default round count is this divided by the word count, which bounds the time on any list.
const DEFAULT_WORD_ROUND_PRODUCT: usize = 10_000_000;
const TICKS_PER_WORD_AND_ROUND: u64 = 40;
const MAX_ROUNDS: usize = 100_000;
/// A mixture stores one bit per word and round.
const MAX_MIXTURE_BITS: usize = 1 << 30;
/// Sufficient for all lengths of a bundled dictionary. The most recent mixture is retained regardless of its size.
const MAX_CACHE_BYTES: usize = 12 << 20;
const MAX_CACHE_ENTRIES: usize = 64;

/// The algorithm that computes a mixture.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SolverMethod {
    /// Multiplicative weights with this many rounds.
    Rounds(u32),
    /// Double oracle, until the bounds are within `tolerance` or `budget` is exhausted.
    Bounds { tolerance: f64, budget: Option<u64> },
}

/// A mixed strategy. The variant is the [`SolverMethod`] that computed it.
pub(crate) enum MixedStrategy {
    Rounds(Mixture),
    Bounds(GameValue),
}

/// The pure strategy, sampled from a mixture, that one game follows.
pub(super) enum Reply {
    /// The word weights for `greedy`.
    Weights(Vec<f32>),
    Plan(Arc<Plan>),
}

impl MixedStrategy {
    pub(super) fn sample_reply(&self, generator: &mut Generator) -> Reply {
        match self {
            Self::Rounds(mixture) => Reply::Weights(mixture.compute_reply_weights(mixture.sample_reply(generator))),
            Self::Bounds(value) => Reply::Plan(value.mixture.sample_plan(generator).clone()),
        }
    }

    /// Samples a reply with `generator`, and returns whether it loses `word`.
    pub fn is_lost_by_sample(&self, generator: &mut Generator, word: u32) -> bool {
        match self {
            Self::Rounds(mixture) => mixture.is_word_lost(mixture.sample_reply(generator), word),
            Self::Bounds(value) => value.mixture.sample_plan(generator).lost_words.binary_search(&word).is_ok(),
        }
    }

    /// The exact win rate of each word.
    pub fn compute_win_rates(&self) -> Vec<f64> {
        match self {
            Self::Rounds(mixture) => {
                let loss_counts = mixture.count_losses(mixture.replies.clone());
                loss_counts.into_iter().map(|loss_count| compute_win_rate(&mixture.replies, loss_count)).collect()
            }
            Self::Bounds(value) => value.mixture.iter_win_rates().collect(),
        }
    }

    fn estimate_bytes(&self) -> usize {
        match self {
            Self::Rounds(mixture) => mixture.estimate_bytes(),
            Self::Bounds(value) => value.mixture.estimate_bytes() + size_of_val(&value.host_distribution[..]),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct MixtureKey {
    length: usize,
    lives: u32,
    method: SolverMethod,
}

#[derive(Default)]
pub(crate) struct MixtureCache {
    /// Most recently used first.
    entries: Vec<(MixtureKey, Arc<MixedStrategy>)>,
    /// The method of the latest `equilibrium` call, keyed by length and lives.
    pub(super) default_methods: HashMap<(usize, u32), SolverMethod>,
}

impl MixtureCache {
    fn get(&self, key: MixtureKey) -> Option<Arc<MixedStrategy>> {
        self.entries.iter().find(|(entry_key, _)| *entry_key == key).map(|(_, mixture)| mixture.clone())
    }

    fn insert_most_recent(&mut self, key: MixtureKey, mixture: Arc<MixedStrategy>) {
        let is_cached = self.get(key).is_some();
        self.entries.retain(|(entry_key, _)| *entry_key != key);
        self.entries.insert(0, (key, mixture));
        self.entries.truncate(MAX_CACHE_ENTRIES);
        while !is_cached && self.entries.len() > 1 && self.estimate_bytes() > MAX_CACHE_BYTES {
            self.entries.pop();
        }
    }

    fn estimate_bytes(&self) -> usize {
        self.entries.iter().map(|(_, mixture)| mixture.estimate_bytes()).sum()
    }
}

/// The mixture that `guesser` draws from: by its own `rounds`, or else by the method of the latest `equilibrium` call.
pub(crate) async fn get_guesser_mixture(
    cache: &CacheLock<MixtureCache>,
    index: &Arc<LengthIndex>,
    guesser: &Guesser,
    step_budget: &StepBudget,
) -> Arc<MixedStrategy> {
    let default_method = cache.lock().default_methods.get(&(index.length, guesser.lives)).copied();
    let to_method = |rounds: u32| SolverMethod::Rounds(rounds.min(get_max_rounds(index)));
    let method =
        guesser.rounds.map(to_method).or(default_method).unwrap_or(to_method(get_default_rounds(index, guesser)));
    get_or_solve_mixture(cache, index, guesser.lives, method, step_budget).await
}

pub(super) async fn get_or_solve_mixture(
    cache: &CacheLock<MixtureCache>,
    index: &Arc<LengthIndex>,
    lives: u32,
    method: SolverMethod,
    step_budget: &StepBudget,
) -> Arc<MixedStrategy> {
    let key = MixtureKey { length: index.length, lives, method };
    let cached_mixture = cache.lock().get(key);
    let mixture = match (cached_mixture, method) {
        (Some(mixture), _) => mixture,
        (None, SolverMethod::Rounds(rounds)) => Arc::new(MixedStrategy::Rounds(
            mixture::solve_mixture(index, index.group_words_by_shape(), lives, rounds, step_budget).await,
        )),
        (None, SolverMethod::Bounds { tolerance, budget }) => Arc::new(MixedStrategy::Bounds(
            value::compute_game_value(index, lives, tolerance, budget, step_budget).await,
        )),
    };
    cache.lock().insert_most_recent(key, mixture.clone());
    mixture
}

/// The round count for a guesser without `rounds`: at least 1, and otherwise within its `budget`.
pub(crate) fn get_default_rounds(index: &LengthIndex, guesser: &Guesser) -> u32 {
    let word_count = index.entries.len();
    let max_rounds = guesser.budget.map_or(u64::MAX, steps_to_ticks) / (TICKS_PER_WORD_AND_ROUND * word_count as u64);
    ((DEFAULT_WORD_ROUND_PRODUCT / word_count).min(6000) as u64).min(max_rounds).max(1) as u32
}

pub(crate) fn get_max_rounds(index: &LengthIndex) -> u32 {
    (MAX_MIXTURE_BITS / index.entries.len()).min(MAX_ROUNDS) as u32
}
