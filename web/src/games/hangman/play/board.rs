//! The board of one game in which the user guesses.

use bukva_core::app::hangman::{Action, ApplyActions, TurnResult};
use bukva_core::hangman::{SavedGame, Status};
use bukva_protocol::RunCommand;
use bukva_protocol::requests::hangman::{GameSpec, IndexSpec, Opening};

use super::game_view::{BoardSlots, GameView, format_status_message};
use super::results::Outcome;
use super::review::{Review, ReviewProps};
use crate::games::hangman::keyboard::use_letter_keys;
use crate::games::hangman::picture::format_remaining_lives;
use crate::games::hangman::word;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub source: Source,
    #[prop_or_default]
    pub topic: Option<String>,
    /// The initial state, used if `game` is `None`.
    pub opening: Opening,
    /// The stored game, which another tab may modify.
    pub game: Option<SavedGame>,
    pub outcome: Option<Outcome>,
    pub slots: BoardSlots,
    /// Whether the board takes focus, because it replaces a focused one.
    pub takes_focus: bool,
    /// Discards a saved game that cannot be restored.
    pub on_discard: Callback<()>,
    pub on_move: Callback<GameUpdate>,
}

/// A game state transition of one or more moves, to be stored.
pub struct GameUpdate {
    /// The stored game before the moves.
    pub previous_game: Option<SavedGame>,
    pub updated_game: SavedGame,
    /// Whether the player won, or `None` if the game is still in progress.
    pub is_won: Option<bool>,
}

/// The actions made on this board since it last loaded a game from the store.
struct ActionLog {
    opening: Opening,
    actions: Vec<Action>,
    /// The number of `actions` that the worker has processed.
    processed_count: usize,
    /// The game that this board last read or wrote.
    synced_game: Option<SavedGame>,
    /// The stored game and its outcome at the last render.
    rendered_state: (Option<SavedGame>, Option<Outcome>),
}

impl ActionLog {
    fn new(props: &BoardProps) -> Self {
        Self {
            opening: props.game.clone().map_or_else(|| props.opening.clone(), Opening::Saved),
            actions: Vec::new(),
            processed_count: 0,
            synced_game: props.game.clone(),
            rendered_state: (props.game.clone(), props.outcome.clone()),
        }
    }

    /// Loads the game in `props` if it was modified externally, and replays the unprocessed actions on it.
    fn sync_with_props(&mut self, props: &BoardProps) {
        let new_log = Self::new(props);
        if new_log.rendered_state != self.rendered_state && new_log.synced_game != self.synced_game {
            *self = Self { actions: self.actions.split_off(self.processed_count), ..new_log };
        } else {
            self.rendered_state = new_log.rendered_state;
        }
    }
}

/// Applies `props.outcome` to `reply`. A forfeited game has an outcome although its moves do not end it.
fn apply_outcome(mut reply: Rc<TurnResult>, props: &BoardProps) -> Rc<TurnResult> {
    let is_current = props.game.as_ref().is_none_or(|game| *game == reply.saved_game);
    if let Some(outcome) = props.outcome.as_ref().filter(|_| is_current && !reply.state.over) {
        let state = &mut Rc::make_mut(&mut reply).state;
        state.status = if outcome.won { Status::Won } else { Status::Lost };
        state.over = true;
        state.lives_left = state.lives.saturating_sub(outcome.misses);
        state.word = Some(outcome.word.clone());
    }
    reply
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let action_log = use_mut_ref(|| ActionLog::new(props));
    action_log.borrow_mut().sync_with_props(props);
    let force_update = use_force_update();
    let request = {
        let ActionLog { opening, actions, .. } = &*action_log.borrow();
        let index = IndexSpec::from_topic(props.source.clone(), props.topic.clone());
        RunCommand::new(GameSpec { index, opening: opening.clone() }, ApplyActions { actions: actions.clone() })
    };
    let turn_task = use_query(Some(request));

    let is_playing = props.outcome.is_none() && turn_task.get_value().is_some_and(|reply| !reply.state.over);
    let shared_log = action_log.clone();
    let on_action = Callback::from(move |action| {
        if is_playing {
            shared_log.borrow_mut().actions.push(action);
            force_update.force_update();
        }
    });
    use_letter_keys(on_action.reform(|letter: char| Action::Guess(letter.into())));

    let container = ui::use_focus(props.takes_focus);
    let element = container.clone();
    let on_move = props.on_move.clone();
    let on_cue = ui::use_feedback();
    let was_in_progress = use_mut_ref(|| false);
    use_effect_with(turn_task.get_fresh_value().map(|reply| apply_outcome(reply, props)), move |reply| {
        let Some(reply) = reply.as_deref() else { return };
        let TurnResult { state, saved_game, action_count, .. } = reply;
        action_log.borrow_mut().processed_count = *action_count;
        if *action_count > 0 && !state.moves.is_empty() {
            let previous_game = action_log.borrow_mut().synced_game.replace(saved_game.clone());
            if previous_game.as_ref() != Some(saved_game) {
                let is_won = state.over.then_some(state.status == Status::Won);
                on_cue.emit(match is_won {
                    Some(true) => ui::Cue::Win,
                    None if state.moves.last().is_some_and(|game_move| game_move.hit) => ui::Cue::Hit,
                    _ => ui::Cue::Miss,
                });
                on_move.emit(GameUpdate { previous_game, updated_game: saved_game.clone(), is_won });
            }
        }
        let has_just_ended = was_in_progress.replace(!state.over) && state.over;
        if *action_count > 0 || has_just_ended {
            let status_message = format_status_message(lang, reply);
            let pattern = word::format_accessible_pattern(lang, &state.pattern);
            host.announce_message(&format!(
                "{status_message} {pattern}. {}.",
                format_remaining_lives(lang, state.lives_left)
            ));
        }
        if has_just_ended {
            ui::focus_descendant(&element, ".hangman-actions button");
        }
    });

    let render_game = |reply: &Rc<TurnResult>| {
        let reply = apply_outcome(reply.clone(), props);
        html! {
            <>
                <GameView reply={reply.clone()} slots={props.slots.clone()} on_action={on_action.clone()} />
                if reply.state.over && !props.slots.hides_review {
                    { ui::render_collapsible(t!(lang, "common-review"), render_lazy_component!(hangman_analysis, Review, ReviewProps { source: props.source.clone(), game: reply.saved_game.clone() })) }
                }
            </>
        }
    };
    html! {
        <div class="hangman-board" ref={container} tabindex="-1">
            { turn_task.render_result(render_game) }
            if turn_task.get_failure().is_some_and(|failure| matches!(failure.code(), "bad-save" | "later-version")) {
                <div class="hangman-actions">{ ui::render_button(t!(lang, "common-start-again"), props.on_discard.clone()) }</div>
            }
        </div>
    }
}
