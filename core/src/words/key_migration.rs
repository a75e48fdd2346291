//! Support for games that were saved under earlier versions of the key rules.
//!
//! Version 1 has no language-specific rules, and none for Greek, Hebrew, Arabic or ligatures. Version 2 lacks the
//! languages whose row has a later `key_version`. The moves of a saved game are valid only under the keys that it was
//! played with, so `restore_game` replays an old save on a copy of the dictionary with the old keys. A save stores its
//! key version only if one of its words has another key in version 1.

use super::{Dictionary, Marks, Orthography};

/// The last version that changed the keys of a list without a language.
const SCRIPT_RULES_VERSION: u32 = 2;

/// The version of the rules that map a display form to its key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum KeyVersion {
    V1,
    #[default]
    Current,
}

/// The version 1 key of `character`: always exactly one character.
pub(super) fn to_v1_key(character: char, marks: Marks) -> char {
    marks.fold_case_and_latin_marks(character)
}

fn to_v1_orthography(dictionary: &Dictionary) -> Orthography {
    Orthography::without_language(dictionary.properties().marks, KeyVersion::V1)
}

/// Whether any of `words` has another key in `dictionary` than under version 1.
fn has_changed_key<'a>(dictionary: &Dictionary, words: impl IntoIterator<Item = &'a str>) -> bool {
    let (current, v1) = (dictionary.orthography(), to_v1_orthography(dictionary));
    words.into_iter().any(|word| current.compute_key(word) != v1.compute_key(word))
}

/// The last version that changed the keys of `dictionary`.
fn get_key_version(dictionary: &Dictionary) -> u32 {
    dictionary.orthography().get_language_key_version().unwrap_or(SCRIPT_RULES_VERSION)
}

/// The value of the `keys` field for a save that contains `words`.
pub(crate) fn select_saved_key_version<'a>(
    dictionary: &Dictionary,
    words: impl IntoIterator<Item = &'a str>,
) -> Option<u32> {
    has_changed_key(dictionary, words).then(|| get_key_version(dictionary))
}

/// A copy of `dictionary` with version 1 keys.
pub(crate) fn to_v1_dictionary(dictionary: &Dictionary) -> Dictionary {
    dictionary.with_orthography(to_v1_orthography(dictionary))
}

/// A copy of `dictionary` with the keys of a save of `words` whose `keys` field is `saved_version`. `None` if the keys
/// of `dictionary` apply.
pub(crate) fn to_saved_dictionary<'a>(
    dictionary: &Dictionary,
    saved_version: Option<u32>,
    words: impl IntoIterator<Item = &'a str>,
) -> Option<Dictionary> {
    let Some(version) = saved_version else {
        return has_changed_key(dictionary, words).then(|| to_v1_dictionary(dictionary));
    };
    let orthography = Orthography::without_language(dictionary.properties().marks, KeyVersion::Current);
    (version.max(SCRIPT_RULES_VERSION) < get_key_version(dictionary)).then(|| dictionary.with_orthography(orthography))
}
