//! The site's backend: bindings to `static/js/records.js`.

use bukva_protocol::{Lazy, from_js, to_js};
use futures::future::LocalBoxFuture;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{future_to_promise, spawn_local};

use super::sync::{Backend, Conflict, Write};
use super::{Category, LegacySlot, RawRecord, Store, StoreState};
use crate::platform::prelude::*;

#[wasm_bindgen(raw_module = "bukva:records")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readRecords)]
    async fn read_records(prefixes: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = commitWrites)]
    async fn commit_writes(writes: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = watchRecords)]
    fn watch_records(on_change: JsValue, build_journal: JsValue);

    #[wasm_bindgen(catch, js_name = watchLocalStorage)]
    async fn watch_local_storage(import_entries: JsValue, on_slots_removed: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = noteUserData)]
    fn note_user_data(is_game: bool);
}

/// Imports slots and journals, and returns whether they were committed.
pub type ImportFn = fn(Store, Vec<LegacySlot>, Vec<String>) -> LocalBoxFuture<'static, bool>;

struct IndexedDb;

impl Backend for IndexedDb {
    fn read_records(&self, prefixes: &[String]) -> LocalBoxFuture<'_, Option<Vec<RawRecord>>> {
        let prefixes = to_js(&prefixes);
        Box::pin(async { from_js(read_records(prefixes.ok()?).await.ok()?).ok() })
    }

    fn commit_writes(&self, writes: &[Write]) -> LocalBoxFuture<'_, Option<Vec<Conflict>>> {
        let writes = to_js(&writes);
        Box::pin(async { from_js(commit_writes(writes.ok()?).await.ok()?).ok() })
    }

    fn schedule_commit(&self, store: Store) {
        // The store reports a failure through `on_error`.
        spawn_local(async move { _ = store.commit().await });
    }

    fn on_commit(&self, category: Category) {
        if category != Category::Other {
            note_user_data(category == Category::Games);
        }
    }

    fn get_time_ms(&self) -> f64 {
        js_sys::Date::now()
    }
}

impl Store {
    /// Creates the site's store, which follows other tabs and lasts as long as the page.
    pub fn open_indexed_db() -> Self {
        let store = Self(Rc::new(StoreState { backend: Some(Box::new(IndexedDb)), ..StoreState::default() }));
        let [refreshed_store, journaled_store] = [store.clone(), store.clone()];
        let on_change = move |prefixes: JsValue| {
            let store = refreshed_store.clone();
            let prefixes = from_js(prefixes).unwrap_or_else(|_| store.0.loaded_prefixes.borrow().clone());
            spawn_local(async move { store.refresh_records(prefixes).await });
        };
        let build_journal = move || to_js(&journaled_store.build_journal().as_slice()).unwrap_or_default();
        watch_records(
            Closure::<dyn Fn(JsValue)>::new(on_change).into_js_value(),
            Closure::<dyn Fn() -> JsValue>::new(build_journal).into_js_value(),
        );
        store
    }

    /// Imports what waits in localStorage, at once and whenever another tab adds to it. `lazy_import` is downloaded
    /// only if there is anything.
    pub async fn follow_local_storage(&self, lazy_import: Lazy<ImportFn>) -> Result<(), Failure> {
        let [importing_store, store] = [self.clone(), self.clone()];
        let import_entries = move |slots: JsValue, journals: Vec<String>| {
            let store = importing_store.clone();
            future_to_promise(async move {
                let import = lazy_import.load().await.map_err(|failure| to_js(&failure).unwrap_or_default())?;
                Ok(import(store, from_js(slots).unwrap_or_default(), journals).await.into())
            })
        };
        let on_slots_removed = move |slots| store.forget_slots(&from_js::<Vec<_>>(slots).unwrap_or_default());
        let import_result = watch_local_storage(
            Closure::<dyn Fn(JsValue, Vec<String>) -> js_sys::Promise>::new(import_entries).into_js_value(),
            Closure::<dyn Fn(JsValue)>::new(on_slots_removed).into_js_value(),
        );
        import_result.await.map(drop).map_err(|failure| from_js(failure).unwrap_or_else(|other_failure| other_failure))
    }
}
