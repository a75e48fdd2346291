//! Carries the names of a previous world over to the places of a new one.

use super::Place;
use crate::names::map::Feature;

/// Realms, capitals and people are grouped by culture, which does not depend on the terrain.
fn get_group_key(place: &Place) -> (Feature, Option<usize>) {
    let is_culture_bound = matches!(place.feature, Feature::Realm | Feature::Capital | Feature::Person);
    (place.feature, is_culture_bound.then_some(place.culture))
}

/// Iterates over the locked names. Of a removed culture, the capital becomes a town and the people join culture 0.
fn iter_locked_places(places: &[Place], culture_count: usize) -> impl Iterator<Item = Place> {
    places.iter().filter(|place| place.locked && !place.name.is_empty()).map(move |place| match place.feature {
        Feature::Capital if place.culture >= culture_count => Place { feature: Feature::Town, ..place.clone() },
        Feature::Person if place.culture >= culture_count => Place { culture: 0, ..place.clone() },
        _ => place.clone(),
    })
}

/// The number of towns, capitals excluded, that a world of `culture_count` cultures needs for the locked `places`.
pub(super) fn count_locked_towns(places: &[Place], culture_count: usize) -> usize {
    iter_locked_places(places, culture_count).filter(|place| place.feature == Feature::Town).count()
}

/// Each of `unnamed_places` inherits from the previous place with the same rank in its group, if that is locked or has
/// the same culture. A locked name without a match moves to the last unlocked place of its group, preferably of the
/// same culture. If there is none, it is appended, at the position of the group's last place or of a person's capital.
/// Only the realm of a removed culture has neither.
pub(super) fn inherit_names(unnamed_places: &[Place], previous_places: &[Place]) -> Vec<Place> {
    let inherit_name = |(index, place): (usize, &Place)| {
        let is_in_group = |other: &&Place| get_group_key(other) == get_group_key(place);
        let rank = unnamed_places[..index].iter().filter(is_in_group).count();
        let previous_place = previous_places.iter().filter(is_in_group).nth(rank);
        match previous_place.filter(|previous| previous.locked || previous.culture == place.culture) {
            Some(previous) => Place { name: previous.name.clone(), locked: previous.locked, ..place.clone() },
            None => place.clone(),
        }
    };
    let mut places: Vec<Place> = unnamed_places.iter().enumerate().map(inherit_name).collect();
    let culture_count = places.iter().filter(|place| place.feature == Feature::Realm).count();
    for locked_place in iter_locked_places(previous_places, culture_count) {
        if places.iter().any(|place| place.name == locked_place.name) {
            continue;
        }
        let group_key = get_group_key(&locked_place);
        let unlocked_places = places.iter_mut().filter(|place| get_group_key(place) == group_key && !place.locked);
        if let Some(place) = unlocked_places.max_by_key(|place| place.culture == locked_place.culture) {
            (place.name, place.locked) = (locked_place.name, true);
            continue;
        }
        let site_key = if group_key.0 == Feature::Person { (Feature::Capital, group_key.1) } else { group_key };
        let site = unnamed_places.iter().rfind(|place| get_group_key(place) == site_key);
        places.extend(site.map(|&Place { culture, x, y, .. }| Place { culture, x, y, ..locked_place }));
    }
    places
}
