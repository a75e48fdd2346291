//! Compares a received game with a local one, for play by correspondence.

use serde::{Deserialize, Serialize};

use super::position::{Action, Turn};
use super::{Game, SavedGame};
use crate::Task;
use crate::chain::ChainError;

/// The relation of a saved game to the local game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(tag = "relation", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Comparison {
    /// The turns are identical.
    Same,
    /// The saved game extends the local game.
    Later {
        /// The player index of each additional turn.
        players: Vec<usize>,
    },
    /// The saved game is a strict prefix of the local game.
    Earlier,
    /// The games differ in at least one turn.
    Altered {
        /// The 1-based number of the first differing move.
        move_number: usize,
    },
    /// The rules or options differ. The seed is an option, and distinguishes otherwise identical games.
    OtherGame,
}

impl Game {
    /// Compares a game received from another player with this one. Restore `saved_game` to continue from it.
    ///
    /// # Errors
    ///
    /// As for [`WordChain::restore_game`](crate::chain::WordChain::restore_game), since its moves are replayed.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let mine = chain.new_game(&GameOptions::default())?.play("kiwi")?;
    /// let yours = chain.restore_game(&mine.save())?.play("ice")?;
    /// assert_eq!(mine.compare(&yours.save())?, Comparison::Later { players: vec![1] });
    /// assert_eq!(yours.compare(&mine.save())?, Comparison::Earlier);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(&self, saved_game: &SavedGame) -> Result<Comparison, ChainError> {
        Ok(self.compare_restored(&self.chain.restore_game(saved_game)?))
    }

    /// [`compare`](Self::compare) as a task.
    pub fn compare_task(&self, saved_game: SavedGame) -> Task<Result<Comparison, ChainError>> {
        let game = self.clone();
        self.chain.restore_game_task(saved_game).map(move |other| Ok(game.compare_restored(&other?)))
    }

    fn compare_restored(&self, other: &Self) -> Comparison {
        if other.options != self.options || other.chain.rules() != self.chain.rules() {
            return Comparison::OtherGame;
        }
        let common_turn_count = self
            .turns
            .iter()
            .zip(&other.turns)
            .take_while(|(local_turn, other_turn)| is_same_turn(local_turn, other_turn))
            .count();
        match (&self.turns[common_turn_count..], &other.turns[common_turn_count..]) {
            ([], []) => Comparison::Same,
            ([], new_turns) => Comparison::Later { players: new_turns.iter().map(|turn| turn.player).collect() },
            (_, []) => Comparison::Earlier,
            _ => Comparison::Altered {
                move_number: self.turns[..common_turn_count].iter().filter_map(Turn::as_name).count() + 1,
            },
        }
    }
}

fn is_same_turn(turn: &Turn, other: &Turn) -> bool {
    match (&turn.action, &other.action) {
        (Action::Play(name), Action::Play(other)) => name.key == other.key,
        (Action::Exit(exit), Action::Exit(other)) => exit == other,
        _ => false,
    }
}
