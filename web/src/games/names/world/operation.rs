//! The operations on a world, and how each one combines the old world with generated names.

use bukva_core::app::names::{WorldLayout, WorldPlan};
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::{Place, Shape};
use bukva_protocol::requests::world::{CultureSpec, NameWorld};

use super::stored_world::{CultureSources, World};
use crate::platform::settings::Changes;

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    /// Completes a world whose `pending` is set.
    Finish,
    RenameAll,
    /// Regenerates a name. It is not an index, which an operation queued earlier could invalidate.
    Reroll(String),
    /// Regenerates the terrain from a seed.
    SetLand(u32),
    SetShape(Shape),
    /// Changes `kind`, `order`, `temperature` or `first`.
    SetModel(Changes),
    AddCulture(String),
    RemoveCulture(usize),
    SetSource {
        culture: usize,
        source: String,
        pasted_list: String,
        parse_options: String,
    },
    SetGivenNames {
        culture: usize,
        list: String,
    },
    SetFamilyNames {
        culture: usize,
        list: String,
    },
    SetTownCount(u32),
    SetPersonCount(u32),
    SetInventsPeople(bool),
    SetTitle(String),
    /// Sets a name and locks it.
    SetName {
        place_index: usize,
        name: String,
    },
    SetLocked {
        place_index: usize,
        is_locked: bool,
    },
}

impl Operation {
    /// Whether the result of [`apply_settings`](Self::apply_settings) needs a [`Proposal`] before it is stored.
    pub fn needs_naming(&self) -> bool {
        !matches!(self, Self::SetTitle(_) | Self::SetName { .. } | Self::SetLocked { .. })
    }

    /// Applies the part of the operation that generates no names. An index that is out of range changes nothing.
    pub fn apply_settings(&self, world: &mut World) {
        let World { cultures, places, plan, .. } = world;
        match self.clone() {
            Self::SetLand(seed) => plan.seed = seed,
            Self::SetShape(shape) if shape != plan.shape => (plan.shape, plan.is_sparse) = (shape, false),
            Self::SetModel(changes) => world.model.apply_changes(changes),
            Self::AddCulture(source) if plan.cultures < *WorldPlan::CULTURE_COUNT_RANGE.end() => {
                cultures.push(CultureSources { source, ..CultureSources::default() });
            }
            Self::RemoveCulture(culture) if cultures.len() > 1 && culture < cultures.len() => {
                remove_culture(world, culture);
            }
            Self::SetSource { culture, source, pasted_list, parse_options } if culture < cultures.len() => {
                cultures[culture].source = source;
                cultures[culture].pasted_list = pasted_list;
                cultures[culture].parse_options = parse_options;
            }
            Self::SetGivenNames { culture, list } if culture < cultures.len() => {
                cultures[culture].given_name_list = list;
            }
            Self::SetFamilyNames { culture, list } if culture < cultures.len() => {
                cultures[culture].family_name_list = list;
            }
            Self::SetTownCount(town_count) => plan.towns = town_count,
            Self::SetPersonCount(person_count) => plan.people = person_count,
            Self::SetInventsPeople(invents_people) => world.invents_people = invents_people,
            Self::SetTitle(title) => world.title = title,
            Self::SetName { place_index, name } if place_index < places.len() => {
                places[place_index].name = name;
                places[place_index].locked = true;
            }
            Self::SetLocked { place_index, is_locked } if place_index < places.len() => {
                places[place_index].locked = is_locked;
            }
            _ => {}
        }
        world.plan.cultures = world.cultures.len() as u32;
        if world.pending.is_none() {
            remove_surplus_towns(world);
        }
    }

    fn should_rename(&self, place: &Place) -> bool {
        let is_person = place.feature == Feature::Person;
        match self {
            Self::RenameAll | Self::SetModel(_) => true,
            Self::Reroll(name) => place.name == *name,
            Self::SetSource { culture, .. } => place.culture == *culture,
            Self::SetGivenNames { culture, .. } | Self::SetFamilyNames { culture, .. } => {
                is_person && place.culture == *culture
            }
            Self::SetInventsPeople(_) => is_person,
            _ => false,
        }
    }
}

/// Removes `culture` with its realm and its unlocked people. Its capital becomes a town. Its remaining places get an
/// unused culture index, so that their unlocked names are regenerated and its locked people join another culture.
fn remove_culture(world: &mut World, culture: usize) {
    world.cultures.remove(culture);
    let capital = world.places.iter().find(|place| place.feature == Feature::Capital && place.culture == culture);
    if let Some(mut town) = capital.cloned() {
        town.feature = Feature::Town;
        world.places.push(town);
    }
    let is_locked_person = |place: &Place| place.feature == Feature::Person && place.locked;
    world.places.retain(|place| place.culture != culture || !is_culture_bound(place) || is_locked_person(place));
    for place in &mut world.places {
        place.culture = match place.culture {
            index if index == culture => world.cultures.len(),
            index => index - usize::from(index > culture),
        };
    }
}

/// Removes the last unlocked towns that exceed the plan, and raises the plan's count if the rest still do.
fn remove_surplus_towns(world: &mut World) {
    world.plan.towns = world.plan.towns.max(world.get_min_town_count());
    let mut unlocked_quota = world.plan.towns - world.plan.cultures;
    unlocked_quota -= world.places.iter().filter(|place| place.feature == Feature::Town && place.locked).count() as u32;
    world.places.retain(|place| {
        let is_removable = place.feature == Feature::Town && !place.locked;
        let is_retained = !is_removable || unlocked_quota > 0;
        unlocked_quota = unlocked_quota.saturating_sub(is_removable.into());
        is_retained
    });
}

fn is_culture_bound(place: &Place) -> bool {
    matches!(place.feature, Feature::Realm | Feature::Capital | Feature::Person)
}

/// Returns the index in `other_places` with the same group and rank as `places[index]`. A group is a feature, within
/// one culture for realms, capitals and people.
pub fn find_same_rank(places: &[Place], index: usize, other_places: &[Place]) -> Option<usize> {
    let place = &places[index];
    let is_in_group =
        |other: &Place| other.feature == place.feature && (!is_culture_bound(place) || other.culture == place.culture);
    let rank = places[..index].iter().filter(|other| is_in_group(other)).count();
    (0..other_places.len()).filter(|&other_index| is_in_group(&other_places[other_index])).nth(rank)
}

/// An operation whose names are not generated yet.
pub struct Proposal {
    /// The new settings, with the old names.
    pub world: World,
    operation: Operation,
    old_plan: WorldPlan,
    old_names: Vec<String>,
}

pub struct Outcome {
    /// `None` if the operation failed, so that the old world must stay.
    pub world: Option<World>,
    /// The cultures for which some name could not be generated.
    pub failed_cultures: Vec<usize>,
}

impl Proposal {
    pub fn new(old_world: &World, operation: Operation) -> Self {
        let mut world = old_world.clone();
        operation.apply_settings(&mut world);
        let cleared_names = old_world.pending.iter().flat_map(|pending| &pending.avoid);
        let old_names = old_world.places.iter().map(|place| &place.name).chain(cleared_names).cloned().collect();
        Self { world, operation, old_plan: old_world.plan, old_names }
    }

    pub fn build_request(&self, cultures: Vec<Option<CultureSpec>>, seed: u32) -> NameWorld {
        let World { plan, invents_people, pending, .. } = &self.world;
        let mut previous_places = self.world.places.clone();
        for place in previous_places.iter_mut().filter(|place| !place.locked && self.operation.should_rename(place)) {
            place.name.clear();
        }
        let is_same_land = plan.has_same_land(self.old_plan);
        NameWorld {
            layout: if is_same_land { self.world.get_layout() } else { WorldLayout::new(*plan, &[]) },
            previous_places,
            cultures,
            invents_people: *invents_people,
            seed: pending.as_ref().map_or(seed, |pending| pending.seed),
            temperature: None,
            excluded_names: self.old_names.clone(),
        }
    }

    /// Completes the operation with the `places` of the reply. A place whose name could not be generated retains its
    /// old one. The operation fails if a new place has no name, or if all it was to do is rename and it renamed nothing.
    pub fn complete(self, mut places: Vec<Place>) -> Outcome {
        let mut world = self.world;
        let pending = world.pending.take();
        if let Some(pending) = &pending {
            restore_cleared_names(&mut world.places, &pending.avoid);
        }
        let has_new_name = places.iter().any(|place| !place.name.is_empty() && !self.old_names.contains(&place.name));
        let has_unnamed_place =
            |culture: &usize| places.iter().any(|place| place.culture == *culture && place.name.is_empty());
        let failed_cultures: Vec<usize> = (0..world.cultures.len()).filter(has_unnamed_place).collect();
        let mut has_failed = !failed_cultures.is_empty() && !has_new_name && world.plan == self.old_plan;
        for index in 0..places.len() {
            if places[index].name.is_empty() {
                let old_name = find_same_rank(&places, index, &world.places).map(|index| &world.places[index].name);
                // Version 1 stored empty names, which may remain.
                let old_name =
                    old_name.filter(|name| name.is_empty() || places.iter().all(|place| place.name != **name));
                has_failed |= old_name.is_none();
                places[index].name = old_name.cloned().unwrap_or_default();
            }
        }
        world.places = places;
        // A pending world is incomplete already, so any result improves it.
        Outcome { world: (!has_failed || pending.is_some()).then_some(world), failed_cultures }
    }
}

/// Puts `cleared_names` back into the unnamed `places`, if they correspond one to one.
fn restore_cleared_names(places: &mut [Place], cleared_names: &[String]) {
    let unnamed_places: Vec<&mut Place> = places.iter_mut().filter(|place| place.name.is_empty()).collect();
    if unnamed_places.len() == cleared_names.len() {
        unnamed_places.into_iter().zip(cleared_names).for_each(|(place, name)| place.name.clone_from(name));
    }
}
