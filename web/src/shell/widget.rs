//! A view embedded in a third-party page. `static/js/widgets.js` owns the element and its shadow root.

use std::cell::RefCell;
use std::rc::Weak;

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::language::use_loaded_lang;
use super::pooled_root::PooledRoot;
use crate::games;
use crate::platform::engine::Engine;
use crate::platform::settings::{Changes, Settings};
use crate::platform::store::Store;
use crate::ui::game::Game;
use crate::ui::prelude::*;

/// Returns the engine that all widgets of a page share. Its workers terminate when the last widget is dropped.
fn get_shared_engine() -> Rc<Engine> {
    thread_local!(static SHARED: RefCell<Weak<Engine>> = RefCell::default());
    SHARED.with_borrow_mut(|weak_engine| {
        let engine = weak_engine.upgrade().unwrap_or_default();
        *weak_engine = Rc::downgrade(&engine);
        engine
    })
}

pub struct Widget {
    root: PooledRoot,
    props: EmbeddedProps,
}

fn resolve_lang(settings: &Settings) -> Lang {
    settings.get("lang").and_then(|tag| Lang::from_tag(&tag)).unwrap_or_else(Lang::from_browser)
}

impl Widget {
    /// Downloads the catalogue for `attributes`. A widget needs one catalogue to report that another failed to download.
    pub async fn prepare(attributes: &str) -> Result<(), Failure> {
        resolve_lang(&Settings::from_query(attributes)).load_catalogue().await
    }

    pub fn new(root: Element, game: &str, attributes: &str, dispatch: js_sys::Function) -> Result<Self, JsError> {
        let props = EmbeddedProps {
            game: games::find_by_slug(game).ok_or_else(|| JsError::new(game))?,
            attributes: Settings::from_query(attributes),
            root: root.clone(),
            engine: get_shared_engine(),
            on_event: Callback::from(move |(name, detail): (&str, JsValue)| {
                // An error in the page's own listener is reported by the browser.
                let _ = dispatch.call2(&JsValue::NULL, &name.into(), &detail);
            }),
        };
        let mut widget = Self { root: PooledRoot::acquire_in(&root), props };
        widget.render_view();
        Ok(widget)
    }

    pub fn update(&mut self, attributes: &str) {
        self.props.attributes = Settings::from_query(attributes);
        self.render_view();
    }

    pub fn destroy(self) {
        self.root.return_to_pool();
    }

    fn render_view(&mut self) {
        self.root.render_component::<Embedded>(self.props.clone());
    }
}

#[derive(Clone, PartialEq, Properties)]
struct EmbeddedProps {
    game: &'static Game,
    attributes: Settings,
    root: Element,
    engine: Rc<Engine>,
    on_event: Callback<(&'static str, JsValue)>,
}

/// The widget's attributes, overlaid with the user's changes. Changing an attribute discards the user's value for it.
#[derive(Default)]
struct LayeredSettings {
    attributes: Settings,
    effective: Settings,
    /// Incremented on each attribute change except `lang`, which remounts the view.
    generation: usize,
}

impl LayeredSettings {
    fn sync_attributes(&mut self, attributes: &Settings) {
        for (name, _) in self.attributes.iter().chain(attributes.iter()) {
            if self.attributes.get(name) != attributes.get(name) {
                self.effective = self.effective.with_value(name.clone(), attributes.get(name));
                self.generation += usize::from(name != "lang");
            }
        }
        self.attributes = attributes.clone();
    }
}

#[component]
fn Embedded(props: &EmbeddedProps) -> Html {
    let layers = use_mut_ref(LayeredSettings::default);
    layers.borrow_mut().sync_attributes(&props.attributes);
    let settings = layers.borrow().effective.clone();
    let generation = layers.borrow().generation;
    let redraw = use_force_update();
    let on_change = use_callback((), move |changes: Changes, ()| {
        let effective = layers.borrow().effective.with_changes(changes);
        layers.borrow_mut().effective = effective;
        redraw.force_update();
    });

    let (lang, language_status) = use_loaded_lang(resolve_lang(&settings));
    let store = use_memo(generation, |_| Store::default());
    let live_region = use_node_ref();
    let Some(lang) = lang else {
        return if language_status == Html::default() {
            html! { <div class="working" /> }
        } else {
            language_status
        };
    };
    let host = Host {
        lang,
        engine: Engine::clone(&props.engine),
        store: Store::clone(&store),
        user_lists: Rc::new([]),
        is_widget: true,
        key_target: props.root.clone().into(),
        live_region,
    };

    let game = props.game;
    let mode_name = settings.get("mode").unwrap_or_default();
    let view = View::new(lang, game.slug, settings, on_change, props.on_event.clone());
    let is_bare = view.get_flag("bare", false);
    let content = match game.find_mode(&mode_name) {
        Some(mode) => {
            // A mode without charts needs its text, so `bare` removes only the outer frame.
            let is_bare = is_bare && !mode.charts.is_empty();
            ui::Presentation { is_bare, max_rows: view.parse_setting("rows"), embed_settings: None }
                .provide_context(mode.render_view(lang, &view))
        }
        None => ui::render_error(t!(
            lang,
            "shell-no-mode",
            mode = mode_name,
            known = game.modes.iter().map(|mode| mode.slug).collect::<Vec<_>>().join(", "),
        )),
    };
    host.provide_context(html! {
        <div class={classes!("widget", "stack", is_bare.then_some("bare"))} lang={lang.tag()}>
            { language_status }
            <div><div class="view" key={generation}><ui::UndoArea>{ content }</ui::UndoArea></div></div>
            if !is_bare {
                <p class="widget-credit">{ ui::render_external_link(view.page_url.to_string(), t!(lang, "shell-bukva")) }</p>
            }
        </div>
    })
}
