use bukva_core::chain::Outcome;

use crate::ui::prelude::*;

/// Renders a move's outcome, or nothing for `Outcome::Unknown`.
pub fn render_outcome_badge(lang: Lang, outcome: Outcome, is_proven: bool) -> Html {
    let (class, label) = match (outcome, is_proven) {
        (Outcome::Unknown, _) => return Html::default(),
        (Outcome::Win, true) => ("badge good", t!(lang, "chain-proven-win")),
        (Outcome::Win, false) => ("badge good", t!(lang, "chain-likely-win")),
        (Outcome::Loss, true) => ("badge bad", t!(lang, "chain-proven-loss")),
        (Outcome::Loss, false) => ("badge bad", t!(lang, "chain-likely-loss")),
    };
    html! { <span {class}>{ label }</span> }
}

/// Renders the user's estimated win probability, in percent. The badge is uncoloured, to distinguish it from a proven outcome.
pub fn render_estimate_badge(lang: Lang, win_percent: Option<u8>) -> Html {
    let Some(win_percent) = win_percent else { return Html::default() };
    html! { <span class="badge">{ t!(lang, "chain-estimated-chance", chance = format_win_percent(lang, win_percent)) }</span> }
}

pub fn format_win_percent(lang: Lang, win_percent: u8) -> AttrValue {
    lang.format_percent(f64::from(win_percent) / 100.0, 0)
}
