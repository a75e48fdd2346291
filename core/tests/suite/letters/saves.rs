//! Games saved under an earlier version of the key rules are restored with the keys of that version.

use bukva_core::chain::{Rules, WordChain};
use bukva_core::hangman::{self, Hangman, Status};
use bukva_core::words::Dictionary;
use serde_json::{Value, json};

use super::{apply_guesses, build_dictionary, play_two_player_chain, start_hangman};

fn restore_v1_hangman(dictionary: &Dictionary, word: &str, guesses: &[(&str, bool)]) -> hangman::Game {
    let to_move_json = |(guess, hit): &(&str, bool)| json!({ "kind": "letter", "guess": guess, "hit": hit });
    let moves: Vec<Value> = guesses.iter().map(to_move_json).collect();
    let save_data =
        json!({ "format": "bukva-hangman", "version": 1, "word": word, "lives": 6, "seed": 1, "moves": moves });
    Hangman::new(dictionary).unwrap().restore_game(&serde_json::from_value(save_data).unwrap()).unwrap()
}

#[test]
fn v1_hangman_save_restores_and_is_winnable() {
    for (language, word, guesses, pattern, remaining_guesses) in [
        ("", "άλογο", &[("α", false), ("ο", true)][..], "__ο_ο", "ά λ γ"),
        ("", "מים", &[("מ", true)], "מ__", "י ם"),
        ("", "vrĳ", &[("i", false)], "___", "v r ĳ"),
        ("es", "niño", &[("n", true)], "n_ñ_", "i o"),
        ("fr", "cœur", &[("o", false)], "____", "c œ u r"),
        ("et", "tüli", &[("u", true)], "_ü__", "t l i"),
        ("vi", "mắt", &[("a", true)], "_ắ_", "m t"),
    ] {
        let dictionary = build_dictionary(language, word);
        let game = restore_v1_hangman(&dictionary, word, guesses);
        assert_eq!(game.state().pattern, pattern);
        let finished_game = apply_guesses(game, remaining_guesses);
        assert_eq!(finished_game.state().status, Status::Won, "{word}");
        assert_eq!(
            Hangman::new(&dictionary).unwrap().restore_game(&finished_game.save()).unwrap().state(),
            finished_game.state()
        );
    }
}

#[test]
fn current_hangman_save_restores_with_current_keys() {
    let dictionary = build_dictionary("es", "niño");
    let save_data = serde_json::to_string(&start_hangman(&dictionary, "niño").guess("n").unwrap().save()).unwrap();
    let game = Hangman::new(&dictionary).unwrap().restore_game(&serde_json::from_str(&save_data).unwrap()).unwrap();
    assert_eq!(game.state().pattern, "n___");
}

#[test]
fn v1_chain_save_restores_with_v1_keys() {
    for (language, list_words, move_words, letter) in [
        ("", "ποτέ έλαπ πότε ελιά", "ποτέ έλαπ πότε", 'ε'),
        ("tr", "kapı İzmir Rize", "kapı İzmir", 'r'),
        ("da", "træ egg gul", "træ egg", 'g'),
        ("et", "öö oks tüli", "öö oks", 's'),
    ] {
        let turns: Vec<Value> = move_words.split(' ').map(|word| json!({ "word": word })).collect();
        let save_data =
            json!({ "format": "bukva-chain", "version": 1, "options": { "players": ["A", "B"] }, "turns": turns });
        let chain = WordChain::new(&build_dictionary(language, list_words), &Rules::default()).unwrap();
        let game = chain.restore_game(&serde_json::from_value(save_data).unwrap()).unwrap();
        assert_eq!((game.state().moves.len(), game.state().letter), (turns.len(), Some(letter)), "{move_words}");
        assert_eq!(chain.restore_game(&game.save()).unwrap().state(), game.state());
    }
}

#[test]
fn current_chain_save_restores_with_current_keys() {
    let dictionary = build_dictionary("", "שלום מלך");
    let game = play_two_player_chain(&dictionary, "שלום").unwrap();
    let restored_game = WordChain::new(&dictionary, &Rules::default()).unwrap().restore_game(&game.save()).unwrap();
    assert_eq!((restored_game.state().letter, restored_game.is_over()), (Some('מ'), false));
}

#[test]
fn v2_save_of_v3_language_restores_with_v2_keys() {
    // The ligature gives the word another key in version 1, so version 2 wrote `keys`.
    let dictionary = build_dictionary("hu", "ﬁú utca");
    let hangman = Hangman::new(&dictionary).unwrap();
    let moves = json!([{ "kind": "letter", "guess": "u", "hit": true }]);
    let save_data =
        json!({ "format": "bukva-hangman", "version": 1, "word": "ﬁú", "lives": 6, "moves": moves, "keys": 2 });
    let old_game = hangman.restore_game(&serde_json::from_value(save_data).unwrap()).unwrap();
    let new_game = start_hangman(&dictionary, "ﬁú").guess("u").unwrap();
    for (game, pattern, key_version) in [(old_game, "__ú", 2), (new_game, "___", 3)] {
        assert_eq!(serde_json::to_value(game.save()).unwrap()["keys"], key_version);
        assert_eq!(hangman.restore_game(&game.save()).unwrap().state().pattern, pattern);
    }

    let turns = json!([{ "word": "ﬁú" }, { "word": "utca" }]);
    let save_data = json!({ "format": "bukva-chain", "version": 1, "options": { "players": ["A", "B"] }, "turns": turns, "keys": 2 });
    let chain = WordChain::new(&dictionary, &Rules::default()).unwrap();
    let game = chain.restore_game(&serde_json::from_value(save_data).unwrap()).unwrap();
    assert_eq!(chain.restore_game(&game.save()).unwrap().state().moves.len(), 2);
}
