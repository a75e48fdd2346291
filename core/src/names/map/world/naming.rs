//! Names for a world, culture by culture.

use super::Place;
use super::people::name_people;
use crate::names::map::Feature;
use crate::names::{Batch, NameModel, Request, Shortfall};
use crate::random;
use crate::task::StepBudget;
use crate::words::Dictionary;

/// Where the names of one culture come from.
#[derive(Clone)]
#[non_exhaustive]
pub struct Culture {
    /// The style of its places.
    pub model: NameModel,
    /// Given names. An entry whose topic is `female` or `male` goes only with such a family name, or one with neither
    /// topic. With no list, given names are invented in the style of the places.
    pub given: Option<Dictionary>,
    /// Family names, likewise. People who have given names from a list and no such list have one name.
    pub family: Option<Dictionary>,
    /// Whether people's names are invented in the style of these lists, rather than taken from them.
    pub invent: bool,
}

impl Culture {
    /// A culture whose people are named as its places are.
    pub fn new(model: NameModel) -> Self {
        Self { model, given: None, family: None, invent: false }
    }
}

setters!(Culture {
    with_model(model: NameModel),
    with_given(given: some Dictionary),
    with_family(family: some Dictionary),
    with_invent(invent: bool),
});

/// Generates each empty name in `places`, distinct from all other names and from `excluded_names`. `cultures` holds
/// pairs of culture index and culture; the places of an omitted culture are not changed. Returns the first shortfall.
pub(crate) async fn name_world_places(
    places: &mut [Place],
    cultures: Vec<(usize, Culture)>,
    seed: u32,
    excluded_names: Vec<String>,
    step_budget: &StepBudget,
) -> Option<Shortfall> {
    let mut first_shortfall = None;
    for (position, (culture_index, culture)) in cultures.iter().enumerate() {
        for is_people_stage in [false, true] {
            step_budget.begin_stage(2 * position + usize::from(is_people_stage), 2 * cultures.len());
            let is_in_stage = |place: &Place| {
                place.culture == *culture_index && (place.feature == Feature::Person) == is_people_stage
            };
            let indices: Vec<usize> = (0..places.len()).filter(|&index| is_in_stage(&places[index])).collect();
            let existing_names: Vec<String> = indices.iter().map(|&index| places[index].name.clone()).collect();
            if !existing_names.iter().any(String::is_empty) {
                continue;
            }
            let request = Request::new(0, random::mix_bits(u64::from(seed) << 8 | *culture_index as u64) as u32)
                .with_avoid(places.iter().map(|place| &place.name).chain(&excluded_names));
            let task = if is_people_stage {
                name_people(culture.clone(), existing_names, request)
            } else {
                let features: Vec<Feature> = indices.iter().map(|&index| places[index].feature).collect();
                culture
                    .model
                    .name_places(&features, &existing_names, &request)
                    .expect("the default temperature is valid")
            };
            let Batch { names, shortfall } = step_budget.run_job(task).await;
            for (index, name) in indices.into_iter().zip(names) {
                places[index].name = name;
            }
            first_shortfall = first_shortfall.or(shortfall);
        }
    }
    first_shortfall
}
