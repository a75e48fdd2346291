//! Games on a topic, and their clues.

use bukva_core::hangman::{Game, GameOptions, Hangman, HangmanError, Host};
use bukva_core::words::Dictionary;

fn build_hangman() -> Hangman {
    let rows = "cat\tanimals\tPurrs\nbat\tanimals\t\nhat\tclothes\t\nmat\t\t\nvat\t\t";
    Hangman::new(&Dictionary::from_list(&format!("#bukva-list 1\nword\ttopic\tclue\n{rows}")).unwrap()).unwrap()
}

fn guess_letters(game: Game, letters: &str) -> Game {
    letters.chars().fold(game, |game, letter| game.guess(&letter.to_string()).unwrap())
}

#[test]
fn the_evil_host_stays_within_the_topic_after_a_restore() {
    let hangman = build_hangman();
    let options = GameOptions::default().with_host(Host::Evil).with_topic("Animals");
    let game = hangman.restore_game(&hangman.new_game(&options).unwrap().save()).unwrap();
    assert_eq!(game.clue(None), None);
    let game = guess_letters(game, "atbc");
    assert_eq!((game.state().word.as_deref(), game.clue(None)), (Some("cat"), Some("Purrs")));
}

#[test]
fn an_unknown_topic_fails_a_new_game_but_not_a_saved_one() {
    let hangman = build_hangman();
    let start_game = |topic: &str| hangman.new_game(&GameOptions::default().with_topic(topic));
    assert_eq!(start_game("birds").unwrap_err(), HangmanError::NoSuchTopic("birds".into()));
    let other_hangman = Hangman::new(&Dictionary::from_words(["dog"]).unwrap()).unwrap();
    let game = other_hangman.restore_game(&start_game("clothes").unwrap().save()).unwrap();
    assert!(guess_letters(game, "hat").is_over());
}

#[test]
fn a_lists_own_clue_comes_before_the_list_of_clues() {
    let hangman = build_hangman();
    let clues = Dictionary::from_list("#bukva-list 1\nword\tclue\ncat\tMiaows\nbat\tFlies").unwrap();
    for (word, expected) in [("Cat", Some("Purrs")), ("bat", Some("Flies")), ("hat", None)] {
        assert_eq!(hangman.new_game(&GameOptions::default().with_word(word)).unwrap().clue(Some(&clues)), expected);
    }
}
