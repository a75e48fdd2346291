//! The icon buttons displayed beside a name.

use crate::ui::prelude::*;

pub const COPY: &str = "M7 7h10v10H7zM13 7V3H3v10h4";
pub const CHECK_MARK: &str = "M4 10.5l4 4 8-9";
pub const STAR: &str = "M10 2.5l2.3 4.9 5.2.7-3.8 3.7 .9 5.2L10 14.5 5.4 17l.9-5.2L2.5 8.1l5.2-.7z";
pub const SIMILAR: &str = "M3 8q3.5-4 7 0t7 0M3 13q3.5-4 7 0t7 0";
const LOCK: &str = "M4.5 9h11v8h-11zM7 9V6a3 3 0 0 1 6 0v3";
const OPEN_LOCK: &str = "M4.5 9h11v8h-11zM7 9V5a3 3 0 0 1 6-.5";
const REFRESH: &str = "M16 7.5A6.5 6.5 0 1 0 16.5 11M16.5 3v4.5H12";
pub const CROSS: &str = "M5 5l10 10M15 5L5 15";

/// Renders an icon button. It is a toggle if `pressed` is `Some`, and disabled if `on_press` is `None`.
pub fn render_icon_button(
    d: &'static str,
    label: AttrValue,
    pressed: Option<bool>,
    on_press: Option<Callback<()>>,
) -> Html {
    let pressed = pressed.map(|pressed| pressed.to_string());
    let disabled = on_press.is_none();
    let onclick = on_press.map(|on_press| on_press.reform(|_| ()));
    html! {
        <button type="button" class="name-tool" title={label.clone()} aria-label={label} aria-pressed={pressed}
            {disabled} {onclick}>
            <svg viewBox="0 0 20 20" aria-hidden="true"><path {d} /></svg>
        </button>
    }
}

/// Renders the reroll and lock buttons for a name. Reroll is disabled if `is_locked`.
pub fn render_reroll_and_lock_buttons(
    lang: Lang,
    name: &str,
    is_locked: bool,
    on_reroll: Callback<()>,
    on_lock: Callback<()>,
) -> Html {
    let lock_icon = if is_locked { LOCK } else { OPEN_LOCK };
    html! {
        <>
            { render_icon_button(REFRESH, t!(lang, "names-world-reroll-name", name = name), None, (!is_locked).then_some(on_reroll)) }
            { render_icon_button(lock_icon, t!(lang, "names-world-lock-name", name = name), Some(is_locked), Some(on_lock)) }
        </>
    }
}
