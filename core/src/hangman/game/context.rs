use std::sync::{Arc, OnceLock};

use super::host_pool::HostPool;
use crate::explain::to_excerpt;
use crate::hangman::error::HangmanError;
use crate::hangman::index::Lexicon;
use crate::hangman::strategy::context::StrategyContext;
use crate::words::{Dictionary, EntryFilter};

/// The index and all caches, which all games on one dictionary share.
pub(crate) struct GameContext {
    pub strategies: Arc<StrategyContext>,
    host_pool: OnceLock<HostPool>,
}

impl GameContext {
    pub fn new(dictionary: &Dictionary) -> Result<Arc<Self>, HangmanError> {
        Lexicon::new(dictionary).map(Self::from_lexicon)
    }

    pub fn from_lexicon(lexicon: Lexicon) -> Arc<Self> {
        Arc::new(Self { strategies: Arc::new(StrategyContext::new(lexicon)), host_pool: OnceLock::new() })
    }

    /// Indexes the entries of `topic`.
    pub fn select_topic(&self, topic: &str) -> Result<Arc<Self>, HangmanError> {
        let entries = self.lexicon().dictionary.select(&EntryFilter::default().with_topic(topic));
        if entries.is_empty() { Err(HangmanError::NoSuchTopic(to_excerpt(topic))) } else { Self::new(&entries) }
    }

    pub fn lexicon(&self) -> &Arc<Lexicon> {
        &self.strategies.lexicon
    }

    /// Builds the pool on first use.
    pub(in crate::hangman) fn get_host_pool(&self) -> &HostPool {
        self.host_pool.get_or_init(|| HostPool::new(self.lexicon()))
    }
}
