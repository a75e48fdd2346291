//! Groups a set's results by pupil, for the table and its CSV export.

use bukva_core::hangman::class::{Mark, ResultTable, WordTotals};

use crate::games::hangman::class::results::{PupilResult, compute_name_key};
use crate::ui::prelude::*;

pub struct ResultRow<'a> {
    pub result: &'a Rc<PupilResult>,
    /// 1 for a pupil's first attempt.
    pub attempt_number: usize,
    /// A mark for each column.
    pub cells: Vec<Option<&'a Mark>>,
}

/// Returns the columns, hardest first, and a row for each of `results`, ordered by name and then by end time.
/// `set_words` is empty if the set is not stored on this device.
pub fn build_rows<'a>(results: &'a [Rc<PupilResult>], set_words: &[String]) -> (Vec<WordTotals>, Vec<ResultRow<'a>>) {
    let mut keyed_results: Vec<_> = results.iter().map(|result| (compute_name_key(&result.name), result)).collect();
    bukva_core::app::sort_cold_by(&mut keyed_results, |(left_key, left), (right_key, right)| {
        (left_key, left.ended_at_ms).cmp(&(right_key, right.ended_at_ms))
    });
    let pupils = || keyed_results.chunk_by(|left, right| left.0 == right.0);
    let marks: Vec<Vec<&[Mark]>> =
        pupils().map(|attempts| attempts.iter().map(|&(_, result)| &result.marks[..]).collect()).collect();
    let table = ResultTable::from_attempts(&marks, &set_words.iter().map(String::as_str).collect::<Vec<_>>());
    let numbered_results = pupils().flat_map(|attempts| attempts.iter().map(|&(_, result)| result).zip(1..));
    let build_row = |((result, attempt_number), cells)| ResultRow { result, attempt_number, cells };
    (table.words, numbered_results.zip(table.rows).map(build_row).collect())
}
