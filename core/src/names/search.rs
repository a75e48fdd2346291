//! The search for names with one prefix and one suffix.

use super::constraints::{Constraint, Constraints};
use super::diagnosis::find_minimal_conflict;
use super::filters::{Flaw, find_unavoidable_flaw};
use super::letters::UNKNOWN_SYMBOL;
use super::sampling::{
    Automaton, CompletionTable, RandomWalk, TableOutcome, TreeSampler, Weights, build_completion_table,
};
use super::selection::Selection;
use super::training::Source;
use super::{ModelKind, Shortfall, ShortfallAdvice, ShortfallCode};
use crate::task::StepBudget;
use crate::words::is_letter;
use crate::{Progress, random};

/// The filters take tens of microseconds per name on a very large list. These steps count towards the slice, but not
/// towards `Request::budget`.
const FILTER_STEPS_PER_NAME: u64 = 20;

pub(super) struct NameSearch {
    pub selection: Selection,
    /// The unused part of this alternative's share of `Request::budget`.
    pub remaining_steps: u64,
    weights: Weights,
    seed: u32,
    /// The progress of the batch before this alternative.
    initial_progress: Progress,
}

impl NameSearch {
    pub fn new(weights: Weights, selection: Selection, seed: u32) -> Self {
        Self { selection, remaining_steps: 0, weights, seed, initial_progress: Progress::default() }
    }

    /// Prepares a search for `name_count` names that differ from all earlier ones.
    pub fn reset(&mut self, constraints: &Constraints, name_count: usize, step_limit: u64, progress: Progress) {
        self.selection.reset_quota(constraints, name_count);
        self.remaining_steps = step_limit;
        self.seed = random::mix_bits(self.seed.into()) as u32;
        self.initial_progress = progress;
    }

    /// Samples names until the selection is full, or returns the cause of stopping. Deferred candidates may still
    /// fill the selection in the second case.
    pub async fn fill_selection(
        &mut self,
        constraints: &Constraints,
        step_budget: &StepBudget,
    ) -> Result<(), Shortfall> {
        if self.selection.is_full() {
            return Ok(());
        }
        self.validate_literals(constraints)?;
        self.sample_by_rejection(constraints, step_budget).await;
        if self.selection.is_full() {
            return Ok(());
        }
        step_budget.report_progress(self.compute_progress());
        match build_completion_table(&self.weights, constraints, false, step_budget).await {
            TableOutcome::Satisfiable(table) => self.sample_from_table(table, constraints, step_budget).await?,
            TableOutcome::Unsatisfiable => {}
            TableOutcome::TooLarge => return Err(self.build_shortfall(ShortfallCode::Budget, constraints)),
        }
        if self.selection.is_full() {
            return Ok(());
        }
        if self.selection.candidate_count > 0 {
            return Err(self.abort_search(ShortfallCode::Exhausted, constraints));
        }
        let conflict = find_minimal_conflict(&self.weights, constraints, step_budget).await;
        Err(self.build_conflict_shortfall(constraints, conflict, None))
    }

    async fn sample_by_rejection(&mut self, constraints: &Constraints, step_budget: &StepBudget) {
        let weights = self.weights.clone();
        let generator = random::derive_rng(self.seed, random::hash_stream_id("walk"), 0);
        let Some(automaton) = Automaton::new(constraints, &weights.model.0.letters) else { return };
        let Some(mut walk) = RandomWalk::new(&weights, constraints, &automaton, generator) else { return };
        let mut name = Vec::new();
        while !self.selection.is_full() && walk.has_credit() && self.remaining_steps > 0 {
            let mut steps = 0;
            let mut is_candidate = false;
            while !is_candidate && steps < FILTER_STEPS_PER_NAME && walk.has_credit() {
                steps += walk.get_steps_per_walk();
                is_candidate = walk.sample_name(&mut name);
            }
            if is_candidate {
                self.remaining_steps -= 1;
                steps += FILTER_STEPS_PER_NAME;
                if self.selection.submit_candidate(&name) {
                    walk.record_acceptance();
                }
            }
            step_budget.consume_steps_with_progress(steps, self.compute_progress()).await;
        }
    }

    /// Returns `Ok` when the selection is full or the sampler is exhausted.
    async fn sample_from_table(
        &mut self,
        table: Box<CompletionTable>,
        constraints: &Constraints,
        step_budget: &StepBudget,
    ) -> Result<(), Shortfall> {
        let mut sampler = TreeSampler::new(table, random::create_rng(self.seed));
        let mut name = Vec::new();
        while !self.selection.is_full() {
            if self.remaining_steps == 0 {
                return Err(self.abort_search(ShortfallCode::Budget, constraints));
            }
            if sampler.sample_name(&mut name, self.weights.has_filters).is_none() {
                break;
            }
            // Unfiltered sampling is with replacement. A rejected name is still excluded, since it would be rejected
            // again.
            if !self.selection.submit_candidate(&name) && !self.weights.has_filters {
                sampler.exclude_last_sample();
            }
            let steps = sampler.take_step_count();
            self.remaining_steps = self.remaining_steps.saturating_sub(steps);
            step_budget.consume_steps_with_progress(steps, self.compute_progress()).await;
        }
        Ok(())
    }

    fn compute_progress(&self) -> Progress {
        Progress::new(self.initial_progress.done + self.selection.names.len() as u64, self.initial_progress.total)
    }

    /// Fails early if the filters would reject every name that contains a required literal.
    fn validate_literals(&self, constraints: &Constraints) -> Result<(), Shortfall> {
        for (constraint, literal) in constraints.iter_required_literals().filter(|_| self.weights.has_filters) {
            let is_prefix = constraint == Constraint::StartsWith;
            let is_suffix = constraint == Constraint::EndsWith;
            if let Some(flaw) = find_unavoidable_flaw(literal, is_prefix, is_suffix) {
                return Err(self.build_conflict_shortfall(constraints, vec![constraint], Some(flaw)));
            }
        }
        Ok(())
    }

    /// Fills the selection from the deferred candidates as far as possible, and returns the shortfall.
    fn abort_search(&mut self, code: ShortfallCode, constraints: &Constraints) -> Shortfall {
        while self.selection.accept_deferred_name() {}
        self.build_shortfall(code, constraints)
    }

    fn build_conflict_shortfall(
        &self,
        constraints: &Constraints,
        conflict: Vec<Constraint>,
        flaw: Option<Flaw>,
    ) -> Shortfall {
        let literals = constraints.iter_required_literals().chain([(Constraint::Pattern, &constraints.pattern)]);
        let letter = (literals.filter(|(constraint, _)| conflict.contains(constraint)))
            .flat_map(|(_, literal)| literal.iter().copied())
            .find(|&c| is_letter(c) && self.weights.model.0.letters.get_symbol(c) == UNKNOWN_SYMBOL);
        Shortfall {
            constraints: conflict,
            flaw,
            letter,
            ..self.build_shortfall(ShortfallCode::Impossible, constraints)
        }
    }

    fn build_shortfall(&self, code: ShortfallCode, constraints: &Constraints) -> Shortfall {
        let model = &self.weights.model;
        let selection = &self.selection;
        let total_rejection_count = selection.candidate_count - selection.names.len() as u32;
        let is_main_cause = |rejection_count: u32| rejection_count > 0 && 2 * rejection_count >= total_rejection_count;
        let mut constraints = constraints.list_active_constraints();
        if is_main_cause(selection.predicate_failure_count)
            || selection.predicate_failure_count as usize >= selection.target_count
        {
            constraints = vec![Constraint::Regex];
        }
        let flaw = (Flaw::ALL.into_iter().max_by_key(|&flaw| selection.flaw_counts[flaw as usize]))
            .filter(|_| is_main_cause(selection.flaw_counts.iter().sum()) && constraints != [Constraint::Regex]);
        let is_overfitted = |source: &Source| {
            source.training.kind == ModelKind::Classic
                && source.training.resolve_order() > 2
                && code != ShortfallCode::Impossible
        };
        let advice = if model.has_small_source() {
            ShortfallAdvice::MoreNames
        } else if model.0.sources.iter().any(is_overfitted) {
            ShortfallAdvice::LowerOrder
        } else if constraints.is_empty() {
            ShortfallAdvice::MoreNames
        } else {
            ShortfallAdvice::Loosen
        };
        Shortfall { code, constraints, flaw, letter: None, advice }
    }
}
