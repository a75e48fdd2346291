//! The properties that links and backups satisfy for any input. The fuzz targets and `tests.rs` both check them.
//!
//! To fuzz, run `cargo fuzz run --sanitizer none link`, or `backup`, in `web`.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use futures::FutureExt;
use serde::Deserialize;

use crate::games::{Assignment, Challenge, GamePayload, ResultBatch, World};
use crate::pages::list_collections;
use crate::platform::codec::{DecodeError, Format, compress_json, decode_link, encode_link};
use crate::platform::store::{LegacySlot, RawRecord, RestoreReport, Store};

/// Decodes a link, and encodes its value again.
type LinkDecoder = fn(&str) -> Result<String, DecodeError>;

const LINK_DECODERS: [LinkDecoder; 6] = [
    reencode_link::<GamePayload>,
    reencode_link::<Assignment>,
    reencode_link::<ResultBatch>,
    reencode_link::<World>,
    reencode_link::<Challenge>,
    |code| Challenge::from_code(code).map(|challenge| challenge.to_code()),
];

fn reencode_link<T: Format>(text: &str) -> Result<String, DecodeError> {
    decode_link::<T>(text).map(|value| encode_link(&value))
}

/// Asserts that every decoder refuses the link, or accepts a value that round-trips. `bytes` is tried as the link's text
/// and as its JSON, since random text would never pass the checksum. Returns the number of acceptances.
pub fn check_link(bytes: &[u8]) -> usize {
    let mut accepted_count = 0;
    for text in [String::from_utf8_lossy(bytes).into_owned(), compress_json(bytes)] {
        for reencode in LINK_DECODERS {
            if let Ok(encoded_text) = reencode(&text) {
                assert_eq!(reencode(&encoded_text).as_ref(), Ok(&encoded_text));
                accepted_count += 1;
            }
        }
    }
    accepted_count
}

/// The part of a backup that is not word lists.
#[derive(Deserialize)]
struct Backup {
    #[serde(default)]
    records: Vec<RawRecord>,
    #[serde(default)]
    values: BTreeMap<String, String>,
}

fn restore_records(store: &Store, raws: &[RawRecord], slots: &[LegacySlot]) -> (RestoreReport, Vec<RawRecord>) {
    let registrations = list_collections();
    let report = store.restore_backup(&registrations, raws.into(), slots).now_or_never();
    let results = report.zip(store.export_records().now_or_never());
    let (report, raws) = results.expect("a store without a backend should not wait");
    (report, raws.into_iter().map(Rc::unwrap_or_clone).collect())
}

/// Asserts that restoring the backup `bytes` stores only what it reports, and that the stored records are read back
/// unchanged. Returns them.
pub fn check_backup(bytes: &[u8]) -> Vec<RawRecord> {
    let Ok(Backup { records, values }) = serde_json::from_slice(bytes) else { return Vec::new() };
    let slots: Vec<_> = values.into_iter().collect();
    let (report, stored_raws) = restore_records(&Store::default(), &records, &slots);
    assert!(stored_raws.len() <= report.added.len(), "a refused record was stored");
    let (reload_report, reloaded_raws) = restore_records(&Store::default(), &stored_raws, &[]);
    assert_eq!(reload_report.refused_count, 0);
    let list_contents = |raws: &[RawRecord]| raws.iter().map(|raw| (raw.path.clone(), raw.data.clone())).collect();
    let [stored, reloaded]: [Vec<_>; 2] = [list_contents(&stored_raws), list_contents(&reloaded_raws)];
    assert_eq!(stored, reloaded);
    stored_raws
}
