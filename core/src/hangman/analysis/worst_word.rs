//! The word that a guesser loses most often.

use std::sync::Arc;

use super::losses::count_losses_of_length;
use super::sweep::{Scope, WordLosses, compute_wilson_interval, start_sweep_by_word};
use crate::hangman::index::{LengthIndex, Lexicon};
use crate::hangman::strategy::context::StrategyContext;
use crate::hangman::strategy::guesser::{Guesser, Strategy};
use crate::hangman::strategy::mixture_cache::get_guesser_mixture;
use crate::hangman::strategy::proportional::Simulator;
use crate::task::StepBudget;

/// The cumulative games per word after each round. The last count reliably separates loss rates one percentage point
/// apart.
const GAME_COUNTS_BY_ROUND: [u32; 6] = [16, 64, 256, 1024, 4096, 16_384];
/// A word is eliminated when its Wilson interval at this z-score lies entirely below that of the most-lost word.
const ELIMINATION_Z_SCORE: f64 = 3.0;
/// From the third round, only as many of the most-lost words are retained as fit this game count.
const MAX_GAMES_PER_ROUND: usize = 300_000;
/// The selected word is replayed with another seed, so that selection does not bias its loss rate.
const FINAL_GAME_COUNT: u32 = 2000;
const STAGE_COUNT: usize = GAME_COUNTS_BY_ROUND.len() + 1;

/// See `Hangman::worst_word`. `guesser` must be valid.
pub(crate) async fn find_worst_word(
    context: &Arc<StrategyContext>,
    index: &Arc<LengthIndex>,
    guesser: Guesser,
    step_budget: &StepBudget,
) -> Option<WordLosses> {
    let word = select_worst_word(context, index, guesser, step_budget).await?;
    let scope = Scope::default()
        .with_games_per_word(FINAL_GAME_COUNT)
        .with_words([context.lexicon.get_entry(index, word).word()]);
    step_budget.begin_stage(STAGE_COUNT - 1, STAGE_COUNT);
    step_budget.run_job(start_sweep_by_word(context.clone(), guesser.with_seed(!guesser.seed), scope)).await.pop()
}

/// The non-offensive word with the lowest win rate. Ties go to the lowest word index.
async fn select_worst_word(
    context: &Arc<StrategyContext>,
    index: &Arc<LengthIndex>,
    guesser: Guesser,
    step_budget: &StepBudget,
) -> Option<u32> {
    let lexicon = &context.lexicon;
    let words: Vec<u32> =
        index.get_word_range().filter(|&word| !lexicon.get_entry(index, word).flags().offensive).collect();
    step_budget.begin_stage(0, STAGE_COUNT);
    let win_rates: Vec<f64> = match guesser.strategy {
        Strategy::Proportional => {
            return select_by_successive_elimination(lexicon, index, words, guesser, step_budget).await;
        }
        Strategy::Equilibrium => {
            get_guesser_mixture(&context.mixtures, index, &guesser, step_budget).await.compute_win_rates()
        }
        _ => {
            let task = count_losses_of_length(context.clone(), index.clone(), guesser, 1);
            step_budget.run_job(task).await.into_iter().map(|loss_count| f64::from(1 - loss_count)).collect()
        }
    };
    words.into_iter().min_by(|&a, &b| win_rates[a as usize].total_cmp(&win_rates[b as usize]))
}

/// After few games hundreds of words are tied, so elimination uses confidence intervals rather than ranks.
async fn select_by_successive_elimination(
    lexicon: &Lexicon,
    index: &LengthIndex,
    words: Vec<u32>,
    guesser: Guesser,
    step_budget: &StepBudget,
) -> Option<u32> {
    let mut candidates: Vec<(u32, u32)> = words.into_iter().map(|word| (word, 0)).collect();
    let mut simulator = Simulator::new(guesser.lives, guesser.seed);
    let mut previous_game_count = 0;
    for (round, game_count) in GAME_COUNTS_BY_ROUND.into_iter().enumerate() {
        if round > 1 {
            candidates.truncate(MAX_GAMES_PER_ROUND / (game_count - previous_game_count) as usize);
        }
        let ids: Vec<_> = candidates.iter().map(|&(word, _)| index.get_word_id(word)).collect();
        step_budget.begin_stage(round, STAGE_COUNT);
        let loss_counts = simulator.count_losses(lexicon, &ids, previous_game_count..game_count, step_budget).await;
        candidates
            .iter_mut()
            .zip(loss_counts)
            .for_each(|((_, total_loss_count), loss_count)| *total_loss_count += loss_count);
        previous_game_count = game_count;
        step_budget.sort_by(&mut candidates, |a, b| b.1.cmp(&a.1)).await;
        let (_, max_loss_count) = *candidates.first()?;
        let (best_lower_bound, _) = compute_wilson_interval(max_loss_count, game_count, ELIMINATION_Z_SCORE);
        candidates.retain(|&(_, loss_count)| {
            compute_wilson_interval(loss_count, game_count, ELIMINATION_Z_SCORE).1 >= best_lower_bound
        });
        if candidates.len() == 1 || (max_loss_count == 0 && round > 0) {
            break;
        }
    }
    candidates.first().map(|&(word, _)| word)
}
