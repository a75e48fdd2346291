use bukva_core::app::Command;
use bukva_core::app::chain::{Action, needs_tail};
use bukva_core::chain::{
    ComputerOptions, Exit, Game, GameOptions, Level, Rules, SummaryOptions, WordChain, WordsOptions,
};
use bukva_core::words::Dictionary;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::{SPLIT_LISTS, SplitList, run_command};

struct ChainPair {
    whole: WordChain,
    head: WordChain,
}

fn build_chains(list: &SplitList, rules: &Rules) -> ChainPair {
    ChainPair { whole: WordChain::new(&list.whole, rules).unwrap(), head: WordChain::new(&list.head, rules).unwrap() }
}

/// Applies `action`, and returns the resulting game with everything that the worker's reply is built from.
fn apply_action(game: &Game, action: &Action) -> (Game, Value) {
    let result = run_command(action.clone(), game);
    let refusal = result.as_ref().err().map(|refusal| format!("{refusal:?}"));
    let can_insist = matches!(action, Action::PlayWord(word) if game.insist(word).is_ok());
    let game = result.unwrap_or_else(|_| game.clone());
    let reply = json!([refusal, can_insist, describe_game(&game)]);
    (game, reply)
}

fn describe_game(game: &Game) -> Value {
    let summary = game.summary(&SummaryOptions::default().with_player(0)).unwrap();
    json!([game.save(), game.state(), game.hint(), game.take_hint().is_some(), summary])
}

impl ChainPair {
    /// Starts a game on the whole list, and asserts that the head agrees unless it needs the tail.
    fn start_game(&self, options: &GameOptions) -> (Game, bool) {
        let game = self.whole.new_game(options).unwrap();
        let head_game = self.head.new_game(options).ok().filter(|head_game| !needs_tail(head_game));
        if let Some(head_game) = &head_game {
            assert_eq!(describe_game(head_game), describe_game(&game));
        }
        (game, head_game.is_some())
    }

    /// Applies `action` to the save of `game` on both lists, as the worker does, and asserts that the head agrees unless
    /// it needs the tail. Returns the next game, and whether the head was sufficient.
    fn compare_action(&self, game: &Game, action: &Action) -> (Game, bool) {
        let save = game.save();
        let (next_game, expected_reply) = apply_action(&self.whole.restore_game(&save).unwrap(), action);
        let head_game = self.head.restore_game(&save).ok().filter(|head_game| !action.needs_tail(head_game));
        let head_result = head_game.map(|game| apply_action(&game, action)).filter(|(game, _)| !needs_tail(game));
        if let Some((_, reply)) = &head_result {
            assert_eq!(*reply, expected_reply, "{}", json!(action));
        }
        (next_game, head_result.is_some())
    }
}

fn build_computer_move() -> Action {
    Action::ComputerMove(ComputerOptions::default().with_budget(500))
}

/// Returns a name that is mostly legal and well known, and sometimes rare, an alias, misspelt or on another letter.
fn sample_name(chain: &WordChain, list: &Dictionary, game: &Game, generator: &mut Pcg32) -> String {
    let mut options = WordsOptions::default();
    options.starts_on = game.state().letter.filter(|_| generator.random_ratio(9, 10)).map(String::from);
    let rank_limit = if generator.random_ratio(1, 15) { usize::MAX } else { 30 };
    let words = chain.words(&options).or_else(|_| chain.words(&WordsOptions::default())).unwrap();
    let words: Vec<&str> = words.iter().take(rank_limit).collect();
    let word = *words.choose(generator).unwrap_or(&"?");
    match generator.random_range(0..20) {
        0..3 => list.find(word).and_then(|entry| entry.details().aliases.split('|').next_back()).unwrap_or(word).into(),
        3 => word.chars().skip(1).collect(),
        4 => word.chars().chain(word.chars().next_back()).collect(),
        5 => word.replace([' ', '-'], "").to_uppercase() + "!",
        _ => word.into(),
    }
}

#[test]
fn head_gives_the_reply_of_the_whole_list_or_needs_the_tail() {
    let mut generator = Pcg32::seed_from_u64(1);
    for list in &SPLIT_LISTS[..2] {
        let chains = build_chains(list, &Rules::default());
        let mut action_counts = [0, 0];
        for game_index in 0..160 {
            let level = Level::LADDER[game_index % Level::LADDER.len()];
            let mut options = GameOptions::default()
                .with_level(level)
                .with_seed(generator.random())
                .with_step_back(generator.random());
            options.vocabulary = *[None, None, None, Some(5), Some(1001), Some(3001)].choose(&mut generator).unwrap();
            options.players = if generator.random_ratio(1, 5) { vec![String::new(); 3] } else { Vec::new() };
            if generator.random_ratio(1, 4) {
                options.start = chains.whole.pairs().choose(&mut generator).map(|pair| pair.from.into());
            }
            let (mut game, _) = chains.start_game(&options);
            for _ in 0..24 {
                let action = match generator.random_range(0..40) {
                    0 => Action::Leave(Exit::Resigned),
                    1..3 => Action::Undo(None),
                    3..8 => Action::TakeHint,
                    8..10 => Action::Insist(sample_name(&chains.whole, &list.whole, &game, &mut generator)),
                    10..24 => Action::PlayWord(sample_name(&chains.whole, &list.whole, &game, &mut generator)),
                    _ => build_computer_move(),
                };
                let (next_game, is_head_sufficient) = chains.compare_action(&game, &action);
                action_counts[usize::from(is_head_sufficient)] += 1;
                game = next_game;
            }
        }
        assert!(action_counts.iter().all(|&count| count > 500), "{}: {action_counts:?}", list.name);
    }
}

#[test]
fn every_name_and_alias_of_the_head_resolves_as_in_the_whole_list() {
    for list in &SPLIT_LISTS[..2] {
        let chains = build_chains(list, &Rules::default());
        let (game, _) = chains.start_game(&GameOptions::default());
        for entry in list.head.entries() {
            for name in entry.details().aliases.split_terminator('|').chain([entry.word()]) {
                let (next_game, _) = chains.compare_action(&game, &Action::PlayWord(name.replace([' ', '-'], "")));
                // A used entry yields to another match, which may be in the tail.
                if name != entry.word() || name.contains([' ', '-']) {
                    chains.compare_action(&next_game, &Action::PlayWord(name.replace([' ', '-'], "")));
                }
            }
        }
    }
}

#[test]
fn letter_that_is_exhausted_only_in_the_head_stays_in_play() {
    let chains = build_chains(&SPLIT_LISTS[0], &Rules::default());
    let (mut game, _) = chains.start_game(&GameOptions::default());
    let find_unused_word = |game: &Game, options: &WordsOptions| {
        let words = chains.head.words(options).unwrap();
        words.iter().find(|word| game.play(word).is_ok()).map(String::from)
    };
    // Play every city of the head that starts on й, and reach that letter again after each.
    for word in chains.head.words(&WordsOptions::default().with_starts_on("й")).unwrap().iter() {
        while game.play(word).is_err() {
            let next_word = find_unused_word(&game, &WordsOptions::default().with_ends_on("й"))
                .or_else(|| find_unused_word(&game, &WordsOptions::default()));
            game = chains.compare_action(&game, &Action::PlayWord(next_word.unwrap())).0;
        }
        game = chains.compare_action(&game, &Action::PlayWord(word.into())).0;
    }
    assert!(chains.compare_action(&game, &Action::TakeHint).1);
    assert!(game.state().drained.is_empty());
}

#[test]
fn well_known_opening_and_its_reply_do_not_need_the_tail() {
    let extra_names = [["Тверь", "Питер", "ростов на дону"], ["Berlin", "NYC", "new-york"]];
    for (list, extra_names) in SPLIT_LISTS.iter().zip(extra_names) {
        let chains = build_chains(list, &Rules::default());
        for name in list.whole.words().take(100).chain(extra_names) {
            for (seed, &level) in (0..12).zip(Level::LADDER[..6].iter().cycle()) {
                let (game, is_opened) = chains.start_game(&GameOptions::default().with_level(level).with_seed(seed));
                let (game, is_played) = chains.compare_action(&game, &Action::PlayWord(name.into()));
                assert_eq!(game.state().moves.len(), 1, "{name}");
                let (game, is_answered) = chains.compare_action(&game, &build_computer_move());
                assert!(is_opened && is_played && is_answered, "{game:?}");
            }
        }
    }
}

#[test]
fn other_rules_subsets_and_heads_that_are_not_prefixes_need_the_tail() {
    let options = GameOptions::default();
    let default_chains = build_chains(&SPLIT_LISTS[0], &Rules::default());
    for rules in [
        Rules::default().with_skip("ьъый"),
        Rules::default().with_merge_short_i(true),
        Rules::default().with_countries(["RU"]),
        Rules::default().with_min_population(1000),
    ] {
        let (game, is_head_sufficient) = build_chains(&SPLIT_LISTS[0], &rules).start_game(&options);
        assert!(!is_head_sufficient, "{rules:?}");
        assert!(!default_chains.compare_action(&game, &Action::TakeHint).1, "{rules:?}");
    }
    for count in [500, 5000] {
        assert!(needs_tail(&default_chains.head.best_known(count).unwrap().new_game(&options).unwrap()), "{count}");
    }
    for list in &SPLIT_LISTS[2..] {
        assert!(!build_chains(list, &Rules::default()).start_game(&options).1, "{}", list.name);
    }
}
