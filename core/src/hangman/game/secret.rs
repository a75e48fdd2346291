//! Normalises a user-supplied word or phrase.

pub(crate) use crate::words::clean::to_display_form;
use crate::words::{Script, is_letter};

/// Pairs of homoglyphs, at corresponding indexes of the two strings.
const LATIN_HOMOGLYPHS: &str = "aceëiïkopxyABCEËHIÏKMOPTXY";
const CYRILLIC_HOMOGLYPHS: &str = "асеёіїкорхуАВСЕЁНІЇКМОРТХУ";

/// Converts homoglyphs, such as the Latin c in «cобака», to the script of the rest of `secret`.
pub(crate) fn replace_homoglyphs(secret: &str) -> String {
    let count_letters = |script| secret.chars().filter(|&character| Script::from_char(character) == script).count();
    let mut scripts = [Script::Cyrillic, Script::Latin];
    if count_letters(Script::Latin) > count_letters(Script::Cyrillic) {
        scripts.reverse();
    }
    if count_letters(scripts[1]) == 0 {
        return secret.into();
    }
    scripts
        .into_iter()
        .find_map(|script| convert_to_script(secret, script))
        .map_or_else(|| secret.into(), |converted_text| to_display_form(&converted_text))
}

/// `None` if the other script is intentional: it has a whole word, or a letter with no homoglyph.
fn convert_to_script(secret: &str, script: Script) -> Option<String> {
    let (other_script, source_letters, target_letters) = match script {
        Script::Latin => (Script::Cyrillic, CYRILLIC_HOMOGLYPHS, LATIN_HOMOGLYPHS),
        _ => (Script::Latin, LATIN_HOMOGLYPHS, CYRILLIC_HOMOGLYPHS),
    };
    let is_foreign = |word: &str| {
        word.chars().count() > 1 && word.chars().all(|character| Script::from_char(character) == other_script)
    };
    if secret.split(|character| !is_letter(character)).any(is_foreign) {
        return None;
    }
    let find_homoglyph = |character: char| {
        source_letters
            .chars()
            .zip(target_letters.chars())
            .find(|&(letter, _)| letter == character)
            .map(|(_, homoglyph)| homoglyph)
    };
    secret
        .chars()
        .map(
            |character| {
                if Script::from_char(character) == other_script { find_homoglyph(character) } else { Some(character) }
            },
        )
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn homoglyph_tables_have_equal_length_and_one_script_each() {
        assert_eq!(LATIN_HOMOGLYPHS.chars().count(), CYRILLIC_HOMOGLYPHS.chars().count());
        assert!(LATIN_HOMOGLYPHS.chars().all(|character| Script::from_char(character) == Script::Latin));
        assert!(CYRILLIC_HOMOGLYPHS.chars().all(|character| Script::from_char(character) == Script::Cyrillic));
    }
}
