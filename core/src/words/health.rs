//! The health report: statistics that show whether a list is playable.

use serde::{Deserialize, Serialize};

use super::{Dictionary, ListKind, Script, has_boundary_digit, is_letter};
use crate::sort::sort_cold_by;

/// The maximum number of examples in a [`Finding`].
const MAX_EXAMPLES: usize = 20;

/// Addis Ababa, then other cities that a list of the world's cities should have. `|` separates accepted names.
const RUSSIAN_CITIES: &str = "Аддис-Абеба,Москва,Лондон,Париж,Нью-Йорк,Токио,Пекин,Каир,Рим,Берлин,Стамбул,Сидней,\
    Буэнос-Айрес,Рио-де-Жанейро,Мехико,Дели|Нью-Дели,Найроби,Торонто,Варшава,Бангкок";
const ENGLISH_CITIES: &str = "Addis Ababa,Moscow,London,Paris,New York|New York City,Tokyo,Beijing,Cairo,Rome,Berlin,\
    Istanbul,Sydney,Buenos Aires,Rio de Janeiro,Mexico City,Delhi|New Delhi,Nairobi,Toronto,Warsaw,Bangkok";

/// The result of [`Dictionary::health`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Health {
    /// The number of entries.
    pub size: usize,
    /// The script with the most letter occurrences.
    pub script: Script,
    /// The letters of the keys, in code-point order.
    pub alphabet: Vec<LetterUse>,
    /// A histogram of key lengths: `lengths[n]` is the number of entries with `n` characters.
    pub lengths: Vec<usize>,
    /// The letters that end an entry but start none, ignoring skip rules, in descending order of frequency as an
    /// ending.
    pub dead_ends: Vec<char>,
    /// The entries with no letter of the list's script.
    pub other_script: Finding,
    /// The entries with a word that mixes Latin, Cyrillic or Greek letters, as “Мoсква” with a Latin o does.
    pub mixed_script: Finding,
    /// The Addis Ababa test, for a Cyrillic or Latin list that is declared or detected as world cities.
    pub cities: Option<CityTest>,
}

/// The occurrence counts of one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LetterUse {
    /// The letter.
    pub letter: char,
    /// The number of entries that contain the letter.
    pub words: usize,
    /// The number of entries that start with the letter, of those with no digit at either end.
    pub starts: usize,
    /// The number of entries that end with the letter, of those with no digit at either end.
    pub ends: usize,
}

/// The entries that have the same defect.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Finding {
    /// The number of affected entries.
    pub count: usize,
    /// The first 20 affected entries.
    pub examples: Vec<String>,
}

/// A quick check that a list of the world's cities is complete and in one language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CityTest {
    /// Whether the list has Addis Ababa.
    pub addis_ababa: bool,
    /// The reference cities that are in the list, including Addis Ababa.
    pub found: Vec<String>,
    /// The reference cities that are not in the list.
    pub missing: Vec<String>,
}

impl Finding {
    fn add_entry(&mut self, word: &str) {
        self.count += 1;
        if self.examples.len() < MAX_EXAMPLES {
            self.examples.push(word.into());
        }
    }
}

impl Dictionary {
    /// Computes the health report, in time linear in the total length of the entries.
    ///
    /// ```
    /// use bukva_core::words::Dictionary;
    ///
    /// let health = Dictionary::from_words(["Омск", "Казань", "Oslo"])?.health();
    /// assert!(health.dead_ends.contains(&'ь'));
    /// assert_eq!(health.other_script.examples, ["Oslo"]);
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    pub fn health(&self) -> Health {
        let script = self.alphabet().script();
        let mut lengths = Vec::new();
        let mut other_script = Finding::default();
        let mut mixed_script = Finding::default();
        for entry in self.entries() {
            let key = entry.key();
            let length = key.chars().count();
            lengths.resize(lengths.len().max(length + 1), 0);
            lengths[length] += 1;
            if has_mixed_scripts(key) {
                mixed_script.add_entry(entry.word());
            } else if !key.chars().any(|c| is_letter(c) && Script::from_char(c) == script) {
                other_script.add_entry(entry.word());
            }
        }
        let alphabet = self.count_letter_uses();
        let toneless_alphabet = self.fold_tones().map(|dictionary| dictionary.count_letter_uses());
        let dead_ends = find_dead_ends(toneless_alphabet.as_ref().unwrap_or(&alphabet));
        let cities = self.run_city_test(script);
        Health { size: self.len(), script, alphabet, lengths, dead_ends, other_script, mixed_script, cities }
    }

    fn count_letter_uses(&self) -> Vec<LetterUse> {
        let alphabet = self.alphabet();
        let create_empty_use = |&letter| LetterUse { letter, words: 0, starts: 0, ends: 0 };
        let mut letter_stats: Vec<LetterUse> = alphabet.letters().iter().map(create_empty_use).collect();
        // The index of the last entry that contained each letter, so that repeated letters count once per entry.
        let mut last_entry_indexes = vec![usize::MAX; letter_stats.len()];
        for (index, entry) in self.entries().enumerate() {
            let iter_letter_indexes = || entry.key().chars().filter_map(|c| alphabet.find_letter_index(c));
            for letter_index in iter_letter_indexes() {
                letter_stats[letter_index].words += usize::from(last_entry_indexes[letter_index] != index);
                last_entry_indexes[letter_index] = index;
            }
            if let Some((first_index, last_index)) = iter_letter_indexes().next().zip(iter_letter_indexes().next_back())
                && !has_boundary_digit(entry.key())
            {
                letter_stats[first_index].starts += 1;
                letter_stats[last_index].ends += 1;
            }
        }
        letter_stats
    }

    fn run_city_test(&self, script: Script) -> Option<CityTest> {
        let cities = match script {
            Script::Cyrillic => RUSSIAN_CITIES,
            Script::Latin => ENGLISH_CITIES,
            _ => return None,
        };
        let has_city = |name: &str| {
            let key = self.compute_key(name);
            [key.replace('-', " "), key.replace(' ', "-")].iter().any(|key| self.find_index(key).is_some())
        };
        let mut city_test = CityTest { addis_ababa: false, found: Vec::new(), missing: Vec::new() };
        for (index, names) in cities.split(',').enumerate() {
            let is_present = names.split('|').any(has_city);
            city_test.addis_ababa |= is_present && index == 0;
            let name = names.split('|').next().unwrap_or(names);
            if is_present { &mut city_test.found } else { &mut city_test.missing }.push(name.into());
        }
        (self.properties().kind == ListKind::Cities || city_test.addis_ababa || city_test.found.len() >= 3)
            .then_some(city_test)
    }
}

fn find_dead_ends(alphabet: &[LetterUse]) -> Vec<char> {
    let mut dead_ends: Vec<_> = alphabet.iter().filter(|letter| letter.ends > 0 && letter.starts == 0).collect();
    sort_cold_by(&mut dead_ends, |a, b| b.ends.cmp(&a.ends));
    dead_ends.iter().map(|dead_end| dead_end.letter).collect()
}

/// Whether `key` has adjacent letters from two scripts that share homoglyphs.
fn has_mixed_scripts(key: &str) -> bool {
    let has_homoglyphs = |script| matches!(script, Script::Latin | Script::Cyrillic | Script::Greek);
    let mut previous_script = Script::Other;
    key.chars().map(Script::from_char).any(|script| {
        let previous_script = std::mem::replace(&mut previous_script, script);
        script != previous_script && has_homoglyphs(script) && has_homoglyphs(previous_script)
    })
}
