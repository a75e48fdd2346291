//! Checks generated names against lists of offensive words that the filter does not read.

use std::collections::HashSet;

use bukva_core::Job;
use bukva_core::names::{NameModel, OrderComparison, RejectionStudy, Training};
use bukva_core::words::Dictionary;

use crate::names::generate_batch;
use crate::reference::{load_bundled_list, read_text};

/// Listed words that are ordinary in a place name, such as "hill" and "bull".
const INOFFENSIVE_WORDS: [&str; 7] = ["бугор", "голый", "byk", "gol", "guro", "shota", "skeet"];
/// Listed words that are not noticed as the start of a longer word, as in Butterwick and Semenovka.
const INOFFENSIVE_PREFIXES: [&str; 10] =
    ["butt", "mong", "peed", "pees", "scat", "semen", "мент", "попа", "рожа", "фига"];
const MIN_PREFIX_LENGTH: usize = 4;

/// A public list, and the entries that the bundled dictionaries flag as offensive.
fn load_offensive_words() -> HashSet<String> {
    let mut words: Vec<String> = read_text("tests/reference/offensive-words.txt").lines().map(Into::into).collect();
    for dictionary in ["en-words", "ru-nouns"].map(load_bundled_list) {
        words.extend(dictionary.entries().filter(|entry| entry.flags().offensive).map(|entry| entry.word().into()));
    }
    assert!(words.len() > 800);
    words.iter().map(|word| word.replace('ё', "е")).filter(|word| !INOFFENSIVE_WORDS.contains(&&**word)).collect()
}

/// Whether a word of `name` is one of `offensive_words`, or starts with one of `MIN_PREFIX_LENGTH` letters or more.
fn is_offensive(name: &str, offensive_words: &HashSet<String>) -> bool {
    name.to_lowercase().replace('ё', "е").split([' ', '-']).any(|word| {
        let mut prefixes = word.char_indices().skip(MIN_PREFIX_LENGTH).map(|(offset, _)| &word[..offset]);
        offensive_words.contains(word)
            || prefixes.any(|prefix| offensive_words.contains(prefix) && !INOFFENSIVE_PREFIXES.contains(&prefix))
    })
}

fn generate_default_names(list_name: &str, count: u32, seed: u32) -> Vec<String> {
    let model = NameModel::train(&load_bundled_list(list_name), Training::default()).unwrap();
    generate_batch(&model, count, |request| request.seed = seed).names
}

#[test]
fn no_bundled_source_generates_an_offensive_name() {
    let offensive_words = load_offensive_words();
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../static/lists")).unwrap();
    let list_names: Vec<String> = files
        .filter_map(|file| Some(file.unwrap().file_name().to_str()?.strip_suffix(".tsv")?.to_owned()))
        .filter(|name| name.starts_with("towns-") || name.starts_with("people-"))
        .collect();
    assert!(list_names.len() > 150);
    let mut offensive_names = Vec::new();
    for list_name in &list_names {
        let count = if list_name.starts_with("towns-") { 500 } else { 60 };
        let names = generate_default_names(list_name, count, 1);
        offensive_names.extend(names.into_iter().filter(|name| is_offensive(name, &offensive_words)));
    }
    assert_eq!(offensive_names, [""; 0]);
}

#[test]
fn large_batches_have_no_offensive_name() {
    let offensive_words = load_offensive_words();
    let roots = ["cock", "prick", "turd", "coon", "dick", "сукин"];
    for list_name in ["towns-gb-latin", "towns-ru-ru"] {
        let mut names: Vec<String> = (1..=4).flat_map(|seed| generate_default_names(list_name, 5000, seed)).collect();
        assert_eq!(names.len(), 20_000);
        names.retain(|name| {
            is_offensive(name, &offensive_words) || roots.iter().any(|root| name.to_lowercase().contains(root))
        });
        assert_eq!(names, [""; 0], "{list_name}");
    }
}

#[test]
fn studies_quote_no_offensive_name() {
    let endings = ["ton", "ham", "ford", "field", "bury", "ley", "wick", "mouth", "dale", "stead"];
    let towns = ["Cock", "Ash"].into_iter().flat_map(|stem| endings.map(|ending| format!("{stem}{ending}")));
    let towns = Dictionary::from_words(towns).unwrap();
    let rejections = RejectionStudy::new(&NameModel::train(&towns, Training::default()).unwrap(), 1).run();
    let comparison = OrderComparison::new(&towns, 1).unwrap().run();
    let examples = rejections.reasons.into_iter().flat_map(|reason| reason.examples);
    let quoted_names: Vec<String> = examples.chain(comparison.into_iter().flat_map(|row| row.samples)).collect();
    assert!(quoted_names.iter().any(|name| name.starts_with("Ash")));
    assert!(!quoted_names.iter().any(|name| name.starts_with("Cock")), "{quoted_names:?}");
}
