use bukva_core::Job;
use bukva_core::app::Command;
use bukva_core::app::words::{
    DictionaryExt, ExportPlainText, ListKind, MatchedName, SummarizeList, clean_entry, is_right_to_left,
};
use bukva_core::words::{Dictionary, EntryFilter, ListError, Script, SkipReason};
use proptest::prelude::*;

use crate::reference;

const CITIES: &str = "#bukva-list 1\n#kind\tcities\n#language\ten\n\
    word\tcountry\tpopulation\tlat\tlon\tfuture\taliases\tflags\n\
    London\tGB\t8961989\t51.5\t-0.1\nMumbai\tIN\t\t\t\t?\tBombay|Mumbay\tsq\nLondon\tCA\t422324\nSoho\t\t\t\t\t\t\td\n";

#[test]
fn clean_entry_normalizes_display_forms() {
    for (raw_text, expected) in [
        ("жи\u{301}жа", "жижа"),
        ("е\u{308}\u{301}лка", "ёлка"),
        ("И\u{306}ошкар\u{2011}Ола", "Йошкар-Ола"),
        ("сѐло", "село"),
        ("Ѓорче", "Ѓорче"),
        ("Ma\u{301}laga", "Málaga"),
        ("\u{feff} Нижний \u{a0}\tНов\u{ad}город ", "Нижний Новгород"),
        ("Ростов — на – Дону", "Ростов-на-Дону"),
        ("Улан - Удэ", "Улан-Удэ"),
        ("Тише едешь — дальше будешь", "Тише едешь — дальше будешь"),
        ("Учение - свет", "Учение — свет"),
        ("- fox –", "fox"),
        ("Орёл (город)", "Орёл"),
        ("Орёл (город", "Орёл"),
        ("(to) run", "run"),
        ("look (sth [or (sb)]) up", "look up"),
        ("look up[1]", "look up"),
        ("Wie geht's (dir)?", "Wie geht's?"),
        ("a) b", "a) b"),
        ("食[た]べる（動詞）", "食べる"),
        (" 食[た]べ 物[もの]", "食べ物"),
        ("お 茶[ちゃ]", "お茶"),
        ("¿Qué tal?", "¿Qué tal?"),
        ("Me llamo...", "Me llamo..."),
        ("Apollo 11", "Apollo 11"),
        ("3D printer", "3D printer"),
        ("Ryazan’", "Ryazan'"),
        ("ʻEwa", "'Ewa"),
        ("ｶﾞｯｺｰﾊﾟﾝ", "ガッコーパン"),
        ("Z\u{327}ufar", "Zufar"),
    ] {
        assert_eq!(clean_entry(raw_text).as_deref(), Ok(expected), "{raw_text}");
    }
}

#[test]
fn skipped_lines_are_reported_with_their_reason() {
    let (max_length_word, overlong_word) = ("я".repeat(200), "я".repeat(201));
    let lines = ["12-й разъезд", "", "7!", "(город)", &overlong_word, "a\0b", &max_length_word];
    let dictionary = Dictionary::from_words(lines).unwrap();
    let skipped: Vec<_> = dictionary.report().skipped.iter().map(|skipped| (skipped.line, skipped.reason)).collect();
    use SkipReason::*;
    assert_eq!(skipped, [(3, NoLetters), (4, NoLetters), (5, TooLong), (6, Unreadable)]);
    assert_eq!(dictionary.len(), 2);
}

#[test]
fn find_matches_ranks_exact_key_first() {
    let dictionary = Dictionary::from_words(["Сан-Хосе", "Санхосе", "Сан Хосе", "Gießen"]).unwrap();
    let find_indexes =
        |input| dictionary.find_matches(input).iter().map(|name_match| name_match.entry_index).collect::<Vec<_>>();
    assert_eq!(find_indexes("САН ХОСЕ"), [2, 0, 1]);
    assert_eq!(find_indexes("giessen"), [3]);
    assert!(!dictionary.has("Сан") && !dictionary.has(""));
}

#[test]
fn alphabet_reports_most_frequent_script() {
    let dictionary = Dictionary::from_words(["Ёж-Як", "ab"]).unwrap();
    assert_eq!(dictionary.alphabet().script(), Script::Cyrillic);
    assert_eq!(dictionary.alphabet().letters(), ['a', 'b', 'е', 'ж', 'к', 'я']);
    assert_eq!(
        [dictionary.alphabet().find_letter_index('ж'), dictionary.alphabet().find_letter_index('-')],
        [Some(3), None]
    );
}

#[test]
fn filters_run_before_duplicates_merge() {
    let cities = Dictionary::from_list(CITIES).unwrap();
    assert_eq!((cities.len(), cities.report().duplicates), (3, 1));
    let canadian_cities = cities.filter_entries(|city| city.details().country == Some("CA"));
    assert_eq!(canadian_cities.entries().map(|city| city.details().population).collect::<Vec<_>>(), [Some(422_324)]);
}

#[test]
fn list_format_round_trips_metadata() {
    let cities = Dictionary::from_list(&Dictionary::from_list(CITIES).unwrap().to_list()).unwrap();
    assert_eq!((cities.properties().kind, cities.properties().language.as_deref()), (ListKind::Cities, Some("en")));
    assert_eq!(cities.entry(0).details().position, Some((51.5, -0.1)));
    assert_eq!(cities.find_matches("bombay")[0].matched_name, MatchedName::Alias("Bombay"));
    assert!(cities.entry(1).flags().safe && cities.entry(2).flags().district);
    assert_eq!(cities.iter_unmerged().len(), 4);
}

#[test]
fn to_list_omits_unused_columns_unless_all_are_v1_columns() {
    let list_text = "#bukva-list 1\n#kind\twords\nword\tclue\ttopic\nhen\nowl\tIt hoots\noak\t\tTrees\nelm\n";
    assert_eq!(Dictionary::from_list(list_text).unwrap().to_list(), list_text);
    assert_eq!(
        Dictionary::from_list("#bukva-list 1\nword\tcountry\nLima\tPE").unwrap().to_list(),
        "#bukva-list 1\n#kind\twords\nword\tfamiliarity\tcountry\tpopulation\tlat\tlon\twritten\taliases\tflags\nLima\t\tPE\n"
    );
}

#[test]
fn select_and_find_return_matching_entries() {
    let cities = Dictionary::from_list(CITIES).unwrap();
    let select_populations = |countries: &[&str], min_population| {
        let filter =
            EntryFilter::default().with_countries(countries.iter().copied()).with_min_population(min_population);
        cities.select(&filter).entries().map(|city| city.details().population).collect::<Vec<_>>()
    };
    assert_eq!(select_populations(&["ca", "IN"], 0), [None, Some(422_324)]);
    assert_eq!(select_populations(&[], 422_324), [Some(8_961_989)]);
    assert_eq!(select_populations(&["CA"], 422_325), []);
    let actual = ["LONDON", "So ho", "bombay", "Paris", ""].map(|input| cities.find(input).map(|city| city.word()));
    assert_eq!(actual, [Some("London"), Some("Soho"), Some("Mumbai"), None, None]);
}

#[test]
fn find_accepts_common_variants_of_foreign_names() {
    let cities = Dictionary::from_words(["Ла-Рошель", "Нэшвилл"]).unwrap();
    assert_eq!(["нешвил", "Нишвилл"].map(|input| cities.find(input).map(|city| city.word())), [Some("Нэшвилл"), None]);
}

#[test]
fn text_direction_is_that_of_the_first_letter() {
    assert!(is_right_to_left("_ל__"));
    assert!(!is_right_to_left("Haifa"));
}

#[test]
fn plain_text_export_requires_a_lossless_round_trip() {
    let export_text = |dictionary: Dictionary| ExportPlainText.start(&dictionary).unwrap().run().unwrap();
    let greek_words = Dictionary::from_words(["πότε", "ποτέ", "πότε"]).unwrap();
    assert_eq!(export_text(greek_words).as_deref(), Some("πότε\nποτέ\n"));
    assert_eq!(export_text(Dictionary::from_list(CITIES).unwrap()), None);
}

#[test]
fn summary_omits_disputed_countries() {
    let list = "#bukva-list 1\nword\tcountry\tpopulation\tflags\nAlba\tAA\t\tx\nBree\tAA\t7\tx\nLima\tPE";
    let summary = SummarizeList.start(&Dictionary::from_list(list).unwrap()).unwrap().run().unwrap();
    let rows: Vec<_> = summary.first_details.iter().map(|entry| (&*entry.word, entry.country.as_deref())).collect();
    assert_eq!(rows, [("Bree", None), ("Lima", Some("PE"))]);
}

#[test]
fn from_list_reports_specific_errors() {
    let get_error = |text| Dictionary::from_list(text).unwrap_err();
    assert_eq!(get_error("<!doctype html>"), ListError::NotAList);
    assert_eq!(get_error("#bukva-list 2\nword\n"), ListError::LaterVersion { version: 2 });
    assert_eq!(get_error("#bukva-list 1\nword\tlat\nOslo\tnorth"), ListError::Damaged { line: 3, column: "lat" });
}

#[test]
fn main_bundled_lists_have_few_skipped_lines() {
    for name in ["ru-nouns", "ru-cities", "en-words", "ja-nouns"] {
        let list = reference::load_bundled_list(name);
        assert!(list.len() > 40_000 && list.report().skipped.len() < 20, "{name}: {:?}", list.report().skipped);
    }
}

proptest! {
    #![proptest_config(reference::create_proptest_config(2000))]

    #[test]
    fn cleaning_is_idempotent_and_keys_align_with_cells(raw_text in "[a-cİßǅеиЁ ʻ’()7?—\u{300}-\u{308}\u{200b}ｶﾞ-]{0,8}|\\PC{0,6}") {
        let dictionary = Dictionary::from_words([&raw_text]).unwrap();
        for entry in dictionary.entries() {
            prop_assert_eq!(clean_entry(entry.word()).unwrap(), entry.word());
            prop_assert_eq!(entry.key().chars().count(), dictionary.orthography().split_cells(entry.word()).len());
            prop_assert!(dictionary.has(entry.word()));
        }
    }
}
