//! Deletes a world, and leaves a tombstone. Without one, a URL that the browser's history or another tab still has would
//! import the world again.

use serde::{Deserialize, Serialize};

use super::history::{STEPS, list_stored_steps};
use super::stored_world::WORLDS;
use crate::platform::codec::{DecodeError, Format};
use crate::platform::store::{Category, Collection, Record, Removed, Store};

pub static TOMBSTONES: Collection<Tombstone> = Collection::new("names/deleted-worlds", Category::Other);

/// The id of a deleted world. It has no effect while a world with that id is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tombstone(u32);

impl Format for Tombstone {
    fn validate(&self) -> Result<(), DecodeError> {
        Ok(())
    }
}

impl Record for Tombstone {
    fn get_key(&self) -> String {
        self.0.to_string()
    }
}

/// Removes a world and its steps.
pub fn remove_world(store: &Store, world_id: u32) -> Vec<Removed> {
    store.open(&TOMBSTONES).put(Tombstone(world_id));
    let steps = list_stored_steps(store, world_id);
    let removed_steps = steps.iter().map(|step| store.open(&STEPS).remove(&step.get_key()));
    removed_steps.chain([store.open(&WORLDS).remove(&world_id.to_string())]).collect()
}

/// Whether `id` is that of a stored or a deleted world.
pub fn is_known_world(store: &Store, id: &str) -> bool {
    store.open(&WORLDS).get(id).is_some() || store.open(&TOMBSTONES).get(id).is_some()
}
