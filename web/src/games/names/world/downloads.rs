//! The download buttons for a world.

use bukva_core::app::names::Geography;
use bukva_core::names::Request;
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::name_base;
use bukva_protocol::requests::names::{GenerateBatch, ModelSpec};

use super::files;
use super::stored_world::World;
use crate::platform::engine::Engine;
use crate::platform::save_file;
use crate::ui::prelude::*;

/// Azgaar's generator needs more names than a realm has, so each name base is padded to this size with generated names.
const NAMES_PER_BASE: u32 = 200;

#[derive(PartialEq, Properties)]
pub struct DownloadsProps {
    pub world: Rc<World>,
    pub geography: Rc<Geography>,
    /// The model specs, indexed by culture.
    pub models: Vec<ModelSpec>,
}

#[component]
pub fn Downloads(DownloadsProps { world, geography, models }: &DownloadsProps) -> Html {
    let lang = use_host().lang;
    let task = use_task::<()>();
    let file_stem = if world.title.is_empty() { "world" } else { world.title.as_str() };
    let create_export_callback = |serialise: fn(&World) -> String| {
        let world = world.clone();
        Callback::from(move |()| serialise(&world))
    };
    let get_svg = {
        let geography = geography.clone();
        let world = world.clone();
        Callback::from(move |()| files::write_svg(lang, &geography, &world))
    };
    let on_save_bases = {
        let task = task.clone();
        let world = world.clone();
        let models = models.clone();
        let file_name = format!("{file_stem}.txt");
        Callback::from(move |()| {
            let world = world.clone();
            let models = models.clone();
            let file_name = file_name.clone();
            task.start(async move |engine| {
                save_file(&file_name, "text/plain", &build_name_bases(&engine, &world, &models).await?.into());
                Ok(())
            });
        })
    };
    html! {
        <section class="stack screen-only">
            <h2>{ t!(lang, "names-world-download") }</h2>
            <div class="row">
                { ui::render_download_button("SVG".into(), format!("{file_stem}.svg"), get_svg.clone()) }
                { ui::render_png_button(format!("{file_stem}.png"), get_svg) }
                { ui::render_download_button("JSON".into(), format!("{file_stem}.json"), create_export_callback(files::write_json)) }
                { ui::render_download_button("CSV".into(), format!("{file_stem}.csv"), create_export_callback(files::write_csv)) }
                { ui::render_save_button(t!(lang, "names-world-name-bases"), on_save_bases) }
            </div>
            { task.render_status() }
        </section>
    }
}

async fn build_name_bases(engine: &Engine, world: &World, models: &[ModelSpec]) -> Result<String, Failure> {
    let mut bases = Vec::new();
    for (culture, model) in models.iter().enumerate() {
        let culture_places =
            world.places.iter().filter(|place| place.culture == culture && place.feature != Feature::Person);
        let mut names: Vec<String> = culture_places.map(|place| place.name.clone()).collect();
        let mut request = Request::new(NAMES_PER_BASE.saturating_sub(names.len() as u32), world.plan.seed);
        request.avoid = world.places.iter().map(|place| place.name.clone()).collect();
        match engine.send_request(&GenerateBatch { model: model.clone(), request, shared_names: Vec::new() }).await {
            Ok(batch) => names.extend(batch.cards.into_iter().map(|card| card.name)),
            Err(failure) if failure.is_transient() => return Err(failure),
            // A link's recipient may not have the author's list, so export the existing names only.
            Err(_) => {}
        }
        bases.push(name_base(world.get_realm_name(culture), &names));
    }
    Ok(bases.join("\r\n"))
}
