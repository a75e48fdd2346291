//! The results of a class: pupils by words.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::Mark;
use crate::sort::sort_cold_by;
use crate::words::Orthography;

/// The totals of one word, over each pupil's first game of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordTotals {
    /// The display form.
    pub word: String,
    /// Whether the word has been removed from the set since it was played.
    pub is_removed: bool,
    /// The number of pupils who played the word.
    pub played: usize,
    /// The number of pupils who lost.
    pub missed: usize,
    /// The sum of their misses and hints.
    pub slips: usize,
}

impl WordTotals {
    /// Ratios are compared as cross products, which are exact.
    fn compare_difficulty(&self, other: &Self) -> Ordering {
        let scale_counts =
            |own: &Self, played: usize| [own.missed, own.slips].map(|count| count as u64 * played as u64);
        scale_counts(other, self.played).cmp(&scale_counts(self, other.played))
    }
}

/// Every word that any pupil played, with each attempt's mark for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResultTable<'a> {
    /// The hardest first: by the share of pupils who lost, then by misses and hints per pupil, then in input order.
    /// Removed words come last.
    pub words: Vec<WordTotals>,
    /// For each attempt in input order, a mark for each of `words`, or `None` if the attempt lacked that word.
    pub rows: Vec<Vec<Option<&'a Mark>>>,
}

impl<'a> ResultTable<'a> {
    /// Takes the marks of each pupil's only attempt.
    pub fn new(pupils: &[&'a [Mark]]) -> Self {
        Self::from_attempts(&pupils.iter().map(|&marks| vec![marks]).collect::<Vec<_>>(), &[])
    }

    /// Takes each pupil's attempts, oldest first, and the set's current words, which are empty if unknown.
    ///
    /// Only a pupil's first game of a word counts in its totals. Spellings that differ only in case, diacritics or
    /// punctuation share a column, titled as in `set_words`, unless one attempt has both.
    pub fn from_attempts(pupils: &[Vec<&'a [Mark]>], set_words: &[&str]) -> Self {
        let mut columns = Columns::default();
        columns.assign_indexes(set_words);
        let mut sparse_rows = Vec::new();
        for attempts in pupils {
            let mut counted_indexes = BTreeSet::new();
            for &marks in attempts {
                let indexes = columns.assign_indexes(&marks.iter().map(|mark| mark.word.as_str()).collect::<Vec<_>>());
                for (&index, mark) in indexes.iter().zip(marks).filter(|(index, _)| counted_indexes.insert(**index)) {
                    let totals = &mut columns.totals[index];
                    totals.is_removed = !set_words.is_empty() && index >= set_words.len();
                    totals.played += 1;
                    totals.missed += usize::from(!mark.won);
                    totals.slips += usize::from(mark.misses) + usize::from(mark.hints);
                }
                sparse_rows.push((indexes, marks));
            }
        }

        let totals = columns.totals;
        let mut order: Vec<usize> = (0..totals.len()).filter(|&index| totals[index].played > 0).collect();
        sort_cold_by(&mut order, |&left, &right| {
            let (left, right) = (&totals[left], &totals[right]);
            left.is_removed.cmp(&right.is_removed).then_with(|| left.compare_difficulty(right))
        });
        let build_row = |(indexes, marks): (Vec<usize>, &'a [Mark])| {
            let mut cells = vec![None; totals.len()];
            indexes.into_iter().zip(marks).for_each(|(index, mark)| cells[index] = Some(mark));
            order.iter().map(|&index| cells[index]).collect()
        };
        let rows = sparse_rows.into_iter().map(build_row).collect();
        Self { words: order.iter().map(|&index| totals[index].clone()).collect(), rows }
    }
}

/// The key functions that match a word to a column, from the strictest to the loosest.
const KEY_FUNCTIONS: [fn(&str) -> String; 3] = [
    |word| word.into(),
    |word| Orthography::default().to_lowercase(word),
    |word| Orthography::default().to_loose_key(&Orthography::default().compute_key(word)).collect(),
];

#[derive(Default)]
struct Columns {
    totals: Vec<WordTotals>,
    /// For each of `KEY_FUNCTIONS`, the column indexes by key.
    indexes_by_key: [BTreeMap<String, Vec<usize>>; KEY_FUNCTIONS.len()],
}

impl Columns {
    /// Returns a distinct column index for each of `words`, adding a column where none matches.
    fn assign_indexes(&mut self, words: &[&str]) -> Vec<usize> {
        let mut indexes = vec![None; words.len()];
        for (compute_key, indexes_by_key) in KEY_FUNCTIONS.iter().zip(&self.indexes_by_key) {
            for (position, word) in words.iter().enumerate() {
                if indexes[position].is_none() {
                    let mut candidates = indexes_by_key.get(&compute_key(word)).into_iter().flatten().copied();
                    indexes[position] = candidates.find(|&index| !indexes.contains(&Some(index)));
                }
            }
        }
        indexes.into_iter().zip(words).map(|(index, word)| index.unwrap_or_else(|| self.add_column(word))).collect()
    }

    fn add_column(&mut self, word: &str) -> usize {
        let index = self.totals.len();
        for (compute_key, indexes_by_key) in KEY_FUNCTIONS.iter().zip(&mut self.indexes_by_key) {
            indexes_by_key.entry(compute_key(word)).or_default().push(index);
        }
        self.totals.push(WordTotals { word: word.into(), ..WordTotals::default() });
        index
    }
}
