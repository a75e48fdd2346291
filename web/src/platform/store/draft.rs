//! The record type of text that the user is typing.

use serde::{Deserialize, Serialize};

use super::{Record, Records};
use crate::platform::codec::{DecodeError, Format, check_range};

/// The size limit of a word list.
const MAX_DRAFT_BYTES: usize = 50 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft(pub String);

impl Format for Draft {
    fn validate(&self) -> Result<(), DecodeError> {
        check_range("text", self.0.len(), 0..=MAX_DRAFT_BYTES)
    }
}

impl Record for Draft {
    fn reconcile(&self, other: Self) -> Option<Self> {
        self.0.is_empty().then_some(other)
    }
}

impl Records<Draft> {
    pub fn get_text(&self) -> yew::AttrValue {
        self.get_or_default().0.clone().into()
    }

    pub fn create_setter(&self) -> yew::Callback<yew::AttrValue> {
        let draft = self.clone();
        yew::Callback::from(move |text: yew::AttrValue| _ = draft.put(Draft(text.to_string())))
    }
}
