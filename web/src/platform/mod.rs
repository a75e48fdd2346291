//! Access to the browser, the workers and the message catalogues. This layer renders nothing.

#[macro_use]
pub mod text;

mod browser;
pub mod codec;
pub mod days;
pub mod dictionaries;
pub mod engine;
pub mod export;
pub mod host;
pub mod keys;
pub mod last_settings;
pub mod preferences;
pub mod settings;
pub mod store;
pub mod user_lists;

pub use browser::{
    copy_text, fetch_asset_text, generate_seed, get_asset_names, get_site_url, has_share_sheet, matches_media,
    render_chart_svg, save_as_png, save_file, share_text, show_preview,
};

/// Common imports for components.
pub mod prelude {
    pub use std::rc::Rc;

    pub use bukva_protocol::{Failure, Source};
    pub use yew::prelude::*;

    pub use super::host::{Host, use_announcement, use_host};
    pub use super::store::use_records;
    pub use super::text::{Lang, Text};
}
