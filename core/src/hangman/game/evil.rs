//! The evil host, which changes its word to any other that is consistent with its earlier answers.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::context::GameContext;
use crate::hangman::index::{Answer, GroupStack, LengthIndex};
use crate::hangman::position::{Matches, Position};
use crate::hangman::search::{EXACT_BREADTH, LossSearch};
use crate::random;
use crate::task::StepBudget;
use crate::words::Entry;

/// Limits the exact search to about 20 ms, so that a move has no noticeable latency.
const EXACT_SEARCH_TICKS: u64 = 4_000_000;

/// The guess to answer, with the constraints from earlier answers.
pub(super) struct HostQuery<'a> {
    pub position: &'a Position,
    /// The keys of all whole-word guesses, including the current one.
    pub rejected_words: &'a [String],
    /// The guessed letter, or `None` for a whole-word guess.
    pub letter: Option<char>,
    pub remaining_lives: u32,
    pub seed: u32,
}

/// A word whose answer to the guess maximises the number of forced misses. `None` if no pool word is eligible.
pub(super) async fn choose_evil_word<'a>(
    context: &'a GameContext,
    query: &HostQuery<'_>,
    step_budget: &StepBudget,
) -> Option<Entry<'a>> {
    let lexicon = context.lexicon();
    let Matches { index, candidates, .. } = lexicon.find_matches(query.position)?;
    let orthography = lexicon.dictionary.orthography();
    let is_eligible = |&word: &u32| {
        context.get_host_pool().contains(index.get_word_id(word))
            && !query
                .rejected_words
                .iter()
                .any(|guess| orthography.is_spelling_of(guess, lexicon.get_entry(index, word).key()))
    };
    let mut words: Vec<u32> = candidates.iter().filter(is_eligible).collect();
    if let Some(letter) = query.letter.and_then(|letter| lexicon.find_letter(letter)) {
        let answers = GroupStack::new(index).collect_answers(&words, letter);
        words = select_hardest_answer(index, answers, query.remaining_lives, step_budget).await;
    }
    words.choose(&mut random::create_rng(query.seed)).map(|&word| lexicon.get_entry(index, word))
}

/// The words of the answer that forces the most misses. Ties prefer an immediate miss, then the larger word count.
async fn select_hardest_answer(
    index: &Arc<LengthIndex>,
    mut answers: Vec<Answer>,
    lives: u32,
    step_budget: &StepBudget,
) -> Vec<u32> {
    let mut search = LossSearch::new(index, EXACT_BREADTH);
    search.set_tick_budget(EXACT_SEARCH_TICKS);
    let mut hardest_index = find_hardest_index(&mut search, &answers, lives, step_budget).await;
    if hardest_index.is_none() {
        // The fallback search's breadth decreases with the word count.
        search.set_breadth(match answers.iter().map(|answer| answer.words.len()).sum() {
            0..=16_usize => 16,
            17..=100 => 5,
            101..=700 => 3,
            _ => 1,
        });
        search.set_tick_budget(u64::MAX);
        hardest_index = find_hardest_index(&mut search, &answers, lives, step_budget).await;
    }
    hardest_index.map(|answer_index| answers.swap_remove(answer_index).words).unwrap_or_default()
}

/// The index of the hardest answer. `None` if `answers` is empty or the tick budget is exhausted.
async fn find_hardest_index(
    search: &mut LossSearch,
    answers: &[Answer],
    lives: u32,
    step_budget: &StepBudget,
) -> Option<usize> {
    let mut hardest_index = None;
    let mut best_score = (0, 0, 0);
    for (answer_index, Answer { words, life_cost: cost }) in answers.iter().enumerate() {
        // If some word must be lost with n lives, the host can force n misses.
        let mut forced_misses = 0;
        while cost + forced_misses < lives
            && search.evaluate_position(words, forced_misses + 1, 1, step_budget).await?.loss > 0
        {
            forced_misses += 1;
        }
        let score = (cost + forced_misses, *cost, words.len());
        if score > best_score {
            hardest_index = Some(answer_index);
            best_score = score;
        }
    }
    hardest_index
}
