//! Generates a batch: validates the request, and divides it among its prefix and suffix alternatives.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::constraints::Constraints;
use super::features::start_feature_generation;
use super::sampling::Weights;
use super::search::NameSearch;
use super::selection::{Predicate, Selection};
use super::{MAX_COUNT, NameError, NameFeature, NameModel, Request, Shortfall};
use crate::range::check_range;
use crate::task::StepBudget;
use crate::{Progress, Task};

/// The result of [`NameModel::generate`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Batch {
    /// The generated names, as display forms.
    pub names: Vec<String>,
    /// The cause, if there are fewer names than [`Request::count`].
    pub shortfall: Option<Shortfall>,
}

/// With `allows_pieces` false, a piece model is replaced by the letter model to which it backs off.
pub(super) fn start_generation(
    model: &NameModel,
    request: &Request,
    predicate: Option<Predicate>,
    allows_pieces: bool,
) -> Result<Task<Batch>, NameError> {
    check_range("count", request.count, 0..=MAX_COUNT)?;
    let request = &lowercase_constraints(request, model);
    if request.feature != NameFeature::Town {
        return start_feature_generation(model, request, predicate);
    }
    let name_count = request.count as usize;
    let typical_lengths = model.0.get_typical_lengths(request.multi_word == Some(true));
    let mut alternatives = VecDeque::from(Constraints::parse_alternatives(request, &typical_lengths)?);
    // With fewer names than alternatives, the seed selects the first alternative.
    if alternatives.len() > name_count {
        alternatives.rotate_left(request.seed as usize % alternatives.len());
    }
    let selection = Selection::new(model, request, predicate);
    let search = NameSearch::new(Weights::new(model, request, allows_pieces)?, selection, request.seed);
    let max_steps = request.resolve_budget();
    Ok(Task::with_initial_progress(Progress::new(0, request.count.into()), |step_budget| async move {
        search_alternatives(search, alternatives, name_count, max_steps, &step_budget).await
    }))
}

/// Searches in rounds. Each alternative gets an equal share of the missing names and of `remaining_steps`; only those
/// that fill their quota enter the next round.
async fn search_alternatives(
    mut search: NameSearch,
    mut current_round: VecDeque<Constraints>,
    name_count: usize,
    mut remaining_steps: u64,
    step_budget: &StepBudget,
) -> Batch {
    let mut next_round = VecDeque::new();
    let mut names = Vec::new();
    let mut shortfall = None;
    while let Some(constraints) = current_round.pop_front() {
        let share_count = current_round.len() + 1;
        let quota = (name_count - names.len()).div_ceil(share_count);
        let step_limit = remaining_steps / share_count as u64;
        search.reset(&constraints, quota, step_limit, Progress::new(names.len() as u64, name_count as u64));
        match search.fill_selection(&constraints, step_budget).await {
            Err(cause) if !search.selection.is_full() => {
                shortfall =
                    [Some(cause), shortfall].into_iter().flatten().max_by_key(|cause| cause.code.get_precedence());
            }
            _ => next_round.push_back(constraints),
        }
        names.append(&mut search.selection.names);
        remaining_steps -= step_limit - search.remaining_steps;
        if names.len() >= name_count {
            return Batch { names, shortfall: None };
        }
        if current_round.is_empty() {
            std::mem::swap(&mut current_round, &mut next_round);
        }
    }
    Batch { names, shortfall }
}

fn lowercase_constraints(request: &Request, model: &NameModel) -> Request {
    let mut request = request.clone();
    let Request { starts_with, ends_with, pattern, like, contains, excludes, .. } = &mut request;
    for text in [starts_with, ends_with, pattern, like].into_iter().chain(contains).chain(excludes) {
        *text = model.0.to_lowercase(text);
    }
    request
}
