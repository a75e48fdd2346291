//! Selects one of the stored worlds. An edit of the open world neither lists nor renders the others.

use web_sys::HtmlSelectElement;

use super::stored_world::{WORLDS, World};
use crate::platform::store::{Record, Records, use_records};
use crate::ui::prelude::*;

/// The open world, and the choices that precede and follow it.
#[derive(Clone, Default, PartialEq)]
pub struct WorldList {
    pub open_world: Option<Rc<World>>,
    earlier_choices: Rc<Vec<ui::Choice>>,
    later_choices: Rc<Vec<ui::Choice>>,
}

/// Opens the world with `requested_id`, or else the newest one.
#[hook]
pub fn use_world_list(requested_id: Option<AttrValue>) -> WorldList {
    let lang = use_host().lang;
    let worlds = use_records(&WORLDS);
    let cache =
        use_memo((lang, requested_id.clone()), |_| std::cell::RefCell::new(None::<(Records<World>, WorldList)>));
    let list = match cache.take() {
        Some((cached_worlds, list)) if cached_worlds == worlds => Some(list),
        Some((_, list)) => {
            let stored_world = list.open_world.as_ref().and_then(|world| worlds.get(&world.get_key()));
            let is_edit_of_open_world = stored_world.is_some() && stored_world != list.open_world;
            is_edit_of_open_world.then_some(WorldList { open_world: stored_world, ..list })
        }
        None => None,
    };
    let list = list.unwrap_or_else(|| build_world_list(lang, &worlds.list(), requested_id));
    cache.replace(Some((worlds, list.clone())));
    list
}

fn build_world_list(lang: Lang, worlds: &[Rc<World>], requested_id: Option<AttrValue>) -> WorldList {
    let requested_id = requested_id.and_then(|id| id.trim().parse().ok());
    let requested_index = worlds.iter().position(|world| Some(world.id) == requested_id);
    let Some(index) = requested_index.or(worlds.len().checked_sub(1)) else { return WorldList::default() };
    let build_choices = |worlds: &[Rc<World>]| {
        Rc::new(worlds.iter().map(|world| (world.get_key().into(), format_world_title(lang, world))).collect())
    };
    WorldList {
        open_world: Some(worlds[index].clone()),
        earlier_choices: build_choices(&worlds[..index]),
        later_choices: build_choices(&worlds[index + 1..]),
    }
}

/// Returns the world's title, or else its realm names, or else a placeholder.
pub fn format_world_title(lang: Lang, world: &World) -> AttrValue {
    let realms =
        (0..world.cultures.len()).map(|culture| world.get_realm_name(culture)).filter(|realm| !realm.is_empty());
    let titles = [world.title.trim().to_owned(), realms.collect::<Vec<_>>().join(", ")];
    titles.into_iter().find(|title| !title.is_empty()).map_or_else(|| t!(lang, "names-world-untitled"), Into::into)
}

#[derive(PartialEq, Properties)]
pub struct WorldPickerProps {
    pub list: WorldList,
    pub on_select: Callback<AttrValue>,
}

/// Renders nothing if there is only one world.
#[component]
pub fn WorldPicker(WorldPickerProps { list, on_select }: &WorldPickerProps) -> Html {
    let lang = use_host().lang;
    let WorldList { open_world, earlier_choices, later_choices } = list.clone();
    let id = open_world.as_ref().map(|world| world.get_key()).unwrap_or_default();
    let node = use_node_ref();
    let element = node.clone();
    // After user input, the `selected` attribute does not change the selection, so set the `value` property.
    use_effect_with(id.clone(), move |id| {
        if let Some(select) = element.cast::<HtmlSelectElement>() {
            select.set_value(id);
        }
    });
    let has_others = !earlier_choices.is_empty() || !later_choices.is_empty();
    let Some(world) = open_world.filter(|_| has_others) else { return Html::default() };
    let onchange = on_select.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value().into());
    html! {
        <label class="field">
            <span class="field-label">{ t!(lang, "names-world-my-worlds") }</span>
            <select ref={node} {onchange}>
                <Options choices={earlier_choices} />
                <option value={id} selected=true>{ format_world_title(lang, &world) }</option>
                <Options choices={later_choices} />
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
struct OptionsProps {
    choices: Rc<Vec<ui::Choice>>,
}

#[component]
fn Options(OptionsProps { choices }: &OptionsProps) -> Html {
    choices.iter().map(|(id, title)| html! { <option value={id.clone()}>{ title.clone() }</option> }).collect()
}
