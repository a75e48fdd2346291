//! The results table of one set: a row per attempt and a column per word, hardest first.

use bukva_core::hangman::class::{Mark, WordTotals};
use wasm_bindgen::JsValue;

use super::paste_form::PasteForm;
use super::result_csv::format_results_csv;
use super::result_rows::{ResultRow, build_rows};
use crate::games::hangman::class::marks;
use crate::games::hangman::class::results::{PupilResult, RESULTS};
use crate::games::hangman::class::sets::WordSet;
use crate::games::hangman::word_lines::use_parsed_words;
use crate::platform::store::Record;
use crate::ui::prelude::*;

const ROWS_PER_PAGE: usize = 60;
const MAX_SUMMARY_WORDS: usize = 3;
const TIME_FORMAT: &str = r#"{"day":"numeric","month":"short","hour":"numeric","minute":"2-digit"}"#;

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub set_id: u32,
    /// `None` if only the set's results are stored on this device.
    pub set: Option<WordSet>,
    pub title: AttrValue,
    pub results: Rc<Vec<Rc<PupilResult>>>,
}

#[component]
pub fn Results(ResultsProps { set_id, set, title, results }: &ResultsProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let undo = ui::use_undo();
    let (visible_count, show_more_button) = ui::use_paging(results.len(), ROWS_PER_PAGE, ROWS_PER_PAGE);
    let blank_set = WordSet::new(*set_id);
    let set = set.as_ref().unwrap_or(&blank_set);
    let parse_task = use_parsed_words(&set.text, &set.parse_options);
    let on_remove = Callback::from(move |result: Rc<PupilResult>| {
        let removed = store.open(&RESULTS).remove(&result.get_key());
        let on_undo = Callback::from(move |()| removed.restore());
        undo.show_prompt(t!(lang, "class-result-removed", name = result.name), on_undo);
    });
    let render_results = |set_words: Vec<String>| {
        let (columns, rows) = build_rows(results, &set_words);
        let results = results.clone();
        // The Swedish locale gives a format that spreadsheets parse: 2026-01-31 09:05:00.
        let build_csv = Callback::from(move |()| {
            format_results_csv(lang, &results, &set_words, |time| format_local_time(time, "sv", "{}"))
        });
        html! {
            <>
                { ui::render_answer(format_summary(lang, &columns, &rows)) }
                { ui::render_scroll_area(t!(lang, "class-results"), render_table(lang, &columns, &rows[..visible_count], &on_remove)) }
                { show_more_button }
                { ui::render_aside(t!(lang, "class-legend")) }
                <div class="row">{ ui::render_download_button(t!(lang, "common-download-csv"), format!("{title}.csv"), build_csv) }</div>
            </>
        }
    };
    html! {
        <>
            if results.is_empty() {
                { ui::render_answer(t!(lang, "class-no-results-yet")) }
            } else {
                { parse_task.render_result(|parsed_words| render_results(parsed_words.iter_playable_lines().map(|line| line.word.clone()).collect())) }
            }
            <p class="banner">{ t!(lang, "class-on-trust") }</p>
            <PasteForm current_set_id={Some(*set_id)} />
        </>
    }
}

fn format_local_time(timestamp_ms: u64, locale: &str, options_json: &str) -> String {
    let date = js_sys::Date::new(&JsValue::from_f64(timestamp_ms as f64));
    date.to_locale_string(locale, &js_sys::JSON::parse(options_json).unwrap_or_default()).into()
}

/// Names a word that was removed from the set only if no current word was missed.
fn format_summary(lang: Lang, columns: &[WordTotals], rows: &[ResultRow]) -> AttrValue {
    let missed_words: Vec<_> = columns.iter().filter(|totals| totals.missed > 0).take(MAX_SUMMARY_WORDS).collect();
    let hardest_words: Vec<String> = missed_words
        .iter()
        .filter(|totals| totals.is_removed == missed_words[0].is_removed)
        .map(|totals| t!(lang, "class-quoted", word = totals.word).to_string())
        .collect();
    let pupil_count_text = t!(lang, "class-n-pupils", n = rows.iter().filter(|row| row.attempt_number == 1).count());
    let hardest_words_text = match hardest_words.len() {
        0 => t!(lang, "class-none-missed"),
        _ => t!(lang, "class-hardest", words = hardest_words.join(", ")),
    };
    format!("{pupil_count_text}. {hardest_words_text}").into()
}

fn render_table(lang: Lang, columns: &[WordTotals], rows: &[ResultRow], on_remove: &Callback<Rc<PupilResult>>) -> Html {
    let render_word_header = |totals: &WordTotals| {
        html! {
            <th scope="col" dir="auto">
                { totals.word.clone() }
                if totals.is_removed {
                    <small>{ t!(lang, "class-word-removed") }</small>
                }
            </th>
        }
    };
    let render_missed_cell =
        |totals: &WordTotals| html! { <td>{ t!(lang, "class-n-of", n = totals.missed, all = totals.played) }</td> };
    let render_row = |ResultRow { result, attempt_number, cells }: &ResultRow| {
        let result_to_remove = Rc::clone(result);
        let time = format_local_time(result.ended_at_ms, lang.tag(), TIME_FORMAT);
        html! {
            <tr class={classes!((*attempt_number > 1).then_some("repeat"))}>
                <th scope="row">
                    <bdi>{ result.name.clone() }</bdi>
                    <small>{ time }</small>
                    if *attempt_number > 1 {
                        <small>{ t!(lang, "class-attempt-number", n = attempt_number) }</small>
                    }
                </th>
                <td>{ t!(lang, "class-n-of", n = result.count_wins(), all = result.marks.len()) }</td>
                <>{ for cells.iter().map(|mark| render_cell(lang, *mark)) }</>
                <td>
                    <button type="button" class="button" aria-label={t!(lang, "class-remove-result", name = result.name)}
                        onclick={on_remove.reform(move |_| result_to_remove.clone())}>{ t!(lang, "class-remove") }</button>
                </td>
            </tr>
        }
    };
    html! {
        <table class="class-results">
            <thead>
                <tr>
                    <th scope="col">{ t!(lang, "class-name") }</th>
                    <th scope="col">{ t!(lang, "class-first-try") }</th>
                    <>{ for columns.iter().map(render_word_header) }</>
                    <th scope="col"><span class="visually-hidden">{ t!(lang, "class-remove") }</span></th>
                </tr>
            </thead>
            <tbody>{ for rows.iter().map(render_row) }</tbody>
            <tfoot>
                <tr>
                    <th scope="row">{ t!(lang, "class-missed-by") }</th>
                    <td />
                    <>{ for columns.iter().map(render_missed_cell) }</>
                    <td />
                </tr>
            </tfoot>
        </table>
    }
}

fn render_cell(lang: Lang, mark: Option<&Mark>) -> Html {
    let Some(mark) = mark else {
        return html! { <td><span role="img" aria-label={t!(lang, "class-not-given")}>{ "–" }</span></td> };
    };
    let (symbol, class) = marks::get_symbol_and_class(mark);
    let description = marks::format_description(lang, mark);
    let miss_and_hint_count = usize::from(mark.misses) + usize::from(mark.hints);
    html! {
        <td {class} title={description.clone()}>
            <span role="img" aria-label={description}>
                { symbol }
                if mark.won && miss_and_hint_count > 0 {
                    <small>{ miss_and_hint_count }</small>
                }
            </span>
        </td>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::class::results::tests::create_result;

    #[test]
    fn summary_counts_pupils_and_prefers_current_words() {
        let mut repeat = create_result(9, "ana", 0);
        repeat.marks[0].won = false;
        let mut corrected = create_result(2, "Ben", 0);
        corrected.marks.push(Mark::new("Mar".into(), false, 6, 0));
        let results = [repeat, corrected, create_result(1, "Ana", 0)].map(Rc::new);
        let (columns, rows) = build_rows(&results, &["sol".into(), "mar".into()]);
        assert_eq!(
            rows.iter().map(|row| (row.result.id, row.attempt_number)).collect::<Vec<_>>(),
            [(1, 1), (9, 2), (2, 1)]
        );
        assert_eq!(format_summary(Lang::DEFAULT, &columns, &rows), "2 pupils. The hardest: “mar”.");
    }
}
