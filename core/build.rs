//! Writes the tables of `src/words/unicode.rs`. Each is the small subset of a Unicode property that the crate needs:
//! the libraries' complete tables would add about 35 KB to a gzipped wasm module.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{env, fs, io};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[path = "src/words/compatibility_forms.rs"]
mod compatibility_forms;

fn list_combining_mark_ranges() -> Vec<(char, char)> {
    let mut ranges: Vec<(char, char)> = Vec::new();
    for mark in ('\0'..=char::MAX).filter(|&c| is_combining_mark(c)) {
        match ranges.last_mut() {
            Some((_, last)) if u32::from(*last) + 1 == u32::from(mark) => *last = mark,
            _ => ranges.push((mark, mark)),
        }
    }
    ranges
}

fn list_nfkc_forms() -> Vec<(char, String)> {
    ('\0'..=char::MAX)
        .filter(|&c| compatibility_forms::is_presentation_form(c) || compatibility_forms::is_half_width_kana(c))
        .map(|c| (c, std::iter::once(c).nfkc().collect()))
        .collect()
}

/// Returns the first character of the NFD form of each of `chars`.
fn list_base_chars(chars: RangeInclusive<char>) -> Vec<char> {
    chars.map(|c| std::iter::once(c).nfd().next().unwrap_or(c)).collect()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let output_directory = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets `OUT_DIR`"));
    fs::write(output_directory.join("combining_mark_ranges.rs"), format!("{:?}", list_combining_mark_ranges()))?;
    for (file_name, chars) in [("latin_base_chars.rs", '\0'..='ɏ'), ("latin_additional_base_chars.rs", 'Ḁ'..='ỿ')]
    {
        fs::write(output_directory.join(file_name), format!("{:?}", list_base_chars(chars)))?;
    }
    fs::write(output_directory.join("nfkc_forms.rs"), format!("{:?}", list_nfkc_forms()))
}
