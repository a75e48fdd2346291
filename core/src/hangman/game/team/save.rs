//! The stored form of a game in turns, and its restoration.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::TeamGame;
use super::options::{MAX_NAME_LENGTH, MAX_SCORE, PLAYER_COUNTS, TeamOptions};
use super::state::{TeamMove, TeamMoveKind};
use crate::hangman::game::context::GameContext;
use crate::hangman::strategy::guesser::MAX_LIVES;
use crate::hangman::{Game, HangmanError, Move, MoveKind, SavedGame};
use crate::range::{RangeError, check_range};
use crate::task::StepBudget;
use crate::words::MAX_ENTRY_LENGTH;

const SAVE_FORMAT: &str = "bukva-hangman-teams";
const SAVE_VERSION: u32 = 1;

/// A game ends with no winner after this many moves, so that repeated passes cannot grow a save without limit.
pub(super) const MAX_MOVE_COUNT: usize = 2000;

/// A serialisable game in turns. It holds the word in plain text, and the outcome of every move.
// `serde(default)` lets a save of a later version deserialise, so that its version can be reported.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedTeamGame {
    pub(super) format: String,
    pub(super) version: u32,
    pub(crate) word: String,
    /// The prefix of `word` that is shown from the start.
    pub(super) article: String,
    /// As in [`SavedGame`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) keys: Option<u32>,
    pub(crate) players: Vec<String>,
    pub(super) wheel: bool,
    pub(super) seed: u32,
    /// The initial scores.
    pub(super) scores: Vec<u32>,
    /// The player who starts.
    pub(super) turn: usize,
    pub(crate) moves: Vec<TeamMove>,
}

impl SavedTeamGame {
    pub(super) fn new(board: &SavedGame, options: &TeamOptions) -> Self {
        let TeamOptions { players, scores, wheel, seed, turn, .. } = options.clone();
        Self {
            format: SAVE_FORMAT.into(),
            version: SAVE_VERSION,
            word: board.word.clone(),
            article: board.article.clone(),
            keys: board.keys,
            scores: if scores.is_empty() { vec![0; players.len()] } else { scores },
            players,
            wheel,
            seed,
            turn,
            moves: Vec::new(),
        }
    }

    pub(super) fn validate_players(&self) -> Result<(), RangeError> {
        let check_count =
            |path, count: usize, min: usize, max: usize| check_range(path, count as f64, min as f64..=max as f64);
        let player_count = self.players.len();
        check_count("players.length", player_count, *PLAYER_COUNTS.start(), *PLAYER_COUNTS.end())?;
        check_count("scores.length", self.scores.len(), player_count, player_count)?;
        check_count("turn", self.turn, 0, player_count - 1)?;
        self.players.iter().zip(&self.scores).try_for_each(|(name, &score)| {
            check_count("players[].length", name.chars().count(), 0, MAX_NAME_LENGTH)?;
            check_range("scores[]", score, 0..=MAX_SCORE)
        })
    }

    /// Whether no string or list is longer than a game can produce. Restoring the game checks the moves themselves.
    pub(crate) fn has_bounded_size(&self) -> bool {
        // A whole-word guess may spell each letter as a digraph.
        let is_bounded = |text: &String| text.chars().count() <= 2 * MAX_ENTRY_LENGTH;
        [&self.format, &self.word, &self.article].into_iter().all(is_bounded)
            && self.validate_players().is_ok()
            && self.moves.len() <= MAX_MOVE_COUNT
            && self.moves.iter().all(|team_move| is_bounded(&team_move.guess))
    }
}

impl TeamGame {
    /// The serialisable form of the game, for [`restore_team_game`](crate::hangman::Hangman::restore_team_game).
    pub fn save(&self) -> SavedTeamGame {
        self.record.clone()
    }

    /// See `Hangman::restore_team_game`.
    pub(in crate::hangman) async fn from_save(
        context: &Arc<GameContext>,
        save: &SavedTeamGame,
        step_budget: &StepBudget,
    ) -> Result<Self, HangmanError> {
        if save.format == SAVE_FORMAT && save.version > SAVE_VERSION {
            return Err(HangmanError::LaterVersion { version: save.version });
        }
        if save.format != SAVE_FORMAT || save.version == 0 || !save.has_bounded_size() {
            return Err(HangmanError::NotASave);
        }
        let initial_board = SavedGame::new(save.word.clone(), None, MAX_LIVES, save.seed);
        let initial_board = SavedGame { article: save.article.clone(), keys: save.keys, ..initial_board };
        let mut game = Self::from_board(Game::from_save(context, &initial_board)?, save);
        for (move_number, team_move) in (1..).zip(&save.moves) {
            game = game
                .replay_move(team_move)
                .filter(|next_game| next_game.record.moves.last() == Some(team_move))
                .ok_or(HangmanError::DamagedSave { move_number })?;
            // Each move copies the earlier ones.
            step_budget.consume_steps(1 + move_number as u64 / 16).await;
        }
        Ok(game)
    }

    /// Repeats the action of `team_move`, and computes its outcome again. `None` if it is illegal.
    fn replay_move(&self, team_move: &TeamMove) -> Option<Self> {
        let kind = match team_move.kind {
            TeamMoveKind::Spin => return self.spin().ok(),
            TeamMoveKind::Pass => return self.pass().ok(),
            TeamMoveKind::Reveal => return self.reveal().ok(),
            TeamMoveKind::Letter => MoveKind::Letter,
            TeamMoveKind::Word => MoveKind::Word,
            TeamMoveKind::Cell if self.is_on_plus() && team_move.hit => MoveKind::Hint,
            TeamMoveKind::Cell => return None,
        };
        let guess = Move { kind, guess: team_move.guess.clone(), hit: team_move.hit };
        if self.is_over() || guess.guess.is_empty() || !self.board.is_legal_move(&guess) {
            return None;
        }
        self.apply_board(self.board.apply_move(kind, guess.guess).ok()?).ok()
    }
}
