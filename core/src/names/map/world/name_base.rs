//! Exports names in the name-base format of Azgaar's Fantasy Map Generator.

use crate::sort::sort_cold_by;

/// Formats a line `title|min|max|doubles|0|a,b,c`: the minimum and maximum length, the doubled letters, and `names`.
/// The format has no escaping, so its delimiters are replaced by spaces.
///
/// ```
/// use bukva_core::names::map::world::name_base;
///
/// assert_eq!(name_base("Fens", &["Carrow", "Elsby", "Kettle|fen"]), "Fens|5|10|rt|0|Carrow,Elsby,Kettle fen");
/// ```
pub fn name_base(title: &str, names: &[impl AsRef<str>]) -> String {
    let sanitize_text = |text: &str| {
        let words = text.split(|c: char| matches!(c, '|' | ',' | '/') || c.is_whitespace() || c.is_control());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let names: Vec<String> =
        names.iter().map(|name| sanitize_text(name.as_ref())).filter(|name| !name.is_empty()).collect();
    let lengths = names.iter().map(|name| name.chars().count());
    let min_length = lengths.clone().min().unwrap_or(0);
    let max_length = lengths.max().unwrap_or(0);
    let letters: Vec<char> = names.join(",").to_lowercase().chars().collect();
    let double_letter_pairs = letters.windows(2).filter(|pair| pair[0] == pair[1] && pair[0].is_alphabetic());
    let mut double_letters: Vec<char> = double_letter_pairs.map(|pair| pair[0]).collect();
    sort_cold_by(&mut double_letters, char::cmp);
    double_letters.dedup();
    let double_letters = String::from_iter(double_letters);
    format!("{}|{min_length}|{max_length}|{double_letters}|0|{}", sanitize_text(title), names.join(","))
}
