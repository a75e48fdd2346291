//! The commands of the Explore charts.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::find_exact_entry;
use crate::app::{Command, CommandResult};
use crate::hangman::analysis::seats::{MAX_SEATS, SeatStudy, study_seats};
use crate::hangman::position::BLANK;
use crate::hangman::{
    Equilibrium, Guesser, Hangman, LengthCount, LetterCount, Optimum, Playout, Scope, Strategy, Study, StudyOptions,
    Sweep, WinRateOptions, WordLosses,
};
use crate::range::check_range;
use crate::task::{Job, Progress, StepBudget, Task};
use crate::words::Script;

/// Offensive words count in every figure, but the app does not display them.
fn is_displayable(hangman: &Hangman, word: &str) -> bool {
    find_exact_entry(hangman.dictionary(), word).is_none_or(|entry| !entry.flags().offensive)
}

/// Runs `task`, and reports its progress scaled to the range `fractions`. Stages would all have equal weight.
async fn run_in_progress_range<T>(mut task: Task<T>, fractions: Range<f64>, step_budget: &StepBudget) -> T {
    const STEPS_PER_REPORT: u64 = 1000;
    loop {
        let output = task.advance(STEPS_PER_REPORT);
        let fraction = fractions.start + (fractions.end - fractions.start) * task.progress().fraction();
        step_budget.report_progress(Progress::from_fraction(fraction));
        step_budget.consume_steps(STEPS_PER_REPORT).await;
        if let Some(output) = output {
            return output;
        }
    }
}

/// The output of [`CountLetters`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LetterStatistics {
    pub word_count: usize,
    pub script: Script,
    pub language: Option<String>,
    pub letters: Vec<LetterCount>,
    pub lengths: Vec<(LengthCount, Vec<LetterCount>)>,
}

/// Counts the letter frequencies of the dictionary, overall and by word length.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountLetters;

impl Command for CountLetters {
    const NAME: &'static str = "hangman-letters";
    type Target = Hangman;
    type Output = LetterStatistics;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        const MAX_LETTERS: usize = 120;
        let count_letters = |length| hangman.letter_frequencies(length).into_iter().take(MAX_LETTERS).collect();
        let dictionary = hangman.dictionary();
        Ok(Task::ready(Ok(LetterStatistics {
            word_count: dictionary.len(),
            script: dictionary.alphabet().script(),
            language: dictionary.language().map(String::from),
            letters: count_letters(None),
            lengths: hangman.lengths().into_iter().map(|count| (count, count_letters(Some(count.length)))).collect(),
        })))
    }
}

/// Runs one worker's part of the hardest-words study, and omits offensive words from the ranking.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RunStudyPart {
    pub options: StudyOptions,
    pub part_index: u32,
    pub part_count: u32,
}

impl RunStudyPart {
    /// Each part returns its top `MAX_WORDS` words, which determine the top `MAX_WORDS` of the merged study.
    pub const MAX_WORDS: usize = 1000;
}

impl Command for RunStudyPart {
    const NAME: &'static str = "hangman-study-part";
    type Target = Hangman;
    type Output = Study;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let hangman = hangman.clone();
        Ok(hangman.hardest_words_part(&self.options, self.part_index, self.part_count)?.map(move |study| {
            let rows = study.words.into_iter().filter(|row| is_displayable(&hangman, &row.word));
            Ok(Study { words: rows.take(Self::MAX_WORDS).collect(), ..study })
        }))
    }
}

/// Plays the words of `length` in turns between `seat_count` players.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StudySeats {
    pub length: usize,
    pub seat_count: u32,
}

impl Command for StudySeats {
    const NAME: &'static str = "hangman-seats";
    type Target = Hangman;
    type Output = SeatStudy;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        check_range("seats", self.seat_count, 2..=MAX_SEATS as u32).map_err(crate::hangman::HangmanError::from)?;
        let lexicon = hangman.lexicon().clone();
        let index = lexicon.get_length_index(self.length)?.clone();
        Ok(Task::new(move |step_budget| async move {
            Ok(study_seats(&index, lexicon.get_alphabet(), self.seat_count as usize, &step_budget).await)
        }))
    }
}

/// Computes the win rate of `strategy` on the words of `length`, for each value in `lives`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ComputeWinRates {
    pub strategy: Strategy,
    pub length: usize,
    pub lives: Vec<u32>,
}

impl ComputeWinRates {
    /// `BREADTH` and `ROUNDS` are below the defaults, since a chart has dozens of data points.
    pub const BREADTH: u32 = 3;
    pub const ROUNDS: u32 = 300;
    pub const SPELLING_SAMPLE_SIZE: usize = 150;
}

impl Command for ComputeWinRates {
    const NAME: &'static str = "hangman-win-rates";
    type Target = Hangman;
    type Output = Vec<f64>;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let guesser =
            Guesser::default().with_strategy(self.strategy).with_breadth(Self::BREADTH).with_rounds(Self::ROUNDS);
        let options =
            WinRateOptions::default().with_lives(self.lives).with_spelling_sample(Self::SPELLING_SAMPLE_SIZE as u32);
        Ok(hangman.win_rates(self.length, &guesser, &options)?.map(Ok))
    }
}

/// The output of [`AnalyzeEquilibrium`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct EquilibriumReport {
    /// Its `host_words` are truncated to the most probable.
    pub equilibrium: Equilibrium,
    pub worst_for_equilibrium: Option<String>,
    pub worst_for_greedy: Option<WordLosses>,
    pub worst_for_proportional: Option<WordLosses>,
}

/// Solves the game on one length, and finds the worst word of `greedy` and of `proportional`.
///
/// It changes the mixture that the strategy `equilibrium` uses on its target, so it needs an index of its own.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AnalyzeEquilibrium {
    pub length: usize,
    pub lives: u32,
    /// The step budget for closing the bounds.
    pub budget: u64,
}

impl AnalyzeEquilibrium {
    pub const TOLERANCE: f64 = 0.01;
}

impl Command for AnalyzeEquilibrium {
    const NAME: &'static str = "hangman-analyze-equilibrium";
    type Target = Hangman;
    type Output = EquilibriumReport;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        const MAX_HOST_WORDS: usize = 15;
        const MAX_SMALL_GAME_WORDS: usize = 30;
        let Self { length, lives, budget } = self;
        let guesser = Guesser::new(Strategy::Equilibrium, lives).with_budget(budget);
        // A small game converges quickly, so it is solved to the displayed precision.
        let tolerance = if hangman.dictionary().len() <= MAX_SMALL_GAME_WORDS { 0.0002 } else { Self::TOLERANCE };
        let equilibrium_task = hangman.equilibrium_within(length, tolerance, &guesser)?;
        let greedy_task = hangman.worst_word(length, &Guesser::new(Strategy::Greedy, lives))?;
        let proportional_task = hangman.worst_word(length, &Guesser::new(Strategy::Proportional, lives))?;
        let hangman = hangman.clone();
        Ok(Task::new(|step_budget| async move {
            let worst_for_greedy = run_in_progress_range(greedy_task, 0.0..0.05, &step_budget).await;
            let worst_for_proportional = run_in_progress_range(proportional_task, 0.05..0.1, &step_budget).await;
            let mut equilibrium = run_in_progress_range(equilibrium_task, 0.1..1.0, &step_budget).await;
            equilibrium.host_words.retain(|row| is_displayable(&hangman, &row.word));
            let worst_row = equilibrium.host_words.iter().find(|row| row.win_rate == equilibrium.guarantee);
            let worst_for_equilibrium = worst_row.map(|row| row.word.clone());
            equilibrium.host_words.retain(|row| row.probability > 0.0);
            equilibrium.host_words.truncate(MAX_HOST_WORDS);
            Ok(EquilibriumReport { equilibrium, worst_for_equilibrium, worst_for_greedy, worst_for_proportional })
        }))
    }
}

/// The output of [`AnalyzeOptimum`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OptimumReport {
    pub length: usize,
    pub optimum: Optimum,
    /// The best first guess for a word without separators, if the length has such words.
    pub first_letter: Option<char>,
    pub lost_by_greedy: usize,
    pub lost_by_planner: usize,
}

/// Compares optimal play on the words of one length with `greedy` and `planner`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AnalyzeOptimum {
    pub length: usize,
    pub lives: u32,
}

impl AnalyzeOptimum {
    /// About two minutes. If the proof needs more steps, the report has both bounds.
    const BUDGET: u64 = 120_000_000;
}

impl Command for AnalyzeOptimum {
    const NAME: &'static str = "hangman-analyze-optimum";
    type Target = Hangman;
    type Output = OptimumReport;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let Self { length, lives } = self;
        let scope = Scope::default().with_length(length);
        let greedy_task = hangman.sweep(&Guesser::new(Strategy::Greedy, lives), &scope)?;
        let planner_task = hangman.sweep(&Guesser::new(Strategy::Planner, lives), &scope)?;
        let guesser = Guesser::new(Strategy::Optimal, lives).with_budget(Self::BUDGET);
        let optimum_task = hangman.optimum(length, &guesser)?;
        let opening = hangman.position(&BLANK.to_string().repeat(length), "")?;
        let has_candidates = !hangman.candidates(&opening, 1).is_empty();
        let opening_task = hangman.suggest(&opening, &guesser)?;
        Ok(Task::new(|step_budget| async move {
            let lost_by_greedy = run_in_progress_range(greedy_task, 0.0..0.025, &step_budget).await.lost as usize;
            let lost_by_planner = run_in_progress_range(planner_task, 0.025..0.05, &step_budget).await.lost as usize;
            let optimum = run_in_progress_range(optimum_task, 0.05..1.0, &step_budget).await;
            let mut first_letter = None;
            if has_candidates {
                first_letter = run_in_progress_range(opening_task, 1.0..1.0, &step_budget).await.letter;
            }
            Ok(OptimumReport { length, optimum, first_letter, lost_by_greedy, lost_by_planner })
        }))
    }
}

/// The output of [`ReplayWord`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// The key of the word.
    pub key: String,
    pub is_in_dictionary: bool,
    pub playout: Playout,
    /// For a random strategy, the totals of [`ReplayWord::GAME_COUNT`] games.
    pub totals: Option<Sweep>,
}

/// Plays `word` with `guesser`. Fails if `word` has a letter outside the dictionary's script.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReplayWord {
    pub word: String,
    pub guesser: Guesser,
}

impl ReplayWord {
    pub const GAME_COUNT: u32 = 200;
}

impl Command for ReplayWord {
    const NAME: &'static str = "hangman-replay-word";
    type Target = Hangman;
    type Output = Replay;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let key = hangman.dictionary().compute_key(&self.word);
        let playout_task = hangman.play(&key, &self.guesser)?;
        hangman.lexicon().validate_script(&key)?;
        let scope = Scope::default().with_words([&key]).with_games_per_word(Self::GAME_COUNT);
        let sweep_task = hangman.sweep(&self.guesser, &scope)?;
        let is_in_dictionary = hangman.dictionary().find_index(&key).is_some();
        Ok(Task::new(|step_budget| async move {
            let playout = run_in_progress_range(playout_task, 0.0..0.5, &step_budget).await;
            let mut totals = None;
            if self.guesser.strategy.is_random() {
                totals = Some(run_in_progress_range(sweep_task, 0.5..1.0, &step_budget).await);
            }
            Ok(Replay { key, is_in_dictionary, playout, totals })
        }))
    }
}
