//! Korean syllables: their letters, and the initial-sound rule (두음 법칙).

use crate::words::to_nfd;

const FIRST_SYLLABLE: u32 = '가' as u32;
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
/// Syllables are encoded in order of first consonant, vowel and final consonant.
const SYLLABLES_PER_VOWEL: u32 = 28;
const SYLLABLES_PER_CONSONANT: u32 = 21 * SYLLABLES_PER_VOWEL;
/// The indexes of the first consonants ㄴ, ㄹ and ㅇ.
const NIEUN: u32 = 2;
const RIEUL: u32 = 5;
const IEUNG: u32 = 11;

/// The form that `syllable` takes at the start of a word, as 역 for 력; `None` if it does not change.
pub(super) fn apply_initial_sound_rule(syllable: char) -> Option<char> {
    let index = u32::from(syllable).checked_sub(FIRST_SYLLABLE)?;
    let rhyme = index % SYLLABLES_PER_CONSONANT;
    let vowel = VOWELS.chars().nth((rhyme / SYLLABLES_PER_VOWEL) as usize)?;
    let consonant = match (index / SYLLABLES_PER_CONSONANT, vowel) {
        (RIEUL, 'ㅑ' | 'ㅖ') | (RIEUL | NIEUN, 'ㅕ' | 'ㅛ' | 'ㅠ' | 'ㅣ') => IEUNG,
        (RIEUL, 'ㅏ' | 'ㅐ' | 'ㅗ' | 'ㅚ' | 'ㅜ' | 'ㅡ') => NIEUN,
        _ => return None,
    };
    char::from_u32(FIRST_SYLLABLE + consonant * SYLLABLES_PER_CONSONANT + rhyme)
}

/// Appends the consonants and the vowel of a syllable to `letters`, or any other `character` as it is.
pub(super) fn push_jamo(character: char, letters: &mut Vec<char>) {
    match character {
        '가'..='힣' => letters.extend(to_nfd(&mut std::iter::once(character))),
        _ => letters.push(character),
    }
}
