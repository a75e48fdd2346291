//! Script-specific and language-specific rules, in lists and in games.

mod articles;
mod games;
mod languages;
mod lists;
mod punctuation;
mod saves;

use bukva_core::chain::{self, Rules, WordChain};
use bukva_core::hangman::{self, Hangman};
use bukva_core::words::Dictionary;

fn build_dictionary(language: &str, words: &str) -> Dictionary {
    Dictionary::from_words_in(words.split(' '), language).unwrap()
}

fn start_hangman(dictionary: &Dictionary, word: &str) -> hangman::Game {
    let mut options = hangman::GameOptions::default();
    options.word = Some(word.into());
    Hangman::new(dictionary).unwrap().new_game(&options).unwrap()
}

fn apply_guesses(game: hangman::Game, guesses: &str) -> hangman::Game {
    guesses.split(' ').fold(game, |game, guess| game.guess(guess).unwrap())
}

fn play_two_player_chain(dictionary: &Dictionary, words: &str) -> Result<chain::Game, chain::Refusal> {
    let mut options = chain::GameOptions::default();
    options.players = vec!["A".into(), "B".into()];
    let game = WordChain::new(dictionary, &Rules::default()).unwrap().new_game(&options).unwrap();
    words.split(' ').try_fold(game, |game, word| game.play(word))
}
