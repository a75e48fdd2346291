//! Tests the shapes of land, and that released islands are unchanged.

use bukva_core::Job;
use bukva_core::app::names::{Geography, WorldPlan, create_place, is_settlement};
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::{Culture, Place, Shape, WorldSettings, make_world};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::names::train_model;
use crate::names_world::{contains_point, is_inside, parse_outlines};

type Outline = Vec<(f64, f64)>;
/// The seed, the checksum of the layers, and the capital followed by the towns.
type ReleasedMap = (u32, u32, [(u16, u16); 11]);

/// Recorded from the terrain of the Map screen.
const RELEASED_MAPS: [ReleasedMap; 4] = [
    (
        3,
        3_832_524_158,
        [
            (356, 433),
            (432, 242),
            (611, 248),
            (545, 360),
            (742, 233),
            (651, 94),
            (438, 532),
            (145, 198),
            (820, 437),
            (416, 76),
            (303, 132),
        ],
    ),
    (
        5,
        3_135_013_301,
        [
            (657, 230),
            (329, 310),
            (519, 271),
            (432, 454),
            (601, 528),
            (312, 53),
            (820, 391),
            (75, 211),
            (583, 67),
            (733, 517),
            (212, 195),
        ],
    ),
    (
        42,
        1_143_440_196,
        [
            (377, 145),
            (639, 275),
            (809, 248),
            (350, 312),
            (485, 211),
            (54, 281),
            (69, 425),
            (713, 434),
            (428, 450),
            (661, 78),
            (201, 113),
        ],
    ),
    (
        77,
        2_465_474_709,
        [
            (532, 372),
            (413, 95),
            (294, 455),
            (690, 390),
            (183, 330),
            (347, 323),
            (529, 194),
            (202, 181),
            (736, 194),
            (387, 546),
            (653, 511),
        ],
    ),
];

fn build_geography(plan: WorldPlan) -> Geography {
    plan.build_geography().unwrap().run()
}

fn get_path<'a>(geography: &'a Geography, name: &str) -> &'a str {
    &geography.layers().iter().find(|layer| layer.name == name).unwrap().path
}

fn compute_checksum(geography: &Geography, is_included: fn(&str) -> bool) -> u32 {
    let layers = geography.layers().iter().filter(|layer| is_included(&layer.name));
    layers.flat_map(|layer| layer.path.bytes()).fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

fn compute_distance(place: &Place, (x, y): (f64, f64)) -> f64 {
    (f64::from(place.x) - x).hypot(f64::from(place.y) - y)
}

#[test]
fn sparse_plan_gives_the_island_and_the_towns_of_a_released_map() {
    for (seed, expected_checksum, expected_positions) in RELEASED_MAPS {
        let geography = build_geography(WorldPlan::new_sparse(seed));
        let checksum = compute_checksum(&geography, |name| !["realm-0", "borders"].contains(&name));
        let settlements = geography.merge_places(&[]).into_iter().filter(|place| is_settlement(place.feature));
        let positions: Vec<_> = settlements.map(|place| (place.x, place.y)).collect();
        assert_eq!((checksum, &positions[..]), (expected_checksum, &expected_positions[..]), "{seed}");
    }
}

/// The checksums were recorded before lands had shapes.
#[test]
fn default_shape_has_the_released_layers() {
    for (seed, expected_checksum) in [(0, 1_532_089_930), (7, 602_488_189), (42, 2_787_819_188), (64, 773_868_881)] {
        let geography = build_geography(WorldPlan::new(seed, 1 + seed % 5, 5 + seed * 7 % 76));
        assert_eq!(compute_checksum(&geography, |_| true), expected_checksum, "{seed}");
    }
}

/// Links store only the plan, so these checksums must not change.
#[test]
fn layer_checksum_is_stable_for_each_shape() {
    let checksums = [Shape::Continent, Shape::Archipelago, Shape::Coast]
        .map(|shape| compute_checksum(&build_geography(WorldPlan::new(7, 3, 40).with_shape(shape)), |_| true));
    assert_eq!(checksums, [96_158_428, 237_892_472, 1_805_210_164]);
}

fn assert_holds_largest_world(shape: Shape, seed: u32) {
    let plan = WorldPlan::new(seed, 5, 80).with_shape(shape);
    let geography = build_geography(plan);
    let places = geography.merge_places(&[]);
    let iter_places = |feature| places.iter().filter(move |place| place.feature == feature);
    let ground = parse_outlines(get_path(&geography, "ground"));
    let is_on_land = |place: &Place| contains_point(&ground, (f64::from(place.x) + 0.53, f64::from(place.y) + 0.53));
    let towns: Vec<&Place> = places.iter().filter(|place| is_settlement(place.feature)).collect();
    assert_eq!((towns.len(), iter_places(Feature::Capital).count()), (80, 5));
    for (index, town) in towns.iter().enumerate() {
        assert!(is_on_land(town) && (15..885).contains(&town.x) && (15..585).contains(&town.y), "{town:?}");
        assert!(towns[..index].iter().all(|other| compute_distance(town, (other.x.into(), other.y.into())) > 20.0));
    }
    for place in iter_places(Feature::Capital).chain(iter_places(Feature::Realm)) {
        assert!(is_inside(get_path(&geography, &format!("realm-{}", place.culture)), place), "{place:?}");
    }
    for (feature, expected_count) in [(Feature::River, 6), (Feature::Lake, 4), (Feature::Mountains, 3)] {
        assert_eq!(iter_places(feature).count(), expected_count);
    }
    assert!(iter_places(Feature::Lake).all(is_on_land) && !iter_places(Feature::Sea).any(is_on_land));
    if shape != Shape::Island {
        let peak_vertices = parse_outlines(get_path(&geography, "peaks")).concat();
        for realm in iter_places(Feature::Realm) {
            assert!(peak_vertices.iter().all(|&vertex| compute_distance(realm, vertex) > 10.0), "{realm:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3, rng_seed: RngSeed::Fixed(26), ..ProptestConfig::default() })]

    #[test]
    fn every_shape_holds_five_cultures_and_eighty_towns(seed: u32) {
        for shape in [Shape::Island, Shape::Continent, Shape::Archipelago, Shape::Coast] {
            assert_holds_largest_world(shape, seed);
        }
    }
}

/// Asserts that eight seeds of `shape` satisfy `is_expected_coastline`, and that their lands differ. The difference is
/// the Jaccard distance on a grid.
fn assert_lands_differ(shape: Shape, is_expected_coastline: fn(&[Outline]) -> bool) {
    let build_land_mask = |seed| {
        let coastline =
            parse_outlines(get_path(&build_geography(WorldPlan::new(seed, 1, 5).with_shape(shape)), "ground"));
        assert!(is_expected_coastline(&coastline), "{seed}");
        let to_point = |cell: u32| (f64::from(cell % 30) * 30.0 + 15.03, f64::from(cell / 30) * 30.0 + 15.03);
        (0..600).map(|cell| contains_point(&coastline, to_point(cell))).collect::<Vec<_>>()
    };
    let masks: Vec<_> = (1..=8).map(build_land_mask).collect();
    let mut distances = Vec::new();
    for (index, mask) in masks.iter().enumerate() {
        for other in &masks[..index] {
            let count_cells =
                |test: fn(bool, bool) -> bool| (0..600).filter(|&cell| test(mask[cell], other[cell])).count() as f64;
            distances.push(count_cells(|a, b| a != b) / count_cells(|a, b| a || b));
        }
    }
    let mean = distances.iter().sum::<f64>() / distances.len() as f64;
    assert!(mean > 0.4 && distances.iter().all(|&distance| distance > 0.2), "{mean} {distances:?}");
}

fn compute_area(outline: &[(f64, f64)]) -> f64 {
    outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a.0 * b.1 - a.1 * b.0).sum::<f64>().abs() / 2.0
}

fn compute_largest_share(coastline: &[Outline]) -> f64 {
    let areas = coastline.iter().map(|outline| compute_area(outline));
    areas.clone().fold(0.0, f64::max) / areas.sum::<f64>()
}

#[test]
fn continents_differ_and_have_one_main_land_mass() {
    assert_lands_differ(Shape::Continent, |coastline| compute_largest_share(coastline) > 0.7);
}

#[test]
fn archipelagos_differ_and_have_many_islands() {
    assert_lands_differ(Shape::Archipelago, |coastline| coastline.len() >= 8 && compute_largest_share(coastline) < 0.5);
}

#[test]
fn coasts_differ_and_reach_the_edge_of_the_map() {
    assert_lands_differ(Shape::Coast, |coastline| {
        coastline.concat().iter().filter(|(x, y)| [0.0, 900.0].contains(x) || [0.0, 600.0].contains(y)).count() > 100
    });
}

#[test]
fn locked_names_that_outnumber_their_places_are_retained() {
    let create_locked = |feature, index: usize| create_place(feature, format!("{feature:?} {index}"), true);
    let mut kept_places: Vec<Place> = (0..8)
        .flat_map(|index| [Feature::Town, Feature::River, Feature::Lake].map(|feature| create_locked(feature, index)))
        .collect();
    for feature in [Feature::Capital, Feature::Person] {
        let mut place_of_removed_culture = create_locked(feature, 0);
        place_of_removed_culture.culture = 1;
        kept_places.push(place_of_removed_culture);
    }
    let settings = WorldSettings::default().with_shape(Shape::Archipelago).with_towns(5).with_people(0);
    let cultures = [Culture::new(train_model("towns-de-latin.txt"))];
    let places = make_world(&cultures, &settings.with_keep(kept_places.clone())).unwrap().run().places;
    for kept_place in &kept_places {
        let matches = places.iter().filter(|place| place.locked && place.name == kept_place.name);
        assert_eq!(matches.count(), 1, "{kept_place:?}");
    }
    let towns = places.iter().filter(|place| is_settlement(place.feature));
    assert_eq!(towns.map(|town| (town.x, town.y)).collect::<std::collections::BTreeSet<_>>().len(), 10);
}
