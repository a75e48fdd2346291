//! Form and download helpers shared by the page's sections.

use bukva_protocol::requests::lists::JsPayload;

use crate::platform::save_file;
use crate::ui::prelude::*;

const MAX_NAME_LENGTH: usize = 80;

/// Downloads `content` as `<name>.txt`. The browser replaces characters that are invalid in a file name.
pub fn save_text_file(name: &str, content: &JsPayload) {
    save_file(&format!("{name}.txt"), "text/plain", &content.0);
}

/// Renders a form that submits on Enter. The submit button is disabled if `on_submit` is `None`.
pub fn render_form(
    fields: Html,
    submit_label: AttrValue,
    on_submit: Option<Callback<()>>,
    other_buttons: Html,
) -> Html {
    let disabled = on_submit.is_none();
    let onsubmit = Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(on_submit) = &on_submit {
            on_submit.emit(());
        }
    });
    html! {
        <form class="controls" {onsubmit}>
            { fields }
            <div class="row"><button class="button primary" {disabled}>{ submit_label }</button>{ other_buttons }</div>
        </form>
    }
}

pub fn normalize_name(name: &str) -> String {
    name.trim().chars().take(MAX_NAME_LENGTH).collect()
}

/// Renders the form for a list's name.
pub fn render_name_form(
    lang: Lang,
    name: &UseStateHandle<AttrValue>,
    submit_label: AttrValue,
    on_save: Option<Callback<String>>,
    on_cancel: Callback<()>,
) -> Html {
    let trimmed_name = normalize_name(name);
    let on_submit =
        on_save.filter(|_| !trimmed_name.is_empty()).map(|on_save| on_save.reform(move |()| trimmed_name.clone()));
    let field = ui::render_text_field(
        t!(lang, "lists-name"),
        (**name).clone(),
        AttrValue::default(),
        ui::create_state_setter(name),
    );
    render_form(field, submit_label, on_submit, ui::render_button(t!(lang, "common-cancel"), on_cancel))
}
