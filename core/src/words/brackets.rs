//! Removal of the bracketed parts of an entry: qualifiers, optional words and furigana.

use super::Script;

/// Returns `text` without its bracketed parts, in one pass. Brackets nest, and an unclosed one extends to the end of
/// `text`. A closing bracket without an opening one is kept.
pub(super) fn remove_bracketed_parts(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let mut depth = 0_usize;
    // The offset in `output` of the last space since the previous bracket.
    let mut space_offset = None;
    for (offset, c) in text.char_indices() {
        let rest = &text[offset + c.len_utf8()..];
        match c {
            '(' | '[' | '（' | '［' => {
                // Anki delimits the start of an annotated run with a space.
                if let Some(space_offset) = space_offset.take().filter(|_| c == '[' && is_ruby(&output, rest)) {
                    output.remove(space_offset);
                }
                depth += 1;
            }
            ')' | ']' | '）' | '］' if depth > 0 => {
                depth -= 1;
                if depth == 0 && rest.starts_with([',', '.', '!', '?', ':', ';']) {
                    output.truncate(output.trim_end().len());
                }
            }
            _ if depth > 0 => {}
            _ => {
                if c == ' ' {
                    space_offset = Some(output.len());
                }
                output.push(c);
            }
        }
    }
    output
}

/// Whether `annotation` is the reading of the end of `base`: it follows a Han character, or is kana that follows any
/// character but a space.
fn is_ruby(base: &str, annotation: &str) -> bool {
    base.ends_with(|c| matches!(c, '々' | '\u{3400}'..='\u{9fff}'))
        || (!base.ends_with(' ') && annotation.starts_with(|c| Script::from_char(c) == Script::Kana))
}
