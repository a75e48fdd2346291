//! Decoding with detected and explicit encodings.

use bukva_core::Explain;
use bukva_core::words::{Dictionary, FileKind, ListError, ParseOptions, WarningCode};

use crate::reference;

/// Encodes `text`, with a byte-order mark for UTF-16. Returns `None` if `encoding` cannot represent a character.
pub fn encode_text(text: &str, encoding: &str) -> Option<Vec<u8>> {
    let encode_utf16_with_bom = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    match encoding {
        "utf-16le" => Some(encode_utf16_with_bom().flat_map(u16::to_le_bytes).collect()),
        "utf-16be" => Some(encode_utf16_with_bom().flat_map(u16::to_be_bytes).collect()),
        _ => {
            let (bytes, _, is_lossy) = encoding_rs::Encoding::for_label(encoding.as_bytes())?.encode(text);
            (!is_lossy).then(|| bytes.into_owned())
        }
    }
}

fn parse_bytes(bytes: &[u8]) -> Dictionary {
    Dictionary::parse(bytes, &ParseOptions::default()).unwrap()
}

fn parse_in_language(bytes: &[u8], language: &str) -> Dictionary {
    Dictionary::parse(bytes, &ParseOptions::default().with_language(language)).unwrap()
}

fn parse_with_encoding(bytes: &[u8], label: &str) -> Dictionary {
    Dictionary::parse(bytes, &ParseOptions::default().with_encoding(label)).unwrap()
}

fn has_encoding_warning(dictionary: &Dictionary) -> bool {
    dictionary
        .report()
        .warnings
        .iter()
        .any(|warning| matches!(warning.code, WarningCode::Encoding | WarningCode::Garbled))
}

#[test]
fn parses_polish_hebrew_korean_and_chinese_files() {
    let expected = reference::read_text("tests/samples/encodings/expected.json");
    let expected: serde_json::Map<_, _> = serde_json::from_str(&expected).unwrap();
    assert_eq!(expected.len(), 4);
    for (name, expected) in expected {
        let bytes = reference::read_bytes(&format!("tests/samples/encodings/{name}"));
        for dictionary in [parse_bytes(&bytes), parse_in_language(&bytes, "en")] {
            let words: Vec<&str> = dictionary.words().collect();
            assert_eq!(
                serde_json::json!({ "encoding": dictionary.report().encoding, "words": words }),
                expected,
                "{name}"
            );
            assert_eq!(dictionary.report().warnings, [], "{name}");
        }
    }
}

#[test]
fn chinese_misdecoded_by_wrong_hint_produces_warning() {
    assert!(has_encoding_warning(&parse_in_language(
        &reference::read_bytes("tests/samples/encodings/chinese-gbk.txt"),
        "ru"
    )));
}

#[test]
fn encoding_is_detected_or_produces_warning() {
    let russian_encodings = &["windows-1251", "koi8-r", "ibm866", "utf-16le", "utf-16be"][..];
    let sources = [
        ("ru-nouns", "ru", russian_encodings),
        ("towns-ru-ru", "ru", russian_encodings),
        ("towns-cn-ru", "ru", russian_encodings),
        ("ja-nouns", "ja", &["shift_jis", "euc-jp", "utf-16le", "utf-16be"]),
        ("towns-de-latin", "de", &["windows-1252", "utf-16le", "utf-16be"]),
        ("towns-fr-latin", "fr", &["windows-1252"]),
        ("towns-br-latin", "pt-BR", &["windows-1252"]),
        ("towns-es-latin", "es", &["windows-1252"]),
        ("towns-se-latin", "sv", &["windows-1252"]),
        ("towns-pl-latin", "pl", &["windows-1250", "iso-8859-2"]),
        ("towns-cz-latin", "cs", &["windows-1250"]),
        ("towns-tr-latin", "tr", &["windows-1254"]),
    ];
    let mut failures = Vec::new();
    for (name, language, encodings) in sources {
        let list = reference::load_bundled_list(name);
        for &encoding in encodings {
            let is_encodable = |word: &&str| !word.is_ascii() && encode_text(word, encoding).is_some();
            let words: Vec<&str> = list.words().filter(is_encodable).take(600).collect();
            for words in words.chunks_exact(3).chain(words.chunks_exact(30)) {
                let bytes = encode_text(&(words.join("\n") + "\n"), encoding).unwrap();
                for hint in [None, Some(language)] {
                    // Otherwise a noun such as “страна” would be detected as a header.
                    let mut options = ParseOptions::default().with_header(false);
                    options.language = hint.map(String::from);
                    let dictionary = Dictionary::parse(&bytes, &options).unwrap();
                    let is_correct = dictionary.words().eq(words.iter().copied());
                    // A warning is allowed only for a 3-word list, or for Shift_JIS without a hint.
                    let is_warning_allowed = words.len() == 3 || encoding == "shift_jis" && hint.is_none();
                    let is_acceptable = if has_encoding_warning(&dictionary) { is_warning_allowed } else { is_correct };
                    if !is_acceptable {
                        failures.push(format!(
                            "{name} in {encoding}, hint {hint:?}: {words:?} as {:?}",
                            dictionary.report()
                        ));
                    }
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn detects_uppercase_cyrillic_kanji_and_greek() {
    for (text, encoding) in [
        ("МОСКВА\nКАЗАНЬ\nТВЕРЬ\nСАМАРА", "windows-1251"),
        ("МОСКВА\nКАЗАНЬ\nТВЕРЬ\nСАМАРА", "koi8-u"),
        ("Київ\nЛьвів\nЗапоріжжя", "windows-1251"),
        ("東京\n大阪\n名古屋\n札幌", "shift_jis"),
        ("Αθήνα\nΘεσσαλονίκη\nΠάτρα\nΗράκλειο\nΛάρισα\nΒόλος", "windows-1253"),
    ] {
        assert_eq!(
            parse_bytes(&encode_text(text, encoding).unwrap()).report().encoding.as_deref(),
            Some(encoding),
            "{text}"
        );
    }
    let half_width = encode_text("ﾄｳｷｮｳ\nｵｵｻｶ\nﾅｺﾞﾔ\nｻｯﾎﾟﾛ", "shift_jis").unwrap();
    assert!(has_encoding_warning(&parse_bytes(&half_width)));
    assert!(parse_with_encoding(&half_width, "shift_jis").words().eq(["トウキョウ", "オオサカ", "ナゴヤ", "サッポロ"]));
}

#[test]
fn language_hint_determines_encoding_of_short_file() {
    let bytes = encode_text("кот\nпес\nеж", "windows-1251").unwrap();
    assert!(parse_in_language(&bytes, "ru").words().eq(["кот", "пес", "еж"]));
    assert_eq!(parse_in_language(&bytes, "he-IL").report().encoding.as_deref(), Some("windows-1255"));
    for invalid_tag in ["", "русский", "RU.com"] {
        assert_eq!(parse_in_language(&bytes, invalid_tag).report(), parse_bytes(&bytes).report());
    }
}

#[test]
fn short_russian_list_is_decoded_or_produces_warning() {
    let nouns = reference::load_list("ru-nouns.txt");
    let nouns: Vec<&str> = nouns.words().step_by(7).take(2000).collect();
    for words in nouns.chunks_exact(8) {
        let dictionary = parse_bytes(&encode_text(&words.join("\n"), "windows-1251").unwrap());
        assert!(dictionary.words().eq(words.iter().copied()) || has_encoding_warning(&dictionary), "{words:?}");
    }
}

#[test]
fn ambiguous_encoding_is_reported_and_can_be_overridden() {
    let bytes = encode_text("Győr\nPécs", "windows-1250").unwrap();
    let [warning] = &parse_bytes(&bytes).report().warnings.clone()[..] else { panic!("expected exactly one warning") };
    assert_eq!((warning.code(), &*warning.text), ("ambiguous-encoding", "Gyõr (windows-1252)"));
    let explicit_dictionary = parse_with_encoding(&bytes, "CP1250");
    assert!(explicit_dictionary.words().eq(["Győr", "Pécs"]));
    assert_eq!(explicit_dictionary.report().warnings, []);
    assert_eq!(parse_bytes("Győr\nPécs".as_bytes()).report().warnings, []);
}

#[test]
fn every_encoding_is_selectable_by_label() {
    const LABELS: &str = "utf-8 utf-16le utf-16be windows-874 windows-1250 windows-1251 windows-1255 windows-1256 iso-8859-15 \
        iso-8859-16 koi8-r x-mac-cyrillic macintosh shift_jis iso-2022-jp euc-kr gb18030 big5";
    let words = ["Köln", "Орёл", "Šiauliai", "Αθήνα", "ねこ", "שלום", "باب", "แมว", "학교", "北京"];
    for encoding in LABELS.split(' ') {
        let encodable_words: Vec<&str> =
            words.into_iter().filter(|word| encode_text(word, encoding).is_some()).collect();
        let dictionary = parse_with_encoding(&encode_text(&encodable_words.join("\n"), encoding).unwrap(), encoding);
        assert!(!encodable_words.is_empty() && dictionary.words().eq(encodable_words), "{encoding}");
        assert_eq!(dictionary.report().encoding.as_deref(), Some(encoding));
    }
}

#[test]
fn utf16_without_bom_requires_explicit_encoding() {
    for encoding in ["utf-16le", "utf-16be"] {
        for text in ["cat\ndog\nowl\n", "кот\nпёс\nёж\n", "ねこ\nいぬ\nさる\n"] {
            let bytes_without_bom = &encode_text(text, encoding).unwrap()[2..];
            let error = Dictionary::parse(bytes_without_bom, &ParseOptions::default()).err();
            assert_eq!(error, Some(ListError::NotText { kind: FileKind::Other }), "{text}");
            assert!(parse_with_encoding(bytes_without_bom, encoding).words().eq(text.lines()));
        }
    }
}

#[test]
fn invalid_utf8_warns_and_explicit_encoding_skips_only_invalid_line() {
    let bytes = ["Орёл\n".as_bytes(), b"\xd2\xe2\xe5\xf0\xfc\n", "Казань".as_bytes()].concat();
    assert!(has_encoding_warning(&parse_bytes(&bytes)));
    let dictionary = parse_with_encoding(&bytes, "utf-8");
    assert!(dictionary.words().eq(["Орёл", "Казань"]));
    assert_eq!(dictionary.report().skipped[0].line, 2);
}

#[test]
fn encoding_is_detected_after_long_ascii_prefix() {
    let text = "cat\n".repeat(50_000) + "Москва\nКазань\nТверь\nСамара\nВоронеж";
    assert!(parse_bytes(&encode_text(&text, "windows-1251").unwrap()).has("Воронеж"));
}
