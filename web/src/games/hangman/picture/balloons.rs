//! A bear in a basket, with one balloon per life. Each miss removes a balloon and lowers the basket.

use super::{Scene, get_colour};
use crate::ui::prelude::*;

/// Balloon centres, ordered from the middle outwards so that every prefix forms a cluster.
const BALLOON_POSITIONS: [(i32, i32); 12] = [
    (85, 52),
    (61, 58),
    (109, 58),
    (72, 26),
    (98, 26),
    (46, 33),
    (124, 33),
    (36, 63),
    (134, 63),
    (22, 38),
    (148, 38),
    (85, 74),
];
/// The initial height of the basket above the ground.
const INITIAL_HEIGHT: u32 = 26;

pub fn render_scene(scene: Scene) -> Html {
    let y_offset = if scene.is_won { 0 } else { INITIAL_HEIGHT * (scene.lives - scene.remaining_lives) / scene.lives };
    let iter_balloons = || (0..scene.lives).zip(BALLOON_POSITIONS);
    let render_string = |(life_index, (x, y)): (u32, (i32, i32))| {
        let d = format!("M{x} {}L85 108", y + 17);
        html! { <path class={classes!("string", (!scene.has_life(life_index)).then_some("gone"))} {d} /> }
    };
    let render_balloon = |(life_index, (x, y)): (u32, (i32, i32))| {
        html! {
            <g class={classes!("life", (!scene.has_life(life_index)).then_some("gone"))}>
                <g transform={format!("translate({x} {y})")}>
                    <path class={get_colour(life_index)} d="M0 16C-21 6-17-17 0-17S21 6 0 16l3 4h-6z" />
                    <path class="shine" d="M-8-5q1-6 6-7" />
                </g>
            </g>
        }
    };
    html! {
        <g transform={format!("translate(0 {y_offset})")}>
            <g>{ for iter_balloons().map(render_string) }</g>
            <g>{ for iter_balloons().map(render_balloon) }</g>
            <path class={classes!("string", (!scene.has_life(0)).then_some("gone"))} d="M60 144L85 108l25 36" />
            <g transform="translate(85 131)">
                <path class="fur" d="M-12-19a6 6 0 1 0 .1 0M12-19a6 6 0 1 0 .1 0" />
                <circle class="fur" r="16" />
                { scene.render_face() }
            </g>
            <path class="basket" d="M59 144h52l-6 21H65z" />
        </g>
    }
}
