//! A flower with one petal per life. Each miss removes a petal, and the last one closes the flower's eyes.

use super::Scene;
use crate::ui::prelude::*;

pub fn render_scene(scene: Scene) -> Html {
    // Petal width is inversely proportional to `lives`, up to a limit.
    let half_width = (170 / scene.lives).min(28);
    let outline = format!("M0-12C-{half_width}-24-{half_width}-62 0-62S{half_width}-24 0-12");
    let render_petal = |life_index: u32| {
        let transform = format!("translate(85 72) rotate({})", 360 * life_index / scene.lives);
        html! {
            <g class={classes!("life", (!scene.has_life(life_index)).then_some("gone"))}>
                <path class="petal" d={outline.clone()} {transform} />
            </g>
        }
    };
    html! {
        <>
            <path class="stem" d="M85 90q-6 50 0 100" />
            <path class="green" d="M83 174q-32 0-38-28q32 0 38 28M84 166q6-27 38-26q-6 27-38 26" />
            <g class="corolla">{ for (0..scene.lives).map(render_petal) }</g>
            <g transform="translate(85 72)">
                <circle class="yellow" r="20" />
                { scene.render_face() }
            </g>
        </>
    }
}
