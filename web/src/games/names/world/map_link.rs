//! Reads the settings of `mode="map"`, of a link to `names/map` and of the view that a release remembered for it.
//!
//! `land` is the seed of the island, `names` has one line per place, where an empty line requests a new name, and
//! `locked` lists line indices.

use bukva_core::app::names::{WorldPlan, create_place};
use bukva_core::names::map::Feature;

use super::stored_world::World;
use crate::platform::last_settings::LAST_SETTINGS;
use crate::platform::settings::Settings;
use crate::platform::store::Store;
use crate::ui::prelude::*;

/// The key of the remembered view.
const VIEW_PATH: &str = "/names/map";

pub fn is_map_view(view: &View) -> bool {
    view.get_or("mode", "") == "map"
}

pub fn to_map_view(view: &View, settings: &Settings) -> View {
    View {
        settings: settings.with_value("src", view.get("src")).with_value("mode", Some("map".into())),
        ..view.clone()
    }
}

/// Gives `world`, which has one culture and is pending, the island of `land_seed` and the lines of `names`.
pub fn apply_map_settings(world: &mut World, land_seed: u32, names: Vec<String>, locked_indices: &[usize]) {
    world.plan = WorldPlan::new_sparse(land_seed);
    let settlements = [(Feature::Realm, 1), (Feature::Capital, 1), (Feature::Town, world.plan.towns as usize - 1)];
    let counts = settlements.into_iter().chain(world.plan.count_natural_features());
    let features = counts.flat_map(|(feature, count)| std::iter::repeat_n(feature, count));
    let names = names.into_iter().chain(std::iter::repeat(String::new()));
    let to_place = |(index, (feature, name))| create_place(feature, name, locked_indices.contains(&index));
    world.places = features.zip(names).enumerate().map(to_place).collect();
}

/// Returns the remembered settings of the Map view, unless they already refer to a world.
pub fn find_remembered_map(store: &Store) -> Option<Settings> {
    let settings = Settings::from_query(&store.open(&LAST_SETTINGS).get(VIEW_PATH)?.query);
    (!settings.is_empty() && settings.get("world").is_none()).then_some(settings)
}

/// Replaces the remembered `settings` with a reference to the world that was made from them, if any.
pub fn replace_remembered_map(store: &Store, settings: &Settings, world_id: Option<u32>) {
    if find_remembered_map(store).as_ref() == Some(settings) {
        let query = world_id.map(|id| format!("world={id}")).unwrap_or_default();
        store.open(&LAST_SETTINGS).update(VIEW_PATH, |view| view.query = query);
    }
}
