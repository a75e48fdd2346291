//! Writes a default to its setting, so that a reload or a change of language does not give another default.

use super::prelude::*;
use crate::platform::generate_seed;

/// Writes `value` to the setting `name` after the first render and whenever it changes, unless it is `None`.
#[hook]
pub fn use_pinned_setting(view: &View, name: &'static str, value: Option<AttrValue>) {
    let view = view.clone();
    use_effect_with(value, move |value| {
        if value.is_some() {
            view.apply_changes(vec![(name, value.clone())]);
        }
    });
}

/// Returns the `seed` setting. If it is absent, generates and writes one.
#[hook]
pub fn use_seed(view: &View) -> u32 {
    let generated_seed = *use_state(generate_seed);
    let explicit_seed = view.get_seed();
    use_pinned_setting(view, "seed", explicit_seed.is_none().then(|| generated_seed.to_string().into()));
    explicit_seed.unwrap_or(generated_seed)
}
