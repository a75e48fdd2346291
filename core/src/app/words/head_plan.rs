//! Selects the head of a large list, and summarises its tail. A test stores the result in `static/lists/heads`.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::Diagnostic;
use crate::chain::level::Calibration;
use crate::chain::{Level, Rules, WordChain};
use crate::hangman::Hangman;
use crate::words::head::HEAD_VERSION;
use crate::words::{Dictionary, Entry, ListKind};

/// The instructions from which the site's build writes a head and a tail.
pub struct HeadPlan {
    /// For each row of the list, whether it is in the head.
    pub is_head_row: Vec<bool>,
    /// The properties that the head adds to those of the list.
    pub properties: BTreeMap<&'static str, String>,
}

/// Plans the head of `list`. It has the words of hangman's hosts and every row with a topic. The head of a list of
/// cities is also a prefix, with at least the vocabulary of [`Level::Casual`].
pub fn plan_head(list: &Dictionary) -> Result<HeadPlan, Diagnostic> {
    let grades = Hangman::new(list)?.compute_host_grades();
    let find_index = |row: Entry<'_>| list.find_index(row.key()).unwrap_or_default();
    let mut is_required: Vec<bool> = grades.iter().map(Option::is_some).collect();
    for row in list.iter_unmerged().filter(|row| row.details().topic.is_some()) {
        is_required[find_index(row)] = true;
    }
    let mut is_head_row: Vec<bool> = list.iter_unmerged().map(|row| is_required[find_index(row)]).collect();
    let is_prefix = list.properties().kind == ListKind::Cities;
    if is_prefix {
        let vocabulary_size =
            Level::Casual.get_vocabulary_size(Calibration::from_dictionary(list)).unwrap_or(list.len());
        let mut last_row_index = 0;
        let mut entry_count = 0;
        for (row_index, row) in list.iter_unmerged().enumerate() {
            let entry_index = find_index(row);
            let is_first_row = entry_index == entry_count;
            entry_count += usize::from(is_first_row);
            if row.details().topic.is_some()
                || (is_first_row && (entry_index < vocabulary_size || is_required[entry_index]))
            {
                last_row_index = row_index;
            }
        }
        is_head_row = (0..is_head_row.len()).map(|row_index| row_index <= last_row_index).collect();
    }

    let mut row_flags = is_head_row.iter();
    let head = list.filter_entries(|_| row_flags.next() == Some(&true));
    let format_grade = |entry| grades[find_index(entry)].map_or('-', |grade| char::from(b'0' + grade));
    let tail_countries = &collect_countries(list) - &collect_countries(&head);
    let mut properties = BTreeMap::from([
        ("head", HEAD_VERSION.into()),
        ("alphabet", list.alphabet().letters().iter().collect()),
        ("grades", head.entries().map(format_grade).collect::<String>().trim_end_matches('-').into()),
        ("tail-entries", (list.len() - head.len()).to_string()),
        ("tail-countries", join_values(tail_countries)),
    ]);
    if is_prefix {
        let counts = WordChain::new(list, &Rules::default())?.count_first_letters_from(head.len());
        let is_ambiguous = |&entry_index: &usize| {
            let entry = head.entry(entry_index);
            let names = [entry.word()].into_iter().chain(entry.iter_aliases()).chain(entry.details().written_form);
            names.flat_map(|name| list.find_matches(name)).any(|name_match| name_match.entry_index >= head.len())
        };
        properties.extend([
            ("tail-first-letters", counts.keys().collect()),
            ("tail-first-letter-counts", join_values(counts.values())),
            ("ambiguous-entries", join_values((0..head.len()).filter(is_ambiguous))),
        ]);
    }
    properties.retain(|_, value| !value.is_empty());
    Ok(HeadPlan { is_head_row, properties })
}

fn collect_countries(dictionary: &Dictionary) -> BTreeSet<&str> {
    dictionary.iter_unmerged().filter_map(|row| row.details().country).collect()
}

fn join_values(values: impl IntoIterator<Item: ToString>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}
