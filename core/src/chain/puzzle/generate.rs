//! Puzzle generation by rejection sampling.
//!
//! The daily puzzles depend on every detail of this module, so a test pins them. For the same reason it does not use
//! `rand`, whose sampling may change between releases.

use std::cmp::Reverse;

use super::Puzzle;
use crate::Progress;
use crate::chain::{LongestOptions, WordChain};
use crate::random::mix_bits;
use crate::task::StepBudget;

const MAX_ATTEMPTS: u64 = 400;

struct StableRng(u64);

impl StableRng {
    fn sample_index(&mut self, count: usize) -> usize {
        self.0 = mix_bits(self.0);
        (self.0 % count as u64) as usize
    }
}

#[derive(Clone, Copy)]
struct PuzzleWord {
    entry: usize,
    first_letter: usize,
    last_letter: usize,
    /// The alternate of `last_letter`.
    alternate: Option<usize>,
}

impl PuzzleWord {
    fn can_follow(self, previous: Self) -> bool {
        self.first_letter == previous.last_letter || Some(self.first_letter) == previous.alternate
    }
}

/// Returns the first sample whose longest chain reaches two thirds of `size` and beats the greedy heuristics, or else
/// the best of `MAX_ATTEMPTS` samples.
pub(super) async fn generate_puzzle(
    chain: &WordChain,
    pool: &[usize],
    size: usize,
    seed: u32,
    step_budget: &StepBudget,
) -> Puzzle {
    let graph = chain.graph();
    let to_puzzle_word = |&entry: &usize| {
        let edge = graph.edges[graph.get_entry_edge(entry)?];
        Some(PuzzleWord {
            entry,
            first_letter: edge.from,
            last_letter: edge.to,
            alternate: graph.get_alternate(edge.to),
        })
    };
    let pool: Vec<PuzzleWord> = pool.iter().filter_map(to_puzzle_word).collect();
    let mut generator = StableRng(seed.into());
    let target_length = size * 2 / 3;
    let mut best_attempt = None;
    for attempt in 0..MAX_ATTEMPTS {
        let puzzle_words = sample_words(&pool, size, &mut generator);
        let puzzle = solve_puzzle(chain, &puzzle_words, step_budget).await;
        let score = (compute_greedy_length(&puzzle_words) < puzzle.best, puzzle.best.min(target_length));
        if score == (true, target_length) {
            return puzzle;
        }
        if best_attempt.as_ref().is_none_or(|(best_score, _)| score > *best_score) {
            best_attempt = Some((score, puzzle));
        }
        step_budget.report_progress(Progress::new(attempt, MAX_ATTEMPTS));
    }
    best_attempt.expect("MAX_ATTEMPTS is positive").1
}

/// Samples a chain of three quarters of `size` words, adds words that branch from it, and shuffles the result.
fn sample_words(pool: &[PuzzleWord], size: usize, generator: &mut StableRng) -> Vec<PuzzleWord> {
    let mut unused_words = pool.to_vec();
    let mut puzzle_words: Vec<PuzzleWord> = Vec::new();
    while puzzle_words.len() < size {
        let is_in_chain = puzzle_words.len() < size * 3 / 4;
        let mut weights: Vec<usize> =
            unused_words.iter().map(|&word| compute_weight(word, &puzzle_words, is_in_chain)).collect();
        if weights.iter().all(|&weight| weight == 0) {
            weights.fill(1);
        }
        let threshold = generator.sample_index(weights.iter().sum());
        let mut cumulative_weight = 0;
        let skipped_weights = weights.iter().take_while(|&weight| {
            cumulative_weight += weight;
            cumulative_weight <= threshold
        });
        puzzle_words.push(unused_words.remove(skipped_weights.count()));
    }
    for index in 1..size {
        puzzle_words.swap(index, generator.sample_index(index + 1));
    }
    puzzle_words
}

/// The sampling weight of `word`. A second word with the same last letter is favoured, because it creates a branch.
fn compute_weight(word: PuzzleWord, sampled_words: &[PuzzleWord], is_in_chain: bool) -> usize {
    let is_predecessor = |other: &PuzzleWord| word.can_follow(*other);
    let is_connected = if is_in_chain {
        sampled_words.last().is_none_or(is_predecessor)
    } else {
        sampled_words.iter().any(is_predecessor)
    };
    // About 40% of the words end on а, so a third word with the same last letter gets a low weight.
    let same_ending_count = sampled_words.iter().filter(|other| other.last_letter == word.last_letter).count();
    usize::from(is_connected) * [4, 6, 1][same_ending_count.min(2)]
}

/// The longest chain that either greedy heuristic builds from any first word: the first playable word, or the word that
/// leaves the most replies.
fn compute_greedy_length(puzzle_words: &[PuzzleWord]) -> usize {
    let simulate_greedy = |start_index: usize, use_lookahead: bool| {
        let mut unused_words = puzzle_words.to_vec();
        let mut last_word = unused_words.remove(start_index);
        loop {
            let count_replies = |index: usize| {
                (0..unused_words.len())
                    .filter(|&other| other != index && unused_words[other].can_follow(unused_words[index]))
                    .count()
            };
            let playable_indexes = (0..unused_words.len()).filter(|&index| unused_words[index].can_follow(last_word));
            match playable_indexes.min_by_key(|&index| Reverse(if use_lookahead { count_replies(index) } else { 0 })) {
                Some(index) => last_word = unused_words.remove(index),
                None => return puzzle_words.len() - unused_words.len(),
            }
        }
    };
    (0..puzzle_words.len())
        .map(|start_index| simulate_greedy(start_index, false).max(simulate_greedy(start_index, true)))
        .max()
        .unwrap_or(0)
}

async fn solve_puzzle(chain: &WordChain, puzzle_words: &[PuzzleWord], step_budget: &StepBudget) -> Puzzle {
    let letters = &chain.graph().letters;
    let words: Vec<String> = puzzle_words.iter().map(|word| chain.get_word(word.entry)).collect();
    let subset = chain.dictionary().select_indexes(puzzle_words.iter().map(|word| word.entry));
    let subset_chain = WordChain::new(&subset, chain.rules()).expect("the words are in the graph");
    let longest = step_budget.run_job(subset_chain.longest(&LongestOptions { budget: u64::MAX })).await;
    let mut alternates = Vec::new();
    for letter in puzzle_words.iter().map(|word| letters[word.last_letter]) {
        let pair = chain.get_alternate(letter).map(|alternate| (letter, alternate));
        alternates.extend(pair.filter(|pair| !alternates.contains(pair)));
    }
    Puzzle {
        alternates,
        ends: puzzle_words.iter().map(|word| (letters[word.first_letter], letters[word.last_letter])).collect(),
        best: longest.words.len(),
        solution: longest.words.iter().map(Into::into).collect(),
        words,
    }
}
