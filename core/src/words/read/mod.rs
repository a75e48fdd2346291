//! The list reader. It has three stages, and none depends on a later one:
//!
//! 1. `container` turns bytes into a stream of rows, the `grid`.
//! 2. `roles` assigns a role to each column and row, from a bounded sample.
//! 3. `entries` cleans cells into entries and details, and records the outcome of every cell.
//!
//! The stages share the classification of cell `values`. Time and memory are linear in the input.
//!
//! To extend the reader, add a function that returns a `Grid` for a format, a `Delimiter` for a separator, a word in
//! `values/labels.rs` for a header, or a function in `entries/decoration.rs`. Prefer deleting a heuristic to adding
//! one, and warn where two readings are close. To fuzz it, run this in `core`:
//!
//! ```sh
//! mkdir -p fuzz/corpus/read && cargo fuzz run --sanitizer none read fuzz/corpus/read ../tests/samples
//! ```

mod column_choice;
mod container;
mod entries;
mod grid;
mod inline;
mod options;
mod parse;
mod review;
mod roles;
mod values;
mod warning;

pub use column_choice::ColumnChoice;
#[cfg(feature = "workbooks")]
pub use container::read_sheet;
pub use container::{FileKind, Sheet, decode, is_workbook};
pub use inline::parse_inline_words;
pub use options::{Layout, ParseOptions};
pub use parse::{Parse, parse_sheet, parse_text_file};
pub(super) use values::find_country_code;
pub use warning::{Warning, WarningCode};

use super::ListError;

/// The largest file that is read, in bytes.
pub const MAX_FILE_SIZE: usize = 50 << 20;

fn check_size(byte_count: usize) -> Result<(), ListError> {
    if byte_count > MAX_FILE_SIZE { Err(ListError::TooLarge) } else { Ok(()) }
}
