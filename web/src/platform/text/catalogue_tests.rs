//! Tests the partial catalogues against their screens, and the built-in messages against their catalogues.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use bukva_core::hangman::Refusal;
use bukva_protocol::AppError;
use fluent_bundle::FluentResource;

use super::Lang;
use crate::source_rules::read_source_code;

/// The code of the pupil's screens and the worksheet, relative to `src`.
const CLASS_SOURCES: &[&str] = &[
    "games/hangman/class/marks.rs",
    "games/hangman/class/mod.rs",
    "games/hangman/class/pupil",
    "games/hangman/class/teacher/worksheet.rs",
    "games/hangman/keyboard.rs",
    "games/hangman/picture",
    "games/hangman/play/board.rs",
    "games/hangman/play/clue.rs",
    "games/hangman/play/game_view.rs",
    "games/hangman/play/whole_word.rs",
    "games/hangman/word.rs",
    "platform/codec/mod.rs",
    "ui/copy.rs",
    "ui/paging.rs",
    "ui/qr_code.rs",
    "ui/share.rs",
    "ui/status.rs",
    "ui/table.rs",
    "ui/undo.rs",
];

fn iter_partial_langs() -> impl Iterator<Item = Lang> {
    Lang::iter_for_class().filter(|lang| lang.is_partial())
}

fn read_file(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Maps each key of the catalogue `source` to the names that follow `sigil` in its template.
fn collect_placeholders(source: &str, sigil: char) -> BTreeMap<String, BTreeSet<String>> {
    let joined_source = source.replace("\n ", " ");
    let entries = joined_source.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" ="));
    let read_name = |text: &str| text.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    entries.map(|(key, template)| (key.into(), template.split(sigil).skip(1).map(read_name).collect())).collect()
}

#[test]
fn every_message_of_class_screens_is_translated() {
    let code: String = CLASS_SOURCES.iter().copied().map(read_source_code).collect();
    let mut required_ids = collect_placeholders(&read_file("locales/en/bukva.ftl"), '$');
    required_ids.retain(|id, _| {
        id.starts_with("teams-") || code.contains(&format!(r#""{id}")"#)) || code.contains(&format!(r#"lang, "{id}""#))
    });
    assert!(required_ids.len() > 100);
    for lang in iter_partial_langs() {
        let translations = collect_placeholders(lang.get_catalogues().fluent_source, '$');
        let missing_ids: Vec<_> = required_ids.keys().filter(|id| !translations.contains_key(*id)).collect();
        assert_eq!(missing_ids, [""; 0], "{}", lang.tag());
    }
}

#[test]
fn translations_are_valid_and_have_the_english_placeholders() {
    for lang in iter_partial_langs() {
        assert!(FluentResource::try_new(lang.get_catalogues().fluent_source.into()).is_ok(), "{}", lang.tag());
        for (file_name, english_path, sigil) in
            [("class.ftl", "locales/en/bukva.ftl", '$'), ("errors.txt", "../core/src/messages/en.txt", '{')]
        {
            let expected = collect_placeholders(&read_file(english_path), sigil);
            for (key, actual) in collect_placeholders(&read_file(&format!("locales/{}/{file_name}", lang.tag())), sigil)
            {
                assert_eq!(Some(&actual), expected.get(&key), "{}: {key}", lang.tag());
            }
        }
    }
}

#[test]
fn every_refusal_of_hangman_is_translated() {
    let english_source = read_file("../core/src/messages/en.txt");
    let section = english_source.split("\n# ").find(|section| section.starts_with("Hangman: refusals")).unwrap();
    for lang in iter_partial_langs() {
        let translations = collect_placeholders(&read_file(&format!("locales/{}/errors.txt", lang.tag())), '{');
        let missing_keys = collect_placeholders(section, '{').into_keys().filter(|key| !translations.contains_key(key));
        assert_eq!(missing_keys.collect::<Vec<_>>(), [""; 0], "{}", lang.tag());
    }
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    for (tag, expected_counts, expected_percentage) in [
        ("de", ["0 Buchstaben", "1 Buchstabe", "12.000 Buchstaben"], "12,5\u{a0}%"),
        ("fr", ["0 lettre", "1 lettre", "12\u{202f}000 lettres"], "12,5\u{202f}%"),
        ("es", ["0 letras", "1 letra", "12.000 letras"], "12,5\u{a0}%"),
    ] {
        let lang = Lang::from_class_tag(tag).unwrap();
        assert_eq!([0, 1, 12_000].map(|n| t!(lang, "class-n-letters", n = n)), expected_counts);
        assert_eq!(lang.format_percent(0.125, 1), expected_percentage);
        assert_eq!(Lang::from_tag(tag), None, "the site should not offer {tag}");
    }
}

#[test]
fn untranslated_message_falls_back_to_english_with_english_plurals() {
    let french = Lang::from_class_tag("fr").unwrap();
    assert_eq!(t!(french, "lists-n-entries", n = 0), "0 entries");
    assert_eq!(french.format_failure(&Refusal::NotALetter.into()), "Seules les lettres comptent.");
    let failure = AppError::SlowRegex.into();
    assert_eq!(french.format_failure(&failure), Lang::DEFAULT.format_failure(&failure));
}

#[test]
fn every_built_in_message_equals_its_catalogue_entry() {
    for lang in [Lang::DEFAULT, Lang::from_tag("ru").unwrap()] {
        let source = read_file(&format!("locales/{}/bukva.ftl", lang.tag()));
        let mut bundle = lang.create_bundle();
        bundle.add_resource(FluentResource::try_new(source.clone()).unwrap()).unwrap();
        for id in collect_placeholders(&source, '$').keys() {
            let pattern = bundle.get_message(id).unwrap().value().unwrap();
            let text = super::Text(fs::read_to_string(format!("{}/{id}", env!("OUT_DIR"))).unwrap().leak());
            assert_eq!(lang.translate(&text), *bundle.format_pattern(pattern, None, &mut Vec::new()), "{id}");
        }
    }
}
