//! Hangman in turns: each seat's share of the wins, and the value of each opening letter.
//!
//! Every player knows the list, and plays to open the last cell or name the word. A player names the word once it is the
//! only candidate, and until then a letter that distinguishes the candidates. A position is therefore its candidate set.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::hangman::hash_map::HashMap;
use crate::hangman::index::{GroupStack, LengthIndex, Letter};
use crate::hangman::ticks::ticks_to_steps;
use crate::sort::sort_cold_by_key;
use crate::task::StepBudget;

/// The maximum number of seats in a [`SeatStudy`].
pub const MAX_SEATS: usize = 6;
/// The exact search is abandoned after this many positions.
const MAX_POSITIONS: usize = 200_000;
/// Without the exact search, only this many of the commonest letters are tried as openings.
const MAX_HEURISTIC_OPENINGS: usize = 40;

/// A bit set of candidates. Its width limits the exact search.
type WordSet = u128;

/// The totals of one game per word, after a given first letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpeningTotals {
    /// The first letter named.
    pub letter: char,
    /// The number of words that each seat wins in turns.
    pub wins_by_seat: Vec<u32>,
    /// The misses of a player who guesses every word alone.
    pub solo_misses: u32,
}

/// The result of playing every word of one length in turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatStudy {
    /// The number of words that have the length's commonest initial pattern.
    pub word_count: u32,
    /// Whether every later move comes from backward induction. Otherwise it is the letter that is likeliest to hit.
    pub is_exact: bool,
    /// In descending order of the first seat's wins, then in alphabetical order. Empty if there is only one word.
    pub openings: Vec<OpeningTotals>,
}

/// Totals over the candidates of a position. Seat 0 is the player to move.
#[derive(Clone, Copy, Default)]
struct Totals {
    wins: [u32; MAX_SEATS],
    solo_misses: u32,
}

/// Backward induction over candidate sets.
struct ExactSearch {
    seat_count: usize,
    /// For each letter, the words that contain it, partitioned by its positions.
    hit_sets: Vec<Vec<WordSet>>,
    totals_by_position: HashMap<WordSet, Totals>,
}

impl ExactSearch {
    /// `words` must be consecutive, and fit in a [`WordSet`].
    fn new(stack: &mut GroupStack, words: &[u32], letters: &[Letter], seat_count: usize) -> Self {
        let to_word_set = |part: &[u32]| part.iter().map(|word| 1 << (word - words[0])).sum::<WordSet>();
        let collect_hit_sets = |&letter| {
            let hits = stack.collect_answers(words, letter).into_iter().filter(|answer| answer.life_cost == 0);
            hits.map(|answer| to_word_set(&answer.words)).collect()
        };
        Self {
            seat_count,
            hit_sets: letters.iter().map(collect_hit_sets).collect(),
            totals_by_position: HashMap::default(),
        }
    }

    /// Returns `None` if `MAX_POSITIONS` is exceeded.
    async fn evaluate_position(&mut self, candidates: WordSet, step_budget: &StepBudget) -> Option<Totals> {
        if candidates.count_ones() <= 1 {
            return Some(Totals { wins: [candidates.count_ones(), 0, 0, 0, 0, 0], solo_misses: 0 });
        }
        if let Some(&totals) = self.totals_by_position.get(&candidates) {
            return Some(totals);
        }
        if self.totals_by_position.len() >= MAX_POSITIONS {
            return None;
        }
        step_budget.consume_steps(self.hit_sets.len().div_ceil(4) as u64).await;
        let mut best = Totals { solo_misses: u32::MAX, ..Totals::default() };
        for letter_index in 0..self.hit_sets.len() {
            let hit_sets = &self.hit_sets[letter_index];
            if hit_sets.iter().any(|hit_set| ![0, candidates].contains(&(hit_set & candidates))) {
                let totals = Box::pin(self.evaluate_guess(candidates, letter_index, step_budget)).await?;
                best.solo_misses = best.solo_misses.min(totals.solo_misses);
                if totals.wins[0] > best.wins[0] {
                    best.wins = totals.wins;
                }
            }
        }
        self.totals_by_position.insert(candidates, best);
        Some(best)
    }

    async fn evaluate_guess(
        &mut self,
        candidates: WordSet,
        letter_index: usize,
        step_budget: &StepBudget,
    ) -> Option<Totals> {
        let missed_words = self.hit_sets[letter_index].iter().fold(candidates, |rest, hit_set| rest & !hit_set);
        let mut totals = self.evaluate_position(missed_words, step_budget).await?;
        totals.wins[..self.seat_count].rotate_right(1);
        totals.solo_misses += missed_words.count_ones();
        for set_index in 0..self.hit_sets[letter_index].len() {
            let part = self.evaluate_position(self.hit_sets[letter_index][set_index] & candidates, step_budget).await?;
            totals.wins.iter_mut().zip(part.wins).for_each(|(sum, wins)| *sum += wins);
            totals.solo_misses += part.solo_misses;
        }
        Some(totals)
    }
}

/// The exact totals for each of `letters`, unless the search is too large.
async fn solve_openings(
    stack: &mut GroupStack,
    words: &[u32],
    letters: &[Letter],
    seat_count: usize,
    step_budget: &StepBudget,
) -> Option<Vec<Totals>> {
    let all_words = WordSet::MAX >> WordSet::BITS.checked_sub(words.len() as u32)?;
    let mut search = ExactSearch::new(stack, words, letters, seat_count);
    let mut openings = Vec::new();
    for letter_index in 0..letters.len() {
        openings.push(search.evaluate_guess(all_words, letter_index, step_budget).await?);
    }
    Some(openings)
}

/// Plays each of `words` once: `opening`, and then always the letter that is likeliest to hit.
async fn play_greedily(
    stack: &mut GroupStack,
    words: &[u32],
    opening: Letter,
    seat_count: usize,
    step_budget: &StepBudget,
) -> Totals {
    let mut totals = Totals::default();
    let mut pending_guesses = vec![(words.to_vec(), opening, 0)];
    while let Some((candidates, letter, miss_count)) = pending_guesses.pop() {
        step_budget.consume_steps(ticks_to_steps(4 * candidates.len() as u64 * stack.get_ticks_per_word())).await;
        for answer in stack.collect_answers(&candidates, letter) {
            let miss_count = miss_count + answer.life_cost;
            let group = stack.reset(&answer.words);
            if let Some(next_letter) = stack.select_letter(group, None) {
                pending_guesses.push((answer.words, next_letter, miss_count));
            } else {
                totals.wins[miss_count as usize % seat_count] += 1;
                totals.solo_misses += miss_count;
            }
        }
    }
    totals
}

/// `seat_count` must be from 1 to [`MAX_SEATS`].
pub(crate) async fn study_seats(
    index: &Arc<LengthIndex>,
    alphabet: &[char],
    seat_count: usize,
    step_budget: &StepBudget,
) -> SeatStudy {
    let words = index.group_words_by_shape().into_iter().rev().max_by_key(Vec::len).unwrap_or_default();
    let mut stack = GroupStack::new(index);
    let group = stack.reset(&words);
    let scores = stack.score_letters(group, None).to_vec();
    let mut letters: Vec<Letter> = (0..).zip(&scores).filter(|(_, score)| **score > 0).map(|pair| pair.0).collect();
    let exact_totals = solve_openings(&mut stack, &words, &letters, seat_count, step_budget).await;
    let is_exact = exact_totals.is_some();
    let mut totals = exact_totals.unwrap_or_default();
    if !is_exact {
        sort_cold_by_key(&mut letters, |&letter| u32::MAX - scores[usize::from(letter)]);
        letters.truncate(MAX_HEURISTIC_OPENINGS);
        for (stage, &letter) in letters.iter().enumerate() {
            step_budget.begin_stage(stage, letters.len());
            totals.push(play_greedily(&mut stack, &words, letter, seat_count, step_budget).await);
        }
    }
    let build_opening = |(&letter, totals): (&Letter, Totals)| OpeningTotals {
        letter: alphabet[usize::from(letter)],
        wins_by_seat: totals.wins[..seat_count].to_vec(),
        solo_misses: totals.solo_misses,
    };
    let mut openings: Vec<_> = letters.iter().zip(totals).map(build_opening).collect();
    sort_cold_by_key(&mut openings, |opening| (u32::MAX - opening.wins_by_seat[0], opening.letter));
    SeatStudy { word_count: words.len() as u32, is_exact, openings }
}
