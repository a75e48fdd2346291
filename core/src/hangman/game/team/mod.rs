//! Hangman in turns: several players share one word, and score for the cells that they open.

pub mod options;
pub mod save;
pub mod state;
pub mod wheel;

mod computer;

use std::sync::Arc;

use self::options::{MAX_SCORE, TeamOptions};
use self::save::{MAX_MOVE_COUNT, SavedTeamGame};
use self::state::{TeamMove, TeamMoveKind, TeamState};
use self::wheel::{MIN_WHEEL_POINTS, Sector, Spin, compute_spin};
use super::Game;
use super::context::GameContext;
use super::options::GameOptions;
use super::refusal::Refusal;
use super::state::{MoveKind, Status};
use crate::hangman::error::HangmanError;
use crate::hangman::strategy::guesser::MAX_LIVES;
use crate::task::StepBudget;
use crate::words::Dictionary;

/// An immutable state of one word played in turns. Each move returns a new value.
///
/// A hit keeps the turn and scores for each cell that it opens. A miss passes the turn, and a wrong whole word puts the
/// player out. A round is a sequence of games, each of which starts from the [scores](TeamOptions::scores) of the last.
#[derive(Clone, Debug)]
pub struct TeamGame {
    /// The word and all players' guesses.
    board: Game,
    record: SavedTeamGame,
    scores: Vec<u32>,
    turn: usize,
}

impl TeamGame {
    /// See `Hangman::new_team_game`.
    pub(in crate::hangman) async fn new(
        context: &Arc<GameContext>,
        options: &TeamOptions,
        step_budget: &StepBudget,
    ) -> Result<Self, HangmanError> {
        let TeamOptions { word, topic, host, seed, avoid, show_articles, .. } = options.clone();
        let game_options = GameOptions { host, word, topic, lives: MAX_LIVES, seed, avoid, show_articles };
        let mut board = Game::new(context, &game_options, step_budget).await?;
        // The host and the topic only select the word.
        board.context = context.clone();
        board.record.host = None;
        let record = SavedTeamGame::new(&board.save(), options);
        record.validate_players()?;
        Ok(Self::from_board(board, &record))
    }

    /// The game before the moves of `record`. `board` must have no moves.
    fn from_board(board: Game, record: &SavedTeamGame) -> Self {
        let record = SavedTeamGame { moves: Vec::new(), ..record.clone() };
        Self { board, scores: record.scores.clone(), turn: record.turn, record }
    }

    /// Spins the wheel. The outcome depends only on the seed and the number of earlier spins.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`], or [`Refusal::NoSpinDue`] without the wheel or if the last spin awaits its guess.
    pub fn spin(&self) -> Result<Self, Refusal> {
        self.ensure_not_over()?;
        if !self.is_spin_due() {
            return Err(Refusal::NoSpinDue);
        }
        let spin_count = self.record.moves.iter().filter(|team_move| team_move.spin.is_some()).count();
        let spin = compute_spin(self.record.seed, spin_count);
        let score = if spin.sector == Sector::Bankrupt { 0 } else { self.scores[self.turn] };
        let team_move = TeamMove { spin: Some(spin), ..self.create_move(TeamMoveKind::Spin) };
        Ok(self.clone().push_move(team_move, score, !matches!(spin.sector, Sector::Zero | Sector::Bankrupt)))
    }

    /// Guesses a letter or the whole word, for the player whose turn it is.
    ///
    /// The whole word needs no spin. Unless points or ×2 were spun, its cells score the wheel's lowest points. On the
    /// sector [`Plus`](Sector::Plus), a letter is an ordinary guess for no points.
    ///
    /// # Errors
    ///
    /// The refusals of [`Game::guess`], and [`Refusal::SpinFirst`] for a letter while a spin is due.
    pub fn guess(&self, input: &str) -> Result<Self, Refusal> {
        self.ensure_not_over()?;
        self.apply_board(self.board.guess(input)?)
    }

    /// On the sector [`Plus`](Sector::Plus), opens the cell at `index` of the pattern, and all cells of its letter.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`], [`Refusal::NoPlus`], or [`Refusal::NotHidden`].
    pub fn open_cell(&self, index: usize) -> Result<Self, Refusal> {
        self.ensure_not_over()?;
        if !self.is_on_plus() {
            return Err(Refusal::NoPlus);
        }
        let position = self.board.position();
        let key_index = index
            .checked_sub(self.count_article_cells())
            .filter(|&key_index| position.cells().get(key_index) == Some(&None))
            .ok_or(Refusal::NotHidden { index })?;
        self.apply_board(self.board.apply_move(MoveKind::Hint, self.board.key[key_index].into())?)
    }

    /// Passes the turn without a guess, as on a timeout. A pending spin is lost.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`].
    pub fn pass(&self) -> Result<Self, Refusal> {
        self.ensure_not_over()?;
        Ok(self.clone().push_move(self.create_move(TeamMoveKind::Pass), self.scores[self.turn], false))
    }

    /// Ends the game with no winner.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`].
    pub fn reveal(&self) -> Result<Self, Refusal> {
        self.ensure_not_over()?;
        Ok(self.clone().push_move(self.create_move(TeamMoveKind::Reveal), self.scores[self.turn], true))
    }

    /// The game before its last move; `None` at the start.
    pub fn undo(&self) -> Option<Self> {
        let mut game = self.clone();
        let last_move = game.record.moves.pop()?;
        if !last_move.guess.is_empty() {
            game.board.record.moves.pop();
        }
        game.turn = last_move.player;
        game.scores[game.turn] = game.scores[game.turn].saturating_add_signed(-last_move.gain);
        Some(game)
    }

    /// Whether the word is won or revealed, or every player is out.
    pub fn is_over(&self) -> bool {
        self.board.is_over()
            || self.record.moves.len() >= MAX_MOVE_COUNT
            || self.record.moves.last().is_some_and(|team_move| team_move.kind == TeamMoveKind::Reveal)
            || (0..self.scores.len()).all(|player| self.is_out(player))
    }

    /// The state visible to the players.
    pub fn state(&self) -> TeamState {
        let board = self.board.state();
        let over = self.is_over();
        TeamState {
            players: self.record.players.clone(),
            pattern: board.pattern,
            article: board.article,
            turn: self.turn,
            scores: self.scores.clone(),
            out: (0..self.scores.len()).map(|player| self.is_out(player)).collect(),
            over,
            winner: (board.status == Status::Won).then_some(self.turn),
            spin_due: !over && self.is_spin_due(),
            spin: self.get_pending_spin(),
            misses: board.misses,
            moves: self.record.moves.clone(),
            alphabet: board.alphabet,
            word: over.then(|| self.record.word.clone()),
        }
    }

    /// The word's clue, as in [`Game::clue`].
    pub fn clue<'a>(&'a self, clues: Option<&'a Dictionary>) -> Option<&'a str> {
        self.board.clue(clues)
    }

    /// Whether this game on the head of a list may differ from the game on the whole list, without computer moves.
    pub(crate) fn needs_tail(&self) -> bool {
        self.board.needs_tail(false)
    }

    /// Scores the guess that leads from the current board to `board`.
    fn apply_board(&self, board: Game) -> Result<Self, Refusal> {
        let guess = board.record.moves.last().expect("`board` should have one more move than the current board");
        let (kind, opened_count) = match guess.kind {
            MoveKind::Word => (TeamMoveKind::Word, self.count_hidden_cells()),
            _ if self.is_spin_due() => return Err(Refusal::SpinFirst),
            MoveKind::Hint => (TeamMoveKind::Cell, 0),
            MoveKind::Letter => (TeamMoveKind::Letter, board.key.iter().filter(|&&c| guess.guess.contains(c)).count()),
        };
        let score = self.scores[self.turn];
        let cell_points = match self.get_pending_spin() {
            _ if !self.record.wheel => 1,
            Some(spin) if spin.sector == Sector::Points || kind != TeamMoveKind::Word => spin.points,
            _ => MIN_WHEEL_POINTS,
        };
        let gain = match self.get_pending_spin() {
            _ if !guess.hit => 0,
            Some(Spin { sector: Sector::Double, .. }) => score,
            _ => cell_points * opened_count as u32,
        };
        let team_move = TeamMove { guess: guess.guess.clone(), hit: guess.hit, ..self.create_move(kind) };
        let keeps_turn = guess.hit;
        Ok(Self { board, ..self.clone() }.push_move(team_move, (score + gain).min(MAX_SCORE), keeps_turn))
    }

    fn create_move(&self, kind: TeamMoveKind) -> TeamMove {
        TeamMove { kind, player: self.turn, guess: String::new(), hit: false, gain: 0, spin: None }
    }

    /// Records `team_move`, after which its player has `score`.
    fn push_move(mut self, team_move: TeamMove, score: u32, keeps_turn: bool) -> Self {
        let gain = score as i32 - self.scores[self.turn] as i32;
        self.record.moves.push(TeamMove { gain, ..team_move });
        self.scores[self.turn] = score;
        if !keeps_turn {
            let player_count = self.scores.len();
            let mut players = (1..player_count).map(|offset| (self.turn + offset) % player_count);
            self.turn = players.find(|&player| !self.is_out(player)).unwrap_or(self.turn);
        }
        self
    }

    fn get_pending_spin(&self) -> Option<Spin> {
        self.record.moves.last()?.spin.filter(|spin| !matches!(spin.sector, Sector::Zero | Sector::Bankrupt))
    }

    fn is_spin_due(&self) -> bool {
        self.record.wheel && self.get_pending_spin().is_none()
    }

    fn is_on_plus(&self) -> bool {
        self.get_pending_spin().is_some_and(|spin| spin.sector == Sector::Plus)
    }

    fn is_out(&self, player: usize) -> bool {
        let is_wrong_word = |team_move: &TeamMove| team_move.kind == TeamMoveKind::Word && !team_move.hit;
        self.record.moves.iter().any(|team_move| team_move.player == player && is_wrong_word(team_move))
    }

    fn count_hidden_cells(&self) -> usize {
        self.board.position().find_cell_indexes(None).len()
    }

    fn count_article_cells(&self) -> usize {
        self.board.dictionary().orthography().split_cells(&self.record.article).len()
    }

    fn ensure_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::GameOver) } else { Ok(()) }
    }
}
