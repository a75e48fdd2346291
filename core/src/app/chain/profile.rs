//! The properties of a dictionary that determine which house rules apply to it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Task;
use crate::app::{Command, CommandResult};
use crate::chain::Rules;
use crate::chain::level::Calibration;
use crate::words::{Dictionary, ListKind, Script};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetListProfile;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListProfile {
    pub entry_count: usize,
    pub script: Script,
    pub language: Option<String>,
    /// Whether the initial-sound rule applies by default.
    pub is_korean: bool,
    pub has_hangul: bool,
    pub has_places: bool,
    pub has_populations: bool,
    /// ISO 3166-1 codes.
    pub countries: Vec<String>,
    /// The letters that are skipped by default.
    pub default_skipped_letters: String,
    pub calibration: Calibration,
}

impl Command for GetListProfile {
    const NAME: &'static str = "chain-list-profile";
    const TRIES_HEAD: bool = true;
    type Target = Dictionary;
    type Output = ListProfile;

    fn start(self, dictionary: &Dictionary) -> CommandResult<Self::Output> {
        let tail_countries = dictionary.get_tail_summary().map_or("", |summary| &summary.countries);
        let mut countries = BTreeSet::new();
        countries.extend(dictionary.iter_unmerged().filter_map(|entry| entry.details().country));
        countries.extend(tail_countries.split_terminator(' '));
        Ok(Task::ready(Ok(ListProfile {
            entry_count: dictionary.count_entries_with_tail(),
            script: dictionary.alphabet().script(),
            language: dictionary.language().map(String::from),
            is_korean: Rules::has_default_initial_sound(dictionary),
            has_hangul: dictionary.alphabet().letters().iter().any(|letter| ('가'..='힣').contains(letter)),
            has_places: dictionary.properties().kind != ListKind::Words,
            has_populations: dictionary.entries().any(|entry| entry.details().population.is_some()),
            countries: countries.into_iter().map(String::from).collect(),
            default_skipped_letters: Rules::get_default_skip(dictionary),
            calibration: Calibration::from_dictionary(dictionary),
        })))
    }

    fn needs_tail(&self, _: &Dictionary) -> bool {
        false
    }
}
