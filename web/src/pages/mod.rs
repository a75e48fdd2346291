//! The non-game pages.

mod about;
mod collections;
mod embed;
mod home;
mod lists;

pub use about::render_about_page;
pub use collections::list_collections;
pub use embed::{EmbedPage, EmbedPageProps};
pub use home::render_home_page;
pub use lists::ListsPage;
