//! A game's page: the heading, the mode tabs and the current mode's view.

use super::location::Navigation;
use super::tabs::render_tabs;
use crate::platform::settings::Settings;
use crate::ui::game::{Game, Mode};
use crate::ui::prelude::*;
use crate::ui::view::has_unsupported_version;

pub fn render_game_page(lang: Lang, navigation: &Navigation, game: &Game, mode: &Mode) -> Html {
    let Navigation { location, on_change, on_replace, .. } = navigation;
    // A link must not make the app fetch from a third party.
    let settings = location.settings.with_value("src", None);
    let view = View::new(lang, game.slug, settings, on_change.clone(), Callback::noop());
    let content = if has_unsupported_version(&view.settings) {
        ui::render_error(t!(lang, "shell-link-made-later-version"))
    } else {
        let chart = view.get("chart").or(mode.charts.first().map(|chart| chart.slug.into()));
        let embed_settings = location.build_embed_settings().map(|settings| settings.with_value("chart", chart));
        ui::Presentation { embed_settings, ..ui::Presentation::default() }.provide_context(html! {
            <ui::WithRecords group={game.slug}>{ mode.render_view(lang, &view) }</ui::WithRecords>
        })
    };
    if mode.is_bare {
        return html! { <div class="view">{ content }</div> };
    }
    let can_reset = !location.settings.is_empty() && game.find_mode(mode.slug).is_some();
    html! {
        <>
            <div class="game-head">
                <h1>{ lang.translate(&game.title) }</h1>
                { render_tabs(lang, location, game, mode) }
            </div>
            if let Some(replaced_settings) = location.replaced_settings.clone() {
                <div class="banner" role="status">
                    <p>{ t!(lang, "shell-work-displaced") }</p>
                    { ui::render_button(t!(lang, "common-bring-back"), on_replace.reform(move |()| replaced_settings.clone())) }
                </div>
            }
            <div class="view">{ content }</div>
            if !mode.charts.is_empty() {
                <p class="view-article">{ t!(lang, "shell-from-the-start") }{ " " }{ game.render_article_link(lang) }</p>
            }
            <p class="view-reset" hidden={!can_reset}>
                <button type="button" onclick={on_replace.reform(|_| Settings::default())}>{ t!(lang, "shell-reset-settings") }</button>
            </p>
        </>
    }
}
