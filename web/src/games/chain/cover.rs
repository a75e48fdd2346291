//! The game's cover image on the home page.

use crate::ui::prelude::*;
use crate::ui::sketch::{render_caption, render_strokes};

const STROKES: [(&str, &str); 6] = [
    (
        "plate",
        "M26 8h130q10 0 10 10v16q0 10-10 10H8l8-10V18q0-10 10-10M124 52h150q10 0 10 10v16l8 10H124q-10 0-10-10V62q0-10 10-10M26 96h130q10 0 10 10v16q0 10-10 10H8l8-10v-16q0-10 10-10",
    ),
    ("dotted", "M174 24q22 2 24 20M106 68q-22 2-24 20"),
    ("red", "M238 111l-11 5 11 4z"),
    ("yellow", "M255 97a19 19 0 1 0 18 25l11-12h-11a19 19 0 0 0-18-13"),
    ("fur", "M253 117h17q-3 11-11 10t-6-10"),
    ("features", "M246 110v1"),
];

pub fn render_cover(lang: Lang) -> Html {
    let city_names = t!(lang, "chain-cover-cities");
    let render_city = |(name, (x, y))| render_caption(x, y, name);
    let cities = city_names.split(' ').zip([(91, 33), (199, 77), (91, 121)]).map(render_city);
    [render_strokes(&STROKES)].into_iter().chain(cities).collect()
}
