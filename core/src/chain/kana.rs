//! Kana normalisation for the first and last letters of a word in shiritori.

use crate::words::to_base_char;

/// A word that ends on this kana loses the game.
pub(super) const FATAL_KANA: char = 'ん';
/// The mark that lengthens the preceding vowel.
pub(super) const LONG_MARK: char = 'ー';

/// Maps small kana to large ones, and ぢ and づ to their homophones じ and ず.
pub(super) fn normalise_kana(kana: char) -> char {
    match kana {
        'ぁ' | 'ぃ' | 'ぅ' | 'ぇ' | 'ぉ' | 'っ' | 'ゃ' | 'ゅ' | 'ょ' | 'ゎ' => {
            char::from_u32(u32::from(kana) + 1).unwrap_or(kana)
        }
        'ゕ' => 'か',
        'ゖ' => 'け',
        'ぢ' => 'じ',
        'づ' => 'ず',
        _ => kana,
    }
}

/// The kana without its voicing mark.
pub(super) fn remove_voicing(kana: char) -> char {
    if ('ぁ'..='ゖ').contains(&kana) { to_base_char(kana) } else { kana }
}

/// The vowel that a long mark after `kana` represents.
pub(super) fn get_vowel(kana: char) -> char {
    const KANA_BY_VOWEL: [&str; 5] = [
        "あかさたなはまやらわ",
        "いきしちにひみりゐ",
        "うくすつぬふむゆる",
        "えけせてねへめれゑ",
        "おこそとのほもよろを",
    ];
    let base = remove_voicing(normalise_kana(kana));
    KANA_BY_VOWEL.iter().find(|row| row.contains(base)).and_then(|row| row.chars().next()).unwrap_or(kana)
}
