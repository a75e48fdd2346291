//! The command targets of word chain, and the requests that convert saves to or from JSON.

use bukva_core::Language;
use bukva_core::app::chain::{Action, Shortage};
use bukva_core::chain::{Comparison, Game, GameOptions, Hint, Rules, State, Summary, WordChain};
use serde::{Deserialize, Serialize};

use crate::{Failure, RemoteTarget, Request, Source};

/// Describes a [`WordChain`]: a dictionary and house rules.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ChainSpec {
    pub source: Source,
    pub rules: Rules,
    /// Restricts the list to this number of best-known entries.
    pub max_entry_count: Option<usize>,
}

impl RemoteTarget for WordChain {
    type Spec = ChainSpec;
}

/// Describes a [`Game`]. The worker stores no game, so it rebuilds one for each request.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum GameSpec {
    New(ChainSpec, GameOptions),
    /// The save is JSON text, so that the page links none of the code that parses it.
    Saved(ChainSpec, String),
}

impl RemoteTarget for Game {
    type Spec = GameSpec;
}

/// The target of the daily puzzle, which needs no dictionary.
impl RemoteTarget for Language {
    type Spec = Self;
}

/// Applies `action` to `game`, and returns the resulting save and display state.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct UpdateGame {
    pub game: GameSpec,
    /// `None` opens the game without changing it.
    pub action: Option<Action>,
    /// The player to summarise; `None` for all players.
    pub player: Option<usize>,
    /// Whether the opponent of `player` is the computer.
    pub has_computer: bool,
}

#[derive(Serialize, Deserialize)]
pub struct GameSnapshot {
    pub save: String,
    pub state: State,
    pub refusal: Option<MoveRefusal>,
    pub hint: Option<Hint>,
    /// Whether there is a move to hint at.
    pub has_hint: bool,
    pub is_shiritori: bool,
    /// Set only on the user's turn against the computer.
    pub shortage: Option<Shortage>,
    pub summary: Summary,
}

/// The reason why a name was refused, and the alternatives to offer.
#[derive(Serialize, Deserialize)]
pub struct MoveRefusal {
    pub reason: Failure,
    pub suggestions: Vec<String>,
    /// The name, if [`Action::Insist`] would accept it.
    pub insistable_name: Option<String>,
}

impl Request for UpdateGame {
    const NAME: &'static str = "chain-update-game";
    type Reply = GameSnapshot;
}

/// Compares another player's save with a stored one. Both are JSON text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareGames {
    pub setup: ChainSpec,
    pub stored_save: String,
    pub received_save: String,
}

impl Request for CompareGames {
    const NAME: &'static str = "chain-compare-games";
    type Reply = Comparison;
}
