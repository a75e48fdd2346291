//! The serialised form of a game: its rules, options and words.

use serde::{Deserialize, Serialize};

use super::hint::HintStep;
use super::position::{Action, Turn};
use super::{Exit, Game, GameOptions, HintCount};
use crate::chain::{ChainError, Outcome, Rules, WordChain};
use crate::range::check_range;
use crate::task::{Progress, StepBudget, Task, block_on};
use crate::words::{Dictionary, key_migration};

const SAVE_FORMAT: &str = "bukva-chain";
/// Version 2 adds the rules that give a letter an alternate. A game without them is saved as version 1.
const SAVE_VERSION: u32 = 2;
/// The approximate cost of replaying one turn.
const STEPS_PER_TURN: u64 = 10;
/// A save may have this many more turns than the list has entries. The excess can only be insisted names and exits.
const MAX_EXCESS_TURNS: usize = 10_000;

/// A serialisable game. It stores words rather than entry indexes, so it stays valid when the list changes: a name that
/// was removed from the list is restored as an insisted one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    format: String,
    version: u32,
    rules: Rules,
    options: GameOptions,
    pub(super) turns: Vec<SavedTurn>,
    /// The version of the key rules, if any word has another key in version 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<u32>,
    /// The edition of the list; `None` for the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<u8>,
    /// Indexed by player; empty if no hint has been taken.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hints: Vec<HintCount>,
    /// The latest hint step taken on the current turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<HintStep>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedTurn {
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit: Option<Exit>,
}

impl SavedGame {
    /// The rules of the game. A save without `initial_sound` was played without that rule, in any language.
    fn get_rules(&self) -> Rules {
        let rules = self.rules.clone().with_initial_sound(self.rules.initial_sound == Some(true));
        rules.with_i_after_short_i(self.rules.i_after_short_i == Some(true))
    }
}

impl Game {
    /// Returns the serialisable form that [`WordChain::restore_game`] accepts.
    pub fn save(&self) -> SavedGame {
        let to_saved_turn = |turn: &Turn| match &turn.action {
            Action::Play(name) => SavedTurn { word: Some(name.word.clone()), outcome: name.outcome, exit: None },
            Action::Exit(exit) => SavedTurn { exit: Some(*exit), ..SavedTurn::default() },
        };
        let words = self.turns.iter().filter_map(Turn::as_name).map(|name| name.word.as_str());
        let has_hints = self.hint_counts.iter().any(|count| count.clues > 0);
        let mut rules = self.chain.rules().clone();
        rules.i_after_short_i.take_if(|is_enabled| !*is_enabled);
        rules.initial_sound.take_if(|is_enabled| !*is_enabled);
        SavedGame {
            keys: key_migration::select_saved_key_version(self.chain.dictionary(), words),
            edition: self.chain.dictionary().properties().edition,
            format: SAVE_FORMAT.into(),
            version: if rules.initial_sound.or(rules.i_after_short_i).is_some() { SAVE_VERSION } else { 1 },
            rules,
            options: self.options.clone(),
            turns: self.turns.iter().map(to_saved_turn).collect(),
            hints: if has_hints { self.hint_counts.clone() } else { Vec::new() },
            hint: self.hint_step,
        }
    }

    fn replay_turn(&self, saved_turn: &SavedTurn) -> Option<Turn> {
        let Some(word) = &saved_turn.word else {
            self.check_not_over().ok()?;
            return Some(Turn { player: self.position.current_player, action: Action::Exit(saved_turn.exit?) });
        };
        // The head of a list would restore a name of the tail as an insisted one.
        if self.needs_tail_for_name(word) {
            return None;
        }
        let mut turn = self.parse_saved_turn(word).ok()?;
        if let Action::Play(name) = &mut turn.action {
            name.outcome = saved_turn.outcome;
        }
        Some(turn)
    }
}

impl WordChain {
    /// Replays `saved_game` on this dictionary, under the rules stored in it, in time linear in its length.
    ///
    /// # Errors
    ///
    /// [`ChainError::NotASave`], [`ChainError::LaterVersion`], [`ChainError::IncompatibleSave`] if its settings do not
    /// fit this list, [`ChainError::OutOfRange`] if its turns outnumber the entries by more than 10,000, or
    /// [`ChainError::DamagedSave`] if a move breaks the rules.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let game = chain.new_game(&GameOptions::default())?.play("kiwi")?;
    /// assert_eq!(chain.restore_game(&game.save())?.state(), game.state());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restore_game(&self, saved_game: &SavedGame) -> Result<Game, ChainError> {
        block_on(async |step_budget| self.replay_save(saved_game, step_budget).await)
    }

    /// [`restore_game`](Self::restore_game) as a task.
    pub fn restore_game_task(&self, saved_game: SavedGame) -> Task<Result<Game, ChainError>> {
        let chain = self.clone();
        Task::new(|step_budget| async move { chain.replay_save(&saved_game, &step_budget).await })
    }

    pub(super) async fn replay_save(
        &self,
        saved_game: &SavedGame,
        step_budget: &StepBudget,
    ) -> Result<Game, ChainError> {
        if saved_game.format != SAVE_FORMAT || saved_game.version == 0 {
            return Err(ChainError::NotASave);
        }
        if saved_game.version > SAVE_VERSION {
            return Err(ChainError::LaterVersion { version: saved_game.version });
        }
        let max_turn_count = self.unfiltered_dictionary().count_entries_with_tail() + MAX_EXCESS_TURNS;
        check_range("turns.length", saved_game.turns.len() as f64, 0.0..=max_turn_count as f64)?;
        let game = self.replay_with_saved_keys(saved_game, step_budget).await;
        if saved_game.edition.is_some() {
            return game;
        }
        // A game that reaches another position on the first edition of the list, because a letter was exhausted there,
        // stays on that edition. Any other game continues on this one.
        let first_edition = self.unfiltered_dictionary().to_first_edition();
        let Some(earlier_chain) = first_edition.and_then(|dictionary| Self::new(&dictionary, self.rules()).ok()) else {
            return game;
        };
        let earlier_game = earlier_chain.replay_with_saved_keys(saved_game, step_budget).await.ok();
        let is_same_position = |earlier_game: &Game| {
            game.as_ref().is_ok_and(|game| {
                game.position.letter == earlier_game.position.letter
                    && game.position.exits == earlier_game.position.exits
            })
        };
        earlier_game.filter(|earlier_game| !is_same_position(earlier_game)).map_or(game, Ok)
    }

    async fn replay_with_saved_keys(
        &self,
        saved_game: &SavedGame,
        step_budget: &StepBudget,
    ) -> Result<Game, ChainError> {
        let build_chain = |dictionary: &Dictionary| {
            Self::new(dictionary, &saved_game.get_rules()).map_err(|_| ChainError::IncompatibleSave)
        };
        let dictionary = self.unfiltered_dictionary();
        let words = saved_game.turns.iter().filter_map(|turn| turn.word.as_deref());
        let saved_dictionary = key_migration::to_saved_dictionary(dictionary, saved_game.keys, words);
        let chain = saved_dictionary.as_ref().map_or_else(|| Ok(self.clone()), build_chain)?;
        let game = chain.replay_game(saved_game, step_budget).await;
        if game.is_ok() || saved_dictionary.is_some() || saved_game.keys.is_some() {
            return game;
        }
        // Unplayed entries matter too: a letter that was exhausted under version 1 may have entries under the current keys.
        let Ok(v1_chain) = build_chain(&key_migration::to_v1_dictionary(dictionary)) else { return game };
        v1_chain.replay_game(saved_game, step_budget).await.or(game)
    }

    async fn replay_game(&self, saved_game: &SavedGame, step_budget: &StepBudget) -> Result<Game, ChainError> {
        let initial_game =
            self.with_rules(&saved_game.get_rules()).and_then(|chain| chain.new_game(&saved_game.options));
        let mut game = initial_game.map_err(|_| ChainError::IncompatibleSave)?;
        for (number, turn) in (1..).zip(&saved_game.turns) {
            game.push_turn(game.replay_turn(turn).ok_or(ChainError::DamagedSave { move_number: number })?);
            let progress = Progress::new(number as u64, saved_game.turns.len() as u64);
            step_budget.consume_steps_with_progress(STEPS_PER_TURN, progress).await;
        }
        for (hint_count, &count) in game.hint_counts.iter_mut().zip(&saved_game.hints) {
            *hint_count = count;
        }
        game.hint_step = saved_game.hint;
        Ok(game)
    }
}
