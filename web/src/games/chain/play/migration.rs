//! Converts the localStorage slots `chain-games` and `chain-atlas` to records.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::atlas::City;
use super::game_settings::compute_hash;
use crate::platform::store::split_array;

/// Returns the games of `chain-games`, oldest first.
pub fn split_games(slot_version: u32, mut data: Value) -> Option<Vec<Value>> {
    let games = match slot_version {
        1 => into_array(data)?.iter().map(migrate_v1_game).collect(),
        2 => into_array(data.get_mut("games")?.take())?,
        _ => return None,
    };
    Some(games.into_iter().rev().collect())
}

pub fn split_results(slot_version: u32, mut data: Value) -> Option<Vec<Value>> {
    match slot_version {
        1 => Some(Vec::new()),
        2 => into_array(data.get_mut("results")?.take()),
        _ => None,
    }
}

pub fn split_clocks(slot_version: u32, data: Value) -> Option<Vec<Value>> {
    let mut clocks = Vec::new();
    for game in split_games(slot_version, data)? {
        for (limit, remaining_seconds) in game["seconds_left"].as_object().into_iter().flatten() {
            clocks.push(json!({
                "game_id": game["id"],
                "limit_seconds": limit.parse::<u32>().ok(),
                "turn_start_ms": 0,
                "remaining_seconds": remaining_seconds,
            }));
        }
    }
    Some(clocks)
}

/// Groups the cities into cells. A corrupt city becomes a cell of its own, which the store quarantines.
pub fn split_atlas(slot_version: u32, data: Value) -> Option<Vec<Value>> {
    let mut cells = Vec::<Vec<Value>>::new();
    let mut index_by_key = BTreeMap::new();
    for city in split_array(slot_version, data)? {
        let key = City::deserialize(&city).map(|city| city.build_cell_key());
        let index = key.map_or(cells.len(), |key| *index_by_key.entry(key).or_insert(cells.len()));
        cells.resize(cells.len().max(index + 1), Vec::new());
        cells[index].push(city);
    }
    Some(cells.into_iter().map(Value::Array).collect())
}

fn into_array(data: Value) -> Option<Vec<Value>> {
    if let Value::Array(items) = data { Some(items) } else { None }
}

/// Version 1 is a list of games without ids or results.
fn migrate_v1_game(v1_game: &Value) -> Value {
    // A corrupt save is migrated too, and its error is reported when it is opened.
    let save: Value = serde_json::from_str(v1_game["game"].as_str().unwrap_or_default()).unwrap_or_default();
    let turns = save["turns"].as_array().into_iter().flatten();
    let words: Vec<_> = turns.filter_map(|turn| turn["word"].as_str()).collect();
    // The id is deterministic, so that it matches between the browser's store and every backup.
    let seed = save["options"]["seed"].as_u64().unwrap_or(0) as u32;
    json!({
        "id": compute_hash(seed, v1_game["settings"].as_str().unwrap_or_default()),
        "settings": v1_game["settings"],
        "save": v1_game["game"],
        "words": words,
        "is_over": v1_game["over"],
        "is_shelved": false,
        "is_migrated": true,
    })
}

#[cfg(test)]
mod tests {
    use bukva_core::chain::Level;

    use super::super::atlas::{ATLAS, list_cities};
    use super::super::saves::{CLOCKS, GAMES, GameOutcome, RESULTS, Saves, list_current_games};
    use super::*;
    use crate::platform::codec::decode_value;
    use crate::platform::store::{Collection, Record, Store};

    const FIRST_RELEASE: &str = include_str!("../../../../../tests/released/1a5e331.json");
    const SECOND_RELEASE: &str = include_str!("../../../../../tests/released/069b0dd.json");
    const SETTINGS: &str = "dictionary=ru-cities&players=A%2CB";

    fn read_slot(release: &str, name: &str) -> Value {
        let release: Value = serde_json::from_str(release).unwrap();
        serde_json::from_str(release["backup"]["values"][name].as_str().unwrap()).unwrap()
    }

    /// Merges the records of `slot` into `collection`, and returns the number that changed it.
    fn import_slot<T: Record>(
        store: &Store,
        collection: &'static Collection<T>,
        split_slot: fn(u32, Value) -> Option<Vec<Value>>,
        slot: &Value,
    ) -> usize {
        let records = split_slot(slot["version"].as_u64().unwrap() as u32, slot["data"].clone()).unwrap();
        records.into_iter().map(|data| usize::from(store.open(collection).merge(decode_value(1, data).unwrap()))).sum()
    }

    fn import_games(store: &Store, slot: &Value) -> [usize; 3] {
        [
            import_slot(store, &GAMES, split_games, slot),
            import_slot(store, &RESULTS, split_results, slot),
            import_slot(store, &CLOCKS, split_clocks, slot),
        ]
    }

    #[test]
    fn version_1_game_migrates_once_and_records_its_result_when_opened() {
        let store = Store::default();
        let mut slot = read_slot(FIRST_RELEASE, "chain-games");
        slot["data"][0]["over"] = true.into();
        assert_eq!(import_games(&store, &slot), [1, 0, 0]);
        let saves = Saves::open(&store);
        let game = saves.find_current_game(SETTINGS).unwrap();
        assert_eq!(game.words, ["Москва", "Абакан", "Норильск"]);
        assert_eq!(game.save, slot["data"][0]["game"]);

        saves.complete_migration(&game, Some(&GameOutcome::Computer { level: Level::Child, is_won: true }), "cities");
        assert_eq!(import_games(&store, &slot), [0, 0, 0]);
        assert!(!saves.find_current_game(SETTINGS).unwrap().is_migrated);
        assert_eq!(saves.results.get(&game.id.to_string()).unwrap().length, 3);
    }

    #[test]
    fn version_2_migrates_games_in_order_with_results_and_clocks() {
        let store = Store::default();
        let mut slot = read_slot(SECOND_RELEASE, "chain-games");
        slot["data"]["games"][2]["seconds_left"] = json!({ "30": 12 });
        assert_eq!([import_games(&store, &slot), import_games(&store, &slot)], [[3, 1, 1], [0, 0, 0]]);
        let saves = Saves::open(&store);
        let games = list_current_games(&saves.games);
        assert_eq!(games.iter().map(|game| &game.words[0]).collect::<Vec<_>>(), ["Valparaíso", "Tromsø", "Москва"]);
        assert_eq!(json!(games[0].friend), slot["data"]["games"][0]["friend"]);
        assert_eq!(json!(*saves.results.list()[0]), slot["data"]["results"][0]);
        assert_eq!([30, 60].map(|limit| saves.get_remaining_seconds(&games[2], limit)), [12, 60]);
    }

    #[test]
    fn atlas_migrates_to_one_record_per_position() {
        let store = Store::default();
        let mut slot = read_slot(SECOND_RELEASE, "chain-atlas");
        slot["data"].as_array_mut().unwrap().push(json!({ "name": "Химки", "position": [55.8, 37.6], "game": 1 }));
        assert_eq!([(); 2].map(|()| import_slot(&store, &ATLAS, split_atlas, &slot)), [5, 0]);
        let names: Vec<_> = list_cities(&store.open(&ATLAS)).into_iter().map(|city| city.name).collect();
        assert_eq!(names, ["Москва", "Химки", "Абакан", "Норильск", "Tromsø", "Valparaíso"]);
    }
}
