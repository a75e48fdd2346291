//! File types that their first bytes identify.

use crate::words::read::check_size;
use crate::words::{ListError, ParseOptions};

/// What a file that is not a plain-text list seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A spreadsheet workbook.
    Workbook,
    /// A word processor's document.
    Document,
    /// A PDF file.
    Pdf,
    /// A compressed archive.
    Archive,
    /// A picture.
    Image,
    /// An HTML or XML file.
    Markup,
    /// A script that starts with `#!/` or `<?php`.
    Code,
    /// Any other binary file.
    Other,
}

const SIGNATURES: [(&[u8], FileKind); 12] = [
    (b"%PDF-", FileKind::Pdf),
    (b"{\\rtf", FileKind::Document),
    (b"\x1f\x8b", FileKind::Archive),
    (b"7z\xbc\xaf", FileKind::Archive),
    (b"Rar!\x1a", FileKind::Archive),
    (b"\xfd7zXZ", FileKind::Archive),
    (b"BZh91AY", FileKind::Archive),
    (b"\x89PNG", FileKind::Image),
    (b"\xff\xd8\xff\xe0\0", FileKind::Image),
    (b"\xff\xd8\xff\xe1", FileKind::Image),
    (b"GIF89a", FileKind::Image),
    (b"SQLite format 3\0", FileKind::Other),
];

/// How the text formats that name themselves start, in lowercase.
const TEXT_SIGNATURES: [(&str, FileKind); 5] = [
    ("<!doctype", FileKind::Markup),
    ("<html", FileKind::Markup),
    ("<?xml", FileKind::Markup),
    ("<?php", FileKind::Code),
    ("#!/", FileKind::Code),
];

/// Returns the type of a binary file, or `None` if `bytes` may be text.
fn detect_binary_kind(bytes: &[u8]) -> Option<FileKind> {
    // Containers name their parts near the start or the end.
    let ends = [&bytes[..bytes.len().min(1 << 16)], &bytes[bytes.len().saturating_sub(1 << 16)..]];
    let has_part = |name: &[u8]| ends.iter().any(|end| end.windows(name.len()).any(|window| window == name));
    if bytes.starts_with(b"PK\x03\x04") {
        Some(if has_part(b"word/document") || has_part(b"opendocument.text") {
            FileKind::Document
        } else if has_part(b"xl/work") || has_part(b"opendocument.spreadsheet") || has_part(b"Index/Tables") {
            FileKind::Workbook
        } else {
            FileKind::Archive
        })
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        Some(if has_part(b"W\0o\0r\0d\0D\0o\0c") { FileKind::Document } else { FileKind::Workbook })
    } else {
        SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, kind)| kind)
    }
}

/// Whether `bytes` has the signature of a spreadsheet workbook.
pub fn is_workbook(bytes: &[u8]) -> bool {
    detect_binary_kind(bytes) == Some(FileKind::Workbook)
}

/// Rejects an oversized or binary file.
pub(in crate::words::read) fn check_bytes(bytes: &[u8]) -> Result<(), ListError> {
    check_size(bytes.len())?;
    detect_binary_kind(bytes).map_or(Ok(()), |kind| Err(ListError::NotText { kind }))
}

/// Checks the start of a text. A caller who gives a layout can have markup or a script read anyway.
pub(in crate::words::read) fn check_text(text: &str, options: &ParseOptions) -> Result<(), ListError> {
    let head = text[..text.floor_char_boundary(1 << 16)].trim_start().to_ascii_lowercase();
    let controls = head.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    if controls > 2 && controls * 40 > head.len() {
        return Err(ListError::NotText { kind: FileKind::Other });
    }
    match TEXT_SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature)) {
        Some(&(_, kind)) if options.layout.is_none() => Err(ListError::NotText { kind }),
        _ => Ok(()),
    }
}
