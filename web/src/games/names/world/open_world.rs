//! Renders one world: its map, cultures and names.

use bukva_core::app::names::Geography;
use bukva_protocol::requests::world::BuildGeography;

use super::downloads::Downloads;
use super::editor::{EditorState, use_world_editor};
use super::events::use_world_events;
use super::gazetteer::render_gazetteer;
use super::history_bar::HistoryBar;
use super::name_editor::NameEditor;
use super::naming::resolve_sources;
use super::operation::Operation;
use super::stored_world::{MAX_TEXT_LENGTH, World};
use super::{cultures, map_view, shapes};
use crate::games::names::SHAPE_CHOICES;
use crate::platform::generate_seed;
use crate::platform::settings::Settings;
use crate::ui::prelude::*;

/// The place being edited, and whether it was selected on the map or in the gazetteer.
#[derive(Clone, Copy, PartialEq)]
struct Selection {
    world_id: u32,
    place_index: usize,
    is_on_map: bool,
}

#[derive(PartialEq, Properties)]
pub struct OpenWorldProps {
    pub view: View,
    pub world: Rc<World>,
    /// `world`, encoded as the `shared` setting.
    pub link: AttrValue,
    /// The control that opens another world.
    pub picker: Html,
    pub on_create: Callback<()>,
    /// `None` if `world` is not stored.
    pub on_delete: Option<Callback<()>>,
}

#[component]
pub fn OpenWorld(OpenWorldProps { view, world, link, picker, on_create, on_delete }: &OpenWorldProps) -> Html {
    let EditorState { editor, requested_world, is_busy, input_tracker, on_undo, on_redo, status } =
        use_world_editor(view, world);
    let world_editor = &editor;
    let host = &editor.host;
    let lang = host.lang;
    let geography_task = use_query(Some(BuildGeography(world.get_layout())));
    use_world_events(view, world);

    let state = use_state(|| None::<Selection>);
    let selection =
        state.filter(|selection| selection.world_id == world.id && selection.place_index < world.places.len());
    let setter = state.setter();
    let on_select = Callback::from(move |new_selection: Option<Selection>| {
        setter.set(new_selection.filter(|_| new_selection != selection))
    });
    let world_id = world.id;
    let create_select_callback =
        |is_on_map| on_select.reform(move |place_index| Some(Selection { world_id, place_index, is_on_map }));
    let render_name_editor = |is_on_map: bool| {
        let Selection { place_index, .. } = selection.filter(|selection| selection.is_on_map == is_on_map)?;
        let on_close = on_select.reform(|()| None);
        Some((
            place_index,
            html! { <NameEditor editor={world_editor.clone()} {place_index} has_name_buttons={is_on_map} {on_close} /> },
        ))
    };

    let render_world_map = |geography: &Rc<Geography>| {
        map_view::render_map(
            lang,
            geography,
            world,
            selection.map(|selection| selection.place_index),
            create_select_callback(true),
        )
    };
    let on_title = editor
        .on_operation
        .reform(|title: AttrValue| Operation::SetTitle(title.chars().take(MAX_TEXT_LENGTH).collect()));
    let on_rename_all = editor.on_operation.reform(|()| Operation::RenameAll);
    let on_regenerate_terrain = editor.on_operation.reform(|()| Operation::SetLand(generate_seed()));
    let on_shape = editor.on_operation.reform(|code: AttrValue| Operation::SetShape(shapes::parse_shape(&code)));
    let shape_code = shapes::get_shape_code(requested_world.plan.shape);
    let link = view.build_share_link("world", &Settings::default().with_value("shared", Some(link.clone())));
    let model_view = world.model.apply_to_view(view);
    let unnamed_count = world.places.iter().filter(|place| place.name.is_empty()).count();
    let models: Vec<_> =
        world.cultures.iter().map(|culture| resolve_sources(host, &model_view, culture).build_model_spec()).collect();
    input_tracker.render_scope(html! {
        <>
            if !host.is_widget {
                <div class="controls">
                    { picker.clone() }
                    { ui::render_text_field(t!(lang, "names-world-title"), world.title.clone().into(), t!(lang, "names-world-untitled"), on_title) }
                    { ui::render_button(t!(lang, "names-world-new-world"), on_create.clone()) }
                    { ui::render_button(t!(lang, "names-world-delete"), on_delete.clone()) }
                </div>
            }
            <div class="world-map stack">
                { geography_task.render_result(render_world_map) }
                { render_name_editor(true).map(|(place_index, editor)| html! { <div key={place_index}>{ editor }</div> }).into_iter().collect::<Html>() }
            </div>
            <div class="controls screen-only">
                { ui::render_primary_button(t!(lang, "names-world-new-names"), on_rename_all) }
                { ui::render_button(t!(lang, "names-world-new-land"), on_regenerate_terrain) }
                { ui::render_select(t!(lang, "names-world-shape"), shape_code, &ui::translate_choices(lang, &SHAPE_CHOICES), on_shape) }
                { ui::render_copy_link_button(lang, link) }
            </div>
            if unnamed_count > 0 && world.pending.is_none() {
                { ui::render_notice(t!(lang, "names-world-n-unnamed", n = unnamed_count)) }
            }
            { cultures::render_controls(world_editor, view, &requested_world, is_busy) }
            { render_gazetteer(world_editor, render_name_editor(false), &create_select_callback(false)) }
            if let Some(geography) = geography_task.get_value() {
                <Downloads world={world.clone()} {geography} {models} />
            }
            <HistoryBar {on_undo} {on_redo} {status} />
        </>
    })
}
