//! Converts the localStorage slots of releases up to 069b0dd.

use serde_json::Value;

use super::blend::includes_custom_source;
use crate::platform::store::{Category, Collection, Draft, split_array};

/// The pasted list at the time of the migration. A migrated world copies it when it is first opened, so later edits
/// under Generate do not reach that world.
pub static SHARED_WORLD_LIST: Collection<Draft> = Collection::new("names/shared-world-list", Category::Other);

/// Extracts the worlds, and marks those with a culture that uses the pasted list.
pub fn split_worlds(version: u32, data: Value) -> Option<Vec<Value>> {
    let mut worlds = split_array(version, data)?;
    for world in worlds.iter_mut().filter_map(Value::as_object_mut) {
        let mut cultures = world.get("cultures").and_then(Value::as_array).into_iter().flatten();
        if cultures.any(|culture| culture["source"].as_str().is_some_and(includes_custom_source)) {
            world.insert("uses_shared_list".into(), true.into());
        }
    }
    Some(worlds)
}
