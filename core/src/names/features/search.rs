//! Fills a batch with feature names, in rounds of one request for towns per template.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::NameFeature;
use super::plan::{Plan, contains_text};
use super::roots::RootCutter;
use super::template::{Template, load_script_templates, load_templates};
use crate::names::constraints::{Constraint, Constraints, normalize_input};
use crate::names::filters::is_obscene;
use crate::names::letters::{PrehashedSet, hash_chars, hash_key, to_lowercase_chars};
use crate::names::selection::Predicate;
use crate::names::{Batch, Flaw, MAX_LENGTH, NameError, NameModel, Request, Shortfall, ShortfallAdvice, ShortfallCode};
use crate::random::{self, Generator};
use crate::task::StepBudget;
use crate::words::Dictionary;
use crate::{Job, Progress, Task};

/// Each failure of a plan multiplies its next request for towns by 4. After this many in a row, it is dropped.
const MAX_FAILURE_COUNT: u32 = 5;
const MAX_TOWNS_PER_REQUEST: usize = 4000;
/// The steps charged to `Request::budget` for each request for towns, and for each town requested.
const STEPS_PER_REQUEST: u64 = 300;
const STEPS_PER_TOWN: u64 = 5;
/// The number of steps by which a request for towns advances at a time.
const STEPS_PER_SLICE: u64 = 200;

/// One prefix and suffix pair of the request.
struct Alternative {
    constraints: Constraints,
    plans: Vec<Plan>,
    /// The number of names accepted, or assigned to `plans` in the current round.
    name_count: usize,
}

struct FeatureSearch {
    model: NameModel,
    cutter: RootCutter,
    generator: Generator,
    predicate: Option<Predicate>,
    has_filters: bool,
    names: Vec<String>,
    /// The key hashes of accepted and avoided names.
    used_key_hashes: PrehashedSet,
    used_root_hashes: PrehashedSet,
    remaining_steps: u64,
    /// The least conclusive cause for which a plan was dropped.
    shortfall_code: ShortfallCode,
    has_predicate_failure: bool,
}

/// `request` must have lowercase constraints, and a feature other than a town.
pub(in crate::names) fn start_feature_generation(
    model: &NameModel,
    request: &Request,
    predicate: Option<Predicate>,
) -> Result<Task<Batch>, NameError> {
    let all_constraints = Constraints::parse_alternatives(request, &(1..=MAX_LENGTH as usize))?;
    // Validates the options that every request for towns inherits.
    drop(model.generate(&Request { feature: NameFeature::Town, count: 0, avoid: Vec::new(), ..request.clone() })?);
    let (model, request) = (model.clone(), request.clone());
    Ok(Task::with_initial_progress(Progress::new(0, request.count.into()), |step_budget| async move {
        let mut alternatives: Vec<_> =
            all_constraints.into_iter().map(|constraints| Alternative::new(&model, constraints, &request)).collect();
        let avoided_names = request.avoid.iter().chain([&request.like]);
        let mut search = FeatureSearch {
            cutter: RootCutter::new(&model),
            generator: random::derive_rng(request.seed, random::hash_stream_id(request.feature.to_code()), 0),
            predicate,
            has_filters: request.filters,
            names: Vec::new(),
            used_key_hashes: avoided_names.map(|name| hash_key(normalize_input(name))).collect(),
            used_root_hashes: PrehashedSet::default(),
            remaining_steps: request.resolve_budget(),
            shortfall_code: ShortfallCode::Impossible,
            has_predicate_failure: false,
            model,
        };
        let active_constraints = alternatives[0].constraints.list_active_constraints();
        alternatives.shuffle(&mut search.generator);
        search.fill_batch(&mut alternatives, request.count as usize, &step_budget).await;
        let shortfall =
            (search.names.len() < request.count as usize).then(|| search.build_shortfall(active_constraints));
        search.names.shuffle(&mut search.generator);
        Batch { names: search.names, shortfall }
    }))
}

impl Alternative {
    /// Uses the templates of the script only if those of the sources all conflict with `constraints`.
    fn new(model: &NameModel, constraints: Constraints, request: &Request) -> Self {
        let build_plans = |load: fn(&Dictionary, NameFeature) -> Vec<Template>| {
            let mut plans = Vec::new();
            for source in &model.0.sources {
                let templates = load(&source.dictionary, request.feature);
                let weight = source.weight / templates.len() as f64;
                plans.extend(
                    templates.iter().filter_map(|template| Plan::new(model, template, weight, &constraints, request)),
                );
            }
            plans
        };
        let plans = Some(build_plans(load_templates)).filter(|plans| !plans.is_empty());
        Self { plans: plans.unwrap_or_else(|| build_plans(load_script_templates)), constraints, name_count: 0 }
    }

    fn sample_plan_index(&self, generator: &mut Generator) -> usize {
        let weights = self.plans.iter().map(|plan| plan.weight);
        let threshold = generator.random::<f64>() * weights.clone().sum::<f64>();
        random::find_cumulative_index(weights, threshold).unwrap_or(0)
    }
}

impl FeatureSearch {
    async fn fill_batch(&mut self, alternatives: &mut Vec<Alternative>, name_count: usize, step_budget: &StepBudget) {
        alternatives.retain(|alternative| !alternative.plans.is_empty());
        while self.names.len() < name_count && !alternatives.is_empty() {
            let mut quotas: Vec<Vec<usize>> =
                alternatives.iter().map(|alternative| vec![0; alternative.plans.len()]).collect();
            for _ in self.names.len()..name_count {
                let index = (0..alternatives.len()).min_by_key(|&index| alternatives[index].name_count).unwrap_or(0);
                alternatives[index].name_count += 1;
                quotas[index][alternatives[index].sample_plan_index(&mut self.generator)] += 1;
            }
            for (alternative, quotas) in alternatives.iter_mut().zip(quotas) {
                for (plan, quota) in alternative.plans.iter_mut().zip(quotas).filter(|(_, quota)| *quota > 0) {
                    if self.remaining_steps == 0 {
                        self.shortfall_code = ShortfallCode::Budget;
                        return;
                    }
                    let accepted_count = self.run_plan(plan, &alternative.constraints, quota, step_budget).await;
                    alternative.name_count -= quota - accepted_count;
                    step_budget.report_progress(Progress::new(self.names.len() as u64, name_count as u64));
                }
                alternative.plans.retain(|plan| plan.failure_count < MAX_FAILURE_COUNT);
            }
            alternatives.retain(|alternative| !alternative.plans.is_empty());
        }
    }

    /// Requests towns once, and accepts up to `quota` names from them. Returns the number accepted.
    async fn run_plan(
        &mut self,
        plan: &mut Plan,
        constraints: &Constraints,
        quota: usize,
        step_budget: &StepBudget,
    ) -> usize {
        let town_count = ((3 * quota + 5) << (2 * plan.failure_count)).min(MAX_TOWNS_PER_REQUEST);
        let request = plan.town_request.clone().with_count(town_count as u32).with_seed(self.generator.random());
        let max_steps = self.remaining_steps.min(5000 + 100 * town_count as u64);
        // The request is invalid only if its constraints are too long, in which case there is no town.
        let mut task = (self.model.generate(&request.with_budget(max_steps as u32)))
            .unwrap_or_else(|_| Task::ready(Batch::default()));
        let towns = loop {
            let output = task.advance(STEPS_PER_SLICE);
            step_budget.consume_steps(STEPS_PER_SLICE).await;
            if let Some(batch) = output {
                break batch;
            }
        };
        let cost = STEPS_PER_REQUEST + STEPS_PER_TOWN * town_count as u64;
        self.remaining_steps = self.remaining_steps.saturating_sub(cost);

        let mut accepted_count = 0;
        for town in &towns.names {
            step_budget.consume_steps(STEPS_PER_TOWN).await;
            if let Some((root, name)) = plan.build_name(&self.model, &self.cutter, town)
                // A root is repeated only once new ones are scarce.
                && (plan.failure_count > 0 || !self.used_root_hashes.contains(&hash_chars(&root)))
                && self.try_accept_name(name, constraints)
            {
                self.used_root_hashes.insert(hash_chars(&root));
                accepted_count += 1;
            }
            if accepted_count == quota {
                break;
            }
        }
        if accepted_count == 0 {
            let code = towns.shortfall.map_or(ShortfallCode::Budget, |shortfall| shortfall.code);
            let has_seen_every_town = code != ShortfallCode::Budget && plan.failure_count > 0;
            plan.failure_count = if has_seen_every_town { MAX_FAILURE_COUNT } else { plan.failure_count + 1 };
            if plan.failure_count == MAX_FAILURE_COUNT && code.get_precedence() > self.shortfall_code.get_precedence() {
                self.shortfall_code = code;
            }
        } else if 2 * accepted_count >= quota {
            plan.failure_count = plan.failure_count.saturating_sub(1);
        }
        accepted_count
    }

    /// Appends `name` to `names` unless it is a duplicate, has a flaw, or fails a constraint that spans the slot's edge.
    fn try_accept_name(&mut self, name: String, constraints: &Constraints) -> bool {
        let lowercase_name = to_lowercase_chars(&self.model.0.to_lowercase(&name));
        let key_hash = hash_key(lowercase_name.iter().copied());
        // The other flaws describe towns, which have no generic terms.
        let is_flawed = |flaw| matches!(flaw, Flaw::Copy | Flaw::NearCopy | Flaw::Obscenity | Flaw::Stutter);
        if self.used_key_hashes.contains(&key_hash)
            || constraints.excludes.iter().any(|text| contains_text(&lowercase_name, text))
            || is_obscene(&name)
            || self.has_filters && self.model.flaw(&name).is_some_and(is_flawed)
        {
            return false;
        }
        if self.predicate.as_mut().is_some_and(|predicate| !predicate(&name)) {
            self.has_predicate_failure = true;
            return false;
        }
        self.used_key_hashes.insert(key_hash);
        self.names.push(name);
        true
    }

    fn build_shortfall(&self, mut constraints: Vec<Constraint>) -> Shortfall {
        constraints.extend(self.has_predicate_failure.then_some(Constraint::Regex));
        let needs_more_names = constraints.is_empty() || self.model.has_small_source();
        let advice = if needs_more_names { ShortfallAdvice::MoreNames } else { ShortfallAdvice::Loosen };
        let is_partly_satisfied = self.shortfall_code == ShortfallCode::Impossible && !self.names.is_empty();
        let code = if is_partly_satisfied { ShortfallCode::Exhausted } else { self.shortfall_code };
        Shortfall { code, constraints, flaw: None, letter: None, advice }
    }
}
