//! The Generate mode: a batch of names and the controls for its constraints.

mod batch;
mod history;
mod request;

use bukva_protocol::requests::names::{GenerateBatch, GenerateMatchingBatch, GeneratedBatch};
use serde::Serialize;

use self::history::HISTORY;
use super::favourites::use_favourites;
use super::sources::use_pinned_sources;
use crate::games::names::settings::{parse_linked_names, with_cleared_settings};
use crate::platform::generate_seed;
use crate::ui::prelude::*;

/// The detail of the `names` event.
#[derive(Serialize)]
struct NamesEvent<'a> {
    names: Vec<&'a str>,
    source: String,
    seed: u32,
    shortfall: Option<&'a str>,
}

#[component]
pub fn Generate(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let seed = ui::use_seed(view);
    let sources = use_pinned_sources(view);
    let favourites = use_favourites(view, sources.to_setting());
    // A link's `names` setting is retained until any other setting changes.
    let editing_view = with_cleared_settings(view, &["names"]);

    let excluded_names = HISTORY.with_borrow(|history| history.get_excluded_names(seed).to_vec());
    let excluded_count = excluded_names.len();
    // If the history has the seed, `names` is the copy that `use_pinned_names` wrote, and the batch is regenerated.
    let shared_names =
        if excluded_count == 0 { parse_linked_names(view, request::MAX_NAME_COUNT as usize) } else { Vec::new() };
    let notice = sources.render_notice().filter(|_| shared_names.is_empty());
    let regex = view.get("regex").filter(|regex| !regex.is_empty() && shared_names.is_empty());
    let model = if shared_names.is_empty() { sources.build_model_spec() } else { sources.build_link_model_spec() };
    let mut request = request::build_request(view, seed);
    request.avoid = excluded_names;
    let generate_request = notice.is_none().then_some(GenerateBatch { model, request, shared_names });
    let plain_task = use_query(generate_request.clone().filter(|_| regex.is_none()));
    let regex_task = use_query(
        generate_request
            .zip(regex.as_ref())
            .map(|(generate_request, regex)| GenerateMatchingBatch(generate_request, regex.to_string())),
    );
    let task = if regex.is_some() { regex_task } else { plain_task };

    use_batch_events(view, task.get_fresh_value(), sources.to_setting(), seed);
    use_pinned_names(view, task.get_fresh_value().filter(|_| excluded_count > 0 && !host.is_widget));

    // On a wide viewport, the settings are expanded beside the names. Otherwise they are collapsed above them.
    let is_wide_layout = *use_memo((), |()| {
        let width = gloo::utils::window().inner_width().ok().and_then(|width| width.as_f64());
        !host.is_widget && width.is_some_and(|width| width >= 920.0)
    });
    // A name to resemble suits only its own source and feature.
    let source_view = with_cleared_settings(&editing_view, &["like"]);
    let on_generate = editing_view.create_setter("seed").reform(|()| draw_seed());
    let actions = html! {
        <div class="name-actions">
            { request::render_feature_select(lang, &source_view) }
            { ui::render_primary_button(t!(lang, "names-generate-generate"), on_generate.clone()) }
        </div>
    };
    let render_result = |batch: &Rc<GeneratedBatch>| {
        let is_exhausted = batch.shortfall.as_ref().is_some_and(|shortfall| shortfall.code() != "impossible");
        html! {
            <>
                if is_exhausted && excluded_count > 0 {
                    { render_history_banner(lang, excluded_count, &on_generate) }
                }
                { batch::render_batch(lang, &editing_view, &sources, &favourites, batch) }
            </>
        }
    };
    html! {
        <div class={classes!("namer", is_wide_layout.then_some("roomy"))}>
            { sources.render_picker(&source_view, actions) }
            <details class="more name-settings" open={is_wide_layout}>
                <summary>{ request::format_summary(lang, view) }</summary>
                { request::render_controls(lang, &editing_view, sources.parts[0].id.ends_with("-ru")) }
            </details>
            <div class="stack">
                { request::render_similarity_banner(lang, &editing_view) }
                { notice.unwrap_or_else(|| task.render_result(render_result)) }
                { favourites.render_list() }
            </div>
        </div>
    }
}

/// Returns a new seed, whose batches exclude every name shown so far.
fn draw_seed() -> u32 {
    let seed = generate_seed();
    HISTORY.with_borrow_mut(|history| history.register_seed(seed));
    seed
}

/// Explains that the names already shown are excluded, with a button that clears the history.
fn render_history_banner(lang: Lang, excluded_count: usize, on_generate: &Callback<()>) -> Html {
    let on_clear = on_generate.reform(|()| drop(HISTORY.take()));
    html! {
        <div class="banner">
            <p>{ t!(lang, "names-generate-shown-names-excluded", n = excluded_count) }</p>
            { ui::render_button(t!(lang, "names-generate-start-over"), on_clear) }
        </div>
    }
}

/// Writes the names of `batch` to the `names` setting. A batch that excludes earlier names does not follow from its
/// seed alone, so a reload and a copied URL need them.
#[hook]
fn use_pinned_names(view: &View, batch: Option<Rc<GeneratedBatch>>) {
    let names = batch.map(|batch| batch.cards.iter().map(|card| card.name.as_str()).collect::<Vec<_>>().join("\n"));
    let unwritten_names = names.filter(|names| view.get_or("names", "") != *names);
    ui::use_pinned_setting(view, "names", unwritten_names.map(AttrValue::from));
}

/// Adds each new batch to the history, announces it to screen readers, and emits the widget's `names` event.
#[hook]
fn use_batch_events(view: &View, batch: Option<Rc<GeneratedBatch>>, source: String, seed: u32) {
    let host = use_host();
    let view = view.clone();
    use_effect_with(batch, move |batch| {
        let Some(batch) = batch else { return };
        let lang = host.lang;
        let names: Vec<_> = batch.cards.iter().map(|card| card.name.as_str()).collect();
        HISTORY.with_borrow_mut(|history| history.record_names(&names));
        let first_names = names[..names.len().min(3)].join(", ");
        host.announce_message(&t!(lang, "names-generate-n-names-first", n = names.len(), first = first_names));
        let shortfall = batch.shortfall.as_ref().map(Failure::code);
        view.emit_event("names", &NamesEvent { names, source, seed, shortfall });
    });
}
