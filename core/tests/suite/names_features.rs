//! Tests the names of rivers, lakes, mountain ranges, seas and realms, and the choice of the best-known entries.

use std::collections::BTreeSet;

use bukva_core::Job;
use bukva_core::app::names::select_best_known;
use bukva_core::names::NameFeature::{self, Lake, Mountains, Realm, River, Sea};
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::{Culture, WorldSettings, make_world};
use bukva_core::names::{Batch, Constraint, Flaw, NameModel, Request, ShortfallCode, Training};
use bukva_core::words::Dictionary;

use crate::reference::{load_bundled_list, load_list};

const FEATURES: [(NameFeature, &str); 5] =
    [(River, "river"), (Lake, "lake"), (Mountains, "mountains"), (Sea, "sea"), (Realm, "realm")];
const LISTS_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../static/lists");

fn train_model(dictionary: &Dictionary) -> NameModel {
    NameModel::train(dictionary, Training::default()).unwrap()
}

fn train_source(source: &str) -> NameModel {
    train_model(&load_bundled_list(&format!("towns-{source}")))
}

/// Trains a model on German towns, with the `features` property `templates`.
fn train_with_templates(templates: &str) -> NameModel {
    let towns = load_list("towns-de-latin.txt").words().collect::<Vec<_>>().join("\n");
    train_model(&Dictionary::from_list(&format!("#bukva-list 1\n#features\t{templates}\nword\n{towns}")).unwrap())
}

fn build_request(feature: NameFeature, count: u32) -> Request {
    Request::new(count, 1).with_feature(feature)
}

fn generate_batch(model: &NameModel, request: &Request) -> Batch {
    model.generate(request).unwrap().run()
}

/// Returns the names of `request`, which must be as many as it asks for, and distinct.
#[track_caller]
fn generate_names(model: &NameModel, request: &Request) -> Vec<String> {
    let Batch { names, shortfall, .. } = generate_batch(model, request);
    let distinct_count = names.iter().collect::<BTreeSet<_>>().len();
    assert_eq!((distinct_count, shortfall), (request.count as usize, None), "{request:?}: {names:?}");
    names
}

#[track_caller]
fn assert_all(names: &[String], predicate: impl Fn(&str) -> bool) {
    assert!(names.iter().all(|name| predicate(name)), "{names:?}");
}

#[test]
fn every_bundled_source_generates_every_feature_from_its_own_templates() {
    let files =
        std::fs::read_dir(LISTS_DIRECTORY).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let files: BTreeSet<String> = files.filter(|file| file.starts_with("towns-")).collect();
    assert!(files.len() > 140);
    for file in files {
        let text = std::fs::read_to_string(format!("{LISTS_DIRECTORY}/{file}")).unwrap();
        let property = text.lines().find_map(|line| line.strip_prefix("#features\t")).unwrap();
        let model = train_model(&Dictionary::from_list(&text).unwrap());
        for (feature, key) in FEATURES {
            let templates = property.split("; ").find_map(|section| section.strip_prefix(&format!("{key}: "))).unwrap();
            let matches_template = |name: &str, template: &str| {
                let (prefix, suffix) = template.split_once(['*', '+', '~']).unwrap();
                name.starts_with(prefix.trim_end_matches(['#', '@'])) && name.ends_with(suffix)
            };
            let names = generate_names(&model, &build_request(feature, 3));
            assert_all(&names, |name| templates.split(", ").any(|template| matches_template(name, template)));
            assert_all(&names, |name| model.flaw(name) != Some(Flaw::Obscenity) && model.nearest(name).edits >= 2);
        }
    }
}

#[test]
fn features_have_the_generic_terms_of_their_culture() {
    let cases = [
        ("de-latin", River, "bach"),
        ("de-latin", Mountains, "gebirge"),
        ("de-ru", Lake, "зе"),
        ("ie-latin", Lake, "Lough "),
        ("es-latin", River, "Río "),
        ("fi-latin", River, "joki"),
        ("jp-latin", River, "awa"),
        ("br-latin", Mountains, "Serra d"),
        ("ru-ru", Lake, "ое озеро"),
        ("norse-latin", Lake, "vatn"),
    ];
    for (source, feature, term) in cases {
        let names = generate_names(&train_source(source), &build_request(feature, 60));
        assert!(names.iter().filter(|name| name.contains(term)).count() >= 10, "{source}: {names:?}");
    }
}

#[test]
fn root_has_no_town_ending() {
    let rivers = generate_names(&train_with_templates("1; river: +bach"), &build_request(River, 200));
    assert_all(&rivers, |name| !["heim", "hausen", "stadt", "dorf"].iter().any(|ending| name[1..].contains(ending)));
}

#[test]
fn constraints_apply_to_the_whole_name() {
    let (german, irish) = (train_source("de-latin"), train_source("ie-latin"));
    let (river, lake) = (build_request(River, 10), build_request(Lake, 10));
    let check = |model, request: Request, predicate: fn(&str) -> bool| {
        assert_all(&generate_names(model, &request), predicate);
    };
    check(&german, river.clone().with_starts_with("ro"), |name| name.starts_with("Ro"));
    check(&german, river.clone().with_ends_with("nbach"), |name| name.ends_with("nbach"));
    check(&german, river.clone().with_contains(["ll", "ach"]), |name| name.contains("ll") && name.contains("ach"));
    check(&german, river.clone().with_excludes(["e", "rb"]), |name| !name.contains(['e', 'E']) && !name.contains("rb"));
    check(&german, river.clone().with_max_length(5), |name| name.chars().count() <= 5);
    check(&german, river.clone().with_min_length(13), |name| name.chars().count() >= 13);
    check(&german, river.clone().with_pattern("W???bach"), |name| {
        name.starts_with('W') && name.ends_with("bach") && name.chars().count() == 8
    });
    check(&german, lake.clone().with_multi_word(true), |name| name.contains(' '));
    check(&german, lake.clone().with_multi_word(false), |name| !name.contains([' ', '-']));
    check(&irish, lake.clone().with_starts_with("Lough K"), |name| name.starts_with("Lough K"));
    check(&irish, lake.clone().with_starts_with("Ca"), |name| name.starts_with("Ca") && name.ends_with(" Lough"));
    check(&irish, lake.with_pattern("l* b*a"), |name| name.starts_with("Lough B") && name.ends_with('a'));

    let names = generate_names(&german, &river.clone().with_starts_with("Ro, Ba"));
    assert_eq!(names.iter().filter(|name| name.starts_with("Ro")).count(), 5);
    let batch = german.generate_matching(&river, |name| name.contains("lb")).unwrap().run();
    assert_eq!(batch.names.iter().filter(|name| name.contains("lb")).count(), 10);
}

#[test]
fn seed_determines_names_and_avoid_excludes_them() {
    let model = train_source("ie-ru");
    let request = build_request(Lake, 100);
    let names = generate_names(&model, &request);
    let mut task = model.generate(&request).unwrap();
    assert_eq!(std::iter::repeat_with(|| task.advance(7)).flatten().next().unwrap().names, names);
    assert_ne!(generate_names(&model, &request.clone().with_seed(2)), names);
    let other_names = generate_names(&model, &request.with_avoid(names.iter().map(|name| name.to_uppercase())));
    assert_all(&other_names, |name| !names.iter().any(|other| other == name));
}

#[test]
fn unsatisfiable_request_reports_shortfall() {
    let model = train_source("de-latin");
    let get_shortfall = |batch: Batch| batch.shortfall.map(|shortfall| (shortfall.code, shortfall.constraints));
    let batch = generate_batch(&model, &build_request(Lake, 5).with_ends_with("qq"));
    assert_eq!(get_shortfall(batch), Some((ShortfallCode::Impossible, vec![Constraint::EndsWith])));
    let batch = model.generate_matching(&build_request(Lake, 5).with_budget(5000), |_| false).unwrap().run();
    assert_eq!(get_shortfall(batch), Some((ShortfallCode::Budget, vec![Constraint::Regex])));
    assert!(model.generate(&build_request(Lake, 5).with_temperature(99.0)).is_err());
}

#[test]
fn obscenity_across_the_edge_of_a_template_is_rejected() {
    // Without the check, every root on "s" would give the obscene root "shit".
    let request = build_request(River, 300).with_filters(false);
    let names = generate_batch(&train_with_templates("1; river: *hit, +hit"), &request).names;
    assert!(names.len() > 100);
    assert_all(&names, |name| name.ends_with("hit") && !name.ends_with("shit"));
}

#[test]
fn list_without_valid_templates_uses_those_of_its_script() {
    for templates in ["", "2; lake: +see", "1; river: +bach", "1; lake: see, +<b>, ++"] {
        let lakes = generate_names(&train_with_templates(templates), &build_request(Lake, 10));
        assert_all(&lakes, |name| name.contains("Lake") || name.ends_with("mere"));
    }
    let lakes = generate_names(&train_model(&load_list("towns-cn.txt")), &build_request(Lake, 10));
    assert_all(&lakes, |name| name.contains("озеро"));
    let rivers = generate_names(&train_model(&load_bundled_list("ja-nouns").first(1500)), &build_request(River, 10));
    assert_all(&rivers, |name| name.ends_with("がわ"));
}

#[test]
fn template_restricts_the_initial_and_survives_export() {
    let towns = load_list("towns-de-latin.txt").words().collect::<Vec<_>>().join("\n");
    let list = format!("#bukva-list 1\n#features\t1; lake: Lac d'@*\nword\n{towns}");
    let dictionary = Dictionary::from_list(&Dictionary::from_list(&list).unwrap().to_list()).unwrap();
    let lakes = generate_names(&train_model(&dictionary), &build_request(Lake, 10));
    assert_all(&lakes, |name| name.strip_prefix("Lac d'").unwrap().starts_with(|c| "AEIOUYÄÖÜ".contains(c)));
}

#[test]
fn blend_uses_templates_by_weight() {
    let model = NameModel::blend(&[(train_source("ie-latin"), 80.0), (train_source("fi-latin"), 20.0)]).unwrap();
    let lakes = generate_names(&model, &build_request(Lake, 200));
    let irish_count = lakes.iter().filter(|name| name.contains("Lough")).count();
    assert!((140..=180).contains(&irish_count), "{irish_count}");
}

#[test]
fn world_has_complete_feature_names_and_people_in_their_order() {
    let load_people = |part| load_bundled_list(&format!("people-chinese-ru-{part}"));
    let culture =
        Culture::new(train_source("ru-ru")).with_given(load_people("given")).with_family(load_people("family"));
    let world = make_world(&[culture], &WorldSettings::default().with_seed(3)).unwrap().run();
    let get_names = |feature| -> Vec<String> {
        let places = world.places.iter().filter(|place| place.feature == feature);
        let names: Vec<String> = places.map(|place| place.name.clone()).collect();
        assert!(!names.is_empty(), "{feature:?}");
        names
    };
    assert_all(&get_names(Feature::Sea), |name| name.ends_with("ое море") || name.ends_with("ий залив"));
    assert_all(&get_names(Feature::River), |name| name.ends_with(['а', 'я']));
    let family_names = load_people("family");
    assert_all(&get_names(Feature::Person), |name| family_names.has(name.split(' ').next().unwrap()));
}

#[test]
fn best_known_entries_reserve_the_others() {
    let towns = load_bundled_list("towns-gb-latin");
    let count_real_names = |dictionary: &Dictionary| {
        let names = generate_batch(&train_model(dictionary), &Request::new(3000, 1)).names;
        names.iter().filter(|name| towns.has(name)).count()
    };
    let best_known = select_best_known(&towns, 400);
    assert!(best_known.words().eq(towns.words().take(400)));
    assert!(count_real_names(&towns.first(400)) > 0);
    assert_eq!(count_real_names(&best_known), 0);
}
