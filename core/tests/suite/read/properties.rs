//! Property tests of the reader: valid lists round-trip exactly, and every error is justified by the input.

use std::sync::LazyLock;

use bukva_core::Job;
use bukva_core::app::words::clean_entry;
use bukva_core::words::{Dictionary, FileKind, Layout, ListError, Parse, ParseOptions, Role, decode};
use proptest::prelude::*;

use super::encodings::encode_text;
use crate::reference;

/// The lines of a file that stores `words` in one of nine layouts.
fn format_lines(words: &[&str], layout_index: usize, separator: &str) -> Vec<String> {
    let format_rows = |format_row: &dyn Fn(usize, &str) -> String| {
        (1..).zip(words).map(|(rank, word)| format_row(rank, word)).collect()
    };
    let prepend_header =
        |header: &[&str], rows: Vec<String>| header.iter().map(|row| row.replace(',', separator)).chain(rows).collect();
    match layout_index {
        0 => format_rows(&|_, word| word.into()),
        1 => format_rows(&|rank, word| format!("{rank}. {word}")),
        2 => format_rows(&|rank, word| format!("{word} {}", 5000 - rank)),
        3 => vec![words.join(&format!("{separator} "))],
        4 => format_rows(&|rank, word| format!("{rank}{separator}\"{word}\"{separator}RU")),
        5 => prepend_header(
            &["Список,,", "", "Страна,Название,Код"],
            format_rows(&|rank, word| format!("Перу{separator}{word}{separator}{rank}")),
        ),
        6 => prepend_header(&["40"], format_rows(&|_, word| format!("{word}/AB"))),
        7 => serde_json::to_string_pretty(words).unwrap().lines().map(String::from).collect(),
        _ => format_rows(&|rank, word| serde_json::json!({ "id": rank, "title": word }).to_string()),
    }
}

/// Random sequences of the tokens that are significant to the reader.
fn generate_token_text() -> impl Strategy<Value = String> {
    let tokens = "\"¦'¦,¦;¦\t¦\n¦\r¦ ¦[¦]¦{¦}¦:¦(¦)¦\\¦\\u¦d83d¦#¦/¦1¦. ¦ - ¦word¦id¦ёж¦ね¦、¦\u{301}¦\0\
        ¦sep=¦null¦#html:true\n¦#separator:¦<¦>¦<br>¦&amp¦{{c1::¦}}¦[sound:¦|4|9||0|¦|¦clue¦population¦،¦Total";
    let token = prop::sample::select(tokens.split('¦').collect::<Vec<_>>());
    prop::collection::vec(token, 0..40).prop_map(|sequence| sequence.concat())
}

/// Whether `text` has the defect that `error` reports. The generated inputs are short, have no file signature and are
/// read with default options, so no other error is valid.
fn is_error_justified(error: &ListError, text: &str) -> bool {
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    match *error {
        ListError::NotText { kind: FileKind::Other } => {
            let control_count = text.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count();
            control_count > 2 && control_count * 40 > text.trim_start().len()
        }
        ListError::BadJson { line } => {
            // A literal starts a line, optionally after an assignment.
            let starts_literal = |line: &&str| {
                let value = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || " \t;_$.=".contains(c));
                let prefix = line[..line.len() - value.len()].trim_matches([' ', '\t', ';']);
                value.starts_with(['[', '{']) && (prefix.is_empty() || prefix.ends_with('='))
            };
            let is_valid_json = serde_json::from_str::<serde_json::Value>(text).is_ok();
            lines.iter().any(starts_literal) && !is_valid_json && (1..=lines.len()).contains(&line)
        }
        ListError::BadSeparator => {
            lines.iter().any(|line| (line.contains("sep=") || line.contains("#separator:")) && line.contains('"'))
        }
        _ => false,
    }
}

/// Asserts that the grid has all of `text`, and that each cell's outcome agrees with the rest of the result.
fn assert_cells_accounted_for(text: &str, dictionary: &Dictionary) {
    let report = dictionary.report();
    let cells = || {
        report
            .grid
            .iter()
            .flat_map(|row| row.cells.iter().enumerate().map(|(column, cell)| (row.line, column, cell)))
            .filter(|(.., cell)| !cell.text.is_empty())
    };
    // JSON's keys and Anki's markup are syntax, not cells.
    if report.layout != Some(Layout::Json)
        && !["#html", "#separator", "<br>", "[sound:", "{{c1::"].iter().any(|sign| text.contains(sign))
    {
        let keep_alphanumerics = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        assert_eq!(
            cells().map(|(.., cell)| keep_alphanumerics(&cell.text)).collect::<String>(),
            keep_alphanumerics(text),
            "{text:?}"
        );
    }
    let count_cells = |role| cells().filter(|(.., cell)| cell.role == role).count();
    let counts = &report.cells;
    assert_eq!(
        counts.entries + counts.details + counts.headers + counts.unused + counts.skipped,
        cells().count(),
        "{text:?}"
    );
    assert_eq!([counts.entries, count_cells(Role::Word)], [dictionary.len() + report.duplicates; 2], "{text:?}");
    for (line, column, cell) in cells() {
        match cell.role {
            Role::Skipped => assert!(
                report.skipped.iter().any(|skipped| skipped.line == line && Some(skipped.reason) == cell.reason),
                "{text:?}"
            ),
            Role::Unused => assert!(column < report.columns.len(), "{text:?}"),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(reference::create_proptest_config(600))]

    #[test]
    fn valid_list_round_trips_in_any_layout_and_encoding(
        start_index in 0..40_000_usize,
        word_count in 8..40_usize,
        layout_index in 0..9_usize,
        separator in prop::sample::select(&[",", ";", "\t", "|"]),
        line_ending in prop::sample::select(&["\n", "\r\n", "\r"]),
        encoding in prop::sample::select(&["utf-8", "utf-16le", "utf-16be", "windows-1251", "koi8-r"]),
    ) {
        static CITIES: LazyLock<Dictionary> = LazyLock::new(|| reference::load_list("ru-cities.txt"));
        let is_russian = |word: &&str| word.chars().all(|c| matches!(c, 'А'..='я' | 'ё' | ' ' | '-'));
        let expected: Vec<&str> = CITIES.words().skip(start_index).filter(is_russian).take(word_count).collect();
        prop_assert_eq!(expected.len(), word_count);
        let bytes = encode_text(&format_lines(&expected, layout_index, separator).join(line_ending), encoding).unwrap();
        let dictionary = Dictionary::parse(&bytes, &ParseOptions::default())?;
        prop_assert_eq!(dictionary.words().collect::<Vec<_>>(), expected);
        prop_assert_eq!(dictionary.report().duplicates, 0);
    }

    #[test]
    fn every_cell_of_arbitrary_text_is_accounted_for(text in prop_oneof![generate_token_text(), "[a-cё1 ,;\\t\\n\"():#|=-]{0,80}", "\\PC{0,20}(\\n\\PC{0,20}){0,6}"]) {
        if let Ok(dictionary) = Dictionary::parse_text(&text, &ParseOptions::default()) {
            assert_cells_accounted_for(&text, &dictionary);
        }
    }

    #[test]
    fn any_input_yields_clean_entries_or_a_justified_error_regardless_of_slicing(
        bytes in prop_oneof![generate_token_text().prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 0..60)],
    ) {
        let options = ParseOptions::default();
        let mut task = Parse::file(bytes.clone(), &options);
        let sliced_result = std::iter::repeat_with(|| task.advance(1)).flatten().next().unwrap();
        match Dictionary::parse(&bytes, &options) {
            Ok(dictionary) => {
                for word in dictionary.words() {
                    prop_assert_eq!(clean_entry(word).ok(), Some(word.into()));
                }
                let sliced_dictionary = sliced_result?;
                prop_assert!(sliced_dictionary.words().eq(dictionary.words()));
                prop_assert_eq!(sliced_dictionary.report(), dictionary.report());
                prop_assert_eq!(dictionary.health().lengths.iter().sum::<usize>(), dictionary.len());
            }
            Err(error) => {
                let (text, _) = decode(&bytes, &options)?;
                prop_assert!(is_error_justified(&error, &text), "unexpected {error:?} for {text:?}");
                prop_assert_eq!(sliced_result.err(), Some(error));
            }
        }
    }
}
