//! Finds the constraints that make a request unsatisfiable.

use super::constraints::{Constraint, Constraints};
use super::sampling::{TableOutcome, Weights, build_completion_table};
use crate::task::StepBudget;

/// A deletion filter: removes each constraint in turn, permanently if the others are still unsatisfiable.
pub(super) async fn find_minimal_conflict(
    weights: &Weights,
    constraints: &Constraints,
    step_budget: &StepBudget,
) -> Vec<Constraint> {
    let mut candidates = constraints.list_active_constraints();
    // The default length range is an implicit constraint, and is removed first.
    if !constraints.has_explicit_length {
        candidates.push(Constraint::Length);
    }
    let mut unsatisfiable_set = constraints.clone();
    let mut conflict = Vec::new();
    for constraint in candidates.into_iter().rev() {
        let relaxed_set = unsatisfiable_set.without_constraint(constraint);
        match build_completion_table(weights, &relaxed_set, true, step_budget).await {
            TableOutcome::Unsatisfiable => unsatisfiable_set = relaxed_set,
            TableOutcome::Satisfiable(_) | TableOutcome::TooLarge => conflict.insert(0, constraint),
        }
    }
    conflict
}
