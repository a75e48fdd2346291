//! Generates the personal names of a culture.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Culture;
use crate::Task;
use crate::names::letters::{fold_char, is_separator};
use crate::names::{Batch, NameModel, Request, Training};
use crate::random::{self, Generator};
use crate::task::StepBudget;
use crate::words::Entry;

const GENDERS: [&str; 2] = ["female", "male"];
const FAMILY_NAME_FIRST_LANGUAGES: [&str; 5] = ["hu", "ja", "ko", "vi", "zh"];
/// The pools are, in order: female given, female family, male given and male family names.
const POOL_COUNT: usize = 2 * GENDERS.len();
/// The number of candidate names per pool.
const POOL_SIZE: usize = 60;
/// Only this many entries of a dictionary are used, which bounds the training time within one slice.
const MAX_TRAINING_NAMES: usize = 3000;

/// Fills each empty entry of `names` with a given and a family name. An entry stays empty if no unused pair is found.
/// Only `seed` and `avoid` are read from `request`.
pub(super) fn name_people(culture: Culture, mut names: Vec<String>, request: Request) -> Task<Batch> {
    Task::new(|step_budget| async move {
        let mut generator = random::derive_rng(request.seed, random::hash_stream_id("people"), 0);
        let mut pools = Vec::new();
        for pool_index in 0..POOL_COUNT {
            step_budget.begin_stage(pool_index, POOL_COUNT);
            pools.push(build_pool(&culture, pool_index, &request.avoid, &mut generator, &step_budget).await);
        }
        combine_name_parts(&mut names, &culture, &pools, &request.avoid, &mut generator);
        Batch { names, shortfall: None }
    })
}

async fn build_pool(
    culture: &Culture,
    pool_index: usize,
    excluded_names: &[String],
    generator: &mut Generator,
    step_budget: &StepBudget,
) -> Vec<String> {
    let is_given_name = pool_index.is_multiple_of(2);
    let excluded_gender = GENDERS[1 - pool_index / 2];
    let (model, real_names) = match if is_given_name { &culture.given } else { &culture.family } {
        Some(dictionary) => {
            let matches_gender = |entry: Entry| entry.details().topic != Some(excluded_gender);
            let is_oversized = dictionary.len() > MAX_TRAINING_NAMES;
            let dictionary = if is_oversized { dictionary.first(MAX_TRAINING_NAMES) } else { dictionary.clone() };
            let dictionary = dictionary.filter_entries(matches_gender);
            let model = culture.invent.then(|| NameModel::train(&dictionary, Training::default()).ok()).flatten();
            let words: Vec<&str> = dictionary.words().collect();
            (model, words.sample(generator, POOL_SIZE).map(|&word| word.into()).collect())
        }
        None if culture.given.is_some() => (None, Vec::new()),
        None => (Some(culture.model.clone()), Vec::new()),
    };
    step_budget.end_slice().await;
    let Some(model) = model else { return real_names };
    let request = Request::new(POOL_SIZE as u32, generator.random()).with_avoid(excluded_names).with_budget(30_000);
    let mut request = request.with_multi_word(false);
    if is_given_name && culture.given.is_none() {
        request = request.with_max_length(*model.usual_lengths().start() as u32 + 2);
    }
    let task = model.generate_matching(&request, |name| !name.contains(is_separator));
    let mut pool = step_budget
        .run_job(task.unwrap_or_else(|_| unreachable!("a request without constraints is valid")))
        .await
        .names;
    if pool.len() < POOL_SIZE / 4 {
        pool.extend(real_names);
    }
    pool
}

fn combine_name_parts(
    names: &mut [String],
    culture: &Culture,
    pools: &[Vec<String>],
    excluded_names: &[String],
    generator: &mut Generator,
) {
    let language = culture.family.as_ref().and_then(|dictionary| dictionary.properties().language.as_deref());
    // A tag may name the original language as an extension: `ru-t-zh` is Chinese in Russian.
    let is_family_name_first =
        language.unwrap_or_default().split('-').any(|subtag| FAMILY_NAME_FIRST_LANGUAGES.contains(&subtag));
    let to_key = |name: &str| name.chars().map(fold_char).collect::<String>();
    let mut used_keys: Vec<String> = excluded_names.iter().map(|name| to_key(name)).collect();
    for person_index in (0..names.len()).filter(|&index| names[index].is_empty()).collect::<Vec<_>>() {
        // Genders alternate by `person_index`. After 100 failed attempts, the other gender is tried.
        for attempt in 0..200 {
            let gender_index = (person_index + attempt / 100) % 2;
            let mut parts = [0, 1].map(|part_index| pools[2 * gender_index + part_index].choose(generator));
            if parts[0].is_none() {
                continue;
            }
            let has_common_part =
                |name: &String| name.split(' ').any(|word| parts.iter().flatten().any(|part| *part == word));
            if attempt < 50 && names.iter().any(has_common_part) {
                continue;
            }
            if is_family_name_first {
                parts.reverse();
            }
            let name = parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ");
            if !used_keys.contains(&to_key(&name)) {
                used_keys.push(to_key(&name));
                names[person_index] = name;
                break;
            }
        }
    }
}
