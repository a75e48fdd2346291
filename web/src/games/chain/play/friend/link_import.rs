//! Imports a friend's link, validating it against the locally stored game.

use bukva_core::chain::Comparison;
use bukva_protocol::requests::chain::{CompareGames, GameSnapshot, GameSpec, UpdateGame};

use super::link::{GamePayload, LINK_SETTING, MAX_SETTINGS_LENGTH};
use super::{Friend, TurnStatus, get_game_number};
use crate::games::chain::entry_kind::EntryKind;
use crate::games::chain::play::participants::Participants;
use crate::games::chain::play::saves::{GameUpdate, Saves, StoredGame};
use crate::games::chain::play::{atlas, game_settings};
use crate::games::chain::setup::build_setup;
use crate::platform::codec::{DecodeError, check_invariant, check_text, decode_link};
use crate::platform::engine::Engine;
use crate::platform::settings::Settings;
use crate::ui::prelude::*;

/// A message about the imported link, displayed while the game's save equals `save`.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub save: String,
    pub text: Text,
}

/// A game decoded from a link, with its comparison to the stored game.
struct ImportedGame {
    /// The view with the linked game's settings.
    view: View,
    snapshot: GameSnapshot,
    friend: Friend,
    is_own_link: bool,
    stored: Option<(Rc<StoredGame>, Comparison)>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct LinkImportProps {
    pub view: View,
    pub payload: AttrValue,
    pub on_notice: Callback<Option<Notice>>,
}

#[component]
pub fn LinkImport(LinkImportProps { view, payload, on_notice }: &LinkImportProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let undo = ui::use_undo();
    let task = use_task::<Result<ImportedGame, DecodeError>>();
    use_effect_with(payload.clone(), {
        let task = task.clone();
        let host = host.clone();
        let view = view.clone();
        move |payload| {
            let payload = payload.clone();
            task.start(async move |engine| load_linked_game(&host, &view, &payload, &engine).await);
        }
    });
    let outcome = task.get_fresh_value();
    let imported_game = outcome.as_deref().and_then(|outcome| outcome.as_ref().ok());
    let conflict_message = imported_game.and_then(|imported_game| imported_game.describe_conflict(lang));

    let on_continue = {
        let outcome = outcome.clone();
        let host = host.clone();
        let on_notice = on_notice.clone();
        Callback::from(move |should_import: bool| {
            let Some(Ok(imported_game)) = outcome.as_deref() else { return };
            let on_undo = should_import.then(|| imported_game.store_game(&host)).flatten();
            if let Some(on_undo) = on_undo.filter(|_| imported_game.describe_conflict(lang).is_some()) {
                undo.show_prompt(t!(lang, "chain-friend-replaced"), on_undo);
            }
            on_notice.emit(imported_game.build_notice());
            imported_game.open_game();
        })
    };
    use_effect_with(imported_game.filter(|_| conflict_message.is_none()).map(ImportedGame::is_newer), {
        let on_continue = on_continue.clone();
        move |&is_newer| {
            if let Some(is_newer) = is_newer {
                on_continue.emit(is_newer);
            }
        }
    });

    let close_button =
        ui::render_button(t!(lang, "chain-friend-close-link"), view.on_change.reform(|()| vec![(LINK_SETTING, None)]));
    let content = match (outcome.as_deref(), conflict_message) {
        (Some(Err(error)), _) => {
            html! { <>{ ui::render_error(error.format_message(lang)) }<div>{ close_button }</div></> }
        }
        (_, Some(conflict_message)) => {
            html! {
                <>
                    { ui::render_error(conflict_message) }
                    <div class="row">
                        { ui::render_primary_button(t!(lang, "chain-friend-keep-mine"), on_continue.reform(|()| false)) }
                        { ui::render_button(t!(lang, "chain-friend-take-link"), on_continue.reform(|()| true)) }
                    </div>
                </>
            }
        }
        _ => html! { <>{ task.render_status() }<div hidden={task.get_failure().is_none()}>{ close_button }</div></> },
    };
    html! { <div class="stack chain-waiting">{ content }</div> }
}

/// Decodes `payload`, and returns it with a copy of `view` that has its settings.
fn decode_game_link(view: &View, payload: &str) -> Result<(GamePayload, View), DecodeError> {
    let link_payload: GamePayload = decode_link(payload)?;
    // Remove `src`: a link must not trigger a request to a third party.
    let view = View { settings: Settings::from_query(&link_payload.settings).with_value("src", None), ..view.clone() };
    check_invariant(get_game_number(&view).is_some() && view.get("dictionary").is_some())?;
    // Percent-encoding can lengthen the settings.
    check_text("settings", &game_settings::get_game_key(&view), MAX_SETTINGS_LENGTH)?;
    Ok((link_payload, view))
}

async fn load_linked_game(
    host: &Host,
    view: &View,
    payload: &str,
    engine: &Engine,
) -> Result<Result<ImportedGame, DecodeError>, Failure> {
    let (link_payload, view) = match decode_game_link(view, payload) {
        Ok(decoded) => decoded,
        Err(error) => return Ok(Err(error)),
    };
    let stored = Saves::open(&host.store).find_current_game(&game_settings::get_game_key(&view));
    let stored_friend = stored.as_ref().and_then(|game| game.friend.clone());
    let mut friend =
        stored_friend.unwrap_or(Friend { local_index: 1 - link_payload.sender_index, ..Friend::default() });
    let is_own_link = link_payload.sender_index == friend.local_index;
    if !is_own_link {
        friend.name = link_payload.name;
    }

    let save = link_payload.save.to_string();
    let request = UpdateGame {
        has_computer: false,
        game: GameSpec::Saved(build_setup(&view), save.clone()),
        action: None,
        player: Some(friend.local_index),
    };
    let linked_snapshot = engine.send_request(&request).await?;
    let state = &linked_snapshot.state;
    if state.players.len() != 2 {
        return Ok(Err(DecodeError::Corrupt));
    }
    let is_friends_turn = !state.over && state.turn != friend.local_index;
    friend.turn_status = if is_own_link || is_friends_turn { TurnStatus::Sent } else { TurnStatus::Received };

    let mut imported_game = ImportedGame { view, snapshot: linked_snapshot, friend, is_own_link, stored: None };
    if let Some(game) = stored {
        let request = CompareGames {
            setup: build_setup(&imported_game.view),
            stored_save: game.save.clone(),
            received_save: save,
        };
        imported_game.stored = Some((game, engine.send_request(&request).await?));
    }
    Ok(Ok(imported_game))
}

impl ImportedGame {
    fn get_comparison(&self) -> Option<&Comparison> {
        self.stored.as_ref().map(|(_, comparison)| comparison)
    }

    fn is_newer(&self) -> bool {
        matches!(self.get_comparison(), None | Some(Comparison::Later { .. }))
    }

    /// Returns the reason why importing the link requires confirmation, if it does.
    fn describe_conflict(&self, lang: Lang) -> Option<AttrValue> {
        let (stored, comparison) = self.stored.as_ref()?;
        match comparison {
            Comparison::Same | Comparison::Earlier => None,
            Comparison::Later { players } => {
                players.contains(&self.friend.local_index).then(|| t!(lang, "chain-friend-moves-made-elsewhere"))
            }
            &Comparison::Altered { move_number } => {
                let format_move = |word: Option<&String>| match word {
                    Some(word) => t!(lang, "chain-friend-quoted", word = word),
                    None => t!(lang, "chain-friend-giving-up"),
                };
                let stored_move = format_move(stored.words.get(move_number - 1));
                let linked_move =
                    format_move(self.snapshot.state.moves.get(move_number - 1).map(|game_move| &game_move.word));
                Some(t!(lang, "chain-friend-altered", number = move_number, here = stored_move, there = linked_move))
            }
            _ => Some(t!(lang, "chain-friend-other-rules")),
        }
    }

    fn build_notice(&self) -> Option<Notice> {
        let (save, text) = match &self.stored {
            Some((stored, Comparison::Earlier)) => (&stored.save, text!("chain-friend-old-link")),
            Some((stored, Comparison::Same)) if self.is_own_link => (&stored.save, text!("chain-friend-own-link")),
            None if self.snapshot.state.moves.len() > 1 => (&self.snapshot.save, text!("chain-friend-new-here")),
            None if !self.snapshot.state.over => (&self.snapshot.save, text!("chain-friend-invited")),
            _ => return None,
        };
        Some(Notice { save: save.clone(), text })
    }

    /// Stores the linked game. If that replaces a stored game, returns the callback that reverts it.
    fn store_game(&self, host: &Host) -> Option<Callback<()>> {
        let store = host.store.clone();
        let saves = Saves::open(&store);
        let participants = Participants::new(host.lang, EntryKind::Word, &self.view, Some(self.friend.clone()));
        let previous_game = self.stored.as_ref().map(|(game, _)| game.clone());
        let previous_save = previous_game.as_ref().map(|game| game.save.clone());
        let update = GameUpdate::new(&self.view, &participants, previous_save, &self.snapshot);
        let game_id = previous_game.as_ref().map_or(update.new_id, |game| game.id);
        let previous_result = saves.results.get(&game_id.to_string());
        if !saves.apply_update(&update) {
            return None;
        }
        let added_cities = atlas::record_played_cities(&store, &participants, &self.snapshot.state, game_id);
        let previous_game = previous_game?;
        Some(Callback::from(move |()| {
            if saves.revert_update(&update, &previous_game, previous_result.as_deref()) {
                atlas::remove_cities(&store, &added_cities);
            }
        }))
    }

    fn open_game(&self) {
        let mut changes = game_settings::build_open_changes(&game_settings::get_game_key(&self.view));
        changes.push((LINK_SETTING, None));
        self.view.apply_changes(changes);
    }
}
