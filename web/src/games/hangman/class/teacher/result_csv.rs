//! CSV export of the results table.

use bukva_core::hangman::class::Mark;

use super::result_rows::{ResultRow, build_rows};
use crate::games::hangman::class::marks;
use crate::games::hangman::class::results::PupilResult;
use crate::platform::export;
use crate::ui::prelude::*;

/// Formats `results` with one row per attempt: the numeric totals, then one column per word, hardest first.
pub fn format_results_csv(
    lang: Lang,
    results: &[Rc<PupilResult>],
    set_words: &[String],
    format_time: fn(u64) -> String,
) -> String {
    let (columns, result_rows) = build_rows(results, set_words);
    let total_headers = [
        t!(lang, "class-name"),
        t!(lang, "class-time"),
        t!(lang, "class-first-try"),
        t!(lang, "class-on-retry"),
        t!(lang, "class-all-words"),
        t!(lang, "hangman-misses"),
        t!(lang, "hangman-play-hints"),
        t!(lang, "class-attempt"),
    ];
    let word_headers = columns.iter().map(|totals| totals.word.clone());
    let mut rows: Vec<Vec<String>> = vec![total_headers.iter().map(ToString::to_string).chain(word_headers).collect()];
    for ResultRow { result, attempt_number, cells } in result_rows {
        let sum_marks =
            |get_count: fn(&Mark) -> u8| result.marks.iter().map(|mark| usize::from(get_count(mark))).sum::<usize>();
        let counts = [
            result.count_wins(),
            result.count_retry_wins(),
            result.marks.len(),
            sum_marks(|mark| mark.misses),
            sum_marks(|mark| mark.hints),
            attempt_number,
        ];
        let mut row = vec![result.name.clone(), format_time(result.ended_at_ms)];
        row.extend(counts.map(|count| count.to_string()));
        row.extend(cells.iter().map(|mark| mark.map(|mark| marks::format_description(lang, mark)).unwrap_or_default()));
        rows.push(row);
    }
    export::write_csv(&rows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::class::results::tests::create_result;

    #[test]
    fn csv_escapes_formulas_and_sorts_words_by_difficulty() {
        let text = format_results_csv(
            Lang::DEFAULT,
            &[create_result(1, "=1+1", 0), create_result(2, "Ana; <b>", 1)].map(Rc::new),
            &[],
            |time| format!("t{time}"),
        );
        assert_eq!(
            text.replace('"', "").lines().collect::<Vec<_>>(),
            [
                "Name\tFinished\tFirst try\tOn a retry\tWords in all\tMisses\tHints\tAttempt\tniño\tsol",
                "'=1+1\tt1\t1\t0\t2\t7\t1\t1\tmissed\tguessed: 1 miss, 1 hint",
                "Ana; <b>\tt2\t1\t1\t2\t7\t1\t1\tguessed on a retry\tguessed: 1 miss, 1 hint",
            ]
        );
    }
}
