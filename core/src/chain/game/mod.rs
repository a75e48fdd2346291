//! A game in progress: a list of turns, and the resulting position.

mod compare;
mod computer;
mod head;
mod hint;
mod input;
mod position;
mod refusal;
mod review;
mod save;
mod state;
mod summary;
mod table;
mod table_save;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use self::compare::Comparison;
pub use self::computer::ComputerOptions;
use self::hint::HintStep;
pub use self::hint::{Hint, HintCount, Landmark};
use self::position::{Action, Position, Turn};
pub use self::refusal::Refusal;
pub use self::review::{EstimatedSlip, Review, ReviewOptions, ReviewedMove};
pub use self::save::SavedGame;
pub use self::state::{Exit, Move, Player, State};
pub use self::summary::{Rarest, Summary, SummaryOptions};
pub use self::table::{OpenTable, TablePlayer, TableState};
pub use self::table_save::SavedTable;
use super::advice::{Advisor, Selection};
use super::level::Calibration;
use super::remaining::UnusedEntries;
use super::{ChainError, Level, SuggestOptions, Suggestion, WordChain};
use crate::Task;
use crate::range::check_range;
use crate::words::to_loose_key;

/// The options of [`WordChain::new_game`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameOptions {
    /// The names of two to six players; duplicates get a numeric suffix. If empty, there are two players and either may
    /// be the computer.
    pub players: Vec<String>,
    /// The computer's level. Casual by default.
    pub level: Level,
    /// Overrides the level's vocabulary size, the number of best-known entries that the computer knows. For the levels
    /// below [`Level::Friendly`] it is an average.
    pub vocabulary: Option<usize>,
    /// Whether to use an earlier letter of the last word if no unused entry starts on its last letter.
    pub step_back: bool,
    /// The letter of the first move; any by default.
    pub start: Option<String>,
    /// The seed of the computer's choices.
    pub seed: u32,
}

setters!(GameOptions {
    with_players(players: items String),
    with_level(level: Level),
    with_vocabulary(vocabulary: some usize),
    with_step_back(step_back: bool),
    with_start(start: some_into String),
    with_seed(seed: u32),
});

/// An immutable game of word chain. Each move returns a new game.
///
/// Every move is made for the current player.
#[derive(Clone)]
pub struct Game {
    chain: WordChain,
    options: GameOptions,
    initial_position: Position,
    turns: Vec<Turn>,
    /// The loose keys of the played names that are not in the list. Without it a replay would take quadratic time.
    unlisted_keys: BTreeSet<String>,
    position: Position,
    /// Indexed by player.
    hint_counts: Vec<HintCount>,
    hint_step: Option<HintStep>,
}

impl WordChain {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// [`ChainError::OutOfRange`] for one player, more than six or a `vocabulary` of 0, and
    /// [`ChainError::UnknownLetter`] for `start`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let options = GameOptions::default().with_start("e");
    /// assert_eq!(chain.new_game(&options)?.state().words_left, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new_game(&self, options: &GameOptions) -> Result<Game, ChainError> {
        let player_count = if options.players.is_empty() { 2 } else { options.players.len() };
        check_range("players", player_count as f64, 2..=6)?;
        check_range("vocabulary", options.vocabulary.unwrap_or(1) as f64, 1..=u32::MAX)?;
        let start_vertex = options.start.as_deref().map(|start| self.parse_letter(start)).transpose()?;
        let initial_position = Position::new(self, player_count, start_vertex);
        Ok(Game {
            chain: self.clone(),
            options: options.clone(),
            position: initial_position.clone(),
            initial_position,
            turns: Vec::new(),
            unlisted_keys: BTreeSet::new(),
            hint_counts: vec![HintCount::default(); player_count],
            hint_step: None,
        })
    }
}

impl Game {
    /// Plays an entry or an alias, ignoring case, diacritics and separators. A common spelling variant of a foreign
    /// name is accepted, and normalised to the list's spelling.
    ///
    /// # Errors
    ///
    /// A [`Refusal`] if `text` breaks a rule or the game is over.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let game = chain.new_game(&GameOptions::default())?.play("Kiwi")?;
    /// assert!(matches!(game.play("egg"), Err(Refusal::WrongLetter { letter: 'i', .. })));
    /// assert_eq!(game.play("ice")?.state().letter, Some('e'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, text: &str) -> Result<Self, Refusal> {
        Ok(self.with_turn(self.parse_turn(text, false)?))
    }

    /// Plays a name that need not be in the list, and marks it as used. This also reinstates a player who was just
    /// eliminated because no entry remained on that letter.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play), except that a name may be missing from the list or filtered out.
    pub fn insist(&self, text: &str) -> Result<Self, Refusal> {
        Ok(self.with_turn(self.parse_turn(text, true)?))
    }

    /// Eliminates the current player, with `exit` as the reason.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`] if only one player is left.
    pub fn leave(&self, exit: Exit) -> Result<Self, Refusal> {
        self.check_not_over()?;
        Ok(self.with_turn(Turn { player: self.position.current_player, action: Action::Exit(exit) }))
    }

    /// The game before its last move or exit; `None` at the start.
    pub fn undo(&self) -> Option<Self> {
        let mut game = Self {
            turns: Vec::new(),
            unlisted_keys: BTreeSet::new(),
            position: self.initial_position.clone(),
            hint_step: None,
            ..self.clone()
        };
        let (_, earlier_turns) = self.turns.split_last()?;
        for turn in earlier_turns {
            game.push_turn(turn.clone());
        }
        Some(game)
    }

    /// The best-known move for each last letter, strongest first. None ends in ん.
    pub fn hints(&self) -> Task<Vec<Suggestion>> {
        let remaining =
            if self.is_over() { UnusedEntries::new_empty(&self.chain) } else { self.position.remaining.clone() };
        let options = SuggestOptions::default().with_per_letter(1);
        let chain = self.chain.clone();
        self.chain.list_replies(remaining, self.position.get_vertex(&chain), &options).map(move |mut replies| {
            replies.retain(|reply| !chain.letter_rules().is_fatal(reply.ends_on));
            replies
        })
    }

    /// Up to four [`hints`](Self::hints): the two strongest, then the two best-known of the rest. If the opponent may
    /// not know the whole list, the strongest are those that leave the fewest replies.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let game = chain.new_game(&GameOptions::default())?.play("kiwi")?;
    /// assert_eq!(game.advise().run()[0].word, "ice");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(&self) -> Task<Vec<Suggestion>> {
        let is_opponent_perfect = self.is_provable() || self.options.level == Level::Perfect;
        let advisor = Advisor { chain: self.chain.clone(), is_opponent_perfect, selection: Selection::Shortlist };
        self.hints().map(move |replies| advisor.select_replies(replies))
    }

    /// Whether only one player is left.
    pub fn is_over(&self) -> bool {
        self.position.get_winner().is_some()
    }

    fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::GameOver) } else { Ok(()) }
    }

    fn with_turn(&self, turn: Turn) -> Self {
        let mut next_game = self.clone();
        next_game.push_turn(turn);
        next_game
    }

    fn push_turn(&mut self, turn: Turn) {
        self.position.apply_turn(&self.chain, &turn, self.options.step_back);
        if let Some(name) = turn.as_name().filter(|name| name.entry.is_none()) {
            self.unlisted_keys.insert(to_loose_key(&name.key).collect());
        }
        self.turns.push(turn);
        self.hint_step = None;
    }

    fn get_vocabulary_size(&self, level: Level) -> usize {
        let custom_size = self.options.vocabulary.filter(|_| level == self.options.level);
        custom_size
            .or(level.get_vocabulary_size(Calibration::from_dictionary(self.chain.dictionary())))
            .unwrap_or(usize::MAX)
            .min(self.chain.dictionary().count_entries_with_tail())
    }

    fn has_full_vocabulary(&self, level: Level) -> bool {
        self.get_vocabulary_size(level) == self.chain.dictionary().count_entries_with_tail()
    }

    /// Proofs assume one list shared by two players, and no stepping back.
    fn is_provable(&self) -> bool {
        let is_shared = match self.options.players.len() {
            0 => self.has_full_vocabulary(self.options.level),
            // The computer can also move for a named player, so its search must cover the whole list.
            player_count => player_count == 2 && self.has_full_vocabulary(Level::Perfect),
        };
        is_shared && !self.options.step_back
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.save().fmt(formatter)
    }
}
