use bukva_core::app::hangman::get_move_letter;
use bukva_core::hangman::{Game, GameOptions, HangmanError, MoveKind, Refusal, Status};
use serde_json::json;

use super::*;

fn start_game(word: &str, lives: u32) -> Game {
    let options = GameOptions::default().with_word(word).with_lives(lives);
    build_index(["кот", "кит", "код", "рот"]).new_game(&options).unwrap()
}

fn apply_guesses(game: &Game, guesses: &str) -> Game {
    guesses.split(' ').fold(game.clone(), |game, guess| game.guess(guess).unwrap())
}

#[test]
fn phrase_pattern_shows_separators_and_preserves_spelling() {
    let game = start_game("Ёж, ёлка – 2!", 3);
    assert_eq!(game.state().pattern, "__, ____ — 2!");
    let state = apply_guesses(&game, "Е я").state();
    assert_eq!((state.pattern.as_str(), state.misses.as_str(), state.lives_left), ("Ё_, ё___ — 2!", "я", 2));
    assert_eq!((state.status, state.word), (Status::Playing, None));
    assert_eq!(apply_guesses(&game, "ё ж л к а").state().status, Status::Won);
    assert_eq!(game.guess("еж елка").unwrap().state().pattern, "Ёж, ёлка — 2!");
}

#[test]
fn game_is_lost_at_zero_lives() {
    let game = apply_guesses(&start_game("кот", 2), "кит а");
    assert_eq!((game.state().status, game.state().word.as_deref()), (Status::Lost, Some("кот")));
    assert_eq!(game.guess("к").err(), Some(Refusal::GameOver));
    assert_eq!(game.undo().unwrap().state().lives_left, 1);
}

#[test]
fn guess_refuses_invalid_input() {
    let game = apply_guesses(&start_game("кот", 6), "к е кит");
    for (input, refusal) in [
        ("К", Refusal::Repeated { guess: "к".into() }),
        ("ё", Refusal::Repeated { guess: "е".into() }),
        (" КИТ", Refusal::Repeated { guess: "кит".into() }),
        ("7", Refusal::NotALetter),
        ("", Refusal::NotALetter),
        ("J", Refusal::WrongLayout { letter: 'j', meant: Some('о') }),
        ("あ", Refusal::WrongLayout { letter: 'あ', meant: None }),
        ("котик", Refusal::WrongLength { letters: 3 }),
    ] {
        assert_eq!(game.guess(input).err(), Some(refusal));
    }
    assert_eq!(start_game("cat", 6).guess("ф").err(), Some(Refusal::WrongLayout { letter: 'ф', meant: Some('a') }));
    assert!(start_game("кот", 6).undo().is_none());
}

#[test]
fn keyboard_contains_complete_alphabet() {
    assert_eq!(start_game("кот", 6).state().alphabet.chars().count(), 32);
    assert_eq!(start_game("cat", 6).state().alphabet, String::from_iter('a'..='z'));
    assert!(start_game("ネコ", 6).state().alphabet.chars().count() > 64);
}

#[test]
fn hints_are_limited_and_never_complete_word() {
    let game = start_game("портфель", 6).hint().unwrap().hint().unwrap();
    assert_eq!((game.state().pattern.as_str(), game.state().lives_left), ("по______", 6));
    assert_eq!(game.hint().err(), Some(Refusal::NoHints));
    assert_eq!(apply_guesses(&start_game("кот", 6), "к о").hint().err(), Some(Refusal::NoHints));
}

#[test]
fn computer_moves_match_playout() {
    for strategy in [Strategy::Greedy, Strategy::Planner, Strategy::Equilibrium, Strategy::Spelling] {
        let mut game = start_game("рот", 2);
        while let Ok(next_game) = game.computer_move(&build_computer_options(strategy)).run() {
            game = next_game;
        }
        let playout = build_index(["кот", "кит", "код", "рот"]).play("рот", &Guesser::new(strategy, 2)).unwrap().run();
        assert_eq!(game.state().moves.iter().filter_map(get_move_letter).collect::<Vec<_>>(), playout.guesses);
    }
}

#[test]
fn review_reports_probability_and_best_letter_per_move() {
    let review =
        apply_guesses(&start_game("кот", 6), "и код о кот").review(&build_computer_options(Strategy::Greedy)).run();
    let rows: Vec<_> = review.iter().map(|row| (row.pattern.as_str(), row.candidate_count, row.probability)).collect();
    assert_eq!(rows, [("___", 4, Some(0.25)), ("___", 3, None), ("___", 3, Some(1.0)), ("_о_", 3, None)]);
    assert_eq!(review[0].best.map(|best| (best.letter, best.probability)), Some(('к', 0.75)));
    assert_eq!(review[3].played.kind, MoveKind::Word);
}

#[test]
fn saved_game_round_trips_and_rejects_corruption() {
    let saved_game = json!({
        "format": "bukva-hangman", "version": 1, "word": "кот", "host": null, "lives": 6, "seed": 0,
        "moves": [{ "kind": "letter", "guess": "а", "hit": false }, { "kind": "hint", "guess": "к", "hit": true }],
    });
    let game = apply_guesses(&start_game("кот", 6), "а").hint().unwrap();
    assert_eq!(json!(game.save()), saved_game);
    let restore_with_field = |pointer: &str, value| {
        let mut modified_save = saved_game.clone();
        *modified_save.pointer_mut(pointer).unwrap() = value;
        build_index(["дом"]).restore_game(&serde_json::from_value(modified_save).unwrap()).map(|game| game.state())
    };
    assert_eq!(restore_with_field("/seed", json!(0)), Ok(game.state()));
    assert_eq!(restore_with_field("/version", json!(2)), Err(HangmanError::LaterVersion { version: 2 }));
    for (pointer, value, error) in [
        ("/format", json!("bukva-chain"), HangmanError::NotASave),
        ("/word", json!(""), HangmanError::NotASave),
        ("/lives", json!(1), HangmanError::DamagedSave { move_number: 2 }),
        ("/moves/0/guess", json!(""), HangmanError::DamagedSave { move_number: 1 }),
        ("/moves/0/hit", json!(true), HangmanError::DamagedSave { move_number: 1 }),
    ] {
        assert_eq!(restore_with_field(pointer, value), Err(error), "{pointer}");
    }
}
