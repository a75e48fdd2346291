//! The computer's move.

use serde::{Deserialize, Serialize};

use super::position::{Action, PlayedName, Turn};
use super::{Exit, Game, Refusal};
use crate::chain::level::MoveSelector;
use crate::chain::remaining::UnusedEntries;
use crate::chain::solve::{SearchGoal, solve_replies};
use crate::chain::{Level, Outcome, recall};
use crate::task::{StepBudget, Task};
use crate::{Progress, random};

/// The budget multiplier after a proven win, so that the search can reconstruct the rest of the proof.
const PROVEN_WIN_BUDGET_FACTOR: u64 = 3;

/// The options of [`Game::computer_move`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct ComputerOptions {
    /// The level for this move; the game's by default.
    pub level: Option<Level>,
    /// The search budget of the perfect level, in steps. It is tripled after a proven win.
    pub budget: u64,
}

impl Default for ComputerOptions {
    fn default() -> Self {
        Self { level: None, budget: 300_000 }
    }
}

setters!(ComputerOptions { with_level(level: some Level), with_budget(budget: u64) });

impl Game {
    /// Computes the computer's move for the current player. The player exits with [`Exit::Stumped`] only if the
    /// computer knows no legal move. Entries flagged as offensive are never played.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`] if only one player is left.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let game = chain.new_game(&GameOptions::default())?.play("kiwi")?;
    /// let game = game.computer_move(&ComputerOptions::default())?.run();
    /// assert_eq!(game.last_move().unwrap().word, "ice");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn computer_move(&self, options: &ComputerOptions) -> Result<Task<Self>, Refusal> {
        self.check_not_over()?;
        let level = options.level.unwrap_or(self.options.level);
        let budget_factor = if self.find_losing_reply().is_some() { PROVEN_WIN_BUDGET_FACTOR } else { 1 };
        let budget = options.budget.saturating_mul(budget_factor);
        let progress = Progress::new(0, if level == Level::Perfect { budget } else { 1 });
        let mut game = self.clone();
        Ok(Task::with_initial_progress(progress, |step_budget| async move {
            let choice = match level {
                Level::Perfect => game.search_best_entry(budget, &step_budget).await,
                _ => game.choose_heuristic_entry(level).map(|entry| (entry, None)),
            };
            let name = choice.and_then(|(entry, outcome)| {
                let key = game.chain.dictionary().entry(entry).key();
                let ends_on = game.chain.letter_rules().get_last_letter(key)?;
                Some(PlayedName {
                    word: game.chain.get_word(entry),
                    key: key.into(),
                    ends_on,
                    entry: Some(entry),
                    outcome,
                })
            });
            let action = name.map_or(Action::Exit(Exit::Stumped), Action::Play);
            game.push_turn(Turn { player: game.position.current_player, action });
            game
        }))
    }

    /// The unused entries in the vocabulary of `level`.
    fn collect_known_entries(&self, level: Level) -> UnusedEntries {
        let chain = &self.chain;
        let remaining = &self.position.remaining;
        let vocabulary = self.get_vocabulary_size(level);
        let is_unused = |&entry: &usize| !remaining.is_used(entry);
        if self.has_full_vocabulary(level) {
            remaining.clone()
        } else if level.has_probabilistic_recall() {
            UnusedEntries::from_entries(
                chain,
                recall::sample_recalled_entries(chain, vocabulary, self.options.seed).filter(is_unused),
            )
        } else {
            UnusedEntries::from_entries(chain, chain.iter_best_known_entries(vocabulary).filter(is_unused))
        }
    }

    /// The entry of the last move, if it replied to a proven win and used the entry's primary name.
    fn find_losing_reply(&self) -> Option<usize> {
        let [.., own_turn, reply] = &self.turns[..] else { return None };
        let reply = reply.as_name()?;
        let entry = reply.entry.filter(|&entry| self.chain.get_word(entry) == reply.word)?;
        let was_proven_win = self.is_provable() && own_turn.as_name()?.outcome == Some(Outcome::Win);
        was_proven_win.then_some(entry)
    }

    /// Returns the perfect level's entry, and the outcome to report for it.
    async fn search_best_entry(&self, budget: u64, step_budget: &StepBudget) -> Option<(usize, Option<Outcome>)> {
        let Self { chain, position, .. } = self;
        let graph = chain.graph();
        let known_entries = self.collect_known_entries(Level::Perfect);
        // Opposite moves cancel, so the reverse edge returns the opponent to the position that was proven lost.
        // A flagged entry cancels nothing, because the computer could not have answered with it.
        let cancelled_entry =
            self.find_losing_reply().filter(|&entry| !chain.dictionary().entry(entry).flags().offensive);
        let cancelling_edge = cancelled_entry.and_then(|entry| graph.edges[graph.get_entry_edge(entry)?].opposite);
        let letter = position.get_vertex(chain);
        let moves = solve_replies(chain, &known_entries, letter, SearchGoal::ChooseMove, budget, step_budget).await;
        let candidates = moves.into_iter().filter_map(|(edge, outcome)| {
            let entry = known_entries.iter_recommendable(chain, edge).next()?;
            // The earlier proof may come from a save made on another list, so a refutation by the search overrides it.
            let outcome =
                if Some(edge) == cancelling_edge && outcome != Outcome::Loss { Outcome::Win } else { outcome };
            let reply_count = position.remaining.count_replies(graph, edge);
            // All wins rank equally. Among other moves, fewer replies give a better practical chance.
            let order =
                chain.build_move_order(edge, outcome, entry, if outcome == Outcome::Win { 0 } else { reply_count });
            // A search of part of the list proves nothing about replies from the rest, unless the move ends the game.
            let is_proven = self.has_full_vocabulary(Level::Perfect) || graph.is_fatal(edge) || reply_count == 0;
            Some((order, entry, if is_proven { outcome } else { Outcome::Unknown }))
        });
        candidates.min_by_key(|&(order, ..)| order).map(|(_, entry, outcome)| (entry, Some(outcome)))
    }

    fn choose_heuristic_entry(&self, level: Level) -> Option<usize> {
        let Self { chain, position, options, turns, .. } = self;
        let choice = MoveSelector {
            chain,
            known_entries: &self.collect_known_entries(level),
            remaining: &position.remaining,
            letter: position.get_vertex(chain),
        };
        let entry = choice.choose_entry(level, &mut random::derive_rng(options.seed, 0, turns.len() as u32));
        let graph = chain.graph();
        let is_losing = entry.and_then(|entry| graph.get_entry_edge(entry)).is_none_or(|edge| graph.is_fatal(edge));
        if is_losing && self.is_next_move_assisted(position.current_player, level) {
            return self.list_best_known_moves(position.letter, 1).pop().or(entry);
        }
        entry
    }

    /// See [`Level::get_assisted_move_count`]. A custom vocabulary is never exceeded.
    fn is_next_move_assisted(&self, player: usize, level: Level) -> bool {
        let mut player_turns = self.turns.iter().filter(|turn| turn.player == player);
        let last_index = level.get_assisted_move_count().checked_sub(1);
        self.options.vocabulary.is_none() && last_index.is_some_and(|index| player_turns.nth(index).is_none())
    }

    /// Returns the first letter of the last move, and the number of non-fatal moves on it that the computer still
    /// knows. `None` if the game is over or its next move is assisted.
    pub(crate) fn count_known_moves_on_last_letter(&self) -> Option<(char, usize)> {
        let Self { chain, options, .. } = self;
        let graph = chain.graph();
        let turn = self.turns.last()?;
        if self.is_over() || self.is_next_move_assisted(turn.player, options.level) {
            return None;
        }
        let vertex = graph.edges[graph.get_entry_edge(turn.as_name()?.entry?)?].from;
        let known_entries = self.collect_known_entries(options.level);
        let edges = known_entries.iter_moves(graph, Some(vertex)).filter(|&edge| !graph.is_fatal(edge));
        Some((graph.letters[vertex], edges.map(|edge| known_entries.iter_recommendable(chain, edge).count()).sum()))
    }
}
