//! Bounds on the steps of the analyses on the Korean nouns, whose graph has 1,179 letters and 24,142 edges.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use bukva_core::Job;
use bukva_core::chain::{LongestOptions, WordChain};
use bukva_core::words::Dictionary;
use serde_json::json;

use super::parse_options;
use crate::reference::read_text;

static CHAIN: LazyLock<WordChain> = LazyLock::new(|| {
    let dictionary = Dictionary::from_list(&read_text("static/lists/ko-nouns.tsv")).unwrap();
    WordChain::new(&dictionary, &parse_options(json!({ "initialSound": false }))).unwrap()
});

#[test]
fn longest_stops_within_a_small_budget_with_valid_bounds() {
    let optimum = CHAIN.longest(&LongestOptions::default()).run();
    assert!(optimum.optimal);
    let longest = CHAIN.longest(&LongestOptions::default().with_budget(1_000)).advance(25_000).expect("25,000 steps");
    let words: Vec<&str> = longest.words.iter().collect();
    assert!(words.windows(2).all(|pair| pair[0].chars().last() == pair[1].chars().next()));
    assert_eq!(BTreeSet::from_iter(&words).len(), words.len());
    assert!((optimum.words.len() / 2..=optimum.words.len()).contains(&words.len()), "{}", words.len());
    assert!((optimum.words.len()..CHAIN.size()).contains(&longest.upper_bound), "{}", longest.upper_bound);
}

#[test]
fn lookahead_takes_a_few_steps_per_entry() {
    let mut task = CHAIN.iterate(&parse_options(json!({ "iterator": "lookahead", "depth": 3 }))).unwrap();
    assert!(task.advance(8 * CHAIN.size() as u64).is_some());
}

#[test]
fn shortest_skips_the_letters_whose_replies_must_return() {
    let shortest = CHAIN.shortest(&parse_options(json!({}))).unwrap().advance(10_000).expect("10,000 steps");
    assert_eq!(shortest.words.len(), 1);
}
