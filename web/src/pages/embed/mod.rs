//! The Embed page: a settings form, the generated snippet and a widget preview.

mod attributes;
mod snippet;

use bukva_core::words::Orthography;

use gloo::timers::callback::Timeout;

use self::attributes::{MissingLists, collect_attributes};
use crate::games::{self, GAMES};
use crate::platform::settings::{Changes, Settings};
use crate::platform::show_preview;
use crate::ui::game::{Attribute, Game, Mode, SEED};
use crate::ui::prelude::*;
use crate::ui::view::STORED_PREFIX;

/// The debounce delay of the preview.
const PREVIEW_DELAY_MS: u32 = 300;

const ROWS_ATTRIBUTE: Attribute = Attribute::new_text("rows", text!("embed-most-rows"));

const SNIPPET_FORMATS: [(&str, Text); 2] = [("script", text!("embed-script")), ("iframe", text!("embed-iframe"))];
const THEMES: [(&str, Text); 3] =
    [("", text!("embed-the-reader")), ("light", text!("embed-light")), ("dark", text!("embed-dark"))];

#[derive(Clone, PartialEq, Properties)]
pub struct EmbedPageProps {
    pub settings: Settings,
    pub on_change: Callback<Changes>,
}

#[component]
pub fn EmbedPage(EmbedPageProps { settings, on_change }: &EmbedPageProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let game = settings.get("widget").and_then(|slug| games::find_by_slug(&slug)).unwrap_or(GAMES[1]);
    let mode = game.find_mode(&settings.get("mode").unwrap_or_default()).unwrap_or(&game.modes[0]);
    let on_change = on_change.reform(move |changes| clear_stale_state(mode, changes));
    let view = View::new(lang, game.slug, settings.clone(), on_change, Callback::noop());
    let attributes = collect_attributes(lang, &view, game, mode);
    let has_custom_list = view.get_custom_source().is_some();
    let is_list_form_expanded = *use_state(|| has_custom_list || attributes.is_err());

    // A link must not make the app fetch from a third party, so the preview loads only a `src` that the user has typed
    // or confirmed.
    let confirmed_list_url = use_state(AttrValue::default);
    let list_url = view.get_or("src", "");
    let on_confirm = Callback::from({
        let (setter, view) = (confirmed_list_url.setter(), view.clone());
        move |url: AttrValue| {
            view.set("src", &url);
            setter.set(url);
        }
    });
    let list_form = render_custom_words_fields(lang, &view, on_confirm.clone());
    let list_form_title = t!(lang, "embed-use-your-own-words");
    html! {
        <>
            <h1>{ t!(lang, "embed-embed-game-site") }</h1>
            <p class="lede">{ t!(lang, "embed-choose-game-solver-or") }</p>
            <div class="embed">
                <div class="stack">
                    { render_widget_fields(lang, &view, game, mode) }
                    if mode.slug == "world" && view.get("shared").is_none() {
                        { ui::render_notice(t!(lang, "embed-world-missing")) }
                    }
                    { render_setting_fields(&host, &view, mode) }
                    if is_list_form_expanded {
                        <section class="stack"><h2>{ list_form_title }</h2>{ list_form }</section>
                    } else {
                        { ui::render_collapsible(list_form_title, list_form) }
                    }
                    { match &attributes {
                        Ok(attributes) => render_snippet(lang, &view, game, attributes),
                        Err(missing_lists) => ui::render_notice(explain_missing_lists(&host, missing_lists)),
                    } }
                    { render_example_links(lang) }
                </div>
                if let Ok(attributes) = attributes {
                    <section class="stack">
                        <h2>{ t!(lang, "common-preview") }</h2>
                        if list_url.is_empty() || list_url == *confirmed_list_url {
                            <Preview game={game.slug} {attributes} />
                        } else {
                            <div>{ ui::render_button(t!(lang, "embed-load-list-for-preview"), on_confirm.reform(move |()| list_url.clone())) }</div>
                        }
                    </section>
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    game: &'static str,
    attributes: Settings,
}

#[component]
fn Preview(PreviewProps { game, attributes }: &PreviewProps) -> Html {
    let lang = use_host().lang;
    let preview = use_node_ref();
    let container = preview.clone();
    let attributes = attributes.with_value("lang", attributes.get("lang").or(Some(lang.tag().into())));
    use_effect_with((snippet::build_iframe_url(game, &attributes), t!(lang, "common-preview")), move |(url, title)| {
        let url = url.clone();
        let title = title.clone();
        let update_preview = move || {
            if let Some(container) = container.cast() {
                show_preview(&container, &url, &title);
            }
        };
        let timeout = Timeout::new(PREVIEW_DELAY_MS, update_preview);
        move || drop(timeout)
    });
    html! { <div ref={preview} /> }
}

/// Extends `changes` to remove the state of `mode` that has no field, such as a map's names, if they invalidate it.
fn clear_stale_state(mode: &Mode, mut changes: Changes) -> Changes {
    if changes.iter().any(|(name, _)| ["widget", "mode", "dictionary", "source", "temperature", "seed"].contains(name))
    {
        let has_field = |name: &str| mode.attributes.iter().any(|attribute| attribute.name == name);
        changes.extend(mode.user_data_keys.iter().filter(|name| !has_field(name)).map(|&name| (name, None)));
    }
    if changes.iter().any(|(name, _)| ["widget", "mode", "cultures", "towns", "shape", "seed"].contains(name)) {
        changes.push(("shared", None));
    }
    changes
}

fn explain_missing_lists(host: &Host, missing_lists: &MissingLists) -> AttrValue {
    match missing_lists {
        MissingLists::One(id) if id.starts_with(STORED_PREFIX) => {
            t!(host.lang, "embed-stored-list-missing", name = ui::get_user_list_title(host, id))
        }
        MissingLists::One(_) => t!(host.lang, "embed-pasted-list-missing"),
        MissingLists::Several => t!(host.lang, "embed-several-lists-missing"),
    }
}

fn render_widget_fields(lang: Lang, view: &View, game: &Game, mode: &Mode) -> Html {
    let build_choice = |slug: &'static str, title: &Text| (AttrValue::Static(slug), lang.translate(title));
    let games: Vec<_> = GAMES.iter().map(|game| build_choice(game.slug, &game.title)).collect();
    let modes: Vec<_> = game.iter_listed_modes().map(|mode| build_choice(mode.slug, &mode.title)).collect();
    let all_charts_choice = build_choice("", &text!("embed-all-of-them"));
    let charts: Vec<_> = [all_charts_choice]
        .into_iter()
        .chain(mode.charts.iter().map(|chart| build_choice(chart.slug, &chart.title)))
        .collect();
    // Changing the game clears these settings, since another game may interpret the same name differently.
    let game_settings = game.modes.iter().flat_map(|mode| mode.attributes).map(|attribute| attribute.name);
    let reset_changes: Changes = game_settings
        .chain(game.passthrough_settings.iter().copied())
        .chain(["mode", "chart"])
        .map(|name| (name, None))
        .collect();
    let on_game = view.on_change.reform(move |game| [reset_changes.clone(), vec![("widget", Some(game))]].concat());
    let on_bare = view.on_change.reform(|is_bare: bool| vec![("bare", is_bare.then(|| "true".into()))]);
    html! {
        <div class="controls">
            { ui::render_select(t!(lang, "embed-game"), game.slug, &games, on_game) }
            { ui::render_select(t!(lang, "common-mode"), mode.get_listed_slug(), &modes, view.create_setter("mode")) }
            if charts.len() > 1 {
                { ui::render_select(t!(lang, "embed-chart"), &view.get_or("chart", ""), &charts, view.create_setter("chart")) }
                { ui::render_checkbox(t!(lang, "embed-chart-alone"), view.get_flag("bare", false), on_bare) }
            }
        </div>
    }
}

fn render_setting_fields(host: &Host, view: &View, mode: &Mode) -> Html {
    let lang = host.lang;
    let render_field = |&Attribute { name, ref label, choices }: &Attribute| {
        let label = lang.translate(label);
        let value = view.get_or(name, "");
        let default_label = t!(lang, "embed-default");
        let field = match choices.map(|choices| choices(lang)) {
            Some(mut choices) => {
                choices.insert(0, (AttrValue::default(), default_label));
                if value.starts_with(STORED_PREFIX) {
                    choices.push((value.clone(), ui::get_user_list_title(host, &value)));
                }
                ui::render_select(label, &value, &choices, view.create_setter(name))
            }
            None => ui::render_text_field(label, value, default_label, view.create_setter(name)),
        };
        html! { <div key={name}>{ field }</div> }
    };
    let mut languages = vec![(AttrValue::default(), t!(lang, "embed-as-the-page"))];
    languages.extend(Lang::iter_all().map(|lang| (lang.tag().into(), lang.name().into())));
    let render_setting_select = |label, name, choices: &[_]| {
        ui::render_select(label, &view.get_or(name, ""), choices, view.create_setter(name))
    };
    html! {
        <div class="embed-settings">
            { render_setting_select(t!(lang, "embed-language"), "lang", &languages) }
            { render_setting_select(t!(lang, "embed-theme"), "theme", &ui::translate_choices(lang, &THEMES)) }
            <>{ for mode.attributes.iter().chain((!mode.charts.is_empty()).then_some(&ROWS_ATTRIBUTE)).chain([&SEED]).map(render_field) }</>
        </div>
    }
}

fn render_custom_words_fields(lang: Lang, view: &View, on_list_url: Callback<AttrValue>) -> Html {
    let placeholder = t!(lang, "embed-one-line-or-commas");
    let words = view.get_or("words", "");
    let suggested_tag = Orthography::detect_language(words.split([',', ';', '\n'])).and_then(Orthography::tag);
    let url_label = t!(lang, "embed-or-address-list");
    html! {
        <>
            { ui::render_text_area(t!(lang, "embed-words"), words, placeholder, view.create_setter("words")) }
            { ui::render_text_field(url_label, view.get_or("src", ""), "https://…/words.txt".into(), on_list_url) }
            { ui::render_language_picker(lang, &view.get_or("language", ""), suggested_tag, view.create_setter("language")) }
        </>
    }
}

fn render_snippet(lang: Lang, view: &View, game: &Game, attributes: &Settings) -> Html {
    let snippet_format = view.get_or("form", "script");
    let is_auto_height = view.get_flag("auto-height", false);
    let text = AttrValue::from(match snippet_format.as_str() {
        "iframe" => snippet::build_iframe_snippet(game.slug, attributes, &lang.translate(&game.title), is_auto_height),
        _ => snippet::build_element_snippet(game.slug, attributes),
    });
    let auto_height_label = t!(lang, "embed-fit-height-adds-script");
    html! {
        <section class="card stack">
            <div class="controls">
                { ui::render_segmented_control(t!(lang, "embed-kind-of-code"), &snippet_format, &ui::translate_choices(lang, &SNIPPET_FORMATS), view.create_setter("form")) }
                if snippet_format == "iframe" { { ui::render_checkbox(auto_height_label, is_auto_height, view.create_setter("auto-height")) } }
            </div>
            <pre class="snippet">{ text.clone() }</pre>
            <div class="row">{ ui::render_copy_button(t!(lang, "embed-copy-the-code"), text) }</div>
            { ui::render_aside(t!(lang, "embed-choose-iframe-if-blog")) }
        </section>
    }
}

fn render_example_links(lang: Lang) -> Html {
    let articles = GAMES.iter().map(|game| game.render_article_link(lang));
    html! { <p class="row example-posts">{ t!(lang, "embed-example-posts") }{ for articles }</p> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_of_a_mode_have_distinct_labels() {
        for (lang, mode) in
            Lang::iter_all().flat_map(|lang| GAMES.iter().flat_map(|game| game.modes).map(move |mode| (lang, mode)))
        {
            let mut labels = vec![t!(lang, "embed-language"), t!(lang, "embed-theme"), t!(lang, "embed-words")];
            for attribute in mode.attributes.iter().chain([&ROWS_ATTRIBUTE, &SEED]) {
                let label = lang.translate(&attribute.label);
                assert!(!labels.contains(&label), "{}: two fields are labelled {label}", mode.slug);
                labels.push(label);
            }
        }
    }
}
