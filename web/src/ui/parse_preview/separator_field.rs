//! A select of preset separators, with a text field for a custom one.

use crate::ui::prelude::*;

/// The option value that displays the text field. No separator can contain a double quote.
const CUSTOM_OPTION: &str = "\"";

#[derive(PartialEq, Properties)]
pub struct SeparatorFieldProps {
    pub label: AttrValue,
    /// The label of the text field.
    pub other_label: AttrValue,
    pub value: AttrValue,
    pub presets: Vec<ui::Choice>,
    pub on_change: Callback<AttrValue>,
}

#[component]
pub fn SeparatorField(
    SeparatorFieldProps { label, other_label, value, presets, on_change }: &SeparatorFieldProps,
) -> Html {
    let lang = use_host().lang;
    // Keeps the text field visible during editing, even if an intermediate value equals a preset.
    let is_editing = use_state_eq(|| false);
    let is_custom = *is_editing || presets.iter().all(|choice| choice.0 != *value);
    let mut choices = presets.clone();
    choices.push((CUSTOM_OPTION.into(), t!(lang, "lists-other")));

    let set_editing = is_editing.setter();
    let on_preset = on_change.clone();
    let on_select = Callback::from(move |choice: AttrValue| {
        set_editing.set(choice == CUSTOM_OPTION);
        if choice != CUSTOM_OPTION {
            on_preset.emit(choice);
        }
    });
    let on_type = on_change.reform(move |text| {
        is_editing.set(true);
        text
    });
    html! {
        <>
            { ui::render_select(label.clone(), if is_custom { CUSTOM_OPTION } else { value }, &choices, on_select) }
            if is_custom {
                { ui::render_text_field(other_label.clone(), value.clone(), AttrValue::default(), on_type) }
            }
        </>
    }
}
