//! Common spelling variants of foreign names: Нэшвилл and Нешвил, Ла-Рошель and Ля Рошель, Tallinn and Talin.

use super::hash_index::{HashIndex, hash_letters};
use super::{Dictionary, Entry, ListKind, Match, MatchedName, Script, is_letter};

/// The countries whose names are native to a Cyrillic or a Latin list, and therefore have no variants.
const RUSSIAN_SPEAKING_COUNTRIES: [&str; 1] = ["RU"];
const ENGLISH_SPEAKING_COUNTRIES: [&str; 6] = ["AU", "CA", "GB", "IE", "NZ", "US"];

/// Indexes every foreign name by its canonical form.
pub(super) struct VariantIndex(HashIndex);

/// Removes separators and repeated letters from `key`, and maps э to е, й to и, and the article ля to ла.
fn to_canonical_form(key: &str) -> Vec<char> {
    let mut letters = Vec::new();
    for part in key.split(|c: char| !is_letter(c) && !c.is_numeric()) {
        for (position, c) in part.chars().enumerate() {
            letters.push(match c {
                'э' => 'е',
                'й' => 'и',
                'я' if position == 1 && part.starts_with('л') => 'а',
                _ => c,
            });
        }
    }
    letters.dedup();
    letters
}

/// Common words have no variants: «балл» is not «бал».
fn is_foreign_name(dictionary: &Dictionary, entry: Entry<'_>) -> bool {
    let is_in_countries =
        |countries: &[&str]| entry.details().country.is_some_and(|country| countries.contains(&country));
    match dictionary.alphabet().script() {
        Script::Cyrillic => {
            entry.word().starts_with(char::is_uppercase) && !is_in_countries(&RUSSIAN_SPEAKING_COUNTRIES)
        }
        Script::Latin => {
            dictionary.properties().kind == ListKind::Cities && !is_in_countries(&ENGLISH_SPEAKING_COUNTRIES)
        }
        _ => false,
    }
}

impl VariantIndex {
    pub fn new(dictionary: &Dictionary) -> Self {
        let mut hashes = Vec::new();
        for (entry_index, entry) in
            dictionary.entries().enumerate().filter(|&(_, candidate)| is_foreign_name(dictionary, candidate))
        {
            hashes.push((hash_letters(to_canonical_form(entry.key())), entry_index));
            hashes.extend(
                entry
                    .iter_aliases()
                    .map(|alias| (hash_letters(to_canonical_form(&dictionary.compute_key(alias))), entry_index)),
            );
        }
        Self(HashIndex::new(hashes))
    }

    /// Returns the entries of which `key` is a variant, in list order, each with the name that matched.
    pub fn find_matches<'a>(&self, dictionary: &'a Dictionary, key: &str) -> Vec<Match<'a>> {
        let letters = to_canonical_form(key);
        let verify_match = |entry_index| {
            let entry = dictionary.entry(entry_index);
            if to_canonical_form(entry.key()) == letters {
                return Some(Match { entry_index, matched_name: MatchedName::Name });
            }
            let alias =
                entry.iter_aliases().find(|alias| to_canonical_form(&dictionary.compute_key(alias)) == letters)?;
            Some(Match { entry_index, matched_name: MatchedName::Alias(alias) })
        };
        self.0.iter_entry_indexes(hash_letters(letters.iter().copied())).filter_map(verify_match).collect()
    }
}
