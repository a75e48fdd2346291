use bukva_core::app::hangman::get_move_letter;
use bukva_core::app::words::DictionaryExt;
use bukva_core::hangman::{Game, GameOptions, Host, Status};
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::*;

fn start_hosted_game(hangman: &Hangman, host: Host, lives: u32, seed: u32) -> Game {
    let options = GameOptions::default().with_host(host).with_lives(lives).with_seed(seed);
    hangman.new_game(&options).unwrap()
}

fn play_to_end(mut game: Game, strategy: Strategy) -> Game {
    while let Ok(next_game) = game.computer_move(&build_computer_options(strategy)).run() {
        game = next_game;
    }
    game
}

#[test]
fn hosts_select_safe_words_in_order_of_difficulty() {
    let hangman = Hangman::new(&reference::load_bundled_list("ru-nouns")).unwrap();
    let dictionary = hangman.dictionary();
    let count_host_misses = |host| -> u32 {
        let count_game_misses = |seed| {
            let state = play_to_end(start_hosted_game(&hangman, host, 32, seed), Strategy::Greedy).state();
            let entry_index = dictionary.find_index(&dictionary.compute_key(&state.word.unwrap())).unwrap();
            assert!(dictionary.entry(entry_index).flags().safe);
            32 - state.lives_left
        };
        (0..30).map(count_game_misses).sum()
    };
    let [normal, hard, evil, equilibrium] =
        [Host::Normal, Host::Hard, Host::Evil, Host::Equilibrium].map(count_host_misses);
    assert!(normal < hard && hard < equilibrium.min(evil), "{normal} {hard} {evil} {equilibrium}");
}

fn get_final_word(hangman: &Hangman, options: &GameOptions) -> String {
    play_to_end(hangman.new_game(options).unwrap(), Strategy::Greedy).state().word.unwrap()
}

/// The entry indexes that `host` selects for the seeds `0..40`.
fn sample_entry_indexes(hangman: &Hangman, host: Host) -> Vec<usize> {
    let dictionary = hangman.dictionary();
    let get_host_word =
        |seed| play_to_end(start_hosted_game(hangman, host, 3, seed), Strategy::Greedy).state().word.unwrap();
    (0..40).map(|seed| dictionary.find_index(&dictionary.compute_key(&get_host_word(seed))).unwrap()).collect()
}

#[test]
fn easy_host_selects_short_words_with_topic() {
    for name in ["ru-nouns", "en-words"] {
        let hangman = Hangman::new(&reference::load_bundled_list(name)).unwrap();
        for entry in sample_entry_indexes(&hangman, Host::Easy)
            .into_iter()
            .map(|entry_index| hangman.dictionary().entry(entry_index))
        {
            assert!(entry.word().chars().count() <= 6 && entry.details().topic.is_some(), "{entry:?}");
        }
    }
}

#[test]
fn hosts_grade_by_miss_count_without_easy_flags() {
    let hangman =
        Hangman::new(&reference::load_bundled_list("ru-nouns").filter_entries(|entry| !entry.flags().easy).first(5000))
            .unwrap();
    let count_host_misses = |host| -> u32 {
        (0..30)
            .map(|seed| {
                32 - play_to_end(start_hosted_game(&hangman, host, 32, seed), Strategy::Greedy).state().lives_left
            })
            .sum()
    };
    assert!(
        [Host::Easy, Host::Normal, Host::Hard]
            .map(count_host_misses)
            .is_sorted_by(|previous_count, next_count| previous_count < next_count)
    );
}

#[test]
fn hosts_select_top_ranked_undisputed_cities() {
    let hangman = Hangman::new(&reference::load_bundled_list("ru-cities")).unwrap();
    for (host, rank_limit) in
        [(Host::Easy, 80), (Host::Normal, 200), (Host::Hard, 200), (Host::Evil, 200), (Host::Equilibrium, 200)]
    {
        for entry_index in sample_entry_indexes(&hangman, host) {
            let city = hangman.dictionary().entry(entry_index);
            assert!(entry_index < rank_limit && !city.flags().disputed && city.details().country.is_some(), "{city:?}");
        }
    }
}

#[test]
fn host_skips_avoided_words_unless_none_remain() {
    let hangman = build_index(["cat", "dog", "owl"]);
    let mut options = GameOptions::default().with_avoid(["Cat", "owl"]);
    for seed in 0..20 {
        options.seed = seed;
        assert_eq!(get_final_word(&hangman, &options), "dog");
    }
    options.avoid.push("dog".into());
    assert!(hangman.dictionary().has(&get_final_word(&hangman, &options)));
}

#[test]
fn evil_host_prefers_forced_misses_to_largest_partition() {
    // The four words that start with x can be distinguished without a miss; the other three cannot.
    let hangman = build_index(["xabb", "xbab", "xbba", "xaab", "cxcc", "dxdd", "exee"]);
    assert_eq!(start_hosted_game(&hangman, Host::Evil, 6, 1).guess("x").unwrap().state().pattern, "_x__");
}

#[test]
fn evil_host_rejects_word_guess_while_alternative_exists() {
    let game = start_hosted_game(&build_index(["ax", "bx"]), Host::Evil, 6, 1).guess("ax").unwrap();
    assert_eq!(game.state().status, Status::Playing);
    assert_eq!(game.guess("bx").unwrap().state().status, Status::Won);
}

proptest! {
    #![proptest_config(reference::create_proptest_config(40))]

    #[test]
    fn evil_host_answers_are_consistent_with_final_word(words in generate_word_lists("abcdef", 3..5, 80), seed: u32) {
        let hangman = build_index(&words);
        let mut game = start_hosted_game(&hangman, Host::Evil, 4, seed);
        let mut answers = Vec::new();
        while let Ok(next_game) = game.computer_move(&build_computer_options(Strategy::Proportional)).run() {
            game = hangman.restore_game(&next_game.save()).unwrap();
            let state = game.state();
            answers.push((state.moves.iter().filter_map(get_move_letter).collect::<String>(), state.pattern));
        }
        let word = game.state().word.unwrap();
        prop_assert!(words.contains(&word));
        for (guesses, pattern) in answers {
            prop_assert_eq!(render_pattern(&word, &guesses), pattern);
        }
    }

    #[test]
    fn evil_host_wins_exactly_when_min_loss_is_positive(words in generate_word_lists("abcdef", 2..3, 17), lives in 1..5_u32) {
        let must_lose = compute_min_loss(&words.iter().map(String::as_str).collect::<Vec<_>>(), "abcdef", lives) > 0;
        let game = play_to_end(start_hosted_game(&build_index(&words), Host::Evil, lives, 0), Strategy::Planner);
        prop_assert_eq!(game.state().status == Status::Lost, must_lose);
    }
}
