//! The World mode: stored worlds with several cultures.
//!
//! The `world` setting is the open world's id. `shared` is an encoded world from a link, and `cultures`, `towns`,
//! `shape` and `seed` specify a new one. Either is imported into the store on load, unless `world` is stored
//! or deleted.

mod creation;
mod cultures;
mod deletion;
mod downloads;
mod editor;
mod events;
mod files;
mod furniture;
mod gazetteer;
mod gesture;
mod history;
mod history_bar;
mod import;
mod labels;
mod map_link;
mod map_view;
mod model_settings;
mod name_editor;
mod naming;
mod open_world;
mod operation;
mod people;
mod picker;
mod rebase;
mod shapes;
mod stored_world;
mod svg_export;
#[cfg(test)]
mod tests;

use bukva_core::names::map::world::Shape;
pub use deletion::TOMBSTONES;
pub use history::STEPS;
pub use stored_world::WORLDS;
#[cfg(any(test, fuzzing))]
pub use stored_world::World;

use self::creation::{build_new_world_view, compute_world};
use self::open_world::OpenWorld;
use self::picker::{WorldPicker, format_world_title, use_world_list};
use crate::platform::generate_seed;
use crate::platform::store::Removed;
use crate::ui::prelude::*;

/// The land of the sample, which is displayed while no world is stored, and is stored by its first edit.
const SAMPLE_LAND: (Shape, u32) = (Shape::Coast, 3);

#[component]
pub fn Worlds(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let Host { lang, store, is_widget, .. } = host.clone();
    let undo = ui::use_undo();
    let list = use_world_list(view.get("world"));
    let import = import::use_world_import(view);
    let sample_view = build_new_world_view(view, SAMPLE_LAND.0, SAMPLE_LAND.1);
    let needs_sample = list.open_world.is_none() && !import.is_running && !is_widget;
    let sample_task = ui::use_keyed_task(needs_sample.then_some(()), async move |(), engine| {
        let world = compute_world(&engine, &host, &sample_view).await?;
        Ok(world.map(|world| Rc::new(stored_world::World { id: generate_seed(), ..world })))
    });
    let sample = sample_task.get_value().map(Rc::unwrap_or_clone);
    let world = list.open_world.clone().or_else(|| sample.clone()?.ok()).filter(|_| !import.is_running);
    let link = use_memo(world.clone(), |world| world.as_ref().map(|world| AttrValue::from(world.to_link())));
    let id_and_link = list.open_world.as_ref().map(|world| world.id).zip(Option::clone(&link));
    import::use_address_bar(view, id_and_link, !import.is_pending && !is_widget);

    let content = match (world.zip(Option::clone(&link)), sample) {
        (Some((world, link)), _) => {
            let on_select = view.on_change.reform(|id| import::build_open_changes(Some(id)));
            let on_delete = list.open_world.clone().map(|world| {
                let on_select = on_select.clone();
                Callback::from(move |()| {
                    let message = t!(lang, "names-world-deleted", name = format_world_title(lang, &world));
                    let (id, records) = (world.id, deletion::remove_world(&store, world.id));
                    let on_restore = on_select.reform(move |()| {
                        records.iter().for_each(Removed::restore);
                        id.to_string().into()
                    });
                    undo.show_prompt(message, on_restore);
                })
            });
            let next_shape = shapes::get_next_shape(world.plan.shape);
            let on_create = import.on_create.reform(move |()| next_shape);
            let picker = html! { <WorldPicker {list} {on_select} /> };
            html! { <OpenWorld view={view.clone()} {world} {link} {picker} {on_create} {on_delete} /> }
        }
        (None, Some(Err(message))) => ui::render_error(message),
        (None, _) => html! {
            <>
                { sample_task.render_status() }
                if import.is_running || sample_task.is_running() {
                    <div class="waiting" />
                }
            </>
        },
    };
    html! { <div class="stack">{ import.status }{ content }</div> }
}

/// [`Worlds`], with its settings read as those of a map.
#[component]
pub fn MapWorlds(ViewProps { view }: &ViewProps) -> Html {
    html! { <Worlds view={map_link::to_map_view(view, &view.settings)} /> }
}
