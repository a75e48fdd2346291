use std::sync::{Mutex, MutexGuard, PoisonError};

/// A mutex that ignores poisoning: no update leaves a cache in an inconsistent state.
#[derive(Default)]
pub(crate) struct CacheLock<Cache>(Mutex<Cache>);

impl<Cache> CacheLock<Cache> {
    pub fn lock(&self) -> MutexGuard<'_, Cache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
