//! The site's routes. A route is the path of `#/<game>/<mode>?<settings>`.

use yew_router::Routable;

use crate::games;
use crate::ui::game::{Game, Mode};

#[derive(Clone, Debug, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/lists")]
    Lists,
    #[at("/about")]
    About,
    #[at("/embed")]
    Embed,
    #[at("/:game")]
    Game { game: String },
    #[at("/:game/:mode")]
    Mode { game: String, mode: String },
    #[not_found]
    #[at("/404")]
    NotFound,
}

impl Route {
    pub fn from_game(game: &Game) -> Self {
        Self::Game { game: game.slug.into() }
    }

    pub fn from_mode(game: &Game, mode: &Mode) -> Self {
        Self::Mode { game: game.slug.into(), mode: mode.slug.into() }
    }

    /// Looks up the route's game by slug.
    pub fn find_game(&self) -> Option<&'static Game> {
        match self {
            Self::Game { game } | Self::Mode { game, .. } => games::find_by_slug(game),
            _ => None,
        }
    }

    /// Looks up the route's mode or page by slug; a route with no mode gives the game's default.
    pub fn find_mode(&self) -> Option<&'static Mode> {
        let game = self.find_game()?;
        let slug = if let Self::Mode { mode, .. } = self { mode } else { "" };
        game.find_mode(slug).or_else(|| game.pages.iter().find(|page| page.slug == slug))
    }

    /// Returns the key of the view's saved settings, if it has any. Both routes to a game's default mode give the same
    /// key.
    pub fn to_view_path(&self) -> Option<String> {
        match self {
            Self::Embed => Some(self.to_path()),
            _ => Some(Self::from_mode(self.find_game()?, self.find_mode()?).to_path()),
        }
    }

    pub fn to_href(&self) -> String {
        format!("#{}", self.to_path())
    }
}
