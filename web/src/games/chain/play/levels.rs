//! The display metadata of the computer's levels.

use bukva_core::chain::Level;

use crate::ui::prelude::*;

pub struct LevelInfo {
    /// The value of the `level` setting.
    pub slug: &'static str,
    pub level: Level,
    pub title: Text,
    /// The name of the level's character.
    pub name: Text,
    /// A one-line description of the level's strategy.
    pub description: Text,
}

const fn create_level_info(slug: &'static str, level: Level, [title, name, description]: [Text; 3]) -> LevelInfo {
    LevelInfo { slug, level, title, name, description }
}

/// The levels, in ascending order of strength.
#[rustfmt::skip]
pub static LEVELS: [LevelInfo; 8] = [
    create_level_info("child", Level::Child, [text!("chain-play-child"), text!("chain-chick"), text!("chain-chick-line")]),
    create_level_info("beginner", Level::Beginner, [text!("chain-play-beginner"), text!("chain-sparrow"), text!("chain-sparrow-line")]),
    create_level_info("amateur", Level::Amateur, [text!("chain-play-amateur"), text!("chain-pigeon"), text!("chain-pigeon-line")]),
    create_level_info("enthusiast", Level::Enthusiast, [text!("chain-play-enthusiast"), text!("chain-gull"), text!("chain-gull-line")]),
    create_level_info("friendly", Level::Friendly, [text!("chain-play-friendly"), text!("chain-swallow"), text!("chain-swallow-line")]),
    create_level_info("casual", Level::Casual, [text!("chain-play-casual"), text!("chain-stork"), text!("chain-stork-line")]),
    create_level_info("hostile", Level::Hostile, [text!("chain-play-hostile"), text!("chain-hawk"), text!("chain-hawk-line")]),
    create_level_info("perfect", Level::Perfect, [text!("chain-play-perfect"), text!("chain-owl"), text!("chain-owl-line")]),
];

impl LevelInfo {
    /// Returns the level used when a widget, a stored game or a link to a specific game has no `level` setting.
    pub fn get_default() -> &'static Self {
        Self::from_level(Level::Friendly)
    }

    pub fn from_level(level: Level) -> &'static Self {
        LEVELS.iter().find(|level_info| level_info.level == level).unwrap_or(&LEVELS[0])
    }

    pub fn from_view(view: &View) -> &'static Self {
        Self::from_slug(&view.get_or("level", ""))
    }

    pub fn from_slug(slug: &str) -> &'static Self {
        LEVELS.iter().find(|level_info| level_info.slug == slug).unwrap_or(Self::get_default())
    }

    /// Returns the level's 1-based rank, where 1 is the weakest.
    pub fn get_rank(&self) -> usize {
        LEVELS.iter().take_while(|level_info| level_info.level != self.level).count() + 1
    }

    pub fn format_full_name(&self, lang: Lang) -> AttrValue {
        format!("{} · {}", lang.translate(&self.name), lang.translate(&self.title)).into()
    }
}

#[test]
fn levels_match_core_order_and_serialised_names() {
    assert_eq!(LEVELS.each_ref().map(|level_info| level_info.level), Level::LADDER);
    assert!(LEVELS.iter().all(|level_info| serde_json::json!(level_info.level) == level_info.slug));
}
