//! Property tests for the soundness and completeness of constrained generation.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use bukva_core::Job;
use bukva_core::names::{ModelKind, NameModel, Request, ShortfallCode, Training};
use bukva_core::words::Dictionary;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::names::generate_batch;
use crate::reference::{create_proptest_config, load_bundled_list, load_list};

/// Sources in Cyrillic, accented Latin and kana.
static SOURCES: LazyLock<[(Dictionary, NameModel); 3]> = LazyLock::new(|| {
    [load_list("towns-ru.txt"), load_list("places-br-latin.txt"), load_bundled_list("ja-nouns").first(1500)]
        .map(|towns| (towns.clone(), NameModel::train(&towns, Training::default()).unwrap()))
});

const VOWELS: &str = "aeiouyáàâãéêíóôõúüаеёиоуыэюяあいうえおぁぃぅぇぉ";

fn matches_pattern(pattern: &[char], name: &[char]) -> bool {
    match (pattern, name) {
        (['*', pattern_tail @ ..], _) => {
            (0..=name.len()).any(|skip_count| matches_pattern(pattern_tail, &name[skip_count..]))
        }
        ([token, pattern_tail @ ..], [c, name_tail @ ..]) => {
            let is_match = match token {
                '?' => c.is_alphabetic(),
                '@' => VOWELS.contains(*c),
                '#' => c.is_alphabetic() && !VOWELS.contains(*c) && !"ьъー".contains(*c),
                _ => token == c,
            };
            is_match && matches_pattern(pattern_tail, name_tail)
        }
        _ => pattern.is_empty() && name.is_empty(),
    }
}

fn satisfies_request(request: &Request, name: &str) -> bool {
    let (name, to_lowercase_chars) =
        (name.to_lowercase(), |text: &str| text.to_lowercase().chars().collect::<Vec<_>>());
    let contains_substring = |substring: &String| name.contains(&substring.to_lowercase());
    name.starts_with(&request.starts_with.to_lowercase())
        && name.ends_with(&request.ends_with.to_lowercase())
        && request.contains.iter().all(contains_substring)
        && !request.excludes.iter().any(contains_substring)
        && (request.pattern.is_empty()
            || matches_pattern(&to_lowercase_chars(&request.pattern), &to_lowercase_chars(&name)))
        && request.multi_word.is_none_or(|expected| name.contains([' ', '-']) == expected)
        && (request.min_length.unwrap_or(1)..=request.max_length.unwrap_or(64))
            .contains(&(to_lowercase_chars(&name).len() as u32))
}

/// Builds constraints from substrings of real names, so that most requests are satisfiable.
fn build_request(towns: &Dictionary, indices: [Index; 5], literal_lengths: [usize; 4], pattern: &str) -> Request {
    let get_town_letters = |slot: usize| {
        let town = towns.entry(indices[slot].index(towns.len())).word();
        town.chars().filter(|c| c.is_alphabetic()).collect::<Vec<_>>()
    };
    let extract_substring =
        |slot: usize| get_town_letters(slot).iter().skip(1).take(literal_lengths[slot]).collect::<String>();
    let mut request = Request::new(8, indices[4].index(1000) as u32);
    request.starts_with = get_town_letters(0).iter().take(literal_lengths[0]).collect();
    request.ends_with =
        get_town_letters(1)[get_town_letters(1).len().saturating_sub(literal_lengths[1])..].iter().collect();
    request.contains = [extract_substring(2)].into_iter().filter(|substring| !substring.is_empty()).collect();
    request.excludes = [extract_substring(3)].into_iter().filter(|substring| !substring.is_empty()).collect();
    request.pattern = pattern.replace('x', &get_town_letters(4)[0].to_string());
    request
}

proptest! {
    #![proptest_config(create_proptest_config(150))]

    #[test]
    fn generated_names_satisfy_constraints(
        source in 0..3_usize,
        indices: [Index; 5],
        literal_lengths in [0..4_usize, 0..4, 0..3, 0..3],
        pattern in "|[?@#x]{0,2}\\*[?@#x]{0,2}\\*?|[?@#]{4,8}",
        lengths in proptest::option::of((3..9_u32, 0..6_u32)),
        filters in proptest::bool::weighted(0.8),
        multi_word in proptest::option::weighted(0.3, any::<bool>()),
    ) {
        let (towns, model) = &SOURCES[source];
        let mut request = build_request(towns, indices, literal_lengths, &pattern);
        (request.min_length, request.max_length) = lengths.map(|(min_length, extra_length)| (min_length, min_length + extra_length)).unzip();
        (request.filters, request.multi_word, request.budget) = (filters, multi_word, Some(20_000));
        let result = model.generate(&request).unwrap().run();
        prop_assert_eq!(result.shortfall.is_none(), result.names.len() == 8);
        for name in &result.names {
            prop_assert!(satisfies_request(&request, name), "{name} for {request:?}");
            prop_assert!(!filters || model.nearest(name).edits >= 2, "{name}");
        }
        prop_assert!(!filters || result.names.iter().collect::<BTreeSet<_>>().len() == result.names.len());
    }

    #[test]
    fn exhaustive_search_matches_brute_force(
        words in proptest::collection::vec("[kr]?[ao][kr]{1,2}[ao]{0,2}[kr]?", 4..14),
        pattern in "|[?@#ka]{0,2}\\*[?@#ro]{0,2}",
        substring in "[akor]{0,2}",
        is_required: bool,
        order in proptest::option::of(1..=5_u32),
    ) {
        let training = order.map_or_else(Training::default, |order| Training::new(ModelKind::Smoothed, order));
        let model = NameModel::train(&Dictionary::from_words(&words).unwrap(), training).unwrap();
        let mut request = Request::new(10_000, 1);
        request.pattern = pattern;
        *(if is_required { &mut request.contains } else { &mut request.excludes }) = Vec::from_iter((!substring.is_empty()).then_some(substring));
        let typical_lengths = model.usual_lengths();
        (request.min_length, request.max_length) = (Some(*typical_lengths.start() as u32), Some(*typical_lengths.end() as u32));
        let enumerate_strings = |length: usize| {
            (0..1 << (2 * length)).map(move |n: usize| (0..length).map(|index| ['a', 'k', 'o', 'r'][n >> (2 * index) & 3]).collect())
        };
        let is_valid_name = |name: &String| satisfies_request(&request, name) && model.flaw(name).is_none();
        let expected: BTreeSet<String> = typical_lengths.flat_map(enumerate_strings).filter(is_valid_name).collect();
        let result = model.generate(&request).unwrap().run();
        prop_assert_ne!(result.shortfall.unwrap().code, ShortfallCode::Budget);
        prop_assert_eq!(result.names.len(), expected.len());
        prop_assert_eq!(result.names.into_iter().collect::<BTreeSet<_>>(), expected);
    }

    #[test]
    fn arbitrary_lists_and_requests_do_not_panic(
        words in proptest::collection::vec("[aбßİ'あ]([-a б'.1<ーe\u{301}ßǆ]{0,6}[aбん])?", 1..12),
        texts in proptest::array::uniform5("[-aб '?*@ßİあ\\n]{0,3}"),
        lengths in proptest::array::uniform2(proptest::option::of(0..80_u32)),
        training in (0..3, 1..=5_u32).prop_map(|(kind_index, order)| match kind_index {
            0 => Training::default(),
            1 => Training::new(ModelKind::Smoothed, order),
            _ => Training::new(ModelKind::Classic, order),
        }),
        filters: bool,
    ) {
        let Ok(model) = NameModel::train(&Dictionary::from_words(&words).unwrap(), training) else { return Ok(()) };
        let result = generate_batch(&model, 3, |request| {
            let [starts_with, ends_with, substring, pattern, like] = texts.clone();
            (request.starts_with, request.ends_with, request.pattern, request.like) = (starts_with, ends_with, pattern, like);
            (request.contains, request.filters, request.budget) = (vec![substring], filters, Some(3000));
            [request.min_length, request.max_length] = lengths;
        });
        prop_assert_eq!(result.shortfall.is_none(), result.names.len() == 3);
        for text in texts.iter().chain(&result.names) {
            prop_assert!(!text.is_empty() || model.flaw(text).is_some());
            prop_assert!(!model.next_letters(text).is_empty() && !model.nearest(text).name.is_empty());
        }
    }
}
