//! Shows the players, the current turn and letter, and the game's status.

use bukva_core::app::chain::Action;
use bukva_core::chain::{Exit, Level, Outcome, State};
use bukva_protocol::requests::chain::GameSnapshot;

use super::clock::{Clock, MAX_LIMIT_SECONDS};
use super::participants::{Opponent, Participants};
use super::session::Session;
use crate::games::chain::letters::format_answering_letters;
use crate::ui::prelude::*;

/// Renders the list of local players, if there are several.
pub fn render_players(participants: &Participants, state: &State) -> Html {
    let render_player = |player: usize| {
        let aria_current = (player == state.turn).then_some("true");
        let name = participants.get_player_name(state, player);
        html! { <li aria-current={aria_current}>if state.players[player].out.is_some() { <s>{ name }</s> } else { { name } }</li> }
    };
    html! {
        if participants.opponent == Opponent::LocalPlayers {
            <ul class="chain-players">{ for (0..state.players.len()).map(render_player) }</ul>
        }
    }
}

pub fn render_prompt(session: &Session, view: &View, snapshot: &GameSnapshot) -> Html {
    let participants = session.get_participants();
    let state = &snapshot.state;
    let is_timed = !state.moves.is_empty()
        && !state.over
        && !participants.is_waiting(state)
        && participants.get_friend().is_none();
    let limit = Some(view.get_number("timer", 0..=MAX_LIMIT_SECONDS, 0)).filter(|&limit| is_timed && limit > 0);
    // The time that a download takes, or a failed one until its retry, is not the player's.
    let is_paused =
        session.task.is_waiting_for_tail() || session.task.get_failure().is_some_and(|failure| failure.is_transient());
    let clock = limit.map(|limit| {
        html! {
            <Clock key={format!("{limit} {}", snapshot.save)} remaining_seconds={session.get_remaining_seconds(limit)}
                {is_paused} on_tick={session.on_tick(limit)} on_timeout={session.create_action_callback(Action::Leave(Exit::Timeout))} />
        }
    });
    let class = classes!("chain-tile", state.over.then_some("over"), participants.has_won(state).then_some("won"));
    let tile_text = match state.letter {
        _ if participants.has_won(state) => "★".into(),
        letter => letter.map_or("?".into(), |letter| participants.lang.to_uppercase_letter(letter)),
    };
    let alternate = state.alternate.filter(|_| !participants.has_won(state));
    html! {
        <div class="chain-prompt">
            <span {class} aria-hidden="true">
                if let Some(alternate) = alternate {
                    <small>{ format!("{tile_text}/{}", participants.lang.to_uppercase_letter(alternate)) }</small>
                } else {
                    { tile_text }
                }
            </span>
            <div>
                <h2>{ participants.format_headline(state) }</h2>
                <>{ for collect_status_messages(&participants, snapshot).into_iter().map(ui::render_aside) }</>
            </div>
            <div>{ for clock }</div>
        </div>
    }
}

fn collect_status_messages(
    participants: &Participants,
    GameSnapshot { state, has_hint, is_shiritori, .. }: &GameSnapshot,
) -> Vec<AttrValue> {
    let lang = participants.lang;
    let mut messages: Vec<_> =
        (0..state.players.len()).filter_map(|player| participants.format_exit_reason(state, player)).collect();
    if let Some(letter) = state.ran_out_on.filter(|_| participants.can_insist(state)) {
        let kind = participants.entry_kind.as_selector();
        messages.push(t!(
            lang,
            "chain-play-no-list-complete-insist",
            kind = kind,
            letter = format_answering_letters(lang, letter, state.alternate.filter(|_| state.letter == Some(letter)))
        ));
    }
    if state.over {
        return messages;
    }
    if state.stepped_back {
        messages.push(t!(lang, "chain-play-nothing-left-last-letter"));
    }
    messages.push(t!(
        lang,
        "chain-play-to-choose-from",
        things = participants.entry_kind.format_count(lang, state.words_left as usize)
    ));
    if *is_shiritori {
        messages.push(t!(lang, "chain-play-fatal-kana"));
    }
    if !has_hint {
        messages.push(t!(lang, "chain-play-nothing-to-hint-at"));
    }
    let outcome = state.moves.last().and_then(|game_move| game_move.outcome).filter(|_| state.level == Level::Perfect);
    messages.extend(outcome.map(|outcome| match (outcome, state.provable) {
        (Outcome::Win, true) => t!(lang, "chain-play-computer-proven-win"),
        (Outcome::Loss, true) => t!(lang, "chain-play-proven-win"),
        (Outcome::Win, false) => t!(lang, "chain-play-estimate-computer-winning"),
        (Outcome::Loss, false) => t!(lang, "chain-play-estimate-computer-losing"),
        (Outcome::Unknown, _) => t!(lang, "chain-play-computer-cannot-yet-tell"),
    }));
    messages
}
