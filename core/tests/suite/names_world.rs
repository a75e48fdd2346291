//! Tests a world's regions, place names and personal names.

use std::collections::BTreeSet;

use bukva_core::app::Command;
use bukva_core::app::names::{Geography, NameWorldPlaces, WorldLayout, WorldPlan, get_feature_code, is_settlement};
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::{Culture, Place, WorldSettings, make_world, name_base};
use bukva_core::names::{NameModel, Training};
use bukva_core::words::{Dictionary, ParseOptions};
use bukva_core::{Explain, Job};

use crate::names::train_model;

fn build_geography(seed: u32, culture_count: u32, town_count: u32) -> Geography {
    WorldPlan::new(seed, culture_count, town_count).build_geography().unwrap().run()
}

fn name_places(places: Vec<Place>, cultures: &[Culture], seed: u32) -> Vec<Place> {
    let command = NameWorldPlaces { places, seed, excluded_names: Vec::new() };
    command.start(&cultures.iter().cloned().enumerate().collect()).unwrap().run().unwrap()
}

fn filter_by_feature(feature: Feature, places: &[Place]) -> impl Iterator<Item = &Place> {
    places.iter().filter(move |place| place.feature == feature)
}

pub fn parse_outlines(path: &str) -> Vec<Vec<(f64, f64)>> {
    let parse_point = |text: &str| text.split_once(',').map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).unwrap();
    path.split('M').skip(1).map(|outline| outline.trim_end_matches('z').split(' ').map(parse_point).collect()).collect()
}

/// A point-in-polygon test by ray casting.
pub fn contains_point(outlines: &[Vec<(f64, f64)>], (x, y): (f64, f64)) -> bool {
    let edges = outlines.iter().flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)));
    edges.filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0)).count() % 2 == 1
}

pub fn is_inside(path: &str, place: &Place) -> bool {
    contains_point(&parse_outlines(path), (f64::from(place.x) + 0.53, f64::from(place.y) + 0.53))
}

#[test]
fn capitals_are_inside_realms_and_towns_have_minimum_spacing() {
    for (seed, culture_count, town_count) in
        [(0, 1, 5), (1, 5, 5), (2, 3, 40), (3, 5, 80), (4, 2, 80), (u32::MAX, 4, 24)]
    {
        let geography = build_geography(seed, culture_count, town_count);
        let places = geography.merge_places(&[]);
        let get_layer_path = |name: &str| &geography.layers().iter().find(|layer| layer.name == name).unwrap().path;
        let towns: Vec<&Place> = places.iter().filter(|place| is_settlement(place.feature)).collect();
        assert_eq!(towns.len(), town_count as usize);
        assert!(
            filter_by_feature(Feature::Capital, &places).map(|capital| capital.culture).eq(0..culture_count as usize)
        );
        assert_eq!(get_layer_path("borders").is_empty(), culture_count == 1, "{seed}");
        let is_in_own_realm = |place: &Place| is_inside(get_layer_path(&format!("realm-{}", place.culture)), place);
        assert!(
            filter_by_feature(Feature::Capital, &places)
                .chain(filter_by_feature(Feature::Realm, &places))
                .all(is_in_own_realm),
            "{seed}"
        );
        // Rounding may put a town on the border one pixel outside its realm.
        assert!(towns.iter().filter(|town| !is_in_own_realm(town)).count() <= towns.len() / 15, "{seed}");
        for (index, town) in towns.iter().enumerate() {
            assert!(is_inside(get_layer_path("ground"), town), "{seed}");
            let compute_distance =
                |other: &&Place| f64::from(town.x.abs_diff(other.x)).hypot(town.y.abs_diff(other.y).into());
            assert!(towns[..index].iter().map(compute_distance).all(|distance| distance > 20.0), "{seed}");
        }
        assert!(!filter_by_feature(Feature::Sea, &places).any(|sea| is_inside(get_layer_path("ground"), sea)));
    }
}

/// Links store a plan and the names in place order, so this checksum must not change.
#[test]
fn place_checksum_is_stable_for_plan() {
    let places = build_geography(7, 3, 40).merge_places(&[]);
    let checksum = places.iter().fold(0_u32, |sum, place| {
        let fields =
            [place.x.into(), place.y.into(), place.culture as u32, get_feature_code(place.feature).len() as u32];
        fields.into_iter().fold(sum, |sum, field| sum.wrapping_mul(31).wrapping_add(field))
    });
    assert_eq!((places.len(), checksum), (75, 1_352_425_628));
}

#[test]
fn places_use_their_culture_model_and_have_distinct_names() {
    let cultures =
        ["towns-de-latin.txt", "towns-ru.txt", "towns-de-latin.txt"].map(|list| Culture::new(train_model(list)));
    let places = name_places(build_geography(5, 3, 80).merge_places(&[]), &cultures, 1);
    assert_eq!(places.iter().map(|place| place.name.to_lowercase()).collect::<BTreeSet<_>>().len(), places.len());
    for place in &places {
        assert!(!place.name.is_empty());
        assert_eq!(place.name.contains(|c| ('а'..='я').contains(&c)), place.culture == 1, "{}", place.name);
    }
}

#[test]
fn names_are_retained_after_plan_change() {
    let cultures = ["towns-de.txt", "towns-ie.txt"].map(|list| Culture::new(train_model(list)));
    let mut previous_places = name_places(build_geography(5, 2, 20).merge_places(&[]), &cultures, 1);
    let expanded_places = name_places(build_geography(5, 2, 30).merge_places(&previous_places), &cultures, 2);
    assert!(previous_places.iter().all(|place| expanded_places.contains(place)));

    previous_places.iter_mut().step_by(2).for_each(|place| place.locked = true);
    let reseeded_places = build_geography(6, 2, 20).merge_places(&previous_places);
    assert!(reseeded_places.iter().any(|place| place.name.is_empty()));
    for (old_place, new_place) in previous_places.iter().zip(&reseeded_places) {
        assert_eq!(new_place.name == old_place.name, old_place.locked || old_place.culture == new_place.culture);
    }
}

#[test]
fn locked_name_moves_when_its_place_is_removed() {
    let mut previous_places = build_geography(5, 2, 20).merge_places(&[]);
    for feature in [Feature::Town, Feature::Person] {
        let last_place = previous_places.iter_mut().rfind(|place| place.feature == feature).unwrap();
        last_place.name = get_feature_code(feature).into();
        last_place.locked = true;
    }
    let smaller_plan = WorldPlan::new(5, 2, 5).with_people(1);
    // With three cultures, the additional capital replaces the last town.
    for plan in [smaller_plan, WorldPlan::new(5, 3, 20)] {
        let places = plan.build_geography().unwrap().run().merge_places(&previous_places);
        let locked_places: Vec<&Place> = places.iter().filter(|place| place.locked).collect();
        assert_eq!(locked_places.iter().map(|place| &*place.name).collect::<Vec<_>>(), ["person", "town"]);
        assert!(locked_places.iter().all(|place| place.name == get_feature_code(place.feature)));
    }
}

#[test]
fn locked_person_is_retained_without_people() {
    let mut previous_places = build_geography(5, 2, 5).merge_places(&[]);
    let person = previous_places.iter_mut().rfind(|place| place.feature == Feature::Person).unwrap();
    (person.name, person.locked) = ("Ada".into(), true);
    let expected_person = person.clone();
    for (person_count, expected_count) in [(0, 1), (6, 12)] {
        let geography = WorldPlan::new(5, 2, 5).with_people(person_count).build_geography().unwrap().run();
        previous_places = geography.merge_places(&previous_places);
        assert_eq!(filter_by_feature(Feature::Person, &previous_places).count(), expected_count);
        assert!(previous_places.contains(&expected_person));
    }
}

#[test]
fn fixed_settlements_keep_their_positions_when_cultures_are_added() {
    let build_around = |plan, places: &[Place]| WorldLayout::new(plan, places).build_geography().unwrap().run();
    for (seed, town_count) in [(1, 12), (2, 40), (3, 80)] {
        let mut geography = build_geography(seed, 1, town_count);
        for culture_count in 1..=5 {
            let plan = WorldPlan::new(seed, culture_count, town_count);
            let mut previous_places = geography.merge_places(&[]);
            if culture_count > 1 {
                previous_places
                    .remove(previous_places.iter().position(|place| place.feature == Feature::Town).unwrap());
            }
            geography = build_around(plan, &previous_places);
            let places = geography.merge_places(&[]);
            let towns: Vec<&Place> = places.iter().filter(|place| is_settlement(place.feature)).collect();
            assert_eq!(towns.len(), town_count as usize);
            for old in previous_places.iter().filter(|place| is_settlement(place.feature)) {
                assert!(towns.iter().any(|town| (town.feature, town.x, town.y) == (old.feature, old.x, old.y)));
            }
            for capital in filter_by_feature(Feature::Capital, &places) {
                let layer_name = format!("realm-{}", capital.culture);
                let realm = geography.layers().iter().find(|layer| layer.name == layer_name).unwrap();
                assert!(is_inside(&realm.path, capital), "{plan:?}");
                let is_near = |town: &&&Place| town.x.abs_diff(capital.x).max(town.y.abs_diff(capital.y)) < 12;
                assert_eq!(towns.iter().filter(is_near).count(), 1, "{plan:?}");
            }
            assert!(build_around(plan, &places) == geography, "{plan:?}");
        }
    }
}

#[test]
fn layout_of_generated_places_gives_the_same_geography_and_invalid_positions_move_to_land() {
    let plan = WorldPlan::new(7, 3, 40);
    let geography = plan.build_geography().unwrap().run();
    let mut places = geography.merge_places(&[]);
    assert!(WorldLayout::new(plan, &places).build_geography().unwrap().run() == geography);

    places.iter_mut().for_each(|place| (place.x, place.y) = (u16::MAX, 0));
    let geography = WorldLayout::new(plan, &places).build_geography().unwrap().run();
    let ground = geography.layers().iter().find(|layer| layer.name == "ground").unwrap();
    assert!(filter_by_feature(Feature::Town, &geography.merge_places(&[])).all(|town| is_inside(&ground.path, town)));
}

#[test]
fn given_and_family_names_agree_in_gender() {
    let parse_list = |lines: &str| Dictionary::from_list(&format!("#bukva-list 1\nword\ttopic\n{lines}")).unwrap();
    let culture = Culture::new(train_model("towns-ru.txt"))
        .with_given(parse_list("Анна\tfemale\nОльга\tfemale\nИван\tmale\nОлег\tmale"))
        .with_family(parse_list("Орлова\tfemale\nОрлов\tmale\nЧерных"));
    let plan = WorldPlan::new(1, 1, 5).with_people(9);
    let places = name_places(plan.build_geography().unwrap().run().merge_places(&[]), &[culture], 1);
    let mut people: Vec<&str> =
        filter_by_feature(Feature::Person, &places).map(|person| person.name.as_str()).collect();
    people.sort_unstable();
    // There are only eight valid pairs, so the ninth name is empty.
    let expected_names =
        ",Анна Орлова,Анна Черных,Иван Орлов,Иван Черных,Олег Орлов,Олег Черных,Ольга Орлова,Ольга Черных";
    assert_eq!(people.join(","), expected_names);
}

#[test]
fn generated_personal_names_are_absent_from_source() {
    let list = crate::reference::load_list("towns-de-latin.txt");
    let culture = Culture::new(train_model("towns-ru.txt")).with_given(list.clone()).with_invent(true);
    let places = name_places(build_geography(1, 1, 5).merge_places(&[]), &[culture], 1);
    let is_generated =
        |person: &&Place| person.name.contains(|c: char| c.is_ascii_alphabetic()) && !list.has(&person.name);
    assert_eq!(filter_by_feature(Feature::Person, &places).filter(is_generated).count(), 6);
}

#[test]
fn small_source_reports_shortfall_and_invalid_plan_reports_option() {
    let model = NameModel::train(&Dictionary::from_words(["Bonn", "Ulm"]).unwrap(), Training::default()).unwrap();
    let world = make_world(&[Culture::new(model)], &WorldSettings::default().with_seed(1).with_towns(5)).unwrap().run();
    assert!(world.shortfall.is_some() && world.places.iter().any(|place| place.name.is_empty()));
    for (cultures, towns, option) in [(0, 9, "cultures"), (6, 9, "cultures"), (1, 4, "towns"), (1, 81, "towns")] {
        let error = WorldPlan::new(1, cultures, towns).build_geography().err().unwrap();
        assert!(error.code() == "bad-option" && error.to_string().contains(option));
    }
}

#[test]
fn name_base_round_trips_through_parser() {
    let towns = crate::reference::load_list("towns-ie.txt");
    let names: Vec<&str> = towns.words().take(60).collect();
    let file = [name_base("North|east", &names[..30]), name_base("South", &names[30..])].join("\r\n");
    assert!(Dictionary::parse_text(&file, &ParseOptions::default()).unwrap().words().eq(names));
}
