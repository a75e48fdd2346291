//! Checks that no input makes the reader panic, and that every parsed list round-trips through the storage format.
#![no_main]

use bukva_core::words::{ColumnChoice, Dictionary, Layout, ParseOptions};

/// Derives options from the input's last byte, so that the sample files serve as a corpus unmodified.
fn derive_options(byte: usize) -> ParseOptions {
    let layouts = [Layout::Lines, Layout::Table, Layout::Separated, Layout::Json, Layout::Hunspell];
    let mut options = ParseOptions::default();
    options.layout = layouts.get(byte % 7).copied();
    options.column = [ColumnChoice::Index(1), ColumnChoice::Name("name".into())].get(byte % 5).cloned();
    options.header = [true, false].get(byte % 3).copied();
    options.separator = [" ", "ё", ", "].get(byte % 11).map(|&separator| separator.into());
    options.encoding = ["utf-8", "utf-16le", "shift_jis", "windows-1251"].get(byte % 13).map(|&label| label.into());
    options
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for options in [ParseOptions::default(), derive_options(bytes.last().map_or(0, |&byte| byte.into()))] {
        if let Ok(list) = Dictionary::parse(bytes, &options) {
            let restored_list =
                Dictionary::from_list(&list.to_list()).expect("from_list must accept the output of to_list");
            assert_eq!(restored_list.words().collect::<Vec<_>>(), list.words().collect::<Vec<_>>());
            assert_eq!(list.health().size, list.len());
        }
    }
});
