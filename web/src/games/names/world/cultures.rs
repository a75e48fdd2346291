//! The controls for a world's cultures and its size.

use bukva_core::app::names::WorldPlan;

use super::editor::WorldEditor;
use super::naming::build_culture_view;
use super::operation::Operation;
use super::people;
use super::stored_world::{CultureSources, MAX_LIST_LENGTH, World};
use crate::games::names::default_cultures::iter_default_cultures;
use crate::games::names::source_form::{Selection, SourceForm};
use crate::games::names::{blend, model};
use crate::ui::prelude::*;

/// Converts `source` to its explicit stored form, which is independent of the UI language.
pub fn normalize_source(lang: Lang, source: &str) -> String {
    blend::to_setting(&blend::parse_blend(lang, source))
}

/// Renders the controls of `world`, which includes the settings of the operations that are still being computed.
pub fn render_controls(editor: &WorldEditor, view: &View, world: &World, is_busy: bool) -> Html {
    let lang = editor.host.lang;
    let World { plan, cultures, invents_people, .. } = world;
    let on_operation = &editor.on_operation;
    let max_town_count = *WorldPlan::TOWN_COUNT_RANGE.end();
    let min_town_count = world.get_min_town_count().min(max_town_count);
    let can_add = plan.cultures < *WorldPlan::CULTURE_COUNT_RANGE.end() && min_town_count < max_town_count;
    let on_add = iter_default_cultures(lang)
        .find(|source| can_add && cultures.iter().all(|culture| culture.source != *source))
        .map(|source| on_operation.reform(move |()| Operation::AddCulture(source.clone())));
    let model_view = View { on_change: on_operation.reform(Operation::SetModel), ..world.model.apply_to_view(view) };
    let model_controls = ui::concat_nodes([
        model::render_first_select(lang, &model_view),
        model::render_temperature_slider(lang, &model_view),
        model::render_kind_and_order_controls(lang, &model_view),
    ]);
    html! {
        <section class="stack screen-only">
            <h2>{ t!(lang, "names-world-cultures") }</h2>
            <div class="cultures">
                { for (0..cultures.len()).map(|culture| render_culture(editor, view, world, culture, is_busy)) }
            </div>
            <div class="controls">
                { ui::render_button(t!(lang, "names-world-add-culture"), on_add) }
                { ui::render_number_field(t!(lang, "names-world-towns"), plan.towns, min_town_count..=max_town_count, on_operation.reform(Operation::SetTownCount)) }
                { ui::render_number_field(t!(lang, "names-world-people-in-each"), plan.people, WorldPlan::PERSON_COUNT_RANGE, on_operation.reform(Operation::SetPersonCount)) }
                { ui::render_checkbox(t!(lang, "names-world-invent-people"), *invents_people, on_operation.reform(Operation::SetInventsPeople)) }
            </div>
            { ui::render_collapsible(t!(lang, "names-generate-more-settings"), ui::render_controls(model_controls)) }
        </section>
    }
}

fn render_culture(editor: &WorldEditor, view: &View, world: &World, culture: usize, is_busy: bool) -> Html {
    let WorldEditor { host, on_operation, .. } = editor;
    let lang = host.lang;
    let CultureSources { given_name_list, family_name_list, pasted_list, parse_options, .. } = &world.cultures[culture];
    let on_remove =
        (world.cultures.len() > 1).then(|| on_operation.reform(move |()| Operation::RemoveCulture(culture)));
    let on_apply = on_operation.reform(move |(source, pasted_list, parse_options): Selection| Operation::SetSource {
        culture,
        source: source.to_string(),
        pasted_list: pasted_list.to_string(),
        parse_options: parse_options.to_string(),
    });
    let on_given =
        on_operation.reform(move |list: AttrValue| Operation::SetGivenNames { culture, list: list.to_string() });
    let on_family =
        on_operation.reform(move |list: AttrValue| Operation::SetFamilyNames { culture, list: list.to_string() });
    let name_list_controls = html! {
        <div class="controls">
            { ui::render_select(t!(lang, "names-world-given-names"), given_name_list, &people::build_given_name_choices(host), on_given) }
            { ui::render_select(t!(lang, "names-world-family-names"), family_name_list, &people::build_family_name_choices(host), on_family) }
        </div>
    };
    let title = t!(lang, "names-world-culture-n", n = culture + 1);
    html! {
        <div key={format!("{}/{culture}", world.id)} class={classes!("culture", "stack", format!("realm-{culture}"))}
            role="group" aria-label={title.clone()}>
            <h3>{ title }<bdi>{ world.get_realm_name(culture).to_owned() }</bdi></h3>
            <SourceForm view={build_culture_view(view, &world.cultures[culture])} pasted_list={pasted_list.clone()}
                parse_options={parse_options.clone()} max_list_length={MAX_LIST_LENGTH} {is_busy} {on_apply}
                action={ui::render_button(t!(lang, "names-world-remove-culture"), on_remove)} />
            { ui::render_collapsible(t!(lang, "names-world-people-names"), name_list_controls) }
        </div>
    }
}
