//! Loads records from the backend, and commits this tab's writes to it with optimistic concurrency control.

use std::rc::Rc;

use bukva_core::app::sort_cold_by;
use futures::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};

use super::collection::AnyCollection;
use super::{ABSENT_REVISION, Category, Entry, RawRecord, StorageError, Store, Unsaved, is_in_collection};

/// Replaces the record at `path` if its stored revision is one of `expected`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Write {
    pub path: String,
    pub expected: Vec<u32>,
    /// `None` deletes the record.
    pub record: Option<Rc<RawRecord>>,
}

/// The path of a write whose expectation failed, and the record that is stored there.
pub type Conflict = (String, Option<RawRecord>);

/// Storage that other tabs share. An operation returns `None` if the storage is full or blocked.
pub trait Backend {
    fn read_records(&self, prefixes: &[String]) -> LocalBoxFuture<'_, Option<Vec<RawRecord>>>;

    /// Applies all of `writes` in one transaction, or none of them if it returns conflicts.
    fn commit_writes(&self, writes: &[Write]) -> LocalBoxFuture<'_, Option<Vec<Conflict>>>;

    /// Calls `store.commit` after the current event handler.
    fn schedule_commit(&self, store: Store);

    /// Called for each record that was committed.
    fn on_commit(&self, _category: Category) {}

    fn get_time_ms(&self) -> f64;
}

pub fn get_revision(raw: Option<&RawRecord>) -> u32 {
    raw.map_or(ABSENT_REVISION, |raw| raw.revision)
}

impl Store {
    pub fn is_loaded(&self, path: &str) -> bool {
        self.0.backend.is_none() || self.0.loaded_prefixes.borrow().iter().any(|prefix| path.starts_with(prefix))
    }

    /// Loads the records whose path starts with `prefix`, unless they are loaded.
    pub async fn load_records(&self, prefix: &str) {
        let _guard = self.0.transaction_lock.lock().await;
        if !self.is_loaded(prefix) {
            self.read_records(&[prefix.into()]).await;
            self.0.loaded_prefixes.borrow_mut().push(prefix.into());
        }
    }

    /// Reads the loaded records under `prefixes` again, after another tab has written them.
    pub(super) async fn refresh_records(&self, mut prefixes: Vec<String>) {
        let _guard = self.0.transaction_lock.lock().await;
        prefixes.retain(|prefix| self.is_loaded(prefix));
        self.read_records(&prefixes).await;
    }

    async fn read_records(&self, prefixes: &[String]) {
        let Some(backend) = &self.0.backend else { return };
        let Some(mut raws) = backend.read_records(prefixes).await else {
            let error = self.0.last_error.borrow().clone().unwrap_or(StorageError::Unavailable);
            return self.report_error(Some(error));
        };
        sort_cold_by(&mut raws, |left, right| left.path.cmp(&right.path));
        let known_raws = prefixes.iter().flat_map(|prefix| self.list_raw(prefix));
        let deleted_raws = known_raws.filter(|known| raws.binary_search_by(|raw| raw.path.cmp(&known.path)).is_err());
        let deletions: Vec<Conflict> = deleted_raws.map(|raw| (raw.path.clone(), None)).collect();
        for (path, raw) in deletions.into_iter().chain(raws.into_iter().map(|raw| (raw.path.clone(), Some(raw)))) {
            let is_current_or_dirty = self.0.entries.borrow().get(&path).is_some_and(|entry| {
                entry.dirty_collection.is_some() || get_revision(entry.raw.as_deref()) == get_revision(raw.as_ref())
            });
            if !is_current_or_dirty {
                self.replace_entry(path, raw);
            }
        }
    }

    /// Replaces the entry at `path` with what the backend holds, and returns the previous entry.
    fn replace_entry(&self, path: String, raw: Option<RawRecord>) -> Option<Entry> {
        let expected_revisions = vec![get_revision(raw.as_ref())];
        let entry = Entry { raw: raw.map(Rc::new), expected_revisions, ..Entry::default() };
        let previous_entry = self.0.entries.borrow_mut().insert(path.clone(), entry);
        self.notify_watchers(&path);
        previous_entry
    }

    /// Waits until every write so far is stored. Writes that fail are retried after the next one that succeeds.
    pub async fn commit(&self) -> Result<(), Unsaved> {
        let _guard = self.0.transaction_lock.lock().await;
        self.0.is_commit_scheduled.set(false);
        if self.commit_queued_paths().await {
            self.0.queued_paths.borrow_mut().append(&mut self.0.failed_paths.take());
            self.commit_queued_paths().await;
        }
        let mut categories = Vec::new();
        for path in self.0.failed_paths.borrow().iter() {
            let category = self.0.entries.borrow()[path].dirty_collection.map(|collection| collection.get_category());
            categories.extend(category.filter(|category| !categories.contains(category)));
        }
        let unsaved = (!categories.is_empty()).then_some(Unsaved(categories));
        let had_failed = matches!(*self.0.last_error.borrow(), Some(StorageError::Unsaved(_)));
        if had_failed || unsaved.is_some() {
            self.report_error(unsaved.clone().map(StorageError::Unsaved));
        }
        unsaved.map_or(Ok(()), Err)
    }

    /// Like [`Store::commit`], and retries the failed writes even if there is no new one.
    pub async fn retry_commit(&self) -> Result<(), Unsaved> {
        self.0.queued_paths.borrow_mut().append(&mut self.0.failed_paths.take());
        self.commit().await
    }

    /// Returns whether the last transaction succeeded, or `false` if nothing was queued.
    async fn commit_queued_paths(&self) -> bool {
        let Some(backend) = &self.0.backend else { return false };
        let mut has_succeeded = false;
        loop {
            // The paths stay queued until the reply, since the caller may drop this future.
            let path_count = self.0.queued_paths.borrow().len();
            let writes = self.build_writes(self.0.queued_paths.borrow().clone());
            if writes.is_empty() {
                self.0.queued_paths.take();
                return has_succeeded;
            }
            let conflicts = backend.commit_writes(&writes).await;
            self.0.queued_paths.borrow_mut().drain(..path_count);
            has_succeeded = conflicts.is_some();
            let paths = writes.iter().map(|write| write.path.clone());
            match conflicts {
                None => self.0.failed_paths.borrow_mut().extend(paths),
                Some(conflicts) if conflicts.is_empty() => writes.iter().for_each(|write| self.confirm_write(write)),
                Some(conflicts) => {
                    self.0.queued_paths.borrow_mut().extend(paths);
                    conflicts.into_iter().for_each(|conflict| self.resolve_conflict(conflict));
                }
            }
        }
    }

    /// Builds one write for each of `paths` that is not committed.
    pub(super) fn build_writes(&self, mut paths: Vec<String>) -> Vec<Write> {
        sort_cold_by(&mut paths, Ord::cmp);
        paths.dedup();
        let mut entries = self.0.entries.borrow_mut();
        let build_write = |path: String| {
            let entry = entries.get_mut(&path).filter(|entry| entry.dirty_collection.is_some())?;
            // If the page closes before the reply, the journal does not know whether this revision was stored.
            let revision = get_revision(entry.raw.as_deref());
            if !entry.expected_revisions.contains(&revision) {
                entry.expected_revisions.push(revision);
            }
            Some(Write { path, expected: entry.expected_revisions.clone(), record: entry.raw.clone() })
        };
        paths.into_iter().filter_map(build_write).collect()
    }

    /// Builds the writes that are queued, in progress or failed.
    pub(super) fn build_journal(&self) -> Vec<Write> {
        let entries = self.0.entries.borrow();
        let dirty_entries = entries.iter().filter(|(_, entry)| entry.dirty_collection.is_some());
        let paths = dirty_entries.map(|(path, _)| path.clone()).collect();
        drop(entries);
        self.build_writes(paths)
    }

    fn confirm_write(&self, write: &Write) {
        let revision = get_revision(write.record.as_deref());
        let mut entries = self.0.entries.borrow_mut();
        let Some(entry) = entries.get_mut(&write.path) else { return };
        entry.expected_revisions = vec![revision];
        let is_latest = get_revision(entry.raw.as_deref()) == revision;
        if let Some((collection, backend)) = entry.dirty_collection.take_if(|_| is_latest).zip(self.0.backend.as_ref())
        {
            backend.on_commit(collection.get_category());
        }
    }

    /// Adopts the stored record, and merges this tab's version into it. A deletion yields to the other tab's write.
    fn resolve_conflict(&self, (path, stored): Conflict) {
        let previous_entry = self.replace_entry(path.clone(), stored);
        if let Some(Entry { raw: Some(raw), dirty_collection: Some(collection), .. }) = previous_entry {
            if is_in_collection(&path, collection.get_name()) {
                self.merge_or_quarantine(collection, &raw);
            } else {
                self.write_raw(collection, &path, Some(Rc::unwrap_or_clone(raw)));
            }
        }
    }

    pub(super) fn merge_or_quarantine(&self, collection: &'static dyn AnyCollection, raw: &RawRecord) {
        if collection.merge_raw(self, raw).is_err() {
            self.quarantine_record(collection, raw);
        }
    }
}
