//! The worker's cache of dictionaries, and of the indexes built from them.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use bukva_core::words::Dictionary;
use bukva_protocol::{Failure, Source};
use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared};

/// The total entry limit, enough for two large bundled dictionaries. The most recent list is kept regardless of size.
const MAX_CACHED_ENTRIES: usize = 130_000;
const MAX_CACHED_LISTS: usize = 24;
const MAX_VALUES_PER_LIST: usize = 12;

/// A dictionary, with an LRU cache of the values derived from it.
pub struct LoadedDictionary {
    pub dictionary: Dictionary,
    /// Type-erased `(K, Rc<T>)` pairs of key and value, most recently used first.
    derived_values: RefCell<Vec<Box<dyn Any>>>,
}

impl LoadedDictionary {
    /// Returns the `T` cached under `key`, and calls `build_value` on a miss. A type with a single value uses the key
    /// `()`.
    pub fn get_or_build<K: PartialEq + 'static, T: 'static, E>(
        &self,
        key: K,
        build_value: impl FnOnce() -> Result<T, E>,
    ) -> Result<Rc<T>, E> {
        match self.get(&key) {
            Some(value) => Ok(value),
            None => Ok(self.insert(key, build_value()?)),
        }
    }

    pub fn get<K: PartialEq + 'static, T: 'static>(&self, key: &K) -> Option<Rc<T>> {
        let mut derived_values = self.derived_values.borrow_mut();
        let index = derived_values.iter().position(|entry| downcast_value::<K, T>(entry.as_ref(), key).is_some())?;
        derived_values[..=index].rotate_right(1);
        downcast_value(derived_values[0].as_ref(), key).cloned()
    }

    /// Caches `value`, replacing any other `T` under `key`.
    pub fn insert<K: PartialEq + 'static, T: 'static>(&self, key: K, value: T) -> Rc<T> {
        let value = Rc::new(value);
        let mut derived_values = self.derived_values.borrow_mut();
        derived_values.retain(|entry| downcast_value::<K, T>(entry.as_ref(), &key).is_none());
        derived_values.insert(0, Box::new((key, value.clone())));
        derived_values.truncate(MAX_VALUES_PER_LIST);
        value
    }
}

fn downcast_value<'a, K: PartialEq + 'static, T: 'static>(entry: &'a dyn Any, key: &K) -> Option<&'a Rc<T>> {
    let (entry_key, value) = entry.downcast_ref::<(K, Rc<T>)>()?;
    (entry_key == key).then_some(value)
}

/// A shared future, so that concurrent requests for one source await a single download.
type SharedLoad = Shared<LocalBoxFuture<'static, Result<Rc<LoadedDictionary>, Failure>>>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ListPart {
    /// The head of a bundled list that is split.
    Head,
    Whole,
}

/// An LRU cache of dictionaries by source and part, most recently used first.
#[derive(Default)]
pub(crate) struct DictionaryCache(RefCell<Vec<(Source, ListPart, SharedLoad)>>);

impl DictionaryCache {
    pub async fn load_dictionary(&self, source: &Source, part: ListPart) -> Result<Rc<LoadedDictionary>, Failure> {
        let result = self.get_or_start_load(source, part).await;
        evict_lists(&mut self.0.borrow_mut(), MAX_CACHED_ENTRIES);
        result
    }

    /// Whether `part` of `source` has finished loading.
    pub fn is_loaded(&self, source: &Source, part: ListPart) -> bool {
        let lists = self.0.borrow();
        lists.iter().any(|list| list.0 == *source && list.1 == part && matches!(list.2.peek(), Some(Ok(_))))
    }

    fn get_or_start_load(&self, source: &Source, part: ListPart) -> SharedLoad {
        let mut lists = self.0.borrow_mut();
        match lists.iter().position(|list| list.0 == *source && list.1 == part) {
            Some(index) => lists[..=index].rotate_right(1),
            None => {
                // Wasm memory never shrinks, so evict before loading to keep the peak size low.
                evict_lists(&mut lists, MAX_CACHED_ENTRIES / 2);
                let owned_source = source.clone();
                let load_future = async move {
                    let dictionary = match (&owned_source, part) {
                        (Source::Bundled(name), ListPart::Head) => crate::bundled::load_head(name).await?,
                        _ => crate::source::load_dictionary(&owned_source).await?,
                    };
                    Ok(Rc::new(LoadedDictionary { dictionary, derived_values: RefCell::default() }))
                };
                lists.insert(0, (source.clone(), part, load_future.boxed_local().shared()));
            }
        }
        lists[0].2.clone()
    }
}

/// Evicts failed loads, so that they can be retried, and the least recently used lists beyond `max_entry_count`.
fn evict_lists(lists: &mut Vec<(Source, ListPart, SharedLoad)>, max_entry_count: usize) {
    let mut entry_count = 0;
    lists.truncate(MAX_CACHED_LISTS);
    lists.retain(|(.., shared_load)| match shared_load.peek() {
        Some(Ok(list)) => {
            let is_latest = entry_count == 0;
            entry_count += list.dictionary.len();
            is_latest || entry_count <= max_entry_count
        }
        Some(Err(_)) => false,
        None => true,
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cache_looks_up_by_key_and_type_and_evicts_least_recently_used() {
        let dictionary = Dictionary::from_words(["cat", "tap"]).unwrap();
        let loaded_dictionary = LoadedDictionary { dictionary, derived_values: RefCell::default() };
        let get_value = |key: usize, value_on_miss: char| {
            *loaded_dictionary.get_or_build(key, || Ok::<_, ()>(value_on_miss)).unwrap()
        };
        for key in 0..MAX_VALUES_PER_LIST {
            assert_eq!(get_value(key, 'a'), 'a');
        }
        assert_eq!(get_value(0, 'b'), 'a');

        loaded_dictionary.insert(0_usize, "another type");
        assert_eq!(get_value(0, 'b'), 'a');
        assert_eq!(get_value(1, 'b'), 'b');
    }
}
