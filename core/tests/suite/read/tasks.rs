//! Reading a list in slices.

use bukva_core::Job;
use bukva_core::app::words::{DictionaryExt, MAX_ENTRIES};
use bukva_core::words::{Dictionary, ListError, Parse, ParseOptions, decode};

use super::encodings::encode_text;

#[test]
fn task_suspends_in_every_layout_and_matches_blocking_parse() {
    let repeat_row = |row: &str| row.repeat(6000);
    for text in [
        repeat_row("кот\n"),
        repeat_row("кот, "),
        format!("слово;подсказка\n{}", repeat_row("кот;мурлычет\n")),
        format!("[{}\"пёс\"]", repeat_row("\"кот\",")),
        format!("#separator:tab\n{}", repeat_row("<b>кот</b>\tcat\n")),
        repeat_row("кот\tcat;"),
        format!("Moor|4|11|lt|0|{}", repeat_row("Омск,")),
        format!("#bukva-list 1\nword\n{}", repeat_row("кот\n")),
    ] {
        let options = ParseOptions::default();
        let bytes = encode_text(&text, "utf-16le").unwrap();
        let (decoded_text, encoding) = decode(&bytes, &options).unwrap();
        let parsed_file = Dictionary::parse(&bytes, &options).unwrap();
        for (mut task, expected) in [
            (Parse::text(&text, &options), Dictionary::parse_text(&text, &options).unwrap()),
            (Parse::file(bytes.clone(), &options), parsed_file.clone()),
            (Parse::decoded(decoded_text, encoding, &options).unwrap(), parsed_file),
        ] {
            let mut slice_count = 0;
            let actual = std::iter::repeat_with(|| task.advance(100))
                .inspect(|_| slice_count += 1)
                .flatten()
                .next()
                .unwrap()
                .unwrap();
            assert!(slice_count >= 50, "{text:.30} was read in {slice_count} slices");
            assert_eq!((actual.to_list(), actual.report()), (expected.to_list(), expected.report()), "{text:.30}");
        }
    }
}

#[test]
fn task_reports_progress_in_bytes() {
    let mut task = Parse::text("1. cat\n2. dog\n3. owl", &ParseOptions::default());
    assert!(task.advance(1000).is_none());
    assert_eq!((task.progress().done, task.progress().total), (0, 20));
    assert!(task.advance(2).is_none());
    assert_eq!(task.progress().done, 6);
}

#[test]
fn task_returns_same_errors_as_blocking_parse() {
    let unknown_encoding_options = ParseOptions::default().with_encoding("ebcdic");
    for (bytes, options) in [
        (&b"%PDF-1.7"[..], ParseOptions::default()),
        (b"[\"cat", ParseOptions::default()),
        (b"cat", unknown_encoding_options),
    ] {
        let error = Dictionary::parse(bytes, &options).unwrap_err();
        assert_eq!(Parse::file(bytes.to_vec(), &options).run().err(), Some(error));
    }
}

#[test]
fn json_over_entry_limit_is_rejected() {
    let json = format!("[{}1]", "\"ox\",".repeat(MAX_ENTRIES));
    assert_eq!(Parse::text(json, &ParseOptions::default()).run().err(), Some(ListError::TooManyEntries));
}

#[test]
fn long_line_is_not_split_inside_an_entry() {
    let line = "\"Salem, Oregon\", Орёл (город, Россия), Омск, ".repeat(500);
    let dictionary = Dictionary::parse_text(&format!("{line}\n42"), &ParseOptions::default()).unwrap();
    assert!(dictionary.words().eq(["Salem, Oregon", "Орёл", "Омск"]));
    assert_eq!((dictionary.iter_unmerged().len(), dictionary.report().skipped[0].line), (1500, 2));
}
