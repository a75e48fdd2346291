//! The open table.

use bukva_core::Job;
use bukva_core::chain::{ChainError, ComputerOptions, GameOptions, OpenTable, Refusal, SavedTable, WordChain};
use serde_json::{Value, json};

use super::{build_chain, build_populous_chain, parse_options};

const WORDS: &str = "kiwi,ice,egg,grape,endive";

fn play_moves(chain: &WordChain, moves: &[(&str, &str)]) -> OpenTable {
    let table = chain.new_table(&GameOptions::default()).unwrap();
    moves.iter().fold(table, |table, (player, word)| table.play(player, word).unwrap())
}

fn restore_json(chain: &WordChain, save: Value) -> Result<OpenTable, ChainError> {
    chain.restore_table(&parse_options::<SavedTable>(save))
}

/// A save of distinct unlisted names from a to a, in which `player_count` players move in rotation.
fn build_long_save(chain: &WordChain, move_count: usize, player_count: usize) -> Value {
    let spell_digit = |digit: u8| char::from(digit - b'0' + b'k');
    let to_turn = |index: usize| json!({ "word": format!("a{}a", index.to_string().bytes().map(spell_digit).collect::<String>()) });
    let mut save = json!(play_moves(chain, &[]).save());
    save["game"]["turns"] = (0..move_count).map(to_turn).collect();
    save["players"] = (0..move_count).map(|index| (index % player_count).to_string()).collect();
    save
}

#[test]
fn scores_refusals_undo_and_saves_match_a_tally_over_a_seated_game() {
    let chain = build_populous_chain(500);
    let mut game = chain.new_game(&GameOptions::default()).unwrap();
    let mut table = play_moves(&chain, &[]);
    let mut movers: Vec<String> = Vec::new();
    for attempt in 0..60_usize {
        let Some(hint) = game.hints().run().pop() else { break };
        let player = (attempt * attempt / 7 % 4).to_string();
        if movers.last() == Some(&player) {
            assert_eq!(table.play(&player, &hint.word).unwrap_err(), Refusal::TwiceInARow);
            continue;
        }
        let next_table = table.play(&player, &hint.word).unwrap();
        assert_eq!(next_table.undo().unwrap().state(), table.state());
        (table, game) = (next_table, game.play(&hint.word).unwrap());
        movers.push(player);
        let state = table.state();
        assert_eq!((state.letter, state.over), (game.state().letter, game.is_over()));
        assert!(state.moves.iter().map(|table_move| &state.players[table_move.player].name).eq(&movers));
        for player in &state.players {
            assert_eq!(player.score, movers.iter().filter(|&mover| *mover == player.name).count());
        }
        assert_eq!(restore_json(&chain, json!(table.save())).unwrap().state(), state);
    }
    assert!(movers.len() > 20 && movers.len() < 60, "{}", movers.len());
}

#[test]
fn an_exhausted_letter_ends_the_table_until_a_name_is_insisted() {
    let table = play_moves(&build_chain("kiwi,ice"), &[("Ann", "kiwi"), ("Bob", "ice")]);
    assert_eq!((table.is_over(), table.state().leaders), (true, vec![0, 1]));
    assert_eq!(table.play("Eve", "elk").unwrap_err(), Refusal::GameOver);
    assert_eq!(table.insist("Bob", "elk").unwrap_err(), Refusal::TwiceInARow);
    assert_eq!(table.insist("Ann", "elk").unwrap().state().leaders, [0]);
}

#[test]
fn a_fatal_ending_is_refused_and_stumps_the_computer() {
    let table = play_moves(&build_chain("しりとり,りぼん"), &[("Ann", "しりとり")]);
    assert_eq!(table.play("Bob", "りぼん").unwrap_err(), Refusal::Unplayable { word: "りぼん".into() });
    assert_eq!(table.computer_move("Bot", &ComputerOptions::default()).run().unwrap_err(), Refusal::Stumped);
}

#[test]
fn names_players_and_moves_are_limited() {
    let chain = build_chain("aa,ab");
    let table = play_moves(&chain, &[]);
    assert!(table.play(&"я".repeat(100), "aa").is_ok());
    for player in ["", " ", &"я".repeat(101)] {
        assert_eq!(table.play(player, "aa").unwrap_err(), Refusal::BadPlayer);
    }
    assert!(chain.new_table(&GameOptions::default().with_players(["Ann", "Bob"])).is_err());

    let full_table = restore_json(&chain, build_long_save(&chain, 1000, 1000)).unwrap();
    assert_eq!(full_table.play("Ann", "aa").unwrap_err(), Refusal::TableFull);
    assert!(full_table.play("0", "aa").is_ok());

    let longest_table = restore_json(&chain, build_long_save(&chain, 10_000, 2)).unwrap();
    assert!(longest_table.is_over());
    assert_eq!(longest_table.play("Ann", "aa").unwrap_err(), Refusal::GameOver);
    assert_eq!(restore_json(&chain, build_long_save(&chain, 10_001, 2)).unwrap_err(), ChainError::NotASave);
}

#[test]
fn a_save_that_no_table_produces_is_rejected() {
    let chain = build_chain(WORDS);
    let save = json!(play_moves(&chain, &[("Ann", "kiwi"), ("Bob", "ice")]).save());
    for (pointer, value, expected) in [
        ("/format", json!("bukva-chain"), ChainError::NotASave),
        ("/version", json!(2), ChainError::LaterVersion { version: 2 }),
        ("/players", json!(["Ann"]), ChainError::NotASave),
        ("/players/1", json!("Ann"), ChainError::DamagedSave { move_number: 2 }),
        ("/players/0", json!("a".repeat(101)), ChainError::DamagedSave { move_number: 1 }),
        ("/game/turns/1", json!({ "word": "egg" }), ChainError::DamagedSave { move_number: 2 }),
        ("/game/turns/1", json!({ "exit": "resigned" }), ChainError::DamagedSave { move_number: 2 }),
        ("/game/options/players", json!(["a", "b"]), ChainError::IncompatibleSave),
    ] {
        let mut damaged_save = save.clone();
        *damaged_save.pointer_mut(pointer).unwrap() = value;
        assert_eq!(restore_json(&chain, damaged_save).unwrap_err(), expected, "{pointer}");
    }
}
