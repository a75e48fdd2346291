//! Lists all names of a world, grouped by realm.

use bukva_core::app::names::get_feature_code;
use bukva_core::names::map::Feature;

use super::editor::WorldEditor;
use super::operation::Operation;
use crate::games::names::icons;
use crate::ui::prelude::*;

const GROUPS: [(&[Feature], Text); 7] = [
    (&[Feature::Realm], text!("names-world-realm")),
    (&[Feature::Capital, Feature::Town], text!("names-world-towns")),
    (&[Feature::River], text!("names-world-rivers")),
    (&[Feature::Lake], text!("names-world-lakes")),
    (&[Feature::Mountains], text!("names-world-mountains")),
    (&[Feature::Sea], text!("names-world-sea")),
    (&[Feature::Person], text!("names-world-people")),
];

/// Renders the list. `name_editor` is a place index and the form to render below that place.
pub fn render_gazetteer(
    world_editor: &WorldEditor,
    name_editor: Option<(usize, Html)>,
    on_select: &Callback<usize>,
) -> Html {
    let lang = world_editor.host.lang;
    let places = &world_editor.world.places;
    let render_entry = |place_index: usize| {
        let place = &places[place_index];
        let name_editor = name_editor
            .as_ref()
            .filter(|name_editor| name_editor.0 == place_index)
            .map(|name_editor| name_editor.1.clone());
        let caption = if place.name.is_empty() { "—".into() } else { place.name.clone() };
        html! {
            <li class={get_feature_code(place.feature)}>
                <button type="button" class="name" dir="auto" title={t!(lang, "names-world-rename")}
                    aria-expanded={name_editor.is_some().to_string()} onclick={on_select.reform(move |_| place_index)}>{ caption }</button>
                { render_name_buttons(world_editor, place_index) }
                { name_editor.unwrap_or_default() }
            </li>
        }
    };
    let render_realm = |culture: usize| {
        let render_group = |(features, title): &(&[Feature], Text)| {
            let is_listed = |&place_index: &usize| {
                places[place_index].culture == culture && features.contains(&places[place_index].feature)
            };
            let entries: Vec<Html> = (0..places.len()).filter(is_listed).map(render_entry).collect();
            html! {
                if !entries.is_empty() {
                    <h3>{ lang.translate(title) }</h3>
                    <ul>{ for entries }</ul>
                }
            }
        };
        html! { <div class={classes!("culture", format!("realm-{culture}"))}>{ for GROUPS.iter().map(render_group) }</div> }
    };
    html! {
        <section class="stack">
            <h2>{ t!(lang, "names-world-all-names") }</h2>
            <div class="gazetteer">{ for (0..world_editor.world.cultures.len()).map(render_realm) }</div>
        </section>
    }
}

/// Renders the reroll and lock buttons for the place at `place_index`.
pub fn render_name_buttons(world_editor: &WorldEditor, place_index: usize) -> Html {
    let lang = world_editor.host.lang;
    let place = &world_editor.world.places[place_index];
    let is_locked = place.locked;
    let name = place.name.clone();
    let on_reroll = world_editor.on_operation.reform(move |()| Operation::Reroll(name.clone()));
    let on_lock =
        world_editor.on_operation.reform(move |()| Operation::SetLocked { place_index, is_locked: !is_locked });
    icons::render_reroll_and_lock_buttons(lang, &place.name, is_locked, on_reroll, on_lock)
}
