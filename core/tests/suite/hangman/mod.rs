mod class;
mod comparisons;
mod games;
mod hosts;
mod large_lists;
mod optimum;
mod positions;
mod seats;
mod strategies;
mod studies;
mod teams;
mod topics_and_clues;

use std::collections::BTreeMap;

use bukva_core::Job;
use bukva_core::hangman::{ComputerOptions, Guesser, Hangman, Scope, Strategy};
use bukva_core::words::Dictionary;
use proptest::prelude::{Strategy as Cases, prop};

use crate::reference;

const STRATEGIES: [Strategy; 6] = [
    Strategy::Greedy,
    Strategy::Proportional,
    Strategy::Planner,
    Strategy::Equilibrium,
    Strategy::Spelling,
    Strategy::Optimal,
];

/// More than 64 letters.
const KANA: &str = "あいうえおかがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどなにぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもやゆよらりるれろわをん";

fn build_index<Word: AsRef<str>>(words: impl IntoIterator<Item = Word>) -> Hangman {
    Hangman::new(&Dictionary::from_words(words).unwrap()).unwrap()
}

fn load_reference_index(name: &str) -> Hangman {
    Hangman::new(&reference::load_list(name)).unwrap()
}

fn build_computer_options(strategy: Strategy) -> ComputerOptions {
    ComputerOptions::default().with_strategy(strategy)
}

fn count_lost_games(hangman: &Hangman, guesser: &Guesser) -> u64 {
    hangman.sweep(guesser, &Scope::default()).unwrap().run().lost
}

/// A proptest strategy for sets of distinct words over `letters`. Some words contain a hyphen.
fn generate_word_lists(
    letters: &'static str,
    lengths: std::ops::Range<usize>,
    max_word_count: usize,
) -> impl Cases<Value = Vec<String>> {
    let letter_strategy = prop::sample::select(letters.chars().collect::<Vec<_>>());
    let word = (prop::collection::vec(letter_strategy, lengths), 0..8).prop_map(|(mut word, hyphen_selector)| {
        if hyphen_selector == 0 && word.len() > 2 {
            word[1] = '-';
        }
        String::from_iter(word)
    });
    prop::collection::btree_set(word, 1..max_word_count).prop_map(Vec::from_iter)
}

/// The pattern of `word` after `guesses`.
fn render_pattern(word: &str, guesses: &str) -> String {
    word.chars()
        .map(|character| if guesses.contains(character) || !character.is_alphabetic() { character } else { '_' })
        .collect()
}

/// Groups `words` by their pattern after `guesses`.
fn group_by_pattern<'a>(words: &[&'a str], guesses: &str) -> Vec<Vec<&'a str>> {
    let mut groups = BTreeMap::<String, Vec<&str>>::new();
    words.iter().for_each(|word| groups.entry(render_pattern(word, guesses)).or_default().push(word));
    groups.into_values().collect()
}

/// The minimum number of `words` lost, by brute force. All `words` must have the same pattern.
fn compute_min_loss(words: &[&str], unguessed_letters: &str, lives: u32) -> usize {
    if lives == 0 {
        return words.len();
    }
    let compute_loss_after = |letter: char| {
        let remaining_letters = unguessed_letters.replace(letter, "");
        let compute_group_loss = |group: Vec<&str>| {
            compute_min_loss(&group, &remaining_letters, lives - u32::from(!group[0].contains(letter)))
        };
        group_by_pattern(words, &letter.to_string()).into_iter().map(compute_group_loss).sum()
    };
    unguessed_letters
        .chars()
        .filter(|&letter| words.iter().any(|word| word.contains(letter)))
        .map(compute_loss_after)
        .min()
        .unwrap_or(0)
}
