//! Typed access to the records of one kind.

use std::any::Any;
use std::marker::PhantomData;

use bukva_core::app::sort_cold_by;
use serde_json::Value;

use super::{Category, RawRecord, StorageError, Store};
use crate::platform::codec::{DecodeError, Format, decode_value};
use crate::platform::prelude::*;

pub trait Record: Format + Clone + PartialEq + 'static {
    /// Identifies the record in its collection. A collection of one record uses the empty key.
    fn get_key(&self) -> String {
        String::new()
    }

    /// Combines `self`, which is stored, with a different record of the same key: one from a backup, an earlier
    /// release or a concurrent write. Returns the record to store, or `None` to change nothing. To keep both versions,
    /// return `other` under a new key that depends only on `other`.
    fn reconcile(&self, _other: Self) -> Option<Self> {
        None
    }
}

pub struct Collection<T> {
    /// `<group>/<collection>`. A screen loads the groups that it uses with `ui::WithRecords`.
    name: &'static str,
    category: Category,
    record_type: PhantomData<fn() -> T>,
}

impl<T: Record> Collection<T> {
    pub const fn new(name: &'static str, category: Category) -> Self {
        Self { name, category, record_type: PhantomData }
    }
}

/// A collection of any record type.
pub trait AnyCollection: Sync {
    fn get_name(&self) -> &'static str;

    fn get_category(&self) -> Category;

    /// Decodes `raw`, and returns the record with its key.
    fn decode_record(&self, raw: &RawRecord) -> Result<(String, Rc<dyn Any>), DecodeError>;

    /// Compares two results of `decode_record`.
    fn is_equal(&self, left: &dyn Any, right: &dyn Any) -> bool;

    /// Merges `raw` into `store`, and returns whether that changed anything.
    fn merge_raw(&'static self, store: &Store, raw: &RawRecord) -> Result<bool, DecodeError>;
}

fn decode_raw<T: Record>(raw: &RawRecord) -> Result<T, DecodeError> {
    decode_value(raw.version, serde_json::from_str::<Value>(&raw.data).or(Err(DecodeError::Corrupt))?)
}

impl<T: Record> AnyCollection for Collection<T> {
    fn get_name(&self) -> &'static str {
        self.name
    }

    fn get_category(&self) -> Category {
        self.category
    }

    fn decode_record(&self, raw: &RawRecord) -> Result<(String, Rc<dyn Any>), DecodeError> {
        decode_raw::<T>(raw).map(|record| (record.get_key(), Rc::new(record) as _))
    }

    fn is_equal(&self, left: &dyn Any, right: &dyn Any) -> bool {
        left.downcast_ref::<T>() == right.downcast_ref()
    }

    fn merge_raw(&'static self, store: &Store, raw: &RawRecord) -> Result<bool, DecodeError> {
        Ok(store.open(self).merge_record(decode_raw(raw)?, Some(raw)))
    }
}

impl Store {
    /// Returns a handle for event handlers. A component uses [`use_records`].
    pub fn open<T: Record>(&self, collection: &'static Collection<T>) -> Records<T> {
        let change_count = self.with_subscription(collection.name, |subscription| subscription.change_count);
        Records { store: self.clone(), collection, change_count }
    }

    /// Decodes the record at `path` once. A corrupt one is quarantined. One of a later version is left for that
    /// release.
    pub(super) fn read_record(&self, collection: &'static dyn AnyCollection, path: &str) -> Option<Rc<dyn Any>> {
        let entries = self.0.entries.borrow();
        let entry = entries.get(path)?;
        let raw = entry.raw.clone()?;
        let mut error = None;
        let decode = || {
            let result = collection.decode_record(&raw).and_then(|(key, record)| {
                if build_path(collection, &key) == path { Ok(record) } else { Err(DecodeError::Corrupt) }
            });
            result.map_err(|cause| error = Some(cause)).ok()
        };
        let record = entry.decoded.get_or_init(decode).clone();
        drop(entries);
        if error == Some(DecodeError::UnsupportedVersion) {
            self.report_error(Some(StorageError::UnsupportedVersion));
        } else if error.is_some() {
            self.quarantine_record(collection, &raw);
            self.write_raw(collection, path, None);
        }
        record
    }

    /// Writes `data` at `key`. A new record takes its times from `origin`, if it has one.
    pub(super) fn write_record(
        &self,
        collection: &'static dyn AnyCollection,
        key: &str,
        (version, data): (u32, String),
        origin: Option<&RawRecord>,
    ) {
        let path = build_path(collection, key);
        let is_readable = self.read_record(collection, &path).is_some();
        let now_ms = self.get_write_time();
        let (created, updated) = match (self.get_raw(&path), origin) {
            (Some(previous), _) => {
                if !is_readable {
                    self.quarantine_record(collection, &previous);
                }
                (previous.created, now_ms)
            }
            (None, Some(origin)) => (origin.created.min(now_ms), origin.updated.min(now_ms)),
            (None, None) => (now_ms, now_ms),
        };
        self.write_raw(collection, &path, Some(RawRecord { version, created, updated, data, ..RawRecord::default() }));
    }

    fn list_sorted_raw(
        &self,
        collection: &dyn AnyCollection,
        prefix: &str,
        get_sort_key: fn(&RawRecord) -> f64,
    ) -> Vec<Rc<RawRecord>> {
        let mut raws = self.list_raw(&build_path(collection, prefix));
        sort_cold_by(&mut raws, |left, right| get_sort_key(left).total_cmp(&get_sort_key(right)));
        raws
    }

    fn list_records(
        &self,
        collection: &'static dyn AnyCollection,
        prefix: &str,
        get_sort_key: fn(&RawRecord) -> f64,
    ) -> Vec<Rc<dyn Any>> {
        let raws = self.list_sorted_raw(collection, prefix, get_sort_key);
        raws.iter().filter_map(|raw| self.read_record(collection, &raw.path)).collect()
    }
}

pub(super) fn build_path(collection: &dyn AnyCollection, key: &str) -> String {
    format!("{}/{key}", collection.get_name())
}

/// A handle that reads and writes the current records. Two handles are equal if the collection did not change between
/// their creation, so a handle can be the dependency of `use_memo`.
#[derive(Clone)]
pub struct Records<T: 'static> {
    store: Store,
    collection: &'static Collection<T>,
    change_count: u32,
}

impl<T> PartialEq for Records<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.store, self.collection.name, self.change_count)
            == (&other.store, other.collection.name, other.change_count)
    }
}

impl<T: Record> Records<T> {
    pub fn get(&self, key: &str) -> Option<Rc<T>> {
        self.store.read_record(self.collection, &build_path(self.collection, key))?.downcast().ok()
    }

    /// Returns the record of a collection of one.
    pub fn get_or_default(&self) -> Rc<T>
    where
        T: Default,
    {
        self.get("").unwrap_or_default()
    }

    /// Returns every record, oldest first.
    pub fn list(&self) -> Vec<Rc<T>> {
        self.list_by_prefix("")
    }

    /// Returns the records whose key starts with `prefix`, oldest first.
    pub fn list_by_prefix(&self, prefix: &str) -> Vec<Rc<T>> {
        self.list_sorted(prefix, |raw| raw.created)
    }

    /// Returns every record, starting with the one that was written last.
    pub fn list_recent(&self) -> Vec<Rc<T>> {
        self.list_sorted("", |raw| -raw.updated)
    }

    /// Returns the keys that start with `prefix`, oldest first, without decoding their records.
    pub fn list_keys(&self, prefix: &str) -> Vec<String> {
        let raws = self.store.list_sorted_raw(self.collection, prefix, |raw| raw.created);
        raws.iter().map(|raw| raw.path[self.collection.name.len() + 1..].into()).collect()
    }

    fn list_sorted(&self, prefix: &str, get_sort_key: fn(&RawRecord) -> f64) -> Vec<Rc<T>> {
        let records = self.store.list_records(self.collection, prefix, get_sort_key);
        records.into_iter().filter_map(|record| record.downcast().ok()).collect()
    }

    /// Inserts or replaces `record`, and returns whether that changed anything. An invalid record is refused and
    /// reported.
    pub fn put(&self, record: T) -> bool {
        self.put_record(record, None)
    }

    /// Applies `mutate` to the record at `key`, if there is one, and returns whether that changed it.
    pub fn update(&self, key: &str, mutate: impl FnOnce(&mut T)) -> bool {
        self.get(key).map(Rc::unwrap_or_clone).is_some_and(|mut record| {
            mutate(&mut record);
            self.put(record)
        })
    }

    /// Inserts `record`, or reconciles it with the stored record of its key. Returns whether that changed anything.
    pub fn merge(&self, record: T) -> bool {
        self.merge_record(record, None)
    }

    pub fn remove(&self, key: &str) -> Removed {
        let path = build_path(self.collection, key);
        let raw = self.store.get_raw(&path);
        if raw.is_some() {
            self.store.write_raw(self.collection, &path, None);
        }
        Removed { store: self.store.clone(), collection: self.collection, raw }
    }

    fn put_record(&self, record: T, origin: Option<&RawRecord>) -> bool {
        let key = record.get_key();
        if self.get(&key).as_deref() == Some(&record) {
            return false;
        }
        if let Err(error) = record.validate() {
            self.store.0.on_error.borrow().emit(Some(StorageError::Invalid(self.collection.category, error)));
            return false;
        }
        let data = serde_json::to_string(&record).expect("map keys should serialise as JSON strings");
        self.store.write_record(self.collection, &key, (T::VERSION, data), origin);
        true
    }

    fn merge_record(&self, mut record: T, origin: Option<&RawRecord>) -> bool {
        loop {
            let key = record.get_key();
            let Some(stored) = self.get(&key).filter(|stored| **stored != record) else { break };
            let Some(reconciled) = stored.reconcile(record) else { return false };
            record = reconciled;
            if record.get_key() == key {
                break;
            }
        }
        self.put_record(record, origin)
    }
}

/// The result of [`Records::remove`].
#[derive(Clone)]
pub struct Removed {
    store: Store,
    collection: &'static dyn AnyCollection,
    raw: Option<Rc<RawRecord>>,
}

impl Removed {
    /// Merges the record back at its position, so that a later record of the same key is not lost.
    pub fn restore(&self) {
        if let Some(raw) = &self.raw {
            // A record that was unreadable when it was removed has nothing to restore.
            let _ = self.collection.merge_raw(&self.store, raw);
        }
    }
}

/// Opens `collection`, and renders the component again whenever this tab or another changes it.
#[hook]
pub fn use_records<T: Record>(collection: &'static Collection<T>) -> Records<T> {
    use_watched_store(collection.name).open(collection)
}

#[hook]
fn use_watched_store(collection_name: &'static str) -> Store {
    let store = use_host().store;
    let redraw = use_force_update();
    use_memo((store.clone(), collection_name), |(store, _)| {
        let watcher = Rc::new(Callback::from(move |()| redraw.force_update()));
        store.with_subscription(collection_name, |subscription| subscription.watchers.push(Rc::downgrade(&watcher)));
        watcher
    });
    store
}
