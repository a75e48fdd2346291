//! Renders the review of a finished game.

use bukva_core::chain::{Outcome, Review, State};

use super::badge::format_win_percent;
use crate::ui::prelude::*;

/// Returns the 1-based number of the move that decided the game.
pub fn find_decisive_move(review: &Review) -> Option<usize> {
    review.turning_point.or(review.fatal_move).or(review.estimated_slip.as_ref().map(|mistake| mistake.move_number))
}

/// Renders the review's conclusion. `get_player_name` maps a player index to a display name.
pub fn render_verdict(
    lang: Lang,
    state: &State,
    review: &Review,
    get_player_name: &dyn Fn(usize) -> AttrValue,
) -> Html {
    let is_fully_solved = review
        .moves
        .iter()
        .all(|move_review| move_review.before != Outcome::Unknown && move_review.after != Outcome::Unknown);
    let move_description = find_decisive_move(review)
        .and_then(|move_number| describe_move(lang, state, review, move_number, get_player_name));
    let verdict = match (&review.missed_win, move_description) {
        (Some(word), _) => t!(lang, "chain-play-end-loser-had-winning", word = word),
        (None, Some(verdict)) => verdict,
        _ if is_fully_solved => t!(lang, "chain-play-loser-never-had-won"),
        _ => t!(lang, "chain-play-no-move-found-give"),
    };
    html! {
        <div class="banner" role="status">
            <p>{ verdict }</p>
            if review.moves.iter().any(|move_review| move_review.chance.is_some()) {
                { ui::render_aside(t!(lang, "chain-estimates-explained")) }
            }
            if !review.proven {
                { ui::render_aside(t!(lang, "chain-play-estimate-assumes-both-sides")) }
            }
        </div>
    }
}

fn describe_move(
    lang: Lang,
    state: &State,
    review: &Review,
    move_number: usize,
    get_player_name: &dyn Fn(usize) -> AttrValue,
) -> Option<AttrValue> {
    let game_move = state.moves.get(move_number - 1)?;
    let name = get_player_name(game_move.player);
    let word = &game_move.word;
    let is_fatal = review.fatal_move == Some(move_number);
    Some(match (&review.moves.get(move_number - 1)?.better, is_fatal) {
        (Some(better_word), true) => {
            t!(
                lang,
                "chain-review-fatal-avoidable",
                number = move_number,
                name = name,
                word = word,
                better = better_word
            )
        }
        (None, true) => t!(lang, "chain-review-fatal", number = move_number, name = name, word = word),
        (Some(better_word), false) => {
            t!(
                lang,
                "chain-play-won-game-lost-move",
                number = move_number,
                name = name,
                word = word,
                better = better_word
            )
        }
        (None, false) => {
            let mistake = review.estimated_slip.as_ref()?;
            t!(
                lang,
                "chain-review-estimated-slip",
                number = move_number,
                name = name,
                word = word,
                before = format_win_percent(lang, mistake.before),
                after = format_win_percent(lang, mistake.after),
                better = mistake.better,
            )
        }
    })
}

/// Renders the review's annotation for the move at the 0-based `move_index`, which `player_name` made.
pub fn render_move_annotation(
    lang: Lang,
    state: &State,
    review: &Review,
    move_index: usize,
    player_name: &AttrValue,
) -> Html {
    let Some(move_review) = review.moves.get(move_index) else { return Html::default() };
    let move_number = Some(move_index + 1);
    let annotation = match (&move_review.better, move_review.chance) {
        _ if review.fatal_move == move_number => t!(lang, "chain-review-ends-in-n"),
        (Some(word), _) if review.turning_point == move_number => {
            t!(lang, "chain-play-game-lost-here-wins", word = word)
        }
        // A win that the winner missed did not affect the result.
        (Some(word), _) if state.winner != Some(state.moves[move_index].player) => {
            t!(lang, "chain-review-missed-win", word = word)
        }
        (_, Some(win_percent)) => {
            let chance = format_win_percent(lang, win_percent);
            let label = t!(lang, "chain-review-player-chance", name = player_name, chance = chance);
            return html! { <p><span class="badge">{ label }</span></p> };
        }
        _ => return Html::default(),
    };
    ui::render_paragraph("chain-mark", annotation)
}
