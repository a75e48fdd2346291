//! The Undo and Redo buttons with their keyboard shortcuts, and the status of the last command.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;

use super::history::Direction;
use crate::platform::keys::matches_target;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HistoryBarProps {
    pub on_undo: Option<Callback<()>>,
    pub on_redo: Option<Callback<()>>,
    pub status: Html,
}

#[component]
pub fn HistoryBar(HistoryBarProps { on_undo, on_redo, status }: &HistoryBarProps) -> Html {
    let Host { lang, key_target, .. } = use_host();
    use_effect_with((on_undo.clone(), on_redo.clone()), move |callbacks| {
        let (on_undo, on_redo) = callbacks.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&key_target, "keydown", options, move |event| {
            let Some(direction) = event.dyn_ref().and_then(parse_shortcut) else { return };
            event.prevent_default();
            if let Some(on_step) = if direction == Direction::Undo { &on_undo } else { &on_redo } {
                on_step.emit(());
            }
        });
        move || drop(listener)
    });
    html! {
        <div class="history-bar screen-only">
            <div class="row" data-repeatable="">
                { ui::render_button(t!(lang, "names-world-undo"), on_undo.clone()) }
                { ui::render_button(t!(lang, "names-world-redo"), on_redo.clone()) }
            </div>
            <div class="history-status">{ status.clone() }</div>
        </div>
    }
}

/// Parses Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, with Meta as an alternative to Ctrl. A text field keeps its own history.
fn parse_shortcut(event: &KeyboardEvent) -> Option<Direction> {
    let is_in_text = matches_target(event, "input[type=text], textarea");
    if is_in_text || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
        return None;
    }
    // In a non-Latin layout, the physical key identifies the shortcut.
    let key = Some(event.key()).filter(|key| key.is_ascii()).unwrap_or_else(|| event.code().replace("Key", ""));
    match (key.to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => Some(Direction::Undo),
        ("z", true) | ("y", false) => Some(Direction::Redo),
        _ => None,
    }
}
