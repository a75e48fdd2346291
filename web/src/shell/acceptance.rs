//! Detects that a view has accepted the link that opened it.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::document;

use crate::ui::prelude::*;

const LOADING_SELECTOR: &str = "#content > .stack .spinner";
const ERROR_SELECTOR: &str = "#content > .stack [role=alert]";
/// A query of at most this length holds only options, and no packed value.
const MAX_OPTIONS_QUERY_LENGTH: usize = 100;
const POLL_INTERVAL_MS: u32 = 50;
/// A view may refuse a link in an effect, and render the error in a later pass.
const REQUIRED_PASS_COUNT: u32 = 3;

fn has_element(selector: &str) -> bool {
    matches!(document().query_selector(selector), Ok(Some(_)))
}

/// Whether the rendered view has not refused `query`. A view that is left while it loads keeps only plain options.
pub fn is_query_accepted(query: &str) -> bool {
    !has_element(ERROR_SELECTOR) && (query.len() <= MAX_OPTIONS_QUERY_LENGTH || !has_element(LOADING_SELECTOR))
}

#[derive(PartialEq, Properties)]
pub struct AcceptanceWatcherProps {
    pub on_accept: Callback<()>,
}

/// Checks in an effect, which runs after all pending renders. A timer could fire while Yew has yielded between them.
#[component]
pub fn AcceptanceWatcher(AcceptanceWatcherProps { on_accept }: &AcceptanceWatcherProps) -> Html {
    let pass_count = use_state(|| 0);
    let on_accept = on_accept.clone();
    use_effect(move || {
        if has_element(LOADING_SELECTOR) || has_element(ERROR_SELECTOR) {
            wasm_bindgen_futures::spawn_local(async move {
                TimeoutFuture::new(POLL_INTERVAL_MS).await;
                pass_count.set(0);
            });
        } else if *pass_count < REQUIRED_PASS_COUNT {
            pass_count.set(*pass_count + 1);
        } else {
            on_accept.emit(());
        }
    });
    Html::default()
}
