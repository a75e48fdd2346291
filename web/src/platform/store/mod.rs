//! This tab's copy of the stored records. Reads and writes are synchronous; `sync` exchanges them with the backend.
//!
//! A record is stored under `<group>/<collection>/<key>` as `{ path, version, revision, created, updated, data }`.
//!
//! - Register a collection in its game's `COLLECTIONS`, which restores and migrations use.
//! - A view may read only the groups that `ui::WithRecords` has loaded.
//! - Look records up by key or prefix, and memoise `list()`, so that a move's cost does not grow with the store.
//! - To change a format, append to its `MIGRATIONS`, and test it on `tests/released`.
//! - The writes of one event handler are one transaction. If another tab has changed a record, `Record::reconcile`
//!   combines the two versions, as it does in a restore.
//! - Nothing is evicted. An unreadable record moves under `quarantine/`, where backups include it.

mod collection;
mod draft;
mod error;
mod import;
mod indexed_db;
mod sync;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Bound;
use std::rc::{Rc, Weak};

pub use collection::{Collection, Record, Records, Removed, use_records};
pub use draft::Draft;
pub use error::{Category, StorageError, Unsaved};
pub use import::{LegacySlot, Registration, RestoreReport, register, split_array, split_reversed_array, wrap_value};
pub use indexed_db::ImportFn;
use serde::{Deserialize, Serialize};
use yew::Callback;

use self::collection::AnyCollection;
use self::sync::Backend;
use super::generate_seed;

/// The revision of a record that does not exist.
const ABSENT_REVISION: u32 = 0;
/// Prefixes the key of a record that could not be read.
const QUARANTINE_PREFIX: &str = "quarantine/";

/// A record as IndexedDB and backups hold it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RawRecord {
    /// `<group>/<collection>/<key>`.
    pub path: String,
    pub version: u32,
    /// Random, and different after each write.
    pub revision: u32,
    /// The times of the first and the last write, in milliseconds since the Unix epoch.
    pub created: f64,
    pub updated: f64,
    /// JSON.
    pub data: String,
}

impl RawRecord {
    fn compute_hash(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one((&self.path, &self.data))
    }
}

#[derive(Default)]
struct Entry {
    /// `None` if the record is deleted.
    raw: Option<Rc<RawRecord>>,
    /// The decoded record, or `None` if it is unreadable.
    decoded: OnceCell<Option<Rc<dyn Any>>>,
    /// The stored revisions that a write may replace: the last one read, and any that are being committed.
    expected_revisions: Vec<u32>,
    /// The record's collection, if it has a write that is not committed.
    dirty_collection: Option<&'static dyn AnyCollection>,
}

/// A collection that this tab has opened.
struct Subscription {
    collection_name: &'static str,
    change_count: u32,
    watchers: Vec<Weak<Callback<()>>>,
}

#[derive(Default)]
pub struct StoreState {
    backend: Option<Box<dyn Backend>>,
    entries: RefCell<BTreeMap<String, Entry>>,
    subscriptions: RefCell<Vec<Subscription>>,
    loaded_prefixes: RefCell<Vec<String>>,
    is_commit_scheduled: Cell<bool>,
    /// The paths that wait for a transaction or for its reply, and those whose transaction failed.
    queued_paths: RefCell<Vec<String>>,
    failed_paths: RefCell<Vec<String>>,
    /// Serialises the backend's transactions, so that a read never replaces a later write.
    transaction_lock: futures::lock::Mutex<()>,
    last_write_ms: Cell<f64>,
    on_error: RefCell<Callback<Option<StorageError>>>,
    last_error: RefCell<Option<StorageError>>,
}

/// The default store has no backend, and lasts as long as its widget.
#[derive(Clone, Default)]
pub struct Store(Rc<StoreState>);

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Store {
    fn get_raw(&self, path: &str) -> Option<Rc<RawRecord>> {
        self.0.entries.borrow().get(path)?.raw.clone()
    }

    /// Returns the records whose path starts with `prefix`, ordered by path.
    fn list_raw(&self, prefix: &str) -> Vec<Rc<RawRecord>> {
        let entries = self.0.entries.borrow();
        let range = entries.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        range.take_while(|(path, _)| path.starts_with(prefix)).filter_map(|(_, entry)| entry.raw.clone()).collect()
    }

    /// Returns a time later than any that this tab has written, so that the order of writes is preserved.
    fn get_write_time(&self) -> f64 {
        let now_ms = self.0.backend.as_ref().map_or(0.0, |backend| backend.get_time_ms());
        self.0.last_write_ms.update(|last_ms| now_ms.max(last_ms + 0.001));
        self.0.last_write_ms.get()
    }

    /// Replaces the record at `path`, or deletes it if `raw` is `None`, and schedules a commit.
    fn write_raw(&self, collection: &'static dyn AnyCollection, path: &str, raw: Option<RawRecord>) {
        let revision = generate_seed().max(ABSENT_REVISION + 1);
        let mut entries = self.0.entries.borrow_mut();
        let entry = entries.entry(path.into()).or_default();
        if entry.expected_revisions.is_empty() {
            entry.expected_revisions.push(ABSENT_REVISION);
        }
        entry.raw = raw.map(|raw| Rc::new(RawRecord { path: path.into(), revision, ..raw }));
        entry.decoded.take();
        entry.dirty_collection = Some(collection);
        drop(entries);
        if let Some(backend) = &self.0.backend {
            if !self.0.is_commit_scheduled.replace(true) {
                backend.schedule_commit(self.clone());
            }
            self.0.queued_paths.borrow_mut().push(path.into());
        }
        self.notify_watchers(path);
    }

    /// Copies the unreadable `raw` to a path that no write replaces, and that a backup includes.
    fn quarantine_record(&self, collection: &'static dyn AnyCollection, raw: &RawRecord) {
        let path = format!("{QUARANTINE_PREFIX}{} {:x}", raw.path, raw.compute_hash());
        self.write_raw(collection, &path, Some(raw.clone()));
        self.report_error(Some(StorageError::Quarantined));
    }

    fn with_subscription<R>(&self, collection_name: &'static str, callback: impl FnOnce(&mut Subscription) -> R) -> R {
        let mut subscriptions = self.0.subscriptions.borrow_mut();
        let index =
            subscriptions.iter().position(|other| other.collection_name == collection_name).unwrap_or_else(|| {
                debug_assert!(self.is_loaded(collection_name), "{collection_name} is used before its group is loaded");
                subscriptions.push(Subscription { collection_name, change_count: 0, watchers: Vec::new() });
                subscriptions.len() - 1
            });
        callback(&mut subscriptions[index])
    }

    fn notify_watchers(&self, path: &str) {
        let mut watchers = Vec::new();
        for subscription in self.0.subscriptions.borrow_mut().iter_mut() {
            if is_in_collection(path, subscription.collection_name) {
                subscription.change_count += 1;
                subscription.watchers.retain(|watcher| watcher.strong_count() > 0);
                watchers.extend(subscription.watchers.iter().filter_map(Weak::upgrade));
            }
        }
        watchers.iter().for_each(|watcher| watcher.emit(()));
    }

    /// Passes the current error and each later one to `on_error`.
    pub fn watch_errors(&self, on_error: Callback<Option<StorageError>>) {
        on_error.emit(self.0.last_error.borrow().clone());
        self.0.on_error.replace(on_error);
    }

    /// Reports `error` unless it is the last one reported. `None` withdraws that one.
    fn report_error(&self, error: Option<StorageError>) {
        if self.0.last_error.replace(error.clone()) != error {
            self.0.on_error.borrow().emit(error);
        }
    }
}

fn is_in_collection(path: &str, collection_name: &str) -> bool {
    path.strip_prefix(collection_name).is_some_and(|suffix| suffix.starts_with('/'))
}
