//! The game board: the current letter, the input field and the move history.

use bukva_core::app::chain::{GetStrongMoves, ListProfile};
use bukva_core::chain::{Level, Move, ReviewOptions, State};
use bukva_protocol::RunCommand;
use bukva_protocol::requests::chain::GameSpec;

use super::buttons::render_buttons;
use super::confetti::render_confetti;
use super::friend::{MAX_SETTINGS_LENGTH, Notice, SendLink, SendLinkProps, TurnStatus};
use super::history::History;
use super::last_move::render_move_card;
use super::map::{Map, MapMode, Place};
use super::name_form::{NameForm, use_name_field};
use super::opponent::render_opponent;
use super::prompt::{render_players, render_prompt};
use super::rejection::render_rejection;
use super::result_card::ResultCard;
use super::session::{Session, use_session};
use super::{advice, game_settings, hint};
use crate::games::chain::entry_kind::EntryKind;
use crate::games::chain::review::render_verdict;
use crate::games::chain::setup::build_setup;
use crate::ui::prelude::*;

/// The progress bar is shown only for a move whose step total exceeds this.
const PROGRESS_THRESHOLD_STEPS: u64 = 1_000_000;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub view: View,
    pub profile: Option<Rc<ListProfile>>,
    pub notice: Option<Notice>,
}

#[component]
pub fn Board(BoardProps { view, profile, notice }: &BoardProps) -> Html {
    let profile = profile.as_deref();
    let session = use_session(view, EntryKind::from_profile(profile));
    let participants = session.get_participants();
    let lang = participants.lang;
    let snapshot = session.get_snapshot();
    let save = snapshot.as_ref().map(|snapshot| snapshot.save.clone());

    // A review applies to one save, and is hidden when the save changes.
    let review_request = use_state(|| None::<String>);
    let save_to_review = save.clone().filter(|_| *review_request == save);
    let review = use_query(save_to_review.clone().map(|save| {
        RunCommand::new(GameSpec::Saved(build_setup(view), save), ReviewOptions::default().with_estimate(true))
    }));
    // Against the hostile and perfect levels, the best-known word rarely wins, so also suggest the strongest moves.
    let snapshot_to_advise = snapshot.as_ref().filter(|snapshot| {
        let is_word_revealed = snapshot.hint.as_ref().is_some_and(|hint| hint.word.is_some());
        is_word_revealed
            && participants.has_computer()
            && matches!(snapshot.state.level, Level::Hostile | Level::Perfect)
    });
    let suggestions_task =
        use_query(snapshot_to_advise.map(|snapshot| {
            RunCommand::new(GameSpec::Saved(build_setup(view), snapshot.save.clone()), GetStrongMoves)
        }));
    let field = use_name_field(
        save.clone(),
        snapshot.as_ref().and_then(|snapshot| participants.get_typing_index(&snapshot.state)),
    );

    if participants.get_friend().is_some() && !game_settings::has_public_list(view) {
        return ui::render_notice(t!(lang, "chain-friend-lacks-the-list"));
    }
    if participants.get_friend().is_some() && session.settings.len() > MAX_SETTINGS_LENGTH {
        return ui::render_notice(t!(lang, "chain-friend-list-too-long"));
    }
    let Some(snapshot) = &snapshot else { return render_placeholder(&session) };
    let state = &snapshot.state;
    let on_action = field.create_action_callback(&session, participants.is_waiting(state));
    let on_review = Callback::from(move |()| review_request.set(save.clone()));
    let link_recipient = participants.get_friend().filter(|friend| friend.turn_status != TurnStatus::Received).cloned();
    let has_field = link_recipient.is_none() && (!state.over || participants.can_insist(state));
    let notice = notice.as_ref().filter(|notice| notice.save == snapshot.save);
    let has_won = participants.has_won(state);
    html! {
        <div class={classes!("split", "chain-board", state.over.then_some("over"), has_won.then_some("won"))} aria-busy={session.task.is_running().to_string()}>
            <div class="stack card">
                { notice.map(|notice| ui::render_notice(lang.translate(&notice.text))).unwrap_or_default() }
                { render_players(&participants, state) }
                if participants.has_computer() {
                    { render_opponent(&participants, snapshot, profile) }
                } else {
                    { render_move_card(&participants, state, profile) }
                }
                if has_won {
                    { render_confetti() }
                }
                { render_prompt(&session, view, snapshot) }
                <NameForm input={field.input} letters={[state.letter, state.alternate]} entry_kind={participants.entry_kind} is_over={state.over}
                    hidden={!has_field} on_action={on_action.clone()} />
                if let Some(friend) = link_recipient {
                    { render_lazy_component!(chain_friend, SendLink, SendLinkProps { view: view.clone(), friend, save: snapshot.save.clone().into() }) }
                }
                <div class="stack chain-messages">
                    { snapshot.refusal.as_ref().map(|objection| render_rejection(lang, objection, &on_action)).unwrap_or_default() }
                    { snapshot.hint.as_ref().map(|current_hint| hint::render_hint(lang, current_hint, &on_action)).unwrap_or_default() }
                    if !session.task.is_running() || session.task.is_waiting_for_tail() || session.task.get_progress().is_some_and(|progress| progress.total > PROGRESS_THRESHOLD_STEPS) {
                        { session.task.render_status() }
                    }
                    if snapshot_to_advise.is_some() {
                        { suggestions_task.render_result(|moves| advice::render_suggestions(lang, moves, state.provable, &on_action)) }
                    }
                </div>
                if state.over {
                    <ResultCard view={view.clone()} participants={participants.clone()} summary={snapshot.summary.clone()}
                        moves={state.moves.clone()} game_id={session.get_stored_game().map(|game| game.id)} />
                }
                { render_buttons(&session, view, snapshot, on_review) }
                if save_to_review.is_some() {
                    { review.render_result(|review| render_verdict(lang, state, review, &|player_index| participants.get_player_name(state, player_index))) }
                }
            </div>
            <div class="stack">
                { render_map(lang, state, profile) }
                <History participants={participants.clone()} state={state.clone()} review={review.get_fresh_value()} />
            </div>
        </div>
    }
}

/// Renders the loading or error state, with a New game button if the save is invalid.
fn render_placeholder(session: &Session) -> Html {
    let lang = session.get_participants().lang;
    let is_save_invalid = session.task.get_failure().is_some_and(|failure| failure.code().ends_with("-save"));
    html! {
        <div class="stack chain-waiting">
            { session.task.render_status() }
            <div>{ is_save_invalid.then(|| ui::render_button(t!(lang, "chain-play-new-game"), session.on_restart())) }</div>
        </div>
    }
}

fn render_map(lang: Lang, state: &State, profile: Option<&ListProfile>) -> Html {
    let to_map_place =
        |game_move: &Move| Some(Place { name: game_move.word.clone().into(), position: game_move.position? });
    let places: Rc<[Place]> = state.moves.iter().filter_map(to_map_place).collect();
    if places.is_empty() && !profile.is_some_and(|profile| profile.has_places && profile.has_populations) {
        return Html::default();
    }
    let label = t!(lang, "chain-play-map-cities-game", n = places.len());
    html! { <Map {places} {label} mode={if state.over { MapMode::FullRoute } else { MapMode::RecentRoute }} /> }
}
