//! Tests the naming of a map's places.

use std::collections::BTreeSet;

use bukva_core::Job;
use bukva_core::names::map::Feature;
use bukva_core::names::{Batch, NameModel, Request, Training};
use bukva_core::words::Dictionary;

use crate::names::train_model;

const FEATURES: &[Feature] = {
    use Feature::{Capital, Lake, Mountains, Realm, River, Sea, Town};
    &[Realm, Capital, Town, Town, Town, Town, Town, Town, River, River, River, Lake, Lake, Mountains, Mountains, Sea]
};

fn name_map_places(model: &NameModel, existing_names: &[String], seed: u32) -> Batch {
    model.name_places(FEATURES, existing_names, &Request::new(0, seed)).unwrap().run()
}

#[test]
fn name_places_generates_distinct_name_for_every_feature() {
    let model = train_model("towns-ru.txt");
    for seed in 0..10 {
        let Batch { names, shortfall, .. } = name_map_places(&model, &[], seed);
        assert_eq!((names.iter().collect::<BTreeSet<_>>().len(), shortfall), (FEATURES.len(), None));
        assert!(names.iter().all(|name| model.nearest(name).edits >= 2));
    }
}

#[test]
fn name_places_retains_existing_names_without_duplicates() {
    let model = train_model("towns-de-latin.txt");
    let original_names = name_map_places(&model, &[], 1).names;
    let mut existing_names = original_names.clone();
    existing_names[4].clear();
    // With the same seed, the first candidate is the capital's name.
    let updated_names = name_map_places(&model, &existing_names, 1).names;
    assert_eq!((&updated_names[..4], &updated_names[5..]), (&original_names[..4], &original_names[5..]));
    assert!(!existing_names.contains(&updated_names[4]));
}

#[test]
fn small_source_leaves_empty_names_and_reports_shortfall() {
    let model = NameModel::train(&Dictionary::from_words(["Bonn", "Ulm"]).unwrap(), Training::default()).unwrap();
    let Batch { names, shortfall, .. } = name_map_places(&model, &[], 1);
    assert!(shortfall.is_some() && names.contains(&String::new()));
}
