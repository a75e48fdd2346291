//! Builds the targets of hangman's commands.

use bukva_core::app::words::DictionaryExt;
use bukva_core::hangman::{Game, GameOptions, Hangman, HangmanError};
use bukva_core::words::{Entry, EntryFilter};
use bukva_protocol::Failure;
use bukva_protocol::requests::hangman::{GameSpec, IndexSpec, Opening, WordSubset};

use crate::Context;
use crate::handlers::command::LoadTarget;

impl LoadTarget for Hangman {
    async fn load_target(context: &Context, spec: &IndexSpec) -> Result<Self, Failure> {
        let list = match spec.subset {
            WordSubset::Topic(_) => context.load_topic_entries(&spec.source).await?,
            _ => context.load_dictionary(&spec.source).await?,
        };
        let build_index = || match &spec.subset {
            WordSubset::All => Self::new(&list.dictionary),
            WordSubset::Topic(topic) => Self::new(&list.dictionary.select(&EntryFilter::default().with_topic(topic))),
            WordSubset::Length(length) => {
                Self::new(&list.dictionary.filter_entries(|entry: Entry<'_>| entry.key().chars().count() == *length))
            }
        };
        Ok(Self::clone(&*list.get_or_build(spec.subset.clone(), build_index)?))
    }
}

impl LoadTarget for Game {
    async fn load_target(context: &Context, spec: &GameSpec) -> Result<Self, Failure> {
        let hangman = Hangman::load_target(context, &spec.index).await?;
        Ok(match &spec.opening {
            Opening::New(options) => hangman.new_game(options)?,
            Opening::Saved(saved_game) => hangman.restore_game(saved_game)?,
            Opening::Numbered(source, number) => {
                let words = &context.load_dictionary(source).await?.dictionary;
                let word = Hangman::daily_word(words, *number).ok_or(HangmanError::EmptyDictionary)?;
                hangman.new_game(&GameOptions::default().with_word(word))?
            }
        })
    }
}
