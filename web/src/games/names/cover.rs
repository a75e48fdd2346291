//! The game's cover image on the home page.

use crate::ui::prelude::*;
use crate::ui::sketch::{render_caption, render_strokes};

const STROKES: [(&str, &str); 4] = [
    ("land", "M14 52C8 22 50 8 90 14s50-10 100-6 60 14 84 30 0 34 8 56-30 40-70 34-60 10-96-2-30-24-62-30-36-20-40-44"),
    ("ridge", "M196 52l15-26 15 26m-6-10 10-15 16 25"),
    ("green", "M66 90l8-20 8 20zM80 100l8-20 8 20zM250 74l7-18 7 18z"),
    ("red", "M38 44a5 5 0 1 0 .1 0M120 92a5 5 0 1 0 .1 0"),
];

pub fn render_cover(lang: Lang) -> Html {
    let names = t!(lang, "names-cover-towns");
    let labels = names.split(' ').zip([(114, 56), (198, 104)]).map(|(name, (x, y))| render_caption(x, y, name));
    [render_strokes(&STROKES)].into_iter().chain(labels).collect()
}
