//! The equilibrium of the zero-sum game between the guesser and the host.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::context::StrategyContext;
use super::history::Checkpoint;
use super::mixture_cache::{MixedStrategy, SolverMethod, get_or_solve_mixture};
use crate::hangman::index::LengthIndex;
use crate::task::StepBudget;

/// The solution of the game on the words of one length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Equilibrium {
    /// The mixture's exact win rate on its worst word: a lower bound on the game's value.
    pub guarantee: f64,
    /// An upper bound on the game's value: the maximum win rate against `hostWords`. Present only if a `tolerance` was
    /// given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upper_bound: Option<f64>,
    /// Every word of the length, in descending order of probability.
    pub host_words: Vec<HostWord>,
    /// The bounds at each checkpoint of the solver.
    pub history: Vec<Checkpoint>,
}

/// A word in an [`Equilibrium`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HostWord {
    /// The display form.
    pub word: String,
    /// The word's probability in the host's mixed strategy.
    pub probability: f64,
    /// The exact win rate of the guesser's mixture on this word.
    pub win_rate: f64,
}

/// Solves the game on `index` by `method`, and makes that the default mixture for this length and `lives`.
pub(crate) async fn solve_equilibrium(
    context: &StrategyContext,
    index: &Arc<LengthIndex>,
    lives: u32,
    method: SolverMethod,
    step_budget: &StepBudget,
) -> Equilibrium {
    let solution = get_or_solve_mixture(&context.mixtures, index, lives, method, step_budget).await;
    context.mixtures.lock().default_methods.insert((index.length, lives), method);
    let (guarantee, upper_bound, probabilities, history) = match &*solution {
        MixedStrategy::Rounds(mixture) => (mixture.guarantee, None, &mixture.host_distribution, &mixture.history),
        MixedStrategy::Bounds(value) => {
            (value.guarantee, Some(value.upper_bound), &value.host_distribution, &value.history)
        }
    };
    let win_rates = solution.compute_win_rates();
    let build_host_word = |word: u32| HostWord {
        word: context.lexicon.get_entry(index, word).word().into(),
        probability: probabilities[word as usize],
        win_rate: win_rates[word as usize],
    };
    let mut words: Vec<u32> = index.get_word_range().collect();
    step_budget.sort_by(&mut words, |&a, &b| probabilities[b as usize].total_cmp(&probabilities[a as usize])).await;
    let host_words = step_budget.collect_vec(words.len(), |rank| build_host_word(words[rank])).await;
    Equilibrium { guarantee, upper_bound, host_words, history: history.clone() }
}
