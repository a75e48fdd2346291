//! Game descriptors, used by the router, the widgets, the home page and the Embed page.

use super::view::{View, get_page_file_name};
use crate::platform::prelude::*;

pub const SEED: Attribute = Attribute::new_text("seed", text!("common-random-seed"));

pub struct Game {
    /// The identifier in routes, and in the widget's tag name after `bukva-`.
    pub slug: &'static str,
    pub title: Text,
    /// The description on the home page.
    pub summary: Text,
    /// The label of the home page's button.
    pub button_label: Text,
    /// Renders the content of the home page's 300 by 140 SVG.
    pub render_cover: fn(Lang) -> Html,
    /// The title of the game's article.
    pub article_title: Text,
    /// Render the home page's items for today's puzzle and for unfinished games, with
    /// [`render_teaser`](super::render_teaser).
    pub render_daily_teasers: fn() -> Html,
    pub render_unfinished_teasers: fn() -> Html,
    /// The game's modes. The first is the default.
    pub modes: &'static [Mode],
    /// Site-only views, which are neither tabs nor widget modes.
    pub pages: &'static [Mode],
    /// Settings that the Embed page copies from a view although it has no field for them.
    pub passthrough_settings: &'static [&'static str],
}

/// A tab on the page, and a value of a widget's `mode`.
pub struct Mode {
    pub slug: &'static str,
    pub title: Text,
    pub render: fn(View) -> Html,
    /// The mode-specific settings that can be widget attributes.
    pub attributes: &'static [Attribute],
    /// For Explore, the values of the `chart` setting.
    pub charts: &'static [ChartLabel],
    /// Names of the settings that contain user data. If a link overwrites them, the page offers to restore them.
    pub user_data_keys: &'static [&'static str],
    /// Whether the site renders the mode without header, tabs or footer, and has no link to it.
    pub is_bare: bool,
    /// Whether the top bar lists the mode in its Analysis menu, rather than as a tab.
    pub is_analysis: bool,
    /// For a mode that is the daily game if its `game` setting is `daily`, the title of that game's own tab.
    pub daily_tab_title: Option<Text>,
    /// For a mode that only reads other settings into another mode, that mode's slug. No menu lists such a mode.
    pub parent_slug: Option<&'static str>,
}

/// One chart of Explore mode, which can also be embedded alone.
pub struct Chart {
    pub slug: &'static str,
    /// A short navigation label.
    pub title: Text,
    pub render: fn(View) -> Html,
}

/// A [`Chart`] without its view, so that naming it does not link the view into the main wasm module.
#[derive(Clone, Copy)]
pub struct ChartLabel {
    pub slug: &'static str,
    pub title: Text,
}

pub const fn list_chart_labels<const COUNT: usize>(charts: &[Chart; COUNT]) -> [ChartLabel; COUNT] {
    let mut labels = [ChartLabel { slug: "", title: Text("") }; COUNT];
    let mut index = 0;
    while index < COUNT {
        labels[index] = ChartLabel { slug: charts[index].slug, title: charts[index].title };
        index += 1;
    }
    labels
}

/// The descriptor of a setting, from which a view and the Embed page render its field.
pub struct Attribute {
    pub name: &'static str,
    pub label: Text,
    /// `None` for free text.
    pub choices: Option<fn(Lang) -> Vec<super::Choice>>,
}

impl Attribute {
    pub const fn new_text(name: &'static str, label: Text) -> Self {
        Self { name, label, choices: None }
    }

    pub const fn new_choice(name: &'static str, label: Text, choices: fn(Lang) -> Vec<super::Choice>) -> Self {
        Self { name, label, choices: Some(choices) }
    }

    /// Renders the control that edits this setting, with the current `value`.
    pub fn render_field(&self, lang: Lang, view: &View, value: &str) -> Html {
        let label = lang.translate(&self.label);
        let on_change = view.create_setter(self.name);
        match self.choices {
            Some(build_choices) => super::render_select(label, value, &build_choices(lang), on_change),
            None => super::render_text_field(label, value.to_owned().into(), AttrValue::default(), on_change),
        }
    }
}

impl Mode {
    pub const fn new(
        slug: &'static str,
        title: Text,
        render: fn(View) -> Html,
        attributes: &'static [Attribute],
    ) -> Self {
        Self {
            slug,
            title,
            render,
            attributes,
            charts: &[],
            user_data_keys: &[],
            is_bare: false,
            is_analysis: false,
            daily_tab_title: None,
            parent_slug: None,
        }
    }

    pub fn render_view(&self, lang: Lang, view: &View) -> Html {
        html! { <super::ListLanguage source={view.resolve_source(lang)}>{ (self.render)(view.clone()) }</super::ListLanguage> }
    }

    pub const fn with_bare_layout(self) -> Self {
        Self { is_bare: true, ..self }
    }

    pub const fn with_daily_tab(self, title: Text) -> Self {
        Self { daily_tab_title: Some(title), ..self }
    }

    pub const fn with_parent(self, slug: &'static str) -> Self {
        Self { parent_slug: Some(slug), ..self }
    }

    /// The slug under which menus list the mode.
    pub fn get_listed_slug(&self) -> &'static str {
        self.parent_slug.unwrap_or(self.slug)
    }

    pub const fn with_user_data_keys(self, user_data_keys: &'static [&'static str]) -> Self {
        Self { user_data_keys, ..self }
    }

    pub const fn new_play(render: fn(View) -> Html, attributes: &'static [Attribute]) -> Self {
        Self::new("play", text!("common-play"), render, attributes)
    }

    pub const fn new_solver(render: fn(View) -> Html, attributes: &'static [Attribute]) -> Self {
        Self { is_analysis: true, ..Self::new("solver", text!("common-solver"), render, attributes) }
    }

    pub const fn new_explore(
        render: fn(View) -> Html,
        attributes: &'static [Attribute],
        charts: &'static [ChartLabel],
    ) -> Self {
        Self { charts, is_analysis: true, ..Self::new("explore", text!("common-explore"), render, attributes) }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

impl Game {
    /// Renders a link to the game's article. The URL is relative, since every page that runs the app is in the site's
    /// root directory.
    pub fn render_article_link(&self, lang: Lang) -> Html {
        html! { <a href={format!("examples/{}", get_page_file_name(lang, self.slug))}>{ lang.translate(&self.article_title) }</a> }
    }

    /// Iterates over the modes that menus list.
    pub fn iter_listed_modes(&self) -> impl Iterator<Item = &'static Mode> {
        self.modes.iter().filter(|mode| mode.parent_slug.is_none())
    }

    /// Iterates over the pages that the home page and the footer link to.
    pub fn iter_linked_pages(&self) -> impl Iterator<Item = &'static Mode> {
        self.pages.iter().filter(|page| !page.is_bare)
    }

    /// Finds the mode with `slug`; an empty `slug` gives the default mode.
    pub fn find_mode(&self, slug: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| slug.is_empty() || mode.slug == slug)
    }
}
