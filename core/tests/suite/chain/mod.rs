//! Word chain, tested against reference results and brute force.

mod advice;
mod alternates;
mod analyses;
mod brute_force;
mod city_names;
mod computer;
mod editions;
mod estimates;
mod extremes;
mod flagged;
mod game;
mod game_options;
mod hints_and_summary;
mod ladder;
mod large_alphabets;
mod memorise;
mod puzzle;
mod review;
mod solver;
mod spelling;
mod table;

use bukva_core::chain::{Game, GameOptions, Rules, WordChain};
use bukva_core::words::Dictionary;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Deserialises an option struct from its JavaScript form.
fn parse_options<Options: DeserializeOwned>(value: Value) -> Options {
    serde_json::from_value(value).unwrap()
}

fn build_chain_from_dictionary(dictionary: &Dictionary) -> WordChain {
    WordChain::new(dictionary, &Rules::default()).unwrap()
}

fn build_chain_with_rules(words: &str, rules: Value) -> WordChain {
    WordChain::new(&Dictionary::from_words(words.split(',')).unwrap(), &parse_options(rules)).unwrap()
}

fn build_chain(words: &str) -> WordChain {
    build_chain_with_rules(words, json!({}))
}

fn play_words(chain: &WordChain, settings: Value, words: &[&str]) -> Game {
    let initial_game = chain.new_game(&parse_options::<GameOptions>(settings)).unwrap();
    words.iter().fold(initial_game, |game, word| game.play(word).unwrap())
}

fn build_populous_chain(count: usize) -> WordChain {
    build_chain_from_dictionary(&crate::reference::load_list("ru-cities-populous.txt").first(count))
}
