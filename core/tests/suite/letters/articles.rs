//! The hangman option that shows a leading article from the start.

use bukva_core::hangman::{Game, GameOptions, Hangman, HangmanError, Host, Status};
use bukva_core::words::Dictionary;

use super::apply_guesses;

fn build_hangman(language: &str, word: &str) -> Hangman {
    Hangman::new(&Dictionary::from_words_in([word], language).unwrap()).unwrap()
}

fn start_game(language: &str, word: &str) -> Game {
    build_hangman(language, word).new_game(&GameOptions::default().with_word(word).with_show_articles(true)).unwrap()
}

#[test]
fn only_a_leading_article_of_the_language_is_shown() {
    for (language, word, pattern) in [
        ("de", "Der Hund", "Der ____"),
        ("fr", "l’œuf dur", "l'____ ___"),
        ("es", "el/la artista", "el/la _______"),
        ("nl", "'t huis", "'t ____"),
        ("", "to be a cat", "to __ _ ___"),
        ("", "die hard", "___ ____"),
        ("", "theme", "_____"),
        ("", "the", "___"),
        ("", "the 100", "___ 100"),
        ("ru", "the end", "___ ___"),
    ] {
        assert_eq!(start_game(language, word).state().pattern, pattern);
    }
    let default_game = build_hangman("de", "der Hund").new_game(&GameOptions::default()).unwrap();
    assert_eq!(default_game.state().pattern, "___ ____");
}

#[test]
fn article_letters_are_guessed_for_the_rest_of_the_word() {
    let game = apply_guesses(start_game("de", "der Hund"), "d e").hint().unwrap();
    let state = game.state();
    assert_eq!((state.pattern.as_str(), state.misses.as_str(), state.article.as_str()), ("der H__d", "e", "der "));
    assert_eq!(apply_guesses(game.clone(), "u n").state().status, Status::Won);

    let hangman = build_hangman("de", "der Hund");
    let mut save_data = serde_json::to_value(game.save()).unwrap();
    assert_eq!(hangman.restore_game(&serde_json::from_value(save_data.clone()).unwrap()).unwrap().state(), state);
    for invalid_article in ["ä", "der Hund", "der Hund und"] {
        save_data["article"] = invalid_article.into();
        let result = hangman.restore_game(&serde_json::from_value(save_data.clone()).unwrap());
        assert_eq!(result.err(), Some(HangmanError::NotASave));
    }
}

#[test]
fn word_guess_is_correct_with_or_without_the_article() {
    for (language, word, guesses) in [
        ("es", "la lata", &["lata", "la lata", "LALATA"][..]),
        ("de", "die Größe", &["groesse", "die Groesse"]),
        ("fr", "l'eau", &["eau", "l’eau"]),
        ("es", "el/la artista", &["artista", "la artista", "el/la artista"]),
    ] {
        for guess in guesses {
            assert_eq!(start_game(language, word).guess(guess).unwrap().state().status, Status::Won, "{guess}");
        }
    }
    assert_eq!(start_game("es", "la lata").guess("la rata").unwrap().state().lives_left, 9);
}

#[test]
fn evil_host_keeps_a_word_whose_article_is_shown() {
    let hangman = Hangman::new(&Dictionary::from_words(["the cat", "dog", "fox"]).unwrap()).unwrap();
    let options = GameOptions::default().with_host(Host::Evil).with_show_articles(true);
    let games = (0..40).map(|seed| hangman.new_game(&options.clone().with_seed(seed)).unwrap());
    let game = games.into_iter().find(|game| game.state().article == "the ").unwrap();
    assert_eq!(apply_guesses(game, "c a").state().pattern, "the ca_");
}
