//! The commands on a game.

use serde::{Deserialize, Serialize};

use super::guessing::POSITION_BUDGET;
use crate::app::{Command, CommandResult, Diagnostic};
use crate::hangman::{ComputerOptions, Game, Proof, Refusal, ReviewedMove, SavedGame, State};
use crate::task::Task;

/// A move that the player requests.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Guess(String),
    Hint,
}

impl Action {
    pub fn apply_to(&self, game: &Game) -> Result<Game, Refusal> {
        match self {
            Self::Guess(guess) => game.guess(guess),
            Self::Hint => game.hint(),
        }
    }
}

/// The output of [`ApplyActions`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TurnResult {
    pub state: State,
    pub saved_game: SavedGame,
    /// The number of actions processed.
    pub action_count: usize,
    /// The reason why the last action was refused.
    pub refusal: Option<Diagnostic>,
    /// For a `wrong-layout` refusal, the letter on the same key in the word's layout.
    pub intended_letter: Option<char>,
}

/// Applies `actions` in order, and skips those that are refused. The app repeats all earlier actions in each command,
/// so that no key pressed before a reply is lost.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ApplyActions {
    pub actions: Vec<Action>,
}

impl Command for ApplyActions {
    const NAME: &'static str = "hangman-turn";
    const TRIES_HEAD: bool = true;
    type Target = Game;
    type Output = TurnResult;

    fn start(self, game: &Game) -> CommandResult<Self::Output> {
        let mut game = game.clone();
        let mut refusal = None;
        for action in &self.actions {
            refusal = action.apply_to(&game).map(|next_game| game = next_game).err();
        }
        let intended_letter = if let Some(Refusal::WrongLayout { meant, .. }) = refusal { meant } else { None };
        let refusal = refusal.map(Diagnostic::from);
        Ok(Task::ready(Ok(TurnResult {
            state: game.state(),
            saved_game: game.save(),
            action_count: self.actions.len(),
            refusal,
            intended_letter,
        })))
    }

    fn needs_tail(&self, head_game: &Game) -> bool {
        head_game.needs_tail(!self.actions.is_empty())
    }
}

/// Runs [`Game::review`].
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame(pub ComputerOptions);

impl Command for ReviewGame {
    const NAME: &'static str = "hangman-review";
    type Target = Game;
    type Output = Vec<ReviewedMove>;

    fn start(self, game: &Game) -> CommandResult<Self::Output> {
        Ok(game.review(&self.0).map(Ok))
    }
}

/// Runs [`Game::proofs`] with a budget of about a second per move.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ProveMoves;

impl Command for ProveMoves {
    const NAME: &'static str = "hangman-prove-moves";
    type Target = Game;
    type Output = Vec<Option<Proof>>;

    fn start(self, game: &Game) -> CommandResult<Self::Output> {
        Ok(game.proofs(POSITION_BUDGET).map(Ok))
    }
}
