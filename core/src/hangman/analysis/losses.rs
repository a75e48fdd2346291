//! Counts the games lost on each word, for sweeps and for the worst word.

use std::sync::Arc;

use crate::hangman::index::LengthIndex;
use crate::hangman::strategy::context::StrategyContext;
use crate::hangman::strategy::greedy::GreedyPlayer;
use crate::hangman::strategy::guesser::{Guesser, Strategy};
use crate::hangman::strategy::mixture_cache::get_guesser_mixture;
use crate::hangman::strategy::optimal::solve_length;
use crate::hangman::strategy::planner::Planner;
use crate::hangman::strategy::playout::{OpeningCache, play_game};
use crate::hangman::strategy::proportional::Simulator;
use crate::hangman::ticks::{TICKS_PER_BATCH, ticks_to_steps};
use crate::random;
use crate::task::{Progress, StepBudget, Task};

const TICKS_PER_SAMPLE: u64 = 4;

/// The loss count of each word of `index` in `game_count` games. Each strategy shares work between words where it can.
///
/// It is a separate task because some strategies report stages of their own.
pub(super) fn count_losses_of_length(
    context: Arc<StrategyContext>,
    index: Arc<LengthIndex>,
    guesser: Guesser,
    game_count: u32,
) -> Task<Vec<u32>> {
    Task::new(|step_budget| async move {
        let word_count = index.entries.len();
        match guesser.strategy {
            Strategy::Greedy => {
                let miss_counts =
                    GreedyPlayer::new_for_losses(&index, guesser.lives).play_all_words(&index, &step_budget).await;
                miss_counts.iter().map(|&miss_count| game_count * u32::from(miss_count == guesser.lives)).collect()
            }
            Strategy::Planner => {
                let mut lost_words = Vec::new();
                for (stage, shape) in index.shapes.iter().enumerate() {
                    step_budget.begin_stage(stage, index.shapes.len());
                    lost_words.extend(
                        Planner::new(&context.plans, &index, shape, guesser).find_lost_words(&step_budget).await,
                    );
                    step_budget.end_slice().await;
                }
                to_loss_counts(&lost_words, word_count, game_count)
            }
            Strategy::Optimal => {
                let solution = solve_length(&context.solutions, &index, &guesser, &step_budget).await;
                to_loss_counts(&solution.plan.lost_words, word_count, game_count)
            }
            Strategy::Proportional => {
                let words: Vec<_> = index.get_word_range().map(|word| index.get_word_id(word)).collect();
                let mut simulator = Simulator::new(guesser.lives, guesser.seed);
                simulator.count_losses(&context.lexicon, &words, 0..game_count, &step_budget).await
            }
            Strategy::Equilibrium => count_mixture_losses(&context, &index, guesser, game_count, &step_budget).await,
            Strategy::Spelling => {
                let get_key = |word: usize| context.lexicon.get_entry(&index, word as u32).key().into();
                let keys = step_budget.collect_vec(word_count, get_key).await;
                count_losses_of_keys(&context, &keys, guesser, game_count, &step_budget).await
            }
        }
    })
}

/// The loss count of each word, for a deterministic strategy that loses `lost_words`.
fn to_loss_counts(lost_words: &[u32], word_count: usize, game_count: u32) -> Vec<u32> {
    let mut loss_counts = vec![0; word_count];
    lost_words.iter().for_each(|&word| loss_counts[word as usize] = game_count);
    loss_counts
}

/// Samples one reply for each game. No game is played: the mixture stores the words that each reply loses.
async fn count_mixture_losses(
    context: &StrategyContext,
    index: &Arc<LengthIndex>,
    guesser: Guesser,
    game_count: u32,
    step_budget: &StepBudget,
) -> Vec<u32> {
    let mixture = get_guesser_mixture(&context.mixtures, index, &guesser, step_budget).await;
    let mut loss_counts = Vec::with_capacity(index.entries.len());
    let mut pending_ticks = 0;
    for word in index.get_word_range() {
        let stream_id = random::hash_stream_id(context.lexicon.get_entry(index, word).key());
        let is_lost =
            |&game: &u32| mixture.is_lost_by_sample(&mut random::derive_rng(guesser.seed, stream_id, game), word);
        loss_counts.push((0..game_count).filter(is_lost).count() as u32);
        pending_ticks += TICKS_PER_SAMPLE * u64::from(game_count);
        if pending_ticks >= TICKS_PER_BATCH {
            step_budget.consume_steps(ticks_to_steps(std::mem::take(&mut pending_ticks))).await;
        }
    }
    loss_counts
}

/// Plays `keys`, which need not be entries, move by move. Each key is one stage.
pub(super) async fn count_losses_of_keys(
    context: &StrategyContext,
    keys: &[String],
    guesser: Guesser,
    game_count: u32,
    step_budget: &StepBudget,
) -> Vec<u32> {
    // All games of a deterministic strategy are identical, so one playout counts for all of them.
    let (playout_count, games_per_playout) =
        if guesser.strategy.is_random() { (game_count, 1) } else { (1, game_count) };
    let mut openings = OpeningCache::default();
    let mut loss_counts = vec![0; keys.len()];
    for (key_index, key) in keys.iter().enumerate() {
        step_budget.begin_stage(key_index, keys.len());
        for game in 0..playout_count {
            let generator = random::derive_rng(guesser.seed, random::hash_stream_id(key), game);
            if !play_game(context, key, guesser, generator, &mut openings, step_budget).await.won {
                loss_counts[key_index] += games_per_playout;
            }
            step_budget.report_progress(Progress::new((game + 1).into(), playout_count.into()));
        }
    }
    loss_counts
}
