use super::copy::use_tracked_copy;
use crate::platform;
use crate::platform::prelude::*;

/// Renders a button that passes `text` to the Web Share API, or copies it if the API is unavailable or blocked in an
/// iframe.
pub fn render_share_button(label: AttrValue, text: AttrValue) -> Html {
    render_tracked_share_button(label, text, Callback::noop())
}

/// Like [`render_share_button`], and emits `on_shared` after `text` has been shared or copied. A cancelled share sheet
/// or a refused copy emits nothing.
pub fn render_tracked_share_button(label: AttrValue, text: AttrValue, on_shared: Callback<()>) -> Html {
    html! { <ShareButton {label} {text} {on_shared} /> }
}

#[derive(PartialEq, Properties)]
struct ShareButtonProps {
    label: AttrValue,
    text: AttrValue,
    on_shared: Callback<()>,
}

#[component]
fn ShareButton(ShareButtonProps { label, text, on_shared }: &ShareButtonProps) -> Html {
    let lang = use_host().lang;
    let (was_copied, on_copy) = use_tracked_copy(text.clone(), on_shared.clone());
    let oncopy = on_shared.reform(|_| ());
    let on_shared = on_shared.clone();
    let shared_text = text.clone();
    let on_share = Callback::from(move |()| {
        let text = shared_text.clone();
        let on_copy = on_copy.clone();
        let on_shared = on_shared.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let outcome =
                if platform::has_share_sheet() { platform::share_text(&text).await.as_string() } else { None };
            match outcome.as_deref() {
                Some("shared") => on_shared.emit(()),
                Some("cancelled") => {}
                _ => on_copy.emit(()),
            }
        });
    });
    html! {
        <>
            { super::render_primary_button(if was_copied == Some(true) { t!(lang, "common-copied") } else { label.clone() }, on_share) }
            if was_copied == Some(false) {
                <textarea readonly=true aria-label={label.clone()} value={text.clone()} {oncopy} />
            }
        </>
    }
}
