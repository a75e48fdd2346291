use bukva_core::names::map::world::Shape;
use serde_json::{Value, json};

use super::*;
use crate::games::names::blend::parse_blend;
use crate::games::names::migration::split_worlds;
use crate::games::names::world::stored_world::{MAX_LIST_LENGTH, WORLDS};
use crate::platform::codec::{decode_link, decode_value};
use crate::platform::store::Store;
use crate::platform::text::Lang;

#[test]
fn link_has_the_pasted_lists_that_are_in_use() {
    let mut world = create_world();
    world.cultures[0].source = "own".into();
    world.cultures[0].pasted_list = "Gondor".into();
    let expected_world = world.clone();
    world.cultures[1].pasted_list = "Unused".into();
    assert_eq!(decode_link(&world.to_link()), Ok(expected_world));
}

#[test]
fn oversized_or_inconsistent_world_is_refused() {
    let mut valid_data = serde_json::to_value(create_world()).unwrap();
    valid_data["model"] = json!(["classic", "", "", "100"]);
    assert!(decode_value::<World>(World::VERSION, valid_data.clone()).is_ok());
    let megabyte = json!("a".repeat(1 << 20));
    for (pointer, value) in [
        ("/cultures/0/source", json!(["de:1"; 5000].join(","))),
        ("/cultures/0/source", json!(["de:1"; 17].join(","))),
        ("/cultures/0/source", megabyte.clone()),
        ("/cultures/0/given", megabyte.clone()),
        ("/cultures/0/family", megabyte.clone()),
        ("/cultures/0", json!({"source": "own", "given": "", "family": "", "list": "a".repeat(MAX_LIST_LENGTH + 1)})),
        ("/cultures/0", json!({"source": "own", "given": "", "family": "", "reading": megabyte})),
        ("/model", json!(["", "", "", megabyte])),
        ("/plan/shape", json!("atoll")),
        ("/title", megabyte.clone()),
        ("/places/0/name", megabyte.clone()),
        ("/places/0/culture", json!(3)),
        ("/places/0/x", json!(901)),
        ("/places/0/feature", json!("town")),
        ("/places", json!([])),
        ("/plan/towns", json!(1_000_000)),
        ("/plan/cultures", json!(2)),
        ("/pending", json!({"seed": 1, "avoid": [megabyte]})),
        ("/pending", json!({"seed": 1, "avoid": vec![""; 401]})),
    ] {
        let mut data = valid_data.clone();
        *data.pointer_mut(pointer).unwrap() = value;
        assert!(decode_value::<World>(World::VERSION, data).is_err(), "{pointer}");
    }
}

#[test]
fn earlier_versions_are_islands_and_a_link_has_the_shape() {
    let island = create_world();
    let mut data = serde_json::to_value(&island).unwrap();
    data["plan"].as_object_mut().unwrap().remove("shape").unwrap();
    for version in [1, 2] {
        assert_eq!(decode_value(version, data.clone()), Ok(island.clone()));
    }
    let coast = apply_operation(&island, Operation::SetShape(Shape::Coast));
    assert_eq!(decode_link::<World>(&coast.to_link()).unwrap().plan.shape, Shape::Coast);
}

#[test]
fn link_has_the_first_setting_and_version_3_has_none() {
    let set_model = |world: &World, name, value: &'static str| {
        apply_operation(world, Operation::SetModel(vec![(name, Some(value.into()))]))
    };
    let world = set_model(&create_world(), "kind", "classic");
    let mut data = serde_json::to_value(&world).unwrap();
    data["model"] = json!(["classic", "", ""]);
    assert_eq!(decode_value(3, data), Ok(world.clone()));
    let linked_world: World = decode_link(&set_model(&world, "first", "100").to_link()).unwrap();
    assert_eq!(json!(linked_world.model), json!(["classic", "", "", "100"]));
}

#[test]
fn source_setting_is_parsed_within_limits() {
    assert_eq!(parse_blend(Lang::DEFAULT, &["de:1"; 5000].join(",")).len(), 17);
    assert_eq!(parse_blend(Lang::DEFAULT, &"a".repeat(1 << 20))[0].id.len(), 100);
}

#[test]
fn merge_keeps_both_versions_and_is_idempotent() {
    let worlds = Store::default().open(&WORLDS);
    let world = create_world();
    let edited = World { title: "Edited".into(), ..world.clone() };
    let results = [&world, &edited, &world, &edited].map(|world| worlds.merge(world.clone()));
    assert_eq!(results, [true, true, false, false]);
    assert_eq!(worlds.list().iter().map(|world| world.title.as_str()).collect::<Vec<_>>(), ["", "Edited"]);
}

#[test]
fn released_world_keeps_its_map_and_adopts_the_shared_list() {
    let release: Value = serde_json::from_str(include_str!("../../../../../../tests/released/069b0dd.json")).unwrap();
    let mut slot: Value = serde_json::from_str(release["backup"]["values"]["names-worlds"].as_str().unwrap()).unwrap();
    let migrate_slot =
        |slot: &Value| decode_value::<World>(1, split_worlds(1, slot["data"].clone()).unwrap().remove(0)).unwrap();
    let world = migrate_slot(&slot);
    assert_eq!((world.get_realm_name(0), world.uses_shared_list), ("Leiching", false));
    assert!(build_geography(world.get_layout()) == world.plan.build_geography().unwrap().run());

    slot["data"][0]["cultures"][1]["source"] = json!("own:70,ie-latin:30");
    let mut world = migrate_slot(&slot);
    assert!(world.uses_shared_list);
    world.adopt_list(&"Гондор\n".repeat(MAX_LIST_LENGTH));
    let line_counts: Vec<_> = world.cultures.iter().map(|culture| culture.pasted_list.lines().count()).collect();
    assert_eq!(line_counts, [0, MAX_LIST_LENGTH / 7, 0]);
    assert_eq!((world.validate(), world.uses_shared_list), (Ok(()), false));
}
