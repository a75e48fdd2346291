//! Applies a step of the history to a world that may have been edited since.

use bukva_core::app::names::{has_name, is_settlement};
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::Place;

use super::operation::find_same_rank;
use super::stored_world::World;

/// Which side wins if both changed a value.
#[derive(Clone, Copy, PartialEq)]
enum Precedence {
    Edited,
    Target,
}

/// Returns `to` with the later edits that turned `from` into `current`, or `None` if they cannot be preserved.
pub fn rebase_step(from: &World, to: &World, current: &World) -> Option<World> {
    let world = if has_same_layout(from, to) {
        copy_edits(from, to, current, Precedence::Target)
    } else if has_same_layout(from, current) {
        copy_edits(from, current, to, Precedence::Edited)
    } else {
        None
    };
    world.map(|world| World { id: current.id, ..world })
}

fn has_same_layout(left: &World, right: &World) -> bool {
    let get_site = |place: &Place| (place.feature, place.culture, place.x, place.y);
    left.plan == right.plan && left.places.iter().map(get_site).eq(right.places.iter().map(get_site))
}

/// Applies the differences between `base` and `edited`, which have the same layout, to `target`. An edit that does not
/// fit `target` is skipped, or gives `None` if it has precedence.
fn copy_edits(base: &World, edited: &World, target: &World, precedence: Precedence) -> Option<World> {
    let must_apply = precedence == Precedence::Edited;
    let mut result = target.clone();
    if edited.title != base.title && (must_apply || target.title == base.title) {
        result.title.clone_from(&edited.title);
    }
    if edited.model != base.model {
        result.model = edited.model.clone();
    }
    if edited.invents_people != base.invents_people {
        result.invents_people = edited.invents_people;
    }
    for (index, (old, new)) in
        base.cultures.iter().zip(&edited.cultures).enumerate().filter(|(_, (old, new))| old != new)
    {
        match find_culture(base, index, target) {
            Some(index) if must_apply || target.cultures[index] == *old => result.cultures[index] = new.clone(),
            _ if must_apply => return None,
            _ => {}
        }
    }
    for (index, (old, new)) in base.places.iter().zip(&edited.places).enumerate().filter(|(_, (old, new))| old != new) {
        let is_applicable = |&index: &usize| {
            let Place { name, locked, .. } = &target.places[index];
            let mut other_places = result.places.iter().enumerate().filter(|(other_index, _)| *other_index != index);
            let is_duplicate = !new.name.is_empty() && other_places.any(|(_, other)| has_name(other, &new.name));
            !is_duplicate && (must_apply || (name, *locked) == (&old.name, old.locked))
        };
        match find_place(base, index, target).filter(is_applicable) {
            Some(index) => {
                result.places[index].name.clone_from(&new.name);
                result.places[index].locked = new.locked;
            }
            None if must_apply => return None,
            None => {}
        }
    }
    Some(result)
}

/// Returns the index in `target` of the place at `index` in `base`.
fn find_place(base: &World, index: usize, target: &World) -> Option<usize> {
    let place = &base.places[index];
    let is_same_site = |other: &Place| {
        let is_same_kind =
            other.feature == place.feature || is_settlement(other.feature) && is_settlement(place.feature);
        is_same_kind && (other.x, other.y) == (place.x, place.y)
    };
    let find_by_site = || match place.feature {
        _ if !base.plan.has_same_land(target.plan) => find_same_rank(&base.places, index, &target.places),
        Feature::Person => None,
        _ => target.places.iter().position(is_same_site),
    };
    if has_same_layout(base, target) {
        return Some(index);
    }
    target.places.iter().position(|other| !place.name.is_empty() && other.name == place.name).or_else(find_by_site)
}

/// Returns the index in `target` of the culture at `index` in `base`, which its realm or its capital identifies.
fn find_culture(base: &World, index: usize, target: &World) -> Option<usize> {
    [Feature::Realm, Feature::Capital].into_iter().find_map(|feature| {
        let place_index = base.places.iter().position(|place| place.feature == feature && place.culture == index)?;
        let place = &target.places[find_place(base, place_index, target)?];
        (place.feature == feature && place.culture < target.cultures.len()).then_some(place.culture)
    })
}
