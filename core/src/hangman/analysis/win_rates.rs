//! A strategy's win rate as a function of its lives.

use std::sync::Arc;

use super::sweep::{MAX_GAMES_PER_WORD, Scope, start_sweep};
use crate::hangman::error::HangmanError;
use crate::hangman::index::LengthIndex;
use crate::hangman::strategy::context::StrategyContext;
use crate::hangman::strategy::guesser::{Guesser, Strategy, validate_lives};
use crate::hangman::strategy::playout::play_word;
use crate::range::check_range;
use crate::sort::sort_cold_by;
use crate::task::StepBudget;

/// The options of [`win_rates`](crate::hangman::Hangman::win_rates).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WinRateOptions {
    /// The values of lives to evaluate, which override the guesser's. Default: 1 to 10.
    pub lives: Vec<u32>,
    /// The minimum total game count. All words are played equally often. Default: 10,000.
    pub min_games: u32,
    /// `Spelling` is slow, so it plays a strided sample of at most this many words, once each. Default: 150.
    pub spelling_sample: u32,
}

impl Default for WinRateOptions {
    fn default() -> Self {
        Self { lives: (1..=10).collect(), min_games: 10_000, spelling_sample: 150 }
    }
}

setters!(WinRateOptions {
    with_lives(lives: into Vec<u32>),
    with_min_games(min_games: u32),
    with_spelling_sample(spelling_sample: u32),
});

impl WinRateOptions {
    pub(crate) fn validate_options(&self) -> Result<(), HangmanError> {
        self.lives.iter().copied().try_for_each(validate_lives)?;
        check_range("minGames", self.min_games, 1..=MAX_GAMES_PER_WORD)?;
        Ok(check_range("spellingSample", self.spelling_sample, 1..=u32::MAX)?)
    }
}

/// See `Hangman::win_rates`. `guesser` and `options` must be valid.
pub(crate) async fn compute_win_rates(
    context: &Arc<StrategyContext>,
    index: &LengthIndex,
    guesser: Guesser,
    options: &WinRateOptions,
    step_budget: &StepBudget,
) -> Vec<f64> {
    if guesser.strategy == Strategy::Spelling {
        return compute_spelling_win_rates(context, index, options, step_budget).await;
    }
    let games_per_word = options.min_games.div_ceil(index.entries.len() as u32);
    let scope = Scope::default().with_games_per_word(games_per_word).with_length(index.length);
    let mut win_rates = Vec::new();
    for (stage, &lives) in options.lives.iter().enumerate() {
        step_budget.begin_stage(stage, options.lives.len());
        let totals = step_budget.run_job(start_sweep(context.clone(), guesser.with_lives(lives), scope.clone())).await;
        win_rates.push(1.0 - totals.lost as f64 / totals.games as f64);
    }
    win_rates
}

/// The guesses of `Spelling` do not depend on its lives, so one game with the maximum serves every value of `lives`.
async fn compute_spelling_win_rates(
    context: &StrategyContext,
    index: &LengthIndex,
    options: &WinRateOptions,
    step_budget: &StepBudget,
) -> Vec<f64> {
    let guesser = Guesser::new(Strategy::Spelling, options.lives.iter().copied().max().unwrap_or(1));
    let mut entries = index.entries.clone();
    sort_cold_by(&mut entries, u32::cmp);
    let sample = entries.iter().step_by(entries.len().div_ceil(options.spelling_sample as usize));
    let sample_size = sample.len();
    let mut playouts = Vec::new();
    for (stage, &entry) in sample.enumerate() {
        step_budget.begin_stage(stage, sample_size);
        let key = context.lexicon.dictionary.entry(entry as usize).key();
        playouts.push(play_word(context, key, guesser, step_budget).await);
    }
    let count_wins = |lives| playouts.iter().filter(|playout| playout.won && playout.misses < lives).count();
    options.lives.iter().map(|&lives| count_wins(lives) as f64 / sample_size as f64).collect()
}
