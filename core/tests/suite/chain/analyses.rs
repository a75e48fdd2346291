use std::collections::HashSet;

use bukva_core::app::chain::{get_dictionary, get_entry_indexes};
use bukva_core::chain::{ChainError, LongestOptions, Outcome, Rules, SolveOptions, WordChain, Words};
use bukva_core::words::Dictionary;
use bukva_core::{Explain, Job};
use serde_json::{Value, json};

use super::{build_chain, build_chain_from_dictionary, build_chain_with_rules, build_populous_chain, parse_options};
use crate::reference::{load_bundled_list, load_expected_results, read_text};

/// The reference results count lines. Six of them, such as "Сан - Карлос", would be normalised into duplicates.
fn load_reference_list(name: &str) -> Dictionary {
    Dictionary::from_words(read_text(&format!("tests/reference/{name}")).replace(" - ", "--").lines()).unwrap()
}

fn for_each_reference_list(check: impl Fn(&WordChain, &Value)) {
    for name in ["ru-cities.txt", "ru-nouns.txt", "en-words.txt"] {
        check(&build_chain_from_dictionary(&load_reference_list(name)), &load_expected_results()["chain"][name]);
    }
}

fn assert_valid_chain(words: &Words) {
    let keys: Vec<String> = words.iter().map(|word| word.to_lowercase().replace('ё', "е")).collect();
    assert_eq!(keys.iter().collect::<HashSet<_>>().len(), keys.len());
    for pair in keys.windows(2) {
        let last = pair[0].chars().rfind(|&c| c.is_alphabetic() && !"ъыь".contains(c));
        assert_eq!(last, pair[1].chars().next(), "{pair:?}");
    }
}

fn assert_ranks(chain: &WordChain, scores: &Value) {
    let ranks = chain.rank();
    assert_eq!(ranks.len(), scores.as_object().unwrap().len());
    assert!(ranks.is_sorted_by(|a, b| a.score >= b.score));
    for rank in ranks {
        assert!((rank.score - scores[rank.letter.to_string()].as_f64().unwrap()).abs() < 1e-8, "{rank:?}");
    }
}

#[test]
fn rank_matches_reference() {
    for_each_reference_list(|chain, expected_results| {
        assert_eq!(chain.size(), expected_results["wordsInGraph"]);
        assert_eq!(chain.rules().skip.as_deref(), expected_results["skip"].as_str());
        assert_ranks(chain, &expected_results["rank"]);
    });
    let chain_without_skips =
        WordChain::new(&load_reference_list("ru-cities.txt"), &parse_options(json!({ "skip": "" }))).unwrap();
    assert_ranks(&chain_without_skips, &load_expected_results()["rankWithNothingSkipped"]["ru-cities.txt"]);
}

#[test]
fn iterate_matches_reference() {
    for_each_reference_list(|chain, expected_results| {
        for (iterator, result) in expected_results["iterators"].as_object().unwrap() {
            let settings = json!({ "iterator": iterator, "start": expected_results["iteratorsStartOn"], "seed": 1 });
            let walk = chain.iterate(&parse_options(settings)).unwrap().run();
            assert_eq!(json!({ "length": walk.words.len(), "endsOn": walk.ends_on }), *result);
            assert_valid_chain(&walk.words);
            assert_eq!(walk.used.iter().map(|(_, count)| *count as usize).sum::<usize>(), walk.words.len());
        }
    });
}

#[test]
fn blend_and_lookahead_reduce_to_the_simple_iterators() {
    let chain = build_populous_chain(3000);
    let run_walk = |settings| get_entry_indexes(&chain.iterate(&parse_options(settings)).unwrap().run().words).to_vec();
    let most_replies = run_walk(json!({ "iterator": "most-replies" }));
    assert_eq!(run_walk(json!({ "iterator": "blend", "alpha": 0 })), most_replies);
    assert_eq!(run_walk(json!({ "iterator": "lookahead", "depth": 1 })), most_replies);
    assert_eq!(run_walk(json!({ "iterator": "blend", "alpha": 1 })), run_walk(json!({ "iterator": "heaviest-edge" })));
}

#[test]
fn lookahead_avoids_dead_end_with_many_entries() {
    let chain = build_chain("ab,ac,bx,bxx,bxxx,cd,de,def");
    let get_first_word = |depth| {
        let walk = chain.iterate(&parse_options(json!({ "iterator": "lookahead", "start": "a", "depth": depth })));
        walk.unwrap().run().words.iter().next().map(String::from).unwrap()
    };
    assert_eq!([get_first_word(1), get_first_word(2)], ["ab", "ac"]);
}

#[test]
fn longest_matches_reference() {
    for_each_reference_list(|chain, expected_results| {
        let longest = chain.longest(&LongestOptions::default()).run();
        assert_eq!(longest.words.len(), expected_results["longest"]);
        assert!(longest.optimal && longest.upper_bound == longest.words.len());
        assert_valid_chain(&longest.words);
    });
}

/// The benchmark checks this length against SciPy.
#[test]
fn normalisation_merges_six_duplicates_in_reference_cities() {
    let cleaned_chain = build_chain_from_dictionary(&crate::reference::load_list("ru-cities.txt"));
    assert_eq!(
        (cleaned_chain.size(), cleaned_chain.longest(&LongestOptions::default()).run().words.len()),
        (48_542, 23_785)
    );
}

#[test]
fn solve_with_zero_budget_matches_reference() {
    for_each_reference_list(|chain, expected_results| {
        let outcomes = chain.solve(&parse_options(json!({ "budget": 0 }))).run();
        let collect_letters = |outcome| {
            outcomes
                .iter()
                .filter(|letter_outcome| letter_outcome.outcome == outcome)
                .map(|letter_outcome| letter_outcome.letter)
                .collect::<String>()
        };
        assert_eq!(collect_letters(Outcome::Loss), expected_results["losingLetters"]);
        assert_eq!(collect_letters(Outcome::Unknown), expected_results["undecidedWithoutSearch"]);
    });
}

#[test]
fn solve_with_default_budget_decides_most_populous_cities() {
    for count in [100, 300, 1000, 3000, 10_000] {
        let outcomes = build_populous_chain(count).solve(&SolveOptions::default()).run();
        assert!(outcomes.iter().all(|letter| letter.outcome != Outcome::Unknown), "{count}");
    }
}

#[test]
fn solve_result_is_independent_of_slice_size() {
    let (chain, settings) = (build_populous_chain(2000), parse_options(json!({ "budget": 20_000 })));
    let mut job = chain.solve(&settings);
    let sliced_result = std::iter::repeat_with(|| job.advance(7)).flatten().next().unwrap();
    assert_eq!(sliced_result, chain.solve(&settings).run());
}

#[test]
fn shiritori_normalises_first_and_last_kana() {
    let list_edges = |rules| {
        let pairs = build_chain_with_rules("コーヒー,でんしゃ,はなぢ,みかん,んじゃめな", rules).pairs();
        pairs.iter().map(|pair| format!("{}{}", pair.from, pair.to)).collect::<Vec<_>>()
    };
    assert_eq!(list_edges(json!({})), ["こひ", "でや", "はじ", "みん"]);
    assert_eq!(list_edges(json!({ "longMark": "vowel", "mergeVoiced": true })), ["こい", "てや", "はし", "みん"]);
}

#[test]
fn fatal_ending_counts_in_longest_chain_but_never_wins() {
    let two_word_chain = build_chain("すみ,みかん");
    assert_eq!(two_word_chain.longest(&LongestOptions::default()).run().words.len(), 2);
    let outcomes: Vec<_> = two_word_chain
        .solve(&SolveOptions::default())
        .run()
        .iter()
        .map(|letter_outcome| (letter_outcome.letter, letter_outcome.outcome))
        .collect();
    assert_eq!(outcomes, [('す', Outcome::Win), ('み', Outcome::Loss)]);
    let nouns = build_chain_from_dictionary(&load_bundled_list("ja-nouns"));
    assert!(nouns.rank().iter().all(|rank| rank.letter != 'ん'));
    assert!(nouns.longest(&LongestOptions::default()).run().optimal);
}

#[test]
fn ligatures_count_as_two_letters_at_the_ends() {
    let pairs = build_chain("Ærø,Fuß").pairs();
    assert_eq!(pairs.iter().map(|pair| (pair.from, pair.to)).collect::<Vec<_>>(), [('a', 'o'), ('f', 's')]);
}

#[test]
fn suggest_sorts_replies_by_outcome() {
    let chain = build_chain("Москва,Анапа,Абакан,Алдан,Архангельск,Нальчик,Новгород,Курган");
    let list_suggestions = |settings| {
        let replies = chain.suggest(&parse_options(settings)).unwrap().run();
        replies.into_iter().map(|reply| (reply.word, reply.outcome)).collect::<Vec<_>>()
    };
    let replies = list_suggestions(json!({ "after": "анапа", "used": ["алдан"] }));
    assert_eq!(replies, [("Архангельск".into(), Outcome::Win), ("Абакан".into(), Outcome::Loss)]);
    assert_eq!(list_suggestions(json!({ "after": "Н" }))[0], ("Новгород".into(), Outcome::Win));
    assert_eq!(list_suggestions(json!({ "after": "Париж" })), []);
}

#[test]
fn invalid_input_returns_specific_error_code() {
    let get_code = |error: ChainError| error.code();
    let empty_dictionary = Dictionary::from_words([""]).unwrap();
    assert_eq!(WordChain::new(&empty_dictionary, &Rules::default()).err().map(get_code), Some("empty-dictionary"));
    let chain = build_chain("Омск,Курск");
    let chain_result = WordChain::new(get_dictionary(&chain), &parse_options(json!({ "skip": "ок" })));
    assert_eq!(chain_result.err().map(get_code), Some("nothing-to-play"));
    assert_eq!(chain.iterate(&parse_options(json!({ "start": "я" }))).err().map(get_code), Some("unknown-letter"));
    assert_eq!(chain.iterate(&parse_options(json!({ "alpha": 2 }))).err().map(get_code), Some("bad-option"));
    assert_eq!(chain.suggest(&parse_options(json!({ "after": "ь" }))).err().map(get_code), Some("no-letter"));
}
