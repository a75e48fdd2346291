use std::sync::Arc;

use super::cache_lock::CacheLock;
use super::mixture_cache::MixtureCache;
use super::optimal::SolutionCache;
use super::planner::PlanCache;
use super::spelling::LetterModelCache;
use crate::hangman::index::Lexicon;

/// The index and the strategies' caches, which all tasks on one dictionary share.
pub(crate) struct StrategyContext {
    pub lexicon: Arc<Lexicon>,
    pub letter_model: LetterModelCache,
    pub plans: CacheLock<PlanCache>,
    pub mixtures: CacheLock<MixtureCache>,
    pub solutions: CacheLock<SolutionCache>,
}

impl StrategyContext {
    pub fn new(lexicon: Lexicon) -> Self {
        Self {
            lexicon: Arc::new(lexicon),
            letter_model: LetterModelCache::default(),
            plans: CacheLock::default(),
            mixtures: CacheLock::default(),
            solutions: CacheLock::default(),
        }
    }
}
