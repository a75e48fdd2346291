//! Persists the last settings of each view, to restore them on the next visit.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::codec::{DecodeError, Format, check_text};
use super::settings::Settings;
use super::store::{Category, Collection, Record, Store};

const MAX_PATH_LENGTH: usize = 100;
/// Chromium's limit on a URL is 2 MB.
const MAX_QUERY_LENGTH: usize = 1 << 20;

pub static LAST_SETTINGS: Collection<ViewQuery> = Collection::new("site/views", Category::Other);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ViewQuery {
    path: String,
    pub query: String,
}

impl Format for ViewQuery {
    fn validate(&self) -> Result<(), DecodeError> {
        check_text("path", &self.path, MAX_PATH_LENGTH)?;
        check_text("query", &self.query, MAX_QUERY_LENGTH)
    }
}

impl Record for ViewQuery {
    fn get_key(&self) -> String {
        self.path.clone()
    }
}

/// Extracts the records of the slot `views`, a map from path to query.
pub fn extract_view_queries(version: u32, data: Value) -> Option<Vec<Value>> {
    let queries = data.as_object().filter(|_| version == 1)?;
    Some(queries.iter().map(|(path, query)| json!({ "path": path, "query": query })).collect())
}

pub struct LastSettings {
    store: Store,
    /// This browser tab's queries by view path. They take precedence over `store`, since two tabs may use different
    /// settings for one view.
    tab_queries: RefCell<BTreeMap<String, String>>,
}

impl LastSettings {
    pub fn new(store: Store) -> Self {
        Self { store, tab_queries: RefCell::default() }
    }

    pub fn get(&self, view_path: &str) -> Settings {
        let tab_query = self.tab_queries.borrow().get(view_path).cloned();
        let get_stored_query = || Some(self.store.open(&LAST_SETTINGS).get(view_path)?.query.clone());
        Settings::from_query(&tab_query.or_else(get_stored_query).unwrap_or_default())
    }

    pub fn set(&self, path: String, settings: &Settings) {
        let query = settings.to_query();
        self.tab_queries.borrow_mut().insert(path.clone(), query.clone());
        self.store.open(&LAST_SETTINGS).put(ViewQuery { path, query });
    }
}
