//! Spelling variants, spelling suggestions, and `WordChain::identify`.

use std::sync::LazyLock;

use bukva_core::Job;
use bukva_core::app::chain::get_dictionary;
use bukva_core::app::words::DictionaryExt;
use bukva_core::chain::{Identity, Refusal, WordChain};
use bukva_core::words::Dictionary;
use serde_json::json;

use super::{build_chain, build_chain_from_dictionary, parse_options, play_words};
use crate::reference::load_bundled_list;

pub static RUSSIAN_CITIES: LazyLock<WordChain> =
    LazyLock::new(|| build_chain_from_dictionary(&load_bundled_list("ru-cities")));
pub static ENGLISH_CITIES: LazyLock<WordChain> =
    LazyLock::new(|| build_chain_from_dictionary(&load_bundled_list("en-cities")));

fn get_accepted_spelling(chain: &WordChain, input: &str) -> Option<String> {
    play_words(chain, json!({}), &[]).play(input).ok()?.last_move().map(|last_move| last_move.word)
}

fn get_spelling_suggestions(chain: &WordChain, input: &str) -> Vec<String> {
    match play_words(chain, json!({}), &[]).play(input) {
        Err(Refusal::NotInList { suggestions, .. }) => suggestions,
        other => panic!("{input}: {other:?}"),
    }
}

#[test]
fn play_accepts_spelling_variants_of_foreign_names() {
    for (input, name) in [
        ("Сиетл", "Сиэтл"),
        ("Марракэш", "Марракеш"),
        ("Маракеш", "Марракеш"),
        ("Хельсинкки", "Хельсинки"),
        ("Ля Рошель", "Ла-Рошель"),
        ("лярошель", "Ла-Рошель"),
        ("Андорра-ля-Велья", "Андорра-ла-Велья"),
        ("Кейп-Таун", "Кейптаун"),
        ("Бомбэй", "Бомбей"),
    ] {
        assert_eq!(get_accepted_spelling(&RUSSIAN_CITIES, input).as_deref(), Some(name), "{input}");
    }
    assert_eq!(get_accepted_spelling(&ENGLISH_CITIES, "Talin").as_deref(), Some("Tallinn"));
}

#[test]
fn play_rejects_variants_of_native_names_and_common_words() {
    assert_eq!(get_spelling_suggestions(&RUSSIAN_CITIES, "Есентуки")[0], "Ессентуки");
    assert_eq!(get_spelling_suggestions(&ENGLISH_CITIES, "Cardif")[0], "Cardiff");
    assert_eq!(get_accepted_spelling(&build_chain("бал,мэтр"), "балл"), None);
}

#[test]
fn variant_marks_entry_used_and_is_normalised_to_list_spelling() {
    let cities = build_chain("Нэшвилл,Лион,Лилль,Ницце,Эссен,Ереван");
    let game = play_words(&cities, json!({}), &["нешвил", "Лион"]);
    assert_eq!(game.play("Нэшвил").err(), Some(Refusal::AlreadyUsed { word: "Нэшвилл".into(), move_number: 1 }));
    let game_on_ye = game.play("Ницце").unwrap();
    assert_eq!(
        game_on_ye.play("Ессен").err(),
        Some(Refusal::WrongLetter { word: "Эссен".into(), letter: 'е', alternate: None })
    );
    let replies = cities.suggest(&parse_options(json!({ "after": "Эсен", "used": ["Нешвилл"] }))).unwrap().run();
    assert_eq!(replies.iter().map(|reply| &reply.word).collect::<Vec<_>>(), ["Ницце"]);
}

#[test]
fn suggestions_match_wrong_keyboard_layout_and_transliteration() {
    for (input, name) in [
        ("vjcrdf", "Москва"),
        ("Vjcrdf", "Москва"),
        ("{f,fhjdcr", "Хабаровск"),
        (",fhyfek", "Барнаул"),
        ("Gfhb;", "Париж"),
        ("e[nf", "Ухта"),
        ("Moskva", "Москва"),
        ("Yekaterinburg", "Екатеринбург"),
        ("Nizhniy Novgorod", "Нижний Новгород"),
        ("Nizhnij Novgorod", "Нижний Новгород"),
        ("Khabarovsk", "Хабаровск"),
        ("Oryol", "Орёл"),
        ("Shchyolkovo", "Щёлково"),
        ("Chelyabinsk", "Челябинск"),
        ("Kazan'", "Казань"),
        ("Piter", "Питер"),
    ] {
        assert_eq!(get_spelling_suggestions(&RUSSIAN_CITIES, input).first().map(String::as_str), Some(name), "{input}");
    }
    assert_eq!(
        [
            &get_spelling_suggestions(&ENGLISH_CITIES, "дщтвщт")[0],
            &get_spelling_suggestions(&ENGLISH_CITIES, "Лондон")[0]
        ],
        ["London", "London"]
    );
    assert!(get_spelling_suggestions(&RUSSIAN_CITIES, "Moscow").contains(&"Москва".into()));
    assert_eq!(get_spelling_suggestions(&RUSSIAN_CITIES, "qqqqqqzzzzxxxxxwww"), [""; 0]);
}

#[test]
fn spelling_suggestions_are_legal_moves() {
    let game = play_words(&build_chain("Рим,Москва,Анапа,Минск"), json!({}), &["Рим"]);
    let get_suggestions = |input| match game.play(input) {
        Err(Refusal::NotInList { suggestions, .. }) => suggestions,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        [get_suggestions("Moskva"), get_suggestions("Anapa"), get_suggestions("hbv")],
        [&["Москва"][..], &[], &[]]
    );
}

fn restore_moves(chain: &WordChain, words: &[&str]) -> Option<Vec<(String, bool)>> {
    let turns: Vec<_> = words.iter().map(|word| json!({ "word": word })).collect();
    let saved_game = json!({ "format": "bukva-chain", "version": 1, "rules": {}, "options": {}, "turns": turns });
    let moves = chain.restore_game(&parse_options(saved_game)).ok()?.state().moves;
    Some(moves.into_iter().map(|game_move| (game_move.word, game_move.insisted)).collect())
}

#[test]
fn restore_game_preserves_names_that_became_variants_or_aliases() {
    let list = "#bukva-list 1\nword\taliases\nСанта-Фе\nЭссен\nНью-Таун\nНорвич\tНоридж\nЧарльстон\nЖенева";
    let cities = build_chain_from_dictionary(&Dictionary::from_list(list).unwrap());
    let words = ["Санта-Фэ", "Эссен", "Ньютаун", "Нью-Таун", "Норвич", "Чарльстон", "Норидж", "Женева"];
    let expected_insisted = [true, false, false, true, false, false, true, false];
    assert_eq!(
        restore_moves(&cities, &words).unwrap(),
        words.map(String::from).into_iter().zip(expected_insisted).collect::<Vec<_>>()
    );
    assert_eq!(restore_moves(&cities, &["Нью-Таун", "Нью-Таун"]), None);
}

#[test]
fn identify_classifies_input() {
    let identify_as_json =
        |chain: &WordChain, text, used: &[String]| serde_json::to_value(chain.identify(text, used)).unwrap();
    let build_listed_json = |word, is_used| json!({ "Listed": { "word": word, "is_used": is_used } });
    assert_eq!(identify_as_json(&ENGLISH_CITIES, "Paris.", &[]), build_listed_json("Paris", false));
    assert_eq!(identify_as_json(&ENGLISH_CITIES, "london", &["London".into()]), build_listed_json("London", true));
    assert_eq!(
        identify_as_json(&RUSSIAN_CITIES, "Питер", &["Ленинград".into()]),
        build_listed_json("Санкт-Петербург", true)
    );
    assert_eq!(RUSSIAN_CITIES.identify("Й", &[]), Identity::Letter);
    let misspelled_identity = RUSSIAN_CITIES.identify("Масква", &[]);
    assert!(
        matches!(misspelled_identity, Identity::Unlisted { is_in_script: true, suggestions, .. } if suggestions[0] == "Москва")
    );
    assert!(matches!(ENGLISH_CITIES.identify("Москва", &[]), Identity::Unlisted { is_in_script: false, .. }));
    assert!(matches!(build_chain("すみ,みかん").identify("みかん", &[]), Identity::Fatal { .. }));
    let replies = ENGLISH_CITIES.advise(&parse_options(json!({ "after": "Paris." }))).unwrap().run();
    assert!(
        !replies.is_empty()
            && replies.iter().all(|reply| get_dictionary(&ENGLISH_CITIES)
                .compute_key(&reply.word)
                .trim_matches('\'')
                .starts_with('s'))
    );
}

#[test]
fn advise_sorts_popular_entry_first_for_human_opponent() {
    let popular_chain = RUSSIAN_CITIES.best_known(1_000).unwrap();
    for letter in ["й", "а", "к", "е"] {
        let best_reply = &RUSSIAN_CITIES.advise(&parse_options(json!({ "after": letter }))).unwrap().run()[0];
        assert!(get_dictionary(&popular_chain).has(&best_reply.word), "{best_reply:?}");
        // й is the top-ranked letter against a human opponent.
        assert!(letter != "к" || best_reply.ends_on == 'й', "{best_reply:?}");
    }
}
