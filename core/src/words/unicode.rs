//! Case mapping and Unicode normalisation.

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

/// The first and last character of each run of combining marks, in ascending order.
static COMBINING_MARK_RANGES: &[(char, char)] = &include!(concat!(env!("OUT_DIR"), "/combining_mark_ranges.rs"));
/// Each character of `compatibility_forms` with its NFKC form, in ascending order.
static NFKC_FORMS: &[(char, &str)] = &include!(concat!(env!("OUT_DIR"), "/nfkc_forms.rs"));
/// [`to_base_char`] of the Latin blocks from U+0000 to U+024F. A lookup is much faster than starting a normaliser.
static LATIN_BASE_CHARS: &[char] = &include!(concat!(env!("OUT_DIR"), "/latin_base_chars.rs"));
/// Likewise for Latin Extended Additional, from U+1E00 to U+1EFF.
static LATIN_ADDITIONAL_BASE_CHARS: &[char] = &include!(concat!(env!("OUT_DIR"), "/latin_additional_base_chars.rs"));

/// Whether `c` is a Unicode combining mark.
pub(crate) fn is_combining_mark(c: char) -> bool {
    c >= '\u{300}' && is_in_combining_mark_ranges(c)
}

#[inline(never)]
fn is_in_combining_mark_ranges(c: char) -> bool {
    let range_index = COMBINING_MARK_RANGES.partition_point(|&(_, last)| last < c);
    COMBINING_MARK_RANGES.get(range_index).is_some_and(|&(first, _)| first <= c)
}

/// Returns the NFKC form of `c`.
///
/// # Panics
/// If `c` is neither a presentation form nor half-width kana.
#[inline(never)]
pub(super) fn get_nfkc_form(c: char) -> &'static str {
    let index = NFKC_FORMS.binary_search_by_key(&c, |&(form, _)| form).expect("`c` is a tabulated compatibility form");
    NFKC_FORMS[index].1
}

/// The input of the normalisers is a trait object, so that all callers share one instance of their code.
type CharIterator<'a> = &'a mut dyn Iterator<Item = char>;

/// Returns `chars` in NFD.
pub(crate) fn to_nfd(chars: CharIterator<'_>) -> impl Iterator<Item = char> {
    static NORMALIZER: DecomposingNormalizerBorrowed<'_> = DecomposingNormalizerBorrowed::new_nfd();
    NORMALIZER.normalize_iter(chars)
}

/// Returns `chars` in NFC.
pub(super) fn to_nfc(chars: CharIterator<'_>) -> impl Iterator<Item = char> {
    static NORMALIZER: ComposingNormalizerBorrowed<'_> = ComposingNormalizerBorrowed::new_nfc();
    NORMALIZER.normalize_iter(chars)
}

/// Returns the first character of the canonical decomposition of `c`.
#[inline(never)]
pub(crate) fn to_base_char(c: char) -> char {
    match c {
        '\0'..='ɏ' => LATIN_BASE_CHARS[c as usize],
        'Ḁ'..='ỿ' => LATIN_ADDITIONAL_BASE_CHARS[c as usize - 'Ḁ' as usize],
        _ => to_nfd(&mut std::iter::once(c)).next().unwrap_or(c),
    }
}

/// Returns the lowercase of `c`. İ maps to i, without the combining dot.
pub(crate) fn to_lowercase_char(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

/// Returns the uppercase of `c`, or `c` if the uppercase has several characters, as for ß.
pub(crate) fn to_uppercase_char(c: char) -> char {
    let mut uppercase = c.to_uppercase();
    if uppercase.len() == 1 { uppercase.next().unwrap_or(c) } else { c }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::{get_nfkc_form, is_combining_mark, to_base_char, to_nfc, to_nfd};
    use crate::random::mix_bits;
    use crate::words::compatibility_forms::{is_half_width_kana, is_presentation_form};

    #[test]
    fn tables_match_unicode_normalization_for_every_character() {
        for c in '\0'..=char::MAX {
            assert_eq!(is_combining_mark(c), unicode_normalization::char::is_combining_mark(c), "{c:?}");
            assert_eq!(Some(to_base_char(c)), std::iter::once(c).nfd().next(), "{c:?}");
            if is_presentation_form(c) || is_half_width_kana(c) {
                assert_eq!(get_nfkc_form(c), std::iter::once(c).nfkc().collect::<String>(), "{c:?}");
            }
            if is_half_width_kana(c) {
                assert_eq!(get_nfkc_form(c).chars().count(), 1, "{c:?}");
            }
        }
    }

    #[test]
    fn normal_forms_match_unicode_normalization() {
        let decomposable_chars: Vec<char> = ('\0'..=char::MAX).filter(|&c| !std::iter::once(c).nfd().eq([c])).collect();
        let marks: Vec<char> = ('\0'..=char::MAX).filter(|&c| is_combining_mark(c)).collect();
        for (index, &c) in (0..).zip(&decomposable_chars) {
            let random_mark = marks[mix_bits(index) as usize % marks.len()];
            let latin_mark = marks[index as usize % 0x40];
            let text = format!("{c}{random_mark}{latin_mark} {latin_mark}{c}{}", std::iter::once(c).nfd());
            assert!(to_nfd(&mut text.chars()).eq(text.nfd()), "{text:?}");
            assert!(to_nfc(&mut text.chars()).eq(text.nfc()), "{text:?}");
        }
    }
}
