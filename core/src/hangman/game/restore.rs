//! Conversion between a game and its save.

use std::sync::Arc;

use super::context::GameContext;
use super::save::SavedGame;
use super::state::{Move, MoveKind};
use super::{Game, secret};
use crate::hangman::error::HangmanError;
use crate::hangman::strategy::guesser::validate_lives;
use crate::words::{is_letter, key_migration};

impl Game {
    /// The serialisable form of the game, for [`restore_game`](crate::hangman::Hangman::restore_game).
    pub fn save(&self) -> SavedGame {
        let keys = key_migration::select_saved_key_version(self.dictionary(), [self.record.word.as_str()]);
        SavedGame { keys, ..self.record.clone() }
    }

    pub(super) fn is_legal_move(&self, game_move: &Move) -> bool {
        !self.is_over()
            && !self.has_tried(&game_move.guess)
            && game_move.hit == self.is_hit(game_move.kind, &game_move.guess)
            && (game_move.kind == MoveKind::Word
                || (game_move.guess.chars().count() == 1 && game_move.guess.contains(is_letter)))
    }

    /// See `Hangman::restore_game`.
    pub(crate) fn from_save(context: &Arc<GameContext>, saved_game: &SavedGame) -> Result<Self, HangmanError> {
        saved_game.validate_format()?;
        let dictionary = &context.lexicon().dictionary;
        if let Some(saved_dictionary) =
            key_migration::to_saved_dictionary(dictionary, saved_game.keys, [saved_game.word.as_str()])
        {
            return Self::from_save(&GameContext::new(&saved_dictionary)?, saved_game);
        }
        // Homoglyphs are not replaced here, since the saved moves refer to the word as stored.
        let word = secret::to_display_form(&saved_game.word);
        let initial_save = SavedGame {
            article: saved_game.article.clone(),
            topic: saved_game.topic.clone(),
            ..SavedGame::new(word, None, saved_game.lives, saved_game.seed)
        };
        // If the dictionary lacks the topic, the game continues on all its entries.
        let topic_context = saved_game.topic.as_ref().and_then(|topic| context.select_topic(topic).ok());
        let mut game = validate_lives(saved_game.lives)
            .and_then(|()| Self::from_initial_save(topic_context.as_ref().unwrap_or(context), initial_save))
            .map_err(|_| HangmanError::NotASave)?;
        for (number, game_move) in (1..).zip(&saved_game.moves) {
            if !game.is_legal_move(game_move) {
                return Err(HangmanError::DamagedSave { move_number: number });
            }
            game.record.moves.push(game_move.clone());
        }
        game.record.host = saved_game.host;
        Ok(game)
    }
}
