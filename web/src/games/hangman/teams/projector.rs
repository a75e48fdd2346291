//! The projector's layout fills the window, and the screen where the browser allows it.

use super::settings::PROJECTOR;
use crate::ui::prelude::*;

/// A browser without the Fullscreen API, or one that refuses, leaves the layout in its window.
pub fn set_fullscreen(is_enabled: bool) {
    let document = gloo::utils::document();
    match (is_enabled, document.fullscreen_element()) {
        (true, None) if document.fullscreen_enabled() => _ = gloo::utils::document_element().request_fullscreen(),
        (false, Some(_)) => document.exit_fullscreen(),
        _ => {}
    }
}

/// Returns whether `view` is in the projector's layout, and leaves the full screen when it ceases to be.
#[hook]
pub fn use_projector(view: &View) -> bool {
    let is_projector = !use_host().is_widget && view.get_flag(PROJECTOR, false);
    use_effect_with(is_projector, |&is_projector| {
        move || {
            if is_projector {
                set_fullscreen(false);
            }
        }
    });
    is_projector
}

/// Creates the callback that switches the projector's layout on or off.
pub fn create_toggle(view: &View) -> Callback<()> {
    let is_enabled = !view.get_flag(PROJECTOR, false);
    view.on_change.reform(move |()| {
        set_fullscreen(is_enabled);
        vec![(PROJECTOR, is_enabled.then(|| "1".into()))]
    })
}
