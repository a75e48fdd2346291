//! The portraits of the computer's levels. Each SVG file has the placeholders `<!--eye-->` and `<!--symbol-->`, which
//! are filled according to the mood. An eye has a radius of 8 and faces right.

use bukva_core::chain::Level;

use super::levels::LevelInfo;
use crate::ui::prelude::*;

/// In the order of the ladder. They are not in `LEVELS`, which is part of the main module.
const PORTRAITS: [&str; 8] = [
    include_str!("chick.svg"),
    include_str!("sparrow.svg"),
    include_str!("pigeon.svg"),
    include_str!("seagull.svg"),
    include_str!("swallow.svg"),
    include_str!("stork.svg"),
    include_str!("hawk.svg"),
    include_str!("owl.svg"),
];
const EYEBALL: &str = r##"<circle r="8" fill="#fff" stroke-width="1.8"/>"##;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Worried,
    Defeated,
}

impl Mood {
    /// Returns the CSS class, the markup of an eye, and the markup of the symbol beside the head.
    fn get_parts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Calm => (
                "calm",
                r##"<path d="M1.5 0h0" stroke-width="9"/><path d="M3-2h0" stroke="#fff" stroke-width="3"/>"##,
                "",
            ),
            Self::Thinking => (
                "thinking",
                r#"<path d="M-2-3h0" stroke-width="7.5"/><path d="M-7-11q6-5 13-1"/>"#,
                r##"<g class="thought" fill="#fff" stroke-width="1.6"><circle cx="27" cy="27" r="2.5"/><rect x="1" y="5" width="30" height="16" rx="8"/><path d="M9 13h0m7 0h0m7 0h0" stroke-width="3.6"/></g>"##,
            ),
            Self::Pleased => (
                "pleased",
                r##"<path d="M-4.5 2q4.5-8 9 0" stroke-width="2.8"/><path d="M-6 11.5h4" stroke="#f58c8c" stroke-width="5"/>"##,
                r##"<path fill="#ffc933" stroke-width="1.6" d="M13 4q2 9 10 11-8 2-10 11-2-9-10-11 8-2 10-11z"/>"##,
            ),
            Self::Worried => (
                "worried",
                r#"<path d="M1 1h0" stroke-width="4.5"/><path d="M-9-9q9 0 14-6" stroke-width="2.8"/>"#,
                r##"<path class="sweat" fill="#6cc4f5" stroke-width="1.6" d="M24 10c4 7 7 10 7 14a7 7 0 0 1-14 0c0-4 3-7 7-14z"/>"##,
            ),
            Self::Defeated => (
                "defeated",
                r#"<path d="M-5 0q5 6 10 0" stroke-width="2.8"/><path d="M-9-9q9 0 14-6"/>"#,
                r##"<g class="flag"><path d="M28 60 20 5" stroke="#8a5a34" stroke-width="3"/><path fill="#fff" stroke-width="1.6" d="M20 6C13 11 8 4 1 9l2 16c7-5 12 2 19-3z"/></g>"##,
            ),
        }
    }
}

/// Renders a decorative portrait. Its markup consists only of constants.
pub fn render_bird(level: Level, mood: Mood) -> Html {
    let (class, eye, symbol) = mood.get_parts();
    let template = PORTRAITS[LevelInfo::from_level(level).get_rank() - 1];
    let markup = template.replace("<!--eye-->", &[EYEBALL, eye].concat()).replace("<!--symbol-->", symbol);
    html! { <span class={classes!("chain-bird", class)}>{ Html::from_html_unchecked(markup.into()) }</span> }
}
