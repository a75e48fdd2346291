use bukva_core::chain::{Exit, Game, Refusal, SavedGame, WordChain};
use bukva_core::words::Dictionary;
use bukva_core::{Explain, Job};
use serde_json::{Value, json};

use super::{build_chain, build_chain_with_rules, parse_options, play_words};

const CITIES: &str = "#bukva-list 1\n#kind\tcities\nword\tcountry\tpopulation\tlat\tlon\taliases\tflags
Москва\tRU\t13000000\t55.8\t37.6
Санкт-Петербург\tRU\t5000000\t59.9\t30.3\tПитер|Ленинград
Лондон\tGB\t9000000\t51.5\t-0.1
Алеппо\tSY\t2000000\t36.2\t37.2
Орёл\tRU\t300000\t53.0\t36.1
Ростов-на-Дону\tRU\t1100000\t47.2\t39.7
Уфа\tRU\t1100000\t54.7\t56.0
Нант\tFR\t300000\t47.2\t-1.6
Анапа\tRU\t80000\t44.9\t37.3
Ялта\tUA\t70000\t44.5\t34.2\t\tx
Лондон\tCA\t400000\t43.0\t-81.2
";

fn build_city_chain(rules: Value) -> WordChain {
    WordChain::new(&Dictionary::from_list(CITIES).unwrap(), &parse_options(rules)).unwrap()
}

fn play_cities(words: &[&str]) -> Game {
    play_words(&build_city_chain(json!({})), json!({}), words)
}

fn list_played_words(game: &Game) -> Vec<String> {
    game.state().moves.into_iter().map(|game_move| game_move.word).collect()
}

#[test]
fn play_ignores_case_diacritics_and_separators() {
    let game = play_cities(&["ростов на дону", " УФА! ", "але́ппо", "орел"]);
    assert_eq!(list_played_words(&game), ["Ростов-на-Дону", "Уфа", "Алеппо", "Орёл"]);
    assert_eq!(list_played_words(&play_words(&build_chain("São Paulo,Oslo"), json!({}), &["saopaulo"])), ["São Paulo"]);
    assert_eq!(
        list_played_words(&play_words(&build_chain("すいか,からす"), json!({}), &["スイカ", "ｶﾗｽ"])),
        ["すいか", "からす"]
    );
}

#[test]
fn alias_marks_entry_used_and_determines_next_letter() {
    let game = play_cities(&["питер"]);
    let last_move = game.last_move().unwrap();
    assert_eq!((&*last_move.word, last_move.alias_of.as_deref()), ("Питер", Some("Санкт-Петербург")));
    assert_eq!(game.state().letter, Some('р'));
    let later_game = play_cities(&["Питер", "Ростов-на-Дону", "Уфа", "Алеппо", "Орёл"]);
    assert_eq!(later_game.play("Ленинград").err(), Some(Refusal::AlreadyUsed { word: "Питер".into(), move_number: 1 }));
}

#[test]
fn play_returns_specific_refusal() {
    let game = play_cities(&["Москва", "Анапа"]);
    assert_eq!(game.play("Уфа").err(), Some(Refusal::WrongLetter { word: "Уфа".into(), letter: 'а', alternate: None }));
    assert_eq!(game.play("анапа").err(), Some(Refusal::AlreadyUsed { word: "Анапа".into(), move_number: 2 }));
    let get_suggestions = |text| match game.play(text) {
        Err(Refusal::NotInList { suggestions, .. }) => suggestions,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        [get_suggestions("Алепа"), get_suggestions("Аелппо"), get_suggestions("Алупка-Сара"), get_suggestions("Анапы")],
        [&["Алеппо"][..], &["Алеппо"], &[], &[]]
    );
    for text in ["", "  ", "123", "=1+1", &"а".repeat(1000)] {
        assert_eq!(game.insist(text).err(), Some(Refusal::NotAWord));
    }
    assert_eq!(game.insist("Аq").unwrap_err().code(), "unplayable");
}

#[test]
fn insist_marks_name_as_used() {
    let game = play_cities(&["Москва"]).insist("Алма-Ата").unwrap();
    assert!(game.last_move().unwrap().insisted);
    assert_eq!(game.insist("алма ата").err(), Some(Refusal::AlreadyUsed { word: "Алма-Ата".into(), move_number: 2 }));
}

#[test]
fn insist_reinstates_player_eliminated_by_exhausted_letter() {
    let game = play_cities(&["Лондон", "Нант"]);
    assert_eq!((game.state().winner, game.state().players[0].out), (Some(1), Some(Exit::NoWords)));
    assert_eq!(game.play("Тула").err(), Some(Refusal::GameOver));
    assert_eq!(
        game.insist("Уфа").err(),
        Some(Refusal::WrongLetter { word: "Уфа".into(), letter: 'т', alternate: None })
    );
    assert_eq!(game.insist("!").err(), Some(Refusal::NotAWord));
    assert_eq!(play_cities(&["Москва"]).leave(Exit::Resigned).unwrap().insist("Уфа").err(), Some(Refusal::GameOver));
    let state = game.insist("Тула").unwrap().state();
    assert_eq!((state.over, state.turn, state.moves[2].player), (false, 1, 0));
}

#[test]
fn filters_run_before_duplicates_merge() {
    let game = play_words(&build_city_chain(json!({ "countries": ["ca", "FR"] })), json!({}), &[]);
    assert_eq!(game.play("Лондон").unwrap().last_move().unwrap().country.as_deref(), Some("CA"));
    assert_eq!(game.play("Москва").unwrap_err().code(), "filtered-out");
    assert_eq!(build_city_chain(json!({ "minPopulation": 2_000_000 })).size(), 4);
}

#[test]
fn disputed_city_has_no_country() {
    let last_move = play_cities(&["Ялта"]).last_move().unwrap();
    assert_eq!((last_move.country, last_move.population, last_move.position), (None, Some(70_000), Some((44.5, 34.2))));
}

#[test]
fn house_rules_determine_next_letter() {
    let get_letter_state = |rules, settings| {
        let state = play_words(&build_chain_with_rules("Шанхай,Иркутск,Анапа", rules), settings, &["Шанхай"]).state();
        (state.letter.unwrap(), state.stepped_back, state.over)
    };
    assert_eq!(get_letter_state(json!({}), json!({})), ('й', false, true));
    assert_eq!(get_letter_state(json!({ "mergeShortI": true }), json!({})), ('и', false, false));
    assert_eq!(get_letter_state(json!({ "skip": "Й" }), json!({})), ('а', false, false));
    assert_eq!(get_letter_state(json!({}), json!({ "stepBack": true })), ('а', true, false));
}

#[test]
fn exhausted_letter_eliminates_one_player() {
    let game =
        play_words(&build_city_chain(json!({})), json!({ "players": ["Аня", "Боря", "Вера", "Гоша"] }), &["Лондон"]);
    let game = game.leave(Exit::Timeout).unwrap();
    assert_eq!((game.state().turn, game.state().letter), (2, Some('н')));
    let game = game.play("Нант").unwrap();
    assert_eq!((game.state().turn, game.state().letter), (0, None));
    let state = game.play("Уфа").unwrap().leave(Exit::Resigned).unwrap().state();
    let exits: Vec<_> = state.players.iter().map(|player| player.out).collect();
    assert_eq!(exits, [None, Some(Exit::Timeout), Some(Exit::Resigned), Some(Exit::NoWords)]);
    assert_eq!(state.winner, Some(0));
    assert!(build_city_chain(json!({})).new_game(&parse_options(json!({ "players": ["Аня"] }))).is_err());
}

#[test]
fn fatal_ending_eliminates_player() {
    let state = play_words(&build_chain("すみ,みかん,みそ"), json!({}), &["すみ", "みかん"]).state();
    assert_eq!((state.winner, state.players[1].out), (Some(0), Some(Exit::FatalEnding)));
}

#[test]
fn undo_reverts_one_turn() {
    let game = play_cities(&["Москва", "Анапа"]);
    assert_eq!(game.leave(Exit::Resigned).unwrap().undo().unwrap().state(), game.state());
    assert_eq!(game.undo().unwrap().state(), play_cities(&["Москва"]).state());
    assert!(play_cities(&[]).undo().is_none());
}

#[test]
fn hints_are_playable_and_unused() {
    let hints = play_cities(&["Москва", "Анапа"]).hints().run();
    assert_eq!(hints.iter().map(|hint| &hint.word).collect::<Vec<_>>(), ["Алеппо"]);
    assert_eq!(play_cities(&["Нант"]).hints().run(), []);
}

#[test]
fn provable_requires_shared_list_two_players_and_no_step_back() {
    let is_provable = |settings| play_words(&build_city_chain(json!({})), settings, &[]).state().provable;
    assert!(is_provable(json!({ "level": "perfect" })) && is_provable(json!({ "players": ["a", "b"] })));
    for settings in [json!({ "vocabulary": 3 }), json!({ "stepBack": true }), json!({ "players": ["a", "b", "c"] })] {
        assert!(!is_provable(settings));
    }
}

#[test]
fn restore_game_works_on_different_list() {
    let game = play_words(
        &build_city_chain(json!({ "skip": "ьу" })),
        json!({ "level": "hostile" }),
        &["Питер", "Ростов-на-Дону"],
    );
    let game = game.insist("Находка").unwrap().leave(Exit::Timeout).unwrap();
    let saved_game: SavedGame = parse_options(serde_json::to_value(game.save()).unwrap());
    assert_eq!(build_city_chain(json!({})).restore_game(&saved_game).unwrap().state(), game.state());
    let restored_game = build_chain("Анапа,Рим").restore_game(&saved_game).unwrap();
    assert_eq!(
        (list_played_words(&restored_game), restored_game.state().winner),
        (list_played_words(&game), game.state().winner)
    );
}

#[test]
fn restore_game_accepts_version_1_and_rejects_invalid_saves() {
    let restore_save = |version, second_word| {
        let turns = json!([{ "word": "Москва" }, { "word": second_word }]);
        let saved_game =
            json!({ "format": "bukva-chain", "version": version, "rules": {}, "options": {}, "turns": turns });
        build_city_chain(json!({}))
            .restore_game(&parse_options(saved_game))
            .map(|game| list_played_words(&game))
            .map_err(|error| error.code())
    };
    assert_eq!(restore_save(1, "Анапа").unwrap(), ["Москва", "Анапа"]);
    assert_eq!([restore_save(1, "Уфа"), restore_save(3, "Анапа")], [Err("bad-save"), Err("later-version")]);
    assert_eq!(build_city_chain(json!({})).restore_game(&parse_options(json!({}))).unwrap_err().code(), "bad-save");
}

#[test]
fn restore_game_limits_the_number_of_turns() {
    let chain = build_chain("aa,ab");
    let restore_words = |word_indexes: Vec<usize>| {
        let turns: Vec<_> = word_indexes.iter().map(|index| json!({ "word": format!("a{index}a") })).collect();
        let saved_game = parse_options(json!({ "format": "bukva-chain", "version": 1, "turns": turns }));
        chain.restore_game(&saved_game).map(|game| game.state().moves.len()).map_err(|error| error.to_string())
    };
    assert_eq!(restore_words((0..10_002).collect()), Ok(10_002));
    assert_eq!(
        restore_words((0..30_000).collect()).unwrap_err(),
        "`turns.length` must be from 0 to 10002, but is 30000."
    );
    assert_eq!(restore_words(vec![0, 1, 0]).unwrap_err(), "The saved game is damaged: move 3 breaks the rules.");
}

#[test]
fn undo_releases_an_insisted_name() {
    let game = play_words(&build_chain("aa,ab"), json!({}), &[]).insist("axa").unwrap();
    assert!(matches!(game.insist("A-xa"), Err(Refusal::AlreadyUsed { move_number: 1, .. })));
    assert!(game.undo().unwrap().insist("axa").is_ok());
}

#[test]
fn restore_game_limits_the_rules() {
    for rules in [json!({ "skip": "z".repeat(1_001) }), json!({ "countries": vec!["RU"; 1_001] })] {
        let saved_game = parse_options(json!({ "format": "bukva-chain", "version": 1, "rules": rules }));
        assert_eq!(build_city_chain(json!({})).restore_game(&saved_game).unwrap_err().code(), "bad-save");
    }
}
