use bukva_core::Job;
use bukva_core::app::words::{DictionaryExt, clean_entry, parse_inline_words};
use bukva_core::words::{Dictionary, Marks, Orthography, ParseOptions, SkipReason};

use super::build_dictionary;
use crate::reference;

#[test]
fn keys_follow_the_script_and_the_language() {
    for (language, text, key) in [
        ("", "Йошкар-Ёла", "йошкар-ела"),
        ("", "İzmir Łódź Tromsø Đà Garðabær Ħamrun Gəncə Iğdır", "izmir lodz tromso da gardabær hamrun gence igdir"),
        ("", "Gießen cœur", "gießen cœur"),
        ("", "ガッコー", "がっこー"),
        ("", "Αθήνας ΠΡΩΤΕΪ\u{301}ΝΗ", "αθηνασ πρωτεινη"),
        ("", "מֶלֶךְ עץ", "מלכ עצ"),
        ("", "إِسْـلام آمال", "اسلام امال"),
        ("", "Ĳssel ﬁsh ǅep", "ijssel fish dzep"),
        ("es", "Cigüeña", "cigueña"),
        ("DE-at", "Öl Café", "öl cafe"),
        ("fr", "Œuf Lætitia", "oeuf laetitia"),
        ("tr", "IĞDIR İzmir kâr Gəncə", "ığdır izmir kar gence"),
        ("az_Latn", "Gəncə", "gəncə"),
        ("pl", "Łódź Köln", "łódź koln"),
        ("nb", "Tromsø Malmö", "tromsø malmo"),
        ("fa", "كتابي", "کتابی"),
        ("ar", "كتابي", "كتابي"),
        ("tlh", "Año", "ano"),
    ] {
        assert_eq!(Orthography::from_tag(language).compute_key(text), key, "{language}");
    }
}

#[test]
fn keep_marks_extends_the_language_alphabet() {
    let options = ParseOptions::default().with_language("tr").with_marks(Marks::Keep);
    assert_eq!(Dictionary::parse_text("kar", &options).unwrap().compute_key("KÂRLI Орёл"), "kârlı орел");
}

#[test]
fn zero_width_non_joiner_is_kept_only_inside_a_word() {
    assert_eq!(clean_entry("\u{200c}می\u{200c}\u{200c}روم\u{200c} به\u{200c}").as_deref(), Ok("می\u{200c}روم به"));
    assert!(build_dictionary("fa", "می\u{200c}روم").has("ميروم"));
}

#[test]
fn bare_diacritics_and_overlong_keys_are_skipped() {
    let long_word = "œ".repeat(101);
    let words = Dictionary::from_words_in(["ــ", "\u{5b8}", &long_word, "סנדוויץ׳"], "fr").unwrap();
    let reasons: Vec<_> = words.report().skipped.iter().map(|line| line.reason).collect();
    assert_eq!(reasons, [SkipReason::NoLetters, SkipReason::NoLetters, SkipReason::TooLong]);
    assert!(build_dictionary("", &long_word).with_language("fr").is_empty());
}

#[test]
fn script_specific_commas_and_semicolons_separate_entries() {
    for text in ["قلم؛ باب؛ بيت", "قلم،باب،بيت", "νερό\u{387} ψωμί\u{387} γάλα", "ねこ；いぬ；とり", "قلم،\nباب،\nبيت"]
    {
        assert_eq!(Dictionary::parse_text(text, &ParseOptions::default()).unwrap().len(), 3, "{text}");
        assert_eq!(parse_inline_words(text, None).run().unwrap().len(), 3, "{text}");
    }
}

#[test]
fn single_uppercase_letter_in_hunspell_is_an_entry() {
    let words =
        Dictionary::parse_text("4\nA\nAdam/O\nB\nBożena/M", &ParseOptions::default().with_language("pl")).unwrap();
    assert!(words.words().eq(["A", "Adam", "B", "Bożena"]));
}

#[test]
fn every_constructor_preserves_language() {
    let list_text = build_dictionary("es", "año ano").to_list();
    let dictionaries = [
        Dictionary::from_list(&list_text).unwrap(),
        Dictionary::parse_text(&list_text, &ParseOptions::default()).unwrap(),
        Dictionary::parse_text(
            &build_dictionary("", "año ano").to_list(),
            &ParseOptions::default().with_language("es"),
        )
        .unwrap(),
        parse_inline_words("año ano", Some("es")).run().unwrap(),
        build_dictionary("es", "año ano uno").first(2),
    ];
    for dictionary in dictionaries {
        assert_eq!((dictionary.language(), dictionary.len()), (Some("es"), 2));
    }
    assert_eq!(build_dictionary("es", "año ano").with_language("").len(), 1);
}

#[test]
fn encoding_hint_does_not_set_language() {
    let options = ParseOptions::default().with_encoding_hint("ru");
    let words = Dictionary::parse(b"\xea\xee\xf2, \xef\xb8\xf1", &options).unwrap();
    assert!(words.words().eq(["кот", "пёс"]) && words.language().is_none());
}

#[test]
fn to_list_writes_entries_with_equal_keys() {
    let list_text = "#bukva-list 1\n#kind\twords\nword\nπότε\nποτέ\n";
    let words = Dictionary::from_list(list_text).unwrap();
    assert_eq!((words.len(), words.to_list().as_str()), (1, list_text));
}

#[test]
fn language_is_suggested_only_for_unambiguous_letters() {
    for (words, expected) in [
        ("niño canción luna", Some("es")),
        ("Straße Salz", Some("de")),
        ("Bär Tür", Some("de")),
        ("kapı kedi", Some("tr")),
        ("Gəncə Bakı", Some("az")),
        ("cœur mère", Some("fr")),
        ("pão maçã", Some("pt")),
        ("żaba kot", Some("pl")),
        ("řeka čaj", Some("cs")),
        ("får räv", Some("sv")),
        ("Київ Суми", Some("uk")),
        ("άλογο νερό", Some("el")),
        ("שָׁלוֹם מים", Some("he")),
        ("مدرسة كتاب", Some("ar")),
        ("پدر كتاب", Some("fa")),
        ("cat café", None),
        ("pöytä kissa", None),
        ("rød blå", None),
        ("niño Straße", None),
        ("кот ёж", None),
        ("воўк сініца", None),
        ("باب دار", None),
        ("", None),
    ] {
        assert_eq!(build_dictionary("", words).suggested_language(), expected, "{words}");
    }
    for name in ["en-words.txt", "ru-cities.txt", "places-gb-latin.txt"] {
        assert_eq!(reference::load_list(name).suggested_language(), None, "{name}");
    }
    assert_eq!(reference::load_list("places-de-latin.txt").suggested_language(), Some("de"));
}
