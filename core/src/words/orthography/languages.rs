//! The table of per-language rules. A new language needs a row with a new `key_version`, and its expected number of
//! keys in `core/tests/suite/letters/languages.rs`.
//!
//! The alphabets of the rows of key version 3 derive from the exemplar characters of the Unicode CLDR
//! (© Unicode, Inc., Unicode License v3; npm `cldr-misc-full`). A digraph is its separate letters, Hungarian also has
//! q, w, x and y, and Vietnamese omits the vowels with tone marks.

/// The orthographic rules of one language. All letters are lowercase.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct LanguageRules {
    /// The primary BCP 47 tag, followed by its aliases.
    pub tags: &'static [&'static str],
    /// The key letters, in alphabetical order. A Latin letter with a diacritic is distinct only if it is listed here.
    pub alphabet: &'static str,
    /// The first version of the key rules that has this row.
    pub key_version: u32,
    /// Whether this alphabet is the default for lists in its script that declare no language.
    pub is_script_default: bool,
    /// Latin letters with diacritics that the language uses, and that fold to their base letters.
    pub foldable_letters: &'static str,
    /// Whether the keys of a list keep tone marks. The games play on the letters without them.
    pub has_tones: bool,
    /// Pairs of lowercase and uppercase that override the default Unicode case mapping.
    pub case_overrides: &'static [(char, char)],
    /// Characters that map to one or two other letters in keys.
    pub equivalents: &'static [(char, &'static str)],
    /// Letters with a two-letter spelling that is accepted in whole-word input.
    pub expansions: &'static [(char, [char; 2])],
    /// Two letters that are capitalised together.
    pub digraph: Option<[char; 2]>,
    /// The final letters that word chain skips.
    pub skipped_endings: &'static str,
    /// Abbreviations of settlement types that official registers attach to place names.
    pub settlement_prefixes: &'static [&'static str],
    /// The articles and infinitive markers that vocabulary lists put before a word, separated by spaces.
    pub articles: &'static str,
    /// Groups of letters that identify the language if all occur in a list. An empty group means that the script
    /// suffices.
    pub marker_groups: &'static [&'static str],
}

const LATIN_ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
const DANISH_ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzæøå";
const SWEDISH_ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzåäö";
const DOTTED_AND_DOTLESS_I: &[(char, char)] = &[('ı', 'I'), ('i', 'İ')];

const fn define_language(tags: &'static [&'static str], alphabet: &'static str) -> LanguageRules {
    LanguageRules {
        tags,
        alphabet,
        key_version: 2,
        is_script_default: false,
        foldable_letters: "",
        has_tones: false,
        case_overrides: &[],
        equivalents: &[],
        expansions: &[],
        digraph: None,
        skipped_endings: "",
        settlement_prefixes: &[],
        articles: "",
        marker_groups: &[],
    }
}

const fn define_v3_language(
    tags: &'static [&'static str],
    alphabet: &'static str,
    marker_groups: &'static [&'static str],
) -> LanguageRules {
    LanguageRules { key_version: 3, marker_groups, ..define_language(tags, alphabet) }
}

/// If several rows match a list, the first takes precedence.
pub(super) static LANGUAGES: &[LanguageRules] = &[
    LanguageRules { is_script_default: true, articles: "the a an to", ..define_language(&["en"], LATIN_ALPHABET) },
    LanguageRules {
        foldable_letters: "áéíóúü",
        marker_groups: &["ñ"],
        articles: "el la los las un una unos unas",
        ..define_language(&["es"], "abcdefghijklmnñopqrstuvwxyz")
    },
    LanguageRules {
        foldable_letters: "é",
        expansions: &[('ä', ['a', 'e']), ('ö', ['o', 'e']), ('ü', ['u', 'e'])],
        marker_groups: &["ß", "äü"],
        articles: "der die das ein eine",
        ..define_language(&["de"], "abcdefghijklmnopqrstuvwxyzäöüß")
    },
    LanguageRules {
        foldable_letters: "âîû",
        case_overrides: DOTTED_AND_DOTLESS_I,
        marker_groups: &["ı", "ğ", "ş"],
        ..define_language(&["tr"], "abcçdefgğhıijklmnoöprsştuüvyz")
    },
    LanguageRules {
        case_overrides: DOTTED_AND_DOTLESS_I,
        marker_groups: &["ə"],
        ..define_language(&["az"], "abcçdeəfgğhxıijkqlmnoöprsştuüvyz")
    },
    LanguageRules {
        foldable_letters: "àâçéèêëîïôùûüÿœæ",
        equivalents: &[('œ', "oe"), ('æ', "ae")],
        marker_groups: &["œ", "èê", "èç", "èâ", "éî", "éû"],
        articles: "le la les l' un une des du",
        ..define_language(&["fr"], LATIN_ALPHABET)
    },
    LanguageRules {
        foldable_letters: "àèéìòù",
        marker_groups: &["ì", "ò"],
        articles: "il lo la i gli le l' un uno una un'",
        ..define_language(&["it"], LATIN_ALPHABET)
    },
    LanguageRules {
        foldable_letters: "áàâãçéêíóôõúü",
        marker_groups: &["ã", "õç"],
        articles: "o a os as um uma",
        ..define_language(&["pt"], LATIN_ALPHABET)
    },
    LanguageRules {
        foldable_letters: "áéèëïóöüĳ",
        digraph: Some(['i', 'j']),
        marker_groups: &["ĳ"],
        articles: "de het een 't",
        ..define_language(&["nl"], LATIN_ALPHABET)
    },
    LanguageRules {
        marker_groups: &["ł", "ą", "ę", "ż", "ś", "ź", "ń"],
        ..define_language(&["pl"], "aąbcćdeęfghijklłmnńoóprsśtuwyzźż")
    },
    LanguageRules {
        marker_groups: &["ř", "ě", "ů"],
        ..define_language(&["cs"], "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž")
    },
    LanguageRules {
        foldable_letters: "é",
        marker_groups: &["åä", "åö"],
        articles: "en ett att",
        ..define_language(&["sv"], SWEDISH_ALPHABET)
    },
    define_language(&["fi"], SWEDISH_ALPHABET),
    LanguageRules { articles: "en et at", ..define_language(&["da"], DANISH_ALPHABET) },
    LanguageRules { articles: "en ei et ein eit å", ..define_language(&["no", "nb", "nn"], DANISH_ALPHABET) },
    LanguageRules {
        is_script_default: true,
        skipped_endings: "ъыь",
        settlement_prefixes: &["г", "гор", "с", "д", "дер", "п", "пос", "пгт", "рп", "х", "ст", "ст-ца", "аул"],
        ..define_language(&["ru"], "абвгдежзийклмнопрстуфхцчшщъыьэюя")
    },
    LanguageRules {
        skipped_endings: "ьи",
        settlement_prefixes: &["м", "с", "смт", "с-ще"],
        marker_groups: &["і", "ї", "є", "ґ"],
        ..define_language(&["uk"], "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя")
    },
    LanguageRules {
        is_script_default: true,
        marker_groups: &[""],
        articles: "ο η το οι τα ένας μια μία ένα",
        ..define_language(&["el"], "αβγδεζηθικλμνξοπρστυφχψω")
    },
    LanguageRules {
        is_script_default: true,
        marker_groups: &[""],
        ..define_language(&["he", "iw"], "אבגדהוזחטיכלמנסעפצקרשת")
    },
    LanguageRules {
        is_script_default: true,
        marker_groups: &["ة", "ي", "ك"],
        ..define_language(&["ar"], "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةىؤئ")
    },
    LanguageRules {
        equivalents: &[('ك', "ک"), ('ي', "ی"), ('ى', "ی")],
        marker_groups: &["پ", "چ", "ژ", "گ", "ک", "ی"],
        ..define_language(&["fa"], "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیءؤئ")
    },
    LanguageRules {
        is_script_default: true,
        marker_groups: &[""],
        ..define_language(&["hy"], "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ")
    },
    LanguageRules {
        is_script_default: true,
        ..define_language(
            &["ja"],
            "ぁあぃいぅうぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなにぬねの\
             はばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろゎわゐゑをんー",
        )
    },
    define_v3_language(&["et"], "abcdefghijklmnopqrsšzžtuvwõäöüxy", &["õä", "õö", "õü"]),
    LanguageRules {
        articles: "a az egy",
        ..define_v3_language(&["hu"], "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", &["ő", "ű"])
    },
    LanguageRules {
        has_tones: true,
        ..define_v3_language(&["vi"], "aăâbcdđeêghiklmnoôơpqrstuưvxy", &["ơ", "ư", "ạ", "ả", "ế", "ệ", "ố", "ộ"])
    },
    LanguageRules {
        equivalents: &[('ş', "ș"), ('ţ', "ț")],
        articles: "un o a",
        ..define_v3_language(&["ro"], "aăâbcdefghiîjklmnopqrsștțuvwxyz", &["ă", "ș", "ț", "ţ"])
    },
    define_v3_language(&["hr"], "abcčćdđefghijklmnoprsštuvzž", &["ćč", "ćš", "ćž", "đč", "đš", "đž"]),
    define_v3_language(&["sl"], "abcčdefghijklmnoprsštuvzž", &[]),
    define_v3_language(&["sk"], "aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž", &["ľ", "ĺ", "ŕ", "ôč", "ôť", "äť"]),
    define_v3_language(&["lt"], "aąbcčdeęėfghiįyjklmnoprsštuųūvzž", &["ė", "į", "ų"]),
    define_v3_language(&["lv"], "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž", &["ģ", "ķ", "ļ", "ņ", "āš"]),
    LanguageRules {
        articles: "að", ..define_v3_language(&["is"], "aábdðeéfghiíjklmnoóprstuúvxyýþæö", &["þ", "ð"])
    },
    LanguageRules {
        articles: "la",
        ..define_v3_language(&["eo"], "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz", &["ĉ", "ĝ", "ĥ", "ĵ", "ŝ"])
    },
];
