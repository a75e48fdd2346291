//! The root components of the site and the widget. Only this layer accesses the URL and the document.

mod acceptance;
mod chrome;
mod game_page;
mod language;
mod location;
mod menu;
mod pooled_root;
#[cfg(test)]
mod pseudo_language;
mod route;
mod tabs;
mod widget;

use bukva_protocol::lazy;
use futures::future::{LocalBoxFuture, join};
use gloo::utils::document;
pub use widget::Widget;

use self::acceptance::AcceptanceWatcher;
use self::game_page::render_game_page;
use self::language::use_loaded_lang;
use self::location::{Navigation, use_navigation};
use self::route::Route;
use crate::pages::{self, EmbedPage, EmbedPageProps, ListsPage};
use crate::platform::engine::Engine;
use crate::platform::preferences::{Preferences, use_preferences};
use crate::platform::store::{ImportFn, StorageError, Store};
use crate::platform::user_lists::use_user_lists;
use crate::ui::prelude::*;

/// Downloads the site's split and the catalogue of the user's language, then mounts the site in `root`.
pub async fn start_site(root: web_sys::Element) -> Result<(), Failure> {
    let lazy_mount = lazy!(site, fn(web_sys::Element) -> LocalBoxFuture<'static, Result<(), Failure>>, |root| {
        Box::pin(mount_site(root))
    });
    lazy_mount.load().await?(root).await
}

async fn mount_site(root: web_sys::Element) -> Result<(), Failure> {
    let page_language = root.get_attribute("data-language");
    let page_preferences = Preferences { language: page_language, theme: None };
    let initial_lang = Preferences::load().with_defaults(page_preferences.clone()).resolve_lang();
    let (catalogue_result, store) = join(initial_lang.load_catalogue(), open_store()).await;
    catalogue_result?;
    let props = AppProps { page_preferences, initial_lang, store: store? };
    yew::Renderer::<App>::with_root_and_props(root, props).render();
    Ok(())
}

async fn open_store() -> Result<Store, Failure> {
    let store = Store::open_indexed_db();
    let lazy_import = lazy!(import, ImportFn, |store, slots, journals| {
        Box::pin(async move { store.import_local_storage(&pages::list_collections(), &slots, &journals).await.is_ok() })
    });
    store.follow_local_storage(lazy_import).await?;
    store.load_records("site/").await;
    Ok(store)
}

#[derive(PartialEq, Properties)]
struct AppProps {
    /// The static page's language, which is the default until the user selects one.
    page_preferences: Preferences,
    /// A language whose catalogue is loaded.
    initial_lang: Lang,
    store: Store,
}

#[component]
fn App(AppProps { page_preferences, initial_lang, store }: &AppProps) -> Html {
    let storage_error = use_state_eq(|| None::<StorageError>);
    let error_setter = storage_error.setter();
    use_effect_with(store.clone(), |store| store.watch_errors(Callback::from(move |error| error_setter.set(error))));
    let preferences = use_preferences();
    let (lang, language_status) = use_loaded_lang(preferences.with_defaults(page_preferences.clone()).resolve_lang());
    let lang = lang.unwrap_or(*initial_lang);
    use_effect_with(Preferences { language: Some(lang.tag().into()), ..preferences.clone() }, apply_preferences);
    let host = Host {
        lang,
        engine: Engine::clone(&use_memo((), |()| Engine::default())),
        store: store.clone(),
        user_lists: use_user_lists(),
        is_widget: false,
        key_target: document().into(),
        live_region: use_node_ref(),
    };

    let navigation = use_navigation(store);
    let location = &navigation.location;
    let Screen { title, content } = render_screen(lang, &navigation);
    use_effect_with(format!("{title} · {}", t!(lang, "shell-bukva")), |title| document().set_title(title));
    let error_setter = storage_error.setter();
    let on_dismiss = Callback::from(move |()| error_setter.set(None));
    let warning = storage_error.as_ref().map(|error| chrome::render_storage_warning(lang, error, on_dismiss));
    let has_chrome = !location.route.find_mode().is_some_and(|mode| mode.is_bare);
    host.provide_context(html! {
        <>
            if has_chrome {
                { chrome::render_header(&location.route, lang, &preferences) }
            }
            <main id="content" class="page stack" tabindex="-1">
                <div class="page-warning">{ warning.unwrap_or_default() }{ language_status }</div>
                <div class="stack"><div class="stack" key={location.navigation_count}><ui::UndoArea>{ content }</ui::UndoArea></div></div>
                if location.is_unconfirmed {
                    <AcceptanceWatcher key={location.navigation_count} on_accept={&navigation.on_accept} />
                }
            </main>
            if has_chrome {
                { chrome::render_footer(lang, location.build_embed_link()) }
            }
        </>
    })
}

fn apply_preferences(preferences: &Preferences) {
    let root = gloo::utils::document_element();
    // `set_attribute` fails only for an invalid attribute name.
    let _ = root.set_attribute("lang", preferences.resolve_lang().tag());
    let _ = root.set_attribute("data-theme", preferences.theme.as_deref().unwrap_or("auto"));
}

/// The title and content of a route.
struct Screen {
    title: AttrValue,
    content: Html,
}

fn render_screen(lang: Lang, navigation: &Navigation) -> Screen {
    let Navigation { location, on_change, .. } = navigation;
    let route = &location.route;
    match route {
        Route::Home => {
            Screen { title: t!(lang, "common-word-games-played-solved"), content: pages::render_home_page(lang) }
        }
        Route::Lists => {
            let page = render_lazy_component!(pages, ListsPage, ());
            let content = html! { <ui::WithRecords group="lists">{ page }</ui::WithRecords> };
            Screen { title: t!(lang, "common-my-lists"), content }
        }
        Route::About => Screen {
            title: t!(lang, "shell-about"),
            content: render_lazy!(pages, Lang, pages::render_about_page, lang),
        },
        Route::Embed => Screen {
            title: t!(lang, "shell-embed"),
            content: render_lazy_component!(
                pages,
                EmbedPage,
                EmbedPageProps { settings: location.settings.clone(), on_change: on_change.clone() }
            ),
        },
        Route::Game { .. } | Route::Mode { .. } => match route.find_game().zip(route.find_mode()) {
            Some((game, mode)) => Screen {
                title: format!("{}: {}", lang.translate(&game.title), lang.translate(&mode.title)).into(),
                content: render_game_page(lang, navigation, game, mode),
            },
            None => render_not_found(lang),
        },
        Route::NotFound => render_not_found(lang),
    }
}

fn render_not_found(lang: Lang) -> Screen {
    let title = t!(lang, "shell-no-such-page");
    let content = html! {
        <>
            <h1>{ title.clone() }</h1>
            <p><a href={Route::Home.to_href()}>{ t!(lang, "shell-back-to-the-games") }</a></p>
        </>
    };
    Screen { title, content }
}
