//! `proportional`, without counting letters: a random letter of a random candidate has the same distribution.

use std::ops::Range;

use rand::RngExt;

use crate::hangman::index::{Candidates, LengthIndex, Letter, Lexicon, SEPARATOR, WordId};
use crate::hangman::ticks::{TICKS_PER_BATCH, ticks_to_steps};
use crate::random::{self, Generator};
use crate::task::{Progress, StepBudget};

/// The approximate cost of one game, plus one tick per [`WORDS_PER_TICK`] words of its length.
const TICKS_PER_GAME: u64 = 300;
const WORDS_PER_TICK: u64 = 16;

/// Samples a letter. `candidates` and `hidden_positions` must not be empty.
#[inline]
pub(crate) fn sample_letter(
    index: &LengthIndex,
    candidates: &Candidates,
    hidden_positions: &[u8],
    generator: &mut Generator,
) -> Letter {
    loop {
        let spelling = index.get_spelling(candidates.nth(generator.random_range(0..candidates.len() as u32)));
        let position = usize::from(hidden_positions[generator.random_range(0..hidden_positions.len() as u32) as usize]);
        // Reject all but the first occurrence, so that each word counts once per distinct letter.
        if !spelling[..position]
            .iter()
            .fold(false, |is_repeat, &earlier_letter| is_repeat | (earlier_letter == spelling[position]))
        {
            return spelling[position];
        }
    }
}

/// Simulates `proportional` games, and reuses its buffers between them.
pub(crate) struct Simulator {
    lives: u32,
    seed: u32,
    candidates: Candidates,
    /// The positions of the hidden letters.
    hidden_positions: Vec<u8>,
    /// The positions that the latest guess revealed.
    revealed_positions: Vec<u8>,
}

impl Simulator {
    pub fn new(lives: u32, seed: u32) -> Self {
        Self {
            lives,
            seed,
            candidates: Candidates::default(),
            hidden_positions: Vec::new(),
            revealed_positions: Vec::new(),
        }
    }

    /// Plays the word `id` with the random stream of `game_index`, and returns the miss count.
    pub fn simulate_game(&mut self, lexicon: &Lexicon, id: WordId, game_index: u32) -> u32 {
        let Self { candidates, hidden_positions, revealed_positions, .. } = self;
        let index: &LengthIndex = &lexicon.indexes[id.length_rank];
        let word = id.word;
        let key = lexicon.get_entry(index, word).key();
        let mut generator = random::derive_rng(self.seed, random::hash_stream_id(key), game_index);
        let spelling = index.get_spelling(word);
        candidates.reset(index.get_shape(word).words.clone());
        hidden_positions.clear();
        hidden_positions
            .extend((0..index.length as u8).filter(|&position| spelling[usize::from(position)] != SEPARATOR));
        let mut miss_count = 0;
        while candidates.len() > 1 && miss_count < self.lives {
            let letter = sample_letter(index, candidates, hidden_positions, &mut generator);
            revealed_positions.clear();
            if index.get_signature(word, letter) == 0 {
                miss_count += 1;
            } else {
                revealed_positions
                    .extend(hidden_positions.extract_if(.., |position| spelling[usize::from(*position)] == letter));
            }
            candidates.filter_by_letter(index, letter, revealed_positions);
        }
        miss_count
    }

    /// Plays each of `words` once for each game index in `games`, and returns the loss count of each word.
    pub async fn count_losses(
        &mut self,
        lexicon: &Lexicon,
        words: &[WordId],
        games: Range<u32>,
        step_budget: &StepBudget,
    ) -> Vec<u32> {
        let mut loss_counts = Vec::with_capacity(words.len());
        let mut pending_ticks = 0;
        for &id in words {
            let game_ticks = TICKS_PER_GAME + lexicon.indexes[id.length_rank].entries.len() as u64 / WORDS_PER_TICK;
            let mut loss_count = 0;
            for game_index in games.clone() {
                loss_count += u32::from(self.simulate_game(lexicon, id, game_index) == self.lives);
                pending_ticks += game_ticks;
                if pending_ticks >= TICKS_PER_BATCH {
                    step_budget.report_progress(Progress::new(loss_counts.len() as u64, words.len() as u64));
                    step_budget.consume_steps(ticks_to_steps(std::mem::take(&mut pending_ticks))).await;
                }
            }
            loss_counts.push(loss_count);
        }
        step_budget.consume_steps(ticks_to_steps(pending_ticks)).await;
        loss_counts
    }
}
