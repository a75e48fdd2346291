//! The commands on a game in turns.

use serde::{Deserialize, Serialize};

use crate::app::{Command, CommandResult, Diagnostic};
use crate::hangman::{Hangman, HangmanError, Refusal, SavedTeamGame, Strength, TeamGame, TeamOptions, TeamState};
use crate::task::Task;

/// A step that the app requests.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TeamAction {
    Spin,
    Guess(String),
    OpenCell(usize),
    Pass,
    Reveal,
    Computer(Strength),
    /// Truncates the moves to this count.
    Truncate(usize),
}

impl TeamAction {
    fn apply_to(&self, game: &TeamGame) -> Task<Result<TeamGame, Refusal>> {
        Task::ready(match self {
            Self::Computer(strength) => return game.computer_move(*strength),
            Self::Spin => game.spin(),
            Self::Guess(guess) => game.guess(guess),
            Self::OpenCell(index) => game.open_cell(*index),
            Self::Pass => game.pass(),
            Self::Reveal => game.reveal(),
            Self::Truncate(move_count) => {
                let undone_moves = *move_count..game.save().moves.len();
                Ok(undone_moves.fold(game.clone(), |game, _| game.undo().unwrap_or(game)))
            }
        })
    }
}

/// The game that [`ApplyTeamActions`] starts from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum TeamOpening {
    New(TeamOptions),
    Saved(SavedTeamGame),
}

/// The output of [`ApplyTeamActions`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TeamResult {
    pub state: TeamState,
    pub saved_game: SavedTeamGame,
    /// The reason why the last action was refused.
    pub refusal: Option<Diagnostic>,
}

/// Applies `actions` in order, and skips those that are refused. A letter in the wrong keyboard layout is read as the
/// letter on the same key.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ApplyTeamActions {
    pub opening: TeamOpening,
    pub actions: Vec<TeamAction>,
}

impl ApplyTeamActions {
    fn open_game(&self, hangman: &Hangman) -> Result<TeamGame, HangmanError> {
        match &self.opening {
            TeamOpening::New(options) => hangman.new_team_game(options),
            TeamOpening::Saved(saved_game) => hangman.restore_team_game(saved_game),
        }
    }
}

impl Command for ApplyTeamActions {
    const NAME: &'static str = "hangman-team-turn";
    const TRIES_HEAD: bool = true;
    type Target = Hangman;
    type Output = TeamResult;

    fn start(self, hangman: &Hangman) -> CommandResult<Self::Output> {
        let mut game = self.open_game(hangman)?;
        Ok(Task::new(|step_budget| async move {
            let mut refusal = None;
            for action in &self.actions {
                let mut result = step_budget.run_job(action.apply_to(&game)).await;
                if let (TeamAction::Guess(guess), Err(Refusal::WrongLayout { meant: Some(letter), .. })) =
                    (action, &result)
                    && guess.chars().count() == 1
                {
                    result = game.guess(&letter.to_string());
                }
                refusal = result.map(|next_game| game = next_game).err();
            }
            Ok(TeamResult { state: game.state(), saved_game: game.save(), refusal: refusal.map(Diagnostic::from) })
        }))
    }

    fn needs_tail(&self, head: &Hangman) -> bool {
        self.actions.iter().any(|action| matches!(action, TeamAction::Computer(_)))
            || self.open_game(head).ok().is_none_or(|game| game.needs_tail())
    }
}

/// Runs [`TeamGame::computer_move`].
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(default)]
pub struct TeamComputerOptions {
    /// How well the computer plays. Default: solver.
    pub strength: Strength,
}

impl Command for TeamComputerOptions {
    const NAME: &'static str = "hangman-team-computer-move";
    type Target = TeamGame;
    type Output = Result<TeamGame, Refusal>;

    fn start(self, game: &TeamGame) -> CommandResult<Self::Output> {
        Ok(game.computer_move(self.strength).map(Ok))
    }
}

/// The word of `saved_game`, in display form.
pub fn get_team_word(saved_game: &SavedTeamGame) -> &str {
    &saved_game.word
}

/// Whether `saved_game` has `player_count` players, and no string or list that is longer than a game can produce.
pub fn is_bounded_team_save(saved_game: &SavedTeamGame, player_count: usize) -> bool {
    saved_game.players.len() == player_count && saved_game.has_bounded_size()
}
