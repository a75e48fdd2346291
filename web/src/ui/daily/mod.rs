//! The frame of a daily game: the selection of its day, the banner that switches days, and the calendar.

mod calendar;
mod session;

use calendar::Calendar;
pub use calendar::DayResult;
use session::DaySelection;
pub use session::{DailySession, DailyState};

use super::prelude::*;
use crate::platform::days;
use crate::platform::settings::Changes;

/// The settings that hold a `DaySelection`, so that a reload displays the same day.
const DAY_SETTING: &str = "day";
const DISPLAYED_ON_SETTING: &str = "on";

fn read_selection(view: &View) -> Option<DaySelection> {
    Some(DaySelection {
        day: view.parse_setting(DAY_SETTING)?,
        displayed_on: view.parse_setting(DISPLAYED_ON_SETTING)?,
    })
}

fn build_selection_changes(day: i32, today: i32) -> Changes {
    vec![(DAY_SETTING, Some(day.to_string().into())), (DISPLAYED_ON_SETTING, Some(today.to_string().into()))]
}

/// Returns the displayed day. `get_state` returns the stored state of a day's game.
#[hook]
pub fn use_daily_session(view: &View, get_state: &dyn Fn(i32) -> DailyState) -> DailySession {
    let session = DailySession::new(days::use_today(), read_selection(view), get_state);
    let view = view.clone();
    // Select a past day explicitly, so that it stays displayed after its game ends.
    use_effect_with((session.day, session.today), move |&(day, today)| {
        if day != today {
            view.apply_changes(build_selection_changes(day, today));
        }
    });
    session
}

#[derive(PartialEq, Properties)]
pub struct DailyFrameProps {
    pub view: View,
    pub session: DailySession,
    /// The settings controls, displayed under the game.
    pub controls: Html,
    /// Returns the result of a day's game, or `None` if it has not ended.
    pub find_result: Callback<i32, Option<DayResult>>,
    /// The game of `session.day`.
    pub children: Html,
}

#[component]
pub fn DailyFrame(DailyFrameProps { view, session, controls, find_result, children }: &DailyFrameProps) -> Html {
    let Host { lang, is_widget, .. } = use_host();
    let DailySession { day, today, .. } = *session;
    let container = use_node_ref();
    let focus_target = container.clone();
    let on_select = use_callback((view.on_change.clone(), today), move |day, (on_change, today)| {
        on_change.emit(build_selection_changes(day, *today));
        ui::focus_element(&focus_target);
        // The calendar is below the game, which `focus` alone may leave off the screen.
        focus_target.cast::<web_sys::Element>().filter(|_| !is_widget).inspect(|element| element.scroll_into_view());
    });
    let banner = if day != today {
        let notice =
            if session.is_late() { t!(lang, "daily-outside-streak") } else { t!(lang, "daily-new-game-is-out") };
        Some((notice, t!(lang, "daily-todays-game"), today))
    } else {
        let build_banner = || (t!(lang, "daily-yesterday-unfinished"), t!(lang, "daily-yesterdays-game"), today - 1);
        session.is_yesterday_pending.then(build_banner)
    };
    html! {
        <div class="daily stack" ref={container} tabindex="-1">
            if let Some((notice, label, other_day)) = banner {
                <div class="banner" role="status">
                    <p>{ notice }</p>
                    { ui::render_button(label, on_select.reform(move |()| other_day)) }
                </div>
            }
            { children.clone() }
            if day == today && matches!(session.state, DailyState::Finished { .. }) {
                { ui::render_aside(t!(lang, "daily-next-game-at-midnight")) }
            }
            <div class="controls settings">{ controls.clone() }</div>
            // A widget stores no results.
            if !is_widget {
                <section class="stack">
                    <h2>{ t!(lang, "daily-your-days") }</h2>
                    <Calendar {today} {find_result} {on_select} />
                </section>
            }
        </div>
    }
}
