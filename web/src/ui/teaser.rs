//! The home page's links to daily puzzles and unfinished games.

use super::{DailySession, DailyState};
use crate::platform::days::Streak;
use crate::platform::prelude::*;

/// Renders a link as a list item.
pub fn render_teaser(href: String, title: AttrValue, detail: AttrValue) -> Html {
    html! { <li><a class="teaser" {href}><b>{ title }</b>{ " " }<span>{ detail }</span></a></li> }
}

/// Renders the link to the game of `session.day`, which `href` opens by default.
pub fn render_daily_teaser(lang: Lang, href: String, title: AttrValue, session: DailySession, streak: Streak) -> Html {
    let state = match session.state {
        DailyState::New => t!(lang, "home-daily-new"),
        DailyState::InProgress { .. } if session.day < session.today => t!(lang, "home-daily-begun-yesterday"),
        DailyState::InProgress { .. } => t!(lang, "home-daily-begun"),
        DailyState::Finished { is_won: true, .. } => t!(lang, "home-daily-solved"),
        DailyState::Finished { is_won: false, .. } => t!(lang, "home-daily-not-solved"),
    };
    let streak = session.get_streak_length(streak);
    let detail = if streak > 0 { format!("{state} · {}", t!(lang, "home-streak", n = streak)).into() } else { state };
    render_teaser(href, title, detail)
}
