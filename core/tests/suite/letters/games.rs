use bukva_core::Job;
use bukva_core::chain::{Rules, WordChain};
use bukva_core::hangman::{GameOptions, Hangman, Host, Refusal, Status};
use bukva_core::names::{Flaw, NameModel, Request, Training};
use bukva_core::words::Orthography;

use super::{apply_guesses, build_dictionary, play_two_player_chain, start_hangman};

#[test]
fn guess_reveals_all_forms_of_a_letter_with_diacritics() {
    for (language, word, guesses, pattern) in [
        ("", "שָׁלוֹם", "ש מ", "שָׁ__ם"),
        ("", "ΟΔΌΣ", "ο ς", "Ο_ΌΣ"),
        ("", "نامه\u{200c}ها", "ه", "___ه\u{200c}ه_"),
        ("", "Ĳs", "j", "_J_"),
        ("fr", "Œuf", "o", "O___"),
        ("es", "canción", "O n", "__n__ón"),
        ("de", "Bär", "a", "___"),
        ("tr", "İzmir", "İ", "İ__i_"),
        ("tr", "İzmir", "I", "_____"),
    ] {
        let game = apply_guesses(start_hangman(&build_dictionary(language, word), word), guesses);
        assert_eq!(game.state().pattern, pattern, "{word}");
    }
}

#[test]
fn word_guess_accepts_expansions_and_wrong_guess_costs_a_life() {
    let game = start_hangman(&build_dictionary("de", "Größe"), "Größe");
    for correct_guess in ["groesse", "GRÖSSE", "groeße"] {
        assert_eq!(game.guess(correct_guess).unwrap().state().status, Status::Won, "{correct_guess}");
    }
    for incorrect_guess in ["grosse", "bloesse"] {
        assert_eq!(game.guess(incorrect_guess).unwrap().state().lives_left, 9, "{incorrect_guess}");
    }
    assert_eq!(game.guess("garten").unwrap_err(), Refusal::WrongLength { letters: 5 });
    let english_game = start_hangman(&build_dictionary("", "cat"), "other");
    assert_eq!(english_game.guess("mother").unwrap_err(), Refusal::WrongLength { letters: 5 });
    assert!(build_dictionary("de", "Müller").has("Mueller") && !build_dictionary("de", "Müller").has("Muller"));
}

#[test]
fn evil_host_excludes_words_rejected_in_another_spelling() {
    let hangman = Hangman::new(&build_dictionary("de", "Maß Fuß Ruß")).unwrap();
    for seed in 0..20 {
        let mut options = GameOptions::default();
        options.host = Host::Evil;
        options.seed = seed;
        let state = apply_guesses(hangman.new_game(&options).unwrap(), "mass fuss russ").state();
        assert_eq!((state.word.as_deref(), state.lives_left), (Some("Ruß"), 8));
    }
}

#[test]
fn keyboard_does_not_reveal_letters_of_the_word() {
    let get_keyboard = |language, words, word| start_hangman(&build_dictionary(language, words), word).state().alphabet;
    assert_eq!(get_keyboard("de", "Salz", "Straße"), get_keyboard("de", "Salz", "Salz"));
    assert_eq!(get_keyboard("uk", "кіт", "їжак"), get_keyboard("uk", "кіт", "сон"));
    assert_eq!(get_keyboard("", "אב", "אב").chars().count(), 22);
    // A letter outside the alphabet adds its whole group to the keyboard.
    assert_eq!(get_keyboard("", "cat", "Straße"), get_keyboard("", "cat", "cœur"));
    assert_eq!(get_keyboard("", "кот", "їжак"), get_keyboard("", "кот", "ґанок"));
    assert_eq!(get_keyboard("tr", "kedi", "taxi"), get_keyboard("tr", "kedi", "web"));
    assert_eq!(get_keyboard("", "cat", "dog"), "abcdefghijklmnopqrstuvwxyz");
}

#[test]
fn sort_letters_uses_language_alphabet_order() {
    assert_eq!(Orthography::from_tag("sv").sort_letters("zäåö"), "zåäö");
    assert_eq!(Orthography::from_tag("tr").sort_letters("ijzı"), "ıijz");
    assert_eq!(Orthography::default().sort_letters("гдиїґ"), "гґдиї");
}

#[test]
fn chain_links_words_by_language_specific_letters() {
    for (language, words) in [
        ("", "שלום מלך כלב"),
        ("", "בַּיִת תַּפּוּחַ חלון"),
        ("", "καφές σπίτι ίππος"),
        ("", "دنيا أسد"),
        ("", "vrĳ jas"),
        ("de", "Fuß Salz"),
        ("de", "Menü Übung"),
        ("da", "træ æble"),
        ("", "træ egg"),
        ("uk", "Ірпінь Ніжин"),
        ("uk", "Черкаси Самбір"),
    ] {
        assert!(play_two_player_chain(&build_dictionary(language, words), words).is_ok(), "{words}");
    }
    let refusal = play_two_player_chain(&build_dictionary("tr", "kedi İzmir Isparta"), "kedi Isparta").unwrap_err();
    assert_eq!(refusal.to_string(), "“Isparta” does not start with “İ”.");
    let get_skipped_letters =
        |language| WordChain::new(&build_dictionary(language, "мак"), &Rules::default()).unwrap().rules().skip.clone();
    assert_eq!(
        ["uk", "ru", "", "es"].map(get_skipped_letters),
        ["ьи", "ъыь", "ъыь", "ъыь"].map(|skip| Some(skip.into()))
    );
}

fn generate_names(language: &str, towns: &str, prefix: &str) -> Vec<String> {
    let mut request = Request::new(5, 1);
    request.starts_with = prefix.into();
    request.filters = false;
    let model = NameModel::train(&build_dictionary(language, towns), Training::default()).unwrap();
    model.generate(&request).unwrap().run().names
}

#[test]
fn generated_names_use_language_specific_capitalization() {
    for (language, towns, prefix, expected) in [
        ("nl", "Rijswijk Nijmegen Katwijk Waalwijk", "ij", "IJ"),
        ("", "IJlst IJhorst Katwijk Nijmegen", "ij", "IJ"),
        ("", "Ijebu Ijoko Lagos Abuja", "ij", "Ij"),
        ("tr", "Bitlis Mersin Sivas Edirne", "i", "İ"),
        ("tr", "Aydın Bartın Isparta Iğdır İzmir İznik İzmit", "I", "I"),
    ] {
        let names = generate_names(language, towns, prefix);
        assert!(!names.is_empty() && names.iter().all(|name| name.starts_with(expected)), "{names:?}");
    }
}

#[test]
fn real_name_is_flagged_as_copy_in_any_spelling() {
    for (language, town, copy) in
        [("nl", "Katwĳk", "Katwijk"), ("tr", "Iğdır", "ığdır"), ("fr", "Vandœuvre", "Vandœuvre")]
    {
        let model = NameModel::train(&build_dictionary(language, town), Training::default()).unwrap();
        assert_eq!(model.flaw(copy), Some(Flaw::Copy), "{town}");
    }
}
