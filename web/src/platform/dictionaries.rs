//! The bundled dictionaries, as `static/lists/manifest.json` lists them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bukva_core::app::words::ListKind;
use bukva_core::words::Script;
use serde::Deserialize;
use yew::AttrValue;

use super::text::Lang;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BundledDictionary {
    pub name: String,
    /// Titles keyed by language tag.
    title: BTreeMap<String, String>,
    pub language: String,
    script: Script,
    pub kind: ListKind,
    /// Slugs of the games that use this dictionary by default when the UI language is `language`.
    default_for: Vec<String>,
    /// The slug of the only game that offers this dictionary, if the others do not.
    only_for: Option<String>,
    /// The name of the hangman daily-word list derived from this dictionary.
    pub daily: Option<String>,
    /// The name of this dictionary's clue list.
    pub clues: Option<String>,
}

impl BundledDictionary {
    pub fn get_title(&'static self, lang: Lang) -> AttrValue {
        let title = self.title.get(lang.tag()).or_else(|| self.title.get(Lang::DEFAULT.tag()));
        AttrValue::Static(title.unwrap_or(&self.name))
    }

    fn is_default_for(&self, game: &str) -> bool {
        self.default_for.iter().any(|slug| slug == game)
    }
}

pub fn get_all() -> &'static [BundledDictionary] {
    #[derive(Deserialize)]
    struct Manifest {
        dictionaries: Vec<BundledDictionary>,
    }
    static MANIFEST: LazyLock<Manifest> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../static/lists/manifest.json"))
            .expect("manifest.json should be valid")
    });
    &MANIFEST.dictionaries
}

/// Lists the dictionaries that `game` offers, with its defaults first.
pub fn list_for_game(game: &str) -> Vec<&'static BundledDictionary> {
    let offered = get_all().iter().filter(|dictionary| dictionary.only_for.as_ref().is_none_or(|slug| slug == game));
    let (defaults, others): (Vec<_>, Vec<_>) = offered.partition(|dictionary| dictionary.is_default_for(game));
    [defaults, others].concat()
}

/// Returns the default dictionary for `game` and the UI language `lang`.
pub fn get_default(game: &str, lang: Lang) -> &'static BundledDictionary {
    find_by_language(lang.tag(), |dictionary| dictionary.is_default_for(game))
}

/// Finds the dictionary that has a daily-word list for `language`.
pub fn find_daily(language: &str) -> &'static BundledDictionary {
    find_by_language(language, |dictionary| dictionary.daily.is_some())
}

/// Finds the common-words dictionary for `script`, falling back to English.
pub fn find_common_words(script: Option<Script>) -> &'static BundledDictionary {
    let is_common = |dictionary: &BundledDictionary| dictionary.kind == ListKind::Words;
    // `Script::Other` covers unrelated scripts.
    let script = script.filter(|&script| script != Script::Other);
    let script_match = get_all().iter().find(|dictionary| is_common(dictionary) && Some(dictionary.script) == script);
    script_match.unwrap_or_else(|| find_by_language(Lang::DEFAULT.tag(), is_common))
}

/// Finds a dictionary in `language` that satisfies `predicate`, falling back to English.
fn find_by_language(language: &str, predicate: impl Fn(&BundledDictionary) -> bool) -> &'static BundledDictionary {
    let find_match =
        |language: &str| get_all().iter().find(|dictionary| dictionary.language == language && predicate(dictionary));
    find_match(language).or_else(|| find_match(Lang::DEFAULT.tag())).unwrap_or(&get_all()[0])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use bukva_core::app::words::DictionaryExt;
    use bukva_core::words::Dictionary;

    use super::*;

    const LISTS_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../static/lists");

    #[test]
    fn manifest_lists_every_dictionary_file() {
        let names = get_all()
            .iter()
            .flat_map(|dictionary| [Some(&dictionary.name), dictionary.daily.as_ref(), dictionary.clues.as_ref()])
            .flatten();
        let manifest_files: BTreeSet<_> = names.map(|name| format!("{name}.tsv")).collect();
        let files = fs::read_dir(LISTS_DIRECTORY).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        let is_name_list = |file: &str| file.starts_with("towns-") || file.starts_with("people-");
        assert_eq!(manifest_files, files.filter(|file| file.ends_with(".tsv") && !is_name_list(file)).collect());
    }

    #[test]
    fn manifest_metadata_matches_dictionary_files() {
        for manifest_entry in get_all() {
            let text = fs::read_to_string(format!("{LISTS_DIRECTORY}/{}.tsv", manifest_entry.name)).unwrap();
            let dictionary = Dictionary::from_list(&text).unwrap();
            assert_eq!(dictionary.properties().language.as_ref(), Some(&manifest_entry.language));
            assert_eq!(
                (dictionary.properties().kind, dictionary.alphabet().script()),
                (manifest_entry.kind, manifest_entry.script)
            );
        }
    }

    #[test]
    fn default_dictionary_matches_ui_language() {
        let get_default_name = |game, tag| get_default(game, Lang::from_tag(tag).unwrap()).name.as_str();
        assert_eq!([get_default_name("chain", "ru"), get_default_name("hangman", "ru")], ["ru-cities", "ru-nouns"]);
        assert_eq!([get_default_name("chain", "en"), get_default_name("hangman", "en")], ["en-cities", "en-words"]);
        assert_eq!(find_common_words(Some(Script::Kana)).name, "ja-nouns");
        assert_eq!(find_common_words(Some(Script::Other)).name, "en-words");
    }
}
