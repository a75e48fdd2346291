//! Invariants of every row of the language table.

use std::collections::BTreeSet;

use bukva_core::Job;
use bukva_core::app::hangman::find_exact_entry;
use bukva_core::app::words::DictionaryExt;
use bukva_core::hangman::{GameOptions, Hangman, Status};
use bukva_core::names::{NameModel, Request, Training};
use bukva_core::words::{Dictionary, Orthography};
use proptest::prelude::*;

use super::{apply_guesses, build_dictionary, play_two_player_chain, start_hangman};
use crate::reference;

/// Specified independently of the table: each language's tag, its key count, and the variant letter forms that occur in
/// its words.
const LANGUAGE_FIXTURES: [(&str, usize, &[&str]); 34] = [
    ("en", 26, &["é", "ï", "ﬁ", "ﬄ"]),
    ("es", 27, &["á", "é", "í", "ó", "ú", "ü", "Ñ"]),
    ("de", 30, &["é", "Ä", "ẞ"]),
    ("tr", 29, &["â", "î", "û", "I", "İ"]),
    ("az", 32, &["Ə", "I", "İ"]),
    ("fr", 26, &["à", "ç", "é", "ê", "ë", "ÿ", "œ", "Œ", "æ"]),
    ("it", 26, &["à", "è", "ì", "ò", "ù"]),
    ("pt", 26, &["ã", "õ", "ç", "ê"]),
    ("nl", 26, &["ë", "ï", "ĳ", "Ĳ"]),
    ("pl", 32, &["Ł", "Ż"]),
    ("cs", 41, &["Ř", "Ů"]),
    ("sv", 29, &["é", "Å"]),
    ("fi", 29, &["š", "ž"]),
    ("da", 29, &["é", "Æ", "Ø"]),
    ("no", 29, &["ô", "ò", "Å"]),
    ("ru", 32, &["ё", "Ё", "о\u{301}"]),
    ("uk", 33, &["Ї", "Ґ", "и\u{301}", "м'я"]),
    ("el", 24, &["ά", "έ", "ή", "ί", "ό", "ύ", "ώ", "ϊ", "ΐ", "ΰ", "ς", "Ά", "ἄ", "ῶ"]),
    ("he", 22, &["ך", "ם", "ן", "ף", "ץ", "שָׁ", "וֹ", "בַּ", "ג׳", "\u{fb2a}"]),
    ("ar", 33, &["أ", "إ", "آ", "بَ", "دّ", "كـ", "اً", "ﻻ", "ﺑ"]),
    ("fa", 35, &["آ", "ك", "ي", "ه\u{200c}ه", "بِ"]),
    ("hy", 38, &["և", "Ա"]),
    ("ja", 84, &["ア", "ガ", "ｶﾞ", "ッ"]),
    ("et", 32, &["Õ", "Š", "é"]),
    ("hu", 35, &["Ő", "Ű", "dzs"]),
    ("vi", 29, &["Đ", "ắ", "Ệ", "ỹ", "ợ", "u\u{31b}\u{303}"]),
    ("ro", 31, &["ş", "Ţ", "Ș", "Î"]),
    ("hr", 27, &["Đ", "ǆ", "ǉ", "Ć"]),
    ("sl", 25, &["Č", "é", "ô"]),
    ("sk", 43, &["Ľ", "Ô", "ch"]),
    ("lt", 32, &["Ė", "Ų", "ã"]),
    ("lv", 33, &["Ģ", "Ā", "ō"]),
    ("is", 32, &["Þ", "Ð", "Æ"]),
    ("eo", 28, &["Ĉ", "Ŭ"]),
];

#[test]
fn every_alphabet_has_expected_key_count() {
    assert!(Orthography::iter_languages().map(Orthography::tag).eq(LANGUAGE_FIXTURES.map(|row| Some(row.0))));
    for (tag, key_count, _) in LANGUAGE_FIXTURES {
        let alphabet = Orthography::from_tag(tag).alphabet();
        assert_eq!(alphabet.chars().collect::<BTreeSet<_>>().len(), key_count, "{tag}");
        assert_eq!(Orthography::from_tag(tag).compute_key(alphabet), alphabet);
    }
}

#[test]
fn minimal_pairs_are_distinct_only_under_their_language() {
    for (tag, words) in [
        ("et", "tuli tüli"),
        ("hu", "kor kór kör kőr"),
        ("ro", "fata fată față"),
        ("hr", "spavačica spavaćica"),
        ("sl", "koza koža"),
        ("sk", "lavica ľavica"),
        ("lt", "karstas karštas"),
        ("lv", "kazas kāzas"),
        ("is", "ar ár"),
        ("vi", "ma má mà mả mã mạ"),
        ("eo", "celo ĉelo"),
    ] {
        assert!(build_dictionary(tag, words).words().eq(words.split(' ')), "{tag}");
        assert_eq!(build_dictionary("", words).len(), 1, "{tag}");
    }
    assert_eq!(build_dictionary("ro", "Iași Iaşi țară ţară").len(), 2);
}

#[test]
fn marker_letters_suggest_their_language() {
    for (expected, words) in [
        (Some("et"), "tuli tüli koht kõht saar säär"),
        (Some("hu"), "erdő tűz ház"),
        (Some("ro"), "ţară şcoală pâine"),
        (Some("hr"), "kuća čaj"),
        (Some("sk"), "ľad kôň"),
        (Some("lt"), "ąžuolas gėlė"),
        (Some("lv"), "kaķis māja"),
        (Some("is"), "þak maður"),
        (Some("vi"), "ăn cơm nước"),
        (Some("eo"), "ĉevalo hundo"),
        (Some("pt"), "limões pão"),
        (Some("tr"), "şeker kâr"),
        (Some("cs"), "řeka čaj"),
        (None, "limões gato"),
        (None, "čaj žaba"),
    ] {
        assert_eq!(build_dictionary("", words).suggested_language(), expected, "{words}");
    }
}

#[test]
fn vietnamese_games_play_on_letters_without_tones() {
    let dictionary = build_dictionary("vi", "má mà ánh");
    assert_eq!(apply_guesses(start_hangman(&dictionary, "bàn cá ấm"), "a").state().pattern, "_à_ _á __");
    assert_eq!(play_two_player_chain(&dictionary, "mà ánh").unwrap().state().letter, Some('h'));
    assert_eq!(dictionary.health().dead_ends, ['h']);

    let hangman = Hangman::new(&dictionary.first(2)).unwrap();
    let play_game = |seed| apply_guesses(hangman.new_game(&GameOptions::default().with_seed(seed)).unwrap(), "m a");
    let host_words: BTreeSet<_> = (0..20).filter_map(|seed| play_game(seed).state().word).collect();
    assert!(host_words.iter().eq(["mà", "má"]), "{host_words:?}");
    assert_eq!(find_exact_entry(hangman.dictionary(), "mà").map(|entry| entry.word()), Some("mà"));
}

#[test]
fn bundled_town_lists_keep_their_entries_under_their_language() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../static/lists")).unwrap() {
        let file_name = file.unwrap().file_name().into_string().unwrap();
        if let Some(name) = file_name.strip_suffix(".tsv").filter(|name| name.starts_with("towns-")) {
            let towns = reference::load_bundled_list(name);
            assert!(towns.language().is_some_and(|tag| !tag.starts_with("und")), "{name}");
            assert!(towns.words().eq(towns.with_language("").words()), "{name}");
        }
    }
}

#[test]
fn turkish_town_names_keep_dotted_and_dotless_prefixes() {
    let model = NameModel::train(&reference::load_bundled_list("towns-tr-latin"), Training::default()).unwrap();
    for prefix in ["Iş", "İs"] {
        let names = model.generate(&Request::default().with_starts_with(prefix)).unwrap().run().names;
        assert!(!names.is_empty() && names.iter().all(|name| name.starts_with(prefix)), "{names:?}");
    }
}

/// Full Unicode uppercasing, in which ß becomes SS, with the Turkic dotted İ.
fn to_full_uppercase(tag: &str, word: &str) -> String {
    if matches!(tag, "tr" | "az") { word.replace('i', "İ").to_uppercase() } else { word.to_uppercase() }
}

proptest! {
    #![proptest_config(reference::create_proptest_config(100))]

    #[test]
    fn word_is_solvable_by_keyboard_and_matches_in_uppercase(
        selections in prop::collection::vec(any::<(bool, prop::sample::Index)>(), 2..9),
    ) {
        for (tag, _, forms) in LANGUAGE_FIXTURES {
            let letters: Vec<char> = Orthography::from_tag(tag).alphabet().chars().collect();
            let select_fragment = |(is_form, selection): &(bool, prop::sample::Index)| {
                if *is_form { selection.get(forms).to_string() } else { selection.get(&letters).to_string() }
            };
            let word: String = selections.iter().map(select_fragment).collect();
            let dictionary = Dictionary::from_words_in([&word], tag).unwrap();
            let uppercase_word = to_full_uppercase(tag, &word);
            prop_assert!(dictionary.has(&uppercase_word), "{tag}: {word} as {uppercase_word}");

            let initial_game = start_hangman(&dictionary, &word);
            let keys = initial_game.state().alphabet;
            prop_assert!(keys.chars().eq(letters.iter().copied().collect::<BTreeSet<_>>()), "{tag}: {word} shows {keys}");
            prop_assert_eq!(initial_game.guess(&uppercase_word).unwrap().state().status, Status::Won, "{}", uppercase_word);

            // Guess each key by its label, and discard the guesses that miss.
            let mut game = initial_game;
            for label in dictionary.orthography().to_uppercase(&keys).chars() {
                game = game.guess(&label.to_string()).ok().filter(|next_game| next_game.state().misses.is_empty()).unwrap_or(game);
            }
            prop_assert!(game.position().is_solved(), "{tag}: {word} stays at {}", game.state().pattern);
        }
    }

    #[test]
    fn cell_count_equals_key_length_for_any_text(raw_text in "[aIİœŒĳǆﬃΐιם\u{5b8}\u{301}\u{640}\u{200c}ﻻﷲ -]{0,8}|\\PC{0,6}") {
        for tag in ["", "fr", "tr", "fa"] {
            let dictionary = Dictionary::from_words_in([&raw_text], tag).unwrap();
            for entry in dictionary.entries() {
                prop_assert_eq!(dictionary.orthography().split_cells(entry.word()).len(), entry.key().chars().count());
                prop_assert_eq!(dictionary.compute_key(entry.word()), entry.key());
            }
        }
    }
}
