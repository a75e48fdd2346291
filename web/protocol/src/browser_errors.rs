//! Conversion and logging of browser errors, for both the page and the worker.

use wasm_bindgen::prelude::*;

use crate::{AppError, Failure};

/// Returns the message of a rejected download, which is short, such as "HTTP 404".
fn get_error_message(error: &JsValue) -> String {
    error.dyn_ref::<js_sys::Error>().map(|error| error.message().into()).unwrap_or_default()
}

/// Converts a rejected download of the list or file `name`.
pub fn to_download_failure(name: &str, cause: &JsValue) -> Failure {
    AppError::DownloadFailed { name, cause: &get_error_message(cause) }.into()
}

/// Converts a rejected download of a script or of wasm.
pub fn to_code_download_failure(cause: &JsValue) -> Failure {
    AppError::CodeDownloadFailed { cause: &get_error_message(cause) }.into()
}

/// Converts an exception from `database.js`, `backup.js` or IndexedDB by its `name`.
pub fn to_storage_failure(error: JsValue) -> Failure {
    let name = error.dyn_ref::<js_sys::Error>().map(|error| String::from(error.name())).unwrap_or_default();
    Failure::from(match name.as_str() {
        "list-missing" => AppError::ListMissing,
        "damaged-list" => AppError::CorruptList,
        "not-a-backup" => AppError::NotABackup,
        "damaged-backup" => AppError::CorruptBackup,
        "oversized-backup" => AppError::OversizedBackup,
        "later-backup" | "VersionError" => AppError::UnsupportedVersion,
        "QuotaExceededError" => AppError::StorageFull,
        _ => AppError::StorageBlocked,
    })
}

/// Installs a panic hook that logs to the console. Without it, a panic appears only as an "unreachable" trap.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
