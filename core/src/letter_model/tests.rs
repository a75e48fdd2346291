use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const ALPHABET_SIZE: usize = 5;

fn train_model(
    sequences: impl IntoIterator<Item = impl IntoIterator<Item = Symbol>>,
    alphabet_size: usize,
    order: usize,
    smoothing: Smoothing,
) -> LetterModel {
    let terminated_symbols = sequences.into_iter().flat_map(|sequence| sequence.into_iter().chain([END]));
    LetterModel::from_text(
        &[END].into_iter().chain(terminated_symbols).collect::<Vec<_>>(),
        alphabet_size,
        order,
        smoothing,
    )
}

fn generate_sequences() -> impl Strategy<Value = Vec<Vec<Symbol>>> {
    prop::collection::vec(prop::collection::vec(1..4_u16, 1..8), 0..30)
}

fn compute_distribution(model: &LetterModel, state: State) -> [f32; ALPHABET_SIZE] {
    let mut sums = [0.0; ALPHABET_SIZE];
    model.add_distribution(state, 1.0, &mut sums);
    sums
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn unsmoothed_probabilities_match_brute_force_counts(words in generate_sequences(), order in 1..6_usize) {
        let model = train_model(words.clone(), ALPHABET_SIZE, order, Smoothing::None);
        let padded_words: Vec<_> = words.iter().map(|word| [&vec![END; order][..], word, &[END]].concat()).collect();
        let ngrams: Vec<_> = padded_words.iter().flat_map(|word| word.windows(order + 1)).collect();
        for word in &padded_words {
            let mut state = model.get_start_state();
            for ngram in word.windows(order + 1) {
                let ngram_count = ngrams.iter().filter(|other| **other == ngram).count();
                let context_count = ngrams.iter().filter(|other| other[..order] == ngram[..order]).count();
                let (probability, next_state) = model.score_transition(state, ngram[order]);
                prop_assert!((probability - ngram_count as f32 / context_count as f32).abs() < 1e-6);
                state = next_state;
            }
        }
    }

    #[test]
    fn smoothed_probabilities_are_positive_and_sum_to_one(
        words in generate_sequences(),
        order in 1..6_usize,
        input_symbols in prop::collection::vec(1..5_u16, 0..12),
    ) {
        let model = train_model(words, ALPHABET_SIZE, order, Smoothing::KneserNey);
        let mut state = model.get_start_state();
        for symbol in input_symbols {
            let probabilities = compute_distribution(&model, state);
            prop_assert!(probabilities.iter().all(|&probability| probability > 0.0));
            prop_assert!((probabilities.iter().sum::<f32>() - 1.0).abs() < 1e-5);
            let (probability, next_state) = model.score_transition(state, symbol);
            prop_assert!((probability - probabilities[usize::from(symbol)]).abs() < 1e-6);
            prop_assert_eq!(next_state, model.get_next_state(state, symbol));
            state = next_state;
        }
    }
}

#[test]
fn empty_context_ranks_symbols_by_continuation_count() {
    // Symbol 2 is frequent but follows only 1; symbol 4 is rarer but follows every symbol.
    let mut words = vec![vec![1, 2]; 20];
    words.extend([vec![1, 4], vec![2, 4], vec![3, 4], vec![4, 4]]);
    let probabilities =
        compute_distribution(&train_model(words, ALPHABET_SIZE, 2, Smoothing::KneserNey), EMPTY_CONTEXT);
    assert!(probabilities[4] > probabilities[2], "{probabilities:?}");
}
