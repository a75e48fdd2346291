use bukva_core::Job;
use bukva_core::app::chain::get_dictionary;
use bukva_core::chain::{Exit, Game, Outcome, SolveOptions};
use bukva_core::words::Dictionary;
use serde_json::json;

use super::{build_chain, build_chain_from_dictionary, build_populous_chain, parse_options, play_words};
use crate::reference::load_list;

const LEVELS: [&str; 4] = ["friendly", "casual", "hostile", "perfect"];

fn play_computer_move(game: &Game, level: &str) -> Game {
    game.computer_move(&parse_options(json!({ "level": level }))).unwrap().run()
}

fn play_to_end(mut game: Game, levels: [&str; 2]) -> Game {
    while !game.is_over() {
        game = play_computer_move(&game, levels[game.state().turn]);
    }
    game
}

#[test]
fn perfect_level_wins_from_winning_position() {
    let mut game_count = 0;
    for chain in [100, 300, 1000, 1500]
        .map(build_populous_chain)
        .into_iter()
        .chain([build_chain_from_dictionary(&load_list("ru-cities.txt"))])
    {
        let winning_letters = chain
            .solve(&SolveOptions::default())
            .run()
            .into_iter()
            .filter(|letter_outcome| letter_outcome.outcome == Outcome::Win);
        for (seed, start) in winning_letters.enumerate().step_by(if chain.size() > 10_000 { 14 } else { 2 }) {
            for level in LEVELS {
                // The opponent's vocabulary is the whole list.
                let settings = json!({ "start": start.letter, "seed": seed, "level": level, "vocabulary": 1_000_000 });
                let state = play_to_end(play_words(&chain, settings, &[]), ["perfect", level]).state();
                assert_eq!(state.winner, Some(0), "{} words, {} against {level}", chain.size(), start.letter);
                assert!(state.moves.iter().step_by(2).all(|game_move| game_move.outcome == Some(Outcome::Win)));
                game_count += 1;
            }
        }
    }
    assert!(game_count > 100);
}

#[test]
fn perfect_level_retains_proven_win_within_triple_budget() {
    // With these budgets, many initial proofs use almost the whole budget.
    let (chain, mut retained_win_count) = (build_populous_chain(300), 0);
    for (seed, start) in chain.rank().iter().enumerate() {
        let budget = [100, 300, 1000][seed % 3];
        let mut game = play_words(&chain, json!({ "level": "perfect", "start": start.letter, "seed": seed }), &[]);
        let mut had_proven_win = false;
        while let Ok(move_task) = game.computer_move(&parse_options(json!({ "budget": budget }))) {
            assert!(move_task.progress().total <= 3 * budget);
            game = move_task.run();
            let is_proven_win = game.last_move().unwrap().outcome == Some(Outcome::Win);
            assert!(is_proven_win || !had_proven_win, "from {} with a budget of {budget}", start.letter);
            (had_proven_win, retained_win_count) = (is_proven_win, retained_win_count + u32::from(had_proven_win));
            if !game.is_over() {
                game = play_computer_move(&game, "friendly");
            }
        }
    }
    assert!(retained_win_count > 100);
}

#[test]
fn perfect_level_recomputes_outcome_after_insisted_name() {
    let game = play_computer_move(
        &play_words(&build_chain("ab,bc,cd,xy"), json!({ "level": "perfect", "start": "a" }), &[]),
        "perfect",
    );
    assert_eq!(game.last_move().unwrap().outcome, Some(Outcome::Win));
    assert_eq!(
        play_computer_move(&game.insist("bob").unwrap(), "perfect").last_move().unwrap().outcome,
        Some(Outcome::Loss)
    );
}

#[test]
fn perfect_level_moves_with_zero_budget() {
    let game = play_words(&build_populous_chain(3000), json!({ "level": "perfect" }), &["Москва"]);
    let last_move = game.computer_move(&parse_options(json!({ "budget": 0 }))).unwrap().run().last_move().unwrap();
    assert_eq!(last_move.outcome, Some(Outcome::Unknown));
}

#[test]
fn no_level_exits_while_it_has_legal_move() {
    for level in LEVELS {
        let state = play_to_end(play_words(&build_populous_chain(300), json!({ "seed": 3 }), &[]), [level; 2]).state();
        assert_eq!((state.words_left, state.players[1 - state.winner.unwrap()].out), (0, Some(Exit::NoWords)));
        let last_move =
            play_computer_move(&play_words(&build_chain("すみ,みかん"), json!({}), &["すみ"]), level).last_move();
        assert_eq!(last_move.unwrap().word, "みかん");
        assert_eq!(
            play_computer_move(&play_words(&build_chain("すみ,みかん,みす,すいか"), json!({}), &["すみ"]), level)
                .state()
                .letter,
            Some('す')
        );
    }
}

#[test]
fn computer_move_is_limited_to_vocabulary() {
    let game = play_words(&build_chain("Омск,Тула,Курск"), json!({ "vocabulary": 2 }), &["Омск"]);
    let state = play_computer_move(&game, "casual").state();
    assert_eq!((state.vocabulary, state.players[1].out, state.words_left), (2, Some(Exit::Stumped), 1));
}

#[test]
fn computer_move_prefers_unflagged_entries() {
    let list = "#bukva-list 1\nword\tflags\nxa\nabb\to\nac\td\nab\nad\to\nabbb\n";
    let chain = build_chain_from_dictionary(&Dictionary::from_list(list).unwrap());
    for (seed, level) in LEVELS.iter().cycle().take(20).enumerate() {
        assert_eq!(
            play_computer_move(&play_words(&chain, json!({ "seed": seed }), &["xa"]), level).last_move().unwrap().word,
            "ab"
        );
    }
}

#[test]
fn friendly_games_last_longer_than_hostile_ones() {
    let measure_game_length = |level, seed| {
        play_to_end(play_words(&build_populous_chain(1000), json!({ "seed": seed }), &["Москва"]), [level; 2])
            .state()
            .moves
            .len()
    };
    assert!((0..5).all(|seed| measure_game_length("friendly", seed) > 5 * measure_game_length("hostile", seed)));
}

#[test]
fn best_known_samples_alphabetical_list_evenly() {
    let nouns = build_chain_from_dictionary(&load_list("ru-nouns.txt"));
    assert!(
        play_computer_move(&play_words(&nouns, json!({ "level": "friendly" }), &["стол"]), "friendly")
            .last_move()
            .is_some()
    );
    let sample = nouns.best_known(1000).unwrap();
    assert_eq!(get_dictionary(&sample).len(), 1000);
    assert!(sample.rank().iter().filter(|rank| rank.starts > 0).count() > 25);
}

/// The library's tests expect the same words from the wasm.
#[test]
fn computer_moves_are_deterministic_for_seed() {
    let game = (0..4).fold(play_words(&build_populous_chain(10_000), json!({ "seed": 7 }), &[]), |game, _| {
        play_computer_move(&game, "casual")
    });
    assert_eq!(
        game.state().moves.iter().map(|game_move| &game_move.word).collect::<Vec<_>>(),
        ["Лагос", "Сиань", "Нанкин", "Найроби"]
    );
}
