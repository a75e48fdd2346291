//! Selects the next guess with any strategy.

use super::context::StrategyContext;
use super::guesser::{Guesser, Strategy};
use super::mixture_cache::{Reply, get_guesser_mixture};
use super::optimal::{OptimalMove, find_optimal_move};
use super::planner::Planner;
use super::suggestion::Suggestion;
use super::{proportional, spelling};
use crate::hangman::index::{GroupStack, Letter, Lexicon};
use crate::hangman::position::{Matches, Position};
use crate::random::{self, Generator};
use crate::task::StepBudget;

/// Suggests one move outside a playout. Only `Proportional` derives its random stream from `position`.
pub(crate) async fn suggest_move(
    context: &StrategyContext,
    position: &Position,
    guesser: Guesser,
    step_budget: &StepBudget,
) -> Suggestion {
    let stream_id = if guesser.strategy == Strategy::Proportional { position.compute_hash() } else { 0 };
    let generator = random::derive_rng(guesser.seed, stream_id, 0);
    MoveSelector::new(context, guesser, generator).select_move(position, step_budget).await
}

/// A guesser with the random state that persists between the moves of one game.
pub(super) struct MoveSelector<'a> {
    context: &'a StrategyContext,
    guesser: Guesser,
    /// `Proportional` samples from it at every move, and `Equilibrium` once, for `reply`.
    generator: Generator,
    /// The member of the mixture that `Equilibrium` follows in this game.
    reply: Option<Reply>,
}

impl<'a> MoveSelector<'a> {
    pub fn new(context: &'a StrategyContext, guesser: Guesser, generator: Generator) -> Self {
        Self { context, guesser, generator, reply: None }
    }

    /// The futures of the slow strategies are boxed, so that a `greedy` task allocates and copies little memory.
    pub async fn select_move(&mut self, position: &Position, step_budget: &StepBudget) -> Suggestion {
        let StrategyContext { lexicon, letter_model, plans, solutions, .. } = self.context;
        let guesser = self.guesser;
        let matches = lexicon.find_matches(position);
        let mut suggestion =
            matches.as_ref().map(|matches| Suggestion::from_matches(lexicon, position, matches)).unwrap_or_default();
        if position.is_solved() {
            return suggestion;
        }
        let lives = guesser.count_remaining_lives(position);
        let letter = match (&matches, guesser.strategy) {
            (None, _) | (_, Strategy::Spelling) => {
                let spelling =
                    Box::pin(spelling::compute_letter_chances(letter_model, lexicon, position, step_budget)).await;
                return Suggestion { letter: spelling.first().map(|chance| chance.letter), spelling, ..suggestion };
            }
            (Some(_), Strategy::Greedy) => None,
            (Some(Matches { index, candidates, .. }), Strategy::Proportional) => Some(proportional::sample_letter(
                index,
                candidates,
                &position.find_cell_indexes(None),
                &mut self.generator,
            )),
            // With no life left every candidate is lost, so there is nothing to plan.
            (Some(_), strategy) if lives == 0 => {
                suggestion.losses = (strategy != Strategy::Equilibrium).then_some(suggestion.candidate_count as u32);
                suggestion.optimal = (strategy == Strategy::Optimal).then_some(true);
                None
            }
            (Some(Matches { index, shape, candidates }), Strategy::Planner) => {
                let words: Vec<u32> = candidates.iter().collect();
                let evaluation =
                    Box::pin(Planner::new(plans, index, shape, guesser).evaluate_position(&words, lives, step_budget))
                        .await;
                suggestion.losses = Some(evaluation.loss);
                iter_certain_hits(lexicon, &suggestion).next().or(evaluation.letter)
            }
            (Some(matches), Strategy::Optimal) => {
                let OptimalMove { evaluation, is_proven } =
                    Box::pin(find_optimal_move(solutions, matches, lives, &guesser, step_budget)).await;
                suggestion.losses = Some(evaluation.loss);
                suggestion.optimal = Some(is_proven);
                iter_certain_hits(lexicon, &suggestion).next().or(evaluation.letter)
            }
            (Some(matches), Strategy::Equilibrium) => {
                Box::pin(self.select_equilibrium_letter(matches, &suggestion, lives, step_budget)).await
            }
        };
        // With no letter from the strategy, the most frequent letter is used.
        if let Some(letter) = letter {
            suggestion.letter = Some(lexicon.get_alphabet()[usize::from(letter)]);
        }
        suggestion
    }

    async fn select_equilibrium_letter(
        &mut self,
        Matches { index, candidates, .. }: &Matches<'_>,
        suggestion: &Suggestion,
        lives: u32,
        step_budget: &StepBudget,
    ) -> Option<Letter> {
        let words: Vec<u32> = candidates.iter().collect();
        // A letter that all candidates have at the same positions costs no life, and does not affect the reply's plan.
        let free_letter = iter_certain_hits(&self.context.lexicon, suggestion)
            .find(|&letter| index.has_identical_positions(&words, letter));
        if free_letter.is_some() {
            return free_letter;
        }
        if self.reply.is_none() {
            let mixture = get_guesser_mixture(&self.context.mixtures, index, &self.guesser, step_budget).await;
            self.reply = Some(mixture.sample_reply(&mut self.generator));
        }
        match self.reply.as_ref()? {
            Reply::Plan(plan) => plan.get_evaluation(&words, lives)?.letter,
            Reply::Weights(weights) => {
                let mut groups = GroupStack::new(index);
                let group = groups.reset(&words);
                groups.select_letter(group, Some(weights))
            }
        }
    }
}

/// The letters that every candidate contains. Guessing one first never increases the losses.
fn iter_certain_hits(lexicon: &Lexicon, suggestion: &Suggestion) -> impl Iterator<Item = Letter> {
    let counts = suggestion.letters.iter().take_while(|count| count.words == suggestion.candidate_count);
    counts.filter_map(|count| lexicon.find_letter(count.letter))
}
