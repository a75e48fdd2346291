//! Sound and vibration, which are off until the user switches them on.

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;

use crate::platform::prelude::*;

#[wasm_bindgen(raw_module = "bukva:feedback")]
extern "C" {
    #[wasm_bindgen(js_name = isFeedbackEnabled)]
    fn is_feedback_enabled() -> bool;

    #[wasm_bindgen(js_name = toggleFeedback)]
    fn toggle_feedback();

    #[wasm_bindgen(js_name = getFeedbackTarget)]
    fn get_feedback_target() -> web_sys::EventTarget;

    #[wasm_bindgen(js_name = playCue)]
    fn play_cue(cue_index: u8);
}

/// The discriminants index `CUES` in `static/js/cues.js`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Hit,
    Miss,
    Win,
}

/// Returns a callback that plays a cue if feedback is on. Emit it only for a move made in this view: not for a restored
/// state, nor for another tab's move.
#[hook]
pub fn use_feedback() -> Callback<Cue> {
    use_callback((), |cue, ()| play_cue(cue as u8))
}

/// The button that switches sound and vibration on and off, for all games.
#[component]
pub fn FeedbackToggle() -> Html {
    let lang = use_host().lang;
    let label = t!(lang, "common-sound");
    let redraw = use_force_update();
    use_memo((), |()| EventListener::new(&get_feedback_target(), "change", move |_| redraw.force_update()));
    let (is_pressed, d) = if is_feedback_enabled() {
        ("true", "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12")
    } else {
        ("false", "M3 9h4l5-4v14l-5-4H3zM16 9l6 6m0-6-6 6")
    };
    html! {
        <button type="button" class="button feedback-toggle" aria-label={label.clone()} title={label} aria-pressed={is_pressed}
            onclick={|_| toggle_feedback()}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>
        </button>
    }
}
