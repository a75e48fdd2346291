//! The analyses of the Explore view.
//!
//! Outputs hold words as one newline-separated string, which crosses a worker boundary faster than an array.

use serde::{Deserialize, Serialize};

use crate::Task;
use crate::app::{Command, CommandResult};
use crate::chain::level::Calibration;
use crate::chain::{
    Counterexample, IterateOptions, LetterOutcome, LetterPair, LetterRank, Longest, LongestOptions, MemoriseOptions,
    SolveOptions, Walk, WordChain, Words, WordsOptions,
};
use crate::words::{ListKind, Script};

/// The search budget of [`FindTargetLetters`]. It is small because that is the first chart of the view.
const TARGET_LETTERS_BUDGET: u64 = 100_000;

fn join_lines(words: &Words) -> String {
    words.iter().collect::<Vec<_>>().join("\n")
}

/// Ranks the letters, and adds to each one's `starts` those of its alternate.
fn rank_with_reply_counts(chain: &WordChain) -> Vec<LetterRank> {
    let mut ranks = chain.rank();
    for index in 0..ranks.len() {
        if let Some(alternate) = chain.get_alternate(ranks[index].letter) {
            ranks[index].starts += ranks.iter().find(|rank| rank.letter == alternate).map_or(0, |rank| rank.starts);
        }
    }
    ranks
}

/// Returns the letter graph's edges and its PageRank ranking.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SummarizeGraph;

#[derive(Serialize, Deserialize)]
pub struct GraphSummary {
    /// The number of entries in the graph.
    pub entry_count: usize,
    pub is_shiritori: bool,
    pub has_places: bool,
    pub script: Script,
    pub calibration: Calibration,
    /// In these, `starts` includes the entries that start on the letter's alternate.
    pub ranks: Vec<LetterRank>,
    /// Pairs of a letter and its alternate.
    pub alternates: Vec<(char, char)>,
    pub pairs: Vec<LetterPair>,
}

impl Command for SummarizeGraph {
    const NAME: &'static str = "chain-graph-summary";
    type Target = WordChain;
    type Output = GraphSummary;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        let ranks = rank_with_reply_counts(chain);
        Ok(Task::ready(Ok(GraphSummary {
            entry_count: chain.size(),
            is_shiritori: chain.rules().shiritori == Some(true),
            has_places: chain.dictionary().properties().kind != ListKind::Words,
            script: chain.dictionary().alphabet().script(),
            calibration: Calibration::from_dictionary(chain.dictionary()),
            alternates: ranks
                .iter()
                .filter_map(|rank| Some((rank.letter, chain.get_alternate(rank.letter)?)))
                .collect(),
            ranks,
            pairs: chain.pairs(),
        })))
    }
}

/// Finds the best letter to end on against each kind of opponent.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindTargetLetters {
    /// The number of best-known entries that a human opponent knows.
    pub vocabulary: usize,
}

#[derive(Serialize, Deserialize)]
pub struct TargetLetters {
    /// The top-ranked letter within a human opponent's vocabulary.
    pub against_human: LetterRank,
    /// The trap letter of the lesson, if the lesson forces a win.
    pub trap: Option<char>,
    /// The outcome of perfect play from each letter, after a short search.
    pub outcomes: Vec<LetterOutcome>,
}

impl Command for FindTargetLetters {
    const NAME: &'static str = "chain-target-letters";
    type Target = WordChain;
    type Output = TargetLetters;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        let lesson_task = chain.memorise(&MemoriseOptions::default().with_vocabulary(self.vocabulary).with_games(0))?;
        let chain = chain.clone();
        Ok(Task::new(|step_budget| async move {
            step_budget.begin_stage(0, 2);
            let lesson = step_budget.run_job(lesson_task).await;
            step_budget.begin_stage(1, 2);
            let against_human = rank_with_reply_counts(&chain.best_known(self.vocabulary)?)[0];
            let solve_options = SolveOptions::default().with_budget(TARGET_LETTERS_BUDGET);
            let outcomes = step_budget.run_job(chain.solve(&solve_options)).await;
            Ok(TargetLetters { against_human, trap: lesson.forced.then_some(lesson.trap), outcomes })
        }))
    }
}

/// Lists the entries between two letters, except those flagged as offensive.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListWords {
    pub starts_on: Option<char>,
    pub ends_on: char,
}

#[derive(Serialize, Deserialize)]
pub struct MatchingWords {
    pub lines: String,
    /// The number of offensive entries omitted from `lines`.
    pub omitted_count: usize,
}

impl Command for ListWords {
    const NAME: &'static str = "chain-list-words";
    type Target = WordChain;
    type Output = MatchingWords;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        let options = WordsOptions { starts_on: self.starts_on.map(String::from), ends_on: Some(self.ends_on.into()) };
        let mut words = chain.words(&options)?;
        let match_count = words.len();
        words.entry_indexes.retain(|&entry| !chain.dictionary().entry(entry as usize).flags().offensive);
        Ok(Task::ready(Ok(MatchingWords { lines: join_lines(&words), omitted_count: match_count - words.len() })))
    }
}

/// Runs several iterators.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RunWalks {
    pub walks: Vec<IterateOptions>,
    /// The index of the only walk whose words are returned.
    pub listed_index: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct WalkSummary {
    pub length: usize,
    pub ends_on: char,
    pub exhausted_letters: Vec<char>,
    pub word_counts_by_letter: Vec<(char, u32)>,
    pub lines: String,
}

impl Command for RunWalks {
    const NAME: &'static str = "chain-walks";
    type Target = WordChain;
    type Output = Vec<WalkSummary>;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        let chain = chain.clone();
        Ok(Task::new(|step_budget| async move {
            let mut summaries = Vec::new();
            for (index, options) in self.walks.iter().enumerate() {
                step_budget.begin_stage(index, self.walks.len());
                let task = chain.iterate(options)?;
                let Walk { words, ends_on, drained, used } = step_budget.run_job(task).await;
                let lines = if self.listed_index == Some(index) { join_lines(&words) } else { String::new() };
                summaries.push(WalkSummary {
                    length: words.len(),
                    ends_on,
                    exhausted_letters: drained,
                    word_counts_by_letter: used,
                    lines,
                });
            }
            Ok(summaries)
        }))
    }
}

/// Runs one iterator, for step-by-step replay on the letter graph.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TraceWalk(pub IterateOptions);

#[derive(PartialEq, Serialize, Deserialize)]
pub struct WalkTrace {
    /// The edges before the first move, without the entries that a walk leaves out.
    pub pairs: Vec<LetterPair>,
    /// The first and the last letter of each word.
    pub edges: Vec<(char, char)>,
    pub lines: String,
}

impl Command for TraceWalk {
    const NAME: &'static str = "chain-trace-walk";
    type Target = WordChain;
    type Output = WalkTrace;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        let chain = chain.clone();
        Ok(chain.iterate(&self.0)?.map(move |Walk { words, .. }| {
            Ok(WalkTrace {
                pairs: chain.build_pairs(chain.compute_recommendable_weights()),
                edges: chain.list_end_letters(&words),
                lines: join_lines(&words),
            })
        }))
    }
}

/// Finds the longest chain with the default budget.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindLongest;

#[derive(Serialize, Deserialize)]
pub struct LongestChain {
    pub length: usize,
    pub upper_bound: usize,
    pub lines: String,
}

impl Command for FindLongest {
    const NAME: &'static str = "chain-find-longest";
    type Target = WordChain;
    type Output = LongestChain;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.longest(&LongestOptions::default()).map(|Longest { words, upper_bound, .. }| {
            Ok(LongestChain { length: words.len(), upper_bound, lines: join_lines(&words) })
        }))
    }
}

/// Searches for a winning position in which the hostile move loses.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindCounterexample;

impl Command for FindCounterexample {
    const NAME: &'static str = "chain-counterexample";
    type Target = WordChain;
    type Output = Option<Counterexample>;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.counterexample().map(Ok))
    }
}
