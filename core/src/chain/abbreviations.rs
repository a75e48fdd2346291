//! Abbreviations in a typed place name: «г. Москва», "Ft. Worth".

/// Words that state the type of a settlement before its name.
const SETTLEMENT_TYPES: [&str; 9] = ["г", "гор", "город", "д", "дер", "п", "пгт", "пос", "с"];
const EXPANSIONS: [(&str, &str); 3] = [("ft", "Fort"), ("mt", "Mount"), ("ste", "Sainte")];

/// Returns `name` without a leading type of settlement and with its abbreviations expanded; `None` if it has neither.
pub(super) fn expand_abbreviations(name: &str) -> Option<String> {
    let mut expanded_name = String::new();
    let mut is_changed = false;
    for token in name.split_inclusive([' ', '.']) {
        let word = token.trim_end_matches([' ', '.']).to_lowercase();
        if expanded_name.is_empty() && (word.is_empty() || SETTLEMENT_TYPES.contains(&&*word)) {
            is_changed = true;
        } else if let Some((_, expansion)) = EXPANSIONS.iter().find(|(abbreviation, _)| *abbreviation == word) {
            expanded_name.extend([*expansion, " "]);
            is_changed = true;
        } else if !word.is_empty() || !expanded_name.ends_with(' ') {
            expanded_name += token;
        }
    }
    (is_changed && !expanded_name.is_empty()).then(|| expanded_name.trim_end().into())
}
