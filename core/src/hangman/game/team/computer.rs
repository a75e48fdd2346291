//! The computer's moves in turns. Each choice reads the position, the keyboard and the dictionary, and never the word.

use rand::RngExt;

use super::TeamGame;
use super::options::Strength;
use crate::hangman::game::keyboard::build_keyboard;
use crate::hangman::position::{Matches, Position};
use crate::hangman::strategy::suggest::suggest_move;
use crate::hangman::strategy::suggestion::count_letter_frequencies;
use crate::hangman::{Guesser, MoveKind, Refusal};
use crate::random::{self, Generator};
use crate::task::Task;

const GUESS_STREAM_ID: u64 = 2;
/// The easy computer takes the solver's letter in one of this many guesses.
const EASY_SOLVER_PERIOD: u32 = 4;
/// The easy computer's weight for the most frequent letter. A letter that the dictionary lacks has the weight 1.
const MAX_LETTER_WEIGHT: usize = 10;

impl TeamGame {
    /// Plays one step for the player whose turn it is: a spin if one is due, then a guess unless the spin has passed
    /// the turn. The task's result is [`Refusal::GameOver`] if no move is possible.
    pub fn computer_move(&self, strength: Strength) -> Task<Result<Self, Refusal>> {
        let game = self.clone();
        Task::new(|step_budget| async move {
            game.ensure_not_over()?;
            let game = if game.is_spin_due() { game.spin()? } else { game };
            if game.is_spin_due() || game.is_over() {
                return Ok(game);
            }
            let position = game.board.position();
            if game.is_on_plus() {
                return game.open_cell(game.count_article_cells() + usize::from(position.find_cell_indexes(None)[0]));
            }
            if let Some(key) = game.find_only_candidate(&position).filter(|_| strength == Strength::Solver) {
                return game.apply_board(game.board.apply_move(MoveKind::Word, key)?);
            }
            let mut generator = random::derive_rng(game.record.seed, GUESS_STREAM_ID, game.record.moves.len() as u32);
            let mut letter = None;
            if strength == Strength::Solver || generator.random_range(0..EASY_SOLVER_PERIOD) == 0 {
                let strategies = &game.board.context.strategies;
                letter = suggest_move(strategies, &position, Guesser::default(), &step_budget).await.letter;
            }
            let keyboard = build_keyboard(&game.board.key, game.board.dictionary());
            let letter = letter
                .filter(|letter| keyboard.contains(letter))
                .or_else(|| game.sample_letter(&keyboard, &position, &mut generator))
                .ok_or(Refusal::OutOfLetters)?;
            game.apply_board(game.board.apply_move(MoveKind::Letter, letter.into())?)
        })
    }

    /// The key of the only candidate, if it is untried and inoffensive. At least half of the letters must be open,
    /// since the word may be missing from the dictionary.
    fn find_only_candidate(&self, position: &Position) -> Option<String> {
        let lexicon = self.board.context.lexicon();
        let Matches { index, candidates, .. } = lexicon.find_matches(position)?;
        let entry = lexicon.get_entry(index, candidates.iter().next()?);
        let is_half_open = self.count_hidden_cells() * 2 <= self.board.iter_letters().count();
        let is_allowed = !entry.flags().offensive && !self.board.has_tried(entry.key());
        (candidates.len() == 1 && is_half_open && is_allowed).then(|| entry.key().into())
    }

    /// Samples an unguessed letter of `keyboard`, weighted by its frequency in the dictionary.
    fn sample_letter(&self, keyboard: &[char], position: &Position, generator: &mut Generator) -> Option<char> {
        let counts = count_letter_frequencies(self.board.context.lexicon(), None);
        let max_count = counts.first()?.words;
        let mut weighted_letters = Vec::new();
        for &letter in keyboard.iter().filter(|&&letter| !position.has_guessed(letter)) {
            let word_count = counts.iter().find(|count| count.letter == letter).map_or(0, |count| count.words);
            let weight = 1 + word_count * (MAX_LETTER_WEIGHT - 1) / max_count;
            weighted_letters.resize(weighted_letters.len() + weight, letter);
        }
        weighted_letters.get(generator.random_range(0..weighted_letters.len().max(1) as u32) as usize).copied()
    }
}
