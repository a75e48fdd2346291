//! Synchronises a board with its stored game: stores each move, reloads on another tab's change, and requests the
//! computer's moves.

use std::cell::RefCell;

use bukva_core::app::chain::Action;
use bukva_core::chain::{ComputerOptions, Exit, State};
use bukva_protocol::requests::chain::{GameSnapshot, GameSpec, UpdateGame};
use gloo::timers::future::TimeoutFuture;
use serde::Serialize;

use super::friend::{self, TurnStatus};
use super::options::build_game_options;
use super::participants::{Opponent, Participants};
use super::saves::{CLOCKS, GAMES, GameUpdate, Saves, StoredGame, find_current_game};
use super::{atlas, game_settings, hint, opponent};
use crate::games::chain::entry_kind::EntryKind;
use crate::games::chain::setup::{build_setup, use_pinned_dictionary};
use crate::ui::prelude::*;
use crate::ui::{Cue, TaskHandle, Undo};

/// The delay before the computer's reply, so that the user's move and the thinking bird are visible first.
const REPLY_DELAY_MS: u32 = 500;

#[derive(Clone)]
pub struct Session {
    view: View,
    host: Host,
    undo: Undo,
    on_cue: Callback<Cue>,
    entry_kind: EntryKind,
    /// The query string that identifies the stored game.
    pub settings: String,
    pub task: TaskHandle<()>,
    /// The last successful reply. It is retained when a request fails, so that the board stays rendered.
    displayed: Rc<RefCell<Option<DisplayedState>>>,
}

#[derive(Clone)]
struct DisplayedState {
    snapshot: Rc<GameSnapshot>,
    /// The stored save that `snapshot` corresponds to, or `None` before the first move.
    stored_save: Option<String>,
}

/// The detail of the `finish` event.
#[derive(Serialize)]
struct FinishEvent<'a> {
    won: bool,
    winner: &'a str,
    words: Vec<&'a str>,
    reason: Option<Exit>,
}

#[hook]
pub fn use_session(view: &View, entry_kind: EntryKind) -> Session {
    let session = Session {
        view: view.clone(),
        host: use_host(),
        undo: ui::use_undo(),
        on_cue: ui::use_feedback(),
        entry_kind,
        settings: game_settings::get_game_key(view),
        task: use_task(),
        displayed: use_mut_ref(|| None),
    };
    let stored_save = find_current_game(&use_records(&GAMES), &session.settings).map(|game| game.save.clone());
    // Render again on each tick.
    use_records(&CLOCKS);
    use_pinned_dictionary(view, stored_save.is_some());
    ui::use_pinned_setting(view, "level", view.get("level").filter(|_| stored_save.is_some()));
    let effect_session = session.clone();
    use_effect_with(stored_save, move |_| {
        if effect_session
            .get_displayed_state()
            .is_none_or(|displayed| displayed.stored_save != effect_session.get_stored_save())
        {
            effect_session.load_game();
        }
    });
    session
}

impl Session {
    fn get_displayed_state(&self) -> Option<DisplayedState> {
        self.displayed.borrow().clone()
    }

    pub fn get_snapshot(&self) -> Option<Rc<GameSnapshot>> {
        self.get_displayed_state().map(|displayed| displayed.snapshot)
    }

    pub fn get_participants(&self) -> Participants {
        Participants::new(
            self.host.lang,
            self.entry_kind,
            &self.view,
            self.get_stored_game().and_then(|game| game.friend.clone()),
        )
    }

    fn open_saves(&self) -> Saves {
        Saves::open(&self.host.store)
    }

    pub fn get_stored_game(&self) -> Option<Rc<StoredGame>> {
        self.open_saves().find_current_game(&self.settings)
    }

    fn get_stored_save(&self) -> Option<String> {
        self.get_stored_game().map(|game| game.save.clone())
    }

    /// Loads the stored game, or starts a new one if there is none.
    fn load_game(&self) {
        match self.get_stored_save() {
            Some(save) => self.send_action(Some(save.clone()), GameSpec::Saved(build_setup(&self.view), save), None),
            None => {
                self.send_action(None, GameSpec::New(build_setup(&self.view), build_game_options(&self.view)), None)
            }
        }
    }

    fn restart_game(&self) {
        if self.get_participants().get_friend().is_some() {
            return self.view.apply_changes(friend::build_new_game_changes());
        }
        let Some(game) = self.get_stored_game() else { return self.load_game() };
        let saves = self.open_saves();
        saves.archive_current_game(&self.settings);
        if !game.is_over {
            let on_undo = Callback::from(move |()| saves.unarchive_game(&game.settings, game.id));
            self.undo.show_prompt(t!(self.host.lang, "chain-play-game-put-aside"), on_undo);
        }
    }

    pub fn dispatch_action(&self, action: Action) {
        if let Some(DisplayedState { snapshot, stored_save }) = self.get_displayed_state() {
            self.send_action(
                stored_save,
                GameSpec::Saved(build_setup(&self.view), snapshot.save.clone()),
                Some(action),
            );
        }
    }

    pub fn create_action_callback(&self, action: Action) -> Callback<()> {
        let session = self.clone();
        Callback::from(move |()| session.dispatch_action(action.clone()))
    }

    pub fn on_restart(&self) -> Callback<()> {
        let session = self.clone();
        Callback::from(move |()| session.restart_game())
    }

    /// Returns the current move's remaining seconds out of `limit`.
    pub fn get_remaining_seconds(&self, limit: u32) -> u32 {
        self.get_stored_game().map_or(limit, |game| self.open_saves().get_remaining_seconds(&game, limit))
    }

    pub fn on_tick(&self, limit: u32) -> Callback<u32> {
        let session = self.clone();
        Callback::from(move |remaining_seconds| {
            let displayed_save = session.get_displayed_state().and_then(|displayed| displayed.stored_save);
            if let Some(game) = session.get_stored_game().filter(|game| Some(&game.save) == displayed_save.as_ref()) {
                session.open_saves().record_tick(&game, limit, remaining_seconds);
            }
        })
    }

    /// Sends `action` to the worker. The reply is discarded and the game reloaded if the store no longer holds
    /// `stored_save`.
    fn send_action(&self, stored_save: Option<String>, game: GameSpec, action: Option<Action>) {
        let session = self.clone();
        let participants = self.get_participants();
        let request = UpdateGame {
            game,
            action,
            player: participants.get_local_index(),
            has_computer: participants.has_computer(),
        };
        self.task.start(async move |engine| {
            if matches!(request.action, Some(Action::ComputerMove(_))) {
                TimeoutFuture::new(REPLY_DELAY_MS).await;
            }
            let snapshot = engine.send_request(&request).await?;
            if session.get_stored_save() == stored_save {
                session.handle_reply(request.action.as_ref(), Rc::new(snapshot));
            } else {
                session.load_game();
            }
            Ok(())
        });
    }

    fn handle_reply(&self, action: Option<&Action>, snapshot: Rc<GameSnapshot>) {
        let participants = self.get_participants();
        let state = &snapshot.state;
        let is_rejected = snapshot.refusal.is_some();
        let is_update = !is_rejected && action.is_some();
        let stored_save =
            if is_update { (!state.moves.is_empty()).then(|| snapshot.save.clone()) } else { self.get_stored_save() };
        // Update `displayed` before the store, or the store change would be treated as another tab's.
        let previous = self.displayed.replace(Some(DisplayedState { snapshot: snapshot.clone(), stored_save }));
        if is_rejected {
            return self.on_cue.emit(Cue::Miss);
        }
        if let Some(action) = action {
            if !self.store_update(action, &snapshot) {
                self.displayed.replace(previous);
                return;
            }
        } else if let Some(game) = self.get_stored_game().filter(|game| game.is_migrated) {
            self.complete_migration(&game, state);
        }
        if let Some(current_hint) = &snapshot.hint {
            self.host.announce_message(&hint::format_announcement(participants.lang, current_hint));
        } else if let Some(previous) = previous {
            let mut announcement = format_announcement(&participants, &previous.snapshot.state, state);
            if let Some(shortage) = snapshot.shortage {
                announcement = format!("{announcement}. {}", opponent::format_shortage(&participants, state, shortage));
            }
            self.host.announce_message(&announcement);
        }
        match action {
            None | Some(Action::Undo(_)) => {}
            _ if participants.has_won(state) => self.on_cue.emit(Cue::Win),
            _ if state.over => self.on_cue.emit(Cue::Miss),
            Some(Action::PlayWord(_) | Action::Insist(_)) => self.on_cue.emit(Cue::Hit),
            _ => {}
        }
        if is_update && state.over && !matches!(action, Some(Action::Undo(_))) {
            self.emit_finish_events(&snapshot);
        }
        if participants.has_computer() && participants.is_waiting(state) {
            self.dispatch_action(Action::ComputerMove(ComputerOptions::default()));
        }
    }

    /// Returns `false` if the store refused the game, which it reports itself.
    fn store_update(&self, action: &Action, snapshot: &GameSnapshot) -> bool {
        let participants = self.get_participants();
        let mut update = GameUpdate::new(&self.view, &participants, self.get_stored_save(), snapshot);
        update.is_hint = *action == Action::TakeHint;
        if let Some(friend) = update.friend.as_mut().filter(|_| !update.is_hint) {
            friend.turn_status =
                if matches!(action, Action::Undo(_)) { TurnStatus::Received } else { TurnStatus::Unsent };
        }
        let is_stored = self.open_saves().apply_update(&update);
        if let Some(game) = self.get_stored_game().filter(|_| is_stored) {
            atlas::record_played_cities(&self.host.store, &participants, &snapshot.state, game.id);
        }
        is_stored
    }

    /// Records the result and the cities of a game migrated from version 1.
    fn complete_migration(&self, game: &StoredGame, state: &State) {
        let participants = self.get_participants();
        let outcome = participants.get_outcome(state);
        let list_id = game_settings::get_list_id(&self.view);
        atlas::record_played_cities(&self.host.store, &participants, state, game.id);
        self.open_saves().complete_migration(game, outcome.as_ref(), &list_id);
    }

    fn emit_finish_events(&self, GameSnapshot { state, summary, .. }: &GameSnapshot) {
        let participants = self.get_participants();
        let winner = match participants.opponent {
            Opponent::LocalPlayers => &state.players[state.turn].name,
            _ if participants.has_won(state) => "you",
            Opponent::Computer(_) => "computer",
            Opponent::Friend(_) => "friend",
        };
        let event = FinishEvent {
            won: participants.has_won(state),
            winner,
            words: state.moves.iter().map(|game_move| game_move.word.as_str()).collect(),
            reason: state.players.iter().find_map(|player| player.out).filter(|_| state.players.len() == 2),
        };
        self.view.emit_event("finish", &event);
        self.view.emit_event("summary", summary);
    }
}

/// Describes the change from `previous_state` to `state` for screen readers.
fn format_announcement(participants: &Participants, previous_state: &State, state: &State) -> String {
    let mut announcement = String::new();
    if let Some(game_move) = state.moves.get(previous_state.moves.len()) {
        announcement = format!("{}: {}. ", participants.get_player_name(state, game_move.player), game_move.word);
    }
    let was_active = |&index: &usize| previous_state.players.get(index).is_some_and(|player| player.out.is_none());
    for player in (0..state.players.len()).filter(was_active) {
        announcement.extend(participants.format_exit_reason(state, player).map(|exit| format!("{exit} ")));
    }
    announcement + &participants.format_headline(state)
}
