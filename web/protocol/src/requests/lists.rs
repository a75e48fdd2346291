//! Reading, storing and backing up the user's lists.

use bukva_core::app::hangman::{EntryPage, ListEntries};
use bukva_core::app::words::ListSummary;
use bukva_core::words::{ParseOptions, Report};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::{Request, Source};

/// A string or a `Blob` that is passed between page and worker without a copy into wasm memory.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct JsPayload(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

/// Parses a file or pasted text without storing it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PreviewList {
    pub input: JsPayload,
    pub options: ParseOptions,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PreviewReply {
    pub summary: ListSummary,
    /// The parse report, with `skipped` truncated.
    pub report: Report,
    pub skipped_count: usize,
    /// The list in the storage format, so that the saved list equals the previewed one.
    pub content: JsPayload,
}

impl Request for PreviewList {
    const NAME: &'static str = "preview-list";
    type Reply = PreviewReply;
}

/// Lists a range of a file's words and clues, including those that a dictionary merges, such as “año” and “ano”.
#[derive(Clone, Serialize, Deserialize)]
pub struct ListFileEntries {
    pub list: PreviewList,
    pub range: ListEntries,
}

impl Request for ListFileEntries {
    const NAME: &'static str = "list-file-entries";
    type Reply = EntryPage;
}

/// Returns the parse report of a source, without its skipped lines.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetReport(pub Source);

impl Request for GetReport {
    const NAME: &'static str = "list-report";
    type Reply = Report;
}

/// Stores the `content` that a [`PreviewList`] returned.
#[derive(Serialize, Deserialize)]
pub struct SaveList {
    pub content: JsPayload,
    pub name: String,
    pub entry_count: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedListInfo {
    pub id: String,
    /// The existing name, if an identical list was already stored.
    pub name: String,
    pub is_new: bool,
}

impl Request for SaveList {
    const NAME: &'static str = "save-list";
    type Reply = SavedListInfo;
}

/// Exports a stored list: as plain lines if they parse to the same list, otherwise in the storage format. A corrupt
/// list is exported as its raw bytes.
#[derive(Serialize, Deserialize)]
pub struct ExportList(pub String);

impl Request for ExportList {
    const NAME: &'static str = "export-list";
    type Reply = JsPayload;
}

/// Creates a backup of every stored list, and of the page's records and preferences.
#[derive(Serialize, Deserialize)]
pub struct CreateBackup {
    pub records: JsPayload,
    pub preferences: JsPayload,
}

#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub file: JsPayload,
    pub lists: usize,
    /// The names of the corrupt lists, which are omitted.
    pub corrupt: Vec<String>,
}

impl Request for CreateBackup {
    const NAME: &'static str = "create-backup";
    type Reply = Backup;
}

/// Imports the lists of a backup, and returns the rest of its contents.
#[derive(Serialize, Deserialize)]
pub struct RestoreBackup(pub JsPayload);

#[derive(Serialize, Deserialize)]
pub struct RestoreSummary {
    pub added: usize,
    /// The number of lists that were already stored.
    pub known: usize,
    /// The names of the lists that are corrupt in the backup file.
    pub corrupt: Vec<String>,
    /// The names of the lists that the browser failed to store.
    pub unsaved: Vec<String>,
    pub records: JsPayload,
    pub preferences: JsPayload,
    /// The name and text of each slot of a version 1 backup.
    pub slots: Vec<(String, String)>,
}

impl Request for RestoreBackup {
    const NAME: &'static str = "restore-backup";
    type Reply = RestoreSummary;
}
