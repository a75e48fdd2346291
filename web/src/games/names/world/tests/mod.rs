//! Runs operations natively, with the real geography and with numbered names.

mod format;
mod history;
mod map;
mod operation;

use std::cell::{Cell, RefCell};

use bukva_core::Job;
use bukva_core::app::names::{Geography, WorldLayout};

use super::operation::{Operation, Outcome, Proposal};
use super::stored_world::World;
use crate::platform::codec::Format;

thread_local! {
    static NAME_COUNT: Cell<u32> = const { Cell::new(0) };
    static GEOGRAPHY_CACHE: RefCell<Vec<(WorldLayout, Geography)>> = const { RefCell::new(Vec::new()) };
}

fn build_geography(layout: WorldLayout) -> Geography {
    GEOGRAPHY_CACHE.with_borrow_mut(|cache| {
        let index = cache.iter().position(|entry| entry.0 == layout).unwrap_or_else(|| {
            cache.push((layout.clone(), layout.build_geography().unwrap().run()));
            cache.len() - 1
        });
        cache[index].1.clone()
    })
}

/// Computes `operation` as the worker does if the lists of `missing_cultures` are missing.
fn compute_outcome(world: &World, operation: Operation, missing_cultures: &[usize]) -> Outcome {
    let proposal = Proposal::new(world, operation);
    let request = proposal.build_request(Vec::new(), 0);
    let mut places = build_geography(request.layout).merge_places(&request.previous_places);
    for place in places.iter_mut().filter(|place| place.name.is_empty() && !missing_cultures.contains(&place.culture)) {
        place.name = format!("N{}", NAME_COUNT.replace(NAME_COUNT.get() + 1));
    }
    proposal.complete(places)
}

fn apply_operation(world: &World, operation: Operation) -> World {
    let mut new_world = world.clone();
    if operation.needs_naming() {
        new_world = compute_outcome(world, operation, &[]).world.unwrap();
    } else {
        operation.apply_settings(&mut new_world);
    }
    assert_eq!(new_world.validate(), Ok(()));
    assert!(new_world.places.iter().all(|place| !place.name.is_empty()));
    new_world
}

fn create_world() -> World {
    apply_operation(&World::new(7, ["de-latin", "ie-latin", "br-latin"].map(Into::into).into(), 20), Operation::Finish)
}
