//! Selects entries to memorise against an opponent who knows only the best-known entries.
//!
//! The strategy uses a trap letter. Every card ends on it, and each opponent entry that starts on it is paired with a
//! card that returns to it. The opponent always starts on the trap letter, and exhausts it first.

use serde::{Deserialize, Serialize};

use super::level::Calibration;
use super::level::MoveSelector;
use super::remaining::UnusedEntries;
use super::{ChainError, Level, WordChain};
use crate::range::check_range;
use crate::task::{StepBudget, Task};
use crate::{Progress, random};

/// The options of [`WordChain::memorise`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(default)]
#[non_exhaustive]
pub struct MemoriseOptions {
    /// The number of best-known entries that the opponent knows. 1,000 by default.
    pub vocabulary: usize,
    /// The number of best-known entries that the learner knows in the simulated games. 300 by default.
    pub known: usize,
    /// The number of games to simulate with the cards, and again without them. 200 by default.
    pub games: u32,
    /// The seed of the simulated games.
    pub seed: u32,
}

impl Default for MemoriseOptions {
    fn default() -> Self {
        Self { vocabulary: 1_000, known: 300, games: 200, seed: 0 }
    }
}

setters!(MemoriseOptions {
    with_vocabulary(vocabulary: usize),
    with_known(known: usize),
    with_games(games: u32),
    with_seed(seed: u32),
});

/// An entry to memorise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Card {
    /// The first letter of `word`.
    pub starts_on: char,
    /// The entry's display form.
    pub word: String,
    /// Its ISO 3166-1 country code, unless that is disputed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub country: Option<String>,
}

/// The cards to memorise, and the results of the simulation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Chain"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Lesson {
    /// The letter on which every card ends.
    pub trap: char,
    /// Sorted by first letter, then in playing order. A letter's own cards are played before its alternate's.
    pub cards: Vec<Card>,
    /// The size of the opponent's vocabulary.
    pub vocabulary: usize,
    /// The number of the opponent's entries that answer `trap`.
    pub replies: u32,
    /// Whether the cards are a proven win against any defence, provided that the learner's first move starts on a
    /// letter that is not in `exceptions`.
    pub forced: bool,
    /// The strongest level that is proven to lose to the cards, because it plays no entry outside `vocabulary`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beats: Option<Level>,
    /// The letters that an opening move can end on and that have no spare card.
    pub exceptions: Vec<char>,
    /// The number of simulated games. The opponent opens every second one, and uses the casual strategy in half of them
    /// and the hostile strategy in the rest.
    pub games: u32,
    /// The number of games that the learner won with the cards.
    pub wins: u32,
    /// The number of games that the learner won without the cards, using the hostile strategy.
    pub wins_without: u32,
}

struct TrapPlan {
    trap: usize,
    cards: Vec<usize>,
    /// The number of opponent replies that are not paired with a card.
    unanswered_count: usize,
    /// For each letter, whether it has a spare card for the first move.
    has_spare: Vec<bool>,
    has_any_spare: bool,
    /// The number of the opponent's entries that end on a letter with a spare card.
    covered_opening_count: u32,
}

/// The unused entries of each side in a simulated game.
#[derive(Clone)]
struct Vocabularies {
    all_entries: UnusedEntries,
    opponent: UnusedEntries,
    learner: UnusedEntries,
    cards: UnusedEntries,
}

impl WordChain {
    /// Selects a short winning set of cards, and evaluates it in simulated games. If the list flags any entries as
    /// safe, only those are selected.
    ///
    /// # Errors
    ///
    /// [`ChainError::OutOfRange`] if `vocabulary` is 0 or `games` is above 100,000.
    ///
    /// # Examples
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::chain::*;
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_words(["kiwi", "ice", "egg", "grape", "endive"])?;
    /// let chain = WordChain::new(&words, &Rules::default())?;
    /// let lesson = chain.memorise(&MemoriseOptions::default())?.run();
    /// assert!(lesson.cards.iter().all(|card| card.word.ends_with(lesson.trap)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn memorise(&self, options: &MemoriseOptions) -> Result<Task<Lesson>, ChainError> {
        check_range("vocabulary", options.vocabulary as f64, 1..=u32::MAX)?;
        check_range("games", options.games, 0..=100_000)?;
        self.graph().iter_playable_letters().next().ok_or(ChainError::NothingToPlay)?;
        let chain = self.clone();
        let options = options.clone();
        Ok(Task::with_initial_progress(Progress::new(0, options.games.into()), |step_budget| async move {
            let (mut lesson, vocabularies) = chain.build_lesson(&options, &step_budget).await;
            let mut remaining = vocabularies.clone();
            for game_index in 0..options.games {
                for (has_cards, win_count) in [(true, &mut lesson.wins), (false, &mut lesson.wins_without)] {
                    let (is_won, entries) =
                        remaining.simulate_game(&chain, options.seed, game_index, has_cards, &step_budget).await;
                    *win_count += u32::from(is_won);
                    remaining.restore_entries(&vocabularies, &chain, &entries);
                }
                step_budget.report_progress(Progress::new(u64::from(game_index) + 1, options.games.into()));
            }
            lesson
        }))
    }

    /// Returns the lesson with zero win counts, and the initial vocabularies for the simulation.
    async fn build_lesson(&self, options: &MemoriseOptions, step_budget: &StepBudget) -> (Lesson, Vocabularies) {
        let steps_per_pass = self.dictionary().len() as u64 / 64;
        let graph = self.graph();
        let dictionary = self.dictionary();
        let opponent = UnusedEntries::from_best_known(self, options.vocabulary);
        step_budget.consume_steps(steps_per_pass).await;
        let has_safe_flags = dictionary.entries().any(|entry| entry.flags().safe);
        // The number of the opponent's entries that end on each letter.
        let count_openings =
            |letter: usize| graph.iter_incoming_edges(letter).map(|edge| opponent.weights[edge]).sum::<u32>();
        let opening_counts: Vec<u32> = (0..graph.letters.len()).map(count_openings).collect();
        let opening_count: u32 = opening_counts.iter().sum();
        let compute_cost = |plan: &TrapPlan| {
            // A card costs the logarithm of its rank. Uncovered openings add a penalty proportional to their share.
            let learning_cost: u32 = plan.cards.iter().map(|&entry| (self.get_rank(entry) + 2).ilog2()).sum();
            let opening_penalty =
                3_000 * u64::from(opening_count - plan.covered_opening_count) / u64::from(opening_count.max(1));
            (!plan.has_any_spare, plan.unanswered_count, u64::from(learning_cost) + opening_penalty)
        };
        let links: Vec<(usize, usize)> =
            (0..graph.letters.len()).filter_map(|letter| Some((letter, graph.get_alternate(letter)?))).collect();
        let build_plan = |trap| self.build_plan(trap, &opponent, &opening_counts, &links, has_safe_flags);
        let plans = graph.iter_playable_letters().map(build_plan);
        let plan = plans.min_by_key(compute_cost).expect("there is a playable letter");
        step_budget.consume_steps(steps_per_pass).await;

        let build_card = |&entry: &usize| Card {
            starts_on: graph.get_entry_edge(entry).map_or(' ', |edge| graph.letters[graph.edges[edge].from]),
            word: self.get_word(entry),
            country: self.get_country(entry),
        };
        let cards = step_budget.collect_vec(plan.cards.len(), |index| build_card(&plan.cards[index])).await;
        let exceptions =
            graph.iter_playable_letters().filter(|&letter| opening_counts[letter] > 0 && !plan.has_spare[letter]);
        let vocabulary = options.vocabulary.min(dictionary.len());
        let forced = plan.unanswered_count == 0 && plan.has_any_spare;
        let calibration = Calibration::from_dictionary(dictionary);
        let is_beaten =
            |level: &Level| level.get_rank_limit(calibration).unwrap_or(usize::MAX).min(dictionary.len()) <= vocabulary;
        let lesson = Lesson {
            trap: graph.letters[plan.trap],
            cards,
            vocabulary,
            replies: opponent.count_answers(graph, plan.trap),
            forced,
            beats: Level::LADDER.iter().copied().rfind(is_beaten).filter(|_| forced),
            exceptions: exceptions.map(|letter| graph.letters[letter]).collect(),
            games: options.games,
            wins: 0,
            wins_without: 0,
        };
        let cards = UnusedEntries::from_entries(self, plan.cards.iter().copied());
        step_budget.consume_steps(steps_per_pass).await;
        let learner = UnusedEntries::from_best_known(self, options.known);
        (lesson, Vocabularies { all_entries: UnusedEntries::from_all_entries(self), opponent, learner, cards })
    }

    /// `links` are the pairs of a letter and its alternate.
    fn build_plan(
        &self,
        trap: usize,
        opponent: &UnusedEntries,
        opening_counts: &[u32],
        links: &[(usize, usize)],
        has_safe_flags: bool,
    ) -> TrapPlan {
        let graph = self.graph();
        // The opponent could use a card that starts on the trap's alternate.
        let iter_eligible_entries = |from: usize| {
            let edge = graph.find_edge(from, trap).filter(|_| Some(from) != graph.get_alternate(trap));
            edge.map_or(&[][..], |edge| graph.get_entries(edge)).iter().map(|&entry| entry as usize).filter(|&entry| {
                self.get_flag_penalty(entry) == 0 && (!has_safe_flags || self.dictionary().entry(entry).flags().safe)
            })
        };
        // The number of cards that must start on each letter.
        let mut required_counts = vec![0; graph.letters.len()];
        let mut unanswered_count = 0;
        for edge in graph.iter_reply_edges(trap).filter(|&edge| !graph.is_fatal(edge)) {
            required_counts[graph.edges[edge].to] += opponent.weights[edge] as usize;
            unanswered_count += opponent.weights[edge] as usize;
        }
        // Either side can play a self-loop on the trap letter. Those that the opponent knows cancel in pairs.
        let unpaired_loop_count = iter_eligible_entries(trap).filter(|&entry| !opponent.is_used(entry)).count() % 2;
        required_counts[trap] += unpaired_loop_count;
        unanswered_count += unpaired_loop_count;
        for &(letter, alternate) in links {
            if required_counts[letter] == 0 {
                continue;
            }
            let own_count = iter_eligible_entries(letter).take(required_counts[letter]).count();
            required_counts[alternate] += std::mem::replace(&mut required_counts[letter], own_count) - own_count;
        }

        let mut has_any_spare = false;
        let mut covered_opening_count = 0;
        let mut cards = Vec::new();
        let mut has_spare = vec![false; graph.letters.len()];
        for from in graph.iter_incoming_edges(trap).map(|edge| graph.edges[edge].from) {
            let required_count = required_counts[from];
            let answers_opening = graph.iter_answered_letters(from).any(|letter| opening_counts[letter] > 0);
            let needs_spare = from != trap && (answers_opening || !has_any_spare);
            if required_count == 0 && !needs_spare {
                continue;
            }
            let previous_length = cards.len();
            cards.extend(iter_eligible_entries(from).take(required_count + usize::from(needs_spare)));
            let added_count = cards.len() - previous_length;
            has_spare[from] = added_count > required_count;
            has_any_spare |= has_spare[from];
            covered_opening_count += u32::from(has_spare[from]) * opening_counts[from];
            unanswered_count -= added_count.min(required_count);
        }
        for &(letter, alternate) in links {
            if has_spare[alternate] && !has_spare[letter] {
                has_spare[letter] = true;
                covered_opening_count += opening_counts[letter];
            }
        }
        TrapPlan { trap, cards, unanswered_count, has_spare, has_any_spare, covered_opening_count }
    }
}

impl Vocabularies {
    /// Reverts a game that played `entries`, in time independent of the size of the list.
    fn restore_entries(&mut self, initial: &Self, chain: &WordChain, entries: &[usize]) {
        for &entry in entries {
            self.all_entries.restore_entry(&initial.all_entries, chain.graph(), entry);
            self.opponent.restore_entry(&initial.opponent, chain.graph(), entry);
            self.learner.restore_entry(&initial.learner, chain.graph(), entry);
            self.cards.restore_entry(&initial.cards, chain.graph(), entry);
        }
    }

    /// Plays game `game_index`, and returns whether the learner won, and the entries played.
    async fn simulate_game(
        &mut self,
        chain: &WordChain,
        seed: u32,
        game_index: u32,
        has_cards: bool,
        step_budget: &StepBudget,
    ) -> (bool, Vec<usize>) {
        const STEPS_PER_MOVE: u64 = 3;
        let graph = chain.graph();
        let mut generator = random::derive_rng(seed, 0, game_index);
        let mut played_entries = Vec::new();
        step_budget.consume_steps(25 + graph.edges.len() as u64 / 512).await;
        let mut is_learner_turn = game_index.is_multiple_of(2);
        let mut letter = None;
        loop {
            let Vocabularies { all_entries, opponent, learner, cards } = &mut *self;
            let is_casual = letter.is_none() || (!is_learner_turn && game_index % 4 < 2);
            let level = if is_casual { Level::Casual } else { Level::Hostile };
            let mut choose_entry = |known_entries| {
                MoveSelector { chain, known_entries, remaining: all_entries, letter }
                    .choose_entry(level, &mut generator)
            };
            let entry = match (is_learner_turn, has_cards) {
                (false, _) => choose_entry(opponent),
                (true, false) => choose_entry(learner),
                (true, true) => choose_entry(cards).or_else(|| choose_entry(learner)),
            };
            let edge = entry.and_then(|entry| graph.get_entry_edge(entry)).filter(|&edge| !graph.is_fatal(edge));
            let (Some(entry), Some(edge)) = (entry, edge) else {
                return (!is_learner_turn, played_entries);
            };
            played_entries.push(entry);
            for remaining in [all_entries, opponent, learner, cards] {
                remaining.mark_used(graph, entry);
            }
            is_learner_turn = !is_learner_turn;
            letter = Some(graph.edges[edge].to);
            step_budget.consume_steps(STEPS_PER_MOVE).await;
        }
    }
}
