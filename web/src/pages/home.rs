//! The home page. The build also prerenders it into the static pages: see `tools/build/prerender.js`.

use crate::games::GAMES;
use crate::ui::game::Game;
use crate::ui::prelude::*;

pub fn render_home_page(lang: Lang) -> Html {
    let cards = GAMES.iter().map(|game| render_game_card(lang, game));
    let empty_text = t!(lang, "home-unfinished-empty");
    html! {
        <>
            <div class="hero">
                <h1>{ t!(lang, "common-word-games-played-solved") }</h1>
                <p>{ t!(lang, "home-three-old-games-real") }</p>
            </div>
            <div class="games">{ for cards }</div>
            <div class="agenda">
                { render_teaser_section("home-today", t!(lang, "home-today"), None, |game| (game.render_daily_teasers)()) }
                { render_teaser_section("home-unfinished", t!(lang, "home-unfinished"), Some(empty_text), |game| (game.render_unfinished_teasers)()) }
            </div>
            <section class="articles">
                <h2>{ t!(lang, "home-articles") }</h2>
                <ul>
                    for game in GAMES {
                        <li>{ game.render_article_link(lang) }</li>
                    }
                </ul>
            </section>
        </>
    }
}

/// Renders a section of teasers from all games. The stylesheet reserves its height, and shows `empty_text`.
fn render_teaser_section(
    class: &'static str,
    title: AttrValue,
    empty_text: Option<AttrValue>,
    render_teasers: fn(&Game) -> Html,
) -> Html {
    let teasers = GAMES.iter().map(|game| {
        html! { <ui::WithRecords group={game.slug} shows_status=false>{ render_teasers(game) }</ui::WithRecords> }
    });
    html! { <section {class}><h2>{ title }</h2><ul data-empty-text={empty_text}>{ for teasers }</ul></section> }
}

fn render_game_card(lang: Lang, game: &Game) -> Html {
    html! {
        <section class="game-card" data-game={game.slug}>
            <svg viewBox="0 0 300 140" aria-hidden="true">{ (game.render_cover)(lang) }</svg>
            <h2>{ lang.translate(&game.title) }</h2>
            <p>{ lang.translate(&game.summary) }</p>
            <a class="button primary" href={format!("#/{}", game.slug)}>{ lang.translate(&game.button_label) }</a>
            <p class="other-modes">
                for mode in game.iter_listed_modes().skip(1).chain(game.iter_linked_pages()) {
                    <a href={format!("#/{}/{}", game.slug, mode.slug)}>{ lang.translate(&mode.title) }</a>
                }
            </p>
        </section>
    }
}
