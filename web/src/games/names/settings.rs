//! The settings shared by all modes: the seed, and the names encoded in a link.

use crate::platform::generate_seed;
use crate::platform::settings::{Changes, Settings};
use crate::ui::prelude::*;

pub fn create_reseed_callback(view: &View) -> Callback<()> {
    view.create_setter("seed").reform(|()| generate_seed())
}

/// Wraps `view` so that an empty value removes its setting, and any change removes `stale_settings`.
pub fn with_cleared_settings(view: &View, stale_settings: &'static [&'static str]) -> View {
    let on_change = view.on_change.reform(move |changes: Changes| {
        let normalised_changes =
            changes.into_iter().map(|(name, value)| (name, value.filter(|value| !value.is_empty())));
        stale_settings.iter().map(|&name| (name, None)).chain(normalised_changes).collect()
    });
    View { on_change, ..view.clone() }
}

/// Parses up to `max_count` lines of the `names` setting, which makes a link's names stable across releases.
pub fn parse_linked_names(view: &View, max_count: usize) -> Vec<String> {
    let names = view.get("names").unwrap_or_default();
    names.lines().take(max_count).map(|name| name.chars().take(100).collect()).collect()
}

/// Builds a link's settings from `setting_names`, the explicit `source` and `names`.
pub fn build_link_settings(view: &View, setting_names: &[&'static str], source: String, names: &[&str]) -> Settings {
    let mut changes: Vec<_> = setting_names.iter().map(|&name| (name, view.get(name))).collect();
    changes.extend([("source", Some(source.into())), ("names", Some(names.join("\n").into()))]);
    Settings::default().with_changes(changes)
}
