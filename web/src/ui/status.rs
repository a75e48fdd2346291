//! Progress indicators and status banners.

use bukva_protocol::Activity;

use super::render_button;
use crate::platform::prelude::*;

pub fn format_activity(lang: Lang, activity: Activity) -> AttrValue {
    match activity {
        Activity::Loading => t!(lang, "common-loading"),
        Activity::WaitingForTail => t!(lang, "common-loading-list-tail"),
        Activity::Computing(progress) => {
            t!(lang, "common-working-done", done = lang.format_percent(progress.fraction(), 0))
        }
    }
}

/// Renders a progress indicator. The stylesheet delays its display, so that short tasks do not flash it.
pub fn render_progress(lang: Lang, activity: Activity, on_cancel: Callback<()>) -> Html {
    let accessible_name = t!(lang, "common-progress");
    html! {
        <div class="working">
            if let Activity::Computing(progress) = activity {
                <progress aria-label={accessible_name} max="1000" value={((progress.fraction() * 1000.0) as u32).to_string()} />
            } else {
                <span class="spinner" />
            }
            <span>{ format_activity(lang, activity) }</span>
            { render_button(t!(lang, "common-cancel"), on_cancel) }
        </div>
    }
}

fn render_banner(class: &'static str, role: &'static str, message: AttrValue, action: Option<Html>) -> Html {
    html! { <div {class} {role}><p>{ message }</p>{ action.unwrap_or_default() }</div> }
}

pub fn render_cancelled_banner(lang: Lang, on_restart: Callback<()>) -> Html {
    let restart_button = render_button(t!(lang, "common-start-again"), on_restart);
    render_banner("banner", "status", t!(lang, "common-cancelled"), Some(restart_button))
}

pub fn render_failure(lang: Lang, failure: &Failure, on_retry: Option<Callback<()>>) -> Html {
    let retry_button = on_retry.map(|on_retry| render_button(t!(lang, "common-try-again"), on_retry));
    render_banner("banner problem", "alert", lang.format_failure(failure), retry_button)
}

/// Renders an error banner with `role="alert"`.
pub fn render_error(message: AttrValue) -> Html {
    render_banner("banner problem", "alert", message, None)
}

/// Renders an informational banner with `role="status"`.
pub fn render_notice(message: AttrValue) -> Html {
    render_banner("banner", "status", message, None)
}
