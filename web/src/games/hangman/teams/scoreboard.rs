//! The players' scores, during a word and at the end of a round.

use bukva_core::hangman::TeamState;
use gloo::timers::callback::Timeout;

use super::wheel::prefers_reduced_motion;
use crate::platform::keys::use_keys;
use crate::ui::prelude::*;

const COUNTER_STEP_MS: u32 = 40;
/// Each step of a counter covers the remaining difference divided by this number.
const COUNTER_DIVISOR: u32 = 4;
const CONFETTI_COUNT: usize = 24;

/// The indexes of the highest scores.
pub fn find_leaders(scores: &[u32]) -> Vec<usize> {
    (0..scores.len()).filter(|&index| Some(&scores[index]) == scores.iter().max()).collect()
}

pub fn render_scoreboard(lang: Lang, state: &TeamState) -> Html {
    let render_player = |(index, name): (usize, &String)| {
        let is_current = index == state.turn && (!state.over || state.winner.is_some());
        html! {
            <li key={index} data-seat={index.to_string()} aria-current={is_current.then_some("true")}>
                <bdi>{ name }</bdi>
                <Counter value={state.scores[index]} />
                if state.out[index] {
                    <small>{ t!(lang, "teams-out") }</small>
                }
            </li>
        }
    };
    html! { <ol class="teams-scores" aria-label={t!(lang, "teams-scores")}>{ for state.players.iter().enumerate().map(render_player) }</ol> }
}

#[derive(PartialEq, Properties)]
struct CounterProps {
    value: u32,
}

/// Counts from the previous `value` to the current one.
#[component]
fn Counter(&CounterProps { value }: &CounterProps) -> Html {
    let lang = use_host().lang;
    let displayed_value = use_state_eq(|| value);
    let setter = displayed_value.setter();
    use_effect_with((*displayed_value, value), move |&(displayed_value, value)| {
        let divisor = if prefers_reduced_motion() { 1 } else { COUNTER_DIVISOR };
        let step = displayed_value.abs_diff(value).div_ceil(divisor);
        let next_value = if value > displayed_value { displayed_value + step } else { displayed_value - step };
        let timeout = Timeout::new(COUNTER_STEP_MS, move || setter.set(next_value));
        move || drop(timeout)
    });
    html! { <b>{ lang.format_count(*displayed_value as usize) }</b> }
}

#[derive(PartialEq, Properties)]
pub struct PodiumProps {
    pub players: Vec<String>,
    pub scores: Vec<u32>,
    pub on_quit: Callback<()>,
}

/// The result of a round.
#[component]
pub fn Podium(PodiumProps { players, scores, on_quit }: &PodiumProps) -> Html {
    let Host { lang, is_widget, .. } = use_host();
    let leaders = find_leaders(scores);
    let names: Vec<&str> = leaders.iter().filter_map(|&index| players.get(index)).map(String::as_str).collect();
    let name = names.join(", ");
    let headline = if names.len() == 1 {
        t!(lang, "teams-round-won", name = name)
    } else {
        t!(lang, "teams-round-drawn", name = name)
    };
    use_announcement(Some(headline.clone()));
    let heading = ui::use_focus(!is_widget);
    let on_key_quit = on_quit.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        if event.key() == "9" {
            on_key_quit.emit(());
        }
    }));
    let max_score = scores.iter().copied().max().unwrap_or(0).max(1);
    let render_player = |(index, (name, &score)): (usize, (&String, &u32))| {
        let height = 4.0 + 96.0 * f64::from(score) / f64::from(max_score);
        html! {
            <li data-seat={index.to_string()}>
                <svg viewBox="0 0 10 100" preserveAspectRatio="none" aria-hidden="true">
                    <rect y={(100.0 - height).to_string()} width="10" height={height.to_string()} />
                </svg>
                <bdi>{ name }</bdi>
                <b>{ lang.format_count(score as usize) }</b>
            </li>
        }
    };
    html! {
        <div class="teams-podium" data-seat={leaders[0].to_string()}>
            <div class="teams-confetti" aria-hidden="true">{ for (0..CONFETTI_COUNT).map(|index| html! { <i data-seat={(index % 6).to_string()} /> }) }</div>
            <svg class="teams-cup" viewBox="0 0 100 92" aria-hidden="true">
                <path class="handles" d="M27 14H9c0 20 9 28 24 30M73 14h18c0 20-9 28-24 30" />
                <path d="M25 4h50v22c0 16-8 27-20 31v13l12 6H33l12-6V57C33 53 25 42 25 26zM27 79h46v10H27z" />
                <path class="star" d="m50 15 4 9 10 1-7.5 7 2 10L50 37l-8.5 5 2-10L36 25l10-1z" />
            </svg>
            <h2 ref={heading} tabindex="-1" dir="auto">{ headline }</h2>
            <ol aria-label={t!(lang, "teams-scores")}>{ for players.iter().zip(scores).enumerate().map(render_player) }</ol>
            <button type="button" class="button primary" aria-keyshortcuts="9" onclick={on_quit.reform(drop)}>
                { t!(lang, "teams-new-round") }<kbd aria-hidden="true">{ "9" }</kbd>
            </button>
        </div>
    }
}
