//! Mutates every field of each kind of link and record that a release has written.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;
use crate::platform::codec::decompress_json;

const RELEASES: [&str; 2] =
    [include_str!("../../../tests/released/1a5e331.json"), include_str!("../../../tests/released/069b0dd.json")];
/// Of each list, only so many first items are mutated.
const MUTATED_ITEM_COUNT: usize = 4;

fn read_releases() -> [Value; 2] {
    RELEASES.map(|text| text.parse().unwrap())
}

/// Returns `[version, data]` of each packed link, both as released and as this release writes it.
fn list_link_samples() -> Vec<Value> {
    let releases = read_releases();
    let links = releases.iter().flat_map(|release| release["links"].as_array().unwrap());
    let mut texts = BTreeSet::new();
    for value in links.flat_map(|link| link["link"].as_str().unwrap().split(['=', '&'])) {
        let reencoded_texts = LINK_DECODERS.iter().filter_map(|reencode| reencode(value).ok());
        // A challenge's code has a digit before the payload.
        texts.extend(reencoded_texts.map(|text| text.trim_start_matches('2').to_owned()).chain([value.into()]));
    }
    texts.iter().filter_map(|text| decompress_json(text).ok()).map(|envelope| json!(envelope)).collect()
}

/// Returns one record of each collection that the releases' backups fill.
fn list_record_samples() -> Vec<RawRecord> {
    let raws = read_releases().map(|release| check_backup(release["backup"].to_string().as_bytes())).concat();
    let get_collection_name = |raw: &RawRecord| raw.path.splitn(3, '/').take(2).collect::<String>();
    raws.into_iter().map(|raw| (get_collection_name(&raw), raw)).collect::<BTreeMap<_, _>>().into_values().collect()
}

/// Lists the JSON pointer of `value` and of everything in it.
fn list_pointers(value: &Value, pointer: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..MUTATED_ITEM_COUNT).map(|index| index.to_string()).zip(items).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.replace('/', "~1"), field)).collect(),
        _ => Vec::new(),
    };
    let descendants = children.iter().flat_map(|(name, child)| list_pointers(child, format!("{pointer}/{name}")));
    descendants.chain([pointer.clone()]).collect()
}

/// Returns `value` enlarged beyond any real use, or `None` if it has no size.
fn enlarge_value(value: &Value) -> Option<Value> {
    match value {
        Value::String(text) => Some(format!("{text}{}", " ".repeat(1_100_000)).into()),
        Value::Array(items) => Some(vec![items.first()?.clone(); 30_000].into()),
        Value::Number(_) => Some(4_000_000_000_u32.into()),
        _ => None,
    }
}

fn replace_value(root: &Value, pointer: &str, replacement: Value) -> Value {
    let mut mutant = root.clone();
    *mutant.pointer_mut(pointer).unwrap() = replacement;
    mutant
}

/// Returns `root` with each of its parts in turn replaced by each of some boundary values.
fn list_mutants(root: &Value) -> Vec<Value> {
    let replacements = json!([null, true, -1, 0, 1, 255, 1e300, u32::MAX, u64::MAX, "", " ", "\u{0}/я", [], [[]], {}]);
    let pointers = list_pointers(root, String::new());
    let pairs =
        pointers.iter().flat_map(|pointer| replacements.as_array().unwrap().iter().map(move |new| (pointer, new)));
    pairs.map(|(pointer, replacement)| replace_value(root, pointer, replacement.clone())).collect()
}

/// Lists the pointers in `root` that `is_accepted` allows to be enlarged.
fn list_unbounded_fields(root: &Value, is_accepted: impl Fn(&Value) -> bool) -> Vec<String> {
    let mut pointers = list_pointers(root, String::new());
    pointers.retain(|pointer| {
        let enlarged_value = enlarge_value(root.pointer(pointer).unwrap());
        enlarged_value.is_some_and(|value| is_accepted(&replace_value(root, pointer, value)))
    });
    pointers
}

fn check_record(raw: &RawRecord, data: &Value) -> bool {
    let backup = json!({ "records": [RawRecord { data: data.to_string(), ..raw.clone() }] });
    !check_backup(backup.to_string().as_bytes()).is_empty()
}

/// Whether the limit of the field at `pointer` is above what `enlarge_value` returns.
fn has_higher_limit(pointer: &str) -> bool {
    let identifiers = ["/id", "/set", "/seed", "/game", "/checksum", "/attempts/0/0"];
    let quantities = ["/ended", "/turn_start_ms", "/attempts/0/2", "/population", "/minPopulation"];
    // The core refuses a save of a later version when it replays it.
    let save_versions = ["/save/version", "/game/version"];
    let word_lists = ["chain/games/settings", "hangman/challenge-draft"];
    [&identifiers[..], &quantities, &save_versions, &word_lists].concat().iter().any(|suffix| pointer.ends_with(suffix))
}

#[test]
fn released_backups_are_restored_whole_and_only_once() {
    for release in read_releases() {
        let Backup { values, .. } = serde_json::from_value(release["backup"].clone()).unwrap();
        let slots: Vec<_> = values.into_iter().collect();
        let store = Store::default();
        let (report, raws) = restore_records(&store, &[], &slots);
        assert_eq!(report.refused_count, 0);
        assert!(raws.len() >= slots.len());
        assert_eq!(restore_records(&store, &raws, &slots), (RestoreReport::default(), raws));
    }
}

#[test]
fn every_collection_is_registered_once() {
    let names: BTreeSet<_> = list_collections().iter().map(|entry| entry.collection.get_name()).collect();
    let count_declarations =
        |directory| crate::source_rules::read_source_code(directory).matches(concat!("Collection::", "new(")).count();
    assert_eq!(
        [names.len(), list_collections().len()],
        [count_declarations("") - count_declarations("platform/store"); 2]
    );
}

#[test]
fn mutated_link_is_refused_or_round_trips() {
    let samples = list_link_samples();
    assert!(samples.len() >= LINK_DECODERS.len());
    for sample in samples {
        let acceptances: BTreeSet<_> =
            list_mutants(&sample).iter().map(|mutant| check_link(mutant.to_string().as_bytes()) > 0).collect();
        assert_eq!(acceptances, [false, true].into(), "{sample}");
    }
}

#[test]
fn mutated_backup_stores_only_valid_records() {
    for raw in list_record_samples() {
        let mutants = list_mutants(&raw.data.parse().unwrap());
        let acceptances: BTreeSet<_> = mutants.iter().map(|mutant| check_record(&raw, mutant)).collect();
        assert_eq!(acceptances, [false, true].into(), "{}", raw.path);
    }
    for release in read_releases() {
        for (name, text) in release["backup"]["values"].as_object().unwrap() {
            for mutant in list_mutants(&text.as_str().unwrap().parse().unwrap()) {
                check_backup(json!({ "values": { name: mutant.to_string() } }).to_string().as_bytes());
            }
        }
    }
}

#[test]
fn every_string_list_and_number_has_a_limit() {
    let mut unbounded_fields = Vec::new();
    for sample in list_link_samples() {
        let pointers = list_unbounded_fields(&sample, |mutant| check_link(mutant.to_string().as_bytes()) > 0);
        unbounded_fields.extend(pointers.iter().map(|pointer| format!("link{pointer}")));
    }
    for raw in list_record_samples() {
        let pointers = list_unbounded_fields(&raw.data.parse().unwrap(), |mutant| check_record(&raw, mutant));
        let collection_name = raw.path.splitn(3, '/').take(2).collect::<Vec<_>>().join("/");
        unbounded_fields.extend(pointers.iter().map(|pointer| format!("{collection_name}{pointer}")));
    }
    unbounded_fields.retain(|pointer| !has_higher_limit(pointer));
    assert_eq!(unbounded_fields, [""; 0]);
}
