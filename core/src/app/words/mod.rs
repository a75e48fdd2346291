//! The commands of dictionaries, and the parts of `words` that only the app and the npm package use.

mod description;
mod dictionary_ext;
mod entries;
mod export;
mod head_plan;
mod summary;

pub use description::{DescribeDictionary, Description};
pub use dictionary_ext::DictionaryExt;
pub use entries::DictionaryEntry;
pub use export::ExportPlainText;
pub use head_plan::{HeadPlan, plan_head};
pub use summary::{ListSummary, SummarizeList};

pub use crate::words::alphabet::Alphabet;
pub use crate::words::builder::MAX_ENTRIES;
pub use crate::words::clean::{MAX_ENTRY_LENGTH, clean_entry};
pub use crate::words::dictionary::{ListKind, ListProperties};
pub use crate::words::format::parse_list_bytes;
pub use crate::words::head::{parse_list_head, parse_split_list};
pub use crate::words::key::is_letter;
pub use crate::words::name_index::{Match, MatchedName};
pub use crate::words::orthography::is_right_to_left;
pub use crate::words::plain::parse_plain_words;
#[cfg(feature = "workbooks")]
pub use crate::words::read::read_sheet;
pub use crate::words::read::{MAX_FILE_SIZE, Sheet, is_workbook, parse_inline_words, parse_sheet, parse_text_file};
