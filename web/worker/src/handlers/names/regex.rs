//! Compiles a user's regular expression with the JavaScript engine.

use bukva_protocol::{AppError, Failure};
use wasm_bindgen::prelude::*;

/// The approximate number of positions at which a quantifier can stop within a name.
const PATHS_PER_QUANTIFIER: u32 = 16;
/// Allows three quantifiers, or two and a long alternation.
const MAX_BACKTRACKING_PATHS: u32 = 10_000;

// The constructor in js-sys cannot report a syntax error.
#[wasm_bindgen]
extern "C" {
    pub type RegExp;

    #[wasm_bindgen(constructor, catch)]
    fn new(pattern: &str, flags: &str) -> Result<RegExp, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn test(regex: &RegExp, text: &str) -> Result<bool, JsValue>;
}

pub fn compile_regex(pattern: &str) -> Result<RegExp, Failure> {
    let regex = RegExp::new(pattern, "iu")
        .or_else(|_| RegExp::new(pattern, "i"))
        .map_err(|_| AppError::BadRegex { pattern })?;
    // A blocked worker can be terminated, but the main thread cannot.
    let is_main_thread = js_sys::Reflect::has(&js_sys::global(), &"document".into()).unwrap_or(true);
    if is_main_thread && estimate_backtracking_paths(&mut pattern.chars(), 0) > MAX_BACKTRACKING_PATHS {
        return Err(AppError::SlowRegex.into());
    }
    Ok(regex)
}

/// Estimates the number of paths that a backtracking engine may try, for the valid `pattern` up to the end of the
/// current group.
fn estimate_backtracking_paths(pattern: &mut std::str::Chars<'_>, depth: u32) -> u32 {
    const UNBOUNDED: u32 = u32::MAX;
    if depth > 20 {
        return UNBOUNDED;
    }
    // The path count of the preceding alternatives.
    let mut alternative_paths = 0_u32;
    // The path count of the current alternative, excluding its last atom.
    let mut sequence_paths = 1_u32;
    let mut atom_paths = 1_u32;
    let mut is_single_character = true;
    while let Some(c) = pattern.next() {
        match c {
            ')' => break,
            '|' => {
                alternative_paths = alternative_paths.saturating_add(sequence_paths.saturating_mul(atom_paths));
                sequence_paths = 1;
                atom_paths = 1;
            }
            '?' => atom_paths = atom_paths.saturating_add(1),
            '*' | '+' | '{' => {
                atom_paths =
                    if is_single_character { atom_paths.saturating_mul(PATHS_PER_QUANTIFIER) } else { UNBOUNDED }
            }
            _ => {
                sequence_paths = sequence_paths.saturating_mul(atom_paths);
                atom_paths = 1;
                is_single_character = c != '(';
                match c {
                    '(' => {
                        *pattern = pattern.as_str().strip_prefix('?').unwrap_or(pattern.as_str()).chars();
                        atom_paths = estimate_backtracking_paths(pattern, depth + 1);
                    }
                    '[' => skip_character_class(pattern),
                    // A backreference, such as `\1`, `\12` or `\k<a>`, may match the empty string, so the name's length
                    // does not bound its repetitions.
                    '\\' => is_single_character = !matches!(pattern.next(), Some('1'..='9')),
                    '>' | '0'..='9' => is_single_character = false,
                    _ => {}
                }
            }
        }
    }
    alternative_paths.saturating_add(sequence_paths.saturating_mul(atom_paths))
}

fn skip_character_class(pattern: &mut std::str::Chars<'_>) {
    while let Some(c) = pattern.next().filter(|&c| c != ']') {
        if c == '\\' {
            pattern.next();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_safe(pattern: &str) -> bool {
        estimate_backtracking_paths(&mut pattern.chars(), 0) <= MAX_BACKTRACKING_PATHS
    }

    #[test]
    fn typical_patterns_are_within_backtracking_limit() {
        for pattern in [
            "(au|ow)$",
            r"(.)\1",
            "^(?!Bad ).*(burg|dorf|heim|stadt|hausen)$",
            "^[^aeiou]{2}.*b.+g$",
            r"^\p{L}+$",
            r"[(*+]\]\*\*\*\*[\]*+*+]",
            "^(Bad )?Ro.*?g$",
        ] {
            assert!(is_safe(pattern), "{pattern}");
        }
    }

    #[test]
    fn catastrophic_patterns_exceed_backtracking_limit() {
        let repeated_optionals = ".?".repeat(30);
        let repeated_alternations = "(.|.)".repeat(30);
        let nested_groups = "(".repeat(9999) + &")".repeat(9999);
        for pattern in [
            "(.*)*!",
            r"(.?|.?|.?){40}\1!",
            ".*.*.*.*.*.*!",
            "a|(?:b|(?=.*.*.*.*!))",
            "(){999999999}",
            r"()\1{999999999}",
            r"(?<a>)\k<a>{999999999}",
            &repeated_optionals,
            &repeated_alternations,
            &nested_groups,
        ] {
            assert!(!is_safe(pattern), "{pattern}");
        }
    }
}
