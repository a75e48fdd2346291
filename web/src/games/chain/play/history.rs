//! The move history.

use bukva_core::chain::{Move, Review, State};

use super::last_move::collect_move_details;
use super::participants::Participants;
use crate::games::chain::review::{find_decisive_move, render_move_annotation};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub participants: Participants,
    pub state: State,
    pub review: Option<Rc<Review>>,
}

/// Lists the moves in reverse chronological order.
#[component]
pub fn History(HistoryProps { participants, state, review }: &HistoryProps) -> Html {
    let lang = participants.lang;
    let decisive_move_number = review.as_ref().and_then(|review| find_decisive_move(review));
    let (visible_count, show_more_button) = ui::use_paging(state.moves.len(), 100, 300);
    let visible_count = visible_count.max(decisive_move_number.map_or(0, |number| state.moves.len() + 1 - number));
    let render_row = |(move_index, game_move): (usize, &Move)| {
        let is_decisive = decisive_move_number == Some(move_index + 1);
        let player_name = participants.get_player_name(state, game_move.player);
        html! {
            <li key={move_index} class={is_decisive.then_some("turning")}>
                <span class="muted">{ move_index + 1 }</span>
                <span>
                    <b>{ game_move.word.clone() }</b>{ " " }
                    <span class="aside">{ collect_move_details(lang, game_move).join(", ") }</span>
                    { review.as_ref().map(|review| render_move_annotation(lang, state, review, move_index, &player_name)).unwrap_or_default() }
                </span>
                <span class="aside">{ player_name.clone() }</span>
            </li>
        }
    };
    html! {
        <div class="scroller chain-history" hidden={state.moves.is_empty()} tabindex="0" role="group" aria-label={t!(lang, "chain-play-moves")}>
            <ol dir={lang.get_list_direction()}>{ for state.moves.iter().enumerate().rev().take(visible_count).map(render_row) }</ol>
            { show_more_button }
        </div>
    }
}
