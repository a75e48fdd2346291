//! The open table: a game for a group chat, without seats or a turn order.

use serde::Serialize;

use super::{ComputerOptions, Game, GameOptions, Move, Refusal};
use crate::Task;
use crate::chain::{ChainError, Suggestion, WordChain};
use crate::range::check_range;

/// The maximum length in characters of a player's name, the first letter's option, or a country of the rules.
pub(super) const MAX_NAME_LENGTH: usize = 100;
const MAX_PLAYER_COUNT: usize = 1_000;
/// A table ends after this many moves, which bounds the size of its save.
pub(super) const MAX_MOVE_COUNT: usize = 10_000;

/// An immutable game of word chain in which anyone may answer, but nobody twice in a row. Each move returns a new table.
///
/// A player joins with a first accepted name, and each accepted name scores a point. The table ends when no unused entry
/// answers the last one, or after 10,000 moves.
#[derive(Clone, Debug)]
pub struct OpenTable {
    /// A game of two alternating seats, which enforces the rules of the chain.
    pub(super) game: Game,
    /// In order of joining.
    pub(super) players: Vec<TablePlayer>,
    /// The index into `players` for each move.
    pub(super) move_players: Vec<usize>,
}

/// A player at an open table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[non_exhaustive]
pub struct TablePlayer {
    /// The name or the identifier that the player's moves were made with.
    pub name: String,
    /// The number of the player's moves.
    pub score: usize,
}

/// A snapshot of an open table, for display.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TableState {
    /// The players, in order of joining.
    pub players: Vec<TablePlayer>,
    /// The names played so far. `player` is an index into `players`.
    pub moves: Vec<Move>,
    /// The index of the player who moved last, and who may not answer.
    pub last_player: Option<usize>,
    /// The indexes of the players with the highest score. They are the winners once the table is over.
    pub leaders: Vec<usize>,
    /// The required first letter; `None` if any is allowed.
    pub letter: Option<char>,
    /// The other first letter that the rules allow, as 역 for 력.
    pub alternate: Option<char>,
    /// Whether `letter` results from the step-back rule.
    pub stepped_back: bool,
    /// The number of unused entries that start on `letter` or `alternate`.
    pub words_left: u32,
    /// Whether the table has ended.
    pub over: bool,
}

impl WordChain {
    /// Opens a table. `options.level` and `options.vocabulary` apply to [`OpenTable::computer_move`].
    ///
    /// # Errors
    ///
    /// As for [`new_game`](Self::new_game), and [`ChainError::OutOfRange`] unless `options.players` is empty.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let table = chain.new_table(&GameOptions::default())?.play("Ann", "kiwi")?;
    /// assert_eq!(table.play("Ann", "ice").unwrap_err(), Refusal::TwiceInARow);
    /// let state = table.play("Bob", "ice")?.play("Ann", "egg")?.state();
    /// assert_eq!((state.players[0].score, state.leaders), (2, vec![0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new_table(&self, options: &GameOptions) -> Result<OpenTable, ChainError> {
        OpenTable::from_game(self.new_game(options)?)
    }
}

impl OpenTable {
    /// Validates the settings of `game`. Each of its moves must then be passed to `record_player`.
    pub(super) fn from_game(game: Game) -> Result<Self, ChainError> {
        check_range("players.length", game.options.players.len() as f64, 0..=0)?;
        let check_length =
            |path, text: &String| check_range(path, text.chars().count() as f64, 0..=MAX_NAME_LENGTH as u32);
        game.options.start.iter().try_for_each(|start| check_length("start.length", start))?;
        game.chain.rules().countries.iter().try_for_each(|country| check_length("countries[].length", country))?;
        Ok(Self { game, players: Vec::new(), move_players: Vec::new() })
    }

    /// Plays `text` for `player`, as [`Game::play`] does. Players are identified by their exact names.
    ///
    /// # Errors
    ///
    /// The refusals of [`Game::play`], and [`Refusal::Unplayable`] for a word that ends in ん. If `text` is a legal move:
    /// [`Refusal::BadPlayer`], [`Refusal::TwiceInARow`] or [`Refusal::TableFull`].
    pub fn play(&self, player: &str, text: &str) -> Result<Self, Refusal> {
        self.with_move(player, self.game.play(text)?)
    }

    /// Plays a name that need not be in the list, as [`Game::insist`] does. It reopens a table that has just run out of
    /// entries.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play), except that a name may be missing from the list or filtered out.
    pub fn insist(&self, player: &str, text: &str) -> Result<Self, Refusal> {
        self.with_move(player, self.game.insist(text)?)
    }

    /// Computes the computer's move, and plays it for `player`.
    ///
    /// The task's result is [`Refusal::Stumped`] if the computer knows no legal move, or a refusal of
    /// [`play`](Self::play).
    pub fn computer_move(&self, player: &str, options: &ComputerOptions) -> Task<Result<Self, Refusal>> {
        let (table, player, search) = (self.clone(), player.to_owned(), self.game.computer_move(options));
        Task::new(|step_budget| async move {
            table.find_player_index(&player)?;
            let next_game = step_budget.run_job(search?).await;
            table.with_move(&player, next_game).map_err(|refusal| match refusal {
                Refusal::Unplayable { .. } => Refusal::Stumped,
                _ => refusal,
            })
        })
    }

    /// The table before its last move; `None` at the start. A player who joined with that move leaves.
    pub fn undo(&self) -> Option<Self> {
        let mut table = self.with_game(self.game.undo()?);
        let player_index = table.move_players.pop()?;
        table.players[player_index].score -= 1;
        table.players.pop_if(|player| player.score == 0);
        Some(table)
    }

    /// The best-known move for each last letter, as in [`Game::hints`].
    pub fn hints(&self) -> Task<Vec<Suggestion>> {
        self.game.hints()
    }

    /// Whether no unused entry answers the last move, or 10,000 moves have been made.
    pub fn is_over(&self) -> bool {
        self.game.is_over() || self.move_players.len() >= MAX_MOVE_COUNT
    }

    /// The last move; `None` at the start.
    pub fn last_move(&self) -> Option<Move> {
        Some(Move { player: *self.move_players.last()?, ..self.game.last_move()? })
    }

    /// Returns a snapshot of the table.
    pub fn state(&self) -> TableState {
        let mut state = self.game.state();
        for (game_move, &player_index) in state.moves.iter_mut().zip(&self.move_players) {
            game_move.player = player_index;
        }
        let max_score = self.players.iter().map(|player| player.score).max();
        TableState {
            players: self.players.clone(),
            moves: state.moves,
            last_player: self.move_players.last().copied(),
            leaders: (0..self.players.len()).filter(|&index| Some(self.players[index].score) == max_score).collect(),
            letter: state.letter,
            alternate: state.alternate,
            stepped_back: state.stepped_back,
            words_left: state.words_left,
            over: self.is_over(),
        }
    }

    fn with_game(&self, game: Game) -> Self {
        Self { game, players: self.players.clone(), move_players: self.move_players.clone() }
    }

    /// `next_game` is the table's game after one more turn.
    fn with_move(&self, player: &str, next_game: Game) -> Result<Self, Refusal> {
        let mut table = self.with_game(next_game);
        table.record_player(player)?;
        Ok(table)
    }

    /// Credits `player` with the first turn of the game that has no player.
    pub(super) fn record_player(&mut self, player: &str) -> Result<(), Refusal> {
        let name = self.game.turns[self.move_players.len()].as_name().ok_or(Refusal::Stumped)?;
        // In a game with seats this ending eliminates the player. Here it would let anyone end the table.
        if self.game.chain.letter_rules().is_fatal(name.ends_on) {
            return Err(Refusal::Unplayable { word: name.word.clone() });
        }
        let player_index = self.find_player_index(player)?;
        if player_index == self.players.len() {
            self.players.push(TablePlayer { name: player.into(), score: 0 });
        }
        self.players[player_index].score += 1;
        self.move_players.push(player_index);
        Ok(())
    }

    /// The index of `player`, or `players.len()` for a new one. Fails if that player may not move.
    fn find_player_index(&self, player: &str) -> Result<usize, Refusal> {
        if self.move_players.len() >= MAX_MOVE_COUNT {
            return Err(Refusal::GameOver);
        }
        if player.trim().is_empty() || player.chars().count() > MAX_NAME_LENGTH {
            return Err(Refusal::BadPlayer);
        }
        match self.players.iter().position(|other| other.name == player).unwrap_or(self.players.len()) {
            MAX_PLAYER_COUNT => Err(Refusal::TableFull),
            index if self.move_players.last() == Some(&index) => Err(Refusal::TwiceInARow),
            index => Ok(index),
        }
    }
}
