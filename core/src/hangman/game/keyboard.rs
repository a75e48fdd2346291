//! The letters of the on-screen keyboard, and conversion between keyboard layouts.

use crate::words::{Dictionary, Script, is_letter};

/// The characters of corresponding physical keys in the two layouts.
const QWERTY: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const JCUKEN: &str = "йцукенгшщзхъфывапролджэячсмитьбю";

/// The letters of an on-screen keyboard, in code-point order: the dictionary's letters in its main script, and the rest
/// of the alphabet of its language or script.
pub(crate) fn build_dictionary_keyboard(dictionary: &Dictionary) -> Vec<char> {
    let alphabet = dictionary.alphabet();
    let native_letter =
        alphabet.letters().iter().copied().find(|&letter| Script::from_char(letter) == alphabet.script());
    build_keyboard(native_letter.as_slice(), dictionary)
}

/// The keyboard letters for `key`, in code-point order. Complete alphabets are included, so that the keyboard of a
/// short list does not reveal the word's letters.
pub(super) fn build_keyboard(key: &[char], dictionary: &Dictionary) -> Vec<char> {
    let is_in_key_script = |letter: char| {
        key.iter()
            .any(|&key_letter| is_letter(key_letter) && Script::from_char(key_letter) == Script::from_char(letter))
    };
    let dictionary_letters = dictionary.alphabet().letters().iter().copied().filter(|&letter| is_in_key_script(letter));
    let required_letters = dictionary_letters.chain(key.iter().copied().filter(|&letter| is_letter(letter))).collect();
    dictionary.orthography().build_keyboard(required_letters)
}

/// The character on the same physical key in the other of the QWERTY and JCUKEN layouts.
pub(super) fn convert_layout(character: char) -> Option<char> {
    let to_russian = QWERTY.chars().zip(JCUKEN.chars());
    let to_english = JCUKEN.chars().zip(QWERTY.chars());
    to_russian.chain(to_english).find(|&(source, _)| source == character).map(|(_, target)| target)
}
