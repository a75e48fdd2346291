//! No level, hint, suggestion, review, puzzle, card or chain has an entry that is flagged as offensive.

use std::collections::HashSet;

use bukva_core::app::Command;
use bukva_core::app::chain::{GetAdvice, GetPracticePuzzle, ListWords, TraceWalk};
use bukva_core::chain::{ChainError, Exit, Game, Level, PuzzleOptions, WordChain};
use bukva_core::words::Dictionary;
use bukva_core::{Job, chain};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{build_chain_from_dictionary, parse_options, play_words};
use crate::reference::{create_proptest_config, load_bundled_list};

/// The flagged "fat" is the only entry on f, and it wins at once.
fn build_flagged_chain() -> WordChain {
    let list = "#bukva-list 1\nword\tflags\nelf\nfat\to\negg\ngum\ngas\to\n";
    build_chain_from_dictionary(&Dictionary::from_list(list).unwrap())
}

fn play_computer_move(game: &Game) -> Game {
    game.computer_move(&parse_options(json!({ "budget": 1000 }))).unwrap().run()
}

#[test]
fn every_level_gives_up_when_only_flagged_entries_remain() {
    for level in Level::LADDER {
        let game = play_computer_move(&play_words(&build_flagged_chain(), json!({ "level": level }), &["elf"]));
        let state = game.state();
        assert_eq!((state.moves.len(), state.players[1].out), (1, Some(Exit::Stumped)), "{level:?}");
    }
}

#[test]
fn beginner_gives_up_on_f_in_en_words() {
    let chain = build_chain_from_dictionary(&load_bundled_list("en-words"));
    let mut game = play_words(&chain, json!({ "level": "beginner", "seed": 4 }), &[]);
    for word in ["off", "myself", "thief", "elf", "golf", "relief", "leaf"] {
        let Ok(next_game) = game.play(word) else { panic!("{word} was refused: {:?}", game.state().moves) };
        game = play_computer_move(&next_game);
    }
    assert_eq!(game.state().players[1].out, Some(Exit::Stumped));
}

#[test]
fn computer_games_on_ja_nouns_contain_no_flagged_entry() {
    let dictionary = load_bundled_list("ja-nouns");
    let chain = build_chain_from_dictionary(&dictionary);
    for level in [Level::Child, Level::Beginner, Level::Amateur, Level::Enthusiast, Level::Friendly] {
        for seed in 0..30 {
            let mut game = play_words(&chain, json!({ "level": level, "seed": seed }), &[]);
            while !game.is_over() {
                game = play_computer_move(&game);
            }
            for game_move in game.state().moves {
                assert!(!dictionary.find(&game_move.word).unwrap().flags().offensive, "{level:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn hints_and_suggestions_omit_flagged_entries() {
    let chain = build_flagged_chain();
    for (last_word, expected) in [("elf", vec![]), ("egg", vec!["gum"])] {
        let game = play_words(&chain, json!({}), &[last_word]);
        let advice = json!({ "after": last_word, "obscure": true });
        for suggestions in [
            game.hints().run(),
            game.advise().run(),
            chain.suggest(&parse_options(json!({ "after": last_word }))).unwrap().run(),
            chain.advise(&parse_options(advice)).unwrap().run(),
        ] {
            assert_eq!(suggestions.iter().map(|suggestion| &suggestion.word).collect::<Vec<_>>(), expected);
        }
        assert_eq!(game.take_hint().is_some(), !expected.is_empty());
    }
}

#[test]
fn solve_and_review_count_a_flagged_win_without_naming_it() {
    let chain = build_flagged_chain();
    let outcomes = chain.solve(&parse_options(json!({}))).run();
    let outcome_on_f = outcomes.iter().find(|outcome| outcome.letter == 'f').unwrap();
    assert_eq!((outcome_on_f.outcome, &outcome_on_f.word), (chain::Outcome::Win, &None));

    let game = play_words(&chain, json!({ "players": ["A", "B"] }), &["elf"]).leave(Exit::Resigned).unwrap();
    assert_eq!(game.review(&parse_options(json!({}))).run().missed_win, None);
}

#[test]
fn puzzles_exclude_flagged_entries() {
    let chain = build_flagged_chain();
    let mut words = chain.puzzle(&parse_options(json!({ "size": 3 }))).unwrap().run().words;
    words.sort();
    assert_eq!(words, ["egg", "elf", "gum"]);
    assert!(matches!(chain.puzzle(&parse_options(json!({ "size": 4 }))), Err(ChainError::OutOfRange { .. })));

    let practice_task = GetPracticePuzzle(PuzzleOptions::default()).start(&chain).unwrap();
    assert_eq!(practice_task.run().unwrap().words.len(), 3);

    let all_flagged =
        build_chain_from_dictionary(&Dictionary::from_list("#bukva-list 1\nword\tflags\nfat\to\n").unwrap());
    assert!(matches!(all_flagged.puzzle(&parse_options(json!({ "size": 1 }))), Err(ChainError::NothingToPlay)));
}

#[test]
fn walks_and_longest_chain_exclude_flagged_entries() {
    let chain = build_flagged_chain();
    let walk = chain.iterate(&parse_options(json!({ "start": "g", "iterator": "heaviest-edge" }))).unwrap().run();
    assert_eq!((json!(walk.words), walk.drained, walk.used), (json!(["gum"]), vec!['g'], vec![('g', 1)]));
    let longest = chain.longest(&parse_options(json!({}))).run();
    assert_eq!((json!(longest.words), longest.optimal), (json!(["egg", "gum"]), true));

    let trace = TraceWalk(parse_options(json!({}))).start(&chain).unwrap().run().unwrap();
    assert_eq!(trace.pairs.iter().map(|pair| pair.words).sum::<u32>(), 3);
    let matching_words = ListWords { starts_on: None, ends_on: 's' }.start(&chain).unwrap().run().unwrap();
    assert_eq!((matching_words.lines.as_str(), matching_words.omitted_count), ("", 1));
}

/// Adds each line of each string in `value` to `lines`.
fn collect_lines(value: &Value, lines: &mut HashSet<String>) {
    match value {
        Value::String(text) => lines.extend(text.lines().map(String::from)),
        Value::Array(items) => items.iter().for_each(|item| collect_lines(item, lines)),
        Value::Object(fields) => fields.values().for_each(|field| collect_lines(field, lines)),
        _ => {}
    }
}

/// The outputs of a game at `level` that starts on `letter`, and of its hints, summary and review.
fn list_game_outputs(chain: &WordChain, level: Level, letter: char, seed: u32) -> Vec<Value> {
    const MAX_MOVE_COUNT: usize = 6;
    let mut outputs = Vec::new();
    let mut game = play_words(chain, json!({ "level": level, "start": letter, "seed": seed }), &[]);
    while !game.is_over() && game.state().moves.len() < MAX_MOVE_COUNT {
        outputs.push(json!(game.take_hint().and_then(|game| game.take_hint()?.hint())));
        outputs.push(json!(game.summary(&parse_options(json!({}))).unwrap()));
        game = play_computer_move(&game);
    }
    let game = game.leave(Exit::Resigned).unwrap_or(game);
    outputs.push(json!([game.state(), game.review(&parse_options(json!({ "budget": 1000 }))).run()]));
    outputs
}

/// The outputs of every call that names entries, for the first and last letters and a misspelling of `word`.
fn list_outputs(chain: &WordChain, word: &str, (from, to): (char, char), seed: u32) -> Vec<Value> {
    let game = play_words(chain, json!({ "start": from }), &[]);
    let misspelling = format!("{word}{to}{to}");
    let advice_options = parse_options(json!({ "after": from, "obscure": true }));
    let mut outputs = vec![
        json!([game.hints().run(), game.advise().run()]),
        json!([game.play(&misspelling).err(), chain.identify(&misspelling, &[])]),
        json!(chain.suggest(&parse_options(json!({ "after": from, "budget": 1000 }))).unwrap().run()),
        json!(GetAdvice(advice_options).start(chain).unwrap().run().unwrap()),
        json!(ListWords { starts_on: Some(from), ends_on: to }.start(chain).unwrap().run().unwrap()),
        json!(chain.solve(&parse_options(json!({ "budget": 1000 }))).run()),
        json!(chain.longest(&parse_options(json!({}))).run()),
        json!(chain.iterate(&parse_options(json!({ "start": from, "seed": seed }))).unwrap().run()),
        json!(chain.memorise(&parse_options(json!({ "games": 0 }))).unwrap().run()),
        json!(
            GetPracticePuzzle(PuzzleOptions::default().with_size(4).with_seed(seed))
                .start(chain)
                .ok()
                .map(|task| task.run().unwrap())
        ),
    ];
    outputs.extend(Level::LADDER.iter().flat_map(|&level| list_game_outputs(chain, level, from, seed)));
    outputs
}

/// The flagged entries of `dictionary` that occur in `outputs`.
fn find_flagged_words(dictionary: &Dictionary, outputs: Vec<Value>) -> Vec<&str> {
    let mut lines = HashSet::new();
    collect_lines(&Value::Array(outputs), &mut lines);
    let flagged_words = dictionary.entries().filter(|entry| entry.flags().offensive).map(|entry| entry.word());
    // A single character in an output is a letter.
    flagged_words.filter(|word| word.chars().count() > 1 && lines.contains(*word)).collect()
}

proptest! {
    #![proptest_config(create_proptest_config(200))]

    #[test]
    fn no_output_names_a_flagged_entry_of_a_random_list(
        rows in prop::collection::vec(("[a-d]", "[a-d]", any::<bool>()), 1..12),
        seed: u32,
    ) {
        let mut list = String::from("#bukva-list 1\nword\tflags\n");
        for (infix, (first, last, is_flagged)) in ('k'..).zip(&rows) {
            list += &format!("{first}{infix}{last}\t{}\n", if *is_flagged { "o" } else { "" });
        }
        let dictionary = Dictionary::from_list(&list).unwrap();
        let chain = build_chain_from_dictionary(&dictionary);
        let word = dictionary.entry(0).word();
        let mut outputs = list_outputs(&chain, word, (word.chars().next().unwrap(), word.chars().last().unwrap()), seed);
        outputs.push(json!(chain.counterexample().run()));
        prop_assert_eq!(find_flagged_words(&dictionary, outputs), [""; 0]);
    }
}

#[test]
fn no_output_names_a_flagged_entry_of_a_bundled_list() {
    for (seed, name) in (0..).zip(["ja-nouns", "en-words", "ru-nouns"]) {
        let dictionary = load_bundled_list(name);
        let chain = build_chain_from_dictionary(&dictionary);
        let pairs = chain.pairs();
        let (word, letters) = dictionary
            .entries()
            .filter(|entry| entry.flags().offensive)
            .map(|entry| (entry.word(), (entry.word().chars().next().unwrap(), entry.word().chars().last().unwrap())))
            .find(|&(_, letters)| letters.1 != 'ん' && pairs.iter().any(|pair| (pair.from, pair.to) == letters))
            .unwrap();
        assert_eq!(find_flagged_words(&dictionary, list_outputs(&chain, word, letters, seed)), [""; 0], "{name}");
    }
}

#[test]
fn daily_puzzle_lists_have_no_flagged_city() {
    let ru_cities = include_str!("../../../src/chain/puzzle/daily-ru.txt");
    let en_cities = include_str!("../../../src/chain/puzzle/daily-en.txt");
    for (name, cities) in [("ru-cities", ru_cities), ("en-cities", en_cities)] {
        assert_eq!(find_flagged_words(&load_bundled_list(name), vec![json!(cities)]), [""; 0]);
    }
}
