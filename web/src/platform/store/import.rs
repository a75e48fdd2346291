//! Merges records into the store from a backup, from the localStorage slots of releases up to 069b0dd, and from the
//! journal of a tab that closed during a write.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;

use super::collection::{AnyCollection, build_path};
use super::sync::Write;
use super::{Category, Collection, QUARANTINE_PREFIX, RawRecord, Record, Store, Unsaved, is_in_collection};

/// Holds the text of each slot as it was last imported, until the slot is deleted.
const IMPORTED_SLOT_PREFIX: &str = "imported-slots/";
/// A restore commits after this many records, which also lets the page render.
const RESTORE_BATCH_SIZE: usize = 1000;

/// Returns the version 1 records in a slot of the given version, oldest first, or `None` if the slot is corrupt.
pub type ExtractRecords = fn(u32, Value) -> Option<Vec<Value>>;

/// A slot's name and its text, `{"version", "data"}`.
pub type LegacySlot = (String, String);

#[derive(Clone, Copy)]
pub struct Registration {
    pub collection: &'static dyn AnyCollection,
    legacy_slot: Option<(&'static str, ExtractRecords)>,
}

pub const fn register<T: Record>(collection: &'static Collection<T>) -> Registration {
    Registration { collection, legacy_slot: None }
}

impl Registration {
    pub const fn with_legacy_slot(self, slot_name: &'static str, extract_records: ExtractRecords) -> Self {
        Self { legacy_slot: Some((slot_name, extract_records)), ..self }
    }
}

/// Extracts the records of a slot that holds an array of them, oldest first.
pub fn split_array(version: u32, data: Value) -> Option<Vec<Value>> {
    if let (1, Value::Array(records)) = (version, data) { Some(records) } else { None }
}

/// Extracts the records of a slot that holds an array of them, newest first.
pub fn split_reversed_array(version: u32, data: Value) -> Option<Vec<Value>> {
    Some(split_array(version, data)?.into_iter().rev().collect())
}

/// Extracts the record of a slot that holds one.
pub fn wrap_value(version: u32, data: Value) -> Option<Vec<Value>> {
    (version == 1).then(|| vec![data])
}

type OwnedRecord = (&'static dyn AnyCollection, RawRecord);

/// Converts a slot to records, whose paths have no key yet. Returns `None` if it is unknown or corrupt.
fn convert_slot(registrations: &[Registration], (name, text): &LegacySlot) -> Option<Vec<OwnedRecord>> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u32,
        data: Value,
    }
    let Envelope { version, data } = serde_json::from_str(text).ok()?;
    // Those releases renamed a slot that they could not read to `<name>:unreadable:<hash>`.
    let name = name.split(':').next()?;
    let mut records = None::<Vec<_>>;
    for Registration { collection, legacy_slot } in registrations {
        let Some((_, extract_records)) = legacy_slot.filter(|(slot_name, _)| *slot_name == name) else { continue };
        // A slot has no times. Its records are created at the time of the import, and ordered by their index.
        let create_record = |(index, data): (usize, Value)| {
            let (path, data) = (build_path(*collection, ""), data.to_string());
            (*collection, RawRecord { path, version: 1, revision: 0, created: f64::MAX, updated: index as f64, data })
        };
        let values = extract_records(version, data.clone())?;
        records.get_or_insert_default().extend(values.into_iter().enumerate().map(create_record));
    }
    records
}

fn find_collection(registrations: &[Registration], path: &str) -> Option<&'static dyn AnyCollection> {
    let path = path.trim_start_matches(QUARANTINE_PREFIX);
    registrations.iter().map(|entry| entry.collection).find(|collection| is_in_collection(path, collection.get_name()))
}

#[derive(Debug, Default, PartialEq)]
pub struct RestoreReport {
    /// The category of each record that was added or updated, and stored.
    pub added: Vec<Category>,
    /// The number of records that are corrupt, over a limit or of a later version. They are not stored.
    pub refused_count: usize,
    pub unsaved: Option<Unsaved>,
}

impl Store {
    /// Returns every record, including those that are quarantined or not saved.
    pub async fn export_records(&self) -> Vec<Rc<RawRecord>> {
        self.load_records("").await;
        let mut raws = self.list_raw("");
        raws.retain(|raw| !raw.path.starts_with(IMPORTED_SLOT_PREFIX));
        raws
    }

    /// Merges a backup's records, and the slots of a version 1 backup.
    pub async fn restore_backup(
        &self,
        registrations: &[Registration],
        raws: Vec<RawRecord>,
        slots: &[LegacySlot],
    ) -> RestoreReport {
        self.load_records("").await;
        let mut records: Vec<_> =
            raws.into_iter().map(|raw| Some((find_collection(registrations, &raw.path)?, raw))).collect();
        for slot in slots {
            match convert_slot(registrations, slot) {
                Some(slot_records) => records.extend(slot_records.into_iter().map(Some)),
                None => records.push(None),
            }
        }
        let mut report = RestoreReport::default();
        for batch in records.chunks(RESTORE_BATCH_SIZE) {
            for record in batch {
                match record.as_ref().map(|(collection, raw)| (collection, collection.merge_raw(self, raw))) {
                    Some((collection, Ok(is_changed))) => {
                        report.added.extend(is_changed.then(|| collection.get_category()));
                    }
                    _ => report.refused_count += 1,
                }
            }
            report.unsaved = self.commit().await.err();
        }
        if let Some(Unsaved(categories)) = &report.unsaved {
            report.added.retain(|category| !categories.contains(category));
        }
        report
    }

    /// Merges `slots` and `journals` in one transaction. It can be repeated: of a slot that a tab of an earlier release
    /// has changed since, it merges only the changes.
    pub async fn import_local_storage(
        &self,
        registrations: &[Registration],
        slots: &[LegacySlot],
        journals: &[String],
    ) -> Result<(), Unsaved> {
        self.load_records("").await;
        let writes = journals.iter().flat_map(|text| serde_json::from_str::<Vec<Write>>(text).unwrap_or_default());
        for Write { path, expected, record } in writes {
            let Some(collection) = find_collection(registrations, &path) else { continue };
            self.replay_write(collection, &path, &expected, record);
        }
        for slot in slots {
            self.import_slot(registrations, slot);
        }
        self.commit().await
    }

    /// Forgets the imported text of `slots`, once they are deleted from localStorage.
    pub fn forget_slots(&self, slots: &[LegacySlot]) {
        for (name, _) in slots {
            self.write_raw(&RAW_RECORDS, &format!("{IMPORTED_SLOT_PREFIX}{name}"), None);
        }
    }

    fn replay_write(
        &self,
        collection: &'static dyn AnyCollection,
        path: &str,
        expected_revisions: &[u32],
        raw: Option<Rc<RawRecord>>,
    ) {
        let stored_revision = super::sync::get_revision(self.get_raw(path).as_deref());
        if expected_revisions.contains(&stored_revision) {
            self.write_raw(collection, path, raw.map(Rc::unwrap_or_clone));
        } else if let Some(raw) = raw {
            self.merge_or_quarantine(collection, &raw);
        }
    }

    /// Returns the path of `raw` if the store holds an equal record there.
    fn find_unedited_path(&self, (collection, raw): &OwnedRecord) -> Option<String> {
        let (key, record) = collection.decode_record(raw).ok()?;
        let path = build_path(*collection, &key);
        collection.is_equal(&*record, &*self.read_record(*collection, &path)?).then_some(path)
    }

    fn import_slot(&self, registrations: &[Registration], slot: &LegacySlot) {
        let (name, text) = slot;
        let imported_path = format!("{IMPORTED_SLOT_PREFIX}{name}");
        let imported_text = self.get_raw(&imported_path).map(|raw| raw.data.clone());
        if imported_text.as_ref() == Some(text) {
            return;
        }
        let raw_slot = RawRecord { path: format!("slots/{name}"), data: text.clone(), ..RawRecord::default() };
        self.write_raw(&RAW_RECORDS, &imported_path, Some(raw_slot.clone()));
        let Some(records) = convert_slot(registrations, slot) else {
            return self.quarantine_record(&RAW_RECORDS, &raw_slot);
        };
        let imported_records = imported_text.and_then(|text| convert_slot(registrations, &(name.clone(), text)));
        let imported_records = imported_records.unwrap_or_default();
        let imported_hashes: BTreeSet<_> = imported_records.iter().map(|(_, raw)| raw.compute_hash()).collect();
        let unedited_paths: BTreeSet<_> =
            imported_records.iter().filter_map(|record| self.find_unedited_path(record)).collect();
        for (collection, raw) in records.iter().filter(|(_, raw)| !imported_hashes.contains(&raw.compute_hash())) {
            // A record that only the earlier release has edited is replaced, so that it leaves no second version.
            let key = collection.decode_record(raw).ok().map(|(key, _)| key);
            match key.filter(|key| unedited_paths.contains(&build_path(*collection, key))) {
                Some(key) => self.write_record(*collection, &key, (raw.version, raw.data.clone()), None),
                None => self.merge_or_quarantine(*collection, raw),
            }
        }
    }
}

/// The collection of the paths that hold no typed record.
static RAW_RECORDS: Collection<super::Draft> = Collection::new("raw/records", Category::Other);
