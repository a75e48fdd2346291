use bukva_core::names::map::Feature;

use super::*;
use crate::games::names::world::deletion::{is_known_world, remove_world};
use crate::games::names::world::gesture::Gesture;
use crate::games::names::world::history::Direction::{Redo, Undo};
use crate::games::names::world::history::{Conflict, History, MAX_STEPS, STEPS};
use crate::games::names::world::stored_world::WORLDS;
use crate::platform::store::{Removed, Store};

/// A linear congruential generator.
struct Random(u64);

impl Random {
    fn next_below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

fn create_store() -> Store {
    let store = Store::default();
    store.open(&WORLDS).put(create_world());
    store
}

fn read_world(history: &History) -> World {
    World::clone(&history.get_world().unwrap())
}

fn commit_operation(history: &History, operation: Operation, input_id: Option<u32>) {
    let gesture = Gesture::new(&operation, input_id);
    history.commit_world(apply_operation(&read_world(history), operation), gesture);
}

fn generate_operation(random: &mut Random, world: &World) -> Operation {
    let place_index = random.next_below(world.places.len());
    let culture = random.next_below(world.cultures.len());
    let text = format!("Text {}", random.next_below(1 << 30));
    match random.next_below(16) {
        0 => Operation::SetLand(random.next_below(3) as u32),
        1 => Operation::AddCulture("ru-ru".into()),
        2 => Operation::RemoveCulture(culture),
        3 => Operation::SetTownCount(5 + random.next_below(20) as u32),
        4 => Operation::SetPersonCount(random.next_below(4) as u32),
        5 => Operation::SetSource { culture, source: "own".into(), pasted_list: text, parse_options: String::new() },
        6 => Operation::SetGivenNames { culture, list: text },
        7 => Operation::SetInventsPeople(!world.invents_people),
        8 | 9 => Operation::RenameAll,
        10 | 11 => Operation::Reroll(world.places[place_index].name.clone()),
        12 | 13 => Operation::SetName { place_index, name: text },
        _ => Operation::SetLocked { place_index, is_locked: !world.places[place_index].locked },
    }
}

/// The model is a list of snapshots and a cursor.
#[test]
fn history_of_one_tab_matches_a_list_of_snapshots() {
    for seed in 0..3 {
        let mut random = Random(seed);
        let store = create_store();
        let mut history = History::open(&store, 0);
        let (mut snapshots, mut cursor) = (vec![read_world(&history)], 0);
        for _ in 0..150 {
            match random.next_below(10) {
                0 => history = History::open(&store, 0),
                1..=3 => {
                    history.apply_step(Undo).unwrap();
                    cursor -= usize::from(cursor > 0);
                }
                4 | 5 => {
                    history.apply_step(Redo).unwrap();
                    cursor += usize::from(cursor + 1 < snapshots.len());
                }
                _ => {
                    let world =
                        apply_operation(&snapshots[cursor], generate_operation(&mut random, &snapshots[cursor]));
                    history.commit_world(world.clone(), None);
                    if world != snapshots[cursor] {
                        cursor += 1;
                        snapshots.splice(cursor.., [world]);
                    }
                }
            }
            assert_eq!(read_world(&history), snapshots[cursor], "seed {seed}");
            assert_eq!([Undo, Redo].map(|to| history.has_step(to)), [cursor > 0, cursor + 1 < snapshots.len()]);
        }
    }
}

/// The model: a typed name and a title from another tab are in the world after every step that is not refused, and the
/// rest is the snapshot before that step.
#[test]
fn undo_preserves_a_later_edit_from_another_tab() {
    let (mut undone_count, mut refused_count) = (0, 0);
    for seed in 0..20 {
        let mut random = Random(seed);
        let store = create_store();
        let history = History::open(&store, 0);
        let mut snapshots = vec![read_world(&history)];
        for _ in 0..4 {
            commit_operation(&history, generate_operation(&mut random, &read_world(&history)), None);
            snapshots.push(read_world(&history));
        }
        snapshots.dedup();
        let other_history = History::open(&store, 0);
        let place_index = random.next_below(snapshots.pop().unwrap().places.len());
        commit_operation(&other_history, Operation::SetName { place_index, name: "Farwater".into() }, None);
        commit_operation(&other_history, Operation::SetTitle("Later".into()), None);
        while let Some(mut expected) = snapshots.pop() {
            let old_world = read_world(&history);
            if history.apply_step(Undo) == Err(Conflict) {
                assert!(read_world(&history) == old_world && expected.plan != old_world.plan, "seed {seed}");
                refused_count += 1;
                break;
            }
            let world = read_world(&history);
            let index =
                world.places.iter().position(|place| place.name == "Farwater").expect("the edit should survive");
            (expected.places[index].name, expected.places[index].locked) = ("Farwater".into(), true);
            assert_eq!(world, World { title: "Later".into(), ..expected }, "seed {seed}");
            undone_count += 1;
        }
    }
    assert!(undone_count > 10 * refused_count, "{undone_count} undone, {refused_count} refused");
}

#[test]
fn undo_of_new_names_preserves_a_later_culture() {
    let store = create_store();
    let [history, other_history] = [(); 2].map(|()| History::open(&store, 0));
    let original = read_world(&history);
    commit_operation(&history, Operation::RenameAll, None);
    commit_operation(&other_history, Operation::AddCulture("ru-ru".into()), None);
    history.apply_step(Undo).unwrap();
    let world = read_world(&history);
    assert_eq!(world.cultures.len(), 4);
    assert!((0..3).all(|culture| world.get_realm_name(culture) == original.get_realm_name(culture)));
}

#[test]
fn step_that_would_remove_a_later_edit_is_refused_until_that_is_undone() {
    let store = create_store();
    let [history, other_history] = [(); 2].map(|()| History::open(&store, 0));
    let original = read_world(&history);
    commit_operation(&history, Operation::SetTownCount(21), None);
    let place_index = read_world(&history).places.iter().rposition(|place| place.feature == Feature::Town).unwrap();
    commit_operation(&other_history, Operation::SetName { place_index, name: "Farwater".into() }, None);
    assert_eq!(history.apply_step(Undo), Err(Conflict));
    other_history.apply_step(Undo).unwrap();
    history.apply_step(Undo).unwrap();
    assert_eq!(read_world(&history), original);
}

#[test]
fn gesture_is_one_step() {
    let history = History::open(&create_store(), 0);
    for (person_count, input_id) in [(7, Some(1)), (8, Some(1)), (9, Some(2)), (10, Some(2)), (11, None), (12, None)] {
        commit_operation(&history, Operation::SetPersonCount(person_count), input_id);
    }
    for expected_count in [11, 10, 8, 6] {
        history.apply_step(Undo).unwrap();
        assert_eq!(read_world(&history).plan.people, expected_count);
    }
    assert!(!history.has_step(Undo));
}

#[test]
fn latest_steps_are_stored_and_are_removed_with_their_world() {
    let store = create_store();
    let history = History::open(&store, 0);
    for index in 0..MAX_STEPS + 5 {
        commit_operation(&history, Operation::SetName { place_index: 0, name: index.to_string() }, None);
    }
    let removed = remove_world(&store, 0);
    assert!(store.open(&STEPS).list().is_empty() && history.get_world().is_none());
    assert_eq!(["0", "1"].map(|id| is_known_world(&store, id)), [true, false]);
    removed.iter().for_each(Removed::restore);
    let history = History::open(&store, 0);
    for expected_index in (4..MAX_STEPS + 4).rev() {
        history.apply_step(Undo).unwrap();
        assert_eq!(read_world(&history).places[0].name, expected_index.to_string());
    }
    assert!(!history.has_step(Undo));
}
