//! Compares the moves of a game with a strategy's guesses and with proven optimal ones.

use serde::{Deserialize, Serialize};

use super::Game;
use super::options::ComputerOptions;
use super::state::{Move, get_move_letter};
use crate::hangman::analysis::proof::{Proof, find_proof};
use crate::hangman::position::Position;
use crate::hangman::strategy::guesser::Guesser;
use crate::hangman::strategy::suggest::suggest_move;
use crate::hangman::strategy::suggestion::{LetterChance, Suggestion, compute_hit_chances};
use crate::task::Task;

/// One move of a game, evaluated against the dictionary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    pub played: Move,
    /// The pattern before the move, with `_` for each hidden letter.
    pub pattern: String,
    /// The number of matching dictionary words. If it is 0, the probabilities come from the letter model.
    pub candidate_count: usize,
    /// The hit probability of the move's letter. Absent for a whole-word guess.
    pub probability: Option<f64>,
    /// The strategy's guess, with its hit probability.
    pub best: Option<LetterChance>,
}

impl Game {
    /// Compares each move so far with a strategy's choice.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{ComputerOptions, GameOptions, Hangman};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let game = hangman.new_game(&GameOptions::default().with_word("abd"))?;
    /// let review = game.guess("e")?.review(&ComputerOptions::default()).run();
    /// assert_eq!(review[0].probability, Some(0.5));
    /// assert_eq!(review[0].best.map(|best| best.letter), Some('a'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self, options: &ComputerOptions) -> Task<Vec<ReviewedMove>> {
        let context = self.context.clone();
        let turns = self.collect_turns(options);
        Task::new(|step_budget| async move {
            let turn_count = turns.len();
            let mut review = Vec::new();
            for Turn { game_move: played, position, guesser } in turns {
                step_budget.begin_stage(review.len(), turn_count);
                let suggestion = suggest_move(&context.strategies, &position, guesser, &step_budget).await;
                review.push(build_reviewed_move(played, position.pattern(), &suggestion));
                step_budget.end_slice().await;
            }
            review
        })
    }

    /// Runs [`prove`](crate::hangman::Hangman::prove) on the letter of each move, with `budget` steps each.
    ///
    /// Moves are processed in reverse. After one exhausts its budget, the earlier ones get a tenth of `budget`.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{GameOptions, Hangman};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let options = GameOptions::default().with_word("abd").with_lives(1);
    /// let proofs = hangman.new_game(&options)?.guess("a")?.proofs(1_000_000).run();
    /// assert_eq!(proofs[0].map(|proof| proof.letter), Some('e'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proofs(&self, budget: u64) -> Task<Vec<Option<Proof>>> {
        let lexicon = self.context.lexicon().clone();
        let turns = self.collect_turns(&ComputerOptions::default());
        Task::new(|step_budget| async move {
            let turn_count = turns.len();
            let mut proofs = Vec::new();
            let mut position_budget = budget;
            for Turn { game_move: played, position, guesser } in turns.into_iter().rev() {
                step_budget.begin_stage(proofs.len(), turn_count);
                let has_candidates = lexicon.find_matches(&position).is_some();
                let letter = get_move_letter(&played);
                let proof =
                    find_proof(&lexicon, &position, letter, guesser.with_budget(position_budget), &step_budget).await;
                if has_candidates && proof.is_none() {
                    position_budget = budget / 10;
                }
                proofs.push(proof);
                step_budget.end_slice().await;
            }
            proofs.reverse();
            proofs
        })
    }

    fn collect_turns(&self, options: &ComputerOptions) -> Vec<Turn> {
        let mut position = Position::from_hidden_key(&self.key);
        let mut guesser = Guesser::new(options.strategy, self.record.lives).with_seed(self.record.seed);
        guesser.budget = options.budget;
        let mut turns = Vec::new();
        for game_move in &self.record.moves {
            turns.push(Turn { game_move: game_move.clone(), position: position.clone(), guesser });
            match get_move_letter(game_move) {
                Some(letter) => {
                    position.apply_guess(letter, &self.key);
                }
                // A wrong whole-word guess costs a life but is not among the position's misses.
                None => guesser.lives -= 1,
            }
        }
        turns
    }
}

/// A move, with the position before it and a guesser with the player's lives at that point.
struct Turn {
    game_move: Move,
    position: Position,
    guesser: Guesser,
}

fn build_reviewed_move(game_move: Move, pattern: String, suggestion: &Suggestion) -> ReviewedMove {
    let chances = compute_hit_chances(suggestion);
    let find_chance = |letter| chances.iter().copied().find(|chance| chance.letter == letter);
    ReviewedMove {
        probability: get_move_letter(&game_move)
            .map(|letter| find_chance(letter).map_or(0.0, |chance| chance.probability)),
        best: suggestion.letter.and_then(find_chance),
        candidate_count: suggestion.candidate_count,
        played: game_move,
        pattern,
    }
}
