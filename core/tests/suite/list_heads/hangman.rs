use bukva_core::app::Command;
use bukva_core::app::hangman::{Action, ApplyActions, TurnResult};
use bukva_core::hangman::{Game, GameOptions, Hangman, Host};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use super::{SPLIT_LISTS, SplitList, run_command};

/// Asserts that `actions` have the same result in both games. Returns `None` if `head_game` needs the tail.
fn compare_turn(head_game: &Game, whole_game: &Game, actions: &[Action]) -> Option<TurnResult> {
    let command = ApplyActions { actions: actions.to_vec() };
    if command.needs_tail(head_game) {
        return None;
    }
    let expected = run_command(command.clone(), whole_game);
    assert_eq!(json!(run_command(command, head_game)), json!(expected));
    Some(expected)
}

#[test]
fn head_gives_the_reply_of_the_whole_list_or_needs_the_tail() {
    let mut generator = Pcg32::seed_from_u64(1);
    for SplitList { name, whole, head, .. } in &*SPLIT_LISTS {
        let (whole_hangman, head_hangman) = (Hangman::new(whole).unwrap(), Hangman::new(head).unwrap());
        let mut recent_words = Vec::new();
        for game_index in 0..600 {
            // The equilibrium host is slow, so it has few games.
            let hosts = [Host::Easy, Host::Normal, Host::Hard, Host::Evil];
            let host = if game_index < 2 { Host::Equilibrium } else { hosts[game_index % 4] };
            let mut options = GameOptions::default()
                .with_host(host)
                .with_seed(generator.random())
                .with_lives(generator.random_range(1..=12))
                .with_avoid(recent_words.iter().rev().take(40));
            let has_fixed_word = game_index % 7 == 6;
            if has_fixed_word {
                options.word = Some(whole.entry(generator.random_range(0..whole.len())).word().into());
            }
            let whole_game = whole_hangman.new_game(&options).unwrap();
            let head_game = head_hangman.new_game(&options).unwrap();
            let opening = compare_turn(&head_game, &whole_game, &[]);
            assert_eq!(opening.is_none(), host == Host::Equilibrium, "{name}: {options:?}");

            let letters: Vec<char> = whole_game.state().alphabet.chars().chain("qж7".chars()).collect();
            let actions: Vec<Action> = (0..12)
                .map(|_| match generator.random_range(0..10) {
                    0 => Action::Hint,
                    1 => Action::Guess(whole.entry(generator.random_range(0..whole.len())).word().into()),
                    _ => Action::Guess(letters.choose(&mut generator).unwrap().to_string()),
                })
                .collect();
            let turn = compare_turn(&head_game, &whole_game, &actions);
            let searches_whole_list = matches!(host, Host::Evil | Host::Equilibrium) && !has_fixed_word;
            assert_eq!(turn.is_none(), searches_whole_list, "{name}: {options:?}");

            let save = run_command(ApplyActions { actions: actions[..3].to_vec() }, &whole_game).saved_game;
            let restored_head_game = head_hangman.restore_game(&save).unwrap();
            compare_turn(&restored_head_game, &whole_hangman.restore_game(&save).unwrap(), &actions[3..]);
            recent_words.push(json!(save)["word"].as_str().unwrap().to_owned());
        }
    }
}

#[test]
fn game_on_a_subset_of_a_head_needs_the_tail() {
    let subset = Hangman::new(&SPLIT_LISTS[3].head.first(500)).unwrap();
    assert!(ApplyActions { actions: Vec::new() }.needs_tail(&subset.new_game(&GameOptions::default()).unwrap()));
}
