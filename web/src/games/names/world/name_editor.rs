//! The form for editing one name or replacing it with a favourite.

use bukva_core::app::names::has_name;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::editor::WorldEditor;
use super::gazetteer::render_name_buttons;
use super::operation::Operation;
use crate::games::names::favourites::FAVOURITES;
use crate::platform::store::use_records;
use crate::ui::prelude::*;

/// The limit of a typed name, in characters.
const MAX_NAME_LENGTH: usize = 60;
const FAVOURITES_PER_PAGE: usize = 24;
/// The height of the bar that sticks to the bottom of the window, in pixels.
const HISTORY_BAR_HEIGHT: f64 = 64.0;

#[derive(PartialEq, Properties)]
pub struct NameEditorProps {
    pub editor: WorldEditor,
    pub place_index: usize,
    /// Whether to render lock and reroll buttons, which are needed outside the gazetteer.
    pub has_name_buttons: bool,
    pub on_close: Callback<()>,
}

/// Scrolls `form` into view, then focuses its input and selects the text.
fn reveal_form(form: &NodeRef) -> Option<()> {
    let form = form.cast::<Element>()?;
    if form.get_bounding_client_rect().bottom() + HISTORY_BAR_HEIGHT > window().inner_height().ok()?.as_f64()? {
        form.scroll_into_view_with_bool(false);
    }
    let input: HtmlInputElement = form.query_selector("input").ok()??.unchecked_into();
    input.select();
    input.focus().ok()
}

/// Focuses the gazetteer's button or the map from which `form` was opened.
fn focus_opener(form: &NodeRef) -> Option<()> {
    let container = form.cast::<Element>()?.closest("li, .world-map").ok()??;
    // An SVG element has the same `focus` method.
    container.query_selector(".name, svg").ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

#[component]
pub fn NameEditor(NameEditorProps { editor, place_index, has_name_buttons, on_close }: &NameEditorProps) -> Html {
    let lang = editor.host.lang;
    let place_index = *place_index;
    let place = &editor.world.places[place_index];
    let form = use_node_ref();
    let mounted_form = form.clone();
    use_effect_with(place_index, move |_| reveal_form(&mounted_form).unwrap_or_default());
    let closed_form = form.clone();
    let on_close = on_close.reform(move |()| focus_opener(&closed_form).unwrap_or_default());
    let on_escape = on_close.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            on_escape.emit(());
        }
    };
    let records = use_records(&FAVOURITES);
    let favourites = use_memo(records, |favourites| favourites.list_recent());
    let (visible_count, show_more_button) = ui::use_paging(favourites.len(), FAVOURITES_PER_PAGE, FAVOURITES_PER_PAGE);
    // The original name and the input text. The draft is stale once a reroll or another tab changes the name.
    let draft = use_state(|| None::<(String, AttrValue)>);
    let input_text = draft.as_ref().filter(|draft| draft.0 == place.name).map(|draft| draft.1.clone());
    let input_text = input_text.unwrap_or_else(|| place.name.clone().into());
    let name = input_text.split_whitespace().collect::<Vec<_>>().join(" ");

    let is_duplicate = |name: &str| {
        editor
            .world
            .places
            .iter()
            .enumerate()
            .any(|(other_index, other_place)| other_index != place_index && has_name(other_place, name))
    };
    let validation_error = match name.chars().count() {
        0 => Some(t!(lang, "names-world-type-a-name")),
        length if length > MAX_NAME_LENGTH => Some(t!(lang, "names-world-name-too-long", n = MAX_NAME_LENGTH)),
        _ => is_duplicate(&name).then(|| t!(lang, "names-world-name-taken", name = name)),
    };
    let on_commit = {
        let editor = editor.clone();
        let on_close = on_close.clone();
        Callback::from(move |name: String| {
            if name != editor.world.places[place_index].name {
                editor.on_operation.emit(Operation::SetName { place_index, name });
            }
            on_close.emit(());
        })
    };
    let onsubmit = {
        let on_commit = on_commit.clone();
        let is_valid = validation_error.is_none();
        move |event: SubmitEvent| {
            event.prevent_default();
            if is_valid {
                on_commit.emit(name.clone());
            }
        }
    };
    let current_name = place.name.clone();
    let on_input = Callback::from(move |text| draft.set(Some((current_name.clone(), text))));
    let unused_favourites = favourites[..visible_count]
        .iter()
        .map(|favourite| &favourite.name)
        .filter(|name| !is_duplicate(name) && **name != place.name);
    let render_favourite_button = |name: &String| {
        let selected_name = name.clone();
        ui::render_button(format!("★ {name}").into(), on_commit.reform(move |()| selected_name.clone()))
    };
    let favourite_buttons: Vec<Html> = unused_favourites.map(render_favourite_button).collect();
    html! {
        <form ref={form} class="name-editor stack" {onsubmit} {onkeydown}>
            <div class="controls">
                { ui::render_text_field(t!(lang, "names-world-name"), input_text, AttrValue::default(), on_input) }
                if *has_name_buttons {
                    <div class="row">{ render_name_buttons(editor, place_index) }</div>
                }
                <button class="button primary" disabled={validation_error.is_some()}>{ t!(lang, "names-world-save-name") }</button>
                { ui::render_button(t!(lang, "common-close"), on_close.clone()) }
            </div>
            { validation_error.map(ui::render_error).unwrap_or_default() }
            if favourite_buttons.is_empty() {
                { ui::render_aside(t!(lang, "names-world-star-names")) }
            } else {
                <div class="row" role="group" aria-label={t!(lang, "names-favourites")}>{ for favourite_buttons }</div>
            }
            { show_more_button }
        </form>
    }
}
