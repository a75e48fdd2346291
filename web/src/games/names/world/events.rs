//! Reports the names of the open world to screen readers and to a widget's page.

use bukva_core::app::names::get_feature_code;
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::Place;
use serde::Serialize;

use super::map_link::is_map_view;
use super::stored_world::World;
use crate::ui::prelude::*;

/// The detail of the `world` and `map` events.
#[derive(Serialize)]
struct PlacesEvent<T> {
    places: Vec<T>,
}

#[derive(Clone, PartialEq, Serialize)]
struct MapPlace {
    name: String,
    feature: &'static str,
}

/// A map has no people, and calls its realm `land`.
fn to_map_place(place: &Place) -> Option<MapPlace> {
    let feature = match place.feature {
        Feature::Person => return None,
        Feature::Realm => "land",
        feature => get_feature_code(feature),
    };
    Some(MapPlace { name: place.name.clone(), feature })
}

/// Announces new names, and emits the `world` event or, for `mode="map"`, the `map` event.
#[hook]
pub fn use_world_events(view: &View, world: &World) {
    let host = use_host();
    let is_map = is_map_view(view);
    let map_places = is_map.then(|| world.places.iter().filter_map(to_map_place).collect::<Vec<_>>());
    let map_view = view.clone();
    use_effect_with((map_places, world.plan), move |(places, _)| {
        if let Some(places) = places.clone() {
            map_view.emit_event("map", &PlacesEvent { places });
        }
    });
    let view = view.clone();
    use_effect_with(world.pending.is_none().then(|| world.places.clone()), move |places| {
        let Some(places) = places.clone() else { return };
        host.announce_message(&t!(host.lang, "names-world-n-names", n = places.len()));
        if !is_map {
            view.emit_event("world", &PlacesEvent { places });
        }
    });
}
