//! Tests each flaw of the filters, and capitalisation.

use std::collections::BTreeSet;

use bukva_core::Explain;
use bukva_core::names::{Flaw, ModelKind, NameModel, Training};
use bukva_core::words::Dictionary;

use crate::names::{generate_batch, train_model};
use crate::reference::load_list;

#[test]
fn flaw_classifies_each_kind_of_invalid_name() {
    let model = train_model("towns-ru.txt");
    let invalid_names = [
        ("Орел", Flaw::Copy),
        ("Масква", Flaw::NearCopy),
        ("Ьгород", Flaw::BadStart),
        ("-Городск", Flaw::BadStart),
        ("Усть--Камск", Flaw::Separator),
        ("Новокамск-", Flaw::Separator),
        ("Жопинск", Flaw::Obscenity),
        ("Тамбамбамск", Flaw::Stutter),
        ("Усть-Крск", Flaw::NoVowel),
        ("Петроз", Flaw::Stump),
        ("Усск", Flaw::Stump),
        ("Серальный", Flaw::LoosePart),
        ("Красновый Бор", Flaw::LoosePart),
        ("Краснозаводинск", Flaw::RunOn),
        ("Новокраснозаводогорск", Flaw::Length),
        ("Нижний Калуга", Flaw::LoosePart),
        ("Красндрвинск", Flaw::Cluster),
        ("Нижний Великий Новокамск", Flaw::LoosePart),
        ("Фюнёвинск", Flaw::UnseenRun),
    ];
    assert_eq!(
        invalid_names.map(|(name, _)| (name, model.flaw(name))),
        invalid_names.map(|(name, flaw)| (name, Some(flaw)))
    );
    assert_eq!(["Красноград", "Калиногорск", "Реутовск-на-Амуре"].map(|name| model.flaw(name)), [None; 3]);
    assert!(invalid_names.iter().all(|(_, flaw)| serde_json::to_value(flaw).unwrap() == flaw.code()));
}

#[test]
fn large_batch_satisfies_every_filter() {
    for file in ["towns-ru.txt", "towns-br.txt", "places-cn-latin.txt"] {
        let collect_trigrams = |name: &str| {
            let padded_chars: Vec<char> = format!("^{}$", name.to_lowercase()).chars().collect();
            padded_chars.windows(3).map(<[char]>::to_vec).collect::<Vec<_>>()
        };
        let towns = load_list(file);
        let source_trigrams: BTreeSet<_> = towns.words().flat_map(collect_trigrams).collect();
        let mut lengths: Vec<_> = towns.words().map(|name| name.chars().count()).collect();
        lengths.sort_unstable();
        let typical_lengths = lengths[lengths.len() / 20]..=lengths[lengths.len() * 19 / 20];
        for name in generate_batch(&train_model(file), 2000, |request| request.temperature = Some(1.5)).names {
            let letters: Vec<char> = name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
            let has_tandem_repeat =
                |period: usize| letters.windows(2 * period).any(|window| window[..period] == window[period..]);
            assert!(
                typical_lengths.contains(&name.chars().count())
                    && collect_trigrams(&name).iter().all(|window| source_trigrams.contains(window)),
                "{name}"
            );
            assert!(!(3..12).any(has_tandem_repeat) && name.starts_with(char::is_uppercase), "{name}");
        }
    }
}

#[test]
fn constraints_give_words_of_usual_length() {
    let model = train_model("towns-de-latin.txt");
    let affixed_batch =
        generate_batch(&model, 20, |request| (request.starts_with, request.ends_with) = ("Ro".into(), "burg".into()));
    assert!(affixed_batch.names.iter().flat_map(|name| name.split([' ', '-'])).all(|part| part.chars().count() < 16));
    let short_batch = generate_batch(&model, 20, |request| request.max_length = Some(4));
    assert_eq!((short_batch.names.len(), short_batch.shortfall), (20, None));
}

#[test]
fn greek_words_have_one_accent_in_final_syllables() {
    let towns = "Αθήνα Θεσσαλονίκη Πάτρα Ηράκλειο Λάρισα Βόλος Ιωάννινα Τρίκαλα Χαλκίδα Σέρρες Αλεξανδρούπολη Ξάνθη \
        Κατερίνη Καλαμάτα Καβάλα Χανιά Λαμία Κομοτηνή Ρόδος Δράμα Βέροια Κοζάνη Καρδίτσα Ρέθυμνο Πτολεμαΐδα Τρίπολη \
        Κόρινθος Γέρακας Γιαννιτσά Μυτιλήνη Σαλαμίνα Ελευσίνα Κέρκυρα Πύργος Μέγαρα Κιλκίς Θήβα Άργος Άρτα Λιβαδειά \
        Σπάρτη Νάουσα Έδεσσα Φλώρινα Πρέβεζα Καστοριά Γρεβενά Ναύπλιο Μεσολόγγι Αμαλιάδα Ναύπακτος Ιεράπετρα Σητεία \
        Ορεστιάδα Τύρναβος Λουτράκι Κάλυμνος Ζάκυνθος Λευκάδα Άμφισσα Καλαμπάκα Ελασσόνα Φάρσαλα Σιάτιστα Νεάπολη";
    let model = NameModel::train(&Dictionary::from_words(towns.split(' ')).unwrap(), Training::default()).unwrap();
    let names = generate_batch(&model, 200, |_| {}).names;
    assert_eq!(names.len(), 200);
    for name in names.iter().map(|name| name.to_lowercase()) {
        let segments: Vec<_> = name.split(|c| "άέήίόύώΐΰ".contains(c)).collect();
        let count_syllables =
            |segment: &str| segment.split(|c| !"αεηιουωϊϋ".contains(c)).filter(|window| !window.is_empty()).count();
        assert!(segments.len() == 2 && count_syllables(segments[1]) <= 3, "{name}");
    }
    assert_eq!(["Τρικυρινα", "Τρίκυρίνα", "Τρίκαλαρινα"].map(|name| model.flaw(name)), [Some(Flaw::Accent); 3]);
}

#[test]
fn training_uses_turkish_lowercase_rules() {
    let towns = Dictionary::from_words_in(["Isparta", "Iğdır", "İzmir"], "tr").unwrap();
    let model = NameModel::train(&towns, Training::new(ModelKind::Classic, 1)).unwrap();
    assert_eq!(model.next_letters("")[0].letter, "ı");
    assert_eq!(model.next_letters("I").iter().map(|next| &*next.letter).collect::<String>(), "rsğ");
}

#[test]
fn prefix_and_suffix_trigrams_are_exempt_from_filters() {
    let result = generate_batch(&train_model("towns-de-latin.txt"), 5, |request| {
        (request.starts_with, request.ends_with) = ("Xqzen".into(), "enwyx".into());
    });
    assert_eq!((result.names.len(), result.shortfall), (5, None));
}

#[test]
fn capitalisation_matches_source() {
    let generate_with_suffix =
        |file, suffix: &str| generate_batch(&train_model(file), 5, |request| request.ends_with = suffix.into()).names;
    assert!(
        generate_with_suffix("towns-ru.txt", "-НА-ДОНУ").iter().filter(|name| name.ends_with("-на-Дону")).count() == 5
    );
    assert!(
        generate_with_suffix("towns-de-latin.txt", " AM main").iter().filter(|name| name.ends_with(" am Main")).count()
            == 5
    );
    for convert_case in [str::to_uppercase, str::to_lowercase] {
        let towns = Dictionary::from_words(load_list("towns-ie.txt").words().map(convert_case)).unwrap();
        let names = generate_batch(&NameModel::train(&towns, Training::default()).unwrap(), 20, |_| {}).names;
        assert!(names.iter().all(|name| *name == convert_case(name)));
    }
}
