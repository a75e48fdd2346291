//! The gallows drawing: post, beam, rope, head, body, two arms, two legs and tongue.

use super::Scene;
use crate::ui::prelude::*;

const PART_COUNT: u32 = 10;

/// Pairs of CSS class and SVG path. The post is three strokes, so that every miss adds a stroke with 11 or 12 lives
/// too.
const STROKES: [(&str, &str); 12] = [
    ("wood", "M14 191c34-3 78-2 112 0"),
    ("wood", "M44 190c2-56-2-118 0-178"),
    ("wood", "M44 158l27 31"),
    ("wood", "M34 16c36-2 76 1 110-1M45 50l33-34"),
    ("rope", "M128 16v30"),
    ("figure", "M128 46a17 17 0 1 0 .1 0"),
    ("figure", "M128 80c1 16-1 32 0 48"),
    ("figure", "M128 91c-8 7-15 15-21 25"),
    ("figure", "M128 91c8 7 15 15 21 25"),
    ("figure", "M128 128c-6 11-12 23-17 36"),
    ("figure", "M128 128c6 11 12 23 17 36"),
    ("face", "M119 56l5 5m0-5-5 5M132 56l5 5m0-5-5 5M121 69h14M127 69v4a3 3 0 0 0 6 0v-4"),
];

/// Returns the number of `STROKES` to draw. Every miss adds at least one, and `misses == lives` draws all.
fn count_visible_strokes(misses: u32, lives: u32) -> u32 {
    let extra_stroke_count = STROKES.len() as u32 - lives.max(PART_COUNT);
    match misses {
        0 => 0,
        _ => extra_stroke_count + (misses * lives.max(PART_COUNT)).div_ceil(lives),
    }
}

/// The dotted outline of the post and the beam, which the first misses draw over.
const OUTLINE: &str = "M44 190V12M44 158l27 31M34 16l110-1M45 50l33-34M128 16v30";

/// The strokes drawn after a win: head, smile, body, raised arms and legs.
const WIN_STROKES: [(&str, &str); 3] = [
    ("figure", "M85 52a21 21 0 1 0 .1 0"),
    ("face", "M77 68v2M93 68v2M75 78q10 11 20 0"),
    ("figure", "M85 94v48M85 110q-22-6-38-32M85 110q22-6 38-32M85 142l-21 42M85 142l21 42"),
];

pub fn render_scene(scene: Scene) -> Html {
    let stroke_count = count_visible_strokes(scene.lives - scene.remaining_lives, scene.lives) as usize;
    let strokes = if scene.is_won { &WIN_STROKES[..] } else { &STROKES[..stroke_count] };
    let render_stroke = |&(class, d): &(&'static str, &'static str)| {
        html! { <path key={d} class={classes!(class, "drawn")} {d} pathLength="1" /> }
    };
    let outline = (!scene.is_won).then(|| html! { <path key="outline" class="outline" d={OUTLINE} /> });
    outline.into_iter().chain(strokes.iter().map(render_stroke)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stroke_count_increases_with_each_miss_until_complete() {
        for lives in 1..=12 {
            let stroke_counts: Vec<u32> = (0..=lives).map(|misses| count_visible_strokes(misses, lives)).collect();
            assert!(stroke_counts.is_sorted_by(|previous, next| previous < next), "{stroke_counts:?}");
            assert_eq!((stroke_counts[0], stroke_counts[lives as usize]), (0, 12));
        }
    }
}
