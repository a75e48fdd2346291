//! SVG primitives for the pictures of hangman and the covers on the home page.

use crate::platform::prelude::*;

/// Renders pairs of CSS class and SVG path.
pub fn render_strokes(strokes: &[(&'static str, &'static str)]) -> Html {
    strokes.iter().map(|&(class, d)| html! { <path {class} {d} /> }).collect()
}

/// Renders `text` at (`x`, `y`). Segments between asterisks have the accent colour.
pub fn render_caption(x: u32, y: u32, text: &str) -> Html {
    let render_segment = |(index, part): (usize, &str)| match index % 2 {
        0 => html! { part },
        _ => html! { <tspan>{ part }</tspan> },
    };
    html! { <text x={x.to_string()} y={y.to_string()}>{ for text.split('*').enumerate().map(render_segment) }</text> }
}
