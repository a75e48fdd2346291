//! The action buttons below the board.

use bukva_core::app::chain::Action;
use bukva_core::chain::Exit;
use bukva_protocol::requests::chain::GameSnapshot;

use super::friend::TurnStatus;
use super::result_card::format_share_text;
use super::session::Session;
use crate::ui::prelude::*;

pub fn render_buttons(session: &Session, view: &View, snapshot: &GameSnapshot, on_review: Callback<()>) -> Html {
    let participants = session.get_participants();
    let lang = participants.lang;
    let state = &snapshot.state;
    let has_acted = state.moves.iter().any(|game_move| participants.is_local(game_move.player))
        || state.players.iter().any(|player| matches!(player.out, Some(Exit::Resigned | Exit::Timeout)));
    let undo = match participants.get_friend() {
        Some(friend) => (friend.turn_status == TurnStatus::Unsent).then_some(Action::Undo(None)),
        None => has_acted.then(|| Action::Undo(participants.get_local_index())),
    };
    let undo = ui::render_button(t!(lang, "common-undo"), undo.map(|undo| session.create_action_callback(undo)));
    // Both layouts have four slots, so that Undo keeps focus when the game ends or resumes.
    let buttons = if state.over {
        let play_again_button = ui::render_button(t!(lang, "common-play-again"), session.on_restart());
        let review_button = (state.players.len() == 2).then(|| ui::render_button(t!(lang, "common-review"), on_review));
        let result_text = format_share_text(view, &participants, state, &snapshot.summary);
        [
            play_again_button,
            undo,
            review_button.unwrap_or_default(),
            ui::render_share_button(t!(lang, "common-share-the-result"), result_text),
        ]
    } else {
        let can_move = !participants.is_waiting(state);
        let has_started = !state.moves.is_empty();
        let on_resign =
            (can_move && has_started).then(|| session.create_action_callback(Action::Leave(Exit::Resigned)));
        let hint_label =
            if snapshot.hint.is_some() { t!(lang, "chain-play-answer") } else { t!(lang, "chain-play-hint") };
        [
            ui::render_button(
                hint_label,
                (can_move && snapshot.has_hint).then(|| session.create_action_callback(Action::TakeHint)),
            ),
            undo,
            ui::render_button(t!(lang, "chain-play-give-up"), on_resign),
            ui::render_button(t!(lang, "chain-play-new-game"), has_started.then(|| session.on_restart())),
        ]
    };
    html! { <div class="row chain-buttons">{ for buttons }</div> }
}
