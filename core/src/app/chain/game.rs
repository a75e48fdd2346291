//! Creating, restoring, playing and reviewing a game.

use serde::{Deserialize, Serialize};

use crate::Task;
use crate::app::{Command, CommandResult};
use crate::chain::{
    Comparison, ComputerOptions, Exit, Game, GameOptions, Refusal, Review, ReviewOptions, SavedGame, Suggestion,
    WordChain,
};

impl Command for GameOptions {
    const NAME: &'static str = "chain-new-game";
    type Target = WordChain;
    type Output = Game;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(Task::ready(Ok(chain.new_game(&self)?)))
    }
}

impl Command for SavedGame {
    const NAME: &'static str = "chain-restore-game";
    type Target = WordChain;
    type Output = Game;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(Task::ready(Ok(chain.restore_game(&self)?)))
    }
}

/// A change to a game, for the player whose turn it is. The output is the next game, or the refusal.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    PlayWord(String),
    Insist(String),
    Leave(Exit),
    ComputerMove(ComputerOptions),
    /// Takes the next step of a hint, if there is one.
    TakeHint,
    /// Undoes turns until this player is to move, or one turn if it is `None`. Does nothing if that is impossible.
    Undo(Option<usize>),
}

impl Command for Action {
    const NAME: &'static str = "chain-action";
    type Target = Game;
    type Output = Result<Game, Refusal>;

    fn start(self, game: &Game) -> CommandResult<Self::Output> {
        let result = match self {
            Self::PlayWord(word) => game.play(&word),
            Self::Insist(word) => game.insist(&word),
            Self::Leave(exit) => game.leave(exit),
            Self::ComputerMove(options) => match game.computer_move(&options) {
                Ok(task) => return Ok(task.map(|next_game| Ok(Ok(next_game)))),
                Err(refusal) => Err(refusal),
            },
            Self::TakeHint => Ok(game.take_hint().unwrap_or_else(|| game.clone())),
            Self::Undo(player) => {
                let mut earlier_games = std::iter::successors(game.undo(), Game::undo);
                let is_target = |game: &Game| player.is_none_or(|player| player == game.state().turn);
                Ok(earlier_games.find(is_target).unwrap_or_else(|| game.clone()))
            }
        };
        Ok(Task::ready(Ok(result)))
    }

    /// The resulting game must also pass [`needs_tail`].
    fn needs_tail(&self, head_game: &Game) -> bool {
        head_game.needs_tail()
            || match self {
                Self::PlayWord(word) | Self::Insist(word) => head_game.needs_tail_for_name(word),
                Self::ComputerMove(options) => head_game.needs_tail_for_computer_move(options.level),
                Self::Leave(_) | Self::TakeHint | Self::Undo(_) => false,
            }
    }
}

/// Whether the state, hint, summary or save of `head_game`, which is played on the head of a list, may differ from
/// those of the same game on the whole list.
pub fn needs_tail(head_game: &Game) -> bool {
    head_game.needs_tail()
}

/// A letter on which the computer's vocabulary is nearly exhausted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortage {
    /// The first letter of the computer's last move.
    pub letter: char,
    /// The number of moves on `letter` that the computer still knows.
    pub move_count: usize,
}

/// Returns the shortage that the last move of `game` has left. That move must be the computer's.
pub fn find_shortage(game: &Game) -> Option<Shortage> {
    const MAX_MOVE_COUNT: usize = 2;
    let (letter, move_count) = game.count_known_moves_on_last_letter()?;
    (move_count <= MAX_MOVE_COUNT).then_some(Shortage { letter, move_count })
}

/// Compares another player's save with the target game.
#[derive(Deserialize)]
pub struct CompareSave(pub SavedGame);

impl Command for CompareSave {
    const NAME: &'static str = "chain-compare-save";
    type Target = Game;
    type Output = Comparison;

    fn start(self, game: &Game) -> CommandResult<Self::Output> {
        Ok(Task::ready(Ok(game.compare(&self.0)?)))
    }
}

/// Lists the two strongest moves and the two best-known ones.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetStrongMoves;

impl Command for GetStrongMoves {
    const NAME: &'static str = "chain-strong-moves";
    type Target = Game;
    type Output = Vec<Suggestion>;

    fn start(self, game: &Game) -> CommandResult<Self::Output> {
        Ok(game.advise().map(Ok))
    }
}

impl Command for ReviewOptions {
    const NAME: &'static str = "chain-review";
    type Target = Game;
    type Output = Review;

    fn start(self, game: &Game) -> CommandResult<Self::Output> {
        Ok(game.review(&self).map(Ok))
    }
}
