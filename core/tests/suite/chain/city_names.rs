//! The place that a typed city name denotes, and the places that the computer names.

use bukva_core::Job;
use bukva_core::app::chain::get_dictionary;
use bukva_core::chain::{ComputerOptions, Identity, Level, Move, Refusal, WordChain};
use bukva_core::words::{Dictionary, EntryFilter};
use serde_json::json;

use super::spelling::{ENGLISH_CITIES, RUSSIAN_CITIES};
use super::{build_chain, build_chain_from_dictionary, play_words};

fn play_first_move(chain: &WordChain, input: &str) -> Move {
    let game = play_words(chain, json!({}), &[]).play(input).unwrap_or_else(|refusal| panic!("{input}: {refusal:?}"));
    game.last_move().unwrap()
}

fn assert_places(chain: &WordChain, cases: &[(&str, &str, &str)]) {
    for &(input, expected_name, expected_country) in cases {
        let Move { word, alias_of, country, .. } = play_first_move(chain, input);
        assert_eq!(
            (&*alias_of.unwrap_or(word), country.as_deref()),
            (expected_name, Some(expected_country)),
            "{input}"
        );
        let identity = chain.identify(input, &[]);
        assert!(matches!(&identity, Identity::Listed { word, .. } if word == expected_name), "{input}: {identity:?}");
    }
}

#[test]
fn name_denotes_the_best_known_place_that_has_it_as_name_or_alias() {
    assert_places(
        &RUSSIAN_CITIES,
        &[
            ("Рио", "Рио-де-Жанейро", "BR"),
            ("Нижний", "Нижний Новгород", "RU"),
            ("Константинополь", "Стамбул", "TR"),
            ("Питер", "Санкт-Петербург", "RU"),
            ("Оран", "Оран", "DZ"),
        ],
    );
    assert_places(
        &ENGLISH_CITIES,
        &[
            ("Rio", "Rio de Janeiro", "BR"),
            ("St. Petersburg", "Saint Petersburg", "RU"),
            ("St Paul", "Saint Paul", "US"),
            ("Calcutta", "Kolkata", "IN"),
            ("Madras", "Chennai", "IN"),
            ("Roma", "Rome", "IT"),
            ("Sevilla", "Seville", "ES"),
        ],
    );
}

#[test]
fn every_alias_denotes_its_city_or_a_better_known_one() {
    for chain in [&*RUSSIAN_CITIES, &*ENGLISH_CITIES] {
        let dictionary = get_dictionary(chain);
        let find_index = |name| dictionary.words().position(|word| word == dictionary.find(name).unwrap().word());
        for (index, entry) in dictionary.entries().enumerate() {
            for alias in entry.details().aliases.split_terminator('|') {
                let is_own_alias = dictionary.find(alias).unwrap().word() == entry.word();
                assert!(is_own_alias || find_index(alias) < Some(index), "{alias}");
            }
        }
    }
}

#[test]
fn namesake_of_an_alias_merges_only_in_a_list_of_cities_and_after_the_filter() {
    let list =
        "#bukva-list 1\n#kind\tcities\nword\tcountry\taliases\nRome\tIT\tRo-ma\nAmes\tUS\nRoma\tUS\nEnna\tIT\tAmes";
    let cities = Dictionary::from_list(list).unwrap();
    assert!(cities.words().eq(["Rome", "Ames", "Enna"]));
    assert!(cities.select(&EntryFilter::default().with_countries(["US"])).words().eq(["Ames", "Roma"]));
    assert_eq!(Dictionary::from_list(&list.replace("cities", "words")).unwrap().len(), 4);
    let game = play_words(&build_chain_from_dictionary(&cities), json!({ "players": ["A", "B"] }), &["Rome"]);
    assert_eq!(game.state().words_left, 1);
}

#[test]
fn abbreviations_are_expanded_in_place_names() {
    assert_places(
        &RUSSIAN_CITIES,
        &[
            ("г. Москва", "Москва", "RU"),
            ("г.Омск", "Омск", "RU"),
            ("Г Тула", "Тула", "RU"),
            ("город Нижний Новгород", "Нижний Новгород", "RU"),
            ("пос. Шушенское", "Шушенское", "RU"),
            ("Городец", "Городец", "RU"),
        ],
    );
    assert_places(
        &ENGLISH_CITIES,
        &[("Ft. Worth", "Fort Worth", "US"), ("ft lauderdale", "Fort Lauderdale", "US"), ("Mt.Isa", "Mount Isa", "AU")],
    );
    assert!(play_words(&build_chain("горки,игра"), json!({}), &[]).play("с горки").is_err());
}

#[test]
fn typing_error_in_the_first_letter_gets_a_suggestion() {
    let game = play_words(&RUSSIAN_CITIES, json!({}), &["Бейрут"]);
    for input in ["оашкент", "ашкент", "аТшкент"] {
        let refusal = game.play(input).unwrap_err();
        assert!(
            matches!(&refusal, Refusal::NotInList { suggestions, .. } if suggestions[0] == "Ташкент"),
            "{refusal:?}"
        );
    }
    // Омск is one edit from Томск, but is in the list.
    for result in [game.play("Омск"), game.play("щщщщщщщщ"), game.insist("оашкент")] {
        assert!(matches!(result, Err(Refusal::WrongLetter { letter: 'т', .. })));
    }
}

#[test]
fn other_spellings_and_replaced_names_are_accepted() {
    assert_places(
        &RUSSIAN_CITIES,
        &[
            ("Висби", "Висбю", "SE"),
            ("Кристиансанд", "Кристиансанн", "NO"),
            ("Фэрбенкс", "Фэрбанкс", "US"),
            ("Фантьет", "Фантхьет", "VN"),
            ("Миоры", "Миоры", "BY"),
            ("Мёры", "Миоры", "BY"),
            ("Данидин", "Данидин", "NZ"),
            ("Бар-сир-Сен", "Бар-сюр-Сен", "FR"),
        ],
    );
}

#[test]
fn spelling_marks_its_entry_used_and_is_never_suggested() {
    let list = "#bukva-list 1\nword\tspellings\nUtrecht\tTrajectum\nTurku\nMalmo\nUlm";
    let game = play_words(&build_chain_from_dictionary(&Dictionary::from_list(list).unwrap()), json!({}), &[]);
    assert_eq!(
        game.play("Trajektum").err(),
        Some(Refusal::NotInList { word: "Trajektum".into(), suggestions: vec![] })
    );
    let game = game.play("Utrecht").unwrap();
    assert_eq!(game.play("trajectum").err(), Some(Refusal::AlreadyUsed { word: "Utrecht".into(), move_number: 1 }));
}

#[test]
fn levels_below_perfect_know_only_reviewed_cities() {
    let unreviewed_entry = get_dictionary(&RUSSIAN_CITIES).entries().take(10_000).find(|entry| {
        let flags = entry.flags();
        !flags.safe && !flags.district && !flags.offensive
    });
    assert!(unreviewed_entry.is_none(), "{unreviewed_entry:?}");
}

#[test]
fn computer_and_hints_prefer_a_town_to_a_village_that_leaves_fewer_replies() {
    let list = "#bukva-list 1\nword\tflags\nab\ts\nbc\ts\nbd\ts\nbe\ts\nax\tv\nxy\ts";
    let chain = build_chain_from_dictionary(&Dictionary::from_list(list).unwrap());
    let game = play_words(&chain, json!({ "start": "a" }), &[]);
    let options = ComputerOptions::default().with_level(Level::Perfect);
    assert_eq!(game.computer_move(&options).unwrap().run().last_move().unwrap().word, "ab");
    assert_eq!(game.hints().run()[0].word, "ab");
}
