//! Hangman in turns: each seat's share of the wins, and the opening letters beside those of solo play.

use bukva_core::app::hangman::{CountLetters, MAX_SEATS, OpeningTotals, SeatStudy, StudySeats};
use bukva_core::app::sort_cold_by_key;
use bukva_protocol::RunCommand;

use super::SEATS;
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

const DEFAULT_LENGTH: usize = 6;
const DEFAULT_SEAT_COUNT: u32 = 3;
const OPENING_ROW_COUNT: usize = 5;

#[component]
pub fn FirstSeat(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let source = view.resolve_source(lang);
    let seat_count = view.get_number(SEATS.name, 2..=MAX_SEATS as u32, DEFAULT_SEAT_COUNT);
    let overview = use_query(Some(RunCommand::new(source.clone().into(), CountLetters)));
    let length = overview.get_fresh_value().map(|overview| super::resolve_length(view, &overview, DEFAULT_LENGTH));
    let study = use_query(length.map(|length| RunCommand::new(source.into(), StudySeats { length, seat_count })));
    let seat_choices = ui::build_number_choices(lang, &mut (2..=MAX_SEATS));
    let content = overview.render_result(|overview| {
        let controls = html! {
            <>
                { super::render_length_picker(lang, view, overview, super::resolve_length(view, overview, DEFAULT_LENGTH)) }
                { ui::render_select(lang.translate(&SEATS.label), &seat_count.to_string(), &seat_choices, view.create_setter(SEATS.name)) }
            </>
        };
        html! { <>{ ui::render_controls(controls) }{ study.render_result(|study| render_results(lang, study)) }</> }
    });
    ui::render_finding(t!(lang, "hangman-seats-question"), content)
}

fn render_results(lang: Lang, study: &SeatStudy) -> Html {
    let Some(best) = study.openings.first() else { return ui::render_answer(t!(lang, "hangman-seats-one-word")) };
    // The sort is stable, so among the equally good solo openings the best one in turns comes first.
    let mut solo_openings: Vec<&OpeningTotals> = study.openings.iter().collect();
    sort_cold_by_key(&mut solo_openings, |opening| opening.solo_misses);
    let solo_best = solo_openings[0];
    let compute_mean = |total: u32| f64::from(total) / f64::from(study.word_count);
    let fair_share = 1.0 / best.wins_by_seat.len() as f64;
    let format_letter = |opening: &OpeningTotals| lang.to_uppercase_letter(opening.letter);
    let format_share = |opening: &OpeningTotals| lang.format_percent(compute_mean(opening.wins_by_seat[0]), 1);
    let (share, fair, solo) = (format_share(best), lang.format_percent(fair_share, 1), format_letter(solo_best));
    let answer = if solo_best.wins_by_seat[0] == best.wins_by_seat[0] {
        t!(lang, "hangman-seats-same-letter", share = share, fair = fair, letter = solo)
    } else {
        t!(lang, "hangman-seats-other-letter", share = share, fair = fair, letter = format_letter(best), solo = solo)
    };
    let method = if study.is_exact {
        t!(lang, "hangman-seats-exact", n = study.word_count)
    } else {
        t!(lang, "hangman-seats-heuristic", n = study.word_count)
    };

    let build_bar =
        |(&wins, seat): (&u32, usize)| Bar::from_values(lang.format_count(seat), vec![compute_mean(wins), fair_share]);
    let bars: Vec<Bar> = best.wins_by_seat.iter().zip(1..).map(build_bar).collect();
    let labels = Labels::new(t!(lang, "hangman-seats-share-of-words"), Unit::Percent(1))
        .with_x_title(t!(lang, "hangman-seats-seat"))
        .with_series(vec![t!(lang, "hangman-seats-won"), t!(lang, "hangman-seats-fair-share")]);
    let columns = vec![
        Column::Text(t!(lang, "hangman-seats-in-turns")),
        Column::Text(t!(lang, "hangman-seats-first-seat-wins")),
        Column::Text(t!(lang, "hangman-seats-alone")),
        Column::Text(t!(lang, "hangman-seats-misses-per-word")),
    ];
    let build_row = |(opening, solo_opening): (&OpeningTotals, &OpeningTotals)| {
        let misses = lang.format_decimal(compute_mean(solo_opening.solo_misses), 2);
        vec![format_letter(opening), format_share(opening), format_letter(solo_opening), misses]
    };
    let rows = study.openings.iter().zip(solo_openings).take(OPENING_ROW_COUNT).map(build_row).collect();
    html! {
        <>
            { ui::render_answer(answer) }
            { ui::render_aside(method) }
            { charts::render_column_chart(lang, &labels, &bars) }
            { ui::render_table(t!(lang, "hangman-seats-openings"), columns, rows) }
            { ui::render_aside(t!(lang, "hangman-seats-rules")) }
        </>
    }
}
