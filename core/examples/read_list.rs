//! Prints the entries of a word list with their metadata, and its warnings and skipped lines to standard error.
//!
//! `cargo run -p bukva-core --example read_list -- FILE [LANGUAGE]`
//!
//! `LANGUAGE`, such as `ru`, selects the orthography, and is a hint for detecting the encoding of a short file.

use std::error::Error;
use std::io::{Write, stdout};
use std::process::ExitCode;

use bukva_core::words::{Dictionary, ParseOptions};

fn main() -> ExitCode {
    match print_list() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn print_list() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("Missing argument FILE: the path of a word list.")?;
    let language = std::env::args_os().nth(2).and_then(|tag| tag.into_string().ok());
    let options = language.map_or_else(ParseOptions::default, |tag| ParseOptions::default().with_language(tag));
    let dictionary = Dictionary::parse(&std::fs::read(path)?, &options)?;
    let report = dictionary.report();
    report.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    report.skipped.iter().for_each(|skipped_line| {
        eprintln!("line {} {}: {}", skipped_line.line, skipped_line.reason, skipped_line.text)
    });
    let mut output = stdout().lock();
    Ok(output.write_all(dictionary.to_list().as_bytes())?)
}
