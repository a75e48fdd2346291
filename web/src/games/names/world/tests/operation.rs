use bukva_core::app::names::is_settlement;
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::{Place, Shape};

use super::*;
use crate::games::names::world::stored_world::PendingNaming;

fn list_locked_sites(world: &World) -> Vec<(String, u16, u16)> {
    let locked_places = world.places.iter().filter(|place| place.locked);
    let mut sites: Vec<_> = locked_places.map(|place| (place.name.clone(), place.x, place.y)).collect();
    sites.sort();
    sites
}

#[test]
fn locked_settlements_keep_their_positions_while_the_land_is_the_same() {
    let mut world = create_world();
    let settlements = world.places.iter_mut().filter(|place| is_settlement(place.feature));
    settlements.enumerate().for_each(|(index, place)| place.locked = index < 3 || index % 4 == 3);
    let expected_sites = list_locked_sites(&world);
    for operation in [
        Operation::AddCulture("ru-ru".into()),
        Operation::RemoveCulture(0),
        Operation::SetTownCount(5),
        Operation::AddCulture("cn-latin".into()),
        Operation::SetTownCount(40),
        Operation::RemoveCulture(1),
        Operation::RenameAll,
    ] {
        world = apply_operation(&world, operation.clone());
        assert_eq!(list_locked_sites(&world), expected_sites, "{operation:?}");
    }
}

#[test]
fn locked_names_survive_new_lands_and_the_removal_of_their_culture() {
    let mut world = create_world();
    world.places.iter_mut().for_each(|place| place.locked = place.feature != Feature::Realm);
    let list_locked_names = |world: &World| list_locked_sites(world).into_iter().map(|site| site.0).collect::<Vec<_>>();
    let expected_names = list_locked_names(&world);
    for operation in [Operation::SetShape(Shape::Archipelago), Operation::SetLand(8), Operation::RemoveCulture(1)] {
        let old_places = world.places.clone();
        world = apply_operation(&world, operation.clone());
        assert_ne!(world.places, old_places);
        assert_eq!(list_locked_names(&world), expected_names, "{operation:?}");
    }
}

#[test]
fn removing_a_culture_preserves_the_other_realm_names() {
    let world = create_world();
    let new_world = apply_operation(&world, Operation::RemoveCulture(1));
    assert_eq!([0, 1].map(|index| new_world.get_realm_name(index)), [0, 2].map(|index| world.get_realm_name(index)));
}

#[test]
fn locked_people_survive_a_person_count_of_zero() {
    let mut world = create_world();
    world
        .places
        .iter_mut()
        .filter(|place| place.feature == Feature::Person)
        .step_by(4)
        .for_each(|place| place.locked = true);
    let expected_people = list_locked_sites(&world);
    for (person_count, expected_count) in [(0, expected_people.len()), (6, 18)] {
        world = apply_operation(&world, Operation::SetPersonCount(person_count));
        assert_eq!(list_locked_sites(&world), expected_people);
        assert_eq!(world.places.iter().filter(|place| place.feature == Feature::Person).count(), expected_count);
    }
}

#[test]
fn missing_list_does_not_block_other_cultures() {
    let world = create_world();
    let outcome = compute_outcome(&world, Operation::RenameAll, &[1]);
    assert_eq!(outcome.failed_cultures, [1]);
    for (old, new) in world.places.iter().zip(&outcome.world.unwrap().places) {
        assert!(!new.name.is_empty());
        assert_eq!(new.name == old.name, old.culture == 1);
    }
    for operation in [Operation::AddCulture("ru-ru".into()), Operation::RemoveCulture(2)] {
        let new_world = compute_outcome(&world, operation, &[1]).world.unwrap();
        assert!(new_world.places.iter().all(|place| !place.name.is_empty()));
    }
}

#[test]
fn operation_that_depends_on_a_missing_list_fails() {
    let world = create_world();
    for operation in [
        Operation::Reroll(world.get_realm_name(1).into()),
        Operation::SetSource {
            culture: 1,
            source: "my:absent".into(),
            pasted_list: String::new(),
            parse_options: String::new(),
        },
        Operation::SetPersonCount(7),
        Operation::SetTownCount(80),
    ] {
        let outcome = compute_outcome(&world, operation, &[1]);
        assert_eq!((outcome.world, outcome.failed_cultures), (None, vec![1]));
    }
    assert_eq!(compute_outcome(&world, Operation::RenameAll, &[0, 1, 2]).world, None);
}

#[test]
fn pending_world_finishes_and_recovers_the_names_of_a_missing_list() {
    let original = create_world();
    let mut world = original.clone();
    let avoid = world.places.iter_mut().map(|place| std::mem::take(&mut place.name)).collect();
    world.pending = Some(PendingNaming { seed: 1, avoid });
    let finished = compute_outcome(&world, Operation::Finish, &[2]).world.unwrap();
    assert_eq!((finished.validate(), &finished.pending), (Ok(()), &None));
    for (old, Place { name, .. }) in original.places.iter().zip(&finished.places) {
        assert!(!name.is_empty());
        assert_eq!(*name == old.name, old.culture == 2);
    }
}
