//! Test fixtures: frozen word lists, and expected results that were computed independently.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use bukva_core::words::Dictionary;
use proptest::test_runner::{Config, RngSeed};

/// Reads the file at `path`, relative to the repository root.
pub fn read_bytes(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn read_text(path: &str) -> String {
    String::from_utf8(read_bytes(path)).unwrap()
}

pub fn load_expected_results() -> serde_json::Value {
    serde_json::from_str(&read_text("tests/reference/expected.json")).unwrap()
}

/// Loads and caches a reference list, such as "ru-nouns.txt".
pub fn load_list(name: &str) -> Dictionary {
    static CACHE: LazyLock<Mutex<HashMap<String, Dictionary>>> = LazyLock::new(Mutex::default);
    let load_uncached = || Dictionary::from_words(read_text(&format!("tests/reference/{name}")).lines()).unwrap();
    CACHE.lock().unwrap().entry(name.into()).or_insert_with(load_uncached).clone()
}

/// Loads a bundled list, such as "ru-cities".
pub fn load_bundled_list(name: &str) -> Dictionary {
    Dictionary::from_list(&read_text(&format!("static/lists/{name}.tsv"))).unwrap()
}

/// A proptest configuration with a fixed seed, so that every run has the same cases.
pub fn create_proptest_config(case_count: u32) -> Config {
    Config { cases: case_count, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
