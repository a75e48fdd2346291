//! The search for the hardest words.

use serde::{Deserialize, Serialize};

use super::sweep::{MAX_GAMES_PER_WORD, WordLosses};
use crate::hangman::error::HangmanError;
use crate::hangman::index::{Lexicon, WordId};
use crate::hangman::strategy::greedy::GreedyPlayer;
use crate::hangman::strategy::guesser::{DEFAULT_LIVES, validate_lives};
use crate::hangman::strategy::proportional::Simulator;
use crate::range::check_range;
use crate::sort::sort_cold_by;
use crate::task::{Progress, StepBudget};

/// The lives of `GreedyPlayer` in the first stage, which counts misses rather than losses.
const MAX_GREEDY_MISSES: u32 = 100;
const STAGE_COUNT: usize = 3;

/// The options of the hardest-words study. `GreedyPlayer` filters the dictionary, `Proportional` screens the remaining words,
/// and then ranks those that pass in new games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct StudyOptions {
    /// The lives of `Proportional`. Default: 10.
    pub lives: u32,
    /// The seed of the simulated games.
    pub seed: u32,
    /// The first stage retains the words on which `GreedyPlayer` has more misses than this. Default: 3.
    pub miss_threshold: u32,
    /// The games per word in the second stage, which retains words lost in more than half of them. Default: 20.
    pub screening_games: u32,
    /// The games per word in the last stage. Default: 100.
    pub ranking_games: u32,
    /// Whether to rank every word, in a single stage.
    pub exhaustive: bool,
}

impl Default for StudyOptions {
    fn default() -> Self {
        Self {
            lives: DEFAULT_LIVES,
            seed: 0,
            miss_threshold: 3,
            screening_games: 20,
            ranking_games: 100,
            exhaustive: false,
        }
    }
}

setters!(StudyOptions {
    with_lives(lives: u32),
    with_seed(seed: u32),
    with_miss_threshold(miss_threshold: u32),
    with_screening_games(screening_games: u32),
    with_ranking_games(ranking_games: u32),
    with_exhaustive(exhaustive: bool),
});

impl StudyOptions {
    pub(crate) fn validate_options(&self) -> Result<(), HangmanError> {
        validate_lives(self.lives)?;
        check_range("screeningGames", self.screening_games, 1..=MAX_GAMES_PER_WORD)?;
        Ok(check_range("rankingGames", self.ranking_games, 1..=MAX_GAMES_PER_WORD)?)
    }
}

/// The input and output word counts of one stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[non_exhaustive]
pub struct Stage {
    /// The number of words played.
    pub tried: usize,
    /// The number of words retained for the next stage.
    pub kept: usize,
}

/// The ranking of the hardest words, with the statistics of each stage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Study {
    /// The stages, in execution order.
    pub stages: Vec<Stage>,
    /// The words of the last stage, most losses first, and then in code-point order.
    pub words: Vec<WordLosses>,
    /// A histogram of the words by the miss count of `GreedyPlayer`, from 0 up to 100.
    pub words_by_misses: Vec<usize>,
}

impl Study {
    /// Adds another [part](crate::hangman::Hangman::hardest_words_part) of the same study.
    pub fn merge(&mut self, part: Self) {
        self.stages.resize(part.stages.len(), Stage::default());
        for (stage, part_value) in self.stages.iter_mut().zip(part.stages) {
            stage.tried += part_value.tried;
            stage.kept += part_value.kept;
        }
        self.words_by_misses.resize(self.words_by_misses.len().max(part.words_by_misses.len()), 0);
        self.words_by_misses.iter_mut().zip(part.words_by_misses).for_each(|(words, part_value)| *words += part_value);
        self.words.extend(part.words);
        sort_cold_by(&mut self.words, |a, b| b.losses.cmp(&a.losses).then_with(|| a.word.cmp(&b.word)));
    }
}

/// Runs the study on `words`. An exhaustive study has one stage, and its greedy pass reports no progress.
pub(crate) async fn run_study(
    lexicon: &Lexicon,
    mut words: Vec<WordId>,
    options: StudyOptions,
    step_budget: &StepBudget,
) -> Study {
    let StudyOptions { lives, seed, miss_threshold, screening_games, ranking_games, exhaustive } = options;
    let mut miss_counts_by_length = Vec::new();
    for index in &lexicon.indexes {
        if !exhaustive {
            step_budget.begin_stage(0, STAGE_COUNT);
            step_budget.report_progress(Progress::new(index.length_rank as u64, lexicon.indexes.len() as u64));
        }
        miss_counts_by_length
            .push(GreedyPlayer::new_for_miss_counts(index, MAX_GREEDY_MISSES).play_all_words(index, step_budget).await);
        step_budget.end_slice().await;
    }
    let miss_counts: Vec<u32> =
        words.iter().map(|id| miss_counts_by_length[id.length_rank][id.word as usize]).collect();
    let mut simulator = Simulator::new(lives, seed);
    let mut stages = Vec::new();
    if !exhaustive {
        stages.push(retain_above_threshold(&mut words, &miss_counts, miss_threshold));
        step_budget.begin_stage(1, STAGE_COUNT);
        // Screening and ranking use disjoint game indexes, so that selection does not bias the ranking.
        let games = MAX_GAMES_PER_WORD..MAX_GAMES_PER_WORD + screening_games;
        let loss_counts = simulator.count_losses(lexicon, &words, games, step_budget).await;
        stages.push(retain_above_threshold(&mut words, &loss_counts, screening_games / 2));
        step_budget.begin_stage(2, STAGE_COUNT);
    }
    let loss_counts = simulator.count_losses(lexicon, &words, 0..ranking_games, step_budget).await;
    stages.push(Stage { tried: words.len(), kept: words.len() });

    let mut ranking: Vec<(WordId, u32)> = words.into_iter().zip(loss_counts).collect();
    let get_word = |id: WordId| lexicon.get_entry_by_id(id).word();
    step_budget.sort_by(&mut ranking, |a, b| b.1.cmp(&a.1).then_with(|| get_word(a.0).cmp(get_word(b.0)))).await;
    let build_row = |rank: usize| {
        let (id, losses) = ranking[rank];
        WordLosses { word: get_word(id).into(), games: ranking_games, losses }
    };
    let words = step_budget.collect_vec(ranking.len(), build_row).await;
    Study { stages, words, words_by_misses: build_histogram(&miss_counts) }
}

/// Retains the `words` whose entry in `scores` exceeds `threshold`.
fn retain_above_threshold(words: &mut Vec<WordId>, scores: &[u32], threshold: u32) -> Stage {
    *words = words.iter().zip(scores).filter(|(_, score)| **score > threshold).map(|(&id, _)| id).collect();
    Stage { tried: scores.len(), kept: words.len() }
}

/// The number of occurrences of each of 0, 1, … in `values`.
fn build_histogram(values: &[u32]) -> Vec<usize> {
    let mut counts = vec![0; values.iter().max().map_or(0, |&max_value| max_value as usize + 1)];
    for &value in values {
        counts[value as usize] += 1;
    }
    counts
}
