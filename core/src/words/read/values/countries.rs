//! From a country's name or code to its ISO 3166-1 alpha-2 code.

use std::sync::LazyLock;

use hashbrown::HashMap;

use super::MAX_LABEL_BYTES;
use crate::words::{to_base_char, to_lowercase_char};

/// A line for each country: its code, then its other codes and names. `tools/dictionaries/countries.py` writes it.
const TABLE: &str = include_str!("countries.tsv");

pub(in crate::words) fn find_country_code(name: &str) -> Option<&'static str> {
    static CODES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let spellings = |line: &'static str| line.split('\t').map(move |name| (normalize_name(name), &line[..2]));
        TABLE.lines().flat_map(spellings).collect()
    });
    if name.len() > 2 * MAX_LABEL_BYTES {
        return None;
    }
    let unqualified = || name.split_once(['(', '[']).and_then(|(name, _)| CODES.get(&normalize_name(name)));
    CODES.get(&normalize_name(name)).or_else(unqualified).copied()
}

/// Returns the lowercase letters of `name` without diacritics and stop words, and with abbreviations expanded.
fn normalize_name(name: &str) -> String {
    let lowercase: String = name.chars().map(|c| to_base_char(to_lowercase_char(c))).collect();
    let spelled_out = lowercase.replace("о-ва", "острова").replace("о-в", "остров");
    let words: Vec<&str> = spelled_out.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    // “AND” is Andorra, and “ST” São Tomé.
    if let [code] = words[..] {
        return code.into();
    }
    let expand_word = |word| match word {
        "the" | "and" | "of" | "и" => "",
        "st" => "saint",
        word => word,
    };
    words.into_iter().map(expand_word).collect()
}

#[cfg(test)]
mod tests {
    use super::{TABLE, find_country_code};

    #[test]
    fn no_two_countries_share_a_spelling() {
        for line in TABLE.lines() {
            for name in line.split('\t') {
                assert_eq!(find_country_code(name), Some(&line[..2]), "{name}");
            }
        }
    }
}
