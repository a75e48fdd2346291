//! The header and the footer.

use super::location::focus_content;
use super::menu::Menu;
use super::route::Route;
use crate::games::GAMES;
use crate::platform::preferences::Preferences;
use crate::platform::store::StorageError;
use crate::ui::game::Game;
use crate::ui::prelude::*;

pub fn render_nav_link(href: impl Into<AttrValue>, label: AttrValue, is_current: bool) -> Html {
    html! { <a href={href.into()} aria-current={is_current.then_some("page")}>{ label }</a> }
}

pub fn render_header(route: &Route, lang: Lang, preferences: &Preferences) -> Html {
    html! {
        <header class="masthead">
            <button type="button" class="button skip" onclick={|_| focus_content()}>
                { t!(lang, "shell-skip-to-content") }
            </button>
            <a class="brand" href={Route::Home.to_href()}>
                <span aria-hidden="true">{ "Б" }</span><b>{ t!(lang, "shell-bukva") }</b>
            </a>
            <Menu class_prefix="menu" label={t!(lang, "shell-menu")}>{ render_menu_items(route, lang, preferences) }</Menu>
        </header>
    }
}

pub fn render_menu_items(route: &Route, lang: Lang, preferences: &Preferences) -> Html {
    let render_game_link = |game: &Game| {
        render_nav_link(Route::from_game(game).to_href(), lang.translate(&game.title), route.find_game() == Some(game))
    };
    let render_language_button = |other_lang: Lang| {
        let updated_preferences = Preferences { language: Some(other_lang.tag().into()), ..preferences.clone() };
        let onclick = move |_| updated_preferences.save();
        html! { <button type="button" lang={other_lang.tag()} {onclick}>{ other_lang.name() }</button> }
    };
    let (theme, theme_label) = if preferences.is_dark() {
        ("light", t!(lang, "shell-light-theme"))
    } else {
        ("dark", t!(lang, "shell-dark-theme"))
    };
    let themed_preferences = Preferences { theme: Some(theme.into()), ..preferences.clone() };
    let switch_theme = move |_| themed_preferences.save();
    html! {
        <>
            <nav aria-label={t!(lang, "shell-main")}>
                { for GAMES.iter().copied().map(render_game_link) }
                { render_nav_link(Route::Lists.to_href(), t!(lang, "common-my-lists"), *route == Route::Lists) }
            </nav>
            <div class="switches">
                <>{ for Lang::iter_all().filter(|&other_lang| other_lang != lang).map(render_language_button) }</>
                <button type="button" class="theme" aria-label={theme_label.clone()} title={theme_label}
                    onclick={switch_theme} />
            </div>
        </>
    }
}

pub fn render_footer(lang: Lang, embed_link: String) -> Html {
    let page_links = GAMES.iter().flat_map(|game| {
        game.iter_linked_pages().map(move |page| {
            render_nav_link(Route::from_mode(game, page).to_href(), lang.translate(&page.title), false)
        })
    });
    html! {
        <footer class="colophon">
            <p>{ t!(lang, "shell-everything-runs-browser") }</p>
            <>{ for page_links }</>
            { render_nav_link(embed_link, t!(lang, "shell-embed-in-your-site"), false) }
            { render_nav_link(Route::About.to_href(), t!(lang, "shell-about-and-credits"), false) }
        </footer>
    }
}

pub fn render_storage_warning(lang: Lang, error: &StorageError, on_dismiss: Callback<()>) -> Html {
    html! {
        <div class="banner problem" role="alert">
            <p>{ error.format_message(lang) }</p>
            { ui::render_button(t!(lang, "shell-dismiss"), on_dismiss) }
        </div>
    }
}
