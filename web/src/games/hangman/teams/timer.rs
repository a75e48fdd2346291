//! The countdown of one move.

use gloo::timers::callback::Interval;

use crate::ui::prelude::*;

const URGENT_SECONDS: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct TimerProps {
    pub seconds: u32,
    pub on_timeout: Callback<()>,
}

/// Counts down from mounting, and pauses while the page is hidden.
#[component]
pub fn Timer(TimerProps { seconds, on_timeout }: &TimerProps) -> Html {
    let lang = use_host().lang;
    let remaining_seconds = use_state(|| *seconds);
    let (handle, on_timeout) = (remaining_seconds.clone(), on_timeout.clone());
    use_effect_with(*remaining_seconds, move |&seconds| {
        if seconds == 0 {
            on_timeout.emit(());
        }
        let interval = Interval::new(1000, move || {
            if !gloo::utils::document().hidden() {
                handle.set(seconds.saturating_sub(1));
            }
        });
        move || drop(interval)
    });
    let class = classes!("teams-timer", (*remaining_seconds <= URGENT_SECONDS).then_some("urgent"));
    html! { <span {class} role="timer" aria-label={t!(lang, "teams-timer")}>{ *remaining_seconds }</span> }
}
