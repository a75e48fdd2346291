use gloo::timers::future::TimeoutFuture;

use crate::platform;
use crate::platform::prelude::*;

const CONFIRMATION_MS: u32 = 1500;

/// Returns the copy status (`Some(true)` just after a copy, `Some(false)` after a failure) and the callback that copies
/// `text`.
#[hook]
pub fn use_copy(text: AttrValue) -> (Option<bool>, Callback<()>) {
    use_tracked_copy(text, Callback::noop())
}

/// Like [`use_copy`], and emits `on_copied` after `text` has reached the clipboard.
#[hook]
pub fn use_tracked_copy(text: AttrValue, on_copied: Callback<()>) -> (Option<bool>, Callback<()>) {
    let host = use_host();
    let copy_status = use_state(|| None);
    let setter = copy_status.setter();
    let on_copy = Callback::from(move |()| {
        let text = text.clone();
        let setter = setter.clone();
        let host = host.clone();
        let on_copied = on_copied.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let is_copied = platform::copy_text(&text).await.is_truthy();
            setter.set(Some(is_copied));
            if is_copied {
                on_copied.emit(());
                host.announce_message(&get_copied_message(host.lang));
                TimeoutFuture::new(CONFIRMATION_MS).await;
                setter.set(None);
            } else {
                host.announce_message(&t!(host.lang, "common-browser-refused-copy"));
            }
        });
    });
    (*copy_status, on_copy)
}

fn get_copied_message(lang: Lang) -> AttrValue {
    t!(lang, "common-copied")
}

/// Renders a button that copies `text` and confirms it. If the clipboard write fails, displays `text` for manual
/// copying.
pub fn render_copy_button(label: AttrValue, text: AttrValue) -> Html {
    html! { <CopyButton {label} {text} /> }
}

pub fn render_copy_link_button(lang: Lang, link: String) -> Html {
    render_copy_button(t!(lang, "common-copy-the-link"), link.into())
}

#[derive(PartialEq, Properties)]
struct CopyButtonProps {
    label: AttrValue,
    text: AttrValue,
}

#[component]
fn CopyButton(CopyButtonProps { label, text }: &CopyButtonProps) -> Html {
    let lang = use_host().lang;
    let (was_copied, on_copy) = use_copy(text.clone());
    html! {
        <>
            { super::render_button(if was_copied == Some(true) { get_copied_message(lang) } else { label.clone() }, on_copy) }
            if was_copied == Some(false) {
                <textarea readonly=true aria-label={label.clone()} value={text.clone()} />
            }
        </>
    }
}
