//! The wheel, and the duration of its spin.

use bukva_core::app::hangman::WHEEL;
use bukva_core::hangman::{Sector, TeamState};
use gloo::timers::callback::Timeout;

use crate::ui::prelude::*;

/// The duration of the animation `teams-spin` in the stylesheet.
const SPIN_DURATION_MS: u32 = 2000;
const SECTOR_DEGREES: f64 = 360.0 / WHEEL.len() as f64;
/// A sector of radius 92 that is centred on the top of the wheel.
const SECTOR_PATH: &str = "M0 0-17.95-90.23A92 92 0 0 1 17.95-90.23z";

pub fn prefers_reduced_motion() -> bool {
    crate::platform::matches_media("(prefers-reduced-motion: reduce)")
}

/// Returns whether the last move of `state` is a spin that is still being animated. A restored spin is not animated.
#[hook]
pub fn use_spinning(state: &TeamState) -> bool {
    let move_count = state.moves.len();
    let animated_move_count = use_state_eq(|| move_count);
    let is_last_move_spin = state.moves.last().is_some_and(|last_move| last_move.spin.is_some());
    let is_spinning = is_last_move_spin && move_count > *animated_move_count && !prefers_reduced_motion();
    use_effect_with(move_count, move |_| {
        let timeout =
            Timeout::new(if is_spinning { SPIN_DURATION_MS } else { 0 }, move || animated_move_count.set(move_count));
        move || drop(timeout)
    });
    is_spinning
}

/// Renders the wheel with the sector of the last spin under the pointer.
pub fn render_wheel(lang: Lang, state: &TeamState, is_spinning: bool) -> Html {
    let last_index = state.moves.iter().rev().find_map(|team_move| team_move.spin).map_or(0, |spin| spin.index);
    let has_landed = !is_spinning && state.moves.last().is_some_and(|last_move| last_move.spin.is_some());
    let render_sector = |(index, &(sector, points)): (usize, &(Sector, u32))| {
        let (class, label): (_, AttrValue) = match sector {
            Sector::Points => (if index % 2 == 0 { "even" } else { "odd" }, points.to_string().into()),
            Sector::Zero => ("loss", "0".into()),
            Sector::Bankrupt => ("loss", t!(lang, "teams-bankrupt-letter")),
            Sector::Double => ("bonus", "×2".into()),
            Sector::Plus => ("bonus", "+".into()),
        };
        html! {
            <g class={classes!(class, (has_landed && index == last_index).then_some("landed"))} transform={format!("rotate({})", index as f64 * SECTOR_DEGREES)}>
                <path d={SECTOR_PATH} />
                <text transform={if sector == Sector::Points { "translate(0 -68) rotate(-90)" } else { "translate(0 -74)" }}>{ label }</text>
                <circle cx="18.8" cy="-94.6" r="1.8" />
            </g>
        }
    };
    html! {
        <svg class={classes!("teams-wheel", is_spinning.then_some("spinning"))} viewBox="-102 -108 204 210" aria-hidden="true">
            <circle class="rim" r="101" />
            <g class="disc">
                <g transform={format!("rotate({})", -(last_index as f64) * SECTOR_DEGREES)}>{ for WHEEL.iter().enumerate().map(render_sector) }</g>
            </g>
            <circle class="hub" r="17" />
            <path class="pointer" d="M-10-107h20L0-86z" />
        </svg>
    }
}
