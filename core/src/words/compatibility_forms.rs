//! The characters that are replaced by their NFKC forms. `build.rs` also compiles this module, to tabulate those forms.

/// Whether `c` is a typographic ligature or presentation form, such as ĳ, ﬁ or ﻻ.
pub(super) fn is_presentation_form(c: char) -> bool {
    matches!(c, 'Ĳ' | 'ĳ' | 'Ǆ'..='ǌ' | 'Ǳ'..='ǳ' | 'և' | '\u{fb00}'..='\u{fc5d}' | '\u{fe80}'..='\u{fefc}')
}

/// Whether `c` is a half-width katakana letter or mark.
pub(super) fn is_half_width_kana(c: char) -> bool {
    matches!(c, '\u{ff65}'..='\u{ff9f}')
}
