use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;

use crate::platform::prelude::*;

/// Calls `on_key` for `keydown` events outside text fields and selects, without Ctrl, Alt or Meta. The site listens on
/// the document; a widget listens only while it has focus.
#[hook]
pub fn use_keys(on_key: Callback<KeyboardEvent>) {
    let latest_callback: Rc<RefCell<Callback<KeyboardEvent>>> = use_mut_ref(Callback::noop);
    latest_callback.replace(on_key);
    let host = use_host();
    use_effect_with(host.key_target, move |target| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(target, "keydown", options, move |event| {
            if let Some(event) = event.dyn_ref().filter(|event| is_game_input(event)) {
                let on_key = latest_callback.borrow().clone();
                on_key.emit(event.clone());
            }
        });
        move || drop(listener)
    });
}

/// Whether the target of `event` matches the CSS `selector`.
pub fn matches_target(event: &KeyboardEvent, selector: &str) -> bool {
    event.target_dyn_into::<web_sys::Element>().is_some_and(|element| element.matches(selector).unwrap_or(false))
}

fn is_game_input(event: &KeyboardEvent) -> bool {
    const FIELD_SELECTOR: &str = "input:not([type=radio], [type=checkbox], [type=range]), textarea, select";
    let is_in_field = matches_target(event, FIELD_SELECTOR);
    !(is_in_field || event.is_composing() || event.ctrl_key() || event.alt_key() || event.meta_key())
}
