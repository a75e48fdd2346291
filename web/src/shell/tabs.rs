//! A game's top bar: a tab for each way to play, and a menu of the Solver and Explore.

use super::chrome::render_nav_link;
use super::location::{Location, build_link};
use super::menu::Menu;
use super::route::Route;
use crate::ui::game::{Game, Mode};
use crate::ui::prelude::*;

pub fn render_tabs(lang: Lang, location: &Location, game: &Game, current_mode: &Mode) -> Html {
    let render_links = |is_analysis: bool| -> Html {
        let modes = game.iter_listed_modes().filter(|mode| mode.is_analysis == is_analysis);
        modes
            .map(|mode| render_mode_links(lang, location, game, mode, mode.slug == current_mode.get_listed_slug()))
            .collect()
    };
    html! {
        <nav class="tabs" aria-label={t!(lang, "common-mode")}>
            { render_links(false) }
            <Menu class_prefix="analysis" label={t!(lang, "shell-analysis")}>{ render_links(true) }</Menu>
        </nav>
    }
}

/// Renders the link to `mode`, and the link to its daily game if that has a tab.
fn render_mode_links(lang: Lang, location: &Location, game: &Game, mode: &Mode, is_current: bool) -> Html {
    let title = lang.translate(&mode.title);
    let mode_link = location.build_mode_link(game, mode);
    let Some(daily_title) = &mode.daily_tab_title else { return render_nav_link(mode_link, title, is_current) };
    let settings = location.resolve_mode_settings(game, mode);
    let is_daily = settings.get("game").is_some_and(|kind| kind == "daily") && settings.get("challenge").is_none();
    let build_kind_link = |kind: &'static str| {
        let changes = vec![("game", Some(kind.into())), ("challenge", None)];
        build_link(&Route::from_mode(game, mode), &settings.with_changes(changes))
    };
    let (play_link, daily_link) =
        if is_daily { (build_kind_link("guess"), mode_link) } else { (mode_link, build_kind_link("daily")) };
    ui::concat_nodes([
        render_nav_link(play_link, title, is_current && !is_daily),
        render_nav_link(daily_link, lang.translate(daily_title), is_current && is_daily),
    ])
}
