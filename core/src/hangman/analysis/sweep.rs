//! Sweeps: a strategy plays many words, and its losses are counted.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::losses::{count_losses_of_keys, count_losses_of_length};
use crate::hangman::error::HangmanError;
use crate::hangman::index::Lexicon;
use crate::hangman::strategy::context::StrategyContext;
use crate::hangman::strategy::guesser::Guesser;
use crate::range::check_range;
use crate::task::{Progress, StepBudget, Task};

pub(crate) const MAX_GAMES_PER_WORD: u32 = 1_000_000;

/// The words that a sweep plays, and the games per word. Default: every entry, once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Scope {
    /// From 1 to 1,000,000. Default: 1.
    pub games_per_word: u32,
    /// Restricts the sweep to words of this length.
    pub length: Option<usize>,
    /// Words to play instead of the dictionary's. They need not be entries.
    pub words: Option<Vec<String>>,
}

impl Default for Scope {
    fn default() -> Self {
        Self { games_per_word: 1, length: None, words: None }
    }
}

setters!(Scope { with_games_per_word(games_per_word: u32), with_length(length: some usize) });

impl Scope {
    /// Sets [`words`](field@Self::words).
    #[must_use]
    pub fn with_words(self, words: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { words: Some(words.into_iter().map(Into::into).collect()), ..self }
    }

    pub(crate) fn validate_options(&self, lexicon: &Lexicon) -> Result<(), HangmanError> {
        check_range("gamesPerWord", self.games_per_word, 1..=MAX_GAMES_PER_WORD)?;
        self.words.iter().flatten().try_for_each(|word| lexicon.to_secret_key(word).map(drop))
    }
}

/// The totals of a sweep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct Sweep {
    /// The number of games played.
    pub games: u64,
    /// The number of games lost.
    pub lost: u64,
}

/// The guesser's results on one word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct WordLosses {
    /// The display form.
    pub word: String,
    /// The number of games played.
    pub games: u32,
    /// The number of games lost.
    pub losses: u32,
}

/// The fraction of the games in `row` that were lost.
pub fn compute_loss_rate(row: &WordLosses) -> f64 {
    f64::from(row.losses) / f64::from(row.games)
}

/// The lower and upper bounds of the 95% Wilson score interval for the loss probability of `row`.
pub fn compute_loss_interval(row: &WordLosses) -> (f64, f64) {
    compute_wilson_interval(row.losses, row.games, 1.959_964)
}

/// The Wilson score interval for the loss probability, at `z_score`.
pub(super) fn compute_wilson_interval(loss_count: u32, game_count: u32, z_score: f64) -> (f64, f64) {
    let z_squared = z_score * z_score;
    let sample_size = f64::from(game_count);
    let loss_rate = f64::from(loss_count) / sample_size;
    let centre = f64::from(loss_count) + z_squared / 2.0;
    let half_width = (z_squared * (sample_size * loss_rate * (1.0 - loss_rate) + z_squared / 4.0)).sqrt();
    let lower_bound = (centre - half_width) / (sample_size + z_squared);
    let upper_bound = (centre + half_width) / (sample_size + z_squared);
    (lower_bound.max(0.0), upper_bound.min(1.0))
}

/// See `Hangman::sweep`. `guesser` and `scope` must be valid.
pub(crate) fn start_sweep(context: Arc<StrategyContext>, guesser: Guesser, scope: Scope) -> Task<Sweep> {
    Task::new(|step_budget| async move {
        let tallies = tally_losses(&context, guesser, &scope, &step_budget).await;
        Sweep {
            games: tallies.len() as u64 * u64::from(scope.games_per_word),
            lost: tallies.iter().map(|tally| u64::from(tally.loss_count)).sum(),
        }
    })
}

/// See `Hangman::sweep_by_word`. `guesser` and `scope` must be valid.
pub(crate) fn start_sweep_by_word(
    context: Arc<StrategyContext>,
    guesser: Guesser,
    scope: Scope,
) -> Task<Vec<WordLosses>> {
    Task::new(|step_budget| async move {
        let mut tallies = tally_losses(&context, guesser, &scope, &step_budget).await;
        step_budget.sort_by(&mut tallies, |a, b| b.loss_count.cmp(&a.loss_count)).await;
        let build_row = |rank: usize| {
            let Tally { word_index, loss_count } = tallies[rank];
            let word = match &scope.words {
                Some(words) => &words[word_index],
                None => context.lexicon.dictionary.entry(word_index).word(),
            };
            WordLosses { word: word.into(), games: scope.games_per_word, losses: loss_count }
        };
        step_budget.collect_vec(tallies.len(), build_row).await
    })
}

#[derive(Clone, Copy)]
struct Tally {
    /// The index in the scope's `words`, or else in the dictionary.
    word_index: usize,
    loss_count: u32,
}

/// Counts the losses of each word in `scope`. A stage is one of the scope's `words`, or else one word length.
async fn tally_losses(
    context: &Arc<StrategyContext>,
    guesser: Guesser,
    scope: &Scope,
    step_budget: &StepBudget,
) -> Vec<Tally> {
    let lexicon = &context.lexicon;
    let is_in_scope = |length: usize| scope.length.is_none_or(|scope_length| scope_length == length);
    let to_tally = |(word_index, loss_count)| Tally { word_index, loss_count };
    if let Some(words) = &scope.words {
        let keys = words.iter().map(|word| lexicon.dictionary.compute_key(word)).enumerate();
        let (word_indexes, keys): (Vec<_>, Vec<_>) = keys.filter(|(_, key)| is_in_scope(key.chars().count())).unzip();
        let loss_counts = count_losses_of_keys(context, &keys, guesser, scope.games_per_word, step_budget).await;
        return word_indexes.into_iter().zip(loss_counts).map(to_tally).collect();
    }
    let indexes: Vec<_> = lexicon.indexes.iter().filter(|index| is_in_scope(index.length)).collect();
    let mut tallies = Vec::with_capacity(indexes.iter().map(|index| index.entries.len()).sum());
    for (stage, &index) in indexes.iter().enumerate() {
        step_budget.begin_stage(stage, indexes.len());
        let task = count_losses_of_length(context.clone(), index.clone(), guesser, scope.games_per_word);
        let loss_counts = step_budget.run_job(task).await;
        tallies.extend(index.entries.iter().map(|&entry| entry as usize).zip(loss_counts).map(to_tally));
    }
    step_budget.report_progress(Progress::new(1, 1));
    tallies
}
