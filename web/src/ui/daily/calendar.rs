//! A month calendar that displays daily results, and opens the game of a day that has none.

use crate::platform::days;
use crate::platform::prelude::*;

#[derive(Clone, PartialEq)]
pub struct DayResult {
    pub is_won: bool,
    pub is_late: bool,
    /// The text displayed when the day is selected, such as the word and its miss count.
    pub summary: AttrValue,
}

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub today: i32,
    pub find_result: Callback<i32, Option<DayResult>>,
    pub on_select: Callback<i32>,
}

#[component]
pub fn Calendar(CalendarProps { today, find_result, on_select }: &CalendarProps) -> Html {
    let lang = use_host().lang;
    let month_offset = use_state_eq(|| 0);
    let selected_day = use_state_eq(|| None::<i32>);
    let current_month = days::get_month_index(*today);
    let month = current_month - *month_offset;
    let dates = days::get_first_day_of_month(month)..days::get_first_day_of_month(month + 1);
    let monday = dates.start - days::get_weekday(dates.start);

    // Uses `aria-disabled`, since a `disabled` button would lose focus.
    let render_month_button = |label: AttrValue, symbol: &'static str, step: i32| {
        let new_offset = (*month_offset + step).clamp(0, current_month.max(0));
        let is_disabled = new_offset == *month_offset;
        let setter = month_offset.setter();
        html! {
            <button type="button" class="button" aria-label={label} aria-disabled={is_disabled.to_string()}
                data-repeatable="" onclick={move |_| setter.set(new_offset)}>{ symbol }</button>
        }
    };
    let describe_result = |day: i32, result: &DayResult| {
        let description = format!("{}: {}", days::format_date(lang, day), result.summary);
        if result.is_late { format!("{description} · {}", t!(lang, "daily-played-late")) } else { description }
    };
    let render_cell = |day: i32| {
        if !dates.contains(&day) {
            return html! { <td /> };
        }
        let day_of_month = day - dates.start + 1;
        let setter = selected_day.setter();
        html! {
            <td aria-current={(day == *today).then_some("date")}>
                if let Some(result) = find_result.emit(day) {
                    <button type="button" class={classes!(if result.is_won { "won" } else { "lost" }, result.is_late.then_some("late"))}
                        aria-label={describe_result(day, &result)} onclick={move |_| setter.set(Some(day))}>{ day_of_month }</button>
                } else if (0..=*today).contains(&day) {
                    <button type="button" onclick={on_select.reform(move |_| day)}>{ day_of_month }</button>
                } else {
                    { day_of_month }
                }
            </td>
        }
    };
    let selected_description = selected_day
        .filter(|day| dates.contains(day))
        .and_then(|day| Some(describe_result(day, &find_result.emit(day)?).into()));
    let render_week = |monday: i32| html! { <tr>{ for (monday..monday + 7).map(render_cell) }</tr> };
    let render_weekday_header = |day: i32| html! { <th scope="col">{ days::format_weekday(lang, day) }</th> };
    let title = days::format_month(lang, dates.start);
    html! {
        <div class="calendar">
            <div class="calendar-month">
                { render_month_button(t!(lang, "common-previous-month"), "‹", 1) }
                <b>{ title.clone() }</b>
                { render_month_button(t!(lang, "common-next-month"), "›", -1) }
            </div>
            <table aria-label={title}>
                <thead><tr>{ for (monday..monday + 7).map(render_weekday_header) }</tr></thead>
                <tbody>{ for (monday..dates.end).step_by(7).map(render_week) }</tbody>
            </table>
            <p class="aside">{ selected_description.unwrap_or_else(|| t!(lang, "daily-choose-missed-day")) }</p>
        </div>
    }
}
