//! Tests the default model: its variety, its names of several words, and its distance from real places.

use std::collections::{BTreeSet, HashMap};

use bukva_core::app::words::DictionaryExt;
use bukva_core::names::{Constraint, Flaw, NameModel, ShortfallCode, Training};
use bukva_core::words::Dictionary;

use crate::names::generate_batch;
use crate::reference::{load_bundled_list, load_list};

/// Returns list identifiers such as "towns-de-ru".
fn list_bundled_sources() -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../static/lists")).unwrap();
    let lists = files.map(|file| file.unwrap().file_name().into_string().unwrap().replace(".tsv", ""));
    lists.filter(|list| list.starts_with("towns-")).collect()
}

fn train_default_model(towns: &Dictionary) -> NameModel {
    NameModel::train(towns, Training::default()).unwrap()
}

/// The fraction of `names` that contain a 6-gram that occurs in exactly one of `towns`.
fn measure_borrowing_rate(towns: &Dictionary, names: &[String]) -> f64 {
    let collect_ngrams = |name: &str| -> BTreeSet<Vec<char>> {
        name.to_lowercase().chars().collect::<Vec<_>>().windows(6).map(Vec::from).collect()
    };
    let mut ngram_counts = HashMap::new();
    for ngram in towns.words().flat_map(collect_ngrams) {
        *ngram_counts.entry(ngram).or_insert(0) += 1;
    }
    let has_unique_ngram =
        |name: &&String| collect_ngrams(name).iter().any(|ngram| ngram_counts.get(ngram) == Some(&1));
    names.iter().filter(has_unique_ngram).count() as f64 / names.len() as f64
}

#[test]
fn borrowing_rate_detects_unique_ngrams() {
    let towns = Dictionary::from_words(["Саратов", "Тобольск", "Подольск", "Белгород"]).unwrap();
    assert_eq!(measure_borrowing_rate(&towns, &["Саратобольск".into(), "Белольск".into()]), 0.5);
}

fn is_multi_word(name: &str) -> bool {
    name.contains([' ', '-'])
}

/// The measures of 50 batches of 20 names with different seeds.
struct Measures {
    distinct_count: usize,
    /// The fraction of names of several words, over the source's; `None` if the source's is under 10%.
    multi_word_ratio: Option<f64>,
    borrowing_rate: f64,
}

fn assert_measures_meet_targets(label: &str, towns: &Dictionary) -> Measures {
    let model = train_default_model(towns);
    let names: Vec<_> =
        (0..50).flat_map(|seed| generate_batch(&model, 20, |request| request.seed = seed).names).collect();
    assert_eq!(names.len(), 1000, "{label}");
    let source_fraction = towns.words().filter(|name| is_multi_word(name)).count() as f64 / towns.len() as f64;
    let generated_fraction = names.iter().filter(|name| is_multi_word(name)).count() as f64 / 1000.0;
    let measures = Measures {
        distinct_count: names.iter().collect::<BTreeSet<_>>().len(),
        multi_word_ratio: (source_fraction >= 0.1).then_some(generated_fraction / source_fraction),
        borrowing_rate: measure_borrowing_rate(towns, &names),
    };
    let Measures { distinct_count, multi_word_ratio, borrowing_rate } = measures;
    let min_distinct_count = if towns.len() >= 900 { 850 } else { (5 * towns.len() / 3).min(500) };
    assert!(distinct_count >= min_distinct_count, "{label}: {distinct_count} distinct names");
    assert!(multi_word_ratio.is_none_or(|ratio| (0.5..=1.5).contains(&ratio)), "{label}: {multi_word_ratio:?}");
    assert!(borrowing_rate <= 0.35, "{label}: {borrowing_rate} of the names borrow");
    measures
}

fn print_range(label: &str, values: impl Iterator<Item = f64>) {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let [minimum, median, maximum] = [0, values.len() / 2, values.len() - 1].map(|index| values[index]);
    println!("{label}, {} sources: {minimum:.3} to {maximum:.3}, median {median:.3}", values.len());
}

#[test]
fn bundled_sources_meet_variety_multi_word_and_borrowing_targets() {
    let measure_source = |source: String| {
        let towns = load_bundled_list(&source);
        (towns.len(), assert_measures_meet_targets(&source, &towns))
    };
    let results: Vec<_> = list_bundled_sources().into_iter().map(measure_source).collect();
    assert!(results.len() > 140);
    for sizes in [0..250, 250..900, 900..usize::MAX] {
        let results = results.iter().filter(|(size, _)| sizes.contains(size));
        print_range(&format!("distinct names from {sizes:?}"), results.map(|(_, result)| result.distinct_count as f64));
    }
    print_range("multi-word ratio", results.iter().filter_map(|(_, result)| result.multi_word_ratio));
    print_range("borrowing", results.iter().map(|(_, result)| result.borrowing_rate));
}

#[test]
fn custom_lists_meet_variety_multi_word_and_borrowing_targets() {
    for file in ["towns-ru.txt", "towns-br.txt", "towns-de-latin.txt", "places-gb-latin.txt", "en-words.txt"] {
        let towns = load_list(file);
        assert_measures_meet_targets(file, &towns);
        assert_measures_meet_targets(file, &Dictionary::from_words(towns.words().step_by(towns.len() / 150)).unwrap());
    }
    // No word of this list is generic.
    let [given_names, family_names] = ["people-it-given", "people-it-family"].map(load_bundled_list);
    let full_names =
        given_names.words().zip(family_names.words()).take(300).map(|(given, family)| format!("{given} {family}"));
    assert_measures_meet_targets("full names", &Dictionary::from_words(full_names).unwrap());
}

#[test]
fn multi_word_option_selects_number_of_words() {
    for source in ["towns-ru-ru", "towns-de-latin", "towns-br-latin", "towns-th-latin"] {
        for training in [Training::default(), Training::default().with_order(3)] {
            let model = NameModel::train(&load_bundled_list(source), training).unwrap();
            for expected in [false, true] {
                let names = generate_batch(&model, 60, |request| request.multi_word = Some(expected)).names;
                assert_eq!(names.iter().filter(|name| is_multi_word(name) == expected).count(), 60, "{source}");
            }
        }
    }
    let one_word_towns = load_list("towns-de-latin.txt");
    let one_word_towns = Dictionary::from_words(one_word_towns.words().filter(|name| !is_multi_word(name))).unwrap();
    let batch = generate_batch(&train_default_model(&one_word_towns), 5, |request| request.multi_word = Some(true));
    let shortfall = batch.shortfall.unwrap();
    assert_eq!((shortfall.code, shortfall.constraints), (ShortfallCode::Impossible, vec![Constraint::MultiWord]));
}

#[test]
fn multi_word_names_have_one_new_word_and_real_particles() {
    for (source, expected_part) in [("towns-ru-ru", "-на-"), ("towns-de-latin", "Bad "), ("towns-br-latin", " do ")] {
        let towns = load_bundled_list(source);
        let names = generate_batch(&train_default_model(&towns), 300, |request| request.multi_word = Some(true)).names;
        assert!(names.iter().filter(|name| name.contains(expected_part)).count() > 10, "{source}");
        let real_words: BTreeSet<_> = towns.words().flat_map(|name| name.split([' ', '-'])).collect();
        for name in names {
            let words: Vec<_> = name.split([' ', '-']).collect();
            assert!(words.iter().filter(|word| !real_words.contains(*word)).count() <= 1, "{name}");
            assert!(
                [words[0], words[words.len() - 1]].iter().all(|word| word.starts_with(char::is_uppercase)),
                "{name}"
            );
        }
    }
}

#[test]
fn russian_adjectives_agree_with_their_nouns() {
    let model = train_default_model(&load_bundled_list("towns-ru-ru"));
    let mut checked_count = 0;
    for name in generate_batch(&model, 1000, |request| request.multi_word = Some(true)).names {
        let Some((adjective, noun)) = name.split_once(' ') else { continue };
        let noun_ending = noun.chars().next_back().unwrap();
        let agrees = match adjective {
            "Новый" | "Старый" | "Верхний" | "Нижний" | "Большой" | "Красный" => {
                !"аяоеыи".contains(noun_ending)
            }
            "Новая" | "Старая" | "Верхняя" | "Нижняя" | "Большая" | "Красная" => {
                "аяь".contains(noun_ending)
            }
            "Новое" | "Старое" | "Верхнее" | "Нижнее" | "Большое" | "Красное" => {
                "ое".contains(noun_ending)
            }
            _ => continue,
        };
        assert!(agrees, "{name}");
        checked_count += 1;
    }
    assert!(checked_count > 100, "{checked_count}");
}

#[test]
fn russian_names_end_as_towns_do() {
    let towns = load_bundled_list("towns-ru-ru");
    let names = generate_batch(&train_default_model(&towns), 1000, |request| request.multi_word = Some(false)).names;
    let measure_fraction = |names: &[&str], endings: &[&str]| {
        names.iter().filter(|name| endings.iter().any(|ending| name.ends_with(ending))).count() as f64
            / names.len() as f64
    };
    let (generated_names, real_names): (Vec<_>, Vec<_>) =
        (names.iter().map(String::as_str).collect(), towns.words().collect());
    let adjective_endings = ["ий", "ый", "ая", "ое", "ой"];
    assert!(measure_fraction(&real_names, &adjective_endings) > 0.2);
    assert!(measure_fraction(&generated_names, &adjective_endings) < 0.02);
    assert!(measure_fraction(&generated_names, &["ск"]) > measure_fraction(&real_names[..300], &["ск"]));
}

#[test]
fn stem_combines_with_shared_suffixes() {
    let towns = ["Kalberg", "Dunberg", "Bekorberg", "Tilhausen", "Galenhausen", "Sorhausen", "Tamorhausen", "Penzance"];
    let mut names = generate_batch(&train_default_model(&Dictionary::from_words(towns).unwrap()), 1, |request| {
        request.starts_with = "Bek".into();
    });
    assert_eq!(names.names.pop().unwrap(), "Bekorhausen");
}

#[test]
fn top_ranked_names_contribute_no_stems() {
    let towns = load_list("towns-de-latin.txt");
    let count_derived_names = |towns: &Dictionary| {
        let has_popular_stem = |name: &&String| ["Dres", "Duis", "Augs"].iter().any(|stem| name.starts_with(stem));
        generate_batch(&train_default_model(towns), 400, |_| {}).names.iter().filter(has_popular_stem).count()
    };
    let reversed_towns = Dictionary::from_words(towns.words().collect::<Vec<_>>().into_iter().rev()).unwrap();
    assert!(count_derived_names(&reversed_towns) > 0);
    assert_eq!(count_derived_names(&towns), 0);
}

#[test]
fn reserved_place_names_are_never_generated() {
    let towns = load_bundled_list("towns-gb-latin");
    let to_key = |name: &str| towns.compute_key(name).replace([' ', '-', '\''], "");
    let reserved_keys: BTreeSet<_> = towns.properties().reserved_names.split('|').map(to_key).collect();
    let find_reserved_names = |model: &NameModel| {
        generate_batch(model, 2000, |_| {})
            .names
            .into_iter()
            .filter(|name| reserved_keys.contains(&to_key(name)))
            .collect::<Vec<_>>()
    };
    let unfiltered_reserved_names =
        find_reserved_names(&train_default_model(&Dictionary::from_words(towns.words()).unwrap()));
    assert!(unfiltered_reserved_names.len() > 10);

    let round_trip_model = train_default_model(&Dictionary::from_list(&towns.to_list()).unwrap());
    let blend = NameModel::blend(&[
        (train_default_model(&load_bundled_list("towns-ie-latin")), 1.0),
        (round_trip_model.clone(), 9.0),
    ])
    .unwrap();
    assert_eq!([find_reserved_names(&round_trip_model), find_reserved_names(&blend)].concat(), [""; 0]);
    assert!(unfiltered_reserved_names.iter().all(|name| round_trip_model.flaw(name) == Some(Flaw::Copy)));
}

#[test]
fn russian_sources_generate_no_novel_adjectives() {
    for towns in [load_list("towns-ru.txt"), load_bundled_list("towns-ru-ru")] {
        let model = train_default_model(&towns);
        assert!(["Серальный", "Красновый Бор", "Усск"].iter().all(|name| model.flaw(name).is_some()));
        let real_words: BTreeSet<_> = towns.words().flat_map(|name| name.split([' ', '-'])).collect();
        for name in generate_batch(&model, 1000, |_| {}).names {
            assert!(name.split([' ', '-']).all(|word| !word.ends_with("ый") || real_words.contains(word)), "{name}");
        }
        let prefixed_names = generate_batch(&model, 50, |request| request.starts_with = "Сера".into()).names;
        assert!(
            prefixed_names.len() == 50 && !prefixed_names.iter().any(|name| name.ends_with("ый")),
            "{prefixed_names:?}"
        );
    }
}
