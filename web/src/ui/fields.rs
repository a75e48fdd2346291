//! Labelled form controls. Lay out a row of them with [`render_controls`](super::render_controls).

use std::ops::RangeInclusive;

use bukva_core::app::sort_cold_by;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};

use crate::platform::prelude::*;

/// A value and its label.
pub type Choice = (AttrValue, AttrValue);

/// Builds choices from a constant `table` of values and message ids.
pub fn translate_choices(lang: Lang, table: &[(&'static str, Text)]) -> Vec<Choice> {
    table.iter().map(|(value, label)| (AttrValue::Static(value), lang.translate(label))).collect()
}

/// Builds one choice for each of `numbers`, with a localised label.
pub fn build_number_choices(lang: Lang, numbers: &mut dyn Iterator<Item = usize>) -> Vec<Choice> {
    numbers.map(|number| (number.to_string().into(), lang.format_count(number))).collect()
}

/// Sorts `choices` by label, in code-point order.
pub fn sort_choices(choices: &mut [Choice]) {
    sort_cold_by(choices, |left, right| left.1.as_str().cmp(right.1.as_str()));
}

/// Creates a callback that writes its argument to `state`.
pub fn create_state_setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}

fn render_field(class: &'static str, label: AttrValue, control: Html) -> Html {
    html! { <label {class}><span class="field-label">{ label }</span>{ control }</label> }
}

fn get_input_element(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

/// Renders a drop-down list. A `value` that is not in `choices` is appended as an extra option.
pub fn render_select(label: AttrValue, value: &str, choices: &[Choice], on_change: Callback<AttrValue>) -> Html {
    let extra_value = AttrValue::from(value.to_owned());
    let extra_choice = (!choices.iter().any(|choice| choice.0 == value)).then(|| (extra_value.clone(), extra_value));
    let choices: Vec<Choice> = choices.iter().cloned().chain(extra_choice).collect();
    render_custom_select(label, value, render_options(value, &choices), on_change)
}

/// Renders a select control whose `options` are results of [`render_options`], possibly in groups.
pub fn render_custom_select(label: AttrValue, value: &str, options: Html, on_change: Callback<AttrValue>) -> Html {
    render_field("field", label, html! { <Select value={value.to_owned()} {options} {on_change} /> })
}

pub fn render_options(selected_value: &str, choices: &[Choice]) -> Html {
    let render_option = |(value, label): &Choice| {
        html! { <option value={value.clone()} selected={value == selected_value}>{ label.clone() }</option> }
    };
    choices.iter().map(render_option).collect()
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    value: AttrValue,
    options: Html,
    on_change: Callback<AttrValue>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // After user input, the `selected` attribute does not change the selection, so set the `value` property.
    let element = node.clone();
    let value = props.value.clone();
    use_effect(move || {
        if let Some(select) = element.cast::<HtmlSelectElement>() {
            select.set_value(&value);
        }
    });
    let is_mouse_input = use_mut_ref(|| false);
    let pointer_flag = is_mouse_input.clone();
    let onpointerdown = move |event: PointerEvent| *pointer_flag.borrow_mut() = event.pointer_type() == "mouse";
    let keyboard_flag = is_mouse_input.clone();
    let onkeydown = move |_| *keyboard_flag.borrow_mut() = false;
    let onchange = props.on_change.reform(move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        // After a mouse selection, return focus to the game so that it receives key events. Keyboard selection keeps
        // focus here.
        if let (true, Ok(Some(container))) = (is_mouse_input.take(), select.closest("[tabindex='-1']")) {
            let _ = container.unchecked_into::<HtmlElement>().focus();
        }
        select.value().into()
    });
    html! { <select ref={node} {onchange} {onpointerdown} {onkeydown}>{ props.options.clone() }</select> }
}

/// Renders a segmented control: one toggle button per choice.
pub fn render_segmented_control(
    label: AttrValue,
    value: &str,
    choices: &[Choice],
    on_change: Callback<AttrValue>,
) -> Html {
    let render_segment = |(choice, label): &Choice| {
        let aria_pressed = (choice == value).to_string();
        let choice = choice.clone();
        let onclick = on_change.reform(move |_| choice.clone());
        html! { <button type="button" aria-pressed={aria_pressed} {onclick}>{ label.clone() }</button> }
    };
    html! {
        <div class="field" role="group" aria-label={label.clone()}>
            <span class="field-label" aria-hidden="true">{ label }</span>
            <div class="segmented">{ for choices.iter().map(render_segment) }</div>
        </div>
    }
}

/// Renders a text input that calls `on_input` on each edit, without interrupting IME composition.
pub fn render_text_field(
    label: AttrValue,
    value: AttrValue,
    placeholder: AttrValue,
    on_input: Callback<AttrValue>,
) -> Html {
    render_field("field", label, html! { <TextInput {value} {placeholder} {on_input} /> })
}

#[derive(PartialEq, Properties)]
struct TextInputProps {
    value: AttrValue,
    placeholder: AttrValue,
    on_input: Callback<AttrValue>,
}

#[component]
fn TextInput(props: &TextInputProps) -> Html {
    let node = use_node_ref();
    // Setting the value only when it differs preserves the caret position and IME composition.
    let element = node.clone();
    use_effect_with(props.value.clone(), move |value| {
        if let Some(input) = element.cast::<HtmlInputElement>().filter(|input| input.value() != value.as_str()) {
            input.set_value(value);
        }
    });
    let oninput = props.on_input.reform(|event: InputEvent| get_input_element(&event).value().into());
    // The browser may paint before any effect runs, so `defaultValue` supplies the initial value.
    html! {
        <input type="text" ref={node} ~defaultValue={props.value.as_str()} placeholder={props.placeholder.clone()}
            {oninput} autocomplete="off" autocapitalize="none" spellcheck="false" />
    }
}

pub fn render_text_area(
    label: AttrValue,
    value: AttrValue,
    placeholder: AttrValue,
    on_input: Callback<AttrValue>,
) -> Html {
    let oninput =
        on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value().into());
    render_field(
        "field wide",
        label,
        html! { <textarea rows="5" spellcheck="false" {value} {placeholder} {oninput} /> },
    )
}

/// Renders `link` in a read-only field, for manual copying.
pub fn render_link_field(label: AttrValue, link: &str) -> Html {
    render_field("field wide", label, html! { <input type="url" readonly=true value={link.to_owned()} /> })
}

/// Renders an integer input that calls `on_change`, with the value clamped to `range`, when the edit is committed.
pub fn render_number_field(label: AttrValue, value: u32, range: RangeInclusive<u32>, on_change: Callback<u32>) -> Html {
    html! { <NumberInput {label} {value} min_value={*range.start()} max_value={*range.end()} {on_change} /> }
}

#[derive(PartialEq, Properties)]
struct NumberInputProps {
    label: AttrValue,
    value: u32,
    min_value: u32,
    max_value: u32,
    on_change: Callback<u32>,
}

#[component]
fn NumberInput(props: &NumberInputProps) -> Html {
    let &NumberInputProps { value, min_value, max_value, .. } = props;
    let node = use_node_ref();
    // As in `TextInput`, a re-render must not overwrite partial input.
    let element = node.clone();
    use_effect_with(value, move |value| {
        if let Some(input) = element.cast::<HtmlInputElement>() {
            input.set_value_as_number(f64::from(*value));
        }
    });
    let onchange = props.on_change.reform(move |event: Event| {
        let input_value = get_input_element(&event).value_as_number();
        let clamped_value =
            if input_value.is_nan() { value } else { (input_value.round() as u32).clamp(min_value, max_value) };
        get_input_element(&event).set_value_as_number(clamped_value.into());
        clamped_value
    });
    let min = min_value.to_string();
    let max = max_value.to_string();
    render_field(
        "field",
        props.label.clone(),
        html! { <input type="number" inputmode="numeric" ref={node} {min} {max} {onchange} /> },
    )
}

/// Renders an integer slider. `value_text` is the displayed value, such as "0.8" or "70%".
pub fn render_slider(
    label: AttrValue,
    value: u32,
    range: RangeInclusive<u32>,
    value_text: AttrValue,
    on_input: Callback<u32>,
) -> Html {
    let oninput = on_input.reform(|event: InputEvent| get_input_element(&event).value_as_number() as u32);
    let min = range.start().to_string();
    let max = range.end().to_string();
    render_field(
        "field",
        label,
        html! {
            <span class="slider">
                <Range {min} {max} {value} value_text={value_text.clone()} {oninput} />
                <span aria-hidden="true">{ value_text }</span>
            </span>
        },
    )
}

#[derive(PartialEq, Properties)]
struct RangeProps {
    min: AttrValue,
    max: AttrValue,
    value: u32,
    value_text: AttrValue,
    oninput: Callback<InputEvent>,
}

#[component]
fn Range(props: &RangeProps) -> Html {
    let node = use_node_ref();
    // Yew sets the value before the bounds, which would clamp it to the default 0 to 100.
    let element = node.clone();
    let value = props.value;
    use_effect(move || {
        if let Some(input) = element.cast::<HtmlInputElement>() {
            input.set_value_as_number(value.into());
        }
    });
    html! {
        <input type="range" ref={node} min={props.min.clone()} max={props.max.clone()}
            aria-valuetext={props.value_text.clone()} oninput={props.oninput.clone()} />
    }
}

pub fn render_checkbox(label: AttrValue, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change.reform(|event: Event| get_input_element(&event).checked());
    html! { <label class="checkbox"><input type="checkbox" {checked} {onchange} /><span>{ label }</span></label> }
}
