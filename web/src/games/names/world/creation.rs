//! Computes a new world from a link or from settings, without storing it.

use bukva_core::app::names::WorldPlan;
use bukva_core::names::map::world::Shape;
use bukva_protocol::requests::world::BuildGeography;

use super::map_link::{apply_map_settings, is_map_view};
use super::model_settings::ModelSettings;
use super::naming::compute_operation;
use super::operation::Operation;
use super::stored_world::World;
use super::{cultures, shapes};
use crate::games::names::blend::includes_custom_source;
use crate::games::names::default_cultures::{DEFAULT_CULTURE_COUNT, iter_default_cultures};
use crate::games::names::pasted_list::{PASTED_LIST, PASTED_OPTIONS};
use crate::games::names::settings::parse_linked_names;
use crate::games::names::sources::Sources;
use crate::platform::codec::{Format, decode_link};
use crate::platform::engine::Engine;
use crate::platform::generate_seed;
use crate::platform::settings::Settings;
use crate::ui::prelude::*;

const DEFAULT_TOWN_COUNT: u32 = 24;
/// The number of lines of the `names` setting, and of items of `locked`, that are read.
const MAX_MAP_LINE_COUNT: usize = 32;

/// Returns `view` with only the settings of a world of the default cultures.
pub fn build_new_world_view(view: &View, shape: Shape, seed: u32) -> View {
    let changes = vec![("shape", Some(shapes::get_shape_code(shape).into())), ("seed", Some(seed.to_string().into()))];
    View { settings: Settings::default().with_changes(changes), ..view.clone() }
}

/// Computes the world that the settings of `view` specify. The inner error says why it is refused.
pub async fn compute_world(engine: &Engine, host: &Host, view: &View) -> Result<Result<World, AttrValue>, Failure> {
    let lang = host.lang;
    let decoded_world = match view.get("shared") {
        Some(link) => decode_link::<World>(&link).map(|world| world.to_shared()),
        None => {
            let world = create_pending_world(host, view);
            world.validate().map(|()| world)
        }
    };
    let world = match decoded_world {
        Ok(world) => world,
        Err(error) => return Ok(Err(error.format_message(lang))),
    };
    if world.pending.is_none() {
        engine.send_request(&BuildGeography(world.get_layout())).await?;
        return Ok(Ok(world));
    }
    let computed = compute_operation(engine, host, view, &world, Operation::Finish).await?;
    // A map opens with the names that it has, even if its source cannot supply the rest.
    let is_acceptable = |world: &World| {
        let named_count = world.places.iter().filter(|place| !place.name.is_empty()).count();
        named_count == world.places.len() || named_count > 0 && is_map_view(view)
    };
    let causes = computed.causes.join(" ");
    Ok(computed.world.filter(is_acceptable).ok_or_else(|| t!(lang, "names-world-not-created", causes = causes)))
}

fn create_pending_world(host: &Host, view: &View) -> World {
    let seed = view.get_seed().unwrap_or_else(generate_seed);
    let town_count = view.get_number("towns", WorldPlan::TOWN_COUNT_RANGE, DEFAULT_TOWN_COUNT);
    let mut world = World::new(seed, parse_sources(host, view), town_count);
    world.model = ModelSettings::from_view(view);
    if is_map_view(view) {
        let locked_items = view.get_list("locked").into_iter().take(MAX_MAP_LINE_COUNT);
        let locked_indices: Vec<usize> = locked_items.filter_map(|index| index.parse().ok()).collect();
        let names = parse_linked_names(view, MAX_MAP_LINE_COUNT);
        apply_map_settings(&mut world, view.parse_setting("land").unwrap_or(seed), names, &locked_indices);
    } else {
        world.plan.shape = shapes::parse_shape(&view.get_or("shape", ""));
    }
    let (list, options) = match view.get("words") {
        Some(words) => (words, AttrValue::default()),
        None => (host.store.open(&PASTED_LIST).get_text(), host.store.open(&PASTED_OPTIONS).get_text()),
    };
    world.adopt_list(&list);
    for culture in world.cultures.iter_mut().filter(|culture| includes_custom_source(&culture.source)) {
        culture.parse_options = options.to_string();
    }
    world
}

/// Returns the explicit `source` setting of each culture.
fn parse_sources(host: &Host, view: &View) -> Vec<String> {
    let resolve_source = |view: &View| Sources::new(host, view, AttrValue::default).to_setting();
    if is_map_view(view) {
        return vec![resolve_source(view)];
    }
    let setting = view.get_or("cultures", "");
    let requested_sources = setting.split(';').map(|source| cultures::normalize_source(host.lang, source));
    let max_count = *WorldPlan::CULTURE_COUNT_RANGE.end() as usize;
    let mut sources: Vec<String> = requested_sources.filter(|source| !source.is_empty()).take(max_count).collect();
    if sources.is_empty() {
        sources.extend(iter_default_cultures(host.lang).take(DEFAULT_CULTURE_COUNT));
    }
    sources.into_iter().map(|source| resolve_source(&view.with_setting("source", source.into()))).collect()
}
