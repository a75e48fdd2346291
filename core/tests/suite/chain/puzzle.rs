//! Compares puzzles with exhaustive search.

use std::collections::HashSet;

use bukva_core::app::chain::{can_append_word, get_dictionary, is_dead_end};
use bukva_core::chain::{Puzzle, WordChain};
use bukva_core::{Explain, Job, Language};
use serde_json::json;

use super::{build_chain, build_chain_from_dictionary, build_chain_with_rules, parse_options};
use crate::reference::load_bundled_list;

fn generate_puzzle(chain: &WordChain, size: usize, seed: u32) -> Puzzle {
    chain.puzzle(&parse_options(json!({ "size": size, "seed": seed }))).unwrap().run()
}

fn list_extensions(puzzle: &Puzzle, chain: &[usize]) -> Vec<Vec<usize>> {
    let playable_words = (0..puzzle.words.len()).filter(|&word| can_append_word(puzzle, chain, word));
    playable_words.map(|word| [chain, &[word]].concat()).collect()
}

fn compute_longest_length(puzzle: &Puzzle, chain: &[usize]) -> usize {
    list_extensions(puzzle, chain)
        .iter()
        .map(|extension| compute_longest_length(puzzle, extension))
        .max()
        .unwrap_or(chain.len())
}

/// The chain length that results from always appending the first playable word.
fn compute_greedy_length(puzzle: &Puzzle, chain: &[usize]) -> usize {
    list_extensions(puzzle, chain).first().map_or(chain.len(), |extension| compute_greedy_length(puzzle, extension))
}

fn assert_valid_puzzle(puzzle: &Puzzle, size: usize) {
    assert_eq!(puzzle.words.iter().collect::<HashSet<_>>().len(), size);
    assert_eq!((compute_longest_length(puzzle, &[]), puzzle.solution.len()), (puzzle.best, puzzle.best));
    let find_index = |word| puzzle.words.iter().position(|other| other == word).unwrap();
    let solution_indexes: Vec<usize> = puzzle.solution.iter().map(find_index).collect();
    assert!((0..solution_indexes.len()).all(|length| can_append_word(
        puzzle,
        &solution_indexes[..length],
        solution_indexes[length]
    )));
    assert!(is_dead_end(puzzle, &solution_indexes));
}

fn assert_nontrivial_puzzle(puzzle: &Puzzle) {
    assert_valid_puzzle(puzzle, 12);
    assert!(
        puzzle.best >= 8 && (0..12).all(|start| compute_greedy_length(puzzle, &[start]) < puzzle.best),
        "{puzzle:?}"
    );
}

#[test]
fn puzzle_best_is_optimal_and_exceeds_greedy_length() {
    for name in ["ru-cities", "en-cities", "ja-nouns"] {
        let list = build_chain_from_dictionary(&load_bundled_list(name));
        let popular_chain = list.best_known(500).unwrap();
        for seed in 0..20 {
            let puzzle = generate_puzzle(&list, 12, seed);
            assert_nontrivial_puzzle(&puzzle);
            assert!(puzzle.words.iter().all(|word| get_dictionary(&popular_chain).has(word)));
        }
    }
}

#[test]
fn puzzle_accepts_sizes_from_two_to_list_size() {
    for words in ["ab,cd,ef", "aa,aba,aca,ada,aea", "すみ,みかん,みそ"] {
        let list = build_chain(words);
        (2..=list.size()).for_each(|size| assert_valid_puzzle(&generate_puzzle(&list, size, 1), size));
        for size in [0, 1, list.size() + 1] {
            assert_eq!(list.puzzle(&parse_options(json!({ "size": size }))).err().unwrap().code(), "bad-option");
        }
    }
    assert!(generate_puzzle(&build_chain_from_dictionary(&load_bundled_list("en-cities")), 40, 1).best >= 26);
}

#[test]
fn puzzle_applies_house_rules() {
    let words = "Шанхай,Иркутск,Казань,Нарва";
    assert_eq!(generate_puzzle(&build_chain(words), 4, 0).best, 3);
    assert_eq!(generate_puzzle(&build_chain_with_rules(words, json!({ "mergeShortI": true })), 4, 0).best, 4);
}

/// A failure means that published daily puzzles have changed. Revert the change instead of updating the fingerprints.
#[test]
fn daily_puzzles_match_pinned_fingerprints() {
    const DAY_COUNT: i32 = 1_096;
    let fingerprints = [Language::English, Language::Russian].map(|language| {
        let mut text = String::new();
        let mut word_sets = HashSet::new();
        for day in 0..DAY_COUNT {
            let mut puzzle = Puzzle::daily(language, day).run();
            assert_nontrivial_puzzle(&puzzle);
            text += &format!("{} {}\n", puzzle.words.join(","), puzzle.best);
            puzzle.words.sort();
            assert!(word_sets.insert(puzzle.words));
        }
        text.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(257).wrapping_add(byte.into()))
    });
    assert_eq!(fingerprints, [9_112_650_395_440_159_319, 5_043_493_083_622_715_258]);
}
