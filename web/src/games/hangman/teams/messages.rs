//! The sentences that describe a game's state.

use bukva_core::hangman::{Sector, TeamMoveKind, TeamState};

use crate::ui::prelude::*;

/// Names the player to move, or the winner.
pub fn format_headline(lang: Lang, state: &TeamState) -> AttrValue {
    let name = state.players[state.turn].as_str();
    match (state.over, state.winner) {
        (false, _) => t!(lang, "teams-turn-of", name = name),
        (true, Some(_)) => t!(lang, "teams-word-won", name = name),
        (true, None) => t!(lang, "teams-word-not-won"),
    }
}

/// Describes the last move, or prompts for the first.
pub fn format_last_move(lang: Lang, state: &TeamState) -> AttrValue {
    let Some(last_move) = state.moves.last() else {
        return if state.spin_due { t!(lang, "teams-spin-to-start") } else { t!(lang, "teams-name-a-letter") };
    };
    let name = state.players[last_move.player].as_str();
    let guess = lang.to_uppercase(&last_move.guess);
    let gain = last_move.gain.unsigned_abs() as usize;
    match (last_move.kind, last_move.spin) {
        (_, Some(spin)) => match spin.sector {
            Sector::Points => t!(lang, "teams-spun-points", n = spin.points as usize),
            Sector::Zero => t!(lang, "teams-spun-zero", name = name),
            Sector::Bankrupt => t!(lang, "teams-spun-bankrupt", name = name),
            Sector::Double => t!(lang, "teams-spun-double"),
            Sector::Plus => t!(lang, "teams-spun-plus"),
        },
        (TeamMoveKind::Pass, _) => t!(lang, "teams-passed", name = name),
        (TeamMoveKind::Reveal, _) => t!(lang, "teams-revealed"),
        (TeamMoveKind::Cell, _) => t!(lang, "teams-opened", guess = guess),
        _ if last_move.hit => t!(lang, "teams-hit", guess = guess, n = gain),
        (TeamMoveKind::Word, _) => t!(lang, "teams-wrong-word", guess = guess, name = name),
        _ => t!(lang, "teams-miss", guess = guess),
    }
}
