//! Generates distinct names for map features of several kinds from one model.

use super::Feature;
use crate::names::letters::fold_char;
use crate::names::{Batch, NameError, NameFeature, NameModel, Request};
use crate::{Progress, Task};

/// The features in naming order. The last pass gives any town's name to each place that the others did not name.
const NAMING_PASSES: [Option<NameFeature>; 7] = [
    Some(NameFeature::Realm),
    Some(NameFeature::Sea),
    Some(NameFeature::Mountains),
    Some(NameFeature::Lake),
    Some(NameFeature::River),
    Some(NameFeature::Town),
    None,
];
const MAX_TOWN_NAME_LENGTH: usize = 16;
const MAX_FEATURE_NAME_LENGTH: u32 = 22;
/// The value of `Request::budget` for a feature other than a town.
const FEATURE_BUDGET: u32 = 30_000;

impl NameModel {
    /// Generates a name for each of `features` whose entry in `existing_names` is empty or missing. The batch has one
    /// name per feature, which is empty if the model is exhausted. A name is complete with any generic term, as in
    /// "Lough Derra". Only `seed`, `temperature` and `avoid` are read from `request`.
    ///
    /// # Errors
    ///
    /// [`NameError::OutOfRange`] if `request.temperature` is out of range.
    pub fn name_places(
        &self,
        features: &[Feature],
        existing_names: &[String],
        request: &Request,
    ) -> Result<Task<Batch>, NameError> {
        let request =
            Request { temperature: request.temperature, ..Request::new(0, request.seed).with_avoid(&request.avoid) };
        // Validates the temperature before the task runs.
        drop(self.generate(&request)?);
        let model = self.clone();
        let features: Vec<NameFeature> = features.iter().copied().map(Feature::to_name_feature).collect();
        let mut batch = Batch { names: existing_names.to_vec(), shortfall: None };
        batch.names.resize(features.len(), String::new());
        let initial_progress = Progress::new(0, 1).in_stage(0, NAMING_PASSES.len() as u32);
        Ok(Task::with_initial_progress(initial_progress, |step_budget| async move {
            for (pass_index, pass) in NAMING_PASSES.into_iter().enumerate() {
                step_budget.begin_stage(pass_index, NAMING_PASSES.len());
                let indices: Vec<usize> = (0..features.len())
                    .filter(|&index| batch.names[index].is_empty() && pass.is_none_or(|pass| pass == features[index]))
                    .collect();
                if indices.is_empty() {
                    continue;
                }
                let seed = request.seed.wrapping_add(pass_index as u32);
                let request = request.clone().with_count(indices.len() as u32).with_seed(seed);
                let task = generate_pass_names(&model, pass, request, &batch.names);
                let Batch { names, shortfall } = step_budget.run_job(task).await;
                for (index, name) in indices.into_iter().zip(names) {
                    batch.names[index] = name;
                }
                batch.shortfall = shortfall.filter(|_| pass.is_none());
            }
            batch
        }))
    }
}

fn generate_pass_names(
    model: &NameModel,
    pass: Option<NameFeature>,
    mut request: Request,
    existing_names: &[String],
) -> Task<Batch> {
    request.avoid.extend_from_slice(existing_names);
    let task = match pass {
        None => model.generate(&request),
        Some(NameFeature::Town) => {
            let (min_length, max_length) = model.usual_lengths().into_inner();
            let request = request.with_max_length(MAX_TOWN_NAME_LENGTH.clamp(min_length, max_length) as u32);
            // Names with the same prefix are hard to distinguish on one map.
            let mut used_prefixes: Vec<_> = existing_names.iter().map(|name| extract_prefix(name)).collect();
            model.generate_matching(&request, move |name| {
                let is_distinct = !used_prefixes.contains(&extract_prefix(name));
                used_prefixes.extend(is_distinct.then(|| extract_prefix(name)));
                is_distinct
            })
        }
        Some(feature) => model.generate(
            &request.with_feature(feature).with_max_length(MAX_FEATURE_NAME_LENGTH).with_budget(FEATURE_BUDGET),
        ),
    };
    task.unwrap_or_else(|_| unreachable!("`name_places` validated the temperature"))
}

fn extract_prefix(name: &str) -> Vec<char> {
    name.chars().take(3).map(fold_char).collect()
}
