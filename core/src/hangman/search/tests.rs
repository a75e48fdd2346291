//! Compares the weighted and unweighted search with a brute-force search over all letters.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand::RngExt;

use super::{EXACT_BREADTH, LossSearch};
use crate::hangman::index::{Letter, Lexicon};
use crate::random::{self, Generator};
use crate::task::block_on;
use crate::words::Dictionary;

struct BruteForce<'a> {
    spellings: Vec<&'a [Letter]>,
    weights: &'a [u32],
    alphabet_size: Letter,
    cache: HashMap<(Vec<u32>, u32), u32>,
}

impl BruteForce<'_> {
    fn compute_loss(&mut self, words: Vec<u32>, lives: u32) -> u32 {
        if lives == 0 {
            return words.iter().map(|&word| self.weights[word as usize]).sum();
        }
        let position = (words, lives);
        if position.0.len() == 1 {
            return 0;
        }
        if let Some(&cached_loss) = self.cache.get(&position) {
            return cached_loss;
        }
        let min_loss = (0..self.alphabet_size)
            .filter_map(|letter| self.compute_loss_after_guess(&position.0, lives, letter))
            .min()
            .unwrap();
        self.cache.insert(position, min_loss);
        min_loss
    }

    /// `None` if `letter` does not distinguish `words`.
    fn compute_loss_after_guess(&mut self, words: &[u32], lives: u32, letter: Letter) -> Option<u32> {
        let mut answers = BTreeMap::<u32, Vec<u32>>::new();
        for &word in words {
            let spelling = self.spellings[word as usize].iter();
            answers
                .entry(
                    spelling
                        .fold(0, |position_mask, &word_letter| 2 * position_mask + u32::from(word_letter == letter)),
                )
                .or_default()
                .push(word);
        }
        let is_informative = answers.len() > 1;
        is_informative.then(|| {
            answers
                .into_iter()
                .map(|(position_mask, partition)| self.compute_loss(partition, lives - u32::from(position_mask == 0)))
                .sum()
        })
    }
}

/// Letter frequencies decrease along the alphabet, to resemble a natural language.
fn generate_lexicon(generator: &mut Generator, alphabet_size: u8, length: usize, max_word_count: usize) -> Lexicon {
    let mut sample_letter = || {
        char::from(b'a' + generator.random_range(0..alphabet_size).min(generator.random_range(0..2 * alphabet_size)))
    };
    let words: BTreeSet<String> = (0..max_word_count).map(|_| (0..length).map(|_| sample_letter()).collect()).collect();
    Lexicon::new(&Dictionary::from_words(words).unwrap()).unwrap()
}

/// Checks the minimum loss, the bounds under lower limits, and the plan. Returns the minimum loss.
fn assert_matches_brute_force(lexicon: &Lexicon, lives: u32, weights: Option<Vec<u32>>) -> u32 {
    let index = &lexicon.indexes[0];
    let mut search = LossSearch::new(index, EXACT_BREADTH);
    if let Some(weights) = &weights {
        search.set_weights(weights.iter().map(|&weight| weight as f32).collect());
    }
    let weights = weights.unwrap_or(vec![1; index.entries.len()]);
    let spellings = index.get_word_range().map(|word| index.get_spelling(word)).collect();
    let alphabet_size = lexicon.get_alphabet().len() as Letter;
    let mut brute_force = BruteForce { spellings, weights: &weights, alphabet_size, cache: HashMap::new() };
    let min_loss = brute_force.compute_loss(index.get_word_range().collect(), lives);
    let shapes = index.group_words_by_shape();
    let weighted_words: Vec<_> = lexicon.dictionary.words().zip(&weights).collect();
    block_on(async |step_budget| {
        for limit in [1, min_loss / 2, min_loss, min_loss + 1] {
            let loss = search.compute_loss(&shapes, lives, limit, step_budget).await.unwrap();
            assert!(
                (limit.min(min_loss)..=min_loss).contains(&loss),
                "{loss} for {min_loss}, {lives} lives, {weighted_words:?}"
            );
        }
        let plan = search.build_plan(&shapes, lives, step_budget).await;
        assert_eq!(
            plan.lost_words.iter().map(|&word| weights[word as usize]).sum::<u32>(),
            min_loss,
            "{weighted_words:?}"
        );
    });
    min_loss
}

/// Weights in `0..1000`, skewed towards 0.
fn generate_weights(generator: &mut Generator, lexicon: &Lexicon) -> Vec<u32> {
    lexicon.dictionary.words().map(|_| generator.random_range(0..1000) >> generator.random_range(0..8)).collect()
}

#[test]
fn search_matches_brute_force_on_small_lists() {
    let mut lossy_list_count = 0;
    for seed in 0..3000 {
        let generator = &mut random::create_rng(seed);
        let lexicon = generate_lexicon(generator, 4 + (seed % 5) as u8, 2 + seed as usize % 3, 2 + seed as usize % 31);
        let lives = generator.random_range(1..=4);
        lossy_list_count += u32::from(assert_matches_brute_force(&lexicon, lives, None) > 0);
        assert_matches_brute_force(&lexicon, lives, Some(generate_weights(generator, &lexicon)));
    }
    assert!(lossy_list_count > 1000, "{lossy_list_count}");
}

/// Only these lists are large enough, with a low enough loss, to trigger the family bounds.
#[test]
fn search_matches_brute_force_with_family_bounds() {
    let mut low_loss_list_count = 0;
    for seed in 0..100 {
        let generator = &mut random::create_rng(seed);
        let lexicon = generate_lexicon(generator, 9, 4 + seed as usize % 2, 100 + 2 * seed as usize);
        let lives = 3 + seed / 2 % 2;
        let loss = assert_matches_brute_force(&lexicon, lives, None) as usize;
        low_loss_list_count += u32::from((1..lexicon.dictionary.len() / 25).contains(&loss));
        assert_matches_brute_force(&lexicon, lives, Some(generate_weights(generator, &lexicon)));
    }
    assert!(low_loss_list_count > 10, "{low_loss_list_count}");
}
