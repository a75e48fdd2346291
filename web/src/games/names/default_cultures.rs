//! The cultures of a world whose settings name none.

use super::blend::is_russian_ui;
use crate::platform::text::Lang;

pub const DEFAULT_CULTURE_COUNT: usize = 3;

/// Iterates over sources with distinct naming styles, in order of preference.
pub fn iter_default_cultures(lang: Lang) -> impl Iterator<Item = String> {
    let script = if is_russian_ui(lang) { "ru" } else { "latin" };
    ["norse", "elvish", "roman", "celtic", "dwarven"].into_iter().map(move |culture| format!("{culture}-{script}"))
}
