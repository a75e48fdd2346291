//! The settings `kind`, `order`, `temperature` and `first`, as a world stores them.

use serde::{Deserialize, Serialize};

use crate::platform::codec::{DecodeError, check_text};
use crate::platform::settings::Changes;
use crate::ui::prelude::*;

const SETTING_NAMES: [&str; 4] = ["kind", "order", "temperature", "first"];
const MAX_VALUE_LENGTH: usize = 20;

/// The values of [`SETTING_NAMES`]. An empty one is unset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModelSettings([String; SETTING_NAMES.len()]);

impl ModelSettings {
    pub fn from_view(view: &View) -> Self {
        Self(SETTING_NAMES.map(|name| view.get_or(name, "").trim().chars().take(MAX_VALUE_LENGTH).collect()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(String::is_empty)
    }

    pub fn validate(&self) -> Result<(), DecodeError> {
        SETTING_NAMES.into_iter().zip(&self.0).try_for_each(|(name, value)| check_text(name, value, MAX_VALUE_LENGTH))
    }

    pub fn apply_changes(&mut self, changes: Changes) {
        for (name, value) in changes {
            if let Some(index) = SETTING_NAMES.iter().position(|&other| other == name) {
                self.0[index] = value.unwrap_or_default().to_string();
            }
        }
    }

    /// Returns `view` with the values that are set.
    pub fn apply_to_view(&self, view: &View) -> View {
        let entries = SETTING_NAMES.into_iter().zip(&self.0).filter(|(_, value)| !value.is_empty());
        let changes = entries.map(|(name, value)| (name, Some(value.clone().into()))).collect();
        View { settings: view.settings.with_changes(changes), ..view.clone() }
    }
}
