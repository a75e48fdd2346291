//! Stores and opens new worlds, and keeps the address bar a link to the open one.

use bukva_core::names::map::world::Shape;

use super::creation::{build_new_world_view, compute_world};
use super::deletion::is_known_world;
use super::map_link::{find_remembered_map, is_map_view, replace_remembered_map, to_map_view};
use super::stored_world::{WORLDS, World};
use crate::platform::engine::Engine;
use crate::platform::generate_seed;
use crate::platform::settings::Changes;
use crate::ui::prelude::*;

/// The settings that request a world.
const IMPORT_SETTINGS: [&str; 5] = ["shared", "cultures", "towns", "shape", "seed"];
/// The other settings that a new world copies.
const COPIED_SETTINGS: [&str; 11] =
    ["source", "dictionary", "words", "first", "kind", "order", "temperature", "land", "names", "locked", "avoid"];

pub struct WorldImport {
    /// Whether the world that the settings request is being computed.
    pub is_running: bool,
    /// Whether the settings must stay as they are: that world is neither stored nor refused yet.
    pub is_pending: bool,
    /// The progress, or why the world was refused.
    pub status: Html,
    pub on_create: Callback<Shape>,
}

/// Imports the world that the initial settings request, unless their `world` is stored or deleted, and the remembered
/// map.
#[hook]
pub fn use_world_import(view: &View) -> WorldImport {
    let host = use_host();
    let task = use_task::<Option<AttrValue>>();
    let requests = use_memo((), |()| {
        let is_known = view.get("world").is_some_and(|id| is_known_world(&host.store, id.trim()));
        let has_import_settings = IMPORT_SETTINGS.iter().any(|name| view.get(name).is_some());
        let is_requested = host.is_widget || !is_known && (has_import_settings || is_map_view(view));
        let is_other_map = |settings: &_| to_map_view(view, settings).settings != view.settings;
        (is_requested, find_remembered_map(&host.store).filter(is_other_map))
    });
    let is_pending = use_mut_ref(|| requests.0 || requests.1.is_some());
    let is_started = use_mut_ref(|| false);
    let is_running = *is_pending.borrow() && (task.is_running() || !*is_started.borrow());
    {
        let (host, view, task, is_pending) = (host.clone(), view.clone(), task.clone(), is_pending.clone());
        use_effect_with((), move |()| {
            is_started.replace(true);
            if !*is_pending.borrow() {
                return;
            }
            task.start(async move |engine| {
                let (is_requested, remembered_map) = &*requests;
                // A map whose source cannot be downloaded is imported at a later visit.
                if let Some(settings) = remembered_map
                    && let Ok(world) = compute_world(&engine, &host, &to_map_view(&view, settings)).await
                {
                    replace_remembered_map(&host.store, settings, world.ok().map(|world| store_world(&host, world)));
                }
                let error = if *is_requested { import_world(&engine, &host, &view).await? } else { None };
                is_pending.replace(false);
                Ok(error)
            });
        });
    }
    let error = task.get_fresh_value().and_then(Rc::unwrap_or_clone);
    let status = error.map_or_else(|| task.render_status(), ui::render_error);
    let was_pending = *is_pending.borrow();
    let view = view.clone();
    let on_create = Callback::from(move |shape| {
        is_pending.replace(false);
        let (host, view) = (host.clone(), build_new_world_view(&view, shape, generate_seed()));
        task.start(async move |engine| import_world(&engine, &host, &view).await);
    });
    WorldImport { is_running, is_pending: was_pending, status, on_create }
}

/// Stores and opens the world of the settings, or returns why it is refused.
async fn import_world(engine: &Engine, host: &Host, view: &View) -> Result<Option<AttrValue>, Failure> {
    let result = compute_world(engine, host, view).await?.map(|world| store_world(host, world));
    // A widget has one world, and its other attributes must still apply after one of them changes.
    if let (Ok(id), false) = (&result, host.is_widget) {
        view.apply_changes(build_open_changes(Some(id.to_string().into())));
    }
    Ok(result.err())
}

/// Returns the id of `world`, which is stored unless an equal one is. So a link that is opened twice gives one world.
fn store_world(host: &Host, world: World) -> u32 {
    let worlds = host.store.open(&WORLDS);
    let existing_world = worlds.list().into_iter().find(|other| other.plan == world.plan && other.to_shared() == world);
    existing_world.map(|world| world.id).unwrap_or_else(|| {
        let id = generate_seed();
        worlds.put(World { id, ..world });
        id
    })
}

/// Builds the changes after which the settings name only the world `id`.
pub fn build_open_changes(id: Option<AttrValue>) -> Changes {
    IMPORT_SETTINGS.into_iter().chain(COPIED_SETTINGS).map(|name| (name, None)).chain([("world", id)]).collect()
}

/// Writes the id and the link of the open stored world to the settings, or clears them if there is none. In this
/// browser the id opens the latest version, and anywhere else the link opens a copy.
#[hook]
pub fn use_address_bar(view: &View, id_and_link: Option<(u32, AttrValue)>, is_enabled: bool) {
    let view = view.clone();
    use_effect_with(is_enabled.then_some(id_and_link), move |state| {
        let Some(id_and_link) = state.clone() else { return };
        let (id, link) = id_and_link.unzip();
        let mut changes = build_open_changes(id.map(|id| id.to_string().into()));
        changes.retain(|change| change.0 != "shared");
        changes.push(("shared", link));
        if view.settings.with_changes(changes.clone()) != view.settings {
            view.apply_changes(changes);
        }
    });
}
