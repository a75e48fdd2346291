use bukva_core::app::{Diagnostic, MessageCatalogue};
use serde::{Deserialize, Serialize};

/// The error of a request. It crosses as a code and arguments, and the page formats it in the user's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure(Diagnostic);

impl Failure {
    /// Creates an [`AppError::Internal`].
    pub fn internal(detail: &str) -> Self {
        AppError::Internal { detail }.into()
    }

    /// The kebab-case identifier of the cause.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// Whether a retry of the same request might succeed.
    pub fn is_transient(&self) -> bool {
        matches!(self.code(), "download-failed" | "internal" | "storage-full" | "storage-blocked")
    }

    pub fn format_with(&self, catalogue: MessageCatalogue) -> String {
        self.0.format_with(catalogue)
    }
}

impl<Cause: Into<Diagnostic>> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

/// An error that arises in the app and not in the core. Its message is in the core's catalogues.
#[derive(Clone, Copy, Debug)]
pub enum AppError<'a> {
    DownloadFailed {
        name: &'a str,
        cause: &'a str,
    },
    CodeDownloadFailed {
        cause: &'a str,
    },
    ListMissing,
    CorruptList,
    NotABackup,
    CorruptBackup,
    OversizedBackup,
    UnsupportedVersion,
    StorageFull,
    StorageBlocked,
    /// A bug in the program, as opposed to invalid input.
    Internal {
        detail: &'a str,
    },
    UnreadableFile,
    IsABackup,
    BadRegex {
        pattern: &'a str,
    },
    SlowRegex,
}

impl From<AppError<'_>> for Diagnostic {
    fn from(error: AppError) -> Self {
        match error {
            AppError::DownloadFailed { name, cause } => {
                with_download_cause(Self::new("download-failed.app").with_arg("name", name), cause)
            }
            AppError::CodeDownloadFailed { cause } => with_download_cause(Self::new("download-failed.code"), cause),
            AppError::ListMissing => Self::new("list-missing"),
            AppError::CorruptList => Self::new("damaged-stored-list"),
            AppError::NotABackup => Self::new("not-a-backup"),
            AppError::CorruptBackup => Self::new("damaged-backup"),
            AppError::OversizedBackup => Self::new("too-large.backup"),
            AppError::UnsupportedVersion => Self::new("later-storage-version"),
            AppError::StorageFull => Self::new("storage-full"),
            AppError::StorageBlocked => Self::new("storage-blocked"),
            AppError::Internal { detail } => Self::new("internal").with_arg("detail", detail),
            AppError::UnreadableFile => Self::new("unreadable-file"),
            AppError::IsABackup => Self::new("is-a-backup"),
            AppError::BadRegex { pattern } => Self::new("bad-regex").with_arg("pattern", pattern),
            AppError::SlowRegex => Self::new("slow-regex"),
        }
    }
}

/// Classifies `cause`, the message of a JavaScript error. A browser's own messages are untranslated, so none is shown.
fn with_download_cause(diagnostic: Diagnostic, cause: &str) -> Diagnostic {
    match cause.strip_prefix("HTTP ") {
        Some(status) => diagnostic.with_arg("cause", "status").with_arg("status", status),
        None => diagnostic.with_arg("cause", if cause == "SHA-256" { "checksum" } else { "network" }),
    }
}

#[cfg(test)]
mod tests {
    use bukva_core::Language;

    use super::AppError::*;
    use super::*;

    #[test]
    fn download_failure_translates_its_cause() {
        for (cause, expected_text) in [
            ("Failed to fetch", "нет соединения"),
            ("NetworkError when attempting to fetch resource.", "нет соединения"),
            ("HTTP 503", "сервер ответил ошибкой 503."),
            ("SHA-256", "файл пришёл повреждённым."),
        ] {
            for error in [DownloadFailed { name: "слова", cause }, CodeDownloadFailed { cause }] {
                let message = Failure::from(error).format_with(MessageCatalogue::new(Language::Russian));
                assert!(message.contains(expected_text), "{message}");
                assert!(!message.contains(|c: char| c.is_ascii_alphabetic()), "{message}");
            }
        }
    }

    #[test]
    fn every_app_error_has_a_template_and_all_its_arguments() {
        let errors = [
            DownloadFailed { name: "en-words", cause: "HTTP 404" },
            CodeDownloadFailed { cause: "timeout" },
            ListMissing,
            CorruptList,
            NotABackup,
            CorruptBackup,
            OversizedBackup,
            UnsupportedVersion,
            StorageFull,
            StorageBlocked,
            Internal { detail: "unreachable" },
            UnreadableFile,
            IsABackup,
            BadRegex { pattern: "(" },
            SlowRegex,
        ];
        for error in errors {
            let message = Failure::from(error).format_with(MessageCatalogue::new(Language::English));
            assert!(message.ends_with('.') && !message.contains('{'), "{error:?}: {message}");
        }
    }
}
