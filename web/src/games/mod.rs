//! The game registry. Each game has its own directory.
//!
//! To add a game:
//!
//! 1. Write its rules in `core/src/<game>`, its commands in `core/src/app/<game>`, and its errors in
//!    `core/src/messages`.
//! 2. Declare its targets in `web/protocol/src/requests`, and register its commands in `web/worker/src/handlers`.
//! 3. Write its views and its `GAME` table here, its messages in `web/locales`, and `static/styles/<game>.css`.
//! 4. Name it in `GAMES`, `static/styles/index.css`, `static/js/games.js` and `tools/widget-heights.js`.
//! 5. For each language, write its page in `static/pages` and its article in `static/examples`. Add a placeholder image
//!    for each to `static/previews`, and run `make pictures`.
//!
//! Whatever a `GAME` table refers to outside `lazy!`, `lazy_view!` and `render_lazy_component!` is linked into the main
//! wasm module, which every screen downloads.

mod chain;
mod hangman;
mod names;

pub use self::names::pin_sources as pin_name_sources;
#[cfg(any(test, fuzzing))]
pub use self::{
    chain::GamePayload, hangman::Challenge, hangman::class::Assignment, hangman::class::ResultBatch, names::World,
};
use crate::platform::store::Registration;
use crate::ui::game::Game;

pub static GAMES: &[&Game] = &[&chain::GAME, &hangman::GAME, &names::GAME];

/// Every game's collections. They are not in [`GAMES`], which is in the main wasm module.
pub static COLLECTIONS: [&[Registration]; 6] = [
    chain::COLLECTIONS,
    chain::PUZZLE_COLLECTIONS,
    hangman::COLLECTIONS,
    hangman::class::COLLECTIONS,
    hangman::teams::COLLECTIONS,
    names::COLLECTIONS,
];

pub fn find_by_slug(slug: &str) -> Option<&'static Game> {
    GAMES.iter().copied().find(|game| game.slug == slug)
}
