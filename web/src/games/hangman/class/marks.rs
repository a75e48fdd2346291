//! Formats a `Mark` as text or as a symbol.

use bukva_core::hangman::class::Mark;

use crate::ui::prelude::*;

/// Returns the localised status of `mark`, such as "guessed on a retry".
pub fn format_status(lang: Lang, mark: &Mark) -> AttrValue {
    if mark.won {
        t!(lang, "class-guessed")
    } else if mark.won_on_retry {
        t!(lang, "class-guessed-on-retry")
    } else {
        t!(lang, "class-missed")
    }
}

/// Returns the status of `mark` and, for a win, its miss and hint counts.
pub fn format_description(lang: Lang, mark: &Mark) -> String {
    let status = format_status(lang, mark);
    let counts_text = t!(lang, "hangman-play-misses-hints", misses = mark.misses, hints = mark.hints);
    if mark.won { format!("{status}: {counts_text}") } else { status.to_string() }
}

/// Returns a symbol for `mark` that is distinguishable without colour, and its CSS class.
pub fn get_symbol_and_class(mark: &Mark) -> (&'static str, &'static str) {
    if mark.won {
        ("✓", "won")
    } else if mark.won_on_retry {
        ("↻", "retried")
    } else {
        ("✗", "lost")
    }
}
