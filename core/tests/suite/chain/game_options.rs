//! Checks each proven outcome against exhaustive search, for random options and house rules.
//!
//! The expected values come from playing words through `Game`, independently of the letter graph and the solver.

use bukva_core::Job;
use bukva_core::app::chain::get_dictionary;
use bukva_core::chain::{ComputerOptions, Game, GameOptions, Level, Outcome, ReviewOptions, WordChain};
use bukva_core::words::Dictionary;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{build_chain, parse_options, play_words};
use crate::reference::create_proptest_config;

/// Each alphabet has letters that some rule skips, merges or forbids.
const ALPHABETS: [[char; 5]; 3] =
    [['a', 'b', 'c', 'd', 'ß'], ['а', 'и', 'й', 'к', 'ь'], ['あ', 'か', 'が', 'ー', 'ん']];

#[derive(Debug)]
struct TestCase {
    list: String,
    rules: Value,
    settings: Value,
}

fn generate_cases() -> impl Strategy<Value = TestCase> {
    let row = ([0..4_usize, 0..5, 0..5], select(vec!["RU", "RU", "FR"]), 1..5_u32);
    let rules = (any::<[bool; 3]>(), prop::option::weighted(0.2, 0..5_usize), prop::option::of(any::<bool>()));
    let filters = (select(vec![vec![], vec![], vec!["RU"]]), select(vec![0, 0, 2]));
    let level = prop_oneof![Just(Level::Perfect), select(Level::LADDER)];
    let players = select(vec![vec![], vec![], vec!["A", "B"], vec!["A", "B"], vec!["A", "B", "C"]]);
    let vocabulary = prop::option::weighted(0.4, 1..10_usize);
    let settings = (level, players, vocabulary, prop::bool::weighted(0.15), prop::option::of(0..4_usize), any::<u32>());
    (select(ALPHABETS.to_vec()), prop::collection::vec(row, 2..10), rules, filters, settings).prop_map(
        |(letters, rows, (rule_flags, skip, shiritori), (countries, population), settings)| {
            let mut list = String::from("#bukva-list 1\nword\tcountry\tpopulation\n");
            for (spelling, country, row_population) in rows {
                list += &format!(
                    "{}\t{country}\t{row_population}\n",
                    String::from_iter(spelling.map(|index| letters[index]))
                );
            }
            let rules = json!({
                "skip": skip.map(|index| letters[index]), "shiritori": shiritori, "mergeShortI": rule_flags[0],
                "mergeVoiced": rule_flags[1], "longMark": if rule_flags[2] { "vowel" } else { "skip" },
                "countries": countries, "minPopulation": population,
            });
            let (level, players, vocabulary, step_back, start, seed) = settings;
            let settings = json!({
                "level": level, "players": players, "vocabulary": vocabulary, "stepBack": step_back,
                "start": start.map(|index| letters[index]), "seed": seed,
            });
            TestCase { list, rules, settings }
        },
    )
}

impl TestCase {
    /// `None` if the rules leave no playable entry, or if the start letter is not in the graph.
    fn start_game(&self) -> Option<(WordChain, Game)> {
        let chain =
            WordChain::new(&Dictionary::from_list(&self.list).unwrap(), &parse_options(self.rules.clone())).ok()?;
        let game = chain.new_game(&parse_options::<GameOptions>(self.settings.clone())).ok()?;
        Some((chain, game))
    }
}

fn list_successor_games(chain: &WordChain, game: &Game) -> Vec<Game> {
    get_dictionary(chain).words().filter_map(|word| game.play(word).ok()).collect()
}

/// Whether `player` can force a win.
fn can_win(chain: &WordChain, game: &Game, player: usize) -> bool {
    let state = game.state();
    if state.over {
        return state.winner == Some(player);
    }
    let mut child_results =
        list_successor_games(chain, game).into_iter().map(|next_game| can_win(chain, &next_game, player));
    if state.turn == player { child_results.any(|is_win| is_win) } else { child_results.all(|is_win| is_win) }
}

fn compute_outcome(chain: &WordChain, game: &Game, player: usize) -> Outcome {
    if can_win(chain, game, player) { Outcome::Win } else { Outcome::Loss }
}

fn play_perfect_move(game: &Game) -> Game {
    game.computer_move(&parse_options(json!({ "level": "perfect" }))).unwrap().run()
}

/// Whether the computer, limited to its vocabulary, wins against every defence.
fn can_computer_win(chain: &WordChain, game: &Game, player: usize) -> bool {
    let state = game.state();
    match (state.over, state.turn == player) {
        (true, _) => state.winner == Some(player),
        (false, true) => can_computer_win(chain, &play_perfect_move(game), player),
        (false, false) => {
            list_successor_games(chain, game).iter().all(|next_game| can_computer_win(chain, next_game, player))
        }
    }
}

proptest! {
    #![proptest_config(create_proptest_config(3000))]

    #[test]
    fn proven_outcomes_match_exhaustive_search(case in generate_cases()) {
        let Some((chain, mut game)) = case.start_game() else { return Ok(()) };
        let state = game.state();
        let is_two_player_without_step_back = state.players.len() == 2 && case.settings["stepBack"] == false;
        prop_assert!(is_two_player_without_step_back || !state.provable);
        let mut expected_outcomes = Vec::new();
        while !game.is_over() {
            let player = game.state().turn;
            let game_after_best_move = play_perfect_move(&game);
            let reported_outcome = game_after_best_move.last_move().and_then(|last_move| last_move.outcome).unwrap_or_default();
            if is_two_player_without_step_back && (state.provable || reported_outcome != Outcome::Unknown) {
                prop_assert_eq!(reported_outcome, compute_outcome(&chain, &game_after_best_move, player));
                prop_assert_eq!(reported_outcome == Outcome::Win, can_computer_win(&chain, &game_after_best_move, player));
            }
            if state.provable {
                prop_assert_eq!(reported_outcome, compute_outcome(&chain, &game, player));
                for hint in game.hints().run() {
                    prop_assert_eq!(hint.outcome, compute_outcome(&chain, &game.play(&hint.word).unwrap(), player));
                }
            }
            let next_game = game.computer_move(&ComputerOptions::default()).unwrap().run();
            if state.provable {
                expected_outcomes.push((compute_outcome(&chain, &game, player), compute_outcome(&chain, &next_game, player)));
            }
            game = next_game;
        }
        let review = game.review(&ReviewOptions::default()).run();
        prop_assert_eq!(review.proven, state.provable);
        for (reviewed_move, expected_outcome) in review.moves.iter().zip(expected_outcomes) {
            prop_assert_eq!((reviewed_move.before, reviewed_move.after), expected_outcome);
        }
    }
}

#[test]
fn partial_vocabulary_search_reports_unknown_outcome() {
    let settings = json!({ "level": "perfect", "players": ["A", "B"], "vocabulary": 1, "start": "c" });
    let game = play_perfect_move(&play_words(&build_chain("cat,tub"), settings, &[]));
    assert_eq!((game.last_move().unwrap().outcome, game.state().provable), (Some(Outcome::Unknown), false));
    assert_eq!(game.play("tub").unwrap().state().winner, Some(1));
}

#[test]
fn search_overrides_win_saved_on_different_list() {
    let game =
        play_perfect_move(&play_words(&build_chain("ab,bc,cb"), json!({ "level": "perfect", "start": "a" }), &[]));
    assert_eq!(game.last_move().unwrap().outcome, Some(Outcome::Win));
    let restored_game = build_chain("ab,bc,cb,bz").restore_game(&game.play("bc").unwrap().save()).unwrap();
    assert_eq!(play_perfect_move(&restored_game).last_move().unwrap().outcome, Some(Outcome::Loss));
}
