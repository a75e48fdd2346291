//! Tests of user-supplied words, a pupil's attempt and the result table of a class.

use bukva_core::Job;
use bukva_core::hangman::class::{Attempt, Mark, Remark, ResultTable, read_lines};
use bukva_core::hangman::{ComputerOptions, Game, GameOptions, Status};
use bukva_core::words::{ColumnChoice, ParseOptions};
use proptest::prelude::*;
use serde_json::json;

use super::build_index;
use crate::reference;

fn start_game(word: &str, lives: u32) -> Game {
    let options = GameOptions::default().with_word(word).with_lives(lives);
    build_index(["кот", "cat"]).new_game(&options).unwrap()
}

/// Formats each playable line as `word|clue`.
fn parse_lines_with(text: &str, options: &ParseOptions) -> Vec<String> {
    let (lines, _) = read_lines(text, options).unwrap();
    lines.iter().filter(|line| line.is_played()).map(|line| format!("{}|{}", line.word, line.clue)).collect()
}

fn parse_lines(text: &str) -> Vec<String> {
    parse_lines_with(text, &ParseOptions::default())
}

#[test]
fn new_game_preserves_spaced_dash() {
    for dash in ["—", "–", "-", "--"] {
        let initial_game = start_game(&format!("Тише едешь {dash} дальше будешь"), 6);
        assert_eq!(initial_game.state().pattern, "____ _____ — ______ ______");
        let restored_game = build_index(["кот"]).restore_game(&initial_game.guess("ш").unwrap().save()).unwrap();
        assert_eq!(restored_game.state().pattern, "__ш_ ___ш_ — ____ш_ ____ш_");
        let won_game = restored_game.guess("тише едешь дальше будешь").unwrap();
        assert_eq!(won_game.state().word.as_deref(), Some("Тише едешь — дальше будешь"));
        assert_eq!(won_game.review(&ComputerOptions::default()).run().len(), 2);
    }
    assert_eq!(start_game("Ростов–на–Дону", 6).state().pattern, "______-__-____");
}

#[test]
fn new_game_replaces_homoglyphs() {
    assert_eq!(start_game("\u{63}обака", 6).state().alphabet, start_game("собака", 6).state().alphabet);
    for (input, expected_word) in [
        ("\u{63}обака", "собака"),
        ("кот \u{63} усами", "кот с усами"),
        ("d\u{43e}g", "dog"),
        ("\u{63}\u{6f}м", "сом"),
        ("Pop музыка", "Pop музыка"),
        ("wифи", "wифи"),
    ] {
        assert_eq!(start_game(input, 6).guess(expected_word).unwrap().state().word.as_deref(), Some(expected_word));
    }
}

#[test]
fn restore_game_preserves_homoglyphs() {
    let moves = [json!({ "kind": "letter", "guess": "c", "hit": true })];
    let saved_game =
        json!({ "format": "bukva-hangman", "version": 1, "word": "\u{63}обака", "lives": 6, "moves": moves });
    let restored_game = build_index(["кот"]).restore_game(&serde_json::from_value(saved_game).unwrap()).unwrap();
    assert_eq!(restored_game.state().pattern, "c_____");
}

#[test]
fn read_lines_splits_clue_at_tab_colon_or_spaced_hyphen() {
    assert_eq!(
        parse_lines(
            "cat\ta pet: furry\r\ndog - it barks: loudly\n\nox: big - very\nice-cream\nfox -\n2) owl\n• ¿Qué tal?: hi"
        ),
        ["cat|a pet: furry", "dog|it barks: loudly", "ox|big - very", "ice-cream|", "fox|", "owl|", "¿Qué tal?|hi"]
    );
    assert_eq!(
        parse_lines("a<b>c: =1+1\n\"Hola\", dijo: he said \"hi\""),
        ["a<b>c|=1+1", "\"Hola\", dijo|he said \"hi\""]
    );
}

#[test]
fn read_lines_splits_at_long_dash_only_for_glossary_or_dash_separator() {
    let proverbs = "Тише едешь — дальше будешь\nУчение — свет";
    assert_eq!(parse_lines(proverbs), ["Тише едешь — дальше будешь|", "Учение — свет|"]);
    assert_eq!(
        parse_lines_with(proverbs, &ParseOptions::default().with_separator(" - ")),
        ["Тише едешь|дальше будешь", "Учение|свет"]
    );
    assert_eq!(
        parse_lines("ёж — колючий\nуж – ползает\nбелый мишка — спит"),
        ["ёж|колючий", "уж|ползает", "белый мишка|спит"]
    );
    assert_eq!(
        parse_lines_with("Учение - свет: пословица", &ParseOptions::default().with_separator(":")),
        ["Учение — свет|пословица"]
    );
}

#[test]
fn read_lines_parses_spreadsheet_cells() {
    let spreadsheet_text =
        "№\tPalabra\tPista\n1\tniño\t\"a child,\na \"\"boy\"\"\"\n2\taño\t\n\t\t\n3\tsol\tsun\tweek 1";
    assert_eq!(parse_lines(spreadsheet_text), ["niño|a child, a \"boy\"", "año|", "sol|sun"]);
    assert_eq!(parse_lines("Clue\tWord\n2+2\tfour"), ["four|2+2"]);
    assert_eq!(parse_lines("palabra\tword\nsol\t5\" wide\nmar\tsea"), ["palabra|word", "sol|5\" wide", "mar|sea"]);
    assert_eq!(
        parse_lines_with(
            "sun\tsol\n4\tcuatro",
            &ParseOptions::default().with_column(ColumnChoice::Index(1)).with_clue_column(ColumnChoice::Index(0))
        ),
        ["sol|sun", "cuatro|4"]
    );
    assert_eq!(parse_lines("sol,\"hot, round\"\nmar,sea"), ["sol|hot, round", "mar|sea"]);
}

#[test]
fn read_lines_keeps_a_single_phrase_whole() {
    for phrase in ["Son las 3:30", "good morning teacher", "Hello, world"] {
        assert_eq!(parse_lines(phrase), [format!("{phrase}|")]);
    }
    assert_eq!(parse_lines("cat, dog, owl"), ["cat|", "dog|", "owl|"]);
}

#[test]
fn read_lines_reports_remark_for_each_line() {
    let text = format!(
        "Word\tClue\ncat: locate it\n\n\nCat\n42: a number\n{}\n\u{63}обака\nwифи\ndog: a hot Dog!",
        "a".repeat(201)
    );
    let (mut lines, _) = read_lines(&text, &ParseOptions::default()).unwrap();
    lines.sort_by_key(|line| line.number);
    assert_eq!(
        lines.iter().map(|line| (line.number, line.remark)).collect::<Vec<_>>(),
        [
            (2, None),
            (5, Some(Remark::Repeated)),
            (6, Some(Remark::NoLetters)),
            (7, Some(Remark::TooLong)),
            (8, Some(Remark::Mended)),
            (9, Some(Remark::TwoScripts)),
            (10, Some(Remark::ClueTellsWord)),
        ]
    );
}

/// Plays `guesses` on the current word with two lives, then advances. `?` requests a hint.
fn play_current_word(attempt: &mut Attempt, words: &[&str], guesses: &str) {
    let mut current_game = start_game(words[attempt.current().unwrap()], 2);
    for guess in guesses.chars() {
        current_game = if guess == '?' { current_game.hint() } else { current_game.guess(&guess.to_string()) }.unwrap();
        let previous_attempt = attempt.clone();
        attempt.play(current_game.save(), current_game.state().status);
        assert!(attempt.is_ahead_of(&previous_attempt) && !previous_attempt.is_ahead_of(attempt));
    }
    attempt.next_word();
}

#[test]
fn retry_round_contains_only_missed_words_and_preserves_first_results() {
    let words = ["cat", "ox", "hen"];
    let mut attempt = Attempt::new(words.map(String::from).into());
    play_current_word(&mut attempt, &words, "?zat");
    play_current_word(&mut attempt, &words, "qz");
    attempt.retry();
    assert_eq!((attempt.current(), attempt.is_complete()), (Some(2), false));
    play_current_word(&mut attempt, &words, "hqz");
    assert_eq!((attempt.current(), attempt.is_complete()), (None, true));

    attempt.retry();
    assert_eq!((attempt.current(), attempt.get_round_length()), (Some(1), 2));
    play_current_word(&mut attempt, &words, "ox");
    play_current_word(&mut attempt, &words, "qz");
    attempt.retry();
    assert_eq!((attempt.current(), attempt.get_round_length()), (Some(2), 1));
    play_current_word(&mut attempt, &words, "hen");
    attempt.retry();
    assert_eq!((attempt.current(), attempt.retry_count()), (None, 2));
    let marks = attempt.marks().iter().map(|mark| (mark.won, mark.misses, mark.hints, mark.retries, mark.won_on_retry));
    assert_eq!(marks.collect::<Vec<_>>(), [(true, 1, 1, 0, false), (false, 2, 0, 1, true), (false, 2, 0, 2, true)]);
}

#[test]
fn attempt_ignores_skip_and_duplicate_result() {
    let mut attempt = Attempt::new(vec!["ox".into(), "cat".into()]);
    attempt.next_word();
    assert_eq!(attempt.current(), Some(0));
    attempt.play(start_game("ox", 1).guess("z").unwrap().save(), Status::Lost);
    let expected_attempt = attempt.clone();
    attempt.play(start_game("ox", 1).guess("ox").unwrap().save(), Status::Won);
    assert_eq!(attempt, expected_attempt);
}

fn build_mark(word: &str, won: bool, misses: u8) -> Mark {
    Mark::new(word.into(), won, misses, 0)
}

/// Returns each column's word, and how many pupils missed and played it.
fn summarize_columns<'a>(table: &'a ResultTable) -> Vec<(&'a str, usize, usize)> {
    table.words.iter().map(|totals| (totals.word.as_str(), totals.missed, totals.played)).collect()
}

#[test]
fn corrected_spelling_shares_a_column_and_removed_word_sorts_last() {
    let before = [("arbol", false), ("que tal", true), ("sol", false), ("mar", false)];
    let after = [("sol", false), ("árbol", true), ("¿Qué tal?", true), ("pan", true)];
    let [before, after] = [before, after].map(|marks| marks.map(|(word, won)| build_mark(word, won, 0)));
    let pupils = [vec![&before[..]], vec![&after[..]], vec![&after[..]]];
    let table = ResultTable::from_attempts(&pupils, &["unplayed", "árbol", "¿Qué tal?", "sol", "pan"]);
    assert_eq!(
        summarize_columns(&table),
        [("sol", 3, 3), ("árbol", 1, 3), ("¿Qué tal?", 0, 3), ("pan", 0, 2), ("mar", 1, 1)]
    );
    assert_eq!(table.words.iter().position(|totals| totals.is_removed), Some(4));
    assert_eq!(table.rows[0], [Some(&before[2]), Some(&before[0]), Some(&before[1]), None, Some(&before[3])]);
}

#[test]
fn words_of_one_attempt_never_share_a_column() {
    let first_marks = [build_mark("Sí", false, 0), build_mark("Si", true, 0)];
    let second_marks = [build_mark("si", true, 0), build_mark("sí", false, 0)];
    assert_eq!(summarize_columns(&ResultTable::new(&[&first_marks, &second_marks])), [("Sí", 2, 2), ("Si", 0, 2)]);
}

#[test]
fn only_first_game_of_each_word_counts_for_a_pupil() {
    let first_marks = [build_mark("sol", false, 3)];
    let second_marks = [build_mark("sol", true, 0), build_mark("mar", true, 0)];
    let table = ResultTable::from_attempts(&[vec![&first_marks, &second_marks], vec![&second_marks]], &[]);
    assert_eq!(summarize_columns(&table), [("sol", 1, 2), ("mar", 0, 2)]);
    assert_eq!(table.rows.len(), 3);
}

#[test]
fn attempt_with_inconsistent_indexes_or_oversized_game_is_invalid() {
    let words = ["cat", "ox"];
    let mut attempt = Attempt::new(words.map(String::from).into());
    play_current_word(&mut attempt, &words, "qz");
    attempt.play(start_game("ox", 2).guess("z").unwrap().save(), Status::Playing);
    assert!(attempt.is_valid_for(&words) && !attempt.is_valid_for(&["cat", "hen"]));
    let game_move = json!({ "kind": "letter", "guess": "z", "hit": false });
    for (pointer, value) in [
        ("/round/1", json!(2)),
        ("/place", json!(0)),
        ("/place", json!(usize::MAX)),
        ("/retries", json!(1)),
        ("/has_game_ended", json!(true)),
        ("/marks/0/word", json!("ox")),
        ("/game/word", json!("a".repeat(401))),
        ("/game/moves/0/guess", json!("a".repeat(401))),
        ("/game/moves", json!(vec![game_move; 1201])),
    ] {
        let mut mutated_json = json!(attempt);
        *mutated_json.pointer_mut(pointer).unwrap() = value;
        assert!(!serde_json::from_value::<Attempt>(mutated_json).unwrap().is_valid_for(&words), "{pointer}");
    }
}

#[test]
fn result_table_sorts_words_by_loss_rate() {
    let first_marks = [
        build_mark("sol", true, 0),
        build_mark("mar", true, 1),
        build_mark("año", false, 3),
        build_mark("pan", true, 0),
    ];
    let second_marks = [
        build_mark("sol", true, 0),
        build_mark("mar", true, 0),
        build_mark("año", false, 3),
        build_mark("pan", true, 0),
    ];
    let third_marks = [build_mark("año", true, 0), build_mark("niño", false, 3)];
    let table = ResultTable::new(&[&first_marks, &second_marks, &third_marks]);
    assert_eq!(summarize_columns(&table), [("niño", 1, 1), ("año", 2, 3), ("mar", 0, 2), ("sol", 0, 2), ("pan", 0, 2)]);
    assert_eq!(
        table.rows[0],
        [None, Some(&first_marks[2]), Some(&first_marks[1]), Some(&first_marks[0]), Some(&first_marks[3])]
    );
    assert_eq!(table.rows[2], [Some(&third_marks[1]), Some(&third_marks[0]), None, None, None]);
}

proptest! {
    #![proptest_config(reference::create_proptest_config(300))]

    #[test]
    fn attempt_stays_valid_under_any_operations(operations in prop::collection::vec(0..6, 0..60)) {
        let words = ["cat", "ox", "hen"];
        let mut attempt = Attempt::new(words.map(String::from).into());
        let game = start_game("cat", 2).save();
        for operation in operations {
            match operation {
                0 => attempt.play(game.clone(), Status::Playing),
                1 => attempt.play(game.clone(), Status::Won),
                2 => attempt.play(game.clone(), Status::Lost),
                3 => attempt.next_word(),
                4 => attempt.discard_game(),
                _ => attempt.retry(),
            }
            prop_assert!(attempt.is_valid_for(&words));
        }
    }

    #[test]
    fn game_word_equals_parsed_word_for_any_text(text in "[aocосяñ1.:,\"\t\r\n \u{301}\u{200b}\u{0}—-]{0,40}") {
        for separator in ["", ":", " - ", ","] {
            let options = ParseOptions::default().with_separator(separator);
            for line in read_lines(&text, &options).iter().flat_map(|(lines, _)| lines).filter(|line| line.is_played()) {
                let initial_game = start_game(&line.word, 6);
                let saved_game = serde_json::to_value(initial_game.save()).unwrap();
                prop_assert_eq!(saved_game["word"].as_str(), Some(line.word.as_str()));
                prop_assert_eq!(initial_game.state().pattern.chars().count(), line.word.chars().count());
                prop_assert!(!line.clue.contains(['\t', '\n', '\r']));
            }
        }
    }
}
