//! URL state: parses the route and its settings, and writes a view's changes back to the URL.
//!
//! yew-router's own history is not used, since it treats every change of a setting as a navigation.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use yew_router::Routable;

use super::acceptance::is_query_accepted;
use super::route::Route;
use crate::platform::last_settings::LastSettings;
use crate::platform::settings::{Changes, Settings};
use crate::platform::store::Store;
use crate::ui::game::{Game, Mode};
use crate::ui::prelude::*;

/// The settings that are copied when the user switches between a game's tabs.
const SHARED_SETTINGS: [&str; 3] = ["dictionary", "source", "words"];

/// Browsers reject many history updates per second, which dragging a slider would cause, so bursts are debounced.
const URL_DEBOUNCE_MS: f64 = 350.0;
const MAX_BURST_WRITES: u32 = 20;

#[derive(Clone)]
pub struct Location {
    pub route: Route,
    pub settings: Settings,
    /// Incremented on each navigation, which remounts the view. A view's own setting changes do not increment it.
    pub navigation_count: usize,
    /// The previous settings, if a link or a reset has just overwritten user data in them.
    pub replaced_settings: Option<Settings>,
    /// Whether the settings came from a link that the view has not accepted yet. They are not saved until it has.
    pub is_unconfirmed: bool,
    last_settings: Rc<LastSettings>,
}

impl Location {
    /// Parses the URL hash. A non-empty query takes precedence; otherwise the view's last settings are restored.
    fn from_url(last_settings: Rc<LastSettings>, navigation_count: usize) -> Self {
        let (route, query_settings) = parse_hash();
        let settings = route.to_view_path().map(|view_path| last_settings.get(&view_path)).unwrap_or_default();
        let mut location =
            Self { route, settings, navigation_count, replaced_settings: None, is_unconfirmed: false, last_settings };
        if !query_settings.is_empty() {
            location.is_unconfirmed = true;
            location.replace_settings(query_settings);
        } else if !location.settings.is_empty() {
            location.write_url();
        }
        location
    }

    fn replace_settings(&mut self, settings: Settings) {
        let user_data_keys = self.route.find_mode().map_or(&[][..], |mode| mode.user_data_keys);
        let is_overwritten = |name: &&str| {
            self.settings
                .get(name)
                .is_some_and(|old_value| !old_value.is_empty() && settings.get(name) != Some(old_value))
        };
        self.replaced_settings = user_data_keys.iter().any(is_overwritten).then(|| self.settings.clone());
        self.settings = settings;
        self.save_settings();
    }

    fn save_settings(&self) {
        if let Some(view_path) = self.route.to_view_path().filter(|_| !self.is_unconfirmed) {
            self.last_settings.set(view_path, &self.settings);
        }
    }

    /// Saves a link's settings if the rendered view has accepted them.
    fn confirm_settings(&mut self) {
        if self.is_unconfirmed && is_query_accepted(&self.settings.to_query()) {
            self.is_unconfirmed = false;
            self.save_settings();
        }
    }

    /// Builds the link to the tab `mode` of `game`. A tab with no saved settings inherits `SHARED_SETTINGS` from this
    /// one.
    pub fn build_mode_link(&self, game: &Game, mode: &Mode) -> String {
        let route = Route::from_mode(game, mode);
        if route.to_view_path() == self.route.to_view_path() {
            return build_link(&self.route, &self.settings);
        }
        if !self.last_settings.get(&route.to_path()).is_empty() {
            return route.to_href();
        }
        build_link(&route, &self.resolve_mode_settings(game, mode))
    }

    /// Returns the settings with which the tab `mode` of `game` opens.
    pub fn resolve_mode_settings(&self, game: &Game, mode: &Mode) -> Settings {
        let route = Route::from_mode(game, mode);
        if route.to_view_path() == self.route.to_view_path() {
            return self.settings.clone();
        }
        let saved_settings = self.last_settings.get(&route.to_path());
        if !saved_settings.is_empty() {
            return saved_settings;
        }
        Settings::default().with_changes(SHARED_SETTINGS.map(|name| (name, self.settings.get(name))).into())
    }

    /// Builds the Embed page's settings for this view; `None` if the route is not a game's.
    pub fn build_embed_settings(&self) -> Option<Settings> {
        let (game, mode) = self.route.find_game().zip(self.route.find_mode())?;
        // The site's views ignore `src`.
        let changes =
            vec![("widget", Some(game.slug.into())), ("mode", Some(mode.get_listed_slug().into())), ("src", None)];
        Some(self.settings.with_changes(changes))
    }

    /// Builds the link to the Embed page, prefilled from this view.
    pub fn build_embed_link(&self) -> String {
        build_link(&Route::Embed, &self.build_embed_settings().unwrap_or_default())
    }

    /// Replaces the current history entry, so that Back leaves the view rather than undoing a keystroke.
    fn write_url(&self) {
        // Another route in the URL is a navigation whose `hashchange` is pending, and a write would cancel it.
        if let (true, Ok(history)) = (parse_hash().0 == self.route, window().history()) {
            // Ignore errors: a stale URL only affects a reload.
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&build_link(&self.route, &self.settings)));
        }
    }
}

fn parse_hash() -> (Route, Settings) {
    let hash = window().location().hash().unwrap_or_default();
    let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
    // Messaging apps and blogs add extra `#` and `/` characters to links.
    let route = Route::recognize(&format!("/{}", path.trim_matches(['#', '/']))).unwrap_or(Route::NotFound);
    (route, Settings::from_query(query))
}

pub fn build_link(route: &Route, settings: &Settings) -> String {
    let query = settings.to_query();
    if query.is_empty() { route.to_href() } else { format!("{}?{query}", route.to_href()) }
}

struct AddressBar {
    location: Location,
    /// The number of consecutive writes less than `URL_DEBOUNCE_MS` apart.
    burst_write_count: u32,
    last_write_ms: f64,
    delayed_write: Option<Timeout>,
}

impl AddressBar {
    fn new(location: Location) -> Self {
        Self { location, burst_write_count: 0, last_write_ms: 0.0, delayed_write: None }
    }

    /// Replaces all settings and remounts the view.
    fn replace_settings(&mut self, settings: Settings) {
        self.location.replace_settings(settings);
        self.location.navigation_count += 1;
        self.delayed_write = None;
        self.location.write_url();
    }

    fn apply_changes(&mut self, changes: Changes) {
        self.location.settings = self.location.settings.with_changes(changes);
        self.location.save_settings();
        let now = js_sys::Date::now();
        self.burst_write_count =
            if now - self.last_write_ms < URL_DEBOUNCE_MS { self.burst_write_count + 1 } else { 0 };
        self.last_write_ms = now;
        let location = self.location.clone();
        if self.burst_write_count < MAX_BURST_WRITES {
            self.delayed_write = None;
            location.write_url();
        } else {
            self.delayed_write = Some(Timeout::new(URL_DEBOUNCE_MS as u32, move || location.write_url()));
        }
    }
}

/// The current location and the callbacks that update its settings.
pub struct Navigation {
    pub location: Location,
    pub on_change: Callback<Changes>,
    pub on_replace: Callback<Settings>,
    pub on_accept: Callback<()>,
}

#[hook]
pub fn use_navigation(store: &Store) -> Navigation {
    let address_bar = use_mut_ref(|| AddressBar::new(Location::from_url(Rc::new(LastSettings::new(store.clone())), 0)));
    let redraw = use_force_update();
    let location = address_bar.borrow().location.clone();
    use_memo((), |()| {
        let address_bar = address_bar.clone();
        let redraw = redraw.clone();
        EventListener::new(&window(), "hashchange", move |_| {
            address_bar.replace_with(|previous| {
                previous.location.confirm_settings();
                AddressBar::new(Location::from_url(
                    previous.location.last_settings.clone(),
                    previous.location.navigation_count + 1,
                ))
            });
            redraw.force_update();
        })
    });
    use_effect_with(location.navigation_count, |&navigation_count| {
        if navigation_count > 0 {
            focus_content();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let on_accept = use_callback((), {
        let address_bar = address_bar.clone();
        move |(), ()| address_bar.borrow_mut().location.confirm_settings()
    });
    let on_replace = use_callback((), {
        let address_bar = address_bar.clone();
        let redraw = redraw.clone();
        move |settings, ()| {
            address_bar.borrow_mut().replace_settings(settings);
            redraw.force_update();
        }
    });
    let on_change = use_callback((), move |changes, ()| {
        address_bar.borrow_mut().apply_changes(changes);
        redraw.force_update();
    });
    Navigation { location, on_change, on_replace, on_accept }
}

/// Focuses the `#content` element, unless it already contains the focused element.
pub fn focus_content() {
    let content = document().get_element_by_id("content").and_then(|main| main.dyn_into::<web_sys::HtmlElement>().ok());
    if let Some(content) = content.filter(|main| !main.contains(document().active_element().as_deref())) {
        let _ = content.focus();
    }
}
