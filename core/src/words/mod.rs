//! Word lists: normalisation, keys, entries with their metadata, and the storage format.
//!
//! An entry has a *display form*, which the user sees, and a normalised *key*, which the games compare.
//!
//! ```
//! use bukva_core::words::Dictionary;
//!
//! let cities = Dictionary::from_words(["Орёл (город)", "ОРЕЛ", "Ростов – на – Дону", "1147"])?;
//! assert_eq!(cities.words().collect::<Vec<_>>(), ["Орёл", "Ростов-на-Дону"]);
//! assert!(cities.has("ростов на дону"));
//! assert_eq!((cities.report().duplicates, cities.report().skipped.len()), (1, 1));
//! # Ok::<(), bukva_core::words::ListError>(())
//! ```

mod alias_table;
pub(crate) mod alphabet;
mod brackets;
pub(crate) mod builder;
mod cells;
pub(crate) mod clean;
mod compatibility_forms;
pub(crate) mod dictionary;
mod edition;
mod entry;
mod error;
pub(crate) mod format;
mod hash_index;
pub(crate) mod head;
mod health;
pub(crate) mod key;
pub(crate) mod key_migration;
mod metadata;
pub(crate) mod name_index;
pub(crate) mod orthography;
mod packed;
pub(crate) mod plain;
pub(crate) mod read;
mod rekeying;
mod report;
mod rows;
mod selection;
mod unicode;
mod variants;

pub use alphabet::Script;
pub use cells::{Cell, CellCounts, Column, GridRow, Role};
pub use dictionary::Dictionary;
pub use entry::{Details, Entry, Flags};
pub use error::ListError;
pub use health::{CityTest, Finding, Health, LetterUse};
pub use key::Marks;
pub use orthography::Orthography;
pub use read::{ColumnChoice, FileKind, Layout, Parse, ParseOptions, Warning, WarningCode, decode};
pub use report::{Report, SkipReason, SkippedLine};
pub use selection::EntryFilter;

pub(crate) use alphabet::Alphabet;
use builder::DictionaryBuilder;
pub(crate) use builder::MAX_ENTRIES;
pub(crate) use clean::{MAX_ENTRY_LENGTH, clean_entry, normalize_text};
pub(crate) use dictionary::{ListKind, ListProperties};
pub(crate) use key::{has_boundary_digit, is_letter, to_loose_key};
pub(crate) use name_index::{Match, MatchedName};
pub(crate) use orthography::{COMMAS, HALF_SPACE, decompose_ligatures};
pub(crate) use unicode::{is_combining_mark, to_base_char, to_lowercase_char, to_nfd, to_uppercase_char};
