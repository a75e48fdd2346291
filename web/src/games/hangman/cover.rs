//! The game's cover illustration on the home page.

use crate::ui::prelude::*;
use crate::ui::sketch::{render_caption, render_strokes};

const STROKES: [(&str, &str); 10] = [
    ("cloud", "M216 36a8 8 0 0 1 2-15a12 12 0 0 1 23-1a8 8 0 0 1 3 16z"),
    ("hill", "M-200 140H0q150-36 300 0h200v90h-700z"),
    ("string", "M36 54l26 26 26-26M62 42v38M45 104l17-24 17 24"),
    ("red", "M36 56c-22-10-18-36 0-36s22 26 0 36"),
    ("blue", "M88 56c-22-10-18-36 0-36s22 26 0 36"),
    ("yellow", "M62 43c-22-10-18-36 0-36s22 26 0 36"),
    ("fur", "M62 83a13 13 0 1 0 .1 0M52 79a5 5 0 1 0 .1 0M72 79a5 5 0 1 0 .1 0"),
    ("features", "M57 92v1M67 92v1M58 98q4 4 8 0"),
    ("basket", "M43 104h38l-4 16H47z"),
    ("plate", "M122 54h36v44h-36zM164 54h36v44h-36zM206 54h36v44h-36zM248 54h36v44h-36z"),
];

pub fn render_cover(lang: Lang) -> Html {
    let board = t!(lang, "hangman-cover-board");
    let revealed_letters = board.chars().zip([140, 182, 224, 266]).filter(|&(letter, _)| letter != '_');
    let letters = revealed_letters.map(|(letter, x)| render_caption(x, 86, &letter.to_string()));
    [render_strokes(&STROKES)].into_iter().chain(letters).collect()
}
