//! The confetti that falls over the board after a win.

use crate::ui::prelude::*;

const PIECE_COUNT: usize = 36;
const COLOURS: [&str; 5] = ["#e5482c", "#ffc933", "#3fa58a", "#4f8fe0", "#9566b0"];

pub fn render_confetti() -> Html {
    // The multipliers are coprime to the moduli, so the pieces are spread evenly with no visible pattern.
    let render_piece = |index: usize| {
        let x = format!("{}%", index * 37 % 97);
        let y = format!("-{}", 20 + index * 53 % 140);
        html! { <rect {x} {y} width="7" height="12" rx="2" fill={COLOURS[index % COLOURS.len()]} /> }
    };
    html! { <svg class="chain-confetti" aria-hidden="true">{ for (0..PIECE_COUNT).map(render_piece) }</svg> }
}
