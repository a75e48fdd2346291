//! Tests the name generator against independent oracles: n-gram counts, brute force and the documented figures.

use std::collections::{BTreeMap, BTreeSet};

use bukva_core::app::words::DictionaryExt;
use bukva_core::names::{Batch, Constraint, ModelKind, NameModel, Request, ShortfallAdvice, ShortfallCode, Training};
use bukva_core::words::Dictionary;
use bukva_core::{Explain, Job, Language};

use crate::reference::{self, load_list};

pub fn train_model(file: &str) -> NameModel {
    NameModel::train(&load_list(file), Training::default()).unwrap()
}

pub fn generate_batch(model: &NameModel, count: u32, configure_request: impl FnOnce(&mut Request)) -> Batch {
    let mut request = Request::new(count, 1);
    configure_request(&mut request);
    model.generate(&request).unwrap().run()
}

pub fn compute_edit_distance(source: &str, target: &str) -> usize {
    let target: Vec<char> = target.chars().collect();
    let mut row: Vec<usize> = (0..=target.len()).collect();
    for (row_index, a) in source.chars().enumerate() {
        let mut next_row = vec![row_index + 1];
        for (index, &b) in target.iter().enumerate() {
            next_row.push((row[index] + usize::from(a != b)).min(row[index + 1] + 1).min(next_row[index] + 1));
        }
        row = next_row;
    }
    row[target.len()]
}

fn train_classic_model(dictionary: &Dictionary, order: u32) -> NameModel {
    NameModel::train(dictionary, Training::new(ModelKind::Classic, order)).unwrap()
}

#[test]
fn classic_model_probabilities_match_ngram_counts() {
    let towns = load_list("towns-ru.txt");
    for order in 1..=5 {
        let model = train_classic_model(&towns, order as u32);
        let pad_text = |text: &str| format!("^^^^^{}", text.to_lowercase()).chars().collect::<Vec<_>>();
        for prefix in ["", "н", "ново", "красно", "ростов-"] {
            let context = pad_text(prefix);
            let mut counts = BTreeMap::new();
            for name in towns.words().map(|name| pad_text(&format!("{name}$"))) {
                for ngram in name[5 - order..].windows(order + 1).filter(|ngram| context.ends_with(&ngram[..order])) {
                    *counts.entry(ngram[order].to_string().replace('$', "")).or_insert(0.0) += 1.0;
                }
            }
            let (letters, total) = (model.next_letters(prefix), counts.values().sum::<f64>());
            assert_eq!(letters.len(), counts.len(), "{prefix} at order {order}");
            assert!(letters.iter().all(|next| (next.probability - counts[&next.letter] / total).abs() < 1e-6));
        }
    }
}

#[test]
fn smoothed_distribution_is_normalised_for_any_prefix() {
    let model = train_model("towns-de-latin.txt");
    for prefix in ["", "Bad ", "xqzj", "щщ", "Rosenbur"] {
        let letters = model.next_letters(prefix);
        assert!((letters.iter().map(|next| next.probability).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(letters.is_sorted_by(|a, b| a.probability >= b.probability));
        assert_eq!(letters.len(), model.next_letters("").len());
    }
    assert_eq!(model.next_letters("Rosenbur")[0].letter, "g");
}

#[test]
fn unfiltered_frequencies_match_conditional_probabilities() {
    // At order 1, a is followed by b, c or the end (2:1:1), b by a or the end (1:1), and c by the end.
    let model = train_classic_model(&Dictionary::from_words(["Aba", "Ab", "Ac"]).unwrap(), 1);
    let names = generate_batch(&model, 20_000, |request| {
        (request.filters, request.max_length, request.contains) = (false, Some(4), vec!["b".into()]);
    });
    let expected_weights = [("Ab", 4.0), ("Aba", 1.0), ("Abab", 1.0), ("Abac", 1.0)];
    for (name, expected_weight) in expected_weights {
        let fraction = names.names.iter().filter(|other| *other == name).count() as f64 / 20_000.0;
        assert!((fraction - expected_weight / 7.0).abs() < 0.01, "{name}: {fraction}");
    }
}

#[test]
fn generate_satisfies_prefix_suffix_and_length_constraints() {
    let result = generate_batch(&train_model("towns-de-latin.txt"), 50, |request| {
        (request.starts_with, request.ends_with) = ("Ro".into(), "burg".into());
        (request.min_length, request.max_length) = (Some(9), Some(12));
    });
    let satisfies_constraints = |name: &&String| {
        name.starts_with("Ro") && name.to_lowercase().ends_with("burg") && (9..=12).contains(&name.chars().count())
    };
    assert_eq!(result.names.iter().filter(satisfies_constraints).collect::<BTreeSet<_>>().len(), 50);
    assert_eq!(result.shortfall, None);
}

#[test]
fn generated_names_have_edit_distance_of_at_least_two() {
    for file in ["towns-de.txt", "towns-ru.txt", "towns-ie.txt", "towns-cn.txt", "towns-br.txt", "towns-de-latin.txt"] {
        let (towns, model) = (load_list(file), train_model(file));
        let names = generate_batch(&model, 200, |_| {}).names;
        assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), 200);
        for name in names {
            let key = towns.compute_key(&name);
            let min_distance = towns.entries().map(|town| compute_edit_distance(&key, town.key())).min().unwrap();
            assert!(min_distance >= 2 && model.nearest(&name).edits == min_distance, "{name}");
            assert_eq!(model.flaw(&name), None, "{name}");
        }
    }
}

#[test]
fn held_out_cross_entropy_is_within_bounds() {
    for (country, max_bits) in [("de", 2.98), ("ru", 3.34), ("ie", 3.25), ("cn", 2.87), ("br", 2.89)] {
        let bits = NameModel::measure_bits_per_letter(&load_list(&format!("towns-{country}.txt")), Training::default())
            .unwrap()
            .run();
        println!("{country}: {bits:.3} bits a letter");
        assert!(bits <= max_bits && bits > max_bits - 0.3, "{country}: {bits}");
    }
}

#[test]
fn classifier_accuracy_on_generated_names_matches_real_names() {
    let lists = ["de", "ru", "gb", "br", "cn"].map(|country| load_list(&format!("places-{country}-latin.txt")));
    let result = NameModel::measure_recognisability(&lists, Training::default(), 1).unwrap().run();
    println!("recognised: {:.3} of invented names, {:.3} of real ones", result.invented, result.real);
    assert!(result.invented >= result.real && result.real > 0.88, "{result:?}");
    assert!(result.sources.iter().all(|source| (source.taken_for.iter().sum::<f64>() - 1.0).abs() < 1e-9));
    assert!(result.ranking.is_sorted_by(|&a, &b| result.sources[a].invented >= result.sources[b].invented));
}

#[test]
fn classifier_accuracy_is_random_for_halves_of_one_source() {
    let towns = load_list("places-de-latin.txt");
    let halves = [0, 1].map(|half| Dictionary::from_words(towns.words().skip(half).step_by(2)).unwrap());
    let result = NameModel::measure_recognisability(&halves, Training::default(), 1).unwrap().run();
    assert!((0.4..0.6).contains(&result.invented) && (0.4..0.6).contains(&result.real), "{result:?}");
}

#[test]
fn high_order_classic_model_reports_exhausted() {
    let result = generate_batch(&train_classic_model(&load_list("towns-ie.txt"), 5), 1000, |_| {});
    let shortfall = result.shortfall.unwrap();
    assert!(result.names.len() < 200);
    assert_eq!((shortfall.code, shortfall.advice), (ShortfallCode::Exhausted, ShortfallAdvice::LowerOrder));
}

#[test]
fn small_source_returns_advice_and_no_copies() {
    for words in [&["Berlin"][..], &["Berlin", "Bonn", "Ulm"], &["a"], &["あ", "い"]] {
        let towns = Dictionary::from_words(words).unwrap();
        let result = generate_batch(&NameModel::train(&towns, Training::default()).unwrap(), 10, |_| {});
        assert!(!result.names.iter().any(|name| towns.has(name)));
        assert_eq!(result.shortfall.unwrap().advice, ShortfallAdvice::MoreNames);
    }
}

#[test]
fn impossible_request_reports_minimal_conflict() {
    let model = train_model("towns-de-latin.txt");
    let find_conflict = |configure_request: fn(&mut Request)| {
        let shortfall = generate_batch(&model, 5, configure_request).shortfall.unwrap();
        assert_eq!(shortfall.code, ShortfallCode::Impossible);
        shortfall
    };
    let excludes_conflict = find_conflict(|request| {
        (request.starts_with, request.ends_with, request.excludes) = ("Ro".into(), "burg".into(), vec!["ur".into()]);
    });
    assert_eq!(excludes_conflict.constraints, [Constraint::EndsWith, Constraint::Excludes]);
    assert!(excludes_conflict.message(Language::Russian).contains("«конец», «не содержит»"));
    let max_length_conflict =
        find_conflict(|request| (request.ends_with, request.max_length) = ("hausen".into(), Some(4)));
    assert_eq!(max_length_conflict.constraints, [Constraint::EndsWith, Constraint::Length]);
    let inverted_range_conflict =
        find_conflict(|request| (request.min_length, request.max_length) = (Some(9), Some(4)));
    assert_eq!(inverted_range_conflict.constraints, [Constraint::Length]);
    let unknown_letter_conflict =
        find_conflict(|request| (request.starts_with, request.contains) = ("B".into(), vec!["щ".into()]));
    assert_eq!(
        (unknown_letter_conflict.constraints, unknown_letter_conflict.letter),
        (vec![Constraint::Contains], Some('щ'))
    );
}

#[test]
fn predicate_filters_names_and_is_reported_in_shortfall() {
    let model = train_model("towns-de-latin.txt");
    let generate_matching =
        |predicate: fn(&str) -> bool| model.generate_matching(&Request::new(20, 1), predicate).unwrap().run();
    assert_eq!(
        generate_matching(|name| name.ends_with("au")).names.iter().filter(|name| name.ends_with("au")).count(),
        20
    );
    let shortfall = generate_matching(|_| false).shortfall.unwrap();
    assert_eq!((shortfall.code, shortfall.constraints), (ShortfallCode::Budget, vec![Constraint::Regex]));
}

#[test]
fn blend_output_is_proportional_to_weights() {
    let (german_model, irish_model) = (train_model("towns-de.txt"), train_model("towns-ie.txt"));
    let compute_likelihood = |model: &NameModel, name: &str| -> f64 {
        let get_letter_probability = |(index, c): (usize, char)| {
            let letters = model.next_letters(&name[..index]);
            letters.iter().find(|next| next.letter.starts_with(c)).map_or(1e-6, |next| next.probability)
        };
        name.char_indices().map(get_letter_probability).product()
    };
    for weight in [0.1, 0.3, 0.7, 0.9] {
        let blend = NameModel::blend(&[(german_model.clone(), weight), (irish_model.clone(), 1.0 - weight)]).unwrap();
        let names: Vec<_> = generate_batch(&blend, 400, |_| {}).names.iter().map(|name| name.to_lowercase()).collect();
        let fraction = names
            .iter()
            .filter(|name| compute_likelihood(&german_model, name) > compute_likelihood(&irish_model, name))
            .count() as f64
            / 400.0;
        println!("{weight} German: {fraction}");
        assert!((fraction - weight).abs() < 0.1, "{weight}: {fraction}");
        assert!(names.iter().all(|name| german_model.nearest(name).edits.min(irish_model.nearest(name).edits) >= 2));
    }
}

#[test]
fn invalid_input_returns_specific_error_code() {
    let (towns, model) = (load_list("towns-de.txt"), train_model("towns-de.txt"));
    let get_error_code = |configure_request: fn(&mut Request)| {
        let mut request = Request::default();
        configure_request(&mut request);
        model.generate(&request).err().unwrap().code()
    };
    assert_eq!(get_error_code(|request| request.count = 100_001), "bad-option");
    assert_eq!(get_error_code(|request| request.temperature = Some(f64::NAN)), "bad-option");
    assert_eq!(get_error_code(|request| request.pattern = "a[bc]".into()), "bad-pattern");
    assert_eq!(get_error_code(|request| request.starts_with = "а".repeat(61)), "long-constraint");
    assert_eq!(NameModel::train(&towns, Training::new(ModelKind::Classic, 6)).unwrap_err().code(), "bad-option");
    assert_eq!(NameModel::train(&towns.first(0), Training::default()).unwrap_err().code(), "empty-dictionary");
    assert_eq!(NameModel::blend(&[]).unwrap_err().code(), "bad-weights");
    assert_eq!(NameModel::blend(&[(model.clone(), 2.0), (model.clone(), -1.0)]).unwrap_err().code(), "bad-weights");
    let mixed_scripts_error =
        NameModel::blend(&[(model, 0.7), (self::train_model("towns-de-latin.txt"), 0.3)]).unwrap_err();
    assert!(mixed_scripts_error.to_string().contains("one is written in Cyrillic and another in Latin letters"));
}

#[test]
fn like_option_reduces_edit_distance_to_reference() {
    let model = train_model("towns-de-latin.txt");
    let compute_mean_distance = |like: &str| {
        let names = generate_batch(&model, 30, |request| request.like = like.into()).names;
        assert!(!names.contains(&like.into()));
        names.iter().map(|name| compute_edit_distance(name, "Rottenbach")).sum::<usize>() as f64 / 30.0
    };
    assert!(compute_mean_distance("Rottenbach") < 0.6 * compute_mean_distance(""));
}

#[test]
fn higher_temperature_increases_distance_from_real_names() {
    let piece_model = train_model("towns-de-latin.txt");
    let letter_model =
        NameModel::train(&load_list("towns-de-latin.txt"), Training::new(ModelKind::Smoothed, 5)).unwrap();
    let sum_relative_distances = |model: &NameModel, temperature| {
        let names = generate_batch(model, 300, |request| request.temperature = Some(temperature)).names;
        names.iter().map(|name| model.nearest(name).edits as f64 / name.chars().count() as f64).sum::<f64>()
    };
    assert!([0.4, 0.8, 2.0].map(|temperature| sum_relative_distances(&letter_model, temperature)).is_sorted());
    assert!([1.0, 4.0].map(|temperature| sum_relative_distances(&piece_model, temperature)).is_sorted());
}

#[test]
fn lower_temperature_reduces_variety() {
    let model = train_model("towns-de-latin.txt");
    let count_distinct_names = |temperature| {
        let generate_names =
            |seed| model.generate(&Request::new(50, seed).with_temperature(temperature)).unwrap().run().names;
        (0..10).flat_map(generate_names).collect::<BTreeSet<_>>().len()
    };
    let counts = [0.3, 0.6, 1.0, 2.0].map(count_distinct_names);
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
}

#[test]
fn training_samples_whole_range_of_sorted_list() {
    let names = generate_batch(&train_model("en-words.txt"), 300, |_| {}).names;
    assert!(names.iter().filter(|name| name.as_str() > "s").count() > 30);
}

/// tests/library/names.test.js compares the wasm build with the same reference file.
#[test]
fn seeded_output_is_independent_of_slice_size() {
    let request = Request::new(20, 2024).with_temperature(0.9).with_contains(["ен"]);
    let mut task = train_model("towns-de.txt").generate(&request).unwrap();
    let sliced_batch = std::iter::repeat_with(|| task.advance(1)).flatten().next().unwrap();
    assert_eq!(
        sliced_batch.names,
        reference::read_text("tests/reference/names-seed-2024.txt").lines().collect::<Vec<_>>()
    );
}

#[test]
fn multiple_prefixes_and_suffixes_are_alternatives() {
    let model = train_model("towns-de-latin.txt");
    let result = generate_batch(&model, 40, |request| {
        request.starts_with = "Ro, Ba".into();
        request.ends_with = "burg; au,".into();
    });
    for (prefix, suffix) in [("Ro", "burg"), ("Ro", "au"), ("Ba", "burg"), ("Ba", "au")] {
        let satisfies_constraints = |name: &&String| name.starts_with(prefix) && name.to_lowercase().ends_with(suffix);
        assert_eq!(result.names.iter().filter(satisfies_constraints).collect::<BTreeSet<_>>().len(), 10);
    }

    let generate_with_prefix = |text: &str| generate_batch(&model, 12, |request| request.starts_with = text.into());
    for text in ["Щ, Ro", "Ro, Щ", "Ro, Ro"] {
        let Batch { names, shortfall, .. } = generate_with_prefix(text);
        assert_eq!(names.iter().filter(|name| name.starts_with("Ro")).collect::<BTreeSet<_>>().len(), 12);
        assert_eq!(shortfall, None);
    }
    assert_eq!(generate_with_prefix("Щ, Ж").shortfall.unwrap().code, ShortfallCode::Impossible);
    assert_eq!(generate_with_prefix("Bad , Sankt ").names.iter().filter(|name| name.starts_with("Sankt ")).count(), 6);
}

#[test]
fn excludes_rejects_every_listed_substring() {
    let model = train_model("towns-de-latin.txt");
    let generate_excluding =
        |text: &str| generate_batch(&model, 200, |request| request.excludes = vec![text.into()]).names.concat();
    let has_excluded_substring =
        |names: String| names.to_lowercase().contains('z') || names.to_lowercase().contains("ch");
    assert_eq!(
        ["", "z ch", "z, ch"].map(|text| has_excluded_substring(generate_excluding(text))),
        [true, false, false]
    );

    // Most names with the prefix "Bad" have two words.
    let generate_excluding = |text: &str| {
        let set_constraints = |request: &mut Request| {
            request.starts_with = "Bad".into();
            request.excludes = vec![text.into()];
        };
        generate_batch(&model, 50, set_constraints).names.concat()
    };
    assert_eq!(["", " "].map(|text| generate_excluding(text).contains(' ')), [true, false]);
}
