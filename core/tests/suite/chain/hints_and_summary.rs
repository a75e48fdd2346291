//! Hints, game summaries, and comparison of saved games.

use bukva_core::Job;
use bukva_core::chain::{Comparison, Exit, Game, Level, Summary, WordChain};
use bukva_core::words::Dictionary;
use serde_json::{Value, json};

use super::{build_chain, build_chain_from_dictionary, parse_options, play_words};

const CITIES: &str = "#bukva-list 1\n#kind\tcities\nword\tcountry\tpopulation\tlat\tlon\tflags
Москва\tRU\t10381222\t55.7558\t37.6173\tc
Алжир\tDZ\t1977663\t36.7\t3.1\tc
Париж\tFR\t2138551\t48.8566\t2.3522\tc
Рим\tIT\t2318895\t41.9\t12.5\tc
Женева\tCH\t183981\t46.2044\t6.1432
Амстердам\tNL\t741636\t52.3676\t4.9041\tc
Адлер\tRU\t76534\t43.4\t39.9\td
Алма-Ата\tKZ\t2000900\t43.3\t76.9
Анапа\tRU\t55333\t44.9\t37.3
Абакан\tRU\t167289\t53.7\t91.4
Ялта\tUA\t77003\t44.5\t34.2\tx
Ящур\tRU\t10\t50\t50\to
";

fn build_city_chain() -> WordChain {
    build_chain_from_dictionary(&Dictionary::from_list(CITIES).unwrap())
}

fn play_cities(words: &[&str]) -> Game {
    play_words(&build_city_chain(), json!({ "level": "beginner" }), words)
}

fn take_hint_json(game: &Game) -> Value {
    json!(game.take_hint().unwrap().hint())
}

fn get_summary(game: &Game, player: Option<usize>) -> Summary {
    game.summary(&parse_options(json!({ "player": player }))).unwrap()
}

#[test]
fn take_hint_reveals_clue_then_name() {
    let game = play_cities(&["Москва"]);
    assert_eq!(game.hint(), None);
    assert_eq!(
        take_hint_json(&game),
        json!({ "pattern": "А····", "country": "DZ", "capital": true, "population": 2_000_000 })
    );
    let game_with_clue = game.take_hint().unwrap();
    assert_eq!(take_hint_json(&game_with_clue)["word"], "Алжир");
    assert_eq!(game_with_clue.play("Анапа").unwrap().hint(), None);
    assert_eq!(
        take_hint_json(&play_cities(&["Алжир", "Рим", "Москва", "Амстердам"]).undo().unwrap())["pattern"],
        "А········"
    );
}

#[test]
fn clue_includes_landmark_and_omits_disputed_country() {
    assert_eq!(take_hint_json(&play_cities(&["Париж"]))["near"], json!({ "word": "Париж", "kilometres": 410 }));
    let yalta_hint = take_hint_json(&play_words(&build_city_chain(), json!({ "start": "я" }), &[]));
    let expected_landmark = json!({ "word": "Анапа", "kilometres": 250 });
    assert_eq!(
        yalta_hint,
        json!({ "pattern": "Я···", "capital": false, "population": 77_000, "near": expected_landmark })
    );
    let game_without_details = play_words(&build_chain("ice-cream,mango"), json!({}), &[]);
    assert_eq!(take_hint_json(&game_without_details), json!({ "pattern": "i·e-·r·a·", "capital": false }));
    let chain_with_clue = build_chain_from_dictionary(
        &Dictionary::from_list("#bukva-list 1\nword\tclue\nowl\tHoots at night\n").unwrap(),
    );
    let expected = json!({ "pattern": "o··", "clue": "Hoots at night", "capital": false });
    assert_eq!(take_hint_json(&play_words(&chain_with_clue, json!({}), &[])), expected);
}

#[test]
fn hint_counts_are_per_player_and_persist_across_undo_and_save() {
    let take_hints = |game: Game, hint_count| (0..hint_count).fold(game, |game, _| game.take_hint().unwrap());
    let game = take_hints(take_hints(play_cities(&["Москва"]), 3).play("Алжир").unwrap(), 1);
    let restored_game = build_city_chain().restore_game(&parse_options(json!(game.save()))).unwrap();
    assert_eq!(restored_game.hint().unwrap().pattern, "Р··");
    let game_after_undo = restored_game.undo().unwrap();
    assert_eq!(game_after_undo.hint(), None);
    let counts = [Some(0), Some(1), None]
        .map(|player| get_summary(&game_after_undo, player).hints)
        .map(|item| (item.clues, item.names));
    assert_eq!(counts, [(1, 0), (1, 1), (2, 1)]);
}

#[test]
fn restore_game_accepts_mismatched_hint_count_length() {
    for hints in [json!([{ "clues": u32::MAX, "names": 0 }]), json!(vec![json!({ "clues": u32::MAX, "names": 0 }); 9])]
    {
        let mut save = json!(play_cities(&["Москва"]).save());
        save["hints"] = hints;
        let game = build_city_chain().restore_game(&parse_options(save)).unwrap().take_hint().unwrap();
        assert_eq!(get_summary(&game, None).hints.clues, u32::MAX);
    }
}

#[test]
fn recommendations_exclude_fatal_endings() {
    let game = play_words(&build_chain("かばん,かさ,さか,かん"), json!({ "start": "か", "level": "perfect" }), &[]);
    assert_eq!(take_hint_json(&game.take_hint().unwrap())["word"], "かさ");
    assert_eq!(get_summary(&game, None).could_have_said, ["かさ"]);
    for suggestions in [game.hints().run(), game.advise().run()] {
        assert_eq!(suggestions.iter().map(|item| &item.word).collect::<Vec<_>>(), ["かさ"]);
    }
    let fatal_only_game = game.play("かさ").unwrap().play("さか").unwrap();
    assert!(
        fatal_only_game.take_hint().is_none()
            && fatal_only_game.hints().run().is_empty()
            && fatal_only_game.advise().run().is_empty()
    );
}

#[test]
fn summary_reports_length_distance_and_missed_words() {
    let game =
        play_cities(&["Париж", "Женева"]).insist("Ах-Ха").unwrap().play("Амстердам").unwrap().play("Москва").unwrap();
    let game = game.leave(Exit::Resigned).unwrap();
    let loser_summary = get_summary(&game, Some(1));
    assert_eq!((loser_summary.length, loser_summary.countries.join(" ")), (5, "FR CH NL RU".into()));
    // The expected value was computed with the spherical law of cosines.
    assert_eq!(loser_summary.kilometres, 3_248);
    assert_eq!(json!(loser_summary.rarest), json!({ "word": "Амстердам", "rank": 6 }));
    assert_eq!(loser_summary.could_have_said, ["Алжир", "Алма-Ата", "Анапа"]);
    assert_eq!(get_summary(&game, Some(0)).rarest.unwrap().word, "Париж");
    assert_eq!(
        [Some(0), Some(1), None].map(|player_index| get_summary(&game, player_index).next_level),
        [Some(Level::Amateur), None, None]
    );
    assert!(game.summary(&parse_options(json!({ "player": 2 }))).is_err());
}

#[test]
fn summary_uses_last_move_when_letter_is_exhausted() {
    let game = play_cities(&["Москва", "Абакан"]);
    assert_eq!(get_summary(&game, Some(1)).could_have_said, ["Алжир", "Амстердам", "Алма-Ата"]);
    let two_player_game = play_words(&build_city_chain(), json!({ "players": ["A", "B"] }), &["Абакан"]);
    assert_eq!(get_summary(&two_player_game, Some(0)).next_level, None);
}

#[test]
fn compare_classifies_same_earlier_later_altered_and_other_games() {
    let local_game = play_cities(&["Москва", "Алжир"]);
    let compare_with_local = |received_game: Game| local_game.compare(&received_game.save()).unwrap();
    assert_eq!(compare_with_local(local_game.take_hint().unwrap()), Comparison::Same);
    assert_eq!(compare_with_local(play_cities(&["москва"])), Comparison::Earlier);
    assert_eq!(compare_with_local(play_cities(&["Москва", "Алжир", "Рим"])), Comparison::Later { players: vec![0] });
    assert_eq!(compare_with_local(local_game.leave(Exit::Resigned).unwrap()), Comparison::Later { players: vec![0] });
    assert_eq!(compare_with_local(play_cities(&["Москва", "Анапа", "Алжир"])), Comparison::Altered { move_number: 2 });
    assert_eq!(
        compare_with_local(play_cities(&["Москва"]).leave(Exit::Resigned).unwrap()),
        Comparison::Altered { move_number: 2 }
    );
    assert_eq!(
        compare_with_local(play_words(&build_city_chain(), json!({ "level": "beginner", "seed": 1 }), &[])),
        Comparison::OtherGame
    );

    let mut invalid_save = json!(local_game.save());
    invalid_save["turns"][1]["word"] = json!("Париж");
    assert!(local_game.compare(&parse_options(invalid_save)).is_err());
}

#[test]
fn duplicate_player_names_get_numeric_suffix() {
    let game = play_words(&build_city_chain(), json!({ "players": ["Ann", "ann", "Ann 2", "Bob", "Ann"] }), &[]);
    let names: Vec<_> = game.state().players.into_iter().map(|player| player.name).collect();
    assert_eq!(names, ["Ann", "ann 3", "Ann 2", "Bob", "Ann 4"]);
}
