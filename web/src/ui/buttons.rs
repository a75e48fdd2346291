//! Buttons and links. `static/js/taps.js` makes every control ignore a double tap.

use wasm_bindgen::JsValue;

use crate::platform;
use crate::platform::export::encode_csv;
use crate::platform::prelude::*;

fn render_styled_button(class: &'static str, label: AttrValue, on_press: Option<Callback<()>>) -> Html {
    let disabled = on_press.is_none();
    let onclick = on_press.map(|on_press| on_press.reform(|_| ()));
    html! { <button type="button" {class} {disabled} {onclick}>{ label }</button> }
}

/// Renders a button, which is disabled if `on_press` is `None`.
pub fn render_button(label: AttrValue, on_press: impl Into<Option<Callback<()>>>) -> Html {
    render_styled_button("button", label, on_press.into())
}

/// Renders the button for a view's primary action.
pub fn render_primary_button(label: AttrValue, on_press: impl Into<Option<Callback<()>>>) -> Html {
    render_styled_button("button primary", label, on_press.into())
}

/// Renders a button that downloads `file_name`. `content` is called only on a click.
pub fn render_download_button(label: AttrValue, file_name: String, content: Callback<(), String>) -> Html {
    let on_save = Callback::from(move |()| {
        let text = content.emit(());
        let (media_type, content): (_, JsValue) = match file_name.rsplit('.').next() {
            Some("csv") => ("text/csv", js_sys::Uint8Array::from(&encode_csv(&text)[..]).into()),
            Some("json") => ("application/json", text.into()),
            Some("svg") => ("image/svg+xml", text.into()),
            _ => ("text/plain", text.into()),
        };
        platform::save_file(&file_name, media_type, &content);
    });
    render_save_button(label, on_save)
}

/// Renders a download button whose `on_save` creates and saves the file, for slow exports.
pub fn render_save_button(label: AttrValue, on_save: Callback<()>) -> Html {
    render_styled_button("button download", label, Some(on_save))
}

/// Renders a button that rasterises the SVG document from `svg` and downloads it as a PNG.
pub fn render_png_button(file_name: String, svg: Callback<(), String>) -> Html {
    html! { <PngButton {file_name} {svg} /> }
}

#[derive(PartialEq, Properties)]
struct PngButtonProps {
    file_name: AttrValue,
    svg: Callback<(), String>,
}

#[component]
fn PngButton(PngButtonProps { file_name, svg }: &PngButtonProps) -> Html {
    let lang = use_host().lang;
    let has_failed = use_state_eq(|| false);
    let (name, svg, set_failed) = (file_name.clone(), svg.clone(), has_failed.setter());
    let on_save = Callback::from(move |()| {
        let (name, svg, set_failed) = (name.clone(), svg.emit(()), set_failed.clone());
        wasm_bindgen_futures::spawn_local(async move {
            set_failed.set(platform::save_as_png(&name, &svg).await.is_err());
        });
    });
    html! {
        <>
            { render_save_button("PNG".into(), on_save) }
            if *has_failed {
                { super::render_error(t!(lang, "common-png-refused")) }
            }
        </>
    }
}

/// Renders a link that opens in a new tab, so that the game or the embedding page stays open.
pub fn render_external_link(href: String, label: AttrValue) -> Html {
    html! { <a {href} target="_blank" rel="noopener noreferrer">{ label }</a> }
}
