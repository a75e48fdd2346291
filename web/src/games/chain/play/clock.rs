//! The countdown timer for a move.

use gloo::timers::callback::Interval;
use gloo::utils::document;

use crate::ui::prelude::*;

pub const MAX_LIMIT_SECONDS: u32 = 3600;
const WARNING_THRESHOLD_SECONDS: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub remaining_seconds: u32,
    pub is_paused: bool,
    /// Called each second with the decremented `remaining_seconds`.
    pub on_tick: Callback<u32>,
    pub on_timeout: Callback<()>,
}

/// Counts down only while the document is visible. The caller must pass a new `key` for each move.
#[component]
pub fn Clock(props: &ClockProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let remaining_seconds = props.remaining_seconds;
    let on_tick = props.on_tick.clone();
    let on_timeout = props.on_timeout.clone();
    use_effect_with(remaining_seconds, move |&remaining_seconds| match remaining_seconds {
        0 => on_timeout.emit(()),
        WARNING_THRESHOLD_SECONDS => host.announce_message(&t!(lang, "chain-play-five-seconds-left")),
        _ => {}
    });
    use_effect_with((remaining_seconds, props.is_paused), move |&(remaining_seconds, is_paused)| {
        let emit_tick = move || {
            if !document().hidden() {
                on_tick.emit(remaining_seconds - 1);
            }
        };
        let interval = (remaining_seconds > 0 && !is_paused).then(|| Interval::new(1000, emit_tick));
        move || drop(interval)
    });
    let class = classes!("chain-clock", (remaining_seconds <= WARNING_THRESHOLD_SECONDS).then_some("hurry"));
    html! { <span {class} role="timer">{ t!(lang, "chain-play-n-s", n = remaining_seconds) }</span> }
}
