//! Layout detection and parsing of word lists.

mod details;
mod encodings;
mod exports;
mod properties;
mod tables;
mod tasks;
mod vocabulary;
mod workbooks;
mod writers;

use bukva_core::app::words::{MAX_ENTRIES, MAX_FILE_SIZE, parse_inline_words};
use bukva_core::words::{ColumnChoice, Dictionary, FileKind, Layout, ListError, ParseOptions, SkipReason};
use bukva_core::{Explain, Job};

use crate::reference;

pub fn parse_list(text: &str) -> Dictionary {
    Dictionary::parse(text.as_bytes(), &ParseOptions::default()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn join_words(dictionary: &Dictionary) -> String {
    dictionary.words().collect::<Vec<_>>().join("+")
}

pub fn join_warning_codes(dictionary: &Dictionary) -> String {
    dictionary.report().warnings.iter().map(Explain::code).collect::<Vec<_>>().join(" ")
}

/// Each case is an input text, its expected entries and its expected warning codes.
fn assert_parse_results(cases: &[(&str, &str, &str)]) {
    let find_mismatch = |&(text, words, warnings): &(&str, &str, &str)| {
        let dictionary = parse_list(text);
        let actual = (join_words(&dictionary), join_warning_codes(&dictionary));
        (actual != (words.into(), warnings.into())).then(|| format!("{text:?} gave {actual:?}"))
    };
    let mismatches: Vec<String> = cases.iter().filter_map(find_mismatch).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn sample_files_parse_without_warnings() {
    let expected: serde_json::Value =
        serde_json::from_str(&reference::read_text("tests/samples/expected.json")).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 18);
    for (name, words) in expected.as_object().unwrap() {
        let bytes = reference::read_bytes(&format!("tests/samples/{name}"));
        let dictionary = Dictionary::parse(&bytes, &ParseOptions::default()).unwrap();
        assert_eq!(&serde_json::json!(dictionary.words().collect::<Vec<_>>()), words, "{name}");
        assert_eq!(dictionary.report().warnings, [], "{name}");
    }
}

#[test]
fn parses_one_entry_per_line() {
    assert_parse_results(&[
        ("", "", ""),
        ("кот\rпёс\r\nёж\u{2028}уж\n\u{1a}", "кот+пёс+ёж+уж", ""),
        ("# animals\ncat # purrs\n// more\ndog\n", "cat+dog", ""),
        ("```text\n- cat\n- dog\n```", "cat+dog", ""),
        ("\"cat\",\n\"dog\",\n«ёж»", "cat+dog+ёж", ""),
        ("Мои любимые слова\n\nкот\nпёс\nёж\n", "кот+пёс+ёж", ""),
        ("Звери\n1) кот\n2) пёс\n10 ёж", "кот+пёс+ёж", ""),
        ("[1] cat\n[2] dog", "cat+dog", ""),
        ("#1 cat\n#2 dog", "cat+dog", ""),
        ("    900 cat\n     12 dog\n", "cat+dog", ""),
        ("1. Нижний Новгород — 1 200 000\n2. Орёл — 300 000", "Нижний Новгород+Орёл", ""),
        ("cat: 0.5\ndog:12%\nowl=3", "cat+dog+owl", ""),
        ("1 the 500\n2 of 400\n3 and 300", "the+of+and", ""),
        ("cat.\ndog.\nowl.", "cat+dog+owl", ""),
        ("Орёл\nЛагерь 7\nТверь\n8 Марта\nКазань\nОмск", "Орёл+Лагерь 7+Тверь+8 Марта+Казань+Омск", ""),
        ("Ивановка (село, Крым)\nОрёл (город, Россия)", "Ивановка+Орёл", ""),
        ("Нижний Новгород", "Нижний Новгород", ""),
        ("3\ncat/S\ndog po:noun\n\tnote\nowl/MS\tpo:noun", "cat+dog+owl", ""),
        ("cat/12,5\ndog/3\nowl\nbee/7", "cat+dog+owl+bee", ""),
        ("А\nАбакан\nАзов\nБ\nБрянск", "Абакан+Азов+Брянск", ""),
        ("I\nyou\nA\nant", "I+you+A+ant", ""),
        ("г. Москва\nг.Тверь\nпос. Новый Быт\nОрёл г\nСочи", "Москва+Тверь+Новый Быт+Орёл+Сочи", ""),
        ("с Богом\nкот\nпёс", "с Богом+кот+пёс", ""),
        ("Старый_Оскол\nОрёл_(город)\nТверь", "Старый Оскол+Орёл+Тверь", ""),
        ("* [[Тверь]]\n* [[Орёл (город)|Орёл]]\n* **Омск**", "Тверь+Орёл+Омск", ""),
        ("Bern\nBiel/Bienne\nThun", "Bern+Biel/Bienne+Thun", ""),
    ]);
}

#[test]
fn parses_delimited_entries() {
    assert_parse_results(&[
        ("cat, dog, owl.", "cat+dog+owl", ""),
        ("cat;dog", "cat+dog", ""),
        ("ねこ、いぬ、さる。", "ねこ+いぬ+さる", ""),
        ("Звери: кот, пёс, ёж", "кот+пёс+ёж", ""),
        ("Звери:\nкот, пёс, ёж", "кот+пёс+ёж", ""),
        ("Mexico City, Kansas City, Oslo", "Mexico City+Kansas City+Oslo", ""),
        ("city, word, cat, dog, owl", "city+word+cat+dog+owl", ""),
        ("cat, dog, owl,\nbee, ant", "cat+dog+owl+bee+ant", "line-split"),
        ("cat dog owl", "cat+dog+owl", "line-split"),
    ]);
}

#[test]
fn splits_on_script_specific_commas_and_semicolons() {
    assert_parse_results(&[
        ("كتاب، قلم؛ باب, بيت،", "كتاب+قلم+باب+بيت", ""),
        ("کتاب؛ قلم", "کتاب+قلم", ""),
        ("كتاب، قلم، باب\nبيت، شمس، قمر", "كتاب+قلم+باب+بيت+شمس+قمر", "line-split"),
        ("كتاب،\nقلم،\nباب", "كتاب+قلم+باب", ""),
        ("猫；狗，牛、羊", "猫+狗+牛+羊", ""),
        ("γάτα\u{387} σκύλος\u{387} άλογο", "γάτα+σκύλος+άλογο", ""),
        ("γάτα· σκύλος· άλογο", "γάτα+σκύλος+άλογο", ""),
        ("ድመት፣ ውሻ፤ ላም", "ድመት+ውሻ+ላም", ""),
        ("col·legi\ngos", "col·legi+gos", ""),
    ]);
}

#[test]
fn total_row_is_skipped_only_if_it_equals_the_sum() {
    assert_parse_results(&[
        ("word,count\ncat,50\nTotal,30\ndog,20", "cat+Total+dog", ""),
        ("id,word\n1,cat\n2,Total\n3,dog", "cat+Total+dog", ""),
        ("слово;частота\nВсего;90\nкот;70\nпёс;50", "Всего+кот+пёс", ""),
        ("слово;частота\nкот;70\nпёс;50\nВсего;9", "кот+пёс+Всего", ""),
        ("город;жители\nВсего;1 200\nОмск;700\nТверь;500", "Омск+Тверь", ""),
        ("город;жители\nОмск;7\nТверь;5\nИтого;12\nЛима;9\nИтого;9\nВСЕГО:;21", "Омск+Тверь+Лима", ""),
        ("city,people\nLima,9\nOslo,1\nTotal,", "Lima+Oslo", ""),
    ]);
}

#[test]
fn non_qualifier_bracket_does_not_merge_cells() {
    assert_parse_results(&[
        ("id,face,word,other\n1,:(,sad,:)\n2,:-(,glum,:-)", "sad+glum", ""),
        ("id,open,word,close\n1,(,round,)\n2,{,curly,}", "round+curly", ""),
    ]);
}

#[test]
fn parses_tables() {
    assert_parse_results(&[
        ("id,name", "", ""),
        ("word,note\ncat,\"a; b, c\"\ndog,\"a; b, c\"\nowl,\"d; e\"", "cat+dog+owl", ""),
        ("word\tnote\ncat\t\ndog\t\nowl\t", "cat+dog+owl", ""),
        ("sep=|\nid|word\n1|cat\n2|dog", "cat+dog", ""),
        ("country,city\nPeru,Lima\nChad,Abéché", "Lima+Abéché", ""),
        ("region_name;city_name\nKent;Dover\nFife;Cupar", "Dover+Cupar", ""),
        ("Lemma\tFreq\tR\ncat\t4.5\t80\ndog\t2.5\t40", "cat+dog", ""),
        ("Zeile;Begriff\n1;Hund\n2;Katze", "Hund+Katze", ""),
        ("#,Город\n1,Орёл\n2,Тверь", "Орёл+Тверь", ""),
        ("кот;1,5\nпёс;2,25", "кот+пёс", ""),
        ("Mexico City,9\nLima,8", "Mexico City+Lima", ""),
        ("Title\nExported:,2024-01-02\n\nCity,People\nLima,9\nOslo,1\nTotal,10", "Lima+Oslo", ""),
        ("Source,census\nYear,2020\n\nCity,People\nLima,9\nOslo,1", "Lima+Oslo", ""),
        ("id,note,word\n1,\"a, \"\"b\"\"\nc\",cat\n2,,dog", "cat+dog", ""),
        ("id,note,word\n1,\"open,cat\n2,x,dog\n3,x,owl", "cat+dog+owl", ""),
        ("id,note,word\n1,\"open,cat\n2,\"a, b\",dog\n3,\"open,owl", "cat+dog+owl", ""),
        ("id,note,word\n1,5\" nail,cat\n2,\"a, b\" ,dog\n3,7\" nail,owl", "cat+dog+owl", ""),
        ("\"id\", \"note\", \"word\"\n1, \"a, b\", \"cat\"\n2, \"c\", \"dog\"", "cat+dog", ""),
        ("id、note、word\n1、\"a、b\"、cat\n2、c、dog", "cat+dog", ""),
        ("id,city,people\n1,Ивановка (село, Крым),5\n2,Орёл,9", "Ивановка+Орёл", ""),
        ("| word | count |\n|---|--:|\n| cat | 2 |\n| dog | 1 |", "cat+dog", ""),
        ("word,count\ncat,1\nword,count\ndog,2", "cat+dog", ""),
        ("cat      noun    3\nsea dog  noun    2\n", "cat+sea dog", ""),
    ]);
}

#[test]
fn parses_json_and_javascript_literals() {
    assert_parse_results(&[
        ("[]", "", ""),
        (&("[".repeat(1000) + &"]".repeat(1000)), "", "many-skipped"),
        ("const words = [\"cat\", \"dog\"];\n", "cat+dog", ""),
        ("export default [\n  'cat',\n  'dog',\n];\n", "cat+dog", ""),
        ("```json\n[\"cat\", // purrs\n\"dog\"]\n```", "cat+dog", ""),
        ("words = [\n  # pets\n  'cat', None,\n  'dog', 'owl'\n]", "cat+dog+owl", ""),
        ("{\"word\": \"cat\"},\n{\"word\": \"dog\"},\n", "cat+dog", ""),
        (r#"["cat", "\ud842", "dog", "owl"]"#, "cat+dog+owl", ""),
        ("['cat', 'dog',]", "cat+dog", ""),
        (r#"{"title": "Pets", "words": ["cat", "dog", "owl"]}"#, "cat+dog+owl", ""),
        (r#"{"cat": 5, "dog": 3}"#, "cat+dog", ""),
        (r#"{"1": {"name": "cat"}, "2": {"name": "dog"}}"#, "cat+dog", ""),
        (r#"[["cat", 5], ["dog", 3]]"#, "cat+dog", ""),
        ("{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n", "cat+dog", ""),
        (
            r#"[{"country": {"name": "Peru"}, "name": "Lima"}, {"country": {"name": "Mali"}, "name": "Gao"}]"#,
            "Lima+Gao",
            "",
        ),
        (r#"["\ud842\udfb7田", "a\/b"]"#, "𠮷田+a/b", ""),
    ]);
}

#[test]
fn ambiguous_input_produces_warnings() {
    assert_parse_results(&[
        ("word\ncat\ndog", "cat+dog", "maybe-entry"),
        ("cat,кошка\ndog,собака", "cat+dog", "ambiguous-column"),
        ("Planet,Moon\nMars,Phobos", "Planet+Mars", "maybe-header ambiguous-column"),
        ("Труд кормит — лень портит\nУчение — свет", "Труд кормит — лень портит+Учение — свет", "line-kept"),
        ("cat dog owl\nbee ant fox\nelk yak emu", "cat dog owl+bee ant fox+elk yak emu", "line-kept"),
        ("name_en,name_ru\nOslo,Осло\nLima,Лима", "Oslo+Lima", "ambiguous-column"),
        ("Oslo\nSalem, Oregon\nLima", "Oslo+Salem, Oregon+Lima", "line-kept"),
        ("cat noun\nrun verb\ndog noun\nred adj", "cat noun+run verb+dog noun+red adj", "line-kept"),
        ("id,note,city\n1,a,Lima\n2,b,c,Oslo\n3,d,Gao", "Lima+c+Gao", "uneven-rows"),
        ("KÃ¶ln\nBonn", "KÃ¶ln+Bonn", "garbled"),
        ("Ìîñêâà\nÊàçàíü", "Ìîñêâà+Êàçàíü", "garbled"),
        ("city,country\n,Peru\n,Mali", "Peru+Mali", "ambiguous-column"),
        ("42\n?!\nowl", "owl", "many-skipped"),
    ]);
}

#[test]
fn options_override_detection_and_suppress_warnings() {
    let parse_words = |text: &str, options: ParseOptions| {
        let dictionary = Dictionary::parse_text(text, &options).unwrap();
        assert_eq!(join_warning_codes(&dictionary), "", "{text}");
        join_words(&dictionary)
    };
    let select_column = |name: &str| ParseOptions::default().with_column(ColumnChoice::Name(name.into()));
    assert_eq!(parse_words("en,ru\ncat,кот\ndog,пёс", select_column("RU")), "кот+пёс");
    assert_eq!(parse_words("beast\ncat\ndog", select_column("beast")), "cat+dog");
    assert_eq!(parse_words(r#"[{"a": {"en": "cat", "ru": "кот"}}]"#, select_column("ru")), "кот");
    let second_column_options = ParseOptions::default().with_column(ColumnChoice::Index(1)).with_header(false);
    assert_eq!(parse_words("cat,кот\ndog,пёс", second_column_options), "кот+пёс");
    assert_eq!(parse_words("word\ncat", ParseOptions::default().with_header(false)), "word+cat");
    assert_eq!(parse_words("beast\ncat", ParseOptions::default().with_header(true)), "cat");
    assert_eq!(parse_words("a b,c\nd,e", ParseOptions::default().with_layout(Layout::Separated)), "a b+c+d+e");
    assert_eq!(parse_words("Rio de Janeiro", ParseOptions::default().with_layout(Layout::Lines)), "Rio de Janeiro");
    assert_eq!(parse_words("cat~dog", ParseOptions::default().with_separator("~")), "cat+dog");

    let error = Dictionary::parse_text("id,word\n1,cat", &select_column("city")).unwrap_err();
    assert_eq!(error.to_string(), "The list has no column “city”. Its columns are: 0 (id), 1 (word).");
}

#[test]
fn skipped_lines_report_line_number_and_reason() {
    let list_skipped_lines = |text: &str| {
        parse_list(text)
            .report()
            .skipped
            .iter()
            .map(|skipped_line| (skipped_line.line, skipped_line.reason))
            .collect::<Vec<_>>()
    };
    let table = format!("My list,\n\nword,note\ncat,\"a\r\nb\"\n,x\n# c\n{},y\n42,z\nd\0g,w", "a".repeat(201));
    use SkipReason::*;
    assert_eq!(
        list_skipped_lines(&table),
        [(1, Title), (6, EmptyCell), (7, Comment), (8, TooLong), (9, NoLetters), (10, Unreadable)]
    );
    let json = "[\n{\"word\": \"cat\"},\n{\"note\": \"x\"},\n{\"word\": null},\n{\"word\": 5}]";
    assert_eq!(list_skipped_lines(json), [(3, EmptyCell), (5, NoLetters)]);
    let program = "// pets\nwords = [\n  {word: 'cat'},\n\n  {note: 'x'},\n  {word: '42'},\n];";
    assert_eq!(list_skipped_lines(program), [(5, EmptyCell), (6, NoLetters)]);
}

#[test]
fn unsupported_input_fails_with_actionable_message() {
    let get_error = |bytes: &[u8]| Dictionary::parse(bytes, &ParseOptions::default()).unwrap_err();
    let random_bytes: Vec<u8> = (0..4000_u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for (bytes, expected_message) in [
        (&b"PK\x03\x04....xl/workbook.xml"[..], "workbook cannot be opened"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook cannot be opened"),
        (b"PK\x03\x04....word/document.xml", "document. Save it as plain text"),
        (b"%PDF-1.7\n", "PDF file. Save it as plain text"),
        (b"\x1f\x8b\x08", "Unpack it"),
        (b"\n<!DOCTYPE html><p>cat", "web page"),
        (&random_bytes, "not text"),
        (b"[\"cat\",\n\"do", "cut short at line 2"),
        (&[b'['; 100_000], "JSON is broken"),
        (b"['cat',\n'dog,\n'owl']", "at line 2"),
        (b"#bukva-list 2\nword", "later version"),
    ] {
        assert!(get_error(bytes).to_string().contains(expected_message), "{expected_message}: {}", get_error(bytes));
    }
    assert_eq!(get_error(&vec![b'a'; MAX_FILE_SIZE + 1]).code(), "too-large");
    assert_eq!(get_error("a\n".repeat(MAX_ENTRIES + 1).as_bytes()).code(), "too-many-entries");
}

#[test]
fn markup_and_script_signatures_are_rejected() {
    for (text, kind) in [
        ("<HTML>\ncat\ndog\nhen", FileKind::Markup),
        ("<?xml version=\"1.0\"?>\n<word>cat</word>", FileKind::Markup),
        ("#!/bin/sh\necho cat\nexit", FileKind::Code),
        ("<?php\necho 'cat';", FileKind::Code),
    ] {
        let error = Dictionary::parse_text(text, &ParseOptions::default()).err();
        assert_eq!(error, Some(ListError::NotText { kind }), "{text}");
        assert!(Dictionary::parse_text(text, &ParseOptions::default().with_layout(Layout::Lines)).is_ok());
    }
}

#[test]
fn markup_code_and_logs_produce_not_words_warning() {
    for text in [
        "INSERT INTO cities VALUES (1, 'Омск');\nINSERT INTO cities VALUES (2, 'Тула');",
        "insert into t (name) values ('cat'),('dog');",
        "-- dump\nSET x = 0;\nCREATE TABLE words (\n  word text\n);",
        "COPY public.words (word) FROM stdin;\ncat\ndog\n\\.",
        "<ul>\n<li>cat</li>\n<li>dog</li>\n</ul>",
        "cat<br>dog<br>hen",
        "fn main() {\n    run();\n}",
        "import os\ndef main():\n    print('cat')\nmain()",
        "body {\n  color: red;\n}",
        "2024-05-01 12:00:01 INFO started\n2024-05-01 12:00:02 ERROR failed",
        "May 1 12:00:01 box cron[7]: started\nMay 1 12:00:02 box cron[7]: done",
        &reference::read_text("core/src/words/format.rs"),
    ] {
        assert!(
            join_warning_codes(&parse_list(text)).contains("not-words"),
            "{text:.80}: {}",
            join_warning_codes(&parse_list(text))
        );
    }
}

#[test]
fn inline_words_use_simplest_interpretation() {
    for (text, words) in [
        ("cat dog", "cat+dog"),
        ("cat,dog\nowl,hen", "cat+dog+owl+hen"),
        ("word\ncat\ndog", "word+cat+dog"),
        ("New York\nOslo", "New York+Oslo"),
        ("id,word\n1,cat\n2,dog", "cat+dog"),
    ] {
        assert_eq!(join_words(&parse_inline_words(text, None).run().unwrap()), words, "{text}");
    }
}

#[test]
fn non_list_text_produces_warnings() {
    for (text, warning_code) in [
        ("import os\nx=os.sep\nprint(x)", "not-words"),
        ("words = 'cat dog owl'.split()", "not-words"),
        ("Word: cat\nDefinition: purrs\n\nWord: dog\nDefinition: barks", "ambiguous-column"),
        ("ann@example.org\nbob@example.org", "not-words"),
        ("https://example.org/cat\nhttps://example.org/dog", "not-words"),
        ("It was the best of times that we had, it was the worst of times, said he.", "not-words"),
        ("\\begin{itemize}\n\\item cat\n\\end{itemize}", "not-words"),
        ("move(1)\nmove(2)\nmove(3)\nmove(4)\nmove(5)", "many-repeats"),
        (&"cat dog hen ".repeat(10_000), "line-split"),
        (&"catdoghen".repeat(10_000), "many-skipped"),
    ] {
        assert!(join_warning_codes(&parse_list(text)).contains(warning_code), "{text:.80}");
    }
}

#[test]
fn code_like_lists_parse_without_warnings() {
    assert_parse_results(&[
        ("SELECT\nINSERT INTO\nCREATE TABLE\nDROP\nJOIN", "SELECT+INSERT INTO+CREATE TABLE+DROP+JOIN", ""),
        ("Орёл (город);\nОмск (город);\nТула (город);", "Орёл+Омск+Тула", ""),
        ("word,added\ncat,2024-05-01 12:00:01\ndog,2024-05-01 12:00:02", "cat+dog", ""),
        ("word\tmeaning\ncat\t<b>кошка</b>\ndog\t<b>собака</b><br>пёс", "cat+dog", ""),
        ("term\texample\nprint\tprint('a')\nlen\tlen('b')", "print+len", ""),
        ("const words = [\n  {word: 'cat'},\n  {\n  word: 'dog'\n  }\n];", "cat+dog", ""),
    ]);
}

#[test]
fn parse_reads_storage_format_with_metadata() {
    let dictionary = parse_list("#bukva-list 1\n#kind\tcities\nword\tcountry\nLima\tPE\n");
    assert_eq!((dictionary.report().layout, dictionary.entry(0).details().country), (Some(Layout::Bukva), Some("PE")));
}

#[test]
fn health_reports_dead_ends_script_outliers_and_missing_cities() {
    let health = parse_list("Москва\nАддис Абеба\nКазань\nПермь\nOslo\nТвeрь\nРим").health();
    assert_eq!((health.size, health.lengths[6], health.lengths.len()), (7, 2, 12));
    assert_eq!(health.dead_ends, ['ь']);
    assert_eq!(
        (health.other_script.examples, health.mixed_script.examples),
        (vec!["Oslo".into()], vec!["Твeрь".into()])
    );
    let letter_use = health.alphabet.iter().find(|letter| letter.letter == 'а').unwrap();
    assert_eq!((letter_use.words, letter_use.starts, letter_use.ends), (3, 1, 2));
    let cities = health.cities.unwrap();
    assert!(cities.addis_ababa);
    assert_eq!((cities.found.join("+"), cities.missing.len()), ("Аддис-Абеба+Москва+Рим".into(), 17));
    assert_eq!(parse_list("кот\nпёс").health().cities, None);
    for name in ["ru-cities", "en-cities"] {
        assert_eq!(reference::load_bundled_list(name).health().cities.unwrap().missing, [""; 0], "{name}");
    }
}
